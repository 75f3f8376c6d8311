title = Sigmoid 与 softmax
idea = 从得分到概率

question = 模型的得分可以是任意的数，怎样把它们变成概率？多选一用 softmax，是非题用 sigmoid。

## Controls and pictures

input-scores = softmax 的三个得分
    .help = 也可以直接在图中的格子里输入。
input-s = σ 和 tanh 的得分 s
words =
    .first = 茶
    .second = 牛奶
    .third = 石头
word-k = 词 $k$
score-k = 得分 $s_k$
score = 得分 $s$
slice = { $word } { $share }

## Steps

stage-scores = 得分
scores = “一杯”后面会是哪个词？模型给每个词 $k$ 一个**得分**（score）$s_k$：得分越高，可能性越大。但得分可以是任意的数，而**概率**（probability）必须在 0 和 1 之间，且总和为 1。在格子里换几个得分试试。
stage-exp = 变为正数
exp = 先对每个得分取 [?exp-log:exp]，也就是以 $e \approx { $e }$ 为底、以得分为指数求幂。结果全是正数，且大小顺序与得分一致。再把它们相加（Σ），总和记作 $Z$。
stage-softmax = Softmax
softmax = 每个数都除以总和 $Z$，就成了整体中的份额，即概率 $p_k$。这套做法就是 **softmax**。得分最高的词份额最大，没有哪个词得 0；一个词多得多少，其他词就少得多少。
why-one = 为什么概率之和为 1？
    .definition = 写出每个概率：它的 exp 除以总和。$\Sigma$ 对每个词 $k$ 各加上这样一项。
    .factor-out = 每一项都除以同一个 $Z$，所以可以提到求和号外，只除一次。
    .total = 所有 exp 的和，正是我们所说的 $Z$。
    .cancel = 不论得分是多少，$Z$ 除以 $Z$ 都是 1。
stage-sigmoid = Sigmoid
sigmoid = 是非题只需要一个得分 $s$。**sigmoid 函数** $\sigma$（小写的 sigma）把它变成“是”的概率：得分是很大的负数时接近 0，为 0 时等于 0.5，是很大的正数时接近 1。移动 $s$ 试试。
why-sigmoid = 为什么 sigmoid 的公式是这样？
    .definition = sigmoid 就是只有两个答案的 softmax。“是”的得分为 $s$，“否”的得分固定为 0。
rule-exp-of-zero = 0 的 exp
    .symbols = $\exp(0) = 1$
    .says = 任何正数的 0 次方都是 1。
rule-divide-through = 分子分母同除
    .symbols = $\dfrac‹a›‹b› = \dfrac‹a / c›‹b / c›$
    .says = 把分子以及分母中的每一项都除以 $\exp(s)$，分式的值不变。
rule-negative-exponent = 负指数
    .symbols = $\dfrac‹1›‹\exp(a)› = \exp(-a)$
    .says = 幂的倒数，等于把指数变号后的幂。
stage-opposite = 是与否
opposite = 除去“是”的概率，剩下的都归“否”：$1 - \sigma(s)$，即曲线上方的空隙。曲线绕中点转半圈后与原来重合，所以这段空隙等于曲线在 $-s$ 处的高度。想得到另一个答案的概率，**把得分变号**即可。
why-opposite = 为什么变号就得到另一答案的概率？
    .definition = 把 $\sigma(s)$ 写成得分 $s$ 和 0 的 softmax，两者的 exp 分别是 $\exp(s)$ 和 1。
    .sigmoid = 这就是把 $s$ 换成 $-s$ 的 sigmoid 公式：两个负号互相抵消。
rule-one-fraction = 通分
    .symbols = $1 - \dfrac‹a›‹b› = \dfrac‹b - a›‹b›$
    .says = 把 1 写成分母除以分母，再把分子相减。
rule-opposites = 正负抵消
    .symbols = $a + b - a = b$
    .says = 分子中的 $\exp(s)$ 加上又减去，互相抵消。
stage-tanh = Tanh
tanh = **tanh** 即双曲正切，是同样的 S 形曲线，只是更陡，并且拉伸到 −1 与 1 之间。它不是概率：网络用它把数限制在一定范围内，同时保留符号。在计算器上可以通过 **hyp** 键找到它。

## Under the walkthrough

try-shift = 给每个得分都加 3。概率不变：起作用的只是得分之差。
try-sharpen = 把每个得分都乘以 3。得分最高的词几乎独占全部概率，这就是 softmax 中“max”的由来。
try-unsure = 把单个得分设为 0。sigmoid 拿不定主意，给出 0.5。

# Made from this English: 9ba81 7e31c fba89 3231a 1d5fb 18a73 8a180 ca1a4 7feb7 c63b4 fd577 5e049 b9754 e1b2a 4e778 cd8f5 32797 67f40 a3190 b961a 6c27d b9ea9 20153 be329 da029 82430 6867f cbd5d c49e1 51398 321e0 8b788 1e376 417ca 09c3d c9cd8 faed4 3dd71 a659e 24f06 fa307 da186 be9ab a5bd9 29a83 0f1c5 201d7 b9630 c2bfb 707aa 86634 9631f 02534
