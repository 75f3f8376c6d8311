title = 上下文
idea = 从邻居认识一个词

question = 只凭文本，计算机怎样发现两个词相似？比较它们周围的词。
example =
    .text =
        他 常喝 浓 咖啡 来 提神
        店里 供应 黑 咖啡 和 蛋糕
        再来 一杯 咖啡 谢谢 老板
        爷爷 爱用 浓 茶 配 点心
        湖南 出产 黑 茶 已有 百年
        要 一壶 茶 就好 谢谢
    .first = 咖啡
    .second = 茶
drinks-glossary =
    пил = 喝了
    крепкий = 浓
    кофе = 咖啡
    у = 在
    себя = 自己家
    подаётся = 供应
    чёрный = 黑
    без = 不加
    всякого = 任何
    ведь = 毕竟
    не = 不是
    пить = 喝
    зашёл = 顺路来
    умеренно = 适度
    чай = 茶
    с = 加
    лимоном = 柠檬
    завариваем = 我们泡
    кипящим = 沸腾的
    чтоб = 以便
    мне = 让我
    всегда = 总是
glossary =
    we = 我们
    drink = 喝
    strong = 浓
    tea = 茶
    daily = 每天
    brew = 泡
    black = 黑
    slowly = 慢慢地
    they = 他们
    sell = 卖
    green = 绿
    here = 这里
    i = 我
    you = 你
    often = 经常
    spilt = 洒了
    hot = 热

## Controls

input-first = 第一个词 a
input-second = 第二个词 b
input-context = 上下文
    .is-both = 两侧
    .is-left = 左侧
    .is-right = 右侧
    .is-document = 文档
input-window = 窗口 m
    .help = 上下文向一侧延伸几个词。
input-real_word = 词

## Pictures and equations

unknown = ?
word = 词
line = 行
line-number = 第 { $number } 行
more-occurrences = 另有 { $count } 处
own-contexts = 独有：{ $count }
shared-contexts = 共有：{ $count }
not-drawn = { $count } 个未画出
none = 无
count-vectors = 计数向量 $\centre‹x_a›$ 和 $\context‹x_b›$
more-zeros = 另 { $count } 个，全是 0
profiles = 轮廓吻合吗？
by-kind = 各种上下文的余弦
beside = 在 [centre:{ $a }] **旁边**的次数
alike = 余弦：与 [centre:{ $a }] 的上下文有多**像**
sparse = [centre:{ $a }]：每词一个位置，$n = { $n }$
dense = [centre:{ $a }]：稠密的短向量，$d = { $d }$
one-hot = One-hot：只说明是哪个词
    .verdict = 两者都不是
counted = 两侧相邻词的计数
    .verdict = 基于分布
untrained = 未训练的词嵌入：随机数
    .verdict = 分布式
squeezed = 把计数压缩成几个数
    .verdict = 既基于分布，又是分布式
different = 上下文种数
shared = 两词共有
contexts-of = { $kind ->
   *[both] $w_i$ 的上下文：$w_‹i-m›, \ldots, w_‹i-1›, \wrap \; w_‹i+1›, \ldots, w_‹i+m›$
    [left] $w_i$ 的上下文：$w_‹i-m›, \ldots, w_‹i-1›$
    [right] $w_i$ 的上下文：$w_‹i+1›, \ldots, w_‹i+m›$
    [document] $w_i$ 的上下文：它所在的文档
}
other-places = { $count ->
    [0] 各位置都不变
   *[other] 另有 { $count } 个位置
}

## Steps

stage-guess = 猜一猜
guess = 有两个词被遮住了，[centre:一个]在上面几行，[context:一个]在下面几行。凭它们周围的词，也就是**上下文**（context），你能猜出它们是什么、是否相似吗？
    .symbols = 上下文相似 $\Rightarrow$ 意义相似
revealed = 它们是 [centre:{ $a }] 和 [context:{ $b }]。**分布假说**（distributional hypothesis）认为：上下文相似，意义就相似。{ meaning }
    .symbols = { contexts-of }
meaning = { $kind ->
   *[both] 对一行中的第 $i$ 个词 $w_i$，上下文是**窗口**（window）里的词，左右各 $m = { $m }$ 个。
    [left] 对一行中的第 $i$ 个词 $w_i$，**窗口**（window）只向**左**延伸 $m = { $m }$ 个词。
    [right] 对一行中的第 $i$ 个词 $w_i$，**窗口**（window）只向**右**延伸 $m = { $m }$ 个词。
    [document] 对一行中的第 $i$ 个词 $w_i$，上下文是它所在的整篇**文档**（document），这里就是这一行。
}
stage-count = 计数
as-centre = [centre:{ $word }]
as-context = [context:{ $word }]
count = { $moment ->
    [a] 为了把邻居变成数，给每个词 $w$ 一个[?dot-product:向量] $x_w$，每个上下文 $k$ 占一个位置。这一行里，{ $word } 的每个上下文都在自己的位置上加 1。
    [b] 再看第二个词 { $word }。它用的是同样的位置，所以两个向量可以比较。
    [empty] 词的[?dot-product:向量] $x_w$ 记录每个上下文 $k$ 的次数。这里 { $word } 没有这种上下文，所以无可计数。
    [rest] 这一行照样计数，{ $word } 未显示的另外 { $unseen } 处也一并算上。现在它的向量涵盖了全文。
   *[next] { $word } 又出现了。每个上下文再在自己的位置上加 1。
}
    .symbols = $x_‹w,k› =$ $k$ 作为 $w$ 的上下文的次数
stage-cosine = 余弦
dot = 把词 $a$ 和 $b$ 的计数逐位相乘再相加，得到[?dot-product/dot:点积]。只有[result:两个词共有的上下文]，乘积才大于 0{ $shared ->
    [0] ，而这里一个也没有。
   *[other] 。
}指向某个计数，可以看到它来自哪些词。
    .symbols = $\centre‹x_a›\T\context‹x_b› = \sum_k \centre‹x_‹a,k›› \, \context‹x_‹b,k››$
short-dot = 对 $a$ 和 $b$ 两个词，每一行都这样计数。再把计数逐位相乘后相加，得到[?dot-product/dot:点积]。只有[result:共有的上下文]，乘积才大于 0{ $shared ->
    [0] ，而这里一个也没有。
   *[other] 。
}
cosine = 再除以两个长度之积，得到[?dot-product/cosine:余弦]，这样高频词就占不到便宜。{ outcome }{ $shared ->
    [0] 这只是证据不足，不能证明它们不同：文本太短，一个词的邻居只能见到很少几个。
   *[other] {""}
}
outcome = { $defined ->
    [no] “**{ $lacking }**”没有这种上下文。它的向量全是 0，余弦记为 [result:0]。
   *[yes] { $shared ->
        [0] 两个词没有共有的上下文：夹角是直角，余弦是 [result:0]。
       *[other] { $seen } 种上下文中，有 { $shared } 种是两个词共有的，余弦是 [result:{ $value }]。
    }
}
stage-others = 其他上下文
others = { meaning }{ outcome }
    .symbols = { contexts-of }
stage-together = 同时出现？
together = 相似的词会一起出现吗？{ $met ->
    [0] { $shared ->
        [0] [context:{ $b }] 从未出现在 [centre:{ $a }] **旁边**；余弦是 [result:0]，这里也看不出它能**取而代之**。这是两个不同的问题。
       *[other] [context:{ $b }] 从未进入 [centre:{ $a }] 的窗口，它们的余弦却是 [result:{ $value }]。相似的词可以互相**替换**，不必相遇。
    }
   *[other] { $shared ->
        [0] [context:{ $b }] 确实出现在 [centre:{ $a }] **旁边**，它们的余弦却是 [result:0]。与一个词相邻，不等于能**替换**它。
       *[other] [context:{ $b }] 确实出现在 [centre:{ $a }] **旁边**，但余弦 [result:{ $value }] 回答的是另一个问题：它能**取而代之**吗？
    }
}
    .symbols = 同时出现：$x_‹\centre‹a›,\context‹b››$；相似：$\cos(\centre‹x_a›, \context‹x_b›)$
opposite-words =
    .such = 难得
    .a = 这么
    .hot = 热
    .day = 的
    .again = 天
    .in = 屋里
    .very = 很
    .water = 吧
    .now = 老师
    .the = 这
    .soup = 汤
    .is = 太
    .enough = 了
    .on = 遇上
    .cold = 冷
    .like = 早晨
    .some = 外面
    .please = 同学
    .wind = 风
    .outside = 啦
stage-opposites = 反义词
opposites = 反义词会相距很远吗？在这几行自编的句子里，能说 [centre:{ $a }] 的地方也能说 [context:{ $b }]，它们的余弦是 [result:{ $value }]。上下文体现词的话题和作用，却分不出正反。
stage-terms = 两个术语
distributional = 有两个术语听起来很像。[context:基于分布]（distributional）说的是向量的**来源**：来自词的上下文。计数向量是基于分布的，one-hot 向量不是。
    .symbols = $x_w$ 有 $n$ 个数，每个上下文一个
    .numbers = $n = { $n }$；大于 0 的计数：{ $filled } 个
distributed = [gradient:分布式]（distributed）说的是**存储方式**：分散在稠密向量的少数几个分量里，没有哪个分量单独代表一个词。后面几课的向量（SVD、word2vec、GloVe）[result:两者都是]。
    .symbols = 稠密向量 $v_w$ 有 $d$ 个数，$d < n$

## Under the walkthrough

try-wider = 把窗口扩大到 2。共有的上下文多了 { $shared } 个，但不共有的也多了 { $unshared } 个。
try-neighbour = 比较“咖啡”和它的邻居“浓”。它们一起出现，却没有共有的上下文。
    .second = 浓
try-adjectives = 比较“浓”和“黑”。分布假说也能找出相似的形容词。
    .first = 浓
    .second = 黑
try-invented = 来认识一个生造的词。单凭上下文，你就知道“特斯吉”是什么。
    .text =
        我们 爱喝 浓 茶 提神
        我们 常煮 黑 茶 待客
        他们 靠卖 绿 茶 为生
        我 常喝 浓 特斯吉 提神
        你 常煮 黑 特斯吉 解渴
        我们 端来 热 特斯吉 暖身
    .first = 茶
    .second = 特斯吉
notes =
    .ends = 窗口到行末或句末为止。左右两侧的邻居共用同样的位置，所以对称的向量等于左侧向量加右侧向量。
    .widths = 窄窗口找到的是能互相替换的词。以文档为上下文，找到的是同一话题的词，这时看的恰恰是它们是否一起出现。
    .picks = 换成你自己的一段文字时，本课会从共同邻居最多的两个词开始。点击上面或下面几行中的词，就能用它替换 $a$ 或 $b$。
    .library = scikit-learn 的 `CountVectorizer` 以文档为上下文计数，默认会丢掉只有一个字符的词。

section-real = 在真实文本上再看一遍
real-beside = **最常出现在它旁边**
real-alike = **上下文与它最像**
real = “{ $word }”在美国国情咨文（英文，共 { $tokens } 个词）中的情况，窗口为 { $m }。在最常见的 { $n } 个词里，它的反义词 [negative:{ $opposite }] 按余弦排**第 { $rank } 位**。求余弦时，每个计数都用 PPMI 与随机水平作了比较，下一课会讲。

prediction = “热”和“冷”是反义词，很少挨在一起。它们的上下文计数向量，余弦会是多少？
    .minus = 接近 −1：它们意思相反
    .zero = 接近 0：它们不一起出现
    .high = 很高：它们能用在同样的位置
reveal = 在这几行里，“热”和“冷”从未相遇，意思也相反。但它们能用在同样的位置，所以余弦是 { $value }。计数不会是负数，余弦也就不会是负数。

exercise-words =
    .coffee = 咖啡
    .tea = 茶
    .strong = 浓
    .black = 黑
    .hot = 热
    .please = 好喝
    .today = 提神
    .again = 真香
quoted = “{ $words }”
exercise = 一段文本有 { $count } 行：{ $lines }。左右各取一个词，统计“咖啡”和“茶”的上下文。两个计数向量的点积是多少？
hint = 列出每种饮料的邻居。两份名单里都有的词，把它的两个计数相乘。[?dot-product/dot:点积]就是这些乘积之和。
line-product = “{ $word }”在两种饮料旁的次数之积
line-dot = 点积
slip-counts-added = 你把两个计数相加了。应当相乘：相加的只是乘积。
slip-right-only = 你只数了右边的邻居。窗口也向左延伸。
slip-together = 你数的是同时含有这两个词的行。应当比较它们的邻居。
slip-left-only = 你只数了左边的邻居。窗口也向右延伸。
slip-shared-words = 共有的上下文你只算了一次。要数出它在每种饮料旁各出现几次，再相乘。

remember =
    .company = 上下文相似的词，意义也相似：统计每个词的上下文，再求余弦。
    .replace = 相似的词可以互相替换，不必挨在一起。
    .opposites = 反义词能用在同样的位置，所以算出来也相似。
next-question = 怎样一次统计所有词的上下文？其中哪些计数才重要？

formula-revealed = 对称的上下文
formula-count-a-1 = 计数向量
formula-cosine = 上下文的相似度

# Made from this English: 0d217 99f11 0f26a a2b94 304e3 18854 35d56 8f4a8 eec44 d43ef 412cb 354e6 2cf80 d598f 30041 c8dd8 cae66 aae20 7653c 08249 f6e8c 7c213 6422d 6fe7b b1da9 4992a 3bc7a 90ea5 9216d df6a3 a054a 28184 feb2f c44f2 cfa31 4ea85 44e60 434c1 3aa38 9a017 f75ad 42d89 09abd 8781e 7981a fc5e4 ed424 3f520 65a8e 71a57 778be 21372 0f6a7 a1f0f 5f14a 82024 0d7c9 f0773 a1971 41721 291b2 fd9bc dfde1 05e84 bdb73 4eee8 63fb3 9f559 43090 f0cb5 a651a c3e9f 8d43a 3ea52 18f2a 42848 d6db9 f9da4 84d07 81584 4a859 58dfa 3359c 0fada 4e9db 9463f 5b42f d2fdb f28c9 946a0 71920 5878d 1de09 b55c5 fa86c 92e06 d1771 37fe2 eb8a0 fc087 bd991 08d6d 52035 21086 0701e 4237f 6b358 c2256 18cd3 40de6 cf59c cf16a 6f1bf 63040 c33fd dab72 bc725 6fb3b 3313b 4b5f9 c1294 36eb7 0cf30 aed26 3d7c1 3f423 6d247 9609a 7c6db eecca feb41 cd035 fe66e b99cd 092bc 22bdc
