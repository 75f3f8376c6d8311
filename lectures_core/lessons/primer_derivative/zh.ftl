title = 导数
idea = 斜率、链式法则与梯度下降

question = 一个数该朝哪边移动，误差才会变小？给它一个小扰动，看误差怎么变，再朝下坡方向走。

## Controls and pictures

input-function = 函数 f
    .is-square = x²
input-x = 点 x
input-nudge = 扰动量 ε
input-vectors = 向量 u 和 v
    .help = 每行一个向量。也可以直接在图中的格子里输入。
run = 横移 { $size }
rise = 纵移 { $size }
rise-over-run = 纵移 ÷ 横移
slope-is = 斜率 [gradient:{ $slope }]
slope-by = 斜率 { $rule }，此处为 [gradient:{ $slope }]
moves =
    .x = $x$ 变化 { $size }
    .g = $g$ 变化 { $size }
    .f = $f$ 变化 { $size }
levels = 沿着虚线，$f$ 保持不变
gradient-arrow = 梯度
loss = 损失 $J = x^2$
before = 之前
after = 之后

## Steps

stage-slope = 斜率
slope = 函数 $f$ 把一个数 $x$ 变成另一个数 $f(x)$。给 $x$ 一个扰动，让它[centre:横移] $\varepsilon$（epsilon），$f$ 就随之[result:纵移]一段。纵移除以横移就是**斜率**（slope）：$f$ 的变化量是 $x$ 变化量的几倍。缩小扰动量，看斜率怎样稳定下来。
stage-derivative = 导数
derivative = 斜率最终稳定到的值叫作**导数**（derivative），加一撇记作 $f'$，或记作 $\partial f / \partial x$。它是曲线在 $x$ 处的[gradient:切线]的斜率。本课程要用到三个函数的导数：平方、[?exp-log:exp 和 log]。选一个作为 $f$，再点**为什么？**
why-square = 为什么 $x^2$ 的斜率是 $2x$？
    .definition = 从纵移除以横移出发，扰动量 $\varepsilon$ 可大可小。
    .multiply-out = 展开 $(x + \varepsilon)(x + \varepsilon)$。
    .cancel = 两项都除以 $\varepsilon$。再让扰动量趋于零，就只剩下 $2x$。
why-exp = 为什么 exp 的斜率是它自身？
    .definition = 从纵移除以横移出发，扰动量 $\varepsilon$ 可大可小。
    .factor-out = 提出 $\exp(x)$。分式中不含 $x$，而且随着扰动量缩小而趋于 1，不妨试试。只有底数为 $e$ 时才恰好趋于 1，所以才选用它。于是只剩下 $\exp(x)$。
why-log = 为什么 $\log x$ 的斜率是 $1 / x$？
    .definition = 从纵移除以横移出发，扰动量 $\varepsilon$ 可大可小。
    .log-of-quotient = 两个[?exp-log/log:对数]之差等于商的对数。
    .widen = 分子分母同乘 $1 / x$。当 $t$ 很小时，$\exp(t)$ 接近 $1 + t$，所以 $\log(1 + t)$ 接近 $t$。随着扰动量缩小，大分式趋于 1，只剩下 $1 / x$。
rule-opposites = 正负抵消
    .symbols = $a + b - a = b$
    .says = 分子中的 $x^2$ 加上又减去，互相抵消。
rule-add-exponents = 指数相加
    .symbols = $\exp(a + b) = \exp(a) \exp(b)$
    .says = 指数是两数之和时，可以拆成两个幂的乘积。
rule-split = 拆分分式
    .symbols = $\dfrac‹a + b›‹c› = \dfrac‹a›‹c› + \dfrac‹b›‹c›$
    .says = 把分子的每一项分别除以分母。
rule-widen = 分子分母同乘
    .symbols = $\dfrac‹a›‹b› = \dfrac‹a\,c›‹b\,c›$
stage-sum = 求和
sum = 各项相加，它们的变化量也相加：**和的斜率等于斜率的和**。固定的因子，比如这里的 { $factor }，同样乘在斜率上。$x$ 本身的斜率是 1；**常数**（constant），比如这里的 { $constant }，从不变化，斜率是 0。
    .symbols = $y = { $factor }\,f(x) + x + { $constant }, \quad \wrap \gradient‹y'› = { $factor }\,f'(x) + 1 + 0$
why-sum = 为什么可以逐项求斜率？
    .definition = $\Delta$（delta）表示“变化量”，所以 $\Delta x$ 就是扰动量。$y$ 的变化量是各项变化量之和，其中常数的变化量是 0。
    .cancel = $\Delta x$ 除以它自身等于 1。而随着扰动量缩小，$\Delta f / \Delta x$ 就成了导数 $f'(x)$。
stage-chain = 链式法则
chain = 现在由 $x$ 得到 $g$，再由 $g$ 得到 $f$。扰动 $\centre‹x›$，$\context‹g›$ 就按自己的斜率（这里是 2）变化；这个变化又成为新的扰动，使 $\result‹f›$ 按自己的斜率变化。所以**斜率相乘**，这就是**链式法则**（chain rule）。缩小扰动量，纵移 ÷ 横移就趋于两个斜率之积。
why-chain = 为什么斜率要相乘？
    .definition = $\Delta$（delta）表示“变化量”。整条链的斜率是 $f$ 的变化量除以 $x$ 的扰动量。
    .widen = 分子分母同乘 $g$ 的变化量，分式的值不变。
    .rearrange = 现在每个分式都是链上一环的纵移除以横移。随着扰动量缩小，它们就成了 $\partial f / \partial g$ 和 $\partial g / \partial x$。
stage-gradient = 梯度
gradient = [?dot-product/dot:点积] $f = u\T v$ 取决于 $\centre‹v›$ 的两个分量。偏导符号 $\partial$ 表示：只扰动一个，其余保持不动。把这些斜率列在一起就是**梯度**（gradient）$\partial f / \partial v$，它是指向最陡上坡方向的箭头。点积的梯度就是另一个向量。
why-partner = 为什么每个斜率都是 $u$ 的对应分量？
    .definition = 写出点积。前面的记号表示“扰动 $v_1$ 时，后面式子的斜率”。
    .sum = 和的斜率等于斜率的和。
    .constant = 第二项不含 $v_1$，所以不会变化，斜率为 0。
    .constant-factor = $v_1$ 本身的斜率是 1，再乘以固定的因子 $u_1$。同理，沿 $v_2$ 的斜率是 $u_2$，所以整个梯度就是 $u$。
stage-descent = 下降
descent = 要减小误差，即**损失**（loss）$J$，就一次次**逆着**斜率走：这就是**梯度下降**（gradient descent）。**学习率**（learning rate）$\eta$（eta）控制步子大小，← 表示“替换为”。{ CHANGE($before, $after) ->
    [falls] 这里 $J$ 从 { $before } 降到 [result:{ $after }]。
    [rises] 这里 $J$ 从 { $before } 升到 [result:{ $after }]：走过头了。
   *[stays] 这里跳到了对面，$J$ 仍为 [result:{ $after }]。
}对向量来说，所有分量同时走一步。

## Under the walkthrough

try-tiny = 把扰动量缩小到 0.01。凑得这么近，曲线看起来是直的，纵移除以横移几乎就是导数 $2x$。
try-log = 把链的最后一环换成 log。它的斜率是内层式子的倒数，再乘以内层的斜率。
try-overshoot = 把学习率调到 1.1。每一步都跨过谷底，落在比原来更高的地方。

# Made from this English: 7c2f3 7d051 fcf2d e29aa aa3f9 d8030 e21c2 60ecf 77ecd b83c5 1b83b 4a368 72da2 f2afb 0c4ff f6200 130aa d7824 81ae2 f4528 944c0 fb709 d49bc c7474 bc1ee 549e7 36c12 8cd77 320fb be112 0185a af448 43b15 a3d29 75d98 e0afd 6a2dd 0f1c5 201d7 0414d b547f 3ddc7 19a3a c1ff8 88993 ff7cd ded04 29a54 ea51c 6f778 bdea1 6d1dd daf42 a343e 32d41 849f1 29ef4 cdab1 83778 8d354 a13e7 7876d cb6b7 3f7cc a0f41 b4199 4df95 e20fe 9cdde 5c183 b0f50 aaa0d
