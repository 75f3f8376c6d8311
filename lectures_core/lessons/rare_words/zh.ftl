title = 低频词
idea = 词汇表再大也不够

question = 大多数词都很少见，明天的文本里还会有训练时从没见过的词。该给它们什么向量？
example =
    .text = 我们 喝 茶。我们 喝 茶 加 牛奶。我们 喝 咖啡 加 牛奶。我们 喜欢 茶 加 柠檬。他们 喝 可可。我们 点 茶 加 薄荷。
sequel = 我们 喝 可可 加 柠檬，水手 喝 汽水。
glossary =
    котёнок = 小猫
    мышь = 老鼠
    коту = 猫（与格）
    котом = 猫（工具格）
    коты = 猫（复数）
    we = 我们
    they = 他们
    like = 喜欢
    buy = 买
    with = 加
    tea = 茶
    teas = 茶（复数）
    coffee = 咖啡
    cocoa = 可可
    lemon = 柠檬
    mint = 薄荷
    sailors = 水手
    lemonade = 柠檬水
    tractor = 拖拉机

## Controls

input-text = 训练文本
    .help = 输入或粘贴你自己的文本。句号或换行表示一句结束。
input-sentence = 新文本
    .help = 模型在训练之后遇到的词。
input-min_count = 最少次数
input-v = 初始向量
input-real_words = 要查的词
too-many-tokens = 超过了 { $most } 个词元，请缩短。

## Pictures and equations

oov = OOV
training-text = 训练文本：{ $N } 个词元
towers = 按排名列出的词：每个词元一块
all-ranks = 按排名列出所有词
rank-axis = 排名（对数刻度）
count-axis = 次数（对数刻度）
zipf-curve = 齐普夫定律的最佳拟合
cut-at = ╌ 最少次数 { $least }
oov-has = **OOV：{ $count }**
share-of-top = [centre:最高频词]的占比
share-of-once = [result:只出现一次的词]的占比
share-of-rare = [context:保留的]与[result:太少见的]
of-words = 占词数
of-tokens = 占词元数
company = [result:OOV] 旁边的词
before-training = 训练前的向量
after-training = skip-gram 训练后的向量
new-text = 新文本
made-up-text = 编出来的新文本
landing = 新文本的词落在哪里
count = 次数
kind-known = ✓ 已知
kind-rare = ↓ 太少见
kind-unseen = ✕ 没见过
signed = { $sign } { $count }
sorted-words = 新文本及各词在训练中的次数
min-count = 最少次数
size = 词数 $n$
size-axis = 词汇表中的词数 $n$
new-tokens = 新文本的词元
become-oov = 新文本中变成 OOV 的词元
covered = 已覆盖
unknown = 未知
out-of-reach = 无法覆盖
counts = 次数
best-fit = 最佳拟合：
covered-share = 覆盖率
known-new = 已知词元
all-new = 新文本的全部词元
too-rare = 太少见
never-seen = 没见过
count-of-w = 次数($w$)
count-of-oov = 次数(OOV)
rank-of-w = 排名($w$)
count-by-law = （按定律的次数）
rare-tokens-added = 各低频词在新文本中的次数之和

## Steps

stage-count = 计数
ranks = 把词按次数从多到少排列，词的位次就是它的**排名**（rank）。词的每次出现叫一个**词元**（token），向量就从中学得。{ $standing ->
    [flat] 这里每个词都出现 { $count } 次，所以顺序没有意义。
    [tied] [centre:“{ $word }”]出现 { $count } 次，并列第一。
   *[leads] [centre:“{ $word }”]出现得最多，有 { $count } 次。
}
    .symbols = 第 1 名的次数 ≥ 第 2 名的次数 ≥ …
zipf = 在大规模文本中，次数服从[gradient:齐普夫定律]（Zipf's law）：常数 $C$ 除以排名的 $s$ 次幂，$s$ 接近 1。所以大多数词都在低频词的长尾里。{ $standing ->
    [flat] 这段文本不是这样：所有次数都相等，$s = 0$。粘贴几段文字就能看到这条定律。
   *[other] { $once ->
        [0] 这段文本不寻常：每个词都重复出现。
       *[other] 这里 [result:{ $size } 个词中有 { $once } 个]只出现一次，太少了，学不出好的向量。
    }
}
why-straight-line = 为什么在对数坐标上，这条定律是直线？
    .definition = 对数坐标轴显示的是数的[?exp-log/log:对数]，所以对定律取对数。这里的数取自第 { $rank } 名。
    .log-of-power = 指数移到前面。这是一条直线 $y = a - s\,x$，其中 $x$ 是排名的对数。所以 $s$ 表示次数下降得有多陡。
stage-cut = 截断
cut = 设一个**最少次数**（min-count），这里是 { $min_count }。只有次数达标的 $n$ 个词才进入[context:词汇表]，得到向量。{ $rare ->
    [0] 这里每个词都达到了，没有词被去掉。
   *[other] { $size ->
        [0] 这里没有词达到，词汇表是空的。请调低最少次数，或换一段更长的文本。
       *[other] 于是保留 { $size } 个，去掉 [result:{ $rare } 个太少见的]。色条显示它们的占比。
    }
}
    .symbols = 若 次数($w$) ≥ 最少次数，则[context:保留] $w$
replace = { $oov_count ->
    [0] 这时本该把低频词元换成同一个特殊词元 [result:OOV]，即“未登录词”（out of vocabulary）。但在这个最少次数下，没有要换的。
   *[other] 每个低频词元都换成同一个特殊词元 [result:OOV]，即“未登录词”（out of vocabulary）。于是它的次数为 [result:{ $oov_count }]，占文本的 { $share }。{ $most ->
        [yes] 对这个最少次数来说，文本太短了：在几百万词中，OOV 只占百分之几。
       *[no] {""}
    }
}
    .symbols = 次数([result:OOV]) = 各低频词的次数之和
stage-train = 训练
start = [result:OOV] 和词汇表中的词一样，得到一个有 $d$ 个分量的向量。所有向量起初都是随机的：拖动一个，就能让它从别处出发。
trained = { $rare ->
    [1] skip-gram 用[?derivative/descent:梯度下降]训练 [result:OOV] 的向量 $v$，让它预测唯一那个低频词的[context:邻居]。于是它学到这个词的意思，又把它借给每个陌生的词。
   *[other] skip-gram 用[?derivative/descent:梯度下降]训练 [result:OOV] 的向量 $v$，让它同时预测全部 { $rare } 个低频词的[context:邻居]。于是它学到的是这些词的混合，却不代表其中任何一个词的意思。
}
untrained = { $rare ->
    [0] [result:OOV] 在这段文本中从未出现，skip-gram 没什么可教它的。它留在原地。
   *[other] [result:OOV] 在这段文本中从来没有邻居，skip-gram 没什么可教它的。它留在原地。
}
oov-alone = 词汇表为空时，可预测的只有 [result:OOV]，所以 skip-gram 从不出错，什么也不动。请调低最少次数，或换一段更长的文本。
stage-look-up = 查词
look-up = { $first ->
    [yes] { $is_made_up ->
        [yes] 现在来了一段新文本：在你输入之前，先用你的几个词加两个英文词。
       *[no] 现在来了一段新文本。
    }
   *[no] {""}
}{ $kind ->
    [known] 像“{ $word }”这样的[context:已知词]有自己的一行，也就有自己的点。
    [rare] 训练时见过[result:“{ $word }”]，但次数太少。它没有自己的行，只能用 [result:OOV] 的向量。
   *[unseen] 训练时从没见过[negative:“{ $word }”]。它没有自己的行，只能用 [result:OOV] 的向量。
}
    .symbols = { $kind ->
        [known] $w$ [context:已知]，所以它的向量是 $\context‹v_w›$
       *[other] { one-point.symbols }
    }
short-unseen = 现在来了一段新文本{ $is_made_up ->
    [yes] ：在你输入之前，先用你的几个词加两个英文词。
   *[no] 。
}[context:已知词]有自己的向量。但训练时从没见过[negative:“{ $word }”]，所以它和所有[result:太少见]的词一样，用 [result:OOV] 的向量。
stage-one-point = 同一个点
one-point = **所有未知词都落在同一个点上。**不论意思和写法如何，“{ $first }”和“{ $second }”对这个模型来说是同一个词，看它们的[?dot-product/cosine:余弦]就知道。
    .symbols = $w$ 未知，所以它的向量是 $\result‹v_‹\mathrm‹OOV›››$
stage-coverage = 覆盖率
coverage = **覆盖率**（coverage）是新文本中有自己向量的词元所占的比例：{ $tokens } 个中有 [context:{ $covered }] 个。{ $unknown ->
    [0] 这段新文本不需要更大的词汇表。
   *[other] 曲线显示不同大小的词汇表能覆盖多少。用最大的词汇表，能覆盖其余的吗？
}
ceiling = { $unknown ->
    [0] 最少次数取 1 就能覆盖这段新文本，因为它的词恰好训练时都见过。加一个没见过的词，什么设置都无济于事。
   *[other] 最少次数取 1，词汇表已是最大，[negative:{ $tokens } 个中仍有 { $unknown } 个]未知。任何设置都收不进训练时没见过的词。
}

## Under the walkthrough

try-everything = 把最少次数降到 1。没有词元被替换，OOV 的向量也就得不到训练。
try-strict = 把它提高到 5。词汇表里只剩一个词，文本几乎全是 OOV。
try-spelling = 查两个词：一个与已知词只差一个字符，另一个毫不相干。两者同样未知。
    .sentence = 茶 茶叶 拖拉机
try-endings = 许多语言里一个词有多种词形，俄语比英语多得多。认识其中一种，对没见过的词尾毫无帮助。
notes =
    .gensim = gensim 的 `Word2Vec` 没有 OOV 向量。它删掉出现少于 `min_count` 次（默认 5 次）的词，查询这样的词会抛出 `KeyError`。
    .glove = GloVe 的代码会写出一行未经训练的 `<unk>`：它是最少见的 100 个词的向量的平均。

section-real = 在两百万词的真实文本上
stage-zipf = 齐普夫曲线
real-groups = 出现[centre:至少 { $frequent } 次]、[muted:较少]和[result:仅一次]的词
real-zipf = 较早的美国国情咨文共有 { $tokens } 个词元。在对数坐标上，次数大致沿一条[gradient:直线]下降，[result:{ $size } 个词中有 { $once } 个]只出现一次。它们合起来只占词元的 { $share }。
stage-min-count = 最少次数
real-first = 最近的咨文留作新文本。最少次数取 { $min_count } 时只保留 { $size } 个词，新文本中 { $share } 的词元变成 OOV。
real-lower = { $min_count ->
    [1] 现在词汇表收了所有的词，连只出现一次的也在内。新文本中仍有 { $share } 的词元未知：[negative:每 { $every } 个中就有一个]。
   *[other] 最少次数取 { $min_count }，收进了更多长尾词，共 { $size } 个词。[result:太少见]的部分缩小了，[negative:没见过]的部分却不变。
}
stage-more-text = 更多文本
real-watched = 新文本中的词及其在训练中的次数
tokens-read = 已读词元数
more-text = 读入更多文本，未知词元的比例从 { $before } 变为 { $after }，但永远到不了 0：语言总在造新词。讲义给出的办法是用词的字母来构造向量。

section-oov = 训练出来的 OOV 向量
real-how-many = 请输入 1 到 { $most } 个不同的词。
real-view = PCA，保留 { $share } 的方差
real-nearest = [result:OOV] 的近邻，也是所有未知词的近邻
real-oov = 在较早的咨文（英文）上训练的 skip-gram，最少次数为 { $min_count }。OOV 从 { $oov_count } 个词元中学习。{ $unknown ->
    [0] 你输入的每个词都有自己的向量：试一个更少见的。
    [1] 它代替了你的 { $typed } 个词中的一个。再加一个未知词，也会落在同一个点上。
   *[other] 它代替了你的 { $typed } 个词中的 { $unknown } 个，所以这些词的近邻和余弦全都相同。
}

word =
    .ships = 轮船
    .boats = 小船
    .ferries = 渡轮
    .sail = 驶向
    .carry = 运送
    .east = 东方
    .west = 西方
    .salt = 盐
    .fish = 鱼
    .tourists = 游客
    .tea = 茶
    .milk = 牛奶
    .sugar = 糖
    .lemon = 柠檬
    .mint = 薄荷
    .honey = 蜂蜜
    .ginger = 姜
    .cocoa = 可可
    .clove = 丁香

prediction = 新文本中有些词没有向量。你把最少次数降到 1，让训练文本的每个词都有向量。结果会怎样？
    .all = 新文本的每个词都有向量了
    .fewer = 未知词变少了，但仍有一些
    .nothing = 没有任何变化
reveal = 训练文本是“{ $text }”。低频词收进来了，但新文本的 { $tokens } 个词元中有 { $unseen } 个从没见过，而词汇表只能收见过的词。

exercise = 训练文本中的词及其次数如下：**{ $seen }**。最少次数是 { $min_count }。下面这段新文本中，有多少个词元会变成 OOV？**{ $new }**
hint = 列出次数达到最少次数的词，再数一数新文本中有多少词元不在其中。
line-size = 达到最少次数的词数
line-rare = 新文本中太少见的词元数
line-unseen = 新文本中没见过的词元数
line-unknown = 新文本中变成 OOV 的词元数
stage-solution = 解答
solved = 出现 { $min_count } 次就够了。次数更少的词，不论是[result:太少见]还是[negative:没见过]，每个词元都变成 OOV。
slip-only-unseen = 你只数了训练时没见过的词。低于最少次数的词也会变成 OOV。
slip-only-rare = 你只数了低频词。训练时没见过的词也会变成 OOV。
slip-training-counts = 你加的是低频词在训练中的次数。要数它们在新文本中的词元。
slip-boundary = 你把次数恰好等于最少次数的词去掉了。它应留在词汇表里。
slip-distinct = 你数的是不同的词。要数词元：一个词出现两次，就算两个 OOV。

remember =
    .tail = 大多数词都很少见，低于最少次数的词没有自己的向量。
    .point = 它们共用一个 OOV 向量，所以所有未知词都落在同一个点上。
    .ceiling = 扩大词汇表解决不了问题：新文本里总有训练时没见过的词。
next-question = 未知词能不能靠拼写的片段得到自己的向量？

formula-zipf = 齐普夫定律
formula-cut = 词汇表
formula-unseen = 未知词
formula-coverage = 覆盖率

# Made from this English: 503e6 97bba c59d7 cd50e 62352 13373 da86c 68d7d 825ff 3c3b0 2bbf5 cc637 b5836 175fb b5f6d 5d74a 2303b 254e7 7a229 74187 4194e 9d64f d757d a7cc0 45d9e b5452 917cd a896e 46490 90bfd cdf0a 8b757 d081b 6e1ef 0829c f78e6 7f804 657d0 1a512 8f56f 19864 7d57c 5cd9c da2da 02022 2585c 9b7b6 08ba4 d6430 67803 27b6d 634e5 35e51 35e95 f1b8e 7b2d1 9e8cd 71a57 6302c 04746 2ccd5 42d8f a31fc c60be 8208f 670e5 cbe44 3ab87 4341e 83731 a326d 07de2 f3c0d 82b1c 6a49f 77429 07c52 0921b 475d6 1867f 2f4d7 51b1a f543a 231fb 8d147 c9ce0 702c8 74a1d 2808c 81117 7cca1 3b116 13312 f32d0 9115f 11d2b 17e25 4f68d 01fd5 55528 28241 52e46 37207 2ae83 b901e 15401 36b3d 5daba 6afd9 33e80 a4909 1f92c 04d60 6ec83 d03ff 92903 52254 31e3b d9319 55dc1 95010 70752 d1419 b8b12 793d1 30dee 0e1cf 2139d b90e5 a29c6 13d92 7adc4 ec061 fbac7 951b1 b6630 49bb6 f2369 51651 56350 0cfb0 53cc9 ce716 a726b 93d29 65cd8 8a31c 6ef26 eef97 313ea 7fcbf
