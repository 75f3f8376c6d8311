title = CharCNN
idea = 只凭写法得到向量

question = 哪怕是谁也没见过的词，也能只凭写法得到向量吗？
example =
    .word = 中国科学院大学
    .other = 中国科学院
    .short = 大学
    .long = 联合国教育科学及文化组织
glossary =
    грозный = 可怕的
    грозногго = （拼错的词）
    электричество = 电
    я = 我
    listen = 听
    silent = 安静的
    noon = 中午
    level = 水平
    tests = 测试
    radar = 雷达
    cocoa = 可可
    onion = 洋葱
    sense = 意义

## Controls

input-word = 词
    .help = 任何文字都可以。大写字母算作另一个字符。
input-other = 与它比较的词
input-k1 = 卷积核 1 的高度
input-k2 = 卷积核 2 的高度
input-k3 = 卷积核 3 的高度
input-short = 一个短词
input-long = 一个长词
input-letters = 字符向量
input-filter1 = 卷积核 1
input-filter2 = 卷积核 2
input-filter3 = 卷积核 3
input-target = 目标向量

## Pictures and equations

the-word = 词 $w$，长度 $n = { $n }$
alphabet = 字符向量 $e_c$
word-matrix = 词矩阵 $X$
numbered = [muted:{ $t }] { $label }
filter = [centre:卷积核 $K_‹{ $i }›$]
row-by-row = 行 · 行
sum = 和
responds = $K_‹{ $i }›$ 的响应
max = 最大
positions = 位置数
row-1 = 第 1 行
aim = [result:柱：$y$；][context:线：目标 $v$]
losses = [negative:损失 $J$]
steps-axis = 步数
start-matrix = 初始的 $X$
first-gradient = $K_‹{ $i }›$ 的[gradient:首个梯度]
filter-now = 当前的[centre:卷积核 $K_‹{ $i }›$]
one-weight = 一个权重
other-rows = 其余各行

## Steps

stage-letters = 字符
letters = CharCNN 没有词向量表，而是为每个字符 $c$ 保存一个[?dot-product:向量] $e_c$，含 $d = { $d }$ 个数，这就是 $\in \mathbb‹R›^d$ 的意思。图中是这个词用到的向量。训练前它们是随机的，你也可以自己输入。
    .symbols = $w = [c_1, \dots, c_n], \quad e_c \in \mathbb‹R›^d$
    .numbers = $n = { $n }, \quad d = { $d }$
first-row = 逐个字符读这个词。第一个字符是[centre:“{ $first }”]，它的向量就是 $X$ 的第一行。
    .symbols = $X_1 = e_‹\centre‹c_1››$
stack = 各字符的向量依次成为[?matrix:矩阵] $X$ 的行：共 $n$ 行，每行 $d$ 个数。{ $times ->
    [0] {""}
   *[other] [centre:“{ $repeated }”]出现 { $times } 次，它的向量也出现这么多次。
}词越长，$X$ 越高，这就带来了问题：所有词向量的维度必须相同。
    .numbers = $X \in \mathbb‹R›^‹{ $n } \times { $d }›$
stage-slide = 滑动
detector = { $padded ->
    [yes] [centre:卷积核]（filter）$K_1$ 与 $X$ 同宽，覆盖 $k_1 = { $k }$ 个字符。这个词没有那么长，所以用全零行（∅）填充，卷积核只有一个位置。
   *[no] [centre:卷积核]（filter）$K_1$ 与 $X$ 同宽，所以只能向下移动。它每次覆盖 $k_1 = { $k }$ 个字符，专门检测某一类 { $k }-gram。改动格子里的数，就能让它寻找另一类。
}
    .numbers = $\centre‹K_1› \in \mathbb‹R›^‹{ $k } \times { $d }›$
position = { $move ->
    [first] 卷积核 $i = 1$ 的每一行 $q$ 与 $X$ 中被它盖住的那一行做[?dot-product/dot:点积]，再由 Σ 求和。在位置 $t = 1$，对[centre:“{ $gram }”]的**响应**（response）$r$ 是 **{ $r }**。
    [jump] 后面都是如此，我们直接跳到最后一个位置 $t = { $t }$。同样的权重遇到[centre:“{ $gram }”]，响应是 **{ $r }**。
   *[down] 下移一个字符。同样的权重遇到[centre:“{ $gram }”]，响应是 **{ $r }**。
}
stage-pool = 池化
maximum = { $which ->
    [first] **最大池化**（max pooling）只保留最强的响应：[result:“{ $gram }”]对应的 [result:{ $best }]。它记下这种模式在某处匹配得有多好，却不记位置。
    [again] 同样只保留最强的响应：[result:“{ $gram }”]对应的 [result:{ $best }]。
   *[last] 最后一个卷积核保留[result:“{ $gram }”]对应的 [result:{ $best }]。这些最大值合起来就是**词向量** $\result‹y = { $y }›$：$m = { $m }$ 个卷积核各给出一个数。
}{ tie }
    .symbols = $\result‹y_i› = \max_t\, r_‹i,t›$
tie = { $tied ->
    [1] {""}
   *[other] 这里有 { $tied } 个位置并列，算第一个胜出。
}
short-max-1 = 卷积核向下滑动，在每个位置 $t$ 给出响应。**最大池化**（max pooling）只保留最强的一个作为 $\result‹y_1›$：[result:“{ $gram }”]对应的 [result:{ $best }]。它记下这种模式在某处匹配得有多好，却不记位置。{ tie }
short-max-3 = $m = { $m }$ 个卷积核各有自己的权重和高度，各自向下滑动，保留最强的响应。这些最大值合起来就是**词向量** $\result‹y = { $y }›$。{ $padded ->
    [yes] 词比卷积核短时，用全零行（∅）填充。
   *[no] {""}
}{ tie }
stage-more = 更多卷积核
another = { $move ->
    [padded] [centre:卷积核 { $i }] 覆盖 { $k } 个字符，而这个词只有 { $n } 个。空缺用全零行（∅）填充，不影响求和，所以只有一个响应。
   *[slid] [centre:卷积核 { $i }] 有自己的权重，覆盖 { $k } 个字符。{ $t ->
        [1] 这正好是整个词，所以只有一个响应。
       *[other] 它同样向下滑动，停在位置 { $t }，即[centre:“{ $gram }”]上。
    }
}
stage-any-word = 任意的词
other = 任何写法都能用同一组权重得到向量。$X$ 旁边是各卷积核的[result:胜出者]。{ $shared ->
    [0] “{ $word }”与“{ $own }”没有相同的胜出者。
   *[other] { $m } 个卷积核中，有 { $shared } 个在“{ $word }”和“{ $own }”里的胜出者相同，得到的数也就相同。
}{ $differing ->
    [0] 两个向量相等。
   *[other] 两个向量有 { $differing } 个分量不同。
}
    .symbols = $X \in \mathbb‹R›^‹n \times d› \;\mapsto\; \result‹y \in \mathbb‹R›^m›$
    .numbers = ${ $n } \times { $d } \;\mapsto\; \result‹{ $y }›$
short = { $padded ->
    [yes] “{ $word }”比某个卷积核短，所以用全零行（∅）填充。它仍然得到全部 { $m } 个数。
   *[no] “{ $word }”的长度是 { $n }，对每个卷积核都够用。它同样得到 { $m } 个数。
}
    .symbols = { other.symbols }
    .numbers = { other.numbers }
long = “{ $word }”的长度是 { $n }，但每个卷积核只保留一个最大值。不论词有多长，**$y$ 的维度都等于卷积核的个数**。
    .symbols = { other.symbols }
    .numbers = { other.numbers }
short-long = 同一组权重把任何写法变成（↦）向量；短词用全零行（∅）填充。$X$ 旁边是各卷积核[result:胜出的 n-gram]。“{ $word }”的长度是 { $n }，但不论词有多长，**$y$ 的维度都等于卷积核的个数**。
stage-learn = 学习
loss = 随机的卷积核给出的 $y$ 没有意义，所以要训练。假设 skip-gram 给这个词的向量是 [context:$v$]（这里是虚构的）。损失 $J$ 衡量由写法得到的 [result:$y$] 离它有多远：两者之差的[?dot-product/length:长度]平方的一半。
gradient = { $standing ->
    [exact] 每个卷积核都已命中目标，没有误差，[gradient:梯度]为零。输入另一个目标，让它们有东西可学。
    [tied] 没有哪个卷积核比卷积核 { $i } 偏得更远。{ blame }
   *[alone] 卷积核 { $i } 偏得最远。{ blame }
}
blame = 它的最大值来自[gradient:“{ $gram }”]，这个位置记作 $t^*$。只有 $X$ 的这几行要为误差负责：[?derivative/gradient:梯度]就是这几行乘以误差 $y_i - v_i$。下面算出它的第一行。
why-through-the-max = 为什么卷积核只向胜出者学习？
    .chain = 给卷积核 $i = { $i }$ 的第一行一点扰动。它只通过这个卷积核给出的 $y_i$ 影响损失。根据[?derivative/chain:链式法则]，两个斜率相乘。
    .slope-of-error = 损失中含 $y_i$ 的项只有 $\frac‹1›‹2›(y_i - v_i)^2$。平方的斜率是底数的两倍，这个 2 正好与二分之一约掉。
    .definition = $y_i$ 是这个卷积核在所有位置 $t$ 上最大的响应。
    .slope-of-max = { $tied ->
        [1] 极小的扰动不会改变哪个响应最大。所以最大值只跟着胜出者变，即 $t^* = { $t }$ 处的[gradient:“{ $gram }”]，其他位置不起作用。
       *[other] 最大值跟着胜出者变。这里有 { $tied } 个位置并列，可能出现折角，没有唯一的斜率。网络取第一个：$t^* = { $t }$ 处的[gradient:“{ $gram }”]。
    }
    .response = 把胜出者的响应展开：卷积核第一行的点积，再加上其余各行（如果有）的点积。
    .constant = 扰动第一行时，其余各行不变，所以它们的斜率是 0。
    .slope-of-dot = [?dot-product/dot:点积]的斜率就是另一个向量，即这一行盖住的字符的向量。同理，卷积核的第 $q$ 行对应胜出者第 $q$ 个字符的向量。
rule-slope-of-error = 平方误差的斜率
    .symbols = $\frac‹\partial›‹\partial y›\,\frac‹1›‹2›(y - v)^2 = y - v$
    .says = 误差平方的一半，其斜率就是误差本身。
rule-slope-of-max = 最大值的斜率
    .symbols = $\max(f, g)$ 的斜率等于较大者的斜率
    .says = 最大值跟着胜出者变。
update = 每个卷积核按学习率 $\eta = { $eta }$ 逆着梯度走一步，胜出者中各字符的向量也一样。再读一遍这个词：{ CHANGE($before, $after) ->
    [falls] 损失从 { $before } 降到 { $after }。
    [rises] 损失从 { $before } 升到 { $after }，可见对这些权重来说步子太大了。
   *[stays] 损失仍为 { $after }。
}
practised = 到第 { $steps } 步，{ CHANGE($before, $after) ->
    [falls] 损失已从 { $before } 降到 { $after }。这只是一个词的情形。
    [rises] 损失已从 { $before } 升到 { $after }：这么大的权重需要更小的学习率。
   *[stays] 损失仍为 { $after }。
}同时学几千个词时，卷积核只能选定对许多词都重要的 n-gram，比如词干和词尾，见下文。

## Under the walkthrough

try-short = 读一读“{ $word }”。它只有两种字符，却占四行，而且比第二个卷积核短。
    .word = 高高兴兴
    .short = 我
try-typo = 故意写错：“{ $other }”。词向量表里根本查不到它，而这里的胜出者依然不变。
    .other = 中国科学院大学学
try-anagrams = 让每个卷积核只覆盖一个字符。顺序不再起作用，字符相同而顺序不同的词得到同一个向量。
    .word = 屡战屡败
    .other = 屡败屡战
try-order = 把同样的两个词交给幻灯片中的卷积核：它们看得到顺序，能把两者分开。
    .word = 屡战屡败
    .other = 屡败屡战
notes =
    .weights = 幻灯片只给了形状，没有给权重，所以这里用随机整数。幻灯片也没有给损失函数：CharCNN 通常是更大网络的第一层，靠那个网络的任务来学习。
    .pytorch = PyTorch 的 `Conv1d` 要求把 $X$ 转置，还会加上偏置。比卷积核短的词必须先填充，否则会报错。

prediction = 有三个卷积核的 CharCNN 读入“茶”和“联合国教科文组织”。哪个词的向量分量更多？
    .long = “联合国教科文组织”：它的位置更多
    .short = “茶”：它经过了填充
    .neither = 一样多
predicted-words = 茶 联合国教科文组织
reveal = 矩阵 $X$ 随词变长。但每个卷积核只保留一个最大值，所以三个卷积核给出三个数。

letter-vector = $e_‹{ $c }› = { $e }$
exercise = 各字符的向量为 { $vectors }。卷积核 $K_1 = { $K }$ 的两行是 $K_‹1,1›$ 和 $K_‹1,2›$。让它沿英文单词“{ $word }”向下滑动，再做最大池化。$y_1$ 是多少？
hint = 为词的每个字符写一行。把卷积核依次盖在每两个相邻的行上，把两个[?dot-product/dot:点积]相加，保留最大的和。
line-response = 对“{ $gram }”的响应
line-maximum = 池化的结果
slip-one-row = 你只用了卷积核的第一行。还要加上第二行与下一个字符的点积。
slip-flipped = 你把卷积核翻转了。它的第一行对应靠前的字符，照原样使用即可。
slip-summed = 你把响应加起来了。最大池化只保留最大的一个。
slip-jumped = 你让卷积核每次移动两个字符。它每次只移一个，所以相邻位置会重叠。

remember =
    .slide = 词是一个矩阵，每个字符占一行。每个卷积核沿它向下滑动，寻找某一类 n-gram。
    .size = 每个卷积核只保留最大值，所以不论词有多长，都是每个卷积核给出一个数。
    .winner = 梯度经过最大值后，只传给胜出的 n-gram。
next-question = 现在任何词都能有向量了。词义能不能做加减，比如“国王 − 男人 + 女人”？

formula-stack = 词矩阵
formula-position-1 = 卷积核的响应
formula-max-1 = 对各位置做最大池化
formula-long = 词向量
formula-loss = 模仿目标向量的损失
formula-gradient = 卷积核的梯度

## A trained network

section-train = 看真正的网络如何学习
stage-train = 训练
input-real_filters = 卷积核个数 m
real-curves = 预测与真实向量的平均余弦
real-passes = 训练轮数
real-training = 训练词
real-held-out = 留出词
real-chance = 随机的词
real-lookalike = 开头相同的词
real-sample = 留出词，从常见到罕见
real-near-guess = 离预测最近的词
real-task = skip-gram 为美国国情咨文中的词给出了 { $d } 维向量 $\context‹v›$。CharCNN 根据拼写把它们预测为 $W\result‹y›$，其中矩阵 $W$ 把 { $m } 个最大值变成 { $d } 个数。它已在 { $learnt } 个词上训练了一轮。另有 { $held } 个词被**留出**（held out），从不用于学习。
    .symbols = { real-pass.symbols }
    .numbers = { real-pass.numbers }
real-pass = 第 { $passes } 轮之后，留出词上的平均余弦是 [result:{ $score }]。不用网络，直接借用公共前缀最长的那个词的向量，成绩是 { $lookalike }：{ COMPARE($score, $lookalike) ->
    [above] 网络比它高。
    [below] 网络比它低。
   *[equal] 两者持平。
}
    .symbols = $J = \tfrac‹1›‹2›\,\lVert W\result‹y› - \context‹v› \rVert^2$
    .numbers = [centre:训练词：{ $training }] · [result:留出词：{ $score }]
real-end = 留出词上的最终成绩是 [result:{ $score }]，{ COMPARE($score, $lookalike) ->
    [above] 高于
    [below] 低于
   *[equal] 等于
}借用开头相同的词所得的 { $lookalike }。随机取一个词的向量，成绩是 { $chance }：这里先减去了所有向量的均值，否则任何预测看起来都不错。
    .symbols = { real-pass.symbols }
    .numbers = { real-pass.numbers }

section-ask = 用它没见过的词试一试
input-real_word = 任意英文单词，编造的也行
suggest-zorbed = 编造的动词
suggest-unconstitutionally = 新词形
suggest-cyberterrorism = 复合词
suggest-presidnet = 拼错的词
suggest-hamster = 陌生的词
real-foreign = 这些字符网络一个也没见过。请使用英文字母。
real-won = 胜出次数
real-pull = 拉力
real-word = { $standing ->
    [learnt] “{ $word }”是训练词，所以这算不上测试。预测与它的向量的余弦是 { $cosine }。
    [held] “{ $word }”是留出词。预测与它的真实向量的余弦是 { $cosine }。
   *[new] skip-gram 没有给网络提供“{ $word }”的向量，所以这个向量全凭拼写。
}图中列出对预测拉动最大的 n-gram（用的是最大的网络）；< 和 > 标出词的两端。任何字符串都有最近邻，不管它的拼写与意义有没有关系。

section-filters = 每个卷积核学到了什么
input-real_page = 页码
real-rank = **第 { $rank } 名**，覆盖 { $k } 个字符
real-marked = { $before }[centre:{ $gram }]{ $after }
real-towards = 把预测拉向
real-filters = { $m } 个卷积核中，最有用的排在前面。每个都列出[centre:响应最强的 n-gram]（放在含有它的词里），以及[context:离它在 $W$ 中那一列最近的词]。没有人告诉它该找什么，许多卷积核会对好几类不同的模式都有响应。

# Made from this English: 553d7 5a9d6 62fca 53011 36af7 c30a1 f7ea4 57e2b 467b9 74c8a 99f90 8707a a17a1 0cb81 d61de e6eb8 3e083 3d095 63a24 a0378 bbbee be2ba 81396 31ae3 c750e 9525b 6844b 3410e 2c92a 7a94b 6cb6f 2c79e ccf0e 3cf39 a6a0a 1e92a 4b789 8ae54 5f805 dce2c b9075 ee894 c3d86 02a2f 00c29 62fce b59ed ba86f 6e6c7 60b49 ad54c d63ee a6330 d1704 267be 20fb7 a4ba9 7f55f 29eb1 96859 4a36d 56436 b4152 65338 c30f8 f4976 ef6ff a92c6 e0086 a8d84 f1089 bc500 f9c0d 05236 f3700 e7372 2d6ef add1f 04474 44067 1c138 f9345 7db5a b5cbd 97a32 5e420 cf5b1 9a0fe 1f25a ffa1b 2ad5b cb39d c18f2 b90b1 460c4 37546 ef0a1 76680 4b9f2 ffca4 38d57 c133d 57509 bda93 d585c 6dad5 855ef 4598d 20aad 8bcec d79eb 55c9b 3ae13 7c91c fab1e 1684f 1f2c4 3411c fe92b 6f9e3 cb9ee 8ab0d 549e2 abb99 226b8 7c84a 3b623 63e8f 156f8 fcea7 1506b 63880 22213 9f457 455f0 6f99d f4e03 7d1b0 fa939 aa139 1eeaf 515cb 1e0a7 39135 b8bd6 bb9e1 cd861 64b10 9cd31 8c068 69945 01176 21d0b adcc3
