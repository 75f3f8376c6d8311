title = 负采样
idea = 区分真实词对与噪声

question = 每个词对都必须和整个词汇表比较吗？不必：只要能把它和几个随机的词区分开就够了。
example =
    .text = 狗 追 猫。猫 追 狗。追 小 猫。
    .centre = 追
    .context = 猫
glossary =
    времена = 时期
    правления = 统治的
    слово = 词
    из = 来自
    москвы = 莫斯科
    the = 定冠词
    cat = 猫
    and = 和
    dog = 狗
    bird = 鸟
    saw = 看见
    by = 在……旁
    tree = 树

## Controls

input-negatives = 负样本数 K
input-exponent = 指数

## Pictures and equations

the-text = 文本：其词对构成 $D$
context-vectors = 上下文向量 $U$
word-o = 词 $o$
centre-c = 中心词 $\centre‹c›$
real-z = 真实？$z$
in-text = 文本中
tick = ✓
unknown = ?
terms = 每个词对要算 $n = \result‹{ $n }›$ 项
one-plus = [context:1] 个真实词对 + [negative:{ $K }] 个随机抽取的
damped = 压缩后 $f(w)^‹{ $power }›$
noise-p = 噪声 $\negative‹P(w)›$
noise-key = 压缩后的次数之和：{ $total }。刻线：在文本中的占比。
weight-axis = 抽样权重
cells-each = 格数
unigram-table = 采样表：{ $cells } 格
more-cells = 省略的各行中还有 { $count } 格
cells-of = $w$ 的格数 $\approx { $cells } \cdot \negative‹P(w)›$
rounded-to = 所以 **{ $word }** 占 { $count } 格
shares = 抽取 **{ $draws }** 次的占比
tally-key = 刻线：期望占比 $P(w)$
share = 占比
share-of = { $word } 的占比
draws-of = 抽到 $w$ 的次数
all-draws = 总次数
looked-up = 第 { $cell } 格是 [negative:{ $word }]
clash-chance = 抽到真邻词的概率
zero-means = $z = 0$ 表示“随机抽取的”
row-u = $U$ 中的行
said = 预测 $\sigma(s)$
loss-part = 损失 $\result‹J_w›$
pulls = 拉
pushes = 推
full-softmax = 完整 softmax
hierarchical-softmax = 层次 softmax
negative-sampling = 负采样
fork = 分叉 { $k }
work = 得分：[result:{ $scores }] 个，乘法：**{ $work }** 次
surprise = $-\log p(o \mid c) \approx { $loss }$
own-loss = 自己的损失：$J \approx { $loss }$
like-n = 随 $n$ 增长
like-log = 随 $\log n$ 增长
like-k = $K + 1$，与 $n$ 无关
every-one = 每一行
only-these = 只有这些
cost-rule = 乘法次数 ≈ 3 · [result:得分个数] · $d$

## Steps

stage-idea = 思路
softmax = 为了学习 [centre:{ $centre }] → [context:{ $context }] 这一个词对，[?softmax:softmax] 要给 $U$ 的**每一**[?matrix:行]打分并移动它。这里是 { $n } 行，而真实的词汇表可能有 100,000 行。
easier = 换一个更容易的问题：这个词对是真的吗？文本给出的回答为“[context:是]”，$z = 1$。为了不让“一律答是”蒙混过关，再加入 $K = { $K }$ 个随机的[negative:负样本]（negatives），它们的 $z = 0$。
short-question = [?softmax:softmax] 要给 $U$ 的每一[?matrix:行]打分。换一个更容易的问题：这个词对是真的吗？文本词对集合 $D$ 中的词对（$\in$ 表示“属于”）标为“[context:是]”，$z = 1$。为了不让“一律答是”蒙混过关，再加入 $K = { $K }$ 个随机的[negative:负样本]（negatives），它们的 $z = 0$。
stage-noise = 噪声
counts = 负样本从哪里来？先看每个词出现的次数。如果只按次数抽取，在真实文本中就总会抽到“的”和“了”，几乎抽不到低频词。
power = { $exponent ->
    [0] 指数为 0 时，不论词有多常见，权重都是 1。
    [1] 指数为 1 时没有任何压缩：权重就是次数。
   *[other] 把每个次数取 ${ $power }$ 次方。曲线弯到对角线下方：大的次数缩小很多，次数为 1 的则不变。
}
normalised = 除以[?dot-product/dot:总和]，就得到[negative:噪声分布]（noise distribution）。
short-noise = 词 $w$ 被抽作负样本的[?probability:概率]是 $\negative‹P(w)›$：它的次数 $f(w)$ 的 ${ $power }$ 次方，再除以这个值对所有词的[?dot-product/dot:总和 Σ]。{ $exponent ->
    [1] 如果指数小于 1，低频词的占比就会高于它在文本中的占比。
   *[other] 乘方压缩了大的次数，高频词就不会占尽名额。
}
shift = { CHANGE($before, $after) ->
    [rises] 低频词 **{ $word }** 在文本中占 { $before }，抽样时升到 { $after }。
    [falls] 高频词 **{ $word }** 从 { $before } 降到 { $after }。
   *[stays] **{ $word }** 的占比与文本中相同，仍为 { $after }。
}
stage-table = 建表
table = 为了抽得快，事先把词写进一张 { $cells } 格的表，每个词占的比例为 $P(w)$。这样一个随机数就能选出一个词。{ $cells ->
    [100] {""}
   *[other] 对这段文本中最少见的词来说，一百格不够用。
}
tally-10 = 随机选格，抽到的词真的服从 $P(w)$ 吗？抽 { $draws } 格，数一数各个词。抽得这么少，运气的影响很大。
tally-100 = 继续抽到 { $draws } 次。实际占比与期望占比的最大差距现在是 { $gap }。
tally-10000 = 抽取 { $draws } 次后，最大差距是 { $gap }。剩下的差距来自运气，以及按 { $cells } 格取整；word2vec 自己的表有一亿格。
stage-draw = 抽样
drawn = { $kind ->
    [first] 回到我们的词对。随机选一格：第 { $cell } 格是 [negative:{ $word }]，这就是第一个负样本。抽样时只排除观测词 [context:{ $context }]。
    [again] 第 { $cell } 格又是 [negative:{ $word }]。允许重复，而且每次都算数。
   *[new] 第 { $cell } 格是 [negative:{ $word }]，即 { $K } 个负样本中的第 { $k } 个。抽样与中心词无关。
}
unchecked = { $kind ->
    [caught] 负样本 [negative:{ $word }] 其实就出现在 [centre:{ $centre }] 附近！抽到的词并不与文本核对。这没有多大害处，因为真正的邻词还会不断以 $z = 1$ 出现。
    [lucky] 负样本并不与文本核对。这次没有抽到 [centre:{ $centre }] 真正的邻词，但只是运气好：可抽的 { $allowed } 格中，这样的词占了 [context:{ $clashing }] 格。
   *[alone] 负样本并不与文本核对。这里 [centre:{ $centre }] 没有别的邻词；如果有，它也会和其他词一样可能被抽到。
}
short-unchecked = 每个词在**采样表**（unigram table）中占的比例为 $P(w)$，随机选格就得到负样本，只排除 [context:{ $context }]。负样本并不与文本核对{ $kind ->
    [caught] ：[negative:{ $word }] 其实就出现在 [centre:{ $centre }] 附近！这没有多大害处，因为它也会以 $z = 1$ 出现。
    [lucky] 。没有抽到 [centre:{ $centre }] 真正的邻词，只是运气好。
   *[alone] ：如果 [centre:{ $centre }] 还有别的邻词，也可能被抽到。
}
stage-score = 打分
scores = 和 skip-gram 一样，用每个样本对应的行与 $\centre‹v_c›$ 的[?dot-product/dot:点积]给它打分。$U$ 的其他行一概不看。
sigmoid = [?softmax/sigmoid:sigmoid 函数] $\sigma$ 把每个得分变成该词对为真的[?probability:概率]。各词对单独判断，所以不用对词汇表求和，这些概率之和也不必为 1。曲线的斜率见“为什么？”。
short-sigmoid = 一个词的得分 $s$ 是它在 $U$ 中的行与 $\centre‹v_c›$ 的[?dot-product/dot:点积]。[?softmax/sigmoid:sigmoid 函数] $\sigma$ 把它变成词对为真的概率。各词对单独判断，不用对词汇表求和。曲线的斜率见“为什么？”。
real-loss = 真实词对的概率应为 1。它的[?probability/loss:损失]是模型对“是”的意外程度，即该概率的负[?exp-log/log:对数]：[context:{ $context }] 离曲线顶部越远，损失越大。
loss = [negative:负样本]的概率应为 0，所以它的损失是模型对“否”的意外程度，而“否”的概率是 $1 - \sigma(s) = \sigma(-s)$。[result:损失] $J$ 是所有样本的损失之和。
short-loss = [?probability/loss:损失]（loss）$J$ 是意外程度之和：对每个正确标签的概率 $p$ 取负[?exp-log/log:对数]。对于真实词对，这个概率是 $\sigma(s)$；对于每个[negative:负样本] $j$（$∼$ 表示“抽自”），则是 $1 - \sigma(s) = \sigma(-s)$。
stage-update = 更新
errors = 词对的[gradient:误差] $\gradient‹\delta›$ 是损失对其得分的[?derivative:斜率]。它等于模型的预测减去标签，即虚线箭头的长度。小于零就[context:拉]，大于零就[negative:推]。
why-error = 为什么真实词对的误差是 $\sigma(s) - 1$？
    .definition = 误差是损失对真实词对得分 $s$ 的[?derivative/derivative:导数]。写出损失：这个词对的一项，加上负样本的各项。
    .constant = 每个负样本都有自己的得分。它那一项不随 $s$ 变化，所以斜率为 0。
    .cancel-yes = 分子和分母都有 $\sigma(s)$，可以约掉。
    .multiply-out = 剩下的就是模型的预测减去标签 $z = 1$。“推”那一步的“为什么？”对 $z = 0$ 做同样的推导。
pull = { $moves ->
    [yes] [context:拉：]真实词的向量顺着 $\centre‹v_c›$ 移动，得分随之提高。步子是它的误差乘以[?derivative/descent:学习率] $\eta = { $eta }$。
   *[no] [context:拉：]真实词的向量本应顺着 $\centre‹v_c›$ 移动。这里 $\centre‹v_c›$ 是零向量，所以它保持不动。
}
push = { $moves ->
    [yes] [negative:推：]每个负样本朝反方向移动，抽到几次就移动几次。$U$ 的 { $n } 行中有 **{ $resting }** 行保持不动。
   *[no] [negative:推：]每个负样本本应逆着 $\centre‹v_c›$ 移动。由于它是零向量，$U$ 的各行都不动。
}
why-push = 为什么负样本所受的推力是 $\sigma(s)\,\centre‹v_c›$？
    .chain = 每抽到一次 [negative:{ $word }]，损失就增加 $J_j = -\log(1 - \sigma(s))$。它的行只通过得分 $s$ 影响这一项，按[?derivative/chain:链式法则]，两个斜率相乘。
    .slope-of-dot = 得分是这一行与 $\centre‹v_c›$ 的[?dot-product/dot:点积]，所以它的斜率就是 $\centre‹v_c›$ 的各个分量。
    .minus-sigmoid = 1 不随 $s$ 变化，所以 $1 - \sigma(s)$ 的斜率是 sigmoid 斜率的相反数。
    .cancel-no = $1 - \sigma(s)$ 约掉了。剩下的是 $\centre‹v_c›$ 乘以误差 $\gradient‹\delta_j› = \sigma(s) - 0$。更新沿这个梯度的反方向进行。
move-centre = 这些词 $w$ 从原先的位置同时作用于中心词：把它拉向 [context:{ $context }] 的方向，又推向各[negative:负样本]的反方向，力度与各自的误差成正比。
why-centre-gradient = 为什么这些词都作用于中心词？
    .definition = 更新沿损失[?derivative/gradient:梯度]的反方向进行。写出损失：每个词 $w$ 一项，真实词取 +，负样本取 −。
    .chain = $\centre‹v_c›$ 只通过某个词的得分影响它那一项。按[?derivative/chain:链式法则]，用该词的误差乘以得分的斜率。
again = 给同样的样本再打一次分。
fresh = 下一个词对会重新抽取负样本。
stage-cost = 开销
objectives = 同一个词对，三种目标函数。算一个得分需要 $d$ 次乘法，算它的梯度还要 $2d$ 次。{ COMPARE($sampled, $n) ->
    [below] 这里负采样要算 { $sampled } 个得分，少于 softmax 的 { $n } 个。
    [above] 这里负采样要算 { $sampled } 个得分，多于 softmax 的 { $n } 个：要在真实规模的词汇表上才划算。
   *[equal] 这里负采样和 softmax 都要算 { $n } 个得分：词汇表这么小，没有什么可省的。
}
real-size = 现在让每个方块代表 { $n } 个词的 $U$，$d = { $d }$。负采样的计算量约为 softmax 的 1/{ $ratio }。代价是：它能学到好的向量，却给不出 $p(o \mid c)$。
short-real-size = 让每个方块代表 $U$：$n = { $n }$ 个词，每个词 $d = { $d }$ 个分量。一个得分连同它的[?derivative/gradient:梯度]需要 $3d$ 次乘法。负采样的计算量约为 softmax 的 1/{ $ratio }。代价是给不出 $p(o \mid c)$。

## Under the walkthrough

try-slides = 仿照幻灯片，为词对“{ $centre }”→“{ $context }”列一张 $(o, c, z)$ 表。
    .text = 美好 时光 开始。消息 来自 北京。
    .centre = 时光
    .context = 美好
try-lopsided = 让一个词充斥整段文本。取 ¾ 次方后，最常见的词（**{ $falls }**）占比下降，其余的词（**{ $rises }**）占比上升。
    .text = 我 的 猫 的 碗 和 我 的 狗 的 碗 的 的 的 的 的 的
    .centre = 猫
    .context = 的
try-flat = 把指数设为 0。不论多么少见，每个词分到的格数都相同。
try-repeats = 从这么少的词里抽 7 个负样本。有的词会抽到两次或更多，被推的力度也相应增大。
erratum-sign = 幻灯片对 softmax 是最小化 $J$，到这里却改为最大化 $J_t$。我们统一使用损失 $J = -J_t$，并将它最小化。
erratum-unchecked = 幻灯片用 $(c, o) \notin D$ 来定义 $z = 0$。抽样时并不检查这一点：负样本只是一个随机的词。
notes =
    .how-many = 幻灯片建议：小语料库取 $K$ = 5 到 20，大语料库取 2 到 5。
    .programs = 如果抽到观测词，gensim 会跳过它，负样本就少于 $K$ 个。fastText 和本页一样会重抽，但它的指数是 ½。

prediction = 某个词在文本中紧挨着中心词。训练该中心词的另一个词对时，它可能被抽作负样本吗？
    .yes = 可能，和其他词一样
    .never = 不可能：负样本从不与中心词一起出现
    .last = 只有在没有别的词可抽时才会
reveal = 可能，这里就抽到了：抽样从不考虑中心词和它的邻词。“{ $word }”这次被推开，而每当轮到它与“{ $centre }”组成的词对时，又会被拉回来。

exercise = 中心词向量为 $\centre‹v_c = { $v }›$，观测词向量为 $\context‹u_o = { $real }›$，两个负样本的向量为 $\negative‹u_1 = { $first }›$ 和 $\negative‹u_2 = { $second }›$。要最小化的损失 $J$ 是多少？使用自然对数，$\sigma(s) = 1 / (1 + \exp(-s))$。
hint = 先求三个[?dot-product/dot:点积] $s$。再用 [?softmax/sigmoid:sigmoid 函数]和[?exp-log/log:对数]，把观测词的 $-\log \sigma(s)$ 与每个负样本的 $-\log \sigma(-s)$ 相加。
exercise-words =
    .centre = 中心词
    .real = 真实词
    .first = 负样本一
    .second = 负样本二
line-score = { $k ->
    [0] 观测词的得分
   *[other] 负样本 { $k } 的得分
}
line-part = { $k ->
    [0] 观测词的损失
   *[other] 负样本 { $k } 的损失
}
line-loss = 总损失
slip-first-only = 你只乘了第一个分量。点积要把所有对应分量的乘积相加。
slip-real-flipped = 你把观测词当成了负样本。真实词对要用 $\sigma(s)$，不带负号。
slip-no-log = 你算的是概率比 1 少多少。损失是概率的负对数。
slip-subtracted = 你减去了负样本的损失。负号已经在 $\sigma(-s)$ 里面了，所以应当相加。
slip-sign-not-flipped = 你把负样本当成了真实词对。每个负样本都要用 $\sigma(-s)$，带负号。
slip-objective = 你把符号弄反了。那是幻灯片中要最大化的量；损失就是这个和本身，不会小于 0。
slip-observed-only = 你只算了真实词对的那一项。每个负样本还要各加一项。

remember =
    .question = 不用 softmax，改用 sigmoid 把每个真实词对与 $K$ 个随机的词区分开：不论词汇表多大，都只算 $K + 1$ 个得分。
    .noise = 负样本按次数的 ¾ 次方抽取，从不与文本核对。
    .error = 每个误差都是 $\sigma(s) - z$：真实词被拉向 $v_c$ 的方向，负样本被推向反方向。
next-question = 现在每个词对的开销都很小了，但含有“的”这类词的词对，有必要个个都训练吗？

formula-sigmoid = 词对为真的概率
formula-noise = 噪声分布
formula-loss = 一个词对的损失
formula-errors = 一个样本的误差
formula-move-centre = 中心词向量的更新

# Made from this English: 29970 a07fb a86a0 56b3f 3f8b5 e9978 25e0d 9c6de 7f01a f60cf 6013e 3889c 30041 80e8b ee0b6 21240 291df e1743 1397e 25dcc c3816 118bb eae54 f75fc 67d67 ec921 73e39 fbc10 c023d 5f33e c1847 68f01 93c0e 8f31c 498ab b5000 e3e96 9dabe b357f 1efc1 77a0d 92992 df199 d3e37 ca718 09391 b2de3 0fa22 2dd83 31007 597cf a2273 4566a 959a9 415c0 5fa3e 3c1aa a6d69 fb8fc 4946b 28c8f c5dff 17e5b 7e2cf a2cb6 c3d29 4a17a 26a9a 3ce11 ac5ec 04787 fc42e b6ad4 e63f0 a7f9f 38f66 aa499 9dd47 b2173 2e444 14379 226d9 64ae3 258fb 1590d 7b1b2 5a745 36163 e2454 88c8d b1d9c 2f17f 93639 65beb 85f7d d924e 32869 f5aae 1ec84 659c5 13c42 81ed2 3aa18 46e50 1a9e1 4eb3a 56302 561bd 4631c a5c5b b1f07 2c3a0 4c1a4 3cb42 99937 b769f 92220 80947 250c1 eef5a cae19 84a30 ec154 75875 627b1 0ec48 acb07 39b5e c7d2f 085aa 6f281 42915 0c51d 3ab6e 03953 2837d 2ca45 f6855 93671
