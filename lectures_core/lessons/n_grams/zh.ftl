title = N 元语法模型
idea = 靠计数猜下一个词

question = 光靠计数能猜出下一个词吗？遇到从没见过的句子，模型又该怎么说？
example =
    .text = 我们 喝 茶。我们 喝 牛奶。他们 喝 茶。他们 喜欢 咖啡。
sequel = 我们 喝 咖啡 。

## Controls

input-text = 训练文本
    .help = 输入或粘贴你自己的文本。句号或换行表示一句结束。
input-sentence = 新句子
    .help = 请用训练文本里的词，也可以点击方块旁的词把它换进来。
input-order = N
    .is-2 = 2：二元
    .is-3 = 3：三元
input-k = 平滑量 k
long-sentence = 超过了 { $most } 个词元，请缩短。
not-in-text = { $shortened ->
    [yes] 用到的那部分文本
   *[no] 文本
}里没有“{ $word }”。请用文本里的词，或清空输入框。

## Pictures and equations

new-sentence = **新句子**
method =
    .counting = 只计数
    .add-k = 加 k
    .back-off = 回退
table = [centre:历史 $h$] 之后是[context:词 $w$]
row-of = [centre:{ $h }] 这一行
blocks-key = { $cure ->
    [add] 每个词都[result:虚添 $k$ 块]
    [take] [result:虚线]：每个次数切掉 $D$
    [share] [result:切下的部分]分给未见词
   *[none] 文本中每出现一次记一块
}
mean-surprise = 平均意外程度 $J$：{ $cross_entropy }
perplexity-is = **困惑度：{ $perplexity }**
seen-of = { $possible } 个中见过 { $seen } 个
dots-key = 圆点画得比格子大
words-seen = （$\centre‹h›$ 后见过的词数）
reserve-means = $\result‹\beta› =$ 留给 $\centre‹h›$ 后未见词的概率
x-unseen = 未见的 $x$
word-perplexity = 词的困惑度
surprise-name = 意外程度
perplexity-name = 困惑度
for-add-k = 加 k：
for-add-k-word = 加 k，[context:{ $w }]：
grams-seen = 见过的 $N$ 元组
share-seen = 见过的比例
top = 分子
bottom = 分母

## Steps

stage-count = 计数
chain = 新句子有多大可能出现？把它 $T$ 个词的概率[?probability/likelihood:连乘（Π）]。$P(w_t \mid h_t)$ 是第 $t$ 个[context:词]在给定[centre:历史]（前 $N - 1$ 个词）时的[?probability:概率]。两者合成一个 **$N$ 元组**（n-gram）；这里 $N = { $N }$，即{ $N ->
    [2] 二元组
   *[other] 三元组
}。
tally = { $number ->
    [1] 在训练文本中找到 [centre:{ $h }]。它后面是 [context:{ $w }]：把这个次数 $c$ 加 1，并放上一个方块。
   *[other] 下一处 [centre:{ $h }] 后面是 [context:{ $w }]，这个次数就增加到 { $c }。
}
counts = { $left ->
    [0] 其余的照此计数，每个历史占一行。
   *[other] 照此数完 [centre:{ $h }] 剩下的 { $left } 处，再给其他每个历史各数一行。
}训练到此就完成了。指向一个次数，可以看到它的来源。
short-counts = 在训练文本中找到 [centre:{ $h }]，看它后面是什么。$c(h, w)$ 是词 $w$ 跟在历史 $h$ 后的次数，[?dot-product/dot:Σ] 把一行加成总数 $c(h)$。每个历史占一行，训练到此就完成了。
stage-divide = 相除
divide = 把每个次数除以所在行的总数。{ $total ->
    [0] [centre:{ $h }] 后面从没出现过词，这一行无数可除：每个词都得 0。
   *[other] 现在这一行就是各词紧接着出现的概率，总和为 1。
}
product = 把框出的元素相乘，每个词一个。{ $zeros ->
    [0] 这些 $N$ 元组文本里都有，所以句子的概率是 [result:{ $P }]，大于 0。
   *[other] 训练文本里 [centre:{ $h }] 后面从没出现过 [context:{ $w }]，而[negative:只要有一个零]，整句就**不可能**出现。可它只是没见过而已：你刚刚就读到了它。
}
why-chain = 为什么把各个词的概率相乘？
    .and-then = 整句要出现，得先出现最后一个词之前的所有词，再[?probability/given:在此条件下]出现最后一个词。比例的比例就是乘积。这些数都来自当前模型。
    .repeated = 用同一条法则，从前面剩下的部分再拆出最后一个词，一直拆到第一个词。到这里为止，对任何模型都成立。
    .short-memory = 很长的前文几乎不会重复，没法计数。于是模型**假设**只有历史 $h_t$ 起作用，也就是最近的{ $N ->
        [2] 一个词
       *[other] 两个词
    }。真实的语言没这么简单。
rule-and-then = 先一个，再一个
    .symbols = $P(A, B) = P(A)\,P(B \mid A)$
    .says = 两件事都发生的概率，等于第一件的概率乘以在它发生的条件下第二件的概率。
rule-short-memory = 短记忆
    .symbols = $P(w_t \mid w_1 \dots w_‹t-1›) \approx P(w_t \mid h_t)$
    .says = 认为只有最近几个词起作用。
stage-add-k = 加 k
add-k = 对付零的第一个办法是**平滑**（smoothing）：假装 $n = { $n }$ 个词中的每一个，在每个历史后都比实际多出现了 [result:$k = { $k }$] 次。
smoothed = 除以新的总数。表中不再有 0，句子的概率是 [result:{ $P }]。不过这个办法是盲目的：同一行的未见词，不论合理还是荒唐，分到的都一样多。
short-smoothed = 对付零的一个办法是**加 $k$ 平滑**（add-k smoothing）：给 $n = { $n }$ 个词的次数各加 [result:$k = { $k }$]，再除以新的总数。表中不再有 0，句子的概率是 [result:{ $P }]。但同一行的未见词，不论合理还是荒唐，分到的都一样多。
why-sums-to-one = 为什么一行的总和仍是 1？
    .definition = 把这个历史之后全部 $n = { $n }$ 个词 $w$ 的平滑概率加起来。公式若是对的，总和必须是 1。
    .rearrange = 求和与顺序无关：先加所有次数，再加每个词的 $k$。
    .row-total = 一行的次数加起来，就是它的总数 $c(h)$。
    .equal-terms = $n$ 个词各有一个 $k$。所以分母里是 $k\,n$，而不只是 $k$。
    .cancel = 分子和分母是同一个数。所以不论 $k$ 是多少，一行的总和都是 1。
rule-same-bottom = 同分母
    .symbols = $\frac‹a›‹c› + \frac‹b›‹c› = \frac‹a + b›‹c›$
    .says = 这些分数的分母相同，分子可以直接相加。
rule-equal-terms = 相同的项
    .symbols = $a + a + a = 3\,a$
    .says = 同一个数反复相加就是乘法。
stage-back-off = 回退
reserve = { $seen ->
    [none] 第二个办法是**回退**（back-off）。[centre:{ $h }] 后面从没出现过词，所以全部概率都归入[result:预留量 $\beta$]。
    [all] 第二个办法是**回退**（back-off），它给未见词留出[result:预留量 $\beta$]。[centre:{ $h }] 后面没有未见词，所以什么也不用扣。
   *[some] 第二个办法是**回退**（back-off）。回到原始次数，从每个非零次数中切掉 [result:$D = { $D }$]。切下的部分占这一行总数的比例，就是给未见词的[result:预留量 $\beta$]。
}
backed-off = 每一行若有未见词，就按**更短的历史** $h'$ 来分预留量{ $N ->
    [2] 。这里历史再缩短就空了，所以按各词的常见程度来分。
   *[other] ：这里看各词单在 [centre:{ $shorter }] 之后的概率。
}句子的概率是 [result:{ $P }]。
short-backed-off = 另一个办法是**回退**（back-off）：从每个非零次数切掉 [result:$D = { $D }$]，留出[result:比例 $\beta$] 给这一行的未见词 $x$，按它们在**更短的历史** $h'$ 后的概率来分{ $N ->
    [2] ；这里 $h'$ 为空，就按常见程度分。
   *[other] ；这里 $h'$ 只有 [centre:{ $shorter }]。
}句子的概率是 [result:{ $P }]。
stage-perplexity = 困惑度
choices = 各个模型有多好？正确的词得到概率 $p$，好比在 [result:$1/p$] 个等可能的词里盲选，即从这么多格中选一格。这个数就是该词的**困惑度**（perplexity）。
surprise = $1/p$ 的[?exp-log/log:对数]叫[context:意外程度]：模型认为必然出现的词是 0，认为不可能的词是无穷大。
short-surprise = 各个模型有多好？正确的词得到概率 $p$，好比在 [result:$1/p$] 个词里盲选。它的[?exp-log/log:对数] $-\log p$ 叫[context:意外程度]：模型认为必然出现的词是 0，认为不可能的词是无穷大（∞）。
cross-entropy = 第 $t$ 个词得到概率 $p_t$。$T$ 个意外程度的平均值（虚线）就是**交叉熵**（cross-entropy）$J$。与概率的乘积不同，它不会让长句子吃亏。
perplexity = 用 [?exp-log:exp] 消去对数，得到句子的**困惑度**（perplexity）：模型平均在多少个词里挑选。越低越好；盲猜是 $n = { $n }$。一个句子比不出方法的高下，那需要很长的真实文本。
why-perplexity = 为什么 $\exp(J)$ 是平均的候选数？
    .definition = 写出交叉熵 $J$：句中 $T = { $T }$ 个词的意外程度 $-\log p_t$ 的平均值。
    .log-of-quotient = $\log(1/p) = \log 1 - \log p$，而 $\log 1 = 0$。所以每个意外程度都是该词候选数 $1/p_t$ 的对数。
    .log-of-product = 把法则倒过来用：对数之和等于乘积 Π 的[?exp-log/log:对数]。
    .log-of-power = 再倒过来用一次：对数前的系数移进去成为指数。$1/T$ 次幂就是开 $T$ 次方。
    .log-undoes-exp = exp 消去对数。剩下的是把 $T$ 个候选数相乘再开 $T$ 次方，即它们的**几何平均数**（geometric mean）。若每个词都有 4 个候选，结果就是 4。
stage-sparsity = 稀疏性
sparsity-2 = 为什么不用更长的历史？每一格是一种可能的 $N$ 词序列，[context:涂色的]在文本中出现过。$N = 2$ 时，{ $possible } 格中有 { $seen } 格。
sparsity-3 = 历史每多一个词，格数就乘以 $n = { $n }$。而文本能填的格数，不会超过它的词元数。
sparsity-4 = { $unseen ->
    [0] 不同的词太少，这段文本连这些格子也填满了。真实的词汇表做不到这一点。
   *[other] $N = 4$ 时，{ $possible } 种里文本缺了 { $unseen } 种，而且见过某一种，也无助于估计相似的另一种。
}下一课会让相似的词共享已知的信息。
short-sparsity-4 = 为什么不用更长的历史？每一格是 $n^N$ 种可能的 $N$ 元组之一，[context:涂色的]在文本中出现过。{ $unseen ->
    [0] 不同的词太少，这段文本把它们全填满了。真实的词汇表做不到这一点。
   *[other] $N = 4$ 时，{ $possible } 种里缺了 { $unseen } 种，而且见过某一种，也无助于估计相似的另一种。
}

## Under the walkthrough

try-bigrams = 文本里没有“{ $sentence }”，但它的二元组全都有：只靠计数也能接受它。
    .sentence = 他们 喝 牛奶。
try-trigrams = 把同一句话交给三元模型。它会碰到一个零：“{ $h }”后面从没出现过“{ $w }”。
    .sentence = 他们 喝 牛奶。
try-drown = 把 $k$ 提高到 5。虚添的次数淹没了真实的次数，每一行都几乎是平的。
try-faint = 把 $k$ 降到 0.01。零没有了，但“{ $w }”只得到 { $p }，意外程度仍然很大。
notes =
    .back-off = 讲义提到了平滑和回退，但没给公式。这里的回退从每个非零次数扣掉固定的 $D$，最后退到均匀分布，所以每一行的总和都是 1。
    .logarithm = 交叉熵常记作 $H$，这里用自然对数。用 $\log_2$ 的工具以比特为单位；困惑度是一样的。
    .stop = 句号也是一个普通的词。工具包则会另加句末词元；只有词汇表相同，困惑度才能比较。

section-real = 加大文本量有用吗？
real-unseen = **从没见过的新 $N$ 元组**
real-perplexity = **新句子的困惑度**
real = 在美国国情咨文的 { $tokens } 个词上计数，再用留出的句子测试。即便如此，其中仍有 { $share } 的三元组是新的。用三元组时，加 $k$ 平滑（取最佳的 $k$）的困惑度是 { $added }，回退（$D = { $D }$）是 { $backed }；词汇表有 { $words } 个词。越低越好。

word =
    .we = 我们
    .they = 他们
    .like = 喜欢
    .drink = 喝
    .pour = 倒
    .tea = 茶
    .milk = 牛奶

prediction = 一个二元模型统计了三句话：“我们 喝 茶”“我们 喜欢 茶”和“他们 喜欢 牛奶”。只靠计数，它给“我们 喝 牛奶”的概率是多少？
    .same = 和“我们 喝 茶”差不多
    .small = 很小，但大于 0
    .zero = 恰好是 0
reveal = 计数给出 { $plain }，因为“喝”后面从没出现过“牛奶”，所以困惑度是无穷大。次数为零只表示**还没见过**。用加 1 平滑，困惑度是 { $added }。

exercise = 训练文本有 { $count } 句话：**{ $text }**。用加 $k$ 平滑，取 $k = { $k }$，二元概率 $P(\context‹{ $w }› \mid \centre‹{ $h }›)$ 是多少？词汇表就是你看到的 $n = { $n }$ 个不同的词。
hint = 在[?probability/given:条件概率]中，历史写在竖线之后。数一数它出现几次，再数这个词跟在它后面几次。分子加 $k$，分母加 $k\,n$。
line-pair = “{ $h }”后面是“{ $w }”的次数
line-history = “{ $h }”后面有任意词的次数
line-top = 平滑后的次数
line-bottom = 平滑后的总数
line-probability = 概率
slip-anywhere = 你数的是这个词出现的总次数。只数紧跟在历史后面的。
slip-every-sentence = 你数的是全部句子。只数历史出现的次数。
slip-tokens = 你把 $n$ 当成了文本长度。它是不同的词的个数。
slip-upside-down = 你用总数除以次数了。概率是部分除以整体。
slip-unsmoothed = 你漏了平滑。每个次数都增加 $k$，所以总数增加 $k\,n$。
slip-k-once = 你只给总数加了一个 $k$。$n$ 个词各得了 $k$，所以总数增加 $k\,n$。

remember =
    .count = 下一个词的概率是次数所占的比例，句子的概率是各词概率的乘积。
    .zero = 没见过不等于不可能：加 $k$ 平滑和回退都把一部分概率分给次数为零的词。
    .perplexity = 困惑度是平均意外程度的 exp：模型在多少个词里挑选。越低越好。
next-question = 在计数看来，“茶”和“牛奶”毫不相干。相似的词能不能共享已知的信息？

formula-divide = N 元语法概率
formula-smoothed = 加 k 平滑
formula-backed-off = 回退（对未见词）
formula-cross-entropy = 交叉熵
formula-perplexity = 困惑度

# Made from this English: 5428e 9ce34 0befd cd50e 62352 abee3 0798b 022ce 38821 159d4 e9bef 4843d 03eab 5db29 6ad60 6a77a b30e0 1909d db6b2 c2543 c909a cd602 12c00 c7924 b7829 f0228 863d5 0e533 94bf9 85974 b2809 781d6 a8328 ff68c e59f0 07cbe 71a57 95c2c 306d8 6fe35 30996 c3292 01f70 19b63 1dc72 9baa4 30a60 233eb 447d3 1906b 9b6dc f7fdc 200cd 33825 62ea0 19a41 432f1 804b5 4c125 cad5e 16a6e 20020 5f8a9 07201 fcb91 2c3f5 d49be 324f9 48c51 76a04 4d385 9b240 072d6 051e6 7b64a 38140 23338 5ae18 12a47 863b2 b35a5 323c0 873cb 54da3 cd4cc 181af f3946 57744 ad7fb e4134 bd927 8fb31 32943 8902e f9431 26147 ecc15 05140 3a6f2 fc832 6ca90 43620 bd73f 14b06 8dc6c fc145 86507 52254 31e3b 82c29 d0072 e42db 2b58f 9dece 023ac 7b0eb f8b8b b3dbc 3b1a2 d0637 9aabd 1e62a cb394 57eda 99da4 bfc56 5702c 57306 b6cc4 8912d d44b5 6c52f f8e87 05d7b bc7d6 c1467
