title = 评估词向量
idea = 成绩能说明什么，不能说明什么

question = 这些向量好不好？先给它们做个测试，再看测出的成绩有多可信。

## Controls

input-ratings = 评分（虚构）
    .help = 依次是：茶–咖啡、很好–不错、咖啡–可可、很好–茶、很差–糟糕、不错–可可、茶–果汁。这些评分由语言模型为本课编写；真正的测试请人来评分。
input-synonym = 为这个词找同义词
    .is-awful = { word.awful }
    .is-good = { word.good }
    .is-fine = { word.fine }
input-group = 在这些词中找不同
    .is-drinks = 咖啡、很好、果汁、茶
    .is-opinions = 很差、不错、很好、茶
    .is-hot-drinks = 糟糕、可可、咖啡、茶
input-unknown = 模型 B 缺少的词
    .is-good = { word.good }
    .is-fine = { word.fine }
    .is-bad = { word.bad }
    .is-awful = { word.awful }
    .is-tea = { word.tea }
    .is-coffee = { word.coffee }
    .is-juice = { word.juice }
    .is-cocoa = { word.cocoa }
input-size = 小测试的词对数
input-vectors = 模型 A 的向量
    .help = 每词一行，依次是很好、不错、很差、糟糕、茶、咖啡、果汁、可可。
input-rival = 模型 C 的向量
    .help = 同样的词，同样的顺序。

## Pictures and equations

word =
    .good = 很好
    .fine = 不错
    .bad = 很差
    .awful = 糟糕
    .tea = 茶
    .coffee = 咖啡
    .juice = 果汁
    .cocoa = 可可
    .good-coffee = 咖啡很好
    .bad-tea = 茶很差
    .fine-tea = 茶不错
    .good-juice = 果汁很好
    .bad-coffee = 咖啡很差
    .awful-juice = 果汁糟糕
model =
    .a = 模型 A
    .b = 模型 B
    .a-shared = A，用 B 的词对
plane-vectors = 模型 A（虚构）
plane-rival = 模型 C（虚构）
plane-reduced = 模型 B：去掉“{ $word }”的 A
plane-reviews = 模型 A 中的评论
ask-synonym = 哪个词与“[centre:{ $word }]”意思相同？
ask-odd = 哪个词与其余的不同类？
is-right = ✓ { $said }
is-wrong = ✗ { $said }
the-answer = 所选：{ $given }。正确答案：{ $expected }。
cosine-with = 与“{ $word }”的余弦
mean-cosine = 均值 $m_i$
highest = 最大余弦
synonym-of = “{ $word }”的同义词
odd-of = 找不同
options = 选项（已标出正确答案）
model-says = A 选
guessing = 随机猜
correct = 答对数
total = 总题数
share-right = 准确率
accuracy-of = { $model } 的准确率
pair = { $first }–{ $second }
pair-heading = 词对
rating = 评分
cosine = 余弦
the-ratings = 评分
rank-r = 秩 $\context‹r_i›$
rank-q = 秩 $\centre‹q_i›$
rank-axis-r = [context:按评分的秩]
rank-axis-q = [centre:按余弦的秩]
a-axis = 按评分，$\context‹a_i›$
b-axis = 按余弦，$\centre‹b_i›$
dots = 每个词对是一个点
areas = 每个乘积是一块面积
squares = 每个 $d_i^2$ 是一个正方形
sum-axis = [gradient:平方和]
gauge = 从平方和到 $\rho$
same-order = 顺序相同
reversed-order = 顺序相反
short-formula = 简化公式
scored = 计分词对
out-of = { $part } / { $whole }
share-scored = 覆盖率
pairs-scored = 计分词对
pairs-asked = 全部词对
rho-without = 去掉该词后的 $\rho$（刻线：不去掉）
all-orders = 余弦的全部 { $count } 种排列
orders-axis = 排列数
band = 运气范围
cloud = { $tests } 次测试，每次 { $size } 个词对
rho-of =
    .d = 模型 D 的 $\rho$
    .e = 模型 E 的 $\rho$
wins =
    .d = D 胜
    .e = E 胜
    .neither = 平局
all-pairs = **全部词对**
test-number = 测试 { $number }
share-misleading = 比例
won-by-worse = E 获胜次数
all-tests = 测试次数
praise = 好评
complaint = 差评
by-vectors = A 判为
by-rival = C 判为
both-cosines = 余弦
intrinsic-score = 词对：$\rho$
extrinsic-score = 评论：准确率

## Steps

no-direction = 零向量没有方向，它的余弦都记为 0。
first-of-tie = 这里有选项并列，取列表中靠前的一个。
praise-in-tie = 余弦相等时算作好评。
no-order = 一列相等的数没有顺序可言，它的 $\rho$ 记为 0。

stage-vectors = 向量
vectors = **模型**给每个词一个[?dot-product:向量]。这个模型是虚构的：可以拖动箭头，也可以在格子里输入。**内部评估**（intrinsic evaluation）考察向量本身：向它们提出关于词的问题，再把回答与正确答案比较。
    .symbols = $x_i$：词 $i$ 的向量
stage-synonyms = 同义词
synonym-cosine = 第一项任务：哪个选项是“[centre:{ $prompt }]”的**同义词**，即意思相同的词？向量只能用夹角来回答。所以求它与每个选项的[?dot-product/cosine:余弦]，先从“[result:{ $option }]”开始。
synonym = 模型选择余弦最大的选项，即“[result:{ $given }]”。{ $right ->
    [yes] 答对了。把另一个选项拖到夹角更小的位置，它就会改变主意。
   *[no] 答错了，答案是“{ $expected }”。余弦大的也可能是反义词，或者只是向量的位置不对。
}
    .symbols = 选择使 $\cos(\centre‹x_i›, x_j)$ 最大的选项 $j$
short-synonym = 要评估一个**模型**，即一组词向量 $x_i$，可以问它一些已知答案的问题，这叫**内部评估**（intrinsic evaluation）。找“[centre:{ $prompt }]”的同义词时，它选择[?dot-product/cosine:余弦]最大的选项“[result:{ $given }]”。{ $right ->
    [yes] 答对了。
   *[no] 答错了。
}{ $tied ->
    [yes] 并列时取第一个。
   *[no] {""}
}箭头可以拖动。
stage-odd = 找不同
odd-mean = 第二项任务：找出不同类的词。要看“[result:{ $word }]”有多合群，就求它与另外三个词的余弦的均值 $m_i$。[?dot-product/dot:求和号]下的 $j \ne i$ 表示不算这个词本身。
odd = 对每个词，求它与另外三个词的余弦的均值 $m_i$：不算它本身（$j \ne i$），[?dot-product/dot:求和]后除以 3。均值最小的就是**不同类的词**（odd one out），这里是“[result:{ $given }]”。{ $right ->
    [yes] 答对了。
   *[no] 答错了，答案是“{ $expected }”。
}
accuracy = 问许多道题，答对的比例就是**准确率**（accuracy）。类比题也这样计分。一定要把它与随机猜测比较：有 { $options } 个选项时，随机猜的平均成绩是 { $chance }。
stage-pairs = 词对
ratings = 第三项任务：把 $n = { $n }$ 个词对按相似程度排序。真正的测试由人给每个词对评分，比如从 0 到 10。**这些评分是为本课虚构的**，你可以输入自己的。
    .symbols = $n$：词对的个数
cosines = 模型自己给词对的评分就是[centre:余弦]。两列不能直接相减：余弦在 −1 和 1 之间，而评分另有一套刻度。
short-cosines = 另一种测试有 $n = { $n }$ 个词对，由人按相似程度评分。（**这些评分是虚构的**，你可以输入自己的。）模型自己的评分就是[centre:余弦]。两者一致吗？它们的刻度不同，不能直接相减。
ranks = 只保留顺序。词对的**秩**（rank）就是它在列表中的名次，最高的为 1：按评分是 $\context‹r_i›$，按余弦是 $\centre‹q_i›$。两者不一致的地方，连线会交叉。相等的值取名次的平均：并列第 2、3 名，就都记 2.5。
    .symbols = $\context‹r_i›, \centre‹q_i›$：词对 $i$ 的两个秩
stage-spearman = 斯皮尔曼 ρ
centred = 秩从 1 到 $n$，均值 $\bar‹r›$ 正好在中间，是 { $middle }。把每个秩都减去它，得到 $\context‹a_i›$ 和 $\centre‹b_i›$：在列表的前一半为负，后一半为正。平方和 $S$ 表示秩有多分散。
    .symbols = $\context‹a_i› = \context‹r_i› - \bar‹r›, \quad \centre‹b_i› = \centre‹q_i› - \bar‹r›, \quad S = \sum_i \context‹a_i›^2$
correlation = 词对若在两个列表中位于同一半，乘积 $a_i b_i$ 就为正。$a$ 与 $b$ 的余弦把这些乘积相加，再归一化。两列秩的这个**相关系数**（correlation）就是**斯皮尔曼**（Spearman）$\rho$（读作“柔”）：顺序相同为 1，相反为 −1，无关则接近 0。
    .symbols = $\result‹\rho› = \cos(\context‹a›, \centre‹b›) = \dfrac‹\context‹a›\T \centre‹b››‹\lVert \context‹a› \rVert \, \lVert \centre‹b› \rVert›$
differences = 手算时，求每个词对的秩差 $\gradient‹d_i›$ 更快。取平方可以避免正负抵消，也让大的偏差影响最大。{ $gap ->
    [0] 这里两种顺序一致，所以每个差都是 0。
   *[other] “{ $worst }”的秩相差 { $gap }，没有差得更多的了。
}
    .symbols = $\gradient‹d_i› = \context‹r_i› - \centre‹q_i›$
spearman = { $tied ->
    [yes] 简化公式只需要秩差 $\gradient‹d_i› = r_i - q_i$。但它假定没有并列，而这里有。它算出 { $shortcut }；真正的 $\rho$，即 $a$ 与 $b$ 的余弦，是 [result:{ $rho }]。
   *[no] 没有并列时，简化公式只用秩差 $\gradient‹d_i› = r_i - q_i$ 就能算出 $\rho$。顺序相同时平方和为 0，$\rho = 1$。每处偏差都会扣掉一些，这里还剩 [result:{ $rho }]。
}
ties = { $own ->
    [yes] 你的列表中有**并列**（tie）：加粗的秩取各自名次的平均。
   *[no] 假设“{ $second }”的评分与“{ $first }”一样高，即出现**并列**（tie）。它们同占第 1、2 名，所以都记 1.5。
}并列的秩没那么分散，简化公式却不知道这一点。有并列时，请用 $a$ 与 $b$ 的余弦。
    .symbols = $\result‹\rho› = \cos(\context‹a›, \centre‹b›)$，有无并列都成立
stage-coverage = 覆盖率
unknown = 模型 B 就是删去“[negative:{ $word }]”一词的模型 A。含这个词的 { $lost } 个词对算不出余弦，多数工具会直接跳过。剩下的比例就是**覆盖率**（coverage）。
coverage = 把我们的向量叫作模型 A。模型 B 只是去掉“[negative:{ $word }]”的 A，不可能更好。它跳过含这个词的词对，剩下的比例是它的**覆盖率**（coverage）。对这些词对重新排序，$\rho$ { CHANGE($before, $after) ->
    [rises] 从 { $before } **升到** [result:{ $after }]：B 懂得更少，成绩反而更好。
    [falls] 从 { $before } 降到 [result:{ $after }]，尽管向量都没有动。
   *[stays] 仍为 [result:{ $after }]，看不出少了一个词。
}
shared = 解决办法：用**同样的**词对来评估，即两个模型都认识的那 { $n } 个，并在成绩旁注明覆盖率。现在两者持平，理应如此，而 A 还多认识一个词。
    .symbols = 所有模型都用同样的词对
stage-luck = 运气
chance = 光凭运气能得到 { $rho } 吗？把余弦打乱：全部 { $count } 种排列中，有 [result:{ $share }] 能达到或超过这个成绩。一般来说，约 95% 的随机排列落在 0 两侧的[gradient:运气范围]之内。要把这个范围缩小一半，词对数大约要增加到四倍。
wander = 运气也有影响。我们模拟 { $pool } 个带评分的词对和两个模型，其中 D 确实更好。在只有 { $size } 个词对的随机测试中，D 的 $\rho$ 在 { $low } 到 { $high } 之间波动，**较差的模型在 { $tests } 次中赢了 [negative:{ $upsets }] 次**。
more-pairs = 把每次测试扩大到 { $times } 倍，点云就收拢了。D 的 $\rho$ 现在保持在 { $low } 到 { $high } 之间，E 在 { $tests } 次中赢了 [negative:{ $upsets }] 次。两个模型越接近，分出高下所需的词对就越多。
stage-extrinsic = 实际应用
reviews = **外部评估**（extrinsic evaluation）把向量用到更大的任务中，看那项任务的成绩。我们的任务是给评论分类。评论的向量是其中各词向量的平均；它与哪个样例的余弦更大，就取哪个的标签。
extrinsic = 现在让对手模型 C 也参加这两项测试。{ $outcome ->
    [opposed] 模型 { $leader } 的 $\rho$ 更高，**任务却完成得更差**。
    [agreed] 这一次模型 { $leader } 两项都赢了，但未必总是如此。
   *[level] 有一项测试分不出两者的高下。
}评论分类需要“很好”远离“很差”，却没有哪个词对考察这一点。要按你的实际任务来选向量。
short-extrinsic = **外部评估**（extrinsic evaluation）看向量完成任务的成绩。这里是按夹角给评论分类：更接近“咖啡很好”（好评），还是“茶很差”（差评）。**准确率**（accuracy）是答对的比例。{ $outcome ->
    [opposed] 模型 { $leader } 的 $\rho$ 比对手高，**任务却完成得更差**。
    [agreed] 模型 { $leader } 两项都胜过对手，但未必总是如此。
   *[level] 有一项测试分不出两个模型的高下。
}

## Why?

rule-square-of-difference = 差的平方
    .symbols = $(x - y)^2 = x^2 - 2\,x\,y + y^2$
    .says = 在和式的每一项中，把括号与自身相乘。
rule-split-sum = 拆开求和
    .symbols = $\sum (x_i + y_i) = \sum x_i + \sum y_i$
    .says = 加法与顺序无关，所以可以把每一类项分别相加。
rule-mean = 由均值求和
    .symbols = $\sum_i r_i = n\,\bar‹r›$
    .says = 均值是总和除以 $n$，所以秩的总和是均值的 $n$ 倍。
rule-collect = 合并同类项
    .symbols = $p\,x + q\,x = (p + q)\,x$
    .says = 同类的项可以合并成一项。
rule-equal-lengths = 长度相等
    .symbols = $\lVert a \rVert = \lVert b \rVert = \sqrt‹S›$
    .says = 没有并列时，$a$ 和 $b$ 含有同样的数，只是顺序不同。所以两者的[?dot-product/length:长度]都是 $\sqrt‹S›$，乘积为 $S$。
rule-known = 已有结论
    .symbols = 可以代入前面的结果
    .says = 代入前面某个“为什么？”得到的结果。
rule-sum-of-squares = 平方和
    .symbols = $1^2 + \ldots + n^2 = \frac‹n(n + 1)(2n + 1)›‹6›$
    .says = 没有并列时，秩就是 1 到 $n$，其平方和有现成的公式。它在 $n = 1$ 时成立，而从 $n - 1$ 到 $n$ 恰好增加 $n^2$。
rule-product-from-squares = 用平方表示乘积
    .symbols = $x\,y = \frac‹x^2 + y^2 - (x - y)^2›‹2›$
    .says = 点积是各乘积 $a_i b_i$ 之和。从 $(x - y)^2 = x^2 - 2\,x\,y + y^2$ 中解出 $x\,y$，用来改写每一项。其中的 2 移到分母。
rule-same-shift = 均值抵消
    .symbols = $(r_i - \bar‹r›) - (q_i - \bar‹r›) = d_i$
    .says = 两个秩减去的是同一个均值，所以 $a_i - b_i$ 就是秩差。

why-spread = 怎样直接由秩求出 $S$？
    .definition = $S$ 是各 $a_i$ 的平方和，而每个 $a_i$ 是秩减去秩的均值。
    .split-sum = 把每一类项分别相加。中间的项都含因子 $2\,\bar‹r›$，最后一项则原样出现 $n$ 次。
    .collect = 减去两个 $n\,\bar‹r›^2$ 再加上一个，等于减去一个。下一步的“为什么？”从这里继续。
why-lengths = 为什么 $\rho$ 的分母只取决于 $n$？
    .known = 上一步的“为什么？”得到了 $S$ 的这个形式。
    .definition = 秩的均值 $\bar‹r›$ 是 $(n + 1)/2$，所以它的平方是 $(n + 1)^2/4$。
    .factor-out = 两项都含因子 $n(n + 1)/12$：第一项是它的 $4n + 2$ 倍，第二项是它的 $3(n + 1)$ 倍。
    .collect = 括号中，$4n - 3n$ 等于 $n$，$2 - 3$ 等于 −1。
    .multiply-out = $(n - 1)(n + 1)$ 等于 $n^2 - 1$。任何 $n$ 个没有并列的词对，不论顺序如何，$S$ 都是这个值。
why-shortcut = 为什么秩相关可以写成这个简化公式？
    .definition = $\rho$ 是 $a$ 与 $b$ 的[?dot-product/cosine:余弦]，它们是减去均值后的两列秩。
    .split-sum = 把每一类项分别相加。$a_i$ 的平方和是 $S$，$b_i$ 的平方和也是。
    .cancel = 把分子的每一部分都除以 $2S$。第一部分 $S + S$ 约成 1。
    .known = 定义 $\rho$ 那一步的“为什么？”得到 $S = n(n^2 - 1)/12$。所以 $2S$ 等于 $n(n^2 - 1)/6$，6 就是这样来的。
why-tied = 为什么有并列时简化公式不成立？
    .definition = $\rho$ 是 $a$ 与 $b$ 的[?dot-product/cosine:余弦]，它们是减去均值后的两列秩。有并列时也是如此。
    .split-sum = 推到这里就得停下。简化公式接着把前两个和都换成 $n(n^2 - 1)/12$，但有并列的列表，其平方和要小一些。

## Under the walkthrough

try-opposites = 为“很好”找同义词。反义词的上下文相同，所以训练出的向量常和这个模型犯同样的错误。
try-squeezed = 把评分推向刻度的两端，但保持顺序。秩都不变，$\rho$ 也就不变。
try-mended = 把“可可”移到其他饮料那边。一个向量改变了两个余弦，$\rho$ 大幅上升。
try-coarse = 每个词对只评 0 分或 10 分。并列这么多，简化公式就差得远了。
notes =
    .made-up = 本课的向量、题目和评分都由语言模型编写。真正的测试集，如 WordSim-353 和 SimLex-999，有数百个由人评分的词对。
    .names = 幻灯片也把内部评估称为“in vitro”，把外部评估称为“in vivo”。其中提到了给词对排序的任务，但没有给出指标；常用的是斯皮尔曼 $\rho$。
    .reach = 运气范围中的 1.96 来自正态曲线：它有 95% 的面积落在距中心 1.96 个标准差之内。对随机排列，$\rho$ 的标准差是 $1/\sqrt‹n - 1›$。词对很少时，这条曲线只是粗略的近似。
    .tools = SciPy 的 `spearmanr` 和实验室的“评估”页给出同样的 $\rho$，有并列时也一样。对一列相等的数，它们不给出结果。

section-real = 真实文本：一个模型，六个成绩
input-real_words = 保留的常见词数
real-size = { $size } 个词
real-scored = 保留 { $size } 个词时计分的词对（浅色：全部保留）
real-rating = 评分（虚构）
real = 这些向量由 SVD 从美国国情咨文中得到，测试集是实验室的 { $total } 个英文词对，评分由语言模型编写。每一行用的都是**同样的向量**，只是在 { $most } 个词中保留的多少不同。最好的成绩 [result:{ $rho }] 出现在保留 { $best } 个词时，依据的是 { $n } 个词对。随机排列的成绩很少超出运气范围。

prediction = 两个模型参加同一份词对测试。A 的成绩是 $\rho$ = 0.6，B 是 0.9。谁的向量更好？
    .higher = B：它的成绩高得多
    .lower = A：$\rho$ 越低越好
    .unknown = 只看成绩无法判断
reveal = 模型 A 的成绩是 { $before }。删去“{ $word }”后，没有任何向量变好，成绩却成了 { $after }，因为它错得最厉害的词对被跳过了。要问清有多少词对参与计分，是不是同一批。

exercise = A 到 E 五个词对的评分是 { $ratings }，余弦是 { $cosines }。分别求秩，最高的为 1：按评分是 $r_i$，按余弦是 $q_i$。求斯皮尔曼 $\rho$。
hint = 把每个词对的两个秩并排写出，相减得 $d_i = r_i - q_i$。把它们的平方[?dot-product/dot:加起来]。于是 $\rho = 1 - 6 \sum_i d_i^2 / (n(n^2 - 1))$，其中 $n$ 是词对的个数。
line-difference = 词对 { $pair } 的秩差
line-squares = 秩差的平方和
line-scale = 分母
line-rho = 秩相关系数
slip-opposite-ends = 你把余弦从小到大排了。两个列表中，秩 1 都属于最大的值。
slip-no-ranks = 你用评分减去了余弦。应当先把它们换成秩。
slip-no-squares = 你把差的绝对值相加了。应当先把每个差平方。
slip-bracket-squared = 你把 $n - 1$ 平方了。应当先算 $n$ 的平方，再减 1。
slip-no-six = 你漏掉了 6。做除法之前，先把平方和乘以 6。
slip-no-one-minus = 你只算到了那个分数，它衡量的是不一致的程度。还要用 1 减去它。

remember =
    .tests = 内部评估向向量提出关于词的问题；外部评估看用它们完成任务的成绩。
    .rho = 斯皮尔曼 $\rho$ 比较两种顺序：相同为 1，相反为 −1。
    .doubt = 成绩高不一定向量好。要检查覆盖率、测试的规模，以及测试像不像你的任务。
next-question = 这里的每项测试都只给一个词一个向量。如果这个词有两个意思呢？

formula-synonym = 选择同义词
formula-odd = 找不同所用的平均余弦
formula-accuracy = 准确率
formula-correlation = 斯皮尔曼 ρ
formula-spearman = 无并列时的斯皮尔曼 ρ
formula-unknown = 覆盖率
formula-chance = 光凭运气 ρ 能到多少

# Made from this English: 5d612 a50d5 600a9 bb586 41192 cdd33 26da7 34465 3bfbd 3ec71 654b0 8b90f f5f21 47fd8 81249 5073c c46c6 b4547 c4578 45857 a2b63 9206d ac030 f592d 27069 1d0fb 684cd 3134a fc4be 55c6f 66397 52254 18c93 d9fa5 b8b12 5a171 4cc44 f7b52 444f2 5f096 aac27 749c6 203bf 71fa9 ae13e d1569 f4074 ba285 12fa7 a1c86 a027d 084ab 5cebe 2303c ccf1d d60a0 f5b81 eda99 8cde9 8fd89 99211 06a60 1e8b9 771a7 7e45c 88353 58b50 2a49e 75e29 4f882 c2b87 e6cdf 4d834 c7405 8ada4 51211 5b344 32bf8 598e1 748b7 fdb60 4c3e9 c8b8a 52ccf 9db59 b5a3c 89981 5b4cb c4a68 340ac 30b25 4e50e 54791 136ee 61799 0738d 13a4d 1ef6c 6426d a780f 194fb 37b7d 20d87 d3b36 87a8d 5dcf1 c89cd 7173c ba0e6 502df 334fe c9ec1 c142c 9be07 3209b bd2fa 31f14 e5ce5 21fab 54bed dc7ec 86f85 aedff 1e319 2d82e 4967d 550c2 ac5ee 6df06 abb52 5db35 122b1 c24ce fc9c1 bbde4 416cd a7bf7 7b0ca 565cb bb298 819de fa9a9 26fa7 4bb93 51b1a f2731 f2482 076eb d686e c71d5 87e27 23e44 7c46a 42aec 91a0d 80337 6eaee 77fda c9e30 e7992 cd4bb 9ab1e a413a e1b02 ad396 ade9b 79444 949ed b1020 e4cc7 09f7e 1ae75 57364 f5d49 e4b79 435fe b8e34 78c66 f30c0 eb6eb 8a47a 2e518 9bf5a 485e1 f59c6 c2d88 ebaaf c68ac 47d78 81dc5 73966 e1428 214ad d29dc e3f3f 0fb36 adf8a 9f94c f3c6e 9f7a0 4e891 9868d 2f78c bd582 bcbcc 52ab0 67b27 5a483 00a09 ebc8f 903d7 6b1bf f94d5 7d0ea b7e61 1b778 80328 a9517 c1f50 a0007 417fd 680d6 1633d 2f777 47775 6474e d16a4 55358 d2d96 fbc74 34477 078ca d7112 17ed6 1a8dc b6b3c 8893f 8ee39 b2461 4a5d0 b335b fec8d 18503 32e05
