title = TF-IDF
idea = 这里常见，别处少见

question = 哪些词能说明一篇文档讲什么？在这篇里常见、在其他文档里少见的词。
example =
    .text =
        这是 茶。这是 热 牛奶，这是 冰 牛奶。
        这是 汤。这是 热 汤，这是 冰 水。
        这是 猫。这是 小 猫。
glossary =
    the = 定冠词
    tea = 茶
    warm = 加热
    milk = 牛奶
    add = 加入
    soup = 汤
    rice = 米饭
    cat = 猫
    feed = 喂
    lemon = 柠檬
    dog = 狗
    bites = 咬
    man = 人
    mouse = 老鼠

## Controls

input-text = 文档
    .help = 每行一篇。如果只有一行，每句话算一篇文档。
input-document = 跟踪的文档
input-other = 比较对象
input-opening = 首句的权重 λ
one-document = TF-IDF 要比较文档，所以至少需要两篇。请把每篇单独写一行。
first-too-long = 仅第一篇文档就达到了本课的文本长度上限，而 TF-IDF 至少需要两篇。请把它缩短。

## Pictures and equations

more-documents = 另 { $count } 篇文档
working = 次数，以及 ${ $document }$ 中的权重
bag = ${ $document }$ 的词袋
holders = 哪些文档含有这个词？
quantity =
    .tf = tf
    .df = df
    .idf = idf
    .weight = tf-idf
skyline =
    .tf = [centre:宽度]：在 ${ $document }$ 中的占比
    .idf = [context:高度]：这个词有多罕见
    .weight = [result:面积]：在 ${ $document }$ 中的权重
widths-add-up = 宽度之和为 1
cut-short = 另 { $count } 个 ⋯
by-count = 按[centre:次数]排名
by-weight = 按 [result:tf-idf] 排名
vectors-of-counts = 计数向量
vectors-of-weights = tf-idf 权重向量
cosine-with = 与 ${ $document }$ 的余弦
as-written = 原文
mixed = 打乱后
opening-weighted = [gradient:首句]按 $\gradient‹\lambda› = { $opening }$ 加权
notes-formula = 讲义的公式
their-formula = scikit-learn 的默认公式
count-of = $w$ 在 $D$ 中的次数
count-here = “{ $word }”在 ${ $document }$ 中的次数
length-of = $D$ 的长度
all-zero = 权重全是 0
moved = 权重的变化
in-opening = 首句
in-rest = 其余
raw-count = 次数
vector-length = 长度

## Steps

stage-count = 计数
count = 哪些词能说明文档 ${ $document }$ 讲什么？先不管顺序，像装进袋子一样数一数。{ $tied ->
    [0] 出现最多的词是 [centre:{ $word }]。那它就最重要吗？
   *[other] [centre:{ $word }] 与另外 { $tied } 个词的次数并列最多。那它们就同样重要吗？
}
    .symbols = $N$ 篇文档，词 $w$，文档 $D$
stage-tf = tf
tf = { $moment ->
    [rest] 每个词都这样算出自己的占比。${ $document }$ 中没有的词得 0。
   *[first] 文档越长，词的次数越多，所以要除以文档长度。“**{ $word }**”的[centre:词频]（term frequency）tf 画成宽度，是它在 ${ $document }$ 中的占比：{ $length } 个词中占 { $count } 个。
}
stage-df = df
df = { $moment ->
    [first] 再来看所有文档。[context:{ $word }] 的**文档频率**（document frequency）df 是含有它的文档数：{ $N } 篇中有 { $df } 篇。同一篇里的重复不算。
    [next] { $N } 篇文档中有 { $df } 篇含有 [context:{ $word }]。含有一个词的文档越少，它越能区分文档。
   *[rest] 其他词也这样查。在整个文档集中，一个词只有一个 df。
}
    .symbols = df$(w) =$ 含有 $w$ 的文档数
stage-idf = idf
idf = { $moment ->
    [rest] 其他词也这样得到高度。[?exp-log/log:对数]（这里是自然对数）让极少见的词不至于压倒其余的词。
   *[first] { $moment ->
        [first] [context:逆文档频率]（inverse document frequency）idf 画成高度，表示一个词有多罕见：$N$ 与 df 之比的[?exp-log/log:自然对数]。
       *[next] 对数让极少见的词不至于压倒其余的词。
    }{ $idf ->
        [0] 每篇文档都有“**{ $word }**”，它无法区分文档，高度为 [context:0]。
       *[other] { $N } 篇文档中有 { $df } 篇含有“**{ $word }**”，所以高度约为 [context:{ $idf }]。含有它的文档越少，它就越高。
    }
}
why-idf = 为什么用 $N$ 与 df 之比的对数表示罕见程度？
    .surprise = 随手抽一篇文档，设它含有“**{ $word }**”的[?probability:概率]为 $p$。在其中发现这个词的**意外程度**（surprise）是 $-\log p$：必然的事为 0，越不可能就越大。这就是 idf。
    .equal-chances = $N = { $N }$ 篇文档被抽到的机会均等，其中 { $df } 篇含有“**{ $word }**”。
    .multiply-out = 括号前的负号使两项都变号。把带正号的一项写在前面。
    .joined = 把同一条法则反过来用：两个对数之差等于商的对数。负号把分数倒了过来，所以叫“逆”。
rule-surprise = 意外程度
    .symbols = 意外程度 $= -\log p$
    .says = 一件事越不可能发生，带来的信息就越多。
rule-equal-chances = 机会均等
    .symbols = $p =$ 有利情况数 / 全部情况数
    .says = 各种情况的可能性相同时，概率就是占比。
stage-weight = tf × idf
weight = { $moment ->
    [rest] { $idf ->
        [0] “**{ $word }**”没有高度，所以权重是 [result:0]。
       *[other] “**{ $word }**”的权重约为 [result:{ $weight }]。
    }每个词都这样算出权重后，这一列就是 ${ $document }$ 的[?dot-product:向量]。
   *[first] { $idf ->
        [0] [result:权重] tf-idf 是宽乘高，也就是面积。“**{ $word }**”再宽也没有高度，所以权重是 [result:0]。
       *[other] “**{ $word }**”宽 [centre:{ $count }/{ $length }]，高约 [context:{ $idf }]，所以面积，即[result:权重] tf-idf，约为 [result:{ $weight }]。面积要大，两者缺一不可：这里常见，别处少见。
    }
}
stage-keywords = 关键词
keywords = 权重最大的词就是文档的**关键词**（keyword）。{ $frequent_count ->
    [1] [negative:{ $frequent }] 的次数最多。
   *[other] 次数并列最多的是：**{ $frequent }**。
}{ $outcome ->
    [none] 但这里没有关键词：这篇文档的词，其他每篇文档也全都有。
    [overtaken] 但常见不等于重要：[result:{ $heaviest }] 的权重更大。
    [same] { $heaviest_count ->
        [1] 它的权重也最大，但这只是因为有别的文档不含它。要是每篇都有，权重就是 0。
       *[other] 这些词也同样少见，所以权重也并列最大。
    }
   *[other] 罕见程度也起作用：{ $heaviest_count ->
        [1] [result:{ $heaviest }] 的权重最大。
       *[other] [result:{ $heaviest }] 的权重并列最大。
    }
}
    .symbols = 关键词 $=$ 使 tf-idf$(w, D)$ 最大的 $w$
stage-compare = 比较
compare-counts = 文档成了向量，就可以用[?dot-product/cosine:余弦]来比较。{ $before ->
    [0] $\centre‹{ $a }›$ 和 $\context‹{ $b }›$ 没有共同的词，所以乘积全是 0，余弦也是 0。
   *[other] 按原始次数，$\centre‹{ $a }›$ 和 $\context‹{ $b }›$ 的余弦是 [result:{ $before }]。从乘积可以看出是哪些词造成的。
}
compare-weights = { $defined ->
    [no] 用 tf-idf 时，如果一篇文档的词在每篇文档里都有，它就不剩任何权重。这里正是如此，所以没有夹角，余弦记为 [result:0]。
   *[yes] 把次数换成 tf-idf 权重后，每篇文档都有的词不再起作用，少见的词说了算。{ CHANGE($before, $after) ->
        [falls] 余弦从 { $before } 降到 [result:{ $after }]。
        [rises] 余弦从 { $before } 升到 [result:{ $after }]。
       *[stays] 这里余弦仍是 [result:{ $after }]。
    }
}
short-compare-weights = 文档的权重组成一个[?dot-product:向量]：$\centre‹{ $a }›$ 的是 $\centre‹a›$，$\context‹{ $b }›$ 的是 $\context‹b›$。{ $defined ->
    [no] 这里其中一个全是 0，因为它的词每篇文档都有。所以没有夹角，[?dot-product/cosine:余弦]记为 [result:0]。
   *[yes] 它们的[?dot-product/cosine:余弦] [result:{ $after }] 表示文档有多相似。每篇都有的词不起作用，少见的词说了算。用原始次数则是 { $before }。
}
stage-shuffle = 打乱
shuffle = 把每篇文档里的词打乱，权重一个也不变：TF-IDF 只看得见**词袋**（bag of words）。在它看来，“狗咬人”就是“人咬狗”。
    .symbols = 次数相同 $\Rightarrow$ 权重相同
stage-opening = 首句
opening = 讲义的补救办法：[gradient:首句]往往点明主题，所以把其中的次数乘以 $\gradient‹\lambda› = { $opening }$。{ $later ->
    [0] 这篇文档只有一句话，所以各词的占比不变。
   *[other] { opened }
}
opened = { CHANGE($before, $after) ->
    [rises] “**{ $word }**”的权重由此从 { $before } 升到 [result:{ $after }]。
    [falls] “**{ $word }**”的权重从 { $before } 降到 [result:{ $after }]，因为文档长度的增幅比它的次数更大。
   *[stays] “**{ $word }**”的权重仍是 [result:{ $after }]。
}{ $top ->
    [yes] 它现在成了头号关键词。
   *[no] {""}
}
stage-scikit-learn = scikit-learn
scikit-learn = scikit-learn 用的是另一个公式：保留原始次数，给 idf 加 1 以免有词消失，再把向量缩放到长度 1。[negative:{ $word }] 的权重按讲义是 { $ours }，按它的公式是 { $theirs }。

## Under the walkthrough

try-keywords = 取“茶 茶 牛奶”和“茶 柠檬”。讲义的公式和 scikit-learn 选出的关键词不同。
    .text =
        茶 茶 牛奶
        茶 柠檬
try-fourth = 添加一篇不含最常见词的文档。第一篇文档没有变，这个词在其中却有了权重。
    .text =
        这是 茶。这是 热 牛奶，这是 冰 牛奶。
        这是 汤。这是 热 汤，这是 冰 水。
        这是 猫。这是 小 猫。
        热 水。
try-cat = 比较讲茶的文档和讲猫的文档。它们唯一的共同词到处都有，却足以让按次数算的余弦虚高。
try-order = 比较“狗 咬 人”和“人 咬 狗”。它们的余弦是 1。
    .text =
        狗 咬 人
        人 咬 狗
        猫 咬 老鼠
notes =
    .base = 讲义没有指明对数的底，本页用自然对数。换底只会把所有权重按同一比例缩放，关键词和余弦都不变。gensim 的 `TfidfModel` 以 2 为底，用原始次数，向量长度为 1。
    .letters = scikit-learn 的 `TfidfVectorizer` 默认还会丢掉只有一个字符的词，本页则保留它们。
    .opening = 讲义建议给第一段和每段的第一句加权。这里一篇文档只有一段，所以用它的首句代表这两者。

words =
    .tea = 茶
    .milk = 牛奶
    .lemon = 柠檬
    .sugar = 糖
    .honey = 蜂蜜
prediction = 两篇文档是“茶 茶 茶 茶 牛奶”和“茶 柠檬”。在第一篇中，哪个词的权重更大？
    .milk = “牛奶”
    .tea = “茶”：它的次数是四倍
    .same = 一样大
reveal = 两篇文档都有“茶”，它无法区分它们，所以重复多少次，权重都是 { $tea }。只出现一次的“牛奶”，权重是 { $milk }。

quoted = “{ $words }”
exercise = 有 $N = { $N }$ 篇文档：{ $documents }。“{ $word }”在第一篇 $D$ 中的 tf-idf 是多少？请用自然对数（计算器上的 ln）。
hint = 用这个词在第一篇文档中的次数除以该文档的长度，再乘以 $N$ 与 df 之比的[?exp-log/log:对数]，其中 df 是含有这个词的文档数。
line-times = “{ $word }”在第一篇文档中的次数
line-length = 第一篇文档的长度
line-tf = 词频
line-df = 含有“{ $word }”的文档数
line-idf = 逆文档频率
line-weight = 权重
slip-distinct = 你数的是不同的词。文档长度要算上每一个词，重复的也算。
slip-upside-down = 你用 df 除以 $N$ 了。应当是 $N$ 除以 df，这样越少见的词，值才越大。
slip-no-log = 你漏掉了对数。要对 $N$ 与 df 之比取对数。
slip-added = 你把 tf 和 idf 相加了。权重是面积，应当相乘。
slip-raw-count = 你把原始次数当成了 tf。要除以文档的长度。
slip-occurrences = 算 df 时，你数了每一次出现。应当数含有这个词的文档。
slip-base-ten = 你用了以 10 为底的对数，它等于自然对数除以 $\log(10)$。直接用自然对数即可：计算器上的 ln。

remember =
    .weight = 词的权重是 tf × idf：它在本文档中的占比，乘以 $N$ 与含有它的文档数之比的对数。
    .frequent = 常见不等于重要：每篇文档都有的词，权重是 0。
    .bag = 这些权重组成文档的向量，但对词序一无所知。
next-question = 这里丢掉了词序。按顺序统计词，能不能告诉我们下一个词是什么？

formula-tf-1 = 词频
formula-idf-1 = 逆文档频率
formula-weight-1 = TF-IDF
formula-scikit-learn = scikit-learn 中的 TF-IDF

# Made from this English: bf41d 9027b 847ae a6089 0df58 13eff c30a1 79dad 62f0b 986b6 3aea5 ae787 0825b 0bf52 48d57 7a2aa 9742e 8caf6 914e6 5c4d7 d41ed b7d2e 49311 ef0f0 55499 18b6f 81582 8efb1 e23a3 5c22d 6883a f54e4 0f3ac 25247 57572 369cc f44cb ba087 a5502 722bc dbf57 50f96 71a57 09493 9d878 3a142 7531b 49d28 2f925 4e083 20c60 d6af0 f3592 7de6d 79385 a50d8 7b45d 92d6d f6865 f7ace 72d99 2b899 e411d d16d8 71d6f 21103 49fc6 24920 fef8b 997c0 28a06 1c6e9 32d49 f6cd2 8f4b4 f2a7c 5ba71 9029f 8386e 6e4ad b57da e5d3c a4f84 2b79b f5dba 48d18 ca6d2 7c5c1 4f2e2 21eb3 73635 c287b 09a33 daf63 44b6b e3641 1088e 4b5f9 71e07 e9bbc dfcb8 2a2b2 dd252 e3250 89360 b9390 38a44 d281e 14ab6 14b61 b3897 550da 49f45 3a3ed c864b f47c1 d07b8 4a2ce 79388 c1c9b 654bf
