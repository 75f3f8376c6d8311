title = One-hot 向量
idea = 词与词一律不相似

question = 怎样把词交给计算机，才能让它看出哪些词相似？
example =
    .text =
        小明 喜欢 古典 音乐。
        小明 喜爱 古典 音乐。
    .first = 喜欢
    .second = 喜爱
glossary =
    пушкин = 普希金
    прибыл = 抵达
    приехал = 来到
    в = 到
    феодосию = 费奥多西亚
gloss = { $number ->
    [1] 普希金
    [2] 抵达
    [3] 到
    [4] 费奥多西亚
   *[5] 来到
}

## Controls

input-first = 第一个词
input-second = 第二个词
input-vectors = 稠密向量
    .help = 第一个词、第二个词和文本中的另一个词，各两个数。
input-n = 内存：词数 n
input-d = 内存：维度 d

## Pictures and equations

the-text = 文本
goal = 目标：每个词一个向量
goal-note = 相似的词，数值也应当相近。
empty-table = 词汇表：第 $i$ 个词在第 $i$ 行
one-hot-table = One-hot 向量：词 $i$，位置 $k$
numbered-word = { $word } **{ $i }**
the-list = { $words }
places = 位置 $k$
place-axis = 位置 { $k }
products = 乘积
product = 乘积
add = 相加
dot-product = 点积
length-is = 长度 { $length }
cosine-column = 余弦
cosine-is = 余弦 { $value }
opposite = 反向
right-angle = 垂直
same-way = 同向
cosine-table = 各词两两之间的余弦
own-axis = 每个词独占一条轴
more-axes = 另有 { $count } 条轴画不出来。
zero-cosines = 表中 0 的个数
distance = 距离
compared-with = [centre:{ $word }] 与……相比
twice = 2 × { $word }
one-hot-size = [negative:One-hot：]$n \times n$
dense-size = [context:稠密：]$n \times d$
rows-by-places = { $n } 个词 × { $places } 个位置
all-zero = 全是 0
the-ones = 1 在这里
size = { $unit ->
    [GB] { $amount }{"\u00A0"}GB
    [MB] { $amount }{"\u00A0"}MB
    [kB] { $amount }{"\u00A0"}kB
   *[bytes] { $amount }{"\u00A0"}字节
}
one-hot-bytes = one-hot 字节数
dense-bytes = 稠密字节数
times-smaller = 大小之比

## Steps

stage-words = 词
words = { $synonyms ->
    [yes] [centre:{ $first }] 和 [context:{ $second }] 的意思几乎一样。计算机看不出来：它只会计算。
   *[no] [centre:{ $first }] 和 [context:{ $second }] 相似吗？计算机说不出来：它只会计算。
}所以每个词都得变成**[?dot-product:向量]**（vector），也就是一串数。按 → 继续。
    .symbols = 词 → 一串数
    .numbers = [centre:{ $first }] → ?，[context:{ $second }] → ?
stage-one-hot = One-hot
vocabulary = 先把不同的词各列一次，再依次编号。这就是**词汇表**（vocabulary），$n$ 是它的大小。编号只是标记：2 号词并不是 1 号词的两倍。
    .symbols = $n =$ 不同的词的个数
first = 最简单的向量给每个词留一个位置。[centre:{ $first }] 是第 { $i } 个词，所以它的向量 $w_‹{ $i }›$ 在位置 { $i } 上是 1，其余都是 0。只有一个位置被点亮，即处于**热**（hot）状态。
    .symbols = $\centre‹w_i› =$ 第 $i$ 个词的向量
second = [context:{ $second }] 是第 { $j } 个词，所以它的 1 在位置 { $j } 上。第 $i$ 个词的向量在位置 $k$ 上的分量记作 $w_‹ik›$。点击文本中的其他词，看看它的向量。
    .symbols = $k = i$ 时 $w_‹ik› = 1$，$k \neq i$ 时 $w_‹ik› = 0$
short-second = 给 { $n } 个不同的词编号，就得到**词汇表**（vocabulary）。第 $i$ 个词的 **one-hot 向量** $w_i$ 给每个词留一个位置：位置 $i$ 上是 1，其余是 0。位置 $k$ 上的分量记作 $w_‹ik›$。
table = 现在每个词都有了自己的 **one-hot 向量**，含 $d = { $n }$ 个分量，$d$ 叫作维度。鼠标指向某一行，就能在文本中找到对应的词。相似的词，行也相似吗？
    .symbols = $w_i \in \mathbb‹R›^d$ 表示 $w_i$ 由 $d$ 个数组成
stage-cosine = 余弦
arrows = 向量也是箭头，每个位置对应一条轴。两个词的箭头 $w_i$ 和 $w_j$ 方向越一致，就越相似。夹角的**[?dot-product/cosine:余弦]**（cosine）衡量的正是这一点，取值从 −1 到 1。
    .symbols = [result:相似度] $= \cos(\centre‹w_i›, \context‹w_j›)$
first-place = 计算余弦时，先把两个向量逐位相乘。两个数都大的位置，乘积才大。位置 1 上的乘积是 0。
first-meets = 在位置 { $k } 上，[centre:{ $first }] 是 1，遇到的却是 0。乘积为 0。
second-meets = 在位置 { $k } 上，[context:{ $second }] 是 1，遇到的却是 0。乘积为 0。
both-zero = 在位置 { $k } 上，两个向量都是 0，所以乘积为 0。
dot = { $folded ->
    [0] 把乘积加起来：这就是符号 $\sum$ 的意思。
   *[other] 未显示的 { $folded } 个位置全是 0。按符号 $\sum$ 的意思，把所有乘积加起来。
}总和叫作**[?dot-product/dot:点积]**（dot product），记作 $w_i\T w_j$。两个 1 始终没有相遇，所以点积是 [result:{ $dot }]。
short-dot = 计算余弦时，先把向量逐位相乘再相加：$\sum_k$ 表示“对所有位置 $k$ 求和”。总和叫作**[?dot-product/dot:点积]**（dot product），记作 $w_i\T w_j$。两个 1 不会相遇，所以点积是 [result:{ $dot }]。
lengths = 还需要每个箭头的**[?dot-product/length:长度]**（length）$\lVert w \rVert$。根据勾股定理：各分量平方、相加，再开方。one-hot 向量的长度总是 1。
cosine = 余弦等于点积除以两个长度之积。两个箭头互相垂直。{ $synonyms ->
    [yes] 这对同义词的余弦却是 [result:{ $value }]，仿佛毫无共同之处。
   *[no] 不管这两个词是什么意思，结果都是 [result:{ $value }]。
}
stage-all-pairs = 所有词对
one-row = 只是运气不好吗？把 [centre:{ $first }] 和每个词都比一比。它与自己的余弦是 1，与其他任何词都恰好是 0。
    .symbols = $\cos(\centre‹w_i›, w_j)$，$j = 1, \ldots, n$
all-rows = 每个词与自己的余弦是 1，与其他词都是 0：**词与词一律不相似，没有远近之分**。one-hot 向量只说明是哪个词，完全不涉及词义。
    .symbols = 只要 $i \neq j$，就有 $\cos(w_i, w_j) = 0$
stage-dense = 稠密
dense = 解决办法是**稠密**（dense）向量，即**词嵌入**（embedding）：所有词共用少数几个位置，里面可以是任意数。这些数是随手设的：你可以改写，也可以拖动箭头。后面的课会从文本中学出它们。
    .symbols = $w_i \in \mathbb‹R›^d$，$d$ 由我们选定
dense-dot = 逐位相乘，再相加。稠密向量共用同样的位置，所以乘积不一定是 0。点积是 [result:{ $dot }]。
dense-lengths = 向量的两个分量是直角三角形的两条直角边，由勾股定理得到长度：[centre:{ $norm_a }] 和 [context:{ $norm_b }]。
dense-cosine = 除以两个长度之积，就只剩下夹角的影响。[centre:{ $first }] 和 [context:{ $second }] 的夹角约为 { $degrees }°，余弦是 [result:{ $value }]。
short-dense-cosine = 解决办法是**稠密**（dense）向量，即**词嵌入**（embedding）：所有词共用少数几个位置，里面可以是任意数。这些数是随手设的：拖动箭头试试。{ $defined ->
    [yes] 现在 [centre:{ $first }] 和 [context:{ $second }] 的余弦是 [result:{ $value }]。
   *[no] 零向量没有方向，所以余弦记为 0。
}
contrast = [negative:{ $second }] 与 [centre:{ $first }] 的夹角约为 { $degrees }°，余弦是 [result:{ $value }]，{ COMPARE($value, $rival) ->
    [below] 小于第一对的 { $rival }。
    [above] 大于第一对的 { $rival }。
   *[equal] 和第一对一样。拖动箭头，把它们区分开。
}稠密向量能让一对词比另一对更相似，one-hot 向量永远做不到。
no-direction = 零向量没有方向，也就没有夹角可量，余弦记为 0。请改动它的一个分量。
stage-distance = 不是距离
gap-itself = 点积是距离吗？距离是两个箭头尖端的间隔，所以 [centre:{ $first }] 到自己的距离是 0。而这个词与自己的点积是长度的平方，即 [result:{ $dot }]。
gap-second = 从 [centre:{ $first }] 到 [context:{ $second }]，尖端的距离（虚线）是 { $distance }，点积是 [result:{ $dot }]。再看看箭头变长后，两者各会怎样。
short-gap-second = 点积是距离吗？**距离**（distance）$\lVert w_i - w_j \rVert$ 是两个尖端的间隔（虚线），这里是 { $distance }；点积则是 [result:{ $dot }]。点击“**为什么？**”看看两者的联系。
gap-doubled = 方向不变，把第二个箭头拉长到两倍。距离{ CHANGE($before, $distance) ->
    [rises] 从 { $before } 增大到 { $distance }
    [falls] 从 { $before } 缩小到 { $distance }
   *[stays] 碰巧仍是 { $distance }
}，点积{ $no_dot ->
    [yes] 仍是 [result:0]
   *[no] 加倍，变为 [result:{ $dot }]
}。余弦与长度无关，仍是 { $value }。
no-length = [context:{ $second }] 是零向量，加倍后毫无变化。改动它的一个分量，看看长度对各个度量的影响。
gap-third = 逐列往下看。点积把夹角和长度混在一起，所以不能说明两个词相距多远。比较词，要用余弦。
stage-memory = 内存
memory = 还有一个区别是大小。把全部 { $n } 个词的向量写出来，每个数占 { $each } 字节内存。词汇表这么小，两张表都不算负担。
memory-one-hot = 现在换成 { $n } 个词的词汇表。每多一个词，**既**多一行**又**多一列，于是 one-hot 表涨到 [negative:{ $size }]，而且几乎全是 0。
memory-dense = 不论有多少词，稠密向量都只需约 $d = { $d }$ 个位置：就是这条窄带，[context:{ $size }]。本课程余下的内容，就是为它找到合适的数。

## Derivations

why-angle = 为什么这个分式就是夹角的余弦？
    .definition = 分子是逐位相乘再相加，这正是[?dot-product/dot:点积]。
rule-angle-difference = 两角差的余弦
    .symbols = $\cos(\alpha - \beta) = \wrap \cos\alpha \cos\beta + \sin\,\alpha \, \sin\,\beta$
    .says = 从第一条轴量起，两个箭头的角度约为 $\alpha = { $alpha }°$ 和 $\beta = { $beta }°$。它们的夹角是 $\alpha - \beta$，其余弦有现成的三角公式。
rule-triangle = 三角形的边
    .symbols = cos = 横边 ÷ 长度，sin = 竖边 ÷ 长度
    .says = 箭头是直角三角形的斜边。第一个分量 $w_‹i1›$ 是横边，第二个分量 $w_‹i2›$ 是竖边。
rule-add-fractions = 分式相加
    .symbols = $\frac‹a›‹c› + \frac‹b›‹c› = \frac‹a + b›‹c›$
    .says = 两个乘积的分母都是那两个长度，所以可以合成一个分式。

why-distance = 距离和点积有什么联系？
    .lengths = 向量各分量的平方和就是长度的平方。
    .rearrange = 求和与顺序无关。把三类项分别相加。
    .factor-out = 最后一个和式的每一项都含因子 2。
    .definition = 最后一个和式就是点积。所以**只有长度不变时**，点积越大才一定意味着距离越小。
rule-pythagoras = 勾股定理
    .symbols = 长度² = 横边² + 竖边²
    .says = 距离是直角三角形的斜边，直角边是各位置 $k$ 上的差。为了省去根号，我们看距离的平方。
rule-square-of-difference = 差的平方
    .symbols = $(a - b)^2 = a^2 + b^2 - 2\,a\,b$
    .says = 把每个位置上的平方展开。

## Under the walkthrough

try-unrelated = 比较文本中两个不相干的词。结果和那对同义词完全一样。
    .first = 小明
    .second = 古典
try-shorter = 让第二个箭头与第一个同向，但短一些。分量不同，余弦却是 1。
try-opposite = 把第二个箭头掉个头。余弦降到最小值 −1。
try-tenfold = 把词汇表扩大到十倍。稠密表增至十倍，one-hot 表却增至一百倍。
erratum = 讲义把点积叫作距离：词与自身为 { $same }，不同的词之间为 { $dot }。这其实是相似度。距离分别是 { $near } 和 $\sqrt‹2› \approx { $distance }$。
notes =
    .notation = 点积 $w_i\T w_j$ 也写作 $w_i \cdot w_j$。幻灯片中写作 $(w_i, w_j)$。
    .libraries = gensim 的 `similarity` 就是这个余弦。SciPy 的 `distance.cosine` 是 1 减去余弦。
    .sparse = 程序很少把 0 都写出来，只保存词的编号。这样省了内存，但词与词仍然没有远近之分。

prediction = $a$ 与 $b$ 的点积大于 $a$ 与 $c$ 的点积。哪一个离 $a$ 更近？
    .larger = $b$：点积越大就越近
    .smaller = $c$：点积就是距离
    .either = 都有可能
reveal = $b$ 加倍后离 $a$ 更远了（从 { $near } 到 { $far }），点积却也变大了（从 { $low } 到 { $high }）。而 $c$ 同样很远，点积却最小。

exercise = 两个词的向量是 $\centre‹w_i = { $a }›$ 和 $\context‹w_j = { $b }›$。它们的余弦相似度是多少？
hint = 逐位相乘再相加，得到[?dot-product/dot:点积]，再除以 $\lVert w_i \rVert \cdot \lVert w_j \rVert$。长度是各分量平方和的平方根。
line-dot = 点积
line-length = { $vector } 的长度
line-cosine = 余弦
slip-crosswise = 你交叉相乘了。应当第一个分量乘第一个，第二个乘第二个。
slip-added-first = 你先加后乘了。应当先逐位相乘，再把乘积相加。
slip-no-root = 你只算到了平方和。长度是它的平方根。
slip-sides-added = 你先相加再平方了。应当先各自平方，再相加。
slip-not-normalised = 你只算到了点积。还要除以两个长度之积。
slip-lengths-added = 你把两个长度相加了。应当除以它们的乘积。
slip-distance = 你求的是两个尖端的距离。余弦要从点积算起。

remember =
    .one-hot = one-hot 向量只说明是哪个词：任意两个不同的词，余弦都是 0。
    .cosine = 余弦等于点积除以两个长度之积。它衡量的是方向，不是距离。
    .dense = 稠密向量共用少数几个位置，所以有些词可以比另一些更相似。
next-question = 计算机怎样从一个词的 one-hot 向量得到它的稠密向量？

formula-second = One-hot 向量
formula-dot = 点积
formula-lengths = 长度
formula-cosine = 余弦相似度
formula-gap-second = 距离
formula-memory = 存储字节数

# Made from this English: efaa8 43889 7d622 b0ff5 fa881 6dfdf be5b1 d4d6c 56632 ed84d 5e44e 491d5 878be 6748e 6a93c 7e6c9 626b1 8c8ca 87dca 22f89 c2eec 25b98 148df 74e73 35b31 78fcf 0cf72 7f7f5 f26a8 754ab a6375 b82b2 a8785 583e6 2bd62 cde93 a5a03 a6d62 0d4dd de47f 9edb5 e001b d461e 29f72 8bb7e 7bf44 a4567 8e750 203d9 30690 50bd2 7e8c5 ca5d8 1f949 93ba3 2c4c3 95a5d c94eb 5f14a 45e8e 57281 54f5c a01b0 bf5b3 76b29 6b87d 3a06e e0332 cb61b d3b26 8f45e 2e372 a55fd e1b18 baccf 6add0 292bb 5f368 33198 d63cd 7298f 6ca88 bb8c1 39fcc 32753 620b6 b1517 09483 a99aa 4c6a1 5378e 163bb c7f9d d75de 193dc ea546 42467 3fc7e b994f 2eea4 6f3d9 58d5c 48067 3455e b81ce 852b2 77c7f 9c834 167fa 04983 e154a befda 3a2e8 77fda ec360 0d7f8 8b30c f09b1 4ab29 9b47a 4f387 7af05 41fd3 5eda6 63c3d 5ccb4 cb06c 0fb6f dea0d 7bfdc 2d431 aed26 b132d c87a9 18aae a576b 4f367 6124a 12000 1b1f8 b2af1 17041 e1e5f 43d93 a0552 30ce7 6af2f bf2da 3d986 efc00 af194
