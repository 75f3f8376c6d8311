title = SVD
idea = 把计数压缩到几个维度

question = 一行计数和词汇表一样长。怎样用几个数表达几乎同样的内容？找出矩阵中最强的模式，舍去其余的。
example =
    .text = 猫 追 狗。狗 追 猫。追 大 狗。
    .first = 猫
    .second = 狗
glossary =
    tea = 茶
    coffee = 咖啡
    sip = 抿
    cocoa = 可可
    drive = 开
    cars = 汽车
    vans = 货车

## Controls

input-rank = 秩 k
    .help = 保留几个模式。模式的个数不会超过词数。
input-first = 第一个词
input-second = 第二个词
input-weighting = X 的元素
    .is-raw = 次数
    .is-ppmi = PPMI
input-angle = 坐标轴转角（°）
input-real_word = 词
no-ppmi = 没有哪个词对的相遇多于随机水平，所以 PPMI 全是 0。请改用次数。

## Pictures and equations

row-of =
    .centre = [centre:{ $word }] 的行
    .context = [context:{ $word }] 的行
per-context = 按上下文
unscaled = [result:?] × [context:模式 { $r }]
shared = 所有词共用
scaled = [result:{ $a }] × [context:模式 { $r }]
every-bar = 每一条都乘 { $a }
their-sum = 两者之和
true-row = 短线：真实的行
factor =
    .x = $X$：词 × 上下文
    .u = $\centre‹U›$：词 × 模式
    .sigma = $\result‹\Sigma›$：各自的强度
    .v = $\context‹V\T›$：模式 × 上下文
    .x-hat = $\hat‹X›$：词 × 上下文
    .u-hat = $\centre‹\hat‹U››$：词 × 模式
    .sigma-hat = $\result‹\hat‹\Sigma››$：各自的强度
    .v-hat = $\context‹\hat‹V›\T›$：模式 × 上下文
layer = 第 { $r } 层：$\result‹\sigma_‹{ $r }››\,\centre‹u_‹{ $r }››\,\context‹v_‹{ $r }›\T›$
layer-rule = $\result‹\sigma›$ × 该行的 $\centre‹u›$ × 该列的 $\context‹v›$
strength = $\result‹\sigma_‹{ $r }››$ [result:{ $sigma }]
other-layers = 第 { $start } 到 { $r } 层之和
so-far = 已有各层：$\hat‹X›_‹{ $r }›$
missing = 还缺：$X - \hat‹X›_‹{ $r }›$
original = 原矩阵 $X$
copy = 它的近似 $\hat‹X›$，$k = { $k }$
residual-title = [negative:残差]
kept = [result:保留]：每个 $\sigma$ 是正方形的边长
dropped = [negative:舍去]
as-one = 舍去的面积合在一起
area = 面积 { $area }
error-side = 误差：{ $error }
long = 长向量：$X$
short = 短向量：$\centre‹\hat‹U››\,\result‹\hat‹\Sigma››$
arrows = 每行画成一个箭头
plane-key = { $k ->
    [1] 横轴是第 1 列。
    [2] 横轴是第 1 列，纵轴是第 2 列。
   *[other] 只画了第 1 列（横）和第 2 列（纵）。
}{ $dots ->
    [0] {""}
   *[other] 圆点：其他词。
}
long-cosines = $X$ 各行的余弦
short-cosines = $\hat‹U›\hat‹\Sigma›$ 各行的余弦
angle = 两者的夹角
angle-before = 虚线：原为 { $degrees }
no-angle = 没有夹角
negated = [gradient:第 1 列变号]
turned = [gradient:旋转 { $degrees }°]
product = 乘积 $\hat‹X›$
unchanged = 乘积 $\hat‹X›$：**不变**
row-name = “{ $word }”的行
first-pattern = 模式 1
first-pattern-at = 模式 1 在“{ $word }”处
sum-at = “{ $word }”处的和
true = 真实值
row-means = 词 $i$ 的向量 = $X$ 的第 $i$ 行
mix-means = $X$ 的一行 $\approx \result‹a_1›$ × [context:模式 1] + $\result‹a_2›$ × [context:模式 2]
short-means = 短向量 $= (\result‹a_1›, \result‹a_2›)$
vector-means = 词 $i$ 的向量 = $\centre‹\hat‹U››\,\result‹\hat‹\Sigma››$ 的第 $i$ 行

## Steps

stage-idea = 思路
rows = 一个词在共现[?matrix:矩阵] $X$ 中的行就是它的[?dot-product:向量]：这里有 { $n } 个数，真实文本中则有几万个。但用法相近的词，行的形状也相近。能不能用更少的数来描述它们？
patterns = 把各行看成用几种颜料调出的颜色。**奇异值分解**（singular value decomposition，SVD）能找出最适合调出整个矩阵的[context:模式]。调出 [centre:{ $first }] 的行，每种各要多少？
mix = 把每个模式乘以一个[result:系数]，即 $a_1$ 或 $a_2$，再逐条相加。{ $zero ->
    [yes] 这里两个系数都是 0：这个词与两个模式都无关。
   *[no] { $negative ->
        [yes] 负的系数会让条形反向。换成别的系数，都不会更接近真实的行。
       *[no] 换成别的系数，都不会更接近真实的行。
    }
}
short-mix = 像用颜料调色一样，用几个共用的[context:模式]调出每一行：各乘一个[result:系数] $a_1$ 或 $a_2$，再相加。**奇异值分解**（singular value decomposition，SVD）能找出最合适的模式。{ $zero ->
    [yes] 这个词与两个模式都无关。
   *[no] {""}
}
second-mix = [centre:{ $second }] 用自己的系数混合**同样的模式**。所以一个词只需记住系数：这就是它的**短向量**。下面用矩阵再说一遍。
stage-factors = 因子
factor-v = SVD 把 $X$ 写成三个矩阵的[?matrix/outer:乘积]。模式 $r$ 是 $\context‹V›$ 的列 $\context‹v_r›$，其中 $\context‹V_‹jr››$ 对应上下文 $j$。图中画的是[?matrix/transpose:转置] $\context‹V\T›$，列横过来成了行。它们的[?dot-product/length:长度]都是 1，并且两两垂直。
factor-sigma = 这里的 $\result‹\Sigma›$（西格玛）是矩阵，不是求和号。它除对角线外全是 0，对角线上是**奇异值**（singular value）$\result‹\sigma_r›$：各模式在 $X$ 中的强度，从大到小排列。它们只是数，不是 sigmoid 函数。
factor-u = $\centre‹U_‹ir››$ 是词 $i$ 在模式 $r$ 中的份额，乘以 $\result‹\sigma_r›$ 就是这个词的系数。$\centre‹U›$ 的各列 $\centre‹u_r›$ 也是长度为 1、两两垂直。对全部 { $n } 个模式[?dot-product/dot:求和]，恰好得到 $X$。
stage-layers = 分层
layer-added = { $moment ->
    [first] 一个模式构成一**层**（layer）：它的列 $\centre‹u_1›$ 与行 $\context‹v_1\T›$ 的乘法表，再乘以 $\result‹\sigma_1›$。目前的总和 $\hat‹X›_1$ 保留了 $X$ 各元素平方和的 { $share }。
    [only] 一个模式构成一**层**（layer）：它的列 $\centre‹u_1›$ 与行 $\context‹v_1\T›$ 的乘法表，再乘以 $\result‹\sigma_1›$。这里其他模式的强度都是 0，所以这一层恰好就是 $X$。
    [second] 第 2 层是所缺部分中最强的模式。加到第 1 层上，保留的比例达到 { $share }。
    [tied] 第 { $r } 层与上一层强度相同，都是 [result:{ $sigma }]，谁在前都可以。它使保留的比例达到 { $share }。
    [later] 第 { $r } 层的强度是 [result:{ $sigma }]，使保留的比例达到 { $share }。每一层补上的都不会比上一层多。
    [skip] 我们跳到最后，把其余 { $count } 层一次加上。第 { $r } 层是强度不为 0 的最后一层：加上它，总和恰好是 $X$，什么也不缺。
   *[last] 第 { $r } 层是强度不为 0 的最后一层。加上它，总和恰好是 $X$，什么也不缺。
}
stage-rank = 秩 k
fewer-patterns = { $n } 个词的矩阵只有 { $n } 个模式，没有你要的 { $wanted } 个。
cut = { $case ->
    [whole] 保留前 $k = { $k }$ 个模式，保留的部分加帽表示。这里强度不为 0 的模式全都在内，所以近似 $\hat‹X›$ 就是 $X$ 本身。{ $rank ->
        [1] {""}
       *[other] 这些模式的个数是它的**秩**（rank）；秩小于 { $rank } 时才算压缩。
    }
    [tied] 保留前 $k = { $k }$ 个模式：它们组成 $\hat‹X›$（读作“X 帽”），一个**秩**（rank）为 $k$ 的近似。这里下一个模式恰好一样强，改留它也一样好。
   *[plain] 只保留前 $k = { $k }$ 个模式。每个矩阵留下的部分加帽表示。它们的乘积 $\hat‹X›$ 是 $X$ 的粗略近似，其中模式的个数 $k$ 叫作它的**秩**（rank）。
}
residual = [negative:残差]是 $\hat‹X›$ 与原矩阵相差的部分{ $whole ->
    [yes] ，这里一点也没有。
   *[no] 。
}把它的所有元素平方、相加再开方，整个误差就成了一个数，即 **Frobenius 范数** $\lVert X - \hat‹X› \rVert_F$：[negative:{ $error }]。
stage-error = 误差
error = { $dropped ->
    [0] 没有舍去任何大于 0 的奇异值，所以没有误差。一旦舍去了，单凭它们就能知道误差多大。
   *[other] 单凭[negative:舍去的奇异值]就能读出误差：[negative:{ $error }]。Eckart–Young 定理还告诉我们，任何秩为 { $k } 的矩阵都不会更接近 $X$。
}
stage-vectors = 向量
vectors = 取一个词在 $\centre‹\hat‹U››$ 中的行，各分量乘以对应模式的强度，得到的系数就是它的**短**向量；下面以 [centre:{ $first }] 为例。不论词汇表多大，都只有 { $k } 个数。
stage-cosines = 余弦
cosine-before = [centre:{ $first }] 和 [context:{ $second }] 的用法相近吗？{ $case ->
    [undefined] 其中一个在 $X$ 中的行全是 0，没有方向。余弦记为 0，说明不了什么。
    [parallel] 它们在 $X$ 中的行，上下文相同，比例也相同，所以余弦恰好是 [result:1]。
   *[plain] { $shared ->
        [0] 它们在 $X$ 中的行没有共同的上下文，所以余弦恰好是 [result:0]：互相垂直。
       *[other] 它们的长向量，即 $X$ 的行，有 { $shared } 个共同的上下文，余弦是 [result:{ $before }]。
    }
}点击某一行或某一列，可以看别的[?dot-product/cosine:余弦]。
cosine-undefined = 秩为 { $k } 时，两个词中至少有一个与保留的模式无关。它的向量是零向量，没有方向，所以余弦记为 0。
cosine-whole = 秩为 { $k } 时，没有舍去任何有强度的模式，所以它们的余弦仍是 [result:{ $after }]，其他余弦也都不变。
cosine-line = 秩为 1 时，所有词都在一条直线上，余弦只能是 1 或 −1。它们的余弦原来是 { $before }，现在是 [result:{ $after }]：要比较词，一个数太少了。
cosine-change = { CHANGE($before, $after) ->
    [rises] 秩为 { $k } 时，它们的余弦从 { $before } 升到 [result:{ $after }]。{ $shared ->
        [0] 它们没有共同的上下文，但保留的模式把两者的上下文混到了一起。
       *[other] 两者的一部分差别随舍去的模式丢掉了。
    }
    [falls] 秩为 { $k } 时，它们的余弦从 { $before } 降到 [result:{ $after }]。{ $shared ->
        [0] 它们本来就没有共同的上下文：负号只是来自 $\hat‹X›$ 的误差。
       *[other] 两者的一部分共同点随舍去的模式丢掉了。
    }
   *[stays] 秩为 { $k } 时，它们的余弦仍是 [result:{ $after }]。{ $shared ->
        [0] 它们没有共同的上下文，在保留的模式下也仍然垂直。
       *[other] 舍去的模式对两者的夹角没有影响。
    }
}
tie-decides = 保留的最后一个模式是从并列者中选的，换个程序结果可能不同。
stage-freedom = 不唯一
signs = 一个词落在左边，或者某个分量是负数，这有什么含义吗？先想一想：别的程序会不会把它放到别处，而且同样正确？
flip = 把 $U$ 和 $V$ 的第 1 列都变号。负负得正，所以这仍是同一个矩阵的 SVD。图成了镜像，$\hat‹X›$ 和所有余弦却都不变。
short-flip = 系数的正负有含义吗？把 $U$ 和 $V$ 的第 1 列全部变号：负负得正，所以这也是 $X$ 的 SVD。图成了镜像，$\hat‹X›$ 和所有[?dot-product/cosine:余弦]却都不变。
rotation = 也可以用旋转矩阵 $\gradient‹R›$ 把词和上下文一起转动。坐标轴不再是 SVD 的那一组，$\hat‹X›$ 和所有余弦却都不变。长度和夹角有含义，单个坐标没有。

## Derivations

why-residual = 为什么残差由舍去的模式组成？
    .definition = 取一个元素：第 $i$ 行是 [centre:{ $row }]，第 $j$ 列是 [context:{ $column }]。在 $X$ 中，它是对所有模式 $r$ 求和；在 $\hat‹X›$ 中只加到 $k$。
    .rearrange = 把第一个和式拆成两部分：保留的模式 $r \le k$，以及舍去的模式 $r > k$。
rule-take-away = 加上再减去
    .symbols = $a + b - a = b$
    .says = 保留的模式先加上，又减去。只剩下舍去的模式，其他元素也都如此。

why-error = 为什么单凭舍去的 $\sigma$ 就能得到误差？
    .definition = 为了省去根号，我们看误差的平方：把残差的每个元素平方，再对所有行 $i$ 和列 $j$ 求和。
    .multiply-out = 把和式平方，就是把各项两两相乘。所以每个舍去的模式 $r$ 都与每个舍去的模式 $s$ 相乘，包括它自己。
    .factor-out = 每次看一对 $r, s$。它的两个 $\sigma$ 是所有元素共有的。只有 $U$ 与 $i$ 有关，只有 $V$ 与 $j$ 有关，所以可以分别求和。
    .dot = 每个括号都是两列逐位相乘再相加，也就是它们的[?dot-product/dot:点积]。
    .unit-length = 一列与自己的点积是长度的平方，即 1。只剩下舍去的 $\sigma_r^2$，它们之和的平方根就是误差 [negative:{ $error }]。
rule-dropped-patterns = 残差
    .symbols = $X_‹ij› - \hat‹X›_‹ij› = \sum_‹r > k› \sigma_r\,U_‹ir›\,V_‹jr›$
    .says = 残差的元素，就是舍去的模式（$r > k$）本该加上的部分。上一步的“**为什么？**”说明了这一点。
rule-right-angles = 互相垂直
    .symbols = $r \neq s$ 时 $v_r\T v_s = 0$
    .says = 不同的模式互相垂直，点积为 0。只剩下 $s = r$ 的项。
rule-unit-length = 长度为 1
    .symbols = $v_r\T v_r = 1, \quad u_r\T u_r = 1$
    .says = 一列与自己的点积是长度的平方，也就是 1。

why-amounts = 为什么系数可以代表 $\hat‹X›$ 的一整行？
    .definition = 取 $\hat‹X›$ 两行的[?dot-product/dot:点积]，对所有列 $j$ 求和。每一行都由保留的模式混合而成：[centre:{ $first }] 的系数是 $a_r$，[context:{ $second }] 的是 $b_s$。
    .multiply-out = 把第一个括号的每一项乘以第二个括号的每一项。
    .factor-out = 每次看一对模式 $r, s$。它的两个系数在每一列 $j$ 中都相同。
    .dot = 括号里是两个模式逐位相乘再相加，也就是它们的点积。
    .unit-length = 每个模式的长度都是 1。剩下的正是短向量的点积。所以短向量的点积、长度和余弦，都与 $\hat‹X›$ 的行相同。

## Under the walkthrough

try-one = 只保留一个模式。所有词都落在一条直线上，余弦全变成 1。
try-all = 保留全部五个模式。什么也没丢，余弦又和计数的余弦一样了。
try-drinks = “茶”和“可可”跟在不同的动词后面，“咖啡”则两个都跟。秩为 4 时，“茶”和“可可”靠拢，“汽车”却仍然很远。
    .text = 泡 茶。泡 咖啡。煮 咖啡。煮 可可。开 汽车。开 货车。开 汽车。
    .first = 茶
    .second = 可可
try-ppmi = 不分解次数，改为分解 PPMI，处理真实文本时通常如此。
erratum = 幻灯片中 $\hat‹X›$ 的第 1 行第 3 列印的是 $-0.02$。实际是 { $exact }，四舍五入为 { $right }，与第 3 行第 1 列相同：$\hat‹X›$ 是对称的。
notes =
    .letters = 幻灯片把这个矩阵记作 $A$。这里与整个课程一致，记作 $X$。
    .libraries = scikit-learn 的 `TruncatedSVD` 给出同样的 $\hat‹U›\hat‹\Sigma›$，只是各列可能差一个符号。它的 `PCA` 会先减去各列的均值，所以数值不同。
    .root = 在真实文本上，$\hat‹U›\sqrt‹\hat‹\Sigma››$ 给词对排序的效果更好，实验室的实用版方案用的就是它。

section-real = 真实文本需要多少个模式？
real-rank = **秩** $k = { $k }$
real = 按余弦离“{ $word }”最近的词，来自美国国情咨文中 { $n } 个英文词的 PPMI 矩阵。数太少时，不相干的词也会指向同一方向。秩为 { $fewest } 时，{ $low ->
    [0] 没有词
   *[other] 有 { $low } 个词
}与它的余弦达到 { $alike }；秩为 { $most } 时，{ $high ->
    [0] 一个也没有。
   *[other] 有 { $high } 个。
}

prediction = 你和朋友用不同的库分解例子中的矩阵。第一个词的向量，你的以负数开头，朋友的以正数开头。谁是对的？
    .you = 你：和幻灯片一致
    .friend = 朋友：次数不可能是负的
    .both = 都对
reveal = 都对。$U$ 的一列和 $V$ 的同一列可以一起变号，$\hat‹X›$ 和所有余弦都不变。虚线是你的箭头，朋友的箭头是它们的镜像。

exercise = 矩阵 $X$ 的奇异值是 $\sigma = { $sigma }$，$\hat‹X›$ 是它秩为 $k = { $k }$ 的最佳近似。误差 $\lVert X - \hat‹X› \rVert_F$ 是多少？
hint = 划掉最大的 $k$ 个值。把其余的值平方、相加，再开方。
line-area = 舍去的第 { $r } 个正方形的面积
line-areas = 舍去的总面积
line-error = 误差：同样面积的正方形的边长
slip-doubled = 你把这个值乘了 2。平方是自己乘自己。
slip-plain-sum = 你把舍去的值直接相加了。应当把它们的平方相加，再开方。
slip-no-root = 你只算到了误差的平方。还要开方。
slip-kept = 你用的是保留的值，它们给出的是 $\hat‹X›$ 的大小。误差由舍去的值组成。
slip-only-the-next = 你只取了第一个舍去的值。Frobenius 范数要把它们全算上。

remember =
    .patterns = SVD 以共用的模式混合出每一行。一个词在最强的 $k$ 个模式上的系数，就是它的短向量。
    .error = 误差是舍去的 $\sigma^2$ 之和的平方根，任何秩为 $k$ 的近似都不会更好。
    .signs = 长度和夹角有含义，单个分量的正负没有。
next-question = 计数能描述一个词。它也能说出整篇文档讲的是什么吗？

formula-factor-v = 奇异值分解
formula-layer-1 = 写成各层之和
formula-cut = 秩为 k 的最佳近似
formula-error = 它的误差（Eckart–Young）
formula-vectors = 词向量

# Made from this English: c2026 094e3 4a48c 2508b b2270 b0ff5 fa881 696b1 5d52e 52c86 d90a8 d598f 8c964 4c675 d386c 35806 82e9b e915d 0793b f09c3 a9daa a499d 485b7 10a20 67644 cd47b 63447 90690 d1918 d8483 bd14d dec7d 0fea4 cb318 ee00b 22e53 7f678 19c42 919fc 4d8e4 0c7b8 10341 e9c71 d75a8 c5517 bd5b8 9249a cb23f e732e ec7f3 ee202 8decf 4fb9e 9f059 05220 9bdec d6337 89f52 ba13c c8a32 fad00 063a8 9a97f db24d 0e75c 17f2e a2273 66647 d8137 5de97 1f34d c1250 60c21 952d7 b1e34 d34ca 4b2a1 8070f 3338f a5a7a 0f027 7ffe3 e94f6 ff7cf bd2fa c93ea 3d6ce 108c7 6f306 c76bc 98dbd 93544 8b2bd 357f9 50b65 995aa 11295 49b4c bf8b1 83f60 c61f3 707d6 e5eb7 801d9 94de6 21500 c0d2c bd7de 5d6f7 d9dfc 74d86 82c9b c672c 4193d ae0a6 d7192 a8dd3 5ef02 fa7e4 c7600 81f90 8aa32 99350 b35b3 81359 75acd 6a915 a6709 1fc49 e0f68 42a77 6d33f 93518 8b0d8 2ae6d b131e 7d8d4 5584d d83c9 367f1 b70aa 66e01 d050b d47f9 94923 5959c ee47d f4d19 e5372 18462 6969d 4d7f2 bda12 94c61 5c6b9 96acf e79e1 2e054 da240 77f52
