title = 共现
idea = 滑动窗口，统计词对

question = 文本怎样变成一张数表？让窗口沿着文本滑动，数一数哪些词相遇。
example =
    .text = 猫 追 狗。狗 追 猫。追 大 狗。
    .word = 追
glossary =
    the = 定冠词
    cat = 猫
    saw = 看见
    dog = 狗
    new = 纽（约）
    york = （纽）约

## Controls

input-direction = 方向
    .is-both = 两侧
    .is-left = 向左
    .is-right = 向右
input-distance = 按 1/距离加权
input-word = 跟踪的词
input-real_word = 中心词

## Pictures and equations

the-text = 文本
window-pairs = 窗口中的词对
own-pairs = 它的全部词对
matrix = $X$，{ $n } × { $n }：[centre:中心词] × [context:上下文]
worth = { $distance ->
    [1] 1
    [2] ½
    [3] ⅓
   *[4] ¼
}
adds = +{ worth }
side =
    .left = 左侧的邻居
    .right = 右侧的邻居
    .both = 两侧：对称
next-door = 距离 1：紧邻
far =
    .in-full = { $m ->
        [2] 距离 2，不加权
       *[other] 距离 2 到 { $m }，不加权
    }
    .weighted = { $m ->
        [2] 距离 2，加权
       *[other] 距离 2 到 { $m }，加权
    }
window-of = 窗口 $m = { $m }$
counted = 实际次数 $X$
by-chance = $X$ 的合计与期望次数 $E$
chance-rule = 行合计 × 列合计 ÷ $N$
comparison =
    .ratio = 是期望的几倍
    .pmi = 取对数：PMI
    .ppmi = 负数归零：[result:PPMI]
pair = { $centre } · { $context }
ranked =
    .count = 按**次数**排名
    .ppmi = 按 **PPMI** 排名
ranking-key = 短线标出随机情况下的期望次数。{ $rest ->
    [0] {""}
   *[other] 图中是两种排名各自靠前的词对，另有 { $rest } 对未显示。
}
distance = 距离
meetings = 各次相遇
left = 左
right = 右
all-pairs = 词对
watched = 已演示
skipped = 已跳过
more-cells = 另有 { $count } 个元素
plain-count = $\result‹X_‹ij›› =$ $\context‹w_j›$ 出现在 $\centre‹w_i›$ 窗口中的次数

## Steps

stage-count = 计数
empty = 文本有 $n = { $n }$ 个不同的**词元**（token，即词和标点），每个在[?matrix:矩阵] $X$ 中占一行一列。第 $i$ 行第 $j$ 列的元素 $X_‹ij›$，记录词 $\context‹w_j›$ 与词 $\centre‹w_i›$ 相距不超过 $m$ 个位置的次数。
first-pair = 窗口停在**中心词**（centre）[centre:{ $centre }] 上，上下文词 [context:{ $context }] 落在窗口内。于是在中心词的行与上下文词的列相交处加 [result:{ worth }]。符号 ← 表示“变为”。
same-window = [context:{ $context }] 也在这个窗口里，所以在同一行、它自己的那一列加 [result:{ worth }]。
rest-of-window = 同一窗口里的[context:其他词]也加到这一行，各进各的列。
new-sentence = 进入第 { $sentence } 句。窗口不越过句子的两端，所以 [centre:{ $centre }] 遇不到上一句的词。
met-before = [centre:{ $centre }] 又遇到了见过的邻居，对应的元素随之增大。矩阵记住了次数，却不记位置。
new-company = [centre:{ $centre }] 又成了中心词，邻居却换了。一个词每次出现，都加到同一行。
slides-on = 窗口继续滑动。现在中心词是 [centre:{ $centre }]，它的[context:邻居]就记在它的行里。
all-windows = 我们跳到最后。窗口照同样的办法数完了剩下的 { $count } 个词对，矩阵就完成了。
stage-vector = 向量
vector = 窗口已经依次走过每个词。[centre:{ $word }] 的那一行现在就是它的[?dot-product:向量]：{ $met ->
    [0] 全是 0，因为它的窗口里从未有过邻居。点击别的词来跟踪它。
   *[other] 记录着它的邻居。指向某个元素，可以点亮它统计的词对；也可以点击别的词。
}
stage-direction = 方向
direction = 窗口可以向左看、向右看，或两边都看。甲在乙左边，乙就在甲右边：所以两半互为[?matrix/transpose:转置]（T），即行列互换。两者相加，词序就丢失了。
stage-distance = 距离
in-full = { $window ->
    [1] 假设窗口是 { $m }，它还会纳入
   *[other] 大小为 { $m } 的窗口还纳入了
}更远的词。这些词更多反映话题，较少反映语法，但[?dot-product/dot:求和] $\sum$ 时和近处的词算得一样重。
weighted = 远处的邻居提供的信息较少，所以一次相遇可以按 1/距离来计：紧邻加 1，相距两个位置只加 ½。
short-weighted = 更宽的窗口（这里 $m = { $m }$）还会纳入远处的邻居，而它们的信息量较小。所以[?dot-product/dot:求和] $\sum$ 时可以按 1/距离来计：紧邻加 1，相距两个位置只加 ½。下面回到刚才数出的矩阵。
none-far = 这里 [centre:{ $word }] 没有远处的邻居，所以它的行没有增加。
stage-chance = 随机水平
totals = { $top ->
    [all] 相遇过的词对次数都是 { $X }，就取 [centre:{ $centre }] 和 [context:{ $context }] 吧。常见词
    [shared] [centre:{ $centre }] 和 [context:{ $context }] 的共现次数并列最大，是 { $X }。但常见词
   *[alone] 次数最大的是 [centre:{ $centre }] 和 [context:{ $context }]，为 { $X }。但常见词
}单凭巧合也会经常相遇。所以先求出每一行的和（$X_‹i\bullet›$）、每一列的和（$X_‹\bullet j›$）以及总和（$N$）。
expected = 在总和 { $N } 中，[context:{ $context }] 的列占 { $column }。如果词是随机混合的，它在 [centre:{ $centre }] 这一行的 { $row } 中也应占同样的比例，即 [result:{ $E }]：这就是**期望**（expected）次数 $E_‹ij›$。
stage-ppmi = PPMI
ratio = 用实际次数除以期望次数。{ COMPARE($X, $E) ->
    [above] 这里 { $X } 大于 { $E }，比值大于 1：两个词互相吸引。
    [below] 这里 { $X } 小于 { $E }，比值小于 1：两个词互相回避。
   *[equal] 这里两者相等，比值是 1：两个词相遇的次数与随机情况一样。
}
    .symbols = 比值 $= X_‹ij› / E_‹ij›$
pmi = 这个比值的[?exp-log/log:对数]叫作**点互信息**（pointwise mutual information），简称 PMI。与随机水平持平时为 0，高于它为正，低于它为负。从未相遇的词对得到 $\log 0 = -\infty$，即负无穷。
ppmi = 在一篇文本里没相遇，说明不了什么，所以把负数都变成 0：max 取两个数中较大的一个。得到的就是**正**（positive）点互信息，简称 PPMI，它的各行就是新的词向量。
rarer = [centre:{ $centre }] 和 [context:{ $context }] 的共现次数只有 { $X }，而前一对是 { $big }。但它的期望次数仅为 { $E }，所以得分更高：[result:{ $score }] 对 { $rival }。
stage-ranking = 排名
overtaken = 次数大，信息量未必大。[negative:次数最大的词对]被[context:更少见的词对]超过了，因为前者的次数中，单凭巧合就会有的部分占比更大。
not-overtaken = { $top ->
    [all] 所有词对的次数都相同，按次数分不出先后。{ $flat ->
        [yes] 它们的 PPMI 也都相同。在文本中重复某个词对，就能打破平局。
       *[no] PPMI 仍能区分它们：两个词越少见，相遇就越说明问题。
    }
   *[other] 这里没有哪个次数较小的词对，得分明显高过次数最大的。当某个词（比如“的”）几乎挨着所有词时，两种排名才会分道扬镳。
}

## Derivations

why-expected = 为什么期望次数是行 × 列 ÷ $N$？
    .cancel = 分子的一个 $N$ 与分母的一个 $N$ 约掉。
rule-expected-count = 期望次数
    .symbols = 期望次数 = 试验次数 × 概率
    .says = 随机组成 $N$ 个词对，每对抽一个中心词、一个上下文词。把抽到 [centre:{ $centre }] 和 [context:{ $context }] 这一对的[?probability:概率]记作 $q$。
rule-independence = 独立抽取
    .symbols = $p(A$ 且 $B) = p(A)\,p(B)$
    .says = 两次抽取互不影响，所以[?probability:概率]相乘：中心词是 [centre:{ $centre }] 的概率 $p(w_i)$，乘以上下文词是 [context:{ $context }] 的概率 $p(w_j)$。
rule-share = 概率即比例
    .symbols = 概率 = 次数 ÷ 总和
    .says = 中心词被抽到的概率就是它的频率，即它的行在 $N$ 中所占的比例。上下文词则看它的列所占的比例。

why-pmi = 书上用概率定义 PMI。为什么是一回事？
    .definition = 从数过的词对中随机取一个。$p(w_i, w_j)$ 是它恰为 [centre:{ $centre }] 和 [context:{ $context }] 的[?probability:概率]，$p(w_i)$ 是中心词相符的概率，$p(w_j)$ 是上下文词相符的概率。
    .shares = 三个概率分别是该元素、该行、该列在 $N$ 中所占的比例。所以每个次数都除以 $N$。
    .cancel = 除号两边都除以了 $N$，可以约掉。还剩一个 $N$。
    .chance = 现在除数正是期望次数 $E_‹ij›$。所以算 PMI 只需要次数。

## Under the walkthrough

try-wider = 把窗口扩大到 2。第一个词和第三个词从不紧邻，现在却相遇了。
    .word = 猫
try-right = 只向右看。矩阵不再对称：它记住了哪个词在前。
try-weights = 取窗口 3 并加权，看远处的邻居怎样加上 ½ 和 ⅓。
try-new-york = 让一个词到处出现，而一个地名只出现一次。次数最大的词对输给了次数最小的。
    .text = 那只 猫 看见 那只 狗。那只 狗 看见 那只 猫。那只 狗 看见 万里 长城。
notes =
    .stops = 与幻灯片一样，句号也算词元，窗口到句末为止。GloVe 程序按 1/距离加权，窗口为 15。
    .base = 这里用的是自然对数。许多书以 2 为底，这只会把所有 PPMI 乘以同一个因子，不改变任何余弦。

section-real = 在真实文本上再看一遍
real-counts = **次数最大**
real-ppmi = **PPMI 最高**
real = “{ $word }”在美国国情咨文（英文，共 { $tokens } 个词）中的邻居，窗口为 { $window }。文中最常见的 { $commonest } 个词跟什么词都挨着，所以信息量很小：按次数它们占了 { $left } 席，按 PPMI { $right ->
    [0] 一席也没有
   *[other] 占 { $right } 席
}。PPMI 榜不收相遇少于 { $fewest } 次的词对。

prediction-words =
    .the = 那只
    .cat = 猫
    .saw = 看见
    .dog = 狗
    .new = 万里
    .york = 长城
prediction = “那只 猫 看见 那只 狗。那只 狗 看见 那只 猫。那只 狗 看见 万里 长城。”按 PPMI，哪一对相邻的词信息量最大？
    .new-york = “万里 长城”，尽管它只出现一次
    .the-dog = “那只 狗”：它的次数最大
    .saw-the = “看见 那只”：它连着两个常见词
reveal = “那只”几乎挨着所有的词，所以它最常见的词对虽然相遇 { $count } 次，单凭巧合也会有 { $expected } 次。“万里”和“长城”只在一起出现，仅有的一次相遇就得到 { $score }。

exercise-words =
    .tea = 茶
    .milk = 牛奶
    .lemon = 柠檬
    .honey = 蜂蜜
exercise = 一段文本有两句话：**“{ $first }”**和**“{ $second }”**。窗口向两侧各延伸 $m = { $m }$ 个词，每次相遇按 1/距离计。$X_‹\centre‹{ $centre }›,\,\context‹{ $context }››$ 是多少？
hint = 中心词是 $X$ 下标中的第一个词。逐一看它出现的地方：另一个词紧邻就加 1，相距两个位置就加 ½。
cell = 按上下文词的位置给相遇分类：$L_1$ 和 $R_1$ 是左右紧邻的次数，$L_2$ 和 $R_2$ 是相距两个位置的次数，后者每次只加 ½。
line-left-1 = “{ $context }”紧邻“{ $centre }”左侧的次数
line-right-1 = “{ $context }”紧邻“{ $centre }”右侧的次数
line-left-2 = “{ $context }”在“{ $centre }”左侧第二位的次数
line-right-2 = “{ $context }”在“{ $centre }”右侧第二位的次数
line-cell = 每次相遇加权后的元素值
slip-near-as-far = 你把紧邻的相遇又数了一遍。这里只数恰好相距两个位置的。
slip-all-halved = 你把每次相遇都减半了。紧邻的要加完整的 1。
meeting = 第 { $sentence } 句中，[context:{ $context }] 在这个 [centre:{ $centre }] 的窗口里，加 [result:{ worth }]。
slip-whole-counts = 你把每次相遇都算成了 1。相距两个位置的词只加 ½。
slip-one-side = 你只看了右边。窗口也向左延伸。
slip-joined-sentences = 你让窗口伸进了另一句。窗口到句子的尽头为止。

remember =
    .matrix = 共现矩阵统计哪些词在窗口中相遇。一个词的行就是它的向量。
    .chance = 常见词单凭巧合也经常相遇，所以次数大未必说明问题。
    .ppmi = PPMI 是实际次数与期望次数之比的对数，负数记为 0。
next-question = 一行和词汇表一样长。能不能只用几个数表达几乎同样的内容？

formula-empty = 共现次数
formula-weighted = 按距离加权的次数
formula-expected = 随机情况下的期望次数
formula-ppmi = 正点互信息

# Made from this English: e5210 60895 26eff 0b5b3 dd750 bf2cd 843aa 27656 37f03 e5744 c45e4 01131 83448 f1a95 7fb04 d5de4 6e874 09790 c6f1d 76c0c 40d06 2e757 4305e 9867e da398 e324b 4c63d 226f1 d8b0d 256bb 8647e 2fc3b c66fb a8785 b71ec 016b3 4b4ac d898c a0868 35449 63dac 65c6d 71a57 f08db 5e4df e0aec 7adef b53f6 45838 53d31 6b4ec 90124 f59c3 29019 0e231 07548 95629 c526f 2225b eb8fa 9b4be caa4a ff31e e4705 1a159 fa684 58128 d0779 d0d61 fa9af 8c09d 1ddca 9f6b1 fada3 a1c4b 0b5a0 ca8fc bc22f d8040 68494 70eac 62aa8 a239a a3643 c9ef7 fdeda 0b734 8485f 5f525 c0d36 52257 14425 c6b41 c665c b80a5 52035 8a7b8 67c1f b0424 cf03d cef4a f218c 16799 6ca49 2e518 e3db7 1dd68 39542 11b1d ad3a9 6f1bf e36a7 924ae 7d56d 771ce 7c31c 1d148 ef72a c7c39 e5c49 7fe9d 124d4 1fd0c 6a314 1f7cc ff35e 4882e af123 c834b f530f c7627 0d8f0 4f69c 23a91 2b794 79fb0
