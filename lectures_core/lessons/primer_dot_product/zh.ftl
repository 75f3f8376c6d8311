title = 点积
idea = 长度、夹角与余弦

question = 怎样用一个数衡量两组数像不像？把它们画成箭头，看方向是否一致。

## Controls and pictures

input-vectors = 向量 a 和 b
    .help = 每行一个向量。也可以拖动箭头的尖端，或直接在图中的格子里输入。
input-factor = 系数 c
added = 和：[result:{ $dot }]
unit-circle = 长度为 1 时的[result:投影]

## Steps

stage-vector = 向量
vector = **向量**（vector）就是一组有序的数，$a_k$ 是 $\centre‹a›$ 的第 $k$ 个分量。分量的个数 $d$ 叫作**维度**（dimension）。$d = 2$ 时它是一个箭头：先横走 $a_1$，再竖走 $a_2$。拖动尖端试试。300 个数的向量画不出来，但规则完全相同。
stage-add = 相加与缩放
add = 向量相加就是对应分量相加，相当于把箭头首尾相接。用数 $c$ 乘向量，就是乘每个分量：箭头随之伸缩，负号则使箭头掉头。所以 $c = -1$ 时得到 $a - b$。
stage-dot = 点积
dot = 把对应分量相乘再相加，就是**点积**（dot product），记作 $a\T b$，读作“a 转置乘 b”。符号 $\Sigma$（sigma）表示“求和”：每个 $k$ 一项，这里从 1 到 $d$。不写上下限时，就取遍所有的 $k$。
stage-length = 长度
length = 双竖线 $\lVert a \rVert$ 表示箭头的**长度**（length），也叫范数。它是直角三角形的斜边，可以用勾股定理求出：各分量平方，相加，再开平方。
stage-cosine = 余弦
cosine = { $defined ->
    [yes] 用点积除以两个长度之积，就只剩下方向的影响。这就是夹角的**余弦**（cosine）：同向为 1，成直角为 0，反向为 −1。长度为 1 时，它是 $\context‹b›$ 在 $\centre‹a›$ 方向上的[result:投影]。
   *[no] **余弦**（cosine）是点积除以两个长度之积，用来比较方向。零向量没有方向，所以它的余弦算作 0。请把它的尖端从原点拖开。
}
why-cosine = 为什么这就是夹角的余弦？
    .definition = 写出点积，再除以两个长度之积。右侧是每一行按你的箭头算出的值。
    .sides = 设 $\alpha$（alpha）和 $\beta$（beta）是 $\centre‹a›$ 和 $\context‹b›$ 与横轴的夹角。在每个箭头的三角形中，横边除以长度是余弦，竖边除以长度是正弦。
rule-split = 拆分分式
    .symbols = $\dfrac‹p\,q + r\,s›‹m\,n› = \dfrac‹p›‹m› \times \dfrac‹q›‹n› + \dfrac‹r›‹m› \times \dfrac‹s›‹n›$
    .says = 各项分别相除，让每个分量都除以它所在向量的长度。
rule-sides = 三角形的边
    .symbols = cos = 横边 ÷ 长度，sin = 竖边 ÷ 长度
rule-angle-between = 两角差的余弦
    .symbols = $\cos(\alpha - \beta) = \wrap \cos \alpha \cos \beta + \mathrm‹sin›\,\alpha\,\mathrm‹sin›\,\beta$
    .says = 这是三角学中两角差的公式。而 $\alpha - \beta$ 正是两个箭头的夹角。
stage-sign = 含义
sign = 可见两个向量越长，点积的绝对值越大，符号则由夹角决定。把 $\context‹b›$ 拖过虚线试试。这里点积{ SIGN($dot) ->
    [positive] 为正：两个箭头的夹角小于直角。
    [negative] 为负：两个箭头的夹角大于直角。
   *[zero] 为 0：两个箭头成直角，或其中一个长度为零。
}

## Under the walkthrough

try-right-angle = 把 $b$ 转到与 $a$ 成直角。两个乘积互相抵消，点积为 0。
try-longer = 把 $b$ 拉长到两倍。点积加倍，余弦却不变。
try-subtract = 把 $c$ 设为 −1。结果 $a - b$ 就是从 $b$ 的尖端指向 $a$ 的尖端的箭头，只是从原点画起。

# Made from this English: 96395 b90d8 3cbbf 1829d 32db8 d3d2d c9782 9f2ba f59c3 30632 41de0 dace7 21ed9 578c1 54ad6 3c3b8 5f14a 8fe67 a3c07 72c44 f1f45 c1ff8 c346c f243b b895d b884c 40cf9 36d64 dd52f dd0eb c2557 26f3d 8f74d 72064
