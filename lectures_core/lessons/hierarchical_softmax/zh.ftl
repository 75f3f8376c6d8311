title = 层次 softmax
idea = 沿着树走到那个词

question = 怎样不给其余的词打分，就算出一个词的概率？做几次向左或向右的选择，一路走到这个词。
example =
    .text = 狗 追 猫。猫 追 狗。追 小 猫。
    .centre = 追
    .context = 小
glossary =
    the = 定冠词
    of = ……的
    cat = 猫
    lynx = 猞猁
    ocelot = 虎猫
    one = 一
    two = 二
    three = 三
    four = 四
    five = 五
    six = 六
    seven = 七
    eight = 八

## Controls

input-context = 要预测的词
input-u = 分叉的向量

## Pictures and equations

softmax = **Softmax：**每个词一个向量
tree = **树：**每个分叉一个向量
scored = 打分的向量数：[result:{ $count }]
n-against-log = $n$ 对比约 $\log_2 n$
scores-against = 打分 [result:{ $n }] 次，对比 [result:{ $turns }] 次
words-and-counts = 各个词及其次数
times = × { $count }
code-left = 左
code-right = 右
queue = 等待合并：最轻的两个优先
queue-empty = 已全部合并
all-words = 所有词
weight = 权值 $f$
separator-plus = {" + "}
f-fork = $f$(分叉)
f-left = $f$(左)
f-right = $f$(右)
code-length = 编码长度，[result:码长($w$)]
turns-of = 码长($w$)
mean-turns = 平均码长
balanced-turns = 平衡树的平均码长
more-forks = +{ $count }
fork-rows = $U$，{ $forks } × { $d }：每个分叉一行
sizes = $n = { $n }$ 个词；{ $forks } 个分叉，各有 $d = { $d }$ 个分量
chance = 转向 $\sigma(\pm s)$
side-chance = { $side } { $p }
product = 累乘 $\Pi$
chance-left = 向左 { $p }
chance-right = 向右 { $p }
left = 左
right = 右
other-words = 其他词
p-fork = $p$(分叉)
root-name = 根
if-left = 向左：
if-right = 向右：
on-the-path = 路径上的 $k$
widths = 同一棵树，宽度表示概率
share-of = { $name }：{ $p }
so-far = 目前各词之和：[result:{ $sum }]
at-the-root = 在根处：
said-left = 预测向左 $\sigma(s)$
was-left = 实际向左：1 或 0
huffman-mean = **哈夫曼树：**平均码长 [result:{ $huffman }]
balanced-mean = **平衡树：**平均码长 [result:{ $even }]
vocabulary-axis = 词汇表中的词数 $n$
scores-axis = 每个词对的打分次数
off-the-chart = softmax：超出图外
full = softmax
balanced = 平衡树
huffman = 哈夫曼树

## Steps

stage-idea = 思路
path = 为了预测 [context:{ $word }]，[?softmax:softmax] 要给全部 $n$ 个词打分。不如把词挂到树上，只给通往该词的**路径**上的分叉打分：约 [?exp-log/base-two:$\log_2 n$] 个，即把 $n$ 不断减半到 1 所需的次数。
folded = 路径之外的每个分支都折叠成了一个方框。
stage-build = 建树
counts = 用哪棵树？高频词被预测的次数最多，路径就该最短。数出各词的次数，让它们排队，最少见的，也就是**最轻**的排在前面。
merge = { $kind ->
    [first] 哈夫曼的规则：把最轻的两个合并到一个新的[result:分叉]下。它的权值是两者之和 { $sum }，然后回到队列中。
    [fork] 分叉和词一样参与合并：{ $a } 和 { $b } 合成权值为 { $sum } 的[result:分叉]。它下面的每个词都深了一层。
   *[words] 现在最轻的两个权值是 { $a } 和 { $b }，合成权值为 { $sum } 的[result:分叉]。合并得越早，在树中就越深。
}
root = { $skipped ->
    [0] 合并最后两个，就得到**根**。
   *[other] 跳过 { $skipped } 次合并，再合并最后两个，得到**根**。图中只画出通往目标词的路径。
}每次合并产生一个[result:分叉]，所以 $n$ 个词的树有 $n - 1$ 个分叉。
codes = 现在每个词都有了[result:编码]：从根出发的一串转向，**左**或**右**。这段文本中的词平均要转 { $mean ->
    [1] 1
   *[other] { $mean }
} 次，任何二叉树都做不到更少。
short-codes = 哈夫曼的规则：反复合并次数 $f(w)$ 最小的两个词或分支。高频词得到最短的[result:编码]，即从顶上的**根**出发的一串转向，**左**或**右**。[?dot-product/dot:Σ] 对所有词 $w$ 求和。
stage-walk = 走路径
forks = $U$ 的[?matrix:行]现在属于 $n - 1$ 个**分叉**（inner node），每行 $d$ 个数。词是**叶子**（leaf），没有自己的行。要由 [centre:{ $centre }] 预测 [context:{ $word }]，模型必须走对虚线路径上的每次转向。
    .symbols = $U$ 有 $n - 1$ 行，每行 $d$ 个数
first-turn = 得分 $s$ 是根的向量与 $\centre‹v_c›$ 的[?dot-product/dot:点积]。[?softmax/sigmoid:sigmoid 函数] $\sigma$ 把它压缩成向左的概率，剩下的概率归右边。我们的路径{ $side ->
    [left] [context:向左]。
   *[right] [context:向右]。
}
later-turn = 还是这个 $\centre‹v_c›$，这次与 $u_‹{ $k }›$ 求点积。我们的路径{ $side ->
    [left] [context:向左]，
   *[right] [context:向右]，
}概率是 { $p }。乘上之前各次转向的概率，到达这里的概率是 [result:{ $product }]。{ $turn ->
    [2] 训练时要用到这条曲线的斜率，见“为什么？”。
   *[other] {""}
}
arrived = { $skipped ->
    [0] 我们到达了 [context:{ $word }]。
   *[other] 再这样转 { $skipped } 次，就到达 [context:{ $word }]。
}它的[?probability:概率]是各次转向概率的连乘积 Π，向左取 +，向右取 −。其他词都没有打分。
short-product = 一直走到叶子 [context:{ $word }]。它的[?probability:概率]是路径上所有分叉 $k$ 处转向概率的连乘积 Π，向左取 +，向右取 −。其他词都没有打分。
notation = 幻灯片把同一个乘积写成这样。路径有 $L(o)$ 个节点，$n(o, j)$ 是第 $j$ 个节点，$ch$ 是它的左孩子。$x$ 为真时，括号 $⟦ x ⟧$ 取 $+1$，否则取 $-1$。
stage-sum = 总和
splits = 我们从未除以总和，这些数真是概率吗？把每个分叉都算出来。每个分叉只是把到达它的概率**一分为二**：不增加，也不丢失。
leaf = { $words ->
    [1] 通往 [context:{ $word }] 的路径上，概率连乘得 [result:{ $p }]，即它那一块的宽度。
   *[other] 通往这个分支的路径上，概率连乘得 [result:{ $p }]，即它那一块的宽度。它内部的分叉只是把这些再分给它的 { $words } 个词。
}指向任何一片叶子，可以看到它的路径。
total = { $skipped ->
    [0] {""}
   *[other] 加上剩下的 { $skipped } 块，
}不论向量是什么，所有词合起来都**恰好**填满整个长条。这不是 softmax 的近似，而是另一个模型，它不需要对词汇表求和。
short-total = 把每个分叉都算出来：它只是把到达的那一块**一分为二**。所以不论向量是什么，所有词合起来都**恰好**填满整个长条。这不是近似，也完全用不着 softmax 的求和。
why-leaves = 为什么各词的概率之和是 1？
    .rearrange = 把所有词的概率加起来。先看挂在同一个分叉下的两个词：**{ $left }** 和 **{ $right }**。
    .definition = 每个词的概率，都是到达该分叉的概率乘以它最后一次转向的概率。$s$ 是这个分叉的得分。
    .both-turns = 向左与向右之和为 1。所以两个词的概率之和正好是到达该分叉的概率，可以把这个分叉当成一片叶子。
    .root = 根得到全部概率，它向左、向右的概率之和为 1。没有哪一行依赖于得分的具体值。
rule-both-turns = 左加右
    .symbols = $\sigma(s) + (1 - \sigma(s)) = 1$
    .says = 到达分叉的概率不是分给左边，就是分给右边。
rule-fold-forks = 沿树向上重复
    .symbols = $p$(左) + $p$(右) = $p$(分叉)
    .says = 变小的树里，又有两片叶子挂在同一个分叉下。照此逐个折叠，直到只剩根的两个分支。
stage-update = 更新
errors = [?exp-log/log:对数]把[?probability/loss:损失] $J = -\log p$ 变成和式，路径上每个分叉 $k$ 一项。每个分叉有一个[gradient:误差] $\gradient‹\delta_k›$，即损失对其得分的[?derivative:斜率]：向左的概率，若路径向左则再减 1。
why-error = 为什么根处的误差是 { $is_yes ->
        [yes] $\sigma(s) - 1$？
       *[no] $\sigma(s) - 0$？
    }
    .definition = 误差是损失对根的得分 $s$ 的[?derivative/derivative:导数]。{ $is_yes ->
        [yes] 路径在那里向左，概率是 $\sigma(s)$。
       *[no] 路径在那里向右，概率是 $1 - \sigma(s)$。
    }它的负对数就是损失中根的那一项。
    .constant = 路径上的其他分叉各有自己的得分。它们的项不随 $s$ 变化，斜率为 0。
    .minus-sigmoid = 1 不随 $s$ 变化，所以 $1 - \sigma(s)$ 的斜率是 sigmoid 斜率的相反数。
    .cancel-yes = 分子和分母里都有 $\sigma(s)$，可以约去。
    .multiply-out = 剩下的是向左的概率减 1。向右转时，同样的法则给出 $\sigma(s) - 0$：预测根另一侧的词就能看到。
    .cancel-no = $1 - \sigma(s)$ 约去，剩下向左的概率。向左转时，同样的法则给出 $\sigma(s) - 1$：预测根另一侧的词就能看到。
move-forks = { $moves ->
    [yes] 只有路径上的分叉移动，即 { $forks } 个中的 **{ $moving }** 个：向左转的分叉顺着 $\centre‹v_c›$ 移动，向右转的则逆着它移动。[?derivative/descent:学习率] $\eta = { $eta }$ 决定移多远。
   *[no] 路径上的分叉本该顺着或逆着 $\centre‹v_c›$ 移动。但这里 $\centre‹v_c›$ 是零向量，所以它们不动。
}
move-centre = 现在轮到中心词。它的[?derivative/gradient:梯度]是这些分叉的旧向量之和，各以自己的误差加权。
why-centre-gradient = 为什么中心词要汇总各分叉的向量？
    .definition = 更新逆着损失的[?derivative/gradient:梯度]进行。写出损失：路径上每个分叉 $k$ 一项，向左取 +，向右取 −。
    .chain = $\centre‹v_c›$ 只通过某个分叉的得分影响它那一项。按[?derivative/chain:链式法则]，用该分叉的误差乘以得分的斜率。
again = 让概率再从根流下一遍。
still-one = 其他词虽然没有打分，却分掉了剩下的概率：总和仍是 1。
stage-cost = 开销
shapes = 任何二叉树给出的都是真正的概率；树形决定计算量，每转一次打一次分。平衡树不考虑次数。{ COMPARE($even, $huffman) ->
    [above] 它平均要转更多次：{ $even }，而哈夫曼树是 { $huffman }。
    [below] 它平均转的次数更少：{ $even }，而哈夫曼树是 { $huffman }。
   *[equal] 对这组次数来说并不吃亏：两棵树的平均值都是 { $even }。
}
growth = 现在扩大词汇表，并让次数像真实文本那样按 1/排名 递减。词数变成十倍，softmax 的计算量也变成十倍，树却只多转几次。

## Under the walkthrough

try-frequent = 预测高频词“{ $word }”。它的路径更短，移动的向量也更少。
    .context = 猫
try-lopsided = 让次数相差悬殊。哈夫曼树把最高频的词放在离根只转一次的地方，胜过平衡树。
    .text = 的 的 的 的 的 的 的 的 了 了 了 了 猫 猫 猞猁 雪豹
    .centre = 猫
    .context = 猞猁
try-even = 让八个词的次数相同。哈夫曼的规则会建出一棵平衡树，每个词都转三次。
    .text = 一 二 三 四 五 六 七 八
try-seed = 换一组随机向量。每个概率都变了，总和却仍是 1。
notes =
    .ties = 幻灯片允许任何二叉树；word2vec 和 gensim（`hs=1`）用哈夫曼树。次数相同时，它们的合并顺序可能不同，这会改变编码，但不改变平均码长。
    .sides = fastText 把 $\sigma(s)$ 分给右孩子。这只会改变每个分叉向量的符号。

prediction = 用未经训练的随机向量，算出树上每片叶子的 $p(w \mid c)$。它们加起来是多少？
    .roughly = 大约是 1：这只是近似
    .exactly = 恰好是 1
    .anything = 训练之前，多少都有可能
reveal = 恰好是 1，无需任何训练。每个分叉把 $\sigma(s)$ 的比例送往左边，其余全部送往右边。向量在分叉上；叶子只收集到达的概率。

exercise = 中心词的向量是 $\centre‹v_c = { $v }›$。从根出发，通往词 $o$ 的路径{ $turns }。分叉处向左的概率是 $\sigma(u\T v_c)$，其中 $\sigma(s) = 1 / (1 + \exp(-s))$。$p(o \mid c)$ 是多少？
turn-at = { $side ->
    [left] 在 $u_‹{ $k }› = { $u }$ 处向左
   *[right] 在 $u_‹{ $k }› = { $u }$ 处向右
}
separator-then = ，然后
hint = 在每个分叉先求[?dot-product/dot:点积] $s = u\T v_c$，再求 [?softmax/sigmoid:sigmoid]：向左是 $\sigma(s)$，向右是 $\sigma(-s)$。把这些概率相乘。
line-score = $u_‹{ $k }›$ 处的得分
line-turn = 在 $u_‹{ $k }›$ 处{ $side ->
    [left] 向左
   *[right] 向右
}的概率
line-product = 这个词的概率
slip-first-only = 你只乘了第一个分量。点积要把所有对应分量的乘积相加。
slip-added = 你把概率相加了。路径上的各次转向要**全部**发生，所以要相乘。
slip-sign-ignored = 你把向右的概率算成了 $\sigma(s)$。应当是 $\sigma(-s) = 1 - \sigma(s)$。
slip-sides-swapped = 你把左右弄反了。向左是 $\sigma(s)$，向右是 $\sigma(-s)$。
slip-last-turn-only = 你只取了最后一次转向。要把从根开始的所有转向的概率相乘。

remember =
    .path = 树的每个分叉有一个向量，词的概率是其路径上各次转向概率 $\sigma(\pm s)$ 的乘积。
    .sum = 分叉只是把到达的概率一分为二，所以各词的概率之和恰好是 1。
    .cost = 只有路径上的分叉需要打分和移动：约 $\log_2 n$ 个，而不是全部 $n$ 个词。
next-question = 如果只想要好的向量，还有必要算出每个词的概率吗？

formula-notation = 词的概率
formula-errors = 分叉处的误差
formula-codes = 平均码长

# Made from this English: d057e 88940 55667 b3a14 e0bc7 1e4a2 1ffbb 33679 fbb4f 40971 8cba0 d1c22 440e7 83abd dd63f 950e0 197a1 608ce d7761 ac736 0791c f6dc4 b41bd edfa0 fa4e2 5eddb ecdf4 b4719 5e53c 21c0a e2970 5a674 dd780 56eff 016b3 4b4ac dc6f8 d4fd8 b67f1 0b3d3 66d16 013df 677f2 ce11c 8e8d2 57a40 c9ea5 53e7d 53541 3a93e dbdfc 5e0f1 ed5b8 4ce99 5cca2 8b7bf a2273 5e350 f0949 1554e 16fd3 92cc1 2c99d 055d7 065d8 6d92e 0a44d fd3e9 9a085 44e0f 9568d 625d8 7a424 62ad0 2c955 7f18c c49f5 1734e 2167d 9419b 75a48 f31b2 91213 e5036 b5ea7 c3086 52815 a7577 0f4de 9dd47 6b8e0 bbd60 17605 6cc01 0c3ca 64ae3 3b2fd ed018 7b449 a5bca df545 04a7e 7f6c9 2ac14 aec4b f5aae 6cea9 8df0f 890a1 3c572 dd89a 37deb 29854 f764a 4dd11 df8f7 81bab 8c782 a7a9f f4fe1 c0ca4 977bf 540f4 184f8 e41f4 328ad 75875 d656e f7aeb 1465d 5bf24 be699 66ce8 3bbcf 341e2 87df7 6a251 4169f
