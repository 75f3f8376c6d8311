title = fastText
idea = 词是各个片段之和

question = 训练时没见过的词，怎样才能有自己的向量？给词的片段配上向量，再把它们加起来。
example =
    .word = 图书馆
    .context = 读者
    .relative = 图书室
    .unseen = 图书馆员
    .sizes = 1-2
glossary =
    ивана = 伊凡的
    грозный = 可怕的
    грозному = 给雷帝
    маму = 妈妈（宾格）
    мамы = 妈妈的
    walking = 正在走
    walked = 走过
    walker = 步行者
    home = 家
    went = 去（过去式）
    go = 去
    gone = 去（过去分词）
    mama = 妈妈
    papa = 爸爸
    dodo = 渡渡鸟
    tutu = 芭蕾舞裙
    yoyo = 悠悠球
    nana = 奶奶

## Controls

input-word = 中心词
    .help = 任何文字都可以。大写字母按小写处理。
input-relative = 词汇表中的相关词
input-unseen = 词汇表外的词
input-sizes = n-gram 长度
    .is-1-2 = 1 到 2
    .is-3-6 = 3 到 6
    .is-4-6 = 4 到 6
input-z = n-gram 向量
same-relative = 相关词就是中心词本身。请换一个写法相近的词。
not-unseen = “{ $word }”已在词汇表中。请另输入一个词汇表外的词。
too-short = “{ $word }”太短，切不出这些长度的 n-gram。请选更短的 n-gram 或更长的词。

## Pictures and equations

stairs = 加上尖括号的词 $w$，及其长度为 { $n } 的 n-gram
stairs-known = 长度为 { $n } 的 n-gram：[result:在 $G$ 中]的保留，其余划掉
bag = 它的全部 n-gram：$\result‹\Gamma(w)›$
vocabulary = 词汇表：每个词一个向量 $v_w$
dictionary = 字典 $G$：每个 n-gram 一个向量 $z_g$
no-grams = 太短，切不出 n-gram
vector = 向量
term = 乘 $\context‹u_o›$
gradient = [gradient:梯度]
change = [gradient:变化]
total = 和
context = 上下文
head-to-tail = 各部分首尾相接，$\context‹u_o› = { $u }$
scores = 各词作为上下文的得分
probabilities = 概率 $p(i \mid c)$
parts = [centre:“{ $word }”]的各部分
moved = [centre:“{ $word }”]的各部分：更新前后
downhill = 下坡方向
h-before = 更新前的 $h$
h-after = 更新后的 $h$
known-sum = 已知 n-gram 之和
gamma-means = $\result‹\Gamma(w)›$ = <$w$> 的 n-gram
count = 个数
other-parts = 其余部分

## Steps

stage-cut = 切分
brackets = skip-gram 把词 $w$ 当作不可分的整体。fastText 把它切成**字符 n-gram**（character n-gram），即连续的 $n$ 个字符，列成 $\result‹\Gamma(w)›$（读作“伽马”）。先加上尖括号，好把词首、词尾与词中间的相同字符区分开。
    .numbers = [centre:{ $word }] → [centre:{ $wrapped }]
first-gram = 长度为 $n = { $n }$ 的框切出第一个 **n-gram**：[result:{ $gram }]。
    .numbers = [result:{ $grams }]
next-gram = 框向后移一个字符，得到“[result:{ $gram }]”。
    .numbers = { first-gram.numbers }
all-grams = { $count ->
    [1] 长度为 { $n } 的框在这个词里只切出一个 **n-gram**。
   *[other] 走完连同尖括号在内的 $\ell$ 个字符，框一共切出 { $count } 个 n-gram（单独的尖括号不算）。
}{ $times ->
    [1] $\Gamma(w)$ 是**多重集**（multiset）：一个 n-gram 若出现两次，就算两次。
   *[other] “[result:{ $repeated }]”出现 { $times } 次，每次都算，因为 $\Gamma(w)$ 是**多重集**（multiset）。
}
    .numbers = { first-gram.numbers }
short-grams = 长度为 $n = { $n }$ 的框滑过连同尖括号在内的 $\centre‹\ell›$ 个字符，切出 { $count } 个 n-gram（单独的尖括号不算）。{ $longer ->
    [0] {""}
   *[other] 更长的框还会再切出 { $longer } 个。
}{ $times ->
    [1] 一个 n-gram 若出现两次，就算两次。
   *[other] “[result:{ $repeated }]”出现 { $times } 次，每次都算。
}
longer = 长度为 { $n } 的框再切出 { $count } 个，总共 { $total } 个。
stage-share = 共享
share = 所有词的 n-gram 取并集（$\cup$），得到没有重复的字典 $G$；$|G|$ 是它们的个数。其中每个 n-gram $g$ 都有一个[?dot-product:向量] $\result‹z_g›$。{ $count ->
    [0] 这几个词没有共同的 n-gram，否则就会共享它的向量。
   *[other] 于是词与词共享向量：这里有 [result:{ $count } 个向量]属于不止一个词。
}
    .symbols = $G = \bigcup_w \Gamma(w)$
    .numbers = 共享：{ $count ->
        [0] 无
       *[other] [result:{ $grams }]
    }
stage-score = 得分
term-1 = [centre:中心词“{ $word }”]与[context:上下文词“{ $context }”]有多相配？在 word2vec 中，得分就是 $\centre‹v_c›$ 与 $\context‹u_o›$ 的[?dot-product/dot:点积]。这些数是虚构的：可以在格子里输入，也可以拖动 $\context‹u_o›$。
    .symbols = $s(w_o, w_c) = \context‹u_o›\T \centre‹v_c›$
term-2 = fastText 不止于此：n-gram“[result:{ $gram }]”也有向量 $\result‹z_g›$，它与同一个 $\context‹u_o›$ 的点积也加进得分。
    .symbols = { score.symbols }
term-3 = 下一个 n-gram“[result:{ $gram }]”加上自己的一项。在平面上，它的箭头从上一个箭头的终点出发。
    .symbols = { score.symbols }
score = 在词本身那一项之外，{ $count ->
    [1] 唯一的 n-gram 再加一项
   *[other] { $count } 个 n-gram 各加一项
}，得分就是它们的和：**{ $score }**。
    .symbols = $s(w_o, w_c) = \context‹u_o›\T \centre‹v_c› \wrap + \sum_‹g \in \Gamma(w_c)› \context‹u_o›\T \result‹z_g›$
short-score = skip-gram 用一个[?dot-product/dot:点积] $\context‹u_o›\T \centre‹v_c›$ 给中心词[centre:“{ $word }”]（$w_c$）和上下文词[context:“{ $context }”]（$w_o$）打分。fastText 为属于（∈）列表 $\Gamma$ 的每个 n-gram $g$ 再加一个点积。得分 $s$ 是它们的和：**{ $score }**。这些数是虚构的，可以在格子里改。
sum = 每一项都含同一个 $\context‹u_o›$，所以可以先把向量加起来。它们的和 $h$ 就是 fastText 的词向量，只做一次点积便得到同样的得分。
    .symbols = $h = \centre‹v_c› + \sum_‹g \in \Gamma(w_c)› \result‹z_g›$
why-one-vector = 为什么先把向量相加，得分不变？
    .definition = 把得分展开：词本身的向量有一个[?dot-product/dot:点积]，每个 n-gram $g$ 也各有一个。
    .dot-of-sum = 点积只有乘法和加法，所以各项共有的向量可以像公因子一样提出来。这样，n-gram 的向量就先逐分量相加。
    .own-too = 两项里仍然都有 $\context‹u_o›$，再提一次。
    .named = 把括号里的和记作 $h$。它与上下文无关，所以只需加一次，就能用来算每个词的得分。
rule-dot-of-sum = 提取公共向量
    .symbols = $u\T a + u\T b = u\T (a + b)$
    .says = 每个点积都含有的向量，可以只写一次。
softmax = 接下来与 skip-gram 相同：照此给每个词打分，再用 [?softmax:softmax] 把得分变成概率。{ $tiny ->
    [yes] [context:“{ $context }”]的概率不到十亿分之一。
   *[no] [context:“{ $context }”]的概率是 [context:{ $p }]。
}{ $shifted ->
    [yes] 所有得分都减去最高分，比值不变，exp 也不会溢出。
   *[no] {""}
}
stage-update = 更新
same-gradient = [?probability/loss:损失] $J = -\log p(o \mid c)$ 为 { $before }，它对 $h$ 的[?derivative/gradient:梯度]与 skip-gram 中的一样。$h$ 只是简单求和，所以它的每个部分都得到[gradient:同一个梯度]。
short-gradient = 与 skip-gram 一样，对得分做 [?softmax:softmax]，每个词 $i$ 得到概率 $p(i \mid c)$。[?probability/loss:损失] $J = -\log p(o \mid c)$ 为 { $before }，它对 $h$ 的[?derivative/gradient:梯度]是期望值减观测值。$h$ 只是简单求和，所以它的每个部分都得到[gradient:同一个梯度]。
why-shared-gradient = 为什么每个 n-gram 都得到词的梯度？
    .chain = 给“[result:{ $gram }]”的第一个分量 $z_‹g,1›$ 一点扰动。它只通过 $h$ 的第一个分量 $h_1$ 影响损失。根据[?derivative/chain:链式法则]，两个斜率相乘。
    .definition = $h_1$ 是各部分第一个分量之和。这个 n-gram 在词中出现{ $times ->
        [1] 一次，所以 $k = 1$。
       *[other] 了 $k = { $times }$ 次。
    }
    .constant = 扰动这一部分时，其余部分不变，所以它们的斜率是 0。
    .slope-of-multiple = { $times ->
        [1] $k = 1$，所以这个 n-gram 得到的正是 $h$ 的梯度。
       *[other] 这个 n-gram 出现 { $times } 次，每次都得到一份 $h$ 的梯度。
    }它的第二个分量以及其余各部分也是如此。
rule-slope-of-multiple = 倍数的斜率
    .symbols = $(k\,x)' = k$
    .says = 变量的扰动会按这个倍数放大。
update = { $times ->
    [1] 学习率为 $\eta$，$\centre‹v_c›$ 和每个 $\result‹z_g›$ 都走[gradient:同样的一步]，这些步会累加。
   *[other] 学习率为 $\eta$，每个部分都走[gradient:同样的一步]。“[result:{ $gram }]”出现 { $times } 次，所以走 { $times } 步。
}上下文向量 $u_i$ 也会移动。{ CHANGE($before, $after) ->
    [falls] 损失从 { $before } 降到 { $after }。
    [rises] 损失从 { $before } 升到 { $after }：这些步加在一起，走过头了。
   *[stays] 损失仍为 { $after }。
}
stage-relative = 相关词
relative = { $outcome ->
    [moved] [centre:“{ $relative }”]不是中心词，它自己的 $v_w$ 没有动，但它的 $h$ 动了：[result:共享的 n-gram] 走的每一步都算在它身上，共 $\result‹k = { $k }›$ 步。罕见的词形就是这样学到东西的。
    [still] [centre:“{ $relative }”]会跟着它与“{ $word }”[result:共享的 n-gram] 走每一步。但这里梯度几乎为零，所以它的 $h$ 留在原处。
   *[unrelated] [centre:“{ $relative }”]与“{ $word }”没有共同的 n-gram，所以它的 $h$ 没有动。fastText 只凭写法辨认相关的词。
}
stage-unseen = 未登录词
look-up-unseen = **“{ $word }”**不在词汇表中，word2vec 给不出它的向量。{ $count ->
    [0] 它太短，切不出这些长度的 n-gram，所以 fastText 也给不出。
   *[other] { $seen ->
        [0] 它的 n-gram 都不在 $G$ 中，所以 fastText 也没有东西可加。
       *[other] 但它的 { $count } 个 n-gram 中，有 [result:{ $seen } 个]也在 $G$ 中（∩）。
    }
}
    .symbols = $h = \sum_‹g \in \Gamma(w) \cap G› \result‹z_g›$
    .numbers = 在 $G$ 中：{ $seen ->
        [0] 无
       *[other] [result:{ $grams }]
    }
add-up-unseen = { $seen ->
    [1] 单凭这个 n-gram，**“{ $word }”**就有了向量，不需要 $v_w$，也不必再训练。这个 n-gram 在别处学到的东西，它都继承了下来。
   *[other] 把这些 n-gram 相加，**“{ $word }”**就有了向量，不需要 $v_w$，也不必再训练。它们从别的词学到的东西，它都继承了下来。
}
    .symbols = { look-up-unseen.symbols }
short-unseen = **“{ $word }”**不在词汇表中，所以没有 $v_w$。但它的 { $count } 个 n-gram 中，有 [result:{ $seen } 个]也在 $G$ 中（记作 $\Gamma(w) \cap G$）。{ $seen ->
    [1] 这个 n-gram 给了它向量，也带来了从别的词学到的东西。
   *[other] 把它们相加就得到一个向量，它继承了这些 n-gram 从别的词学到的东西。
}
stage-nonsense = 乱写的词
look-up-nonsense = 把中心词倒过来写，**“{ $word }”**的 n-gram 没有一个在 $G$ 中。并非任何字符串都能得到向量。
    .symbols = { look-up-unseen.symbols }
    .numbers = { look-up-unseen.numbers }
add-up-nonsense = “{ $centre }”倒过来写，就完全是另一个字符串了。它却仍有向量，因为它的 { $count } 个 n-gram 中，有 [result:{ $seen } 个]在 $G$ 中。**有向量不等于有意义。**
    .symbols = { look-up-unseen.symbols }

## Under the walkthrough

try-usual = 改用 fastText 常用的长度 3 到 6。这时“{ $word }”有 { $count } 个 n-gram。
    .word = 图书管理员
    .relative = 图书管理
    .unseen = 图书管理系统
try-repeat = 把“{ $word }”每两个字符切一段。“{ $repeated }”出现两次，所以算两次，也走两步。
    .word = 研究研究
    .context = 问题
    .relative = 研究
    .unseen = 研究生
try-walking = “{ $word }”学到的东西也会带动“{ $relative }”，而“{ $unseen }”不用训练就有了向量。
    .word = 科学家
    .context = 实验
    .relative = 科学
    .unseen = 科学界
try-went = “{ $word }”和“{ $relative }”意思相同，却没有共同的 n-gram。fastText 只看得到写法。
    .word = 西红柿
    .context = 鸡蛋
    .relative = 番茄
    .unseen = 番茄酱
notes =
    .mean = 幻灯片把各部分**相加**。fastText 和 gensim 取的是**平均值**，下面训练好的模型也是：方向相同，只是得分小一些。
    .hashing = 这些工具不保存字典 $G$，而是把 n-gram 哈希到 2,000,000 行中。没见过的 n-gram 也能找到一行，所以在那里连“qzxwvk”都有向量，只不过全是噪声。

prediction = fastText 用“蚂蚁”“上树”和“爬树”训练过。新词“蚂蚁窝”“蚂蚁上树”（一道菜）和“粉丝”中，哪些能得到有意义的向量？
    .all = 三个都能：任何字符串都能
    .two = “蚂蚁窝”和“蚂蚁上树”
    .cars = 只有“蚂蚁窝”
    .none = 都不能：它们从未出现过
predicted-words =
    .seen = 蚂蚁 上树 爬树
    .new = 蚂蚁窝 蚂蚁上树 粉丝
seen = 训练时见过
never-seen = 从未见过
reveal = “蚂蚁窝”借用“蚂蚁”的片段，借对了。“蚂蚁上树”从“蚂蚁”和“上树”借来 { $count } 个 n-gram，可这道菜与它们毫不相干。“粉丝”则无处可借。fastText 只看得到写法。

gram-vector = $z({ $gram }) = { $z }$
exercise = 中心词是“{ $word }”，$v_c = { $v }$，它的 n-gram 长度为 { $n }：{ $vectors }。若 $u_o = { $u }$，得分 $s(w_o, w_c)$ 是多少？
hint = 给词加上尖括号，列出它的五个 n-gram，重复的也要列。把它们的向量加到 $v_c$ 上，再与 $u_o$ 做[?dot-product/dot:点积]。
line-h-1 = 向量之和的第一个分量
line-h-2 = 向量之和的第二个分量
line-score = 得分
slip-first-only = 你只乘了第一个分量。点积要把所有分量的乘积相加。
slip-crossed = 你把分量交叉相乘了。点积是第一个乘第一个，第二个乘第二个。
slip-no-word = 你漏掉了词本身的向量。要把 $v_c$ 与各 n-gram 的向量相加。
slip-repeat-once = 你把每个 n-gram 只算了一次。其中有一个在词中出现两次，它的向量要加两次。
slip-mean = 你取了各部分的平均值。这个公式只求和。

section-real = 问问训练好的模型
input-real_word = 任意英文单词，编造的也行
suggest-taxpaying = 复合词
suggest-unconstitutionally = 新词形
suggest-presidnet = 拼错的词
suggest-hamster = 陌生的词
suggest-asdfgh = 乱写的词
suggest-qzxwvk = 没有已知 n-gram
real-seen = [result:训练时见过]的 n-gram：{ $count } 个中有 { $seen } 个
real-shared = [result:共享的 n-gram]
real-none = “{ $word }”的 n-gram 都没有在训练文本中出现过，所以它没有向量。请换一个词。
real = { $known ->
    [yes] “{ $word }”是美国国情咨文的 { $size } 个词之一，所以除了各 n-gram 的向量，还要算上它自己的向量。
   *[no] 模型从美国国情咨文中学了 { $size } 个词，“{ $word }”不在其中，所以它的向量全凭拼写。只要有一个已知的 n-gram，字符串就有最近邻，不管它有没有意义。
}指向某个近邻，可以看到共享的部分。

remember =
    .sum = 词向量等于词本身的向量加上各字符 n-gram 的向量，后者由不同的词共享。
    .gradient = 每个部分都得到词的梯度，所以一个词学到的东西也会带动写法相近的词。
    .unseen = 未登录词的向量是其已知 n-gram 之和。它反映的是写法，不一定是意义。
next-question = fastText 为每个 n-gram 存一个向量。能不能改用少量权重，在每个位置上寻找同一种模式？

formula-share = n-gram 字典
formula-score = fastText 的得分
formula-softmax = fastText 的概率
formula-sum = 词向量
formula-update = n-gram 的更新
formula-unseen = 未登录词

# Made from this English: 65653 6ed00 6c78f 84584 be96a b78bd 80ec3 6b58b 0ea0e 70dbd 97964 bccdb 339d3 82356 71155 be6b6 ebf79 d52e2 306d9 d61ff b8b4f c5146 8e4b9 be3c4 8911b 8f988 6ae50 e5c18 0c1ee 0bfaf 32ad9 daf74 029cf 942a6 b3ae8 174c9 d8857 8b757 7e8c9 8208f 5837f e8d19 2c8d6 22f5a fb499 5c5f2 1cd66 44cef afed6 34621 041fd a431f 82325 c6454 04787 6eb5d 2c90f 6d9fe bf68f 237c6 d0007 8e745 9784b c4059 ba76c e7c51 0febb 9cb7a 27836 cfcc0 765d1 efa95 ed6a0 a7f20 dd98a 9dd47 35a23 97f5d 4ec6b 51fd0 74935 fe937 727e9 06f28 9bb65 26de4 2c1c6 11b90 9b1aa e571a 97d71 dfa9f 4f7a0 360c8 80dac d7a57 79067 cbdc2 0ee0f b158d 9625c 2e6bd fa86e 9d31e e7f7f ca79b 8e601 aff9d 4104f c8075 2b3ad 79c60 0c035 80374 fe69f 670c8 3bf2b 09272 4bf4b c454a c05e7 58e66 ab2e9 4c8b0 75875 1a799 e3f95 2cddb 20792 596f2 fa939 ad8cf 1eeaf 1e0a7 39135 dd0ea c9e3f 0d04d e915b ae387 8b02e 585dc 564d0 fc396 fcbd0 a01a2 4face 424ed c619b d03ef 143fd
