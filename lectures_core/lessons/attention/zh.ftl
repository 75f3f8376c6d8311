title = 注意力
idea = 每个词义一个向量

question = **讲义之外的内容。**一个词可能有两个意思。它所在的句子能给它合适的向量吗？
example =
    .first = 小鸟 啄食 果园 里 的 苹果
    .second = 苹果 的 股价 上涨
    .word = 苹果
    .clue_a = 果园
    .clue_b = 股价
glossary =
    fish = 鱼
    swim = 游
    by = 在……旁
    the = （冠词）
    river = 河
    bank = 河岸；银行
    lends = 借出
    money = 钱
    birds = 鸟
    sit = 停
    on = 在……上
    tree = 树
    branch = 树枝；分行
    our = 我们的
    cash = 现金
    keeps = 保管
    gold = 黄金
input-first = 句子 A
    .help = 可以自己输入，词与词之间加空格。两个句子必须有一个相同的词。本课不认识的词会得到随机向量，可以拖动。
input-second = 句子 B
input-word = 要跟踪的词
    .help = 两个句子里都有的词。若在一句中出现两次，就跟踪第一个。
input-clue_a = A 中的线索
    .help = 能表明是哪个意思的词。各步以它为参照，但注意力机制并不知道它是线索。句子较长时，在这里选中的词会显示在图中。
input-clue_b = B 中的线索
input-sharpness = 锐度 β
    .help = 用于“细看”的第一步：每个得分都乘以它。
input-d = 向量维度 d
    .help = 用于讲缩放的几步。
input-layers = 层数
    .help = 用于最后一步。
input-v = 词向量
input-wq = 查询矩阵
input-wk = 键矩阵
input-wv = 值矩阵
long-sentence = 这句有 { $count } 个词，本课最多接受 { $most } 个。请缩短。
short-sentence = 至少需要两个不同的词。请再加一个。
nothing-shared = 两个句子没有相同的词。请在两句中放入同一个词。

## Pictures and equations

head =
    .vector = 向量
    .score = 得分
    .exp = 化为正数
    .weight = 权重
    .key = 键
    .value = 值
plane =
    .words = 各词的向量
    .mean = 平均值：各尖端的重心
    .everyone = 每个词移到哪里
    .weights = 圆的面积表示词的权重
    .sum = 各段首尾相接
    .senses = 一个词，两个句子
    .track = $\beta$ 增大时 $h$ 的轨迹
    .query = 词和它的查询
    .keys = 各个键与查询
    .values = 各个值与它们的和
    .orders = 正序 $h$，倒序 $h'$
piece = × { $weight }
compromise = 它可能取的所有方向
direction = “[centre:{ $word }]”的方向（度）
cosine = 余弦
who-attends = 每行是一个词给出的权重
growth = 在 { $count } 个随机键上测得
length-axis = 向量维度 $d$
size-axis = 得分的典型大小
measured-size = 实测大小
head-number = 头 { $number }
weights-in = { $name } 中的权重
in-sentence = 在 { $name } 中
first-layer = 第 1 层
passing =
    .given = 输入 $\centre‹v_c›$
    .joined = 各头给出 $\result‹g›$
    .mixed = 混合：$W_O\,\result‹g›$
    .added = 加上 $\centre‹v_c›$
    .rescaled = 长度化为 $\sqrt‹2›$
simplified = 已简化：没有位置向量，各头之后没有小网络，各层的矩阵相同。
alike = A 与 B 中的“[centre:{ $word }]”
layers-axis = 经过的层数

## Steps

stage-static = 静态
senses = skip-gram、CBOW 和 GloVe 给出的是**静态**（static）[?dot-product:向量]：不管在哪个句子里，一个词只有一个。所以即使[context:线索]指向两个意思，“[centre:{ $word }]”在 A 和 B 中也是同一个 $\centre‹v_c›$。{ $has_new_words ->
    [yes] 本课不认识的词从随机位置开始，请把它们拖到合适的地方。
   *[no] 这些向量是虚构的，可以拖动。
}
    .symbols = $\centre‹v_c›$：我们跟踪的词 $\centre‹c›$ 的向量
between = 换个更好的向量，能兼顾两个意思吗？拖着“[centre:{ $word }]”转一圈。只有与“[context:{ $a }]”或“[context:{ $b }]”同向时，相应的[?dot-product/cosine:余弦]才达到 1。如果这两个词方向不同，一个向量就只能折中。
no-direction = 零向量没有方向，与它的余弦说明不了什么，记为 0。

stage-mean = 平均
mean = 让句子 A 来帮忙。像 CBOW 那样，对包括“[centre:{ $word }]”在内的全部 $N = { $N }$ 个词取平均：把第 $j$ 个词的向量 $v_j$ 乘以**权重**（weight）$a_j = 1/{ $N }$，再[?dot-product/dot:求和（Σ）]。结果 $\result‹h›$ 就是这个词的新向量。
one-point = 但权重都相等，就分不清线索和无关紧要的词。更糟的是，句中每个词的那行权重都一样，于是全都落到**同一个点**上。每个词都需要自己的权重。

stage-attention = 注意力
scores = 让“[centre:{ $word }]”自己选权重。它给每个词（包括自己）一个**得分**（score）$s_j$，即两者向量的[?dot-product/dot:点积]。与它同向的长向量得分高。这里得分最高的是：**{ $best }**。
weights = 得分可能为负，总和也不固定，不能直接当权重。[?softmax:softmax] 解决了这个问题：[?exp-log:exp] 把每个得分变成正数，再除以总和 $Z$，就得到和为 1 的**权重** $a_j$。
blend = 把每个向量按权重缩短，再把[result:各段]首尾相接。终点 $\result‹h›$ 就是“[centre:{ $word }]”**在这个句子中**的向量。打分、softmax、加权求和，这就是**注意力**（attention）。

stage-senses = 词义
second = 在句子 B 中，“[centre:{ $word }]”从同一个 $\centre‹v_c›$ 出发，规则也相同。可能不同的只有周围的词，以及随之而来的权重。这里得分最高的是：**{ $best }**。
moved = { $differ ->
    [yes] 一个词，**两个向量**：$\result‹h_A›$ 和 $\result‹h_B›$。
   *[no] 这里两个句子给出相同的向量：$\result‹h_A› = \result‹h_B›$。
}
turned = 在 { $name } 中，“[centre:{ $word }]”与“[context:{ $clue_word }]”的[?dot-product/cosine:余弦]{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 { $after }：它转向了这个意思。
    [falls] 从 { $before } 降到 { $after }：它偏离了这条线索。
   *[stays] 仍为 { $after }。
}

stage-closer = 细看
equal = 把 A 中的每个得分都乘以一个数 $\beta$。$\beta = 0$ 时得分全相等，$\result‹h›$ 就是平均值：**CBOW 的平均就是得分全相等的注意力**。$\beta$ 越大，权重越向最高分集中。
    .numbers = 当 $\beta = 0$ 时
everyone = 所有的词同时做“[centre:{ $word }]”刚才做的事，这就是**自注意力**（self-attention）。每行权重之和为 1，来自那个词自己给出的得分。对比一下：取平均会把所有词送到同一个点。

stage-matrices = Q、K、V
query = 到目前为止，词只能寻找与自己相似的词。当今语言模型所用的网络 **Transformer** 会学习一个[?matrix:矩阵] $W_Q$，把 $\centre‹v_c›$ 变成**查询**（query）$\result‹q›$，即这个词要找什么。这里的矩阵是虚构的，可以修改。
keys = 第二个矩阵 $W_K$ 给每个词一个**键**（key）$k_j$，即别的词凭什么找到它。现在得分是查询与键的点积。“[centre:{ $word }]”给自己的权重{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 { $after }。
    [falls] 从 { $before } 降到 { $after }。
   *[stays] 仍为 { $after }。
}刻线标出原来的权重。
values = 第三个矩阵 $W_V$ 给每个词一个**值**（value）$y_j$，即它提供的内容。查询和键决定每个词有**多少**进入 $\result‹h›$，值决定进入的是**什么**。三个矩阵都用[?derivative/descent:梯度下降]训练得到。

stage-scaling = 缩放
long-vectors = 真实向量的分量远不止两个。让查询和各个键都有 $d = { $d }$ 个分量，每个随机取 +1 或 −1。得分是 $d$ 个乘积之和，典型大小为 $\sqrt‹d›$。仅凭偶然，得分最高的键就得到了 [result:{ $before }] 的权重。
    .symbols = 典型大小 $= \sqrt‹\mathrm‹mean›(s^2)› \approx \sqrt‹d›$
scaling = 所以 Transformer 把每个得分除以 $\sqrt‹d›$，这样不论 $d$ 多大，典型大小都约为 1。最大的权重{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 [result:{ $after }]。
    [falls] 从 { $before } 降到 [result:{ $after }]。
   *[stays] 仍为 [result:{ $after }]。
}这很重要：接近 0 或 1 的权重几乎不随得分变化，训练也就很难改变它。

stage-position = 位置
order = 回到普通的注意力，把 A 倒过来读。每个词的得分和权重都不变，而求和与顺序无关，所以 $\result‹h'› = \result‹h›$。单靠注意力，分不清“狗咬人”和“人咬狗”。
position = 所以给每个位置 $j$ 一个向量 $r_j$，它像钟表的指针，每过一个词就转一下（图中的圆点）。把它加到词向量上，再对所得的和 $x_j$ 计算注意力。{ $differ ->
    [yes] 现在两种顺序给出**不同**的结果。
   *[no] 这两种顺序碰巧仍给出相同的结果。
}
    .symbols = $x_j = v_j + r_j, \quad r_j = (\sin j, \cos j)$

stage-layers = 多层
heads = 这样的三个矩阵合称一个**头**（head），它只问一个问题。Transformer 并行使用多个头，各有自己的权重，再把结果首尾拼接成 $\result‹g›$。下面是 A 中“[centre:{ $word }]”的 $\result‹g›$，得分已除以 $\sqrt‹2›$。
    .symbols = $\result‹g› = (\result‹h^‹(1)››, \result‹h^‹(2)››)$
layers = 每一**层**（layer）用矩阵 $W_O$ 把 $\result‹g›$ 混合成两个数，加到词向量上，再调整长度。下一层从这里继续。经过 { $count } 层，“[centre:{ $word }]”的两个向量之间的余弦{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 { $after }。
    [falls] 从 { $before } 降到 { $after }。
   *[stays] 仍为 { $after }。
}

## Derivations

rule-add-and-take = 加上再减去
    .symbols = $b = a + (b - a)$
    .says = 加上一个量再把它减去，结果不变。
rule-split-sum = 拆开求和
    .symbols = $\sum (a + b) = \sum a + \sum b$
    .says = 先加所有的前一项，再加所有的后一项，总和不变。
rule-whole = 权重之和为 1
    .symbols = $\sum_j a_j = 1$
    .says = [?softmax:softmax] 给出的权重之和为 1。
rule-equal-terms = 相同的项
    .symbols = $a + a + a = 3\,a$
    .says = $N$ 个相同的数相加，就是把它乘以 $N$。
rule-square = 和的平方
    .symbols = $(a + b)^2 = a^2 + 2\,a\,b + b^2$
    .says = 展开两个平方：第一个取 $b = 1$，第二个取 $b = -1$。
rule-collect = 合并同类项
    .symbols = $a + a = 2\,a, \quad a - a = 0$
    .says = $+2s$ 与 $-2s$ 抵消为 0，其余各项都出现两次。

why-whole = 为什么权重之和为 1？
    .definition = 写出每个权重：得分的 exp 除以 $Z$。
    .factor-out = 每一项都除以同一个 $Z$，所以可以先相加，再除一次。
    .total = 所有 exp 之和正是我们所说的 $Z$。
    .cancel = 不论得分是多少，$Z$ 除以 $Z$ 都是 1。所以一个词的权重增加，别的词的权重必然减少。
why-pulls = 为什么词会移向它所注意的词？
    .definition = 新向量是句子 A 中各向量的加权和。
    .add-and-take = 分两步到达每个词：先到 $\centre‹v_c›$，再沿 $v_j - \centre‹v_c›$ 走，即从我们这个词的尖端指向那个词尖端的箭头。
    .multiply-out = 两步都要乘以权重。
    .factor-out = 第一个和式的每一项都含同一个 $\centre‹v_c›$，把它提到外面。
    .whole = 权重之和为 1。所以这个词从 $\centre‹v_c›$ 出发，每个词都把它朝自己**拉**，拉动的距离是全程的 $a_j$ 倍。周围的词不同，拉法就不同。
why-equal = 为什么得分相等就得到平均值？
    .definition = 注意力给出句中各向量的加权和。
    .softmax = 每个权重都来自 [?softmax:softmax]。设所有词的得分都是 $s$：这里是 0，换成任何数都行。分母中的 $i$ 取遍所有的词。
    .equal-terms = 分母有 $N$ 项，每个词一项，全都是 $\exp(s)$。
    .cancel = 分子和分母中的 $\exp(s)$ 约掉了。不论得分是多少，每个权重都是 $1/N$。
    .factor-out = 把向量相加，再除以个数，这就是 CBOW 的平均。CBOW 对去掉中心词的窗口取平均，我们则对整个句子取平均。
why-root = 为什么得分按 $\sqrt‹d›$ 增长？
    .definition = 取一个得分 $s$，给两个向量各添一个分量。得分会以相同的概率加上 +1 或 −1。$M$ 是两种可能结果的平方的平均值。
    .cancel = 可见不论 $s$ 是多少，每个分量都使均方值增加 1。从 0 开始，$d$ 个分量使它达到 $d$。典型大小是它的平方根 $\sqrt‹d›$。

## Under the walkthrough

try-branch = 试试“{ $word }”：一个意思与植物有关，另一个与公司有关。同样的规则也能把它们分开。
    .first = 田野 里 长满 了 小米
    .second = 小米 公司 盈利
try-one-sense = 让两个句子都谈钱。现在“{ $word }”的两个向量靠得很近。
    .first = 苹果 公司 盈利 了
try-zero = 把“{ $word }”的向量设为零。所有得分都是 0，注意力退化为取平均。
try-thief = 给一个虚词配上靠近“{ $word }”的长向量。它会抢走大部分权重，在 A 中“{ $word }”就偏离了“{ $clue_a }”。
    .v = 4.0:3 4.1:1
try-identity = 给头 1 换上三个不改变向量的矩阵（单位矩阵）。每个条形都正好到达刻线：这又是普通的注意力了。
try-long = 让每个向量有 256 个分量，看看偶然性会把权重变成什么样。再走到下一步，进行缩放。
notes =
    .beyond = 两份讲义都没有讲注意力。Transformer 出自 Vaswani 等人的《Attention Is All You Need》（2017）。值向量通常记作 $v$；这里这个字母已被占用，所以记作 $y$。
    .made-up = 这里的一切都没有经过训练。向量和矩阵是虚构的，为的是用两个分量就能说明问题：向上表示自然，向右表示金钱。真正的模型通过预测被遮住的词或下一个词来学习它们。
    .left-out = 真正的层还会让每个词单独通过一个小网络，调整长度时也有可学习的参数。生成文本的模型只允许一个词注意它自己和前面的词。$r_j$ 中的角度 $j$ 以弧度为单位。

prediction = 多义词在向量表中只占一行。在“小鸟啄食果园里的苹果”和“苹果的股价上涨”这样的两个句子里，注意力会给它什么？
    .one = 两句中是同一个向量：一个词只有一个向量
    .two = 由这一行得到两个不同的向量
    .rows = 两个向量，但必须为每个意思各加一行
reveal = 这个词在表中仍然只占一行。它的两个向量是根据句子算出来的，不需要任何人列出它的各个意思。

exercise = 一个句子有 P、Q、R 三个词，$v_P = { $P }$，$v_Q = { $Q }$，$v_R = { $R }$。词 { $word } 注意全部三个词，得分就是普通的点积。它的新向量的第一个分量 $h_1$ 是多少？
hint = 求这个词与每个词（包括它自己）的[?dot-product/dot:点积]。用 [?softmax:softmax] 把三个得分变成权重，保留三位小数。把每个词的第一个分量乘以它的权重，再相加。
line-score = { $word } 的得分
line-total = 各得分的 exp 之和
line-weight = { $word } 的权重
line-blend = 第一个分量的加权和
slip-first-only = 你只乘了第一个分量。点积要把两个分量的乘积相加。
slip-no-exp = 你把得分直接相加了。应当先对每个得分取 exp。
slip-no-self = 你求和时漏掉了这个词本身。它也注意自己，所以三项都要加。
slip-bare-score = 你直接用得分除以了 $Z$。应当先取 exp。
slip-upside-down = 你把分子和分母弄反了。权重是在 $Z$ 中所占的份额，所以 $Z$ 是分母。
slip-plain-mean = 你像 CBOW 那样取了简单平均。每个数都要乘以对应词的权重。
slip-scores-as-weights = 你乘的是得分。应当用 softmax 由得分算出的权重。
slip-second-numbers = 你用了各向量的第二个分量。$h$ 的第一个分量来自它们的第一个分量。

remember =
    .static = 静态向量在每个句子里都一样，所以必须同时兼顾一个词的所有意思。
    .attention = 注意力为每个句子算出新向量：点积、softmax、加权求和。得分相等时就是取平均。
    .transformer = Transformer 学习一个词要找什么（查询）、凭什么被找到（键）、提供什么（值）。
next-question = 注意力从一张词向量表出发。如果你用真实文本亲手训练一张，它会是什么样？

formula-scores = 词的得分
formula-weights = 注意力权重
formula-blend = 词在句中的向量
formula-keys = 键，以及由查询算出的得分
formula-values = 值及其加权和
formula-scaling = 缩放后的得分
formula-position = 加入位置

# Made from this English: e4782 91230 76fe8 10395 57bf8 3ec32 37f03 1b5d5 bb2a1 bf3df 84342 b5d72 e4ba0 d2369 00392 b4906 97e98 da03d 9ced3 10c41 71443 13fcf d0852 871d2 bd6b6 02eff 3b963 9be8b 8db1c 0a104 ab215 1bc88 0dcac 8bf64 d6e9a 07725 3913b 9d8d0 ce7ef d545d 4a123 8485f c6cd4 fe135 75e29 28678 5cd2b 3e7e0 2ef13 43931 1f365 55b1b d3006 9bc1f d84ae 247dd 36c80 b67e7 a6955 40a1d 301c6 d575e 5cc7c ed045 34fe9 add64 4a38f c86d3 67718 525f4 e223c 73812 0bebb 886f8 4f6be d52fe 449c0 651d6 2085c 928ae 70531 f98a5 08566 b4777 5fd51 0b8d4 c8a98 c730c 36700 fc0aa d63ad 88e8c 0f4e9 ababd 4b2a1 39594 bd807 c33e9 09710 a1c64 06b46 cd4bb 43da3 414ec b7403 b30be d9b40 324f9 48c51 663ed 00f28 32201 c5a46 67323 3a19b f95ea 3e47b 5be8e a44af e4365 aff88 e5280 963dd c9df0 36ac5 38202 dcbf0 ef6bf 23fab 790af 1aa18 3738a 2f999 04786 efbc5 ff290 b8dd5 3b406 4c5f1 2337e 8ce24 22c91 5abe7 ef3d5 8db5d 73321 60ae3 158b8 603fb 244b9 94f61 c426b 8b33e c5859 b84b2 24c5b 85143 f12c6 ca582 e659f 4a486 8430c d95a4 98191 597a0 415a3 6944f ddee1 c9721 7ab99 d3f4c 883ba 62970 23984 c90e4
