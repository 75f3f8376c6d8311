title = 指数与对数
idea = 化乘为加，再化回来

question = 怎样把一长串乘法变成简单的加法？把每个数都写成幂，再对指数做运算。

## Controls and pictures

input-x = exp 的指数 x
input-a = 数 a
input-b = 数 b
input-power = 幂次 k
exp-turns = exp 把 { $x } 变成 [result:{ $a }]
log-turns = log 把 { $a } 变成 [result:{ $x }]
ruler-numbers = 数
ruler-logs = 它的对数

## Steps

stage-exp = 指数
exp = $\exp(x)$ 是常数 $e \approx { $e }$ 的 $x$ 次方。每向右走 1，它就乘以 $e$；每向左走 1，就除以 $e$。所以它**总是正的**，随 $x$ 递增，且 $\exp(0) = 1$。移动 $x$ 试试。
stage-log = 对数
log = **自然对数**（natural logarithm）$\log a$ 是 exp 的逆运算：$e$ 的多少次方等于 $a$。它随 $a$ 递增，$a = 1$ 时为 0，$a$ 小于 1 时为负。只有正数才有对数。它也写作 $\ln a$：在计算器上要按 **ln**，而不是 log。
stage-product = 积
product = 尺上每个数的位置就是它的对数。不论从哪里出发，乘以 $\context‹b›$ 都等于移动 $\log b$。这里乘积 $a\,b$ 是 [result:{ $value }]，它的对数是两个对数的**和**。
why-product = 为什么积变成了和？
    .inside = 把每个数写成 $e$ 的幂，指数就是它的对数。
    .outside = 前面的 log 抵消了 exp，只留下指数。
rule-add-exponents = 指数相加
    .symbols = $\exp(x) \exp(y) = \exp(x + y)$
    .says = 同底数的幂相乘，指数相加：$e^2 \cdot e^3$ 是五个 $e$ 相乘，即 $e^5$。
stage-quotient = 商
quotient = 除以 $\context‹b›$，就是朝反方向移动同样的距离。这里分式 $a / b$ 是 [result:{ $value }]，它的对数是两个对数的**差**。由 $\log 1 = 0$ 可知 $\log(1 / b) = -\log b$。
why-quotient = 为什么商变成了差？
    .inside = 把分子和分母写成 $e$ 的幂，指数就是它们的对数。
    .outside = 前面的 log 抵消了 exp，只留下指数。
rule-subtract-exponents = 指数相减
    .symbols = $\dfrac‹\exp(x)›‹\exp(y)› = \exp(x - y)$
    .says = 同底数的幂相除，指数相减：$e^5 / e^3$ 中约掉三个 $e$，剩下 $e^2$。
stage-power = 幂
power = 幂 $a^k$（这里是 [result:{ $value }]）就是反复乘以 $\centre‹a›$：同样的移动做 $k$ 次。所以指数可以**移到 log 前面**。这对任何 $k$ 都成立：移动一半是开平方，$k = -1$ 则得到 $1 / a$。
why-power = 为什么指数可以移到前面？
    .inside = 把 $a$ 写成 $e$ 的幂，指数就是它的对数。
    .outside = 前面的 log 抵消了 exp，只留下指数。
rule-multiply-exponents = 指数相乘
    .symbols = $\exp(x)^k = \exp(k\,x)$
    .says = 幂的乘方，指数相乘：$(e^2)^3$ 是三对 $e$ 相乘，即 $e^6$。
stage-base-two = Log₂
base-two = $\log_2 a$ 表示 **2** 的多少次方等于 $a$：从 1 到 $a$ 要翻几番，减半一次算 −1。每翻一番就移动 $\log 2$，所以用 $\log a$ 除以它即可。结果的单位叫作**比特**（bit）。

## Under the walkthrough

try-below-one = 求 0.1 的对数。它是负的，任何小于 1 的概率的对数都是如此。
try-small = 把两个很小的数相乘。乘积极小，它的对数却只是一个简单的和。所以很长的连乘都用对数来保存。
try-root = 求 16 的 0.5 次方。对数减半，就得到平方根。

# Made from this English: cacae 1888a 6767a 8e2d1 59462 d17dd 2cbf1 70256 76113 772c8 fa5ff 05704 32dde 2b232 0746e 24117 0dac9 12366 49231 a2a21 b547f b403d 7ebe6 786c9 3a98d a4f0a 3dba0 f61e1 ec69f 76d84 12a7e 8b8f7 8ad21 6a331 a8b71 0965a 9c683 7348c 91171 59296 c2d9a 88a44 22505 48e65
