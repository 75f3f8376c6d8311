title = 神经网络语言模型
idea = 用学到的向量来猜

question = 在计数看来，“猫”和“狗”毫不相干。一个猜下一个词的网络，能发现它们相似吗？
example =
    .text = 这只 猫 睡觉。这只 狗 睡觉。那只 猫 睡觉。这只 猫 吃饭。这只 狗 吃饭。那只 猫 吃饭。
    .gram = 这只 猫 睡觉
    .unseen = 那只 狗
glossary =
    the = 这只
    a = 一只
    cat = 猫
    dog = 狗
    sleeps = 睡觉
    eats = 吃
    barks = 叫

## Controls

input-text = 训练文本
    .help = 输入或粘贴你自己的文本。句号或换行表示一句结束。
input-order = N
    .is-3 = 3：看前两个词
    .is-2 = 2：看前一个词
input-gram = 要跟踪的 N 元组
input-unseen = 要问的新历史
    .help = 最多 200 种新的句子开头。如果没有，就列出文本已有的历史。
input-penalty = 惩罚 λ
input-seed = 随机起点
    .help = 每个随机种子给出不同的随机权重。
input-c = 词向量
input-real_gram = 三个词
three-words = 请输入三个词：两个作为历史，一个是要预测的词。
rare-word = 模型的 { $n } 个词里没有“{ $word }”。请换一个更常见的词。

## Pictures and equations

history = [centre:历史 $h$]
a-network = [result:一个网络]
with-weights = [result:带有权重]
untrained = 下一个词（未训练）
vectors = 词向量 $C$
column =
    .C = 词向量
    .x = 输入
    .W = 权重
    .a = 加权和
    .z = 隐含层
    .U = 权重
    .s = 得分
    .d_s = 梯度
    .p = 概率
wires-key = 虚线：负权重
slopes-key = 加粗的小数字：$J$ 的梯度
map = 每个词在 $C$ 中的行，画成点
passes-axis = 训练遍数
loss-axis = 损失 $J$
counts = 次数
add-one = 加 1 平滑
the-network = 网络
layer =
    .lookup = [centre:在 $C$ 中查表：{ $share }]
    .hidden = [gradient:隐含层 $W$：{ $share }]
    .output = [result:输出层 $U$：{ $share }]
copied = 复制 ${ $rows } \times { $columns } = { $count }$ 个数
multiplied = ${ $rows } \times { $columns } = { $count }$ 次乘法
shares = 一次预测中的计算量占比
design =
    .nnlm = NNLM
    .no-hidden = 去掉隐含层
    .no-order = 不计词序
    .cbow = CBOW
operations = { $count } 次运算
softmax-layer = $n$ 个词的 softmax：[context:{ $word }]？
hidden-layer = 隐含层，tanh：$H$ 个数
joined-layer = 拼接：$(N-1)d$ 个数
mean-layer = 平均：$d$ 个数
window-word =
    .is = 有
    .an = 一个
    .apple = 苹果
    .on = 在
    .the = 桌上

## Rules of the way back

rule-paths = 多路径的链式法则
    .symbols = $\frac‹\partial f›‹\partial x› = \sum_i \frac‹\partial f›‹\partial g_i› \cdot \frac‹\partial g_i›‹\partial x›$
    .says = [?derivative/chain:链式法则]：斜率沿一条路径相乘，各条路径再相加。
rule-transpose = 矩阵乘向量
    .symbols = $(M\T v)_j = \sum_i M_‹i,j›\,v_i$
    .says = 这个求和沿着权重的第一列进行，也就是其[?matrix/transpose:转置]的第一行。其他各数同样用各自的列，所以一次乘法就能全部得到。
rule-tanh = tanh 的定义
    .symbols = $\tanh a = \frac‹A›‹B› = \frac‹\exp(a) - \exp(-a)›‹\exp(a) + \exp(-a)›$
    .says = $z_1$ 就是 $\tanh a_1$，而 tanh 是由 [?exp-log:exp] 构成的分式。把分子记作 $A$，分母记作 $B$。
rule-quotient = 商的求导法则
    .symbols = $\left(\frac‹f›‹g›\right)' = \frac‹f'\,g - f\,g'›‹g^2›$
    .says = 撇号表示[?derivative:斜率]。分子变大，分式变大；分母变大，分式变小。这条法则权衡两者。
rule-divide-out = 逐项相除
    .symbols = $\frac‹b^2 - a^2›‹b^2› = 1 - \left(\frac‹a›‹b›\right)^2$
    .says = 把分子的每一项除以 $B^2$。第一项得 1。
rule-zero-terms = 去掉零项
    .symbols = $a \cdot 1 + b \cdot 0 = a$
    .says = 乘以 0 的项都消失了。

## Steps

stage-task = 任务
task = 任务和 $N$ 元语法模型一样：由[centre:前 $N - 1$ 个词]猜[context:下一个词]。但[?probability:概率]不再靠计数，而由网络 $f$ 给出。有两条约束：每个答案都大于 0，且[?dot-product/dot:总和]为 1。点击文本中的词，就能预测它。
stage-forward = 前向
table = 网络有一张表 $C$，为每个词和句首标记各存一个[?dot-product:向量]，含 $d = { $d }$ 个实数（$\mathbb‹R›^d$）。它们和其他权重一样起初是随机的，你可以直接改写。全部权重合称 $\theta$。
look-up = 问网络一个问题：“[centre:{ $h }]”后面是什么？它先在 $C$ 中查出每个词。这就是 one-hot 向量乘以[?matrix:矩阵] $C$，各个位置共用同一张表。
concatenate = 把这些行按顺序首尾拼接。于是 $x$ 有 $(N-1)\,d = { $inputs }$ 个分量，每个词在其中各占自己的位置。
short-concatenate = “[centre:{ $h }]”后面是什么？让网络来猜：网络是一套计算，其中的权重可以学习。在它的表 $C$ 中，每个词 $w$ 有一个含 { $d } 个数的[?dot-product:向量] $C(w)$，起初是随机的。预测第 $t$ 个词时，输入 $x$ 由前 $N - 1$ 个词的行拼接而成。
one-unit = 隐含单元（hidden unit）把 $x$ 的每个分量乘以连线上的权重，再加起来：这是一个[?dot-product/dot:点积]。它还要加上偏置（bias）$b_W$，初始值为 0。
hidden = 共有 $H = { $H }$ 个隐含单元，各有自己的连线，即矩阵 $W$ 的一行。指向任何一个数，可以看到它的来源。
short-hidden = { $H } 个**隐含单元**（hidden unit）各自把 $x$ 的分量乘以连线上的权重再相加，即与[?matrix:矩阵] $W$ 中自己那一行做[?dot-product/dot:点积]。再加上 $b_W$ 中自己的数，叫**偏置**（bias），初始为 0。这些和就是 $a$。
tanh = S 形函数 [?softmax/tanh:tanh]（科学计算器上就有）把每个加权和压到 −1 与 1 之间，得到 $z$。没有这个非线性变换，前后两层权重就等同于一个矩阵。
scores = 词汇表中的每个词，都由它在 $U$ 中的行和它的偏置算出一个得分。标有数值的连线通向“[context:{ $w }]”，即实际出现的下一个词。
softmax = [?softmax:Softmax] 用 [?exp-log:exp] 把得分变成正数，再除以它们的总和。所以没有词会得到 0，概率之和为 1：不论权重如何，两条约束都成立。
short-softmax = 第二层用权重 $U$ 和偏置 $b_U$，由 $z$ 算出每个词 $i$ 的得分 $s_i$。[?softmax:softmax] 把得分变成[?probability:概率] $p$：各取 [?exp-log:exp]，再除以它们的[?dot-product/dot:总和]。实际出现的下一个词 $\context‹w›$ 是“[context:{ $w }]”。
loss = [?probability/loss:损失]就是“[context:{ $w }]”的意外程度，即它的概率的负[?exp-log/log:对数]，也就是上一课的交叉熵。正确的词得到的概率越大，损失越小。
penalty = { $lam ->
    [0] 对粗连线加惩罚 $R$，可以防止网络死记文本。$\lVert W \rVert^2$ 是 $W$ 中各数的平方和。$\lambda = 0$ 时惩罚是关闭的。
   *[other] 再对粗连线加上惩罚 $R$，让网络宁可用小权重，也不死记文本。$\lVert W \rVert^2$ 是 $W$ 中各数的平方和，$\lambda = { $lam }$ 决定惩罚的力度。
}
stage-backward = 反向
back-to-s = 现在往回走。[?derivative/gradient:梯度]表示 $J$ 随每个数增长得多快。对每个得分，梯度就是该词的概率，只有“[context:{ $w }]”要再减 1：唯独它的得分应当上升。
short-back-to-s = [?probability/loss:损失] $J$ 是“[context:{ $w }]”的意外程度，即 $p_‹\context‹w››$ 的负[?exp-log/log:对数]，加上对大权重的惩罚（如果有）。它的[?derivative/gradient:梯度]表示 $J$ 随每个数增长得多快。对每个得分，梯度就是该词的概率，只有“[context:{ $w }]”要再减 1：唯独它的得分应当上升。
why-to-score = 为什么对得分的斜率是 $p - 1$？
    .minus-log = 意外程度是 $\exp(s_‹\context‹w››) / Z$ 的负[?exp-log/log:对数]，其中 $Z$ 是所有得分的 exp 之和。它等于分母的对数减去分子的对数。惩罚项不含得分，所以不起作用。
    .sum = 和或差的[?derivative/sum:斜率]可以逐项求。法则中的撇号表示斜率。尚未用法则求出的斜率，这里用微小的扰动来测量。
    .own-slope = 给 $s_‹\context‹w››$ 一点扰动，它就正好变这么多：斜率是 1。若扰动的是别的词的得分，$s_‹\context‹w››$ 不动，这一项就是 0。
    .constant = $Z$ 中每个词各有一项，但只有一项含有被扰动的得分。其余都是常数，斜率为 0。
    .softmax = 一个词的 exp 除以总和 $Z$，就是它的 [?softmax:softmax] 概率。对其他任何词，同样的推导得到它自己的概率，只是不减 1。
back-to-z = [gradient:梯度]沿着同样的连线往回传。每个隐含单元从所有得分收集梯度，各乘以连线上的权重。对全部单元一起算，就是[?matrix/transpose:转置] $U\T$ 乘以得分的梯度。
why-to-z = 为什么梯度沿连线往回传？
    .paths = 单元 $z_1$ 通向每个得分 $s_i$，所以它的扰动经多条路径到达损失。按[?derivative/chain:链式法则]，斜率沿每条路径相乘，各条路径再相加。上一步已求出各个 $\partial J / \partial s_i$。
    .definition = 写出得分：$z$ 与 $U_i$（$U$ 的第 $i$ 行）的[?dot-product/dot:点积]，加上该词的偏置。
    .constant = 偏置不随 $z_1$ 变化，所以斜率为 0。
    .slope-of-dot = 在点积中，$z_1$ 只与一个数相乘：$U_‹i,1›$，即从 $z_1$ 到 $s_i$ 的连线上的权重。所以这个权重就是斜率。
back-to-a = [gradient:梯度]往回穿过 tanh，乘以它的斜率 $1 - z^2$。紧贴 −1 或 1 的单元几乎什么都传不过去。
why-to-sum = 为什么要乘 $1 - z^2$？
    .chain = 加权和 $a_1$ 只通过 $z_1$ 影响损失。按[?derivative/chain:链式法则]，这条路上的两个斜率相乘。上一步已求出第一个。
    .slope-of-exp = $\exp(a)$ 的斜率是它自己，$\exp(-a)$ 的斜率是 $-\exp(-a)$。所以只有中间的符号改变：$A$ 的斜率是 $B$，$B$ 的斜率是 $A$。
    .definition = $A / B$ 就是 $\tanh a_1$，即 $z_1$。所以反向传播只需要前向传播已经算出的一个数。
back-to-x = 再过一层连线，[gradient:梯度]就到了 $x$。而 $x$ 只是 $C$ 中几行的副本，所以这就是那些词向量的梯度。
why-to-x = 为什么是 $W\T$ 乘以加权和的梯度？
    .paths = 分量 $x_1$ 通向每个加权和 $a_i$。按[?derivative/chain:链式法则]，斜率沿每条通往损失的路径相乘，各条路径再相加。上一步已求出各个 $\partial J / \partial a_i$。
    .definition = 写出加权和：$x$ 与 $W_i$（$W$ 的第 $i$ 行）的[?dot-product/dot:点积]，加上该单元的偏置。
    .constant = 偏置不随 $x_1$ 变化，所以斜率为 0。
    .slope-of-dot = 在点积中，$x_1$ 只与一个数相乘：$W_‹i,1›$，即从 $x_1$ 到 $a_i$ 的连线上的权重。所以这个权重就是斜率。
update = { $repeated ->
    [yes] “[centre:{ $h }]”把同一行查了两次，所以这一行逆着两个梯度之和[?derivative/descent:走一步]，学习率 $\eta = { $eta }$。
   *[no] “[centre:{ $h }]”对应的行逆着梯度[?derivative/descent:走一步]，学习率 $\eta = { $eta }$。
}其他行都不动。**词向量就是这样学到的**：作为权重，在学习预测时顺带得到。
why-to-row = 为什么这是 $C$ 中一行的梯度？
    .paths = $x$ 由几段组成：$x^‹(k)›$ 是历史中第 $k$ 个词的向量。词 $w$ =“[centre:{ $word }]”的那一行可能经任何一段影响损失，所以按[?derivative/chain:链式法则]对各段求和。
    .own-slope = 复制自这一行的那段随它同步变动：斜率 $y_k$ 是 1。复制自别的行的那段不动：$y_k$ 是 0。
    .zero-terms = 只剩下这一行自己的副本，这里有 { $copies } 份。没被查到的行根本没有副本，梯度为 0，所以不动。
again = $W$、$U$ 和偏置也各走一步。再问一次：“[context:{ $w }]”的概率{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 [result:{ $after }]。
    [falls] 从 { $before } 降到 [result:{ $after }]。这一步走过了头，或者惩罚项盖过了这个词的作用。
   *[stays] 仍是 [result:{ $after }]。
}
stage-train = 训练
pass-0 = 回到最初的权重，同时从文本的全部 $T = { $T }$ 个词元学习：损失是它们的平均意外程度加上惩罚。$d = { $d }$ 时，$C$ 的每一行是一个点，你可以拖动它。
pass-10 = 每一遍都逆着平均梯度走一步：每个词的点都被拉向更有助于预测下一个词的位置。{ $passes } 遍之后，损失{ CHANGE($before, $after) ->
    [falls] 从 { $before } 降到 [result:{ $after }]。
    [rises] 从 { $before } 升到 [result:{ $after }]：步子太大了。
   *[stays] 仍是 [result:{ $after }]。
}
pass-30 = { $passes } 遍之后。后面跟着相同词的那些词，受到的拉力也相似。留意结伴移动的点。
trained = { $is_cut ->
    [yes] { $passes } 遍之后（通常的 { $usual } 遍在这段文本上太费时）。
   *[no] { $passes } 遍之后。
}{ $closest }
closest = { $pairs ->
    [1] 标了名字的点中，相距最近的是“**{ $one }**”和“**{ $other }**”。
   *[other] 标了名字的点中，有几对并列最近，其中一对是“**{ $one }**”和“**{ $other }**”。
}{ $count ->
    [0] 文本中没有哪个词在两者后面都出现过：可学的词很少时，点也会碰巧靠近。
   *[other] 两者后面都出现过的词：[context:{ $shared }]。没人告诉网络哪些词相似：它只是一直在猜下一个词。
}
stage-unseen = 新历史
unseen = “[centre:{ $h }]”后面是什么？{ $state ->
    [order] 文本里有这个历史，所以计数也能回答。设 $N = 3$，就能问一个文本里没有的历史。
    [text] 文本里有这个历史，所以计数也能回答。想得到新的开头，请加一句以两个新词开头的话{ $N ->
        [2] ，并设 $N = 3$。
       *[other] 。
    }
   *[new] 文本里没有这个历史，所有次数都是 0。平滑无计可施，只能让 { $n } 个词平分。
}
borrowed = 网络看不到词，只看到它们的[centre:点]，而相近的点给出相近的答案。{ $state ->
    [new] 于是它向附近的历史借答案，比如“[centre:{ $nearest }]”。
   *[other] 所以即使是见过的历史，也与附近的历史共享答案。
}{ favourite }
short-borrowed = 在整段文本上这样走许多步后，$C$ 的各行就成了这些点。相近的点给出相近的答案。所以“[centre:{ $h }]”{ $state ->
    [new] 虽然不在文本中，却能向“[centre:{ $nearest }]”借答案。
   *[other] 与附近的历史共享答案。
}{ favourite }
favourite = { $tied ->
    [yes] 网络的首选有几个并列，“[context:{ $w }]”是其一，概率为 [result:{ $p }]，
   *[no] 网络的首选是“[context:{ $w }]”，概率为 [result:{ $p }]，
}{ COMPARE($p, $added) ->
    [above] 高于平滑给出的 { $added }。
    [below] 低于平滑给出的 { $added }。
   *[equal] 与平滑给出的相同。
}
stage-cost = 代价
cost = 一次预测的代价有多大？每条连线是一次乘法，所以一层的代价就是它的矩阵的大小。
cost-modest = 现在换成实际的 $d$ 和 $H$，但只用 { $n } 个词。[result:输出层]已经占了 { $share } 的计算量。
cost-real = 真实的词汇表有 { $n } 个词，softmax 需要每个词的得分。[result:输出层]占了 { $share } 的计算量，而且语料库中每个词都要算一次。这就是它慢的原因。
stage-word2vec = word2vec
no-hidden = 如果只想要向量，预测粗糙些也无妨。word2vec 做了三处改动。第一，去掉[gradient:隐含层]。
no-order = 第二，把向量[centre:取平均]，不再拼接。词序丢了，但不论有多少个词，输入都只有 $d$ 个数。
cbow = 第三，把[centre:空位之后的词]也加进来，几乎不增加代价。这就是 CBOW。因子 $n$ 还在：层次 softmax 和负采样会去掉它。

## Under the walkthrough

try-first-word = 跟踪一句话的第一个词。句首标记被查了两次，它那一行得到两份梯度。
    .gram = <s> <s> 这只
try-heavy = 把惩罚提高到 0.5。连线萎缩了，网络对什么都给出几乎相同的答案。
try-barks = 让文本里的狗光叫不吃。要问的那个历史仍没出现过，但网络现在会猜这只狗也要叫。
    .text = 这只 猫 吃饭。这只 狗 叫。那只 猫 吃饭。这只 狗 叫。
try-seed = 从另一组随机权重出发。图变了样，但猫和狗的点仍会靠到一起。
erratum-sign = 讲义中的损失是 $\frac‹1›‹T› \sum_t \log f + R(\theta)$。那是 Bengio 要最大化的目标函数。要最小化的损失，应像这里一样在求和号前加负号。
erratum-rows = 讲义中的 $C$ 是 $D \times V$ 的，每个词占一列。这里和其他各课一样，每个词占一行，两个尺寸记作 $n$ 和 $d$。
notes =
    .penalty = 讲义没有规定 $R$ 的形式。这里它不惩罚偏置和 $C$，所以只有被查到的行会移动。
    .direct = Bengio 的论文还允许从 $x$ 直接连到得分。讲义略去了这些连线，我们也一样。
    .gensim = gensim 没有 NNLM。它的 `wv.vectors` 相当于 $C$，同样是一张权重表。

section-real = 真实的网络与计数模型比一比
model =
    .counting = 只计数
    .add-k = 加 k 三元模型
    .back-off = 回退三元模型
    .nnlm = NNLM
real-cases = 也可以选一个新三元组，网络在这些三元组上领先回退模型最多：
real-next = 各模型在“[centre:{ $h }]”之后的首选词，以及它给“[context:{ $w }]”的概率。训练中，这个历史出现 { $total } 次，这个三元组出现 { $count } 次。$C$ 中离“{ $last }”最近的行：{ $near }。
real-all = **新句子的困惑度**（越低越好）
real-unseen = **只看其中训练时没见过的三元组**
real = 所有模型都用美国国情咨文（英文）中同样的 { $tokens } 个词训练，词汇表同为 { $n } 个词，并在留出的句子上评估。加 $k$ 平滑取了最佳的 $k$。

pet-word =
    .the = 这只
    .a = 那只
    .cat = 猫
    .dog = 狗
    .sleeps = 睡觉
    .eats = 吃饭
exercise-word =
    .we = 我们
    .drink = 喜欢
    .green = 喝
    .tea = 茶

prediction = 你训练好了一个 NNLM，想要“猫”的词向量。该去哪里取？
    .output = 输入“猫”，取输出
    .hidden = 输入“猫”，取隐含层
    .weights = 什么也不输入：从权重里读
kept = [centre:✓ 它的向量：]$C$ 的一行
thrown = [negative:✗ 它的输出]
reveal = 给训练好的网络（$N = 2$）输入“猫”。输出是对**下一个**词的猜测，有 $n$ 个数。“猫”的向量在**权重**里：留下 $C$，其余都可以扔掉。

exercise = 一个 NNLM 读入“{ $first } { $second }”。它的表中 $C({ $second }) = { $v }$，$C({ $first }) = { $u }$。第一个隐含单元的权重是 $W_1 = { $w }$，偏置为 0。经过 tanh 后，它的值 $z_1$ 是多少？
hint = 按词的顺序拼接两个向量，与权重做[?dot-product/dot:点积]，再取 $\tanh$。
line-part = 加权和中来自“{ $word }”的部分
line-sum = 单元的加权和
line-unit = 单元的值
slip-swapped = 你把向量的顺序拼反了。靠前的词在 $x$ 中排在前面。
slip-first-only = 你只用了词向量的第一个分量。每个分量都有自己的权重：要把两个乘积相加。
slip-averaged = 你取了两部分的平均。隐含单元只是把它们相加。
slip-no-tanh = 你停在了加权和 $a_1$。单元的值是 $\tanh a_1$。
slip-sigmoid = 你用了另一条 S 形曲线，[?softmax/sigmoid:sigmoid 函数] $\sigma$。NNLM 的隐含层用的是 $\tanh$。

remember =
    .forward = 网络在 $C$ 中查词，拼接它们的向量，再经 tanh 和 softmax 猜下一个词。
    .weights = 词向量是权重，不是输出：链式法则把梯度传回被查到的那些行。
    .borrow = 相似的词得到相近的向量，所以从没见过的历史也能借到合理的答案。
next-question = 如果只想要向量，简单得多的网络能不能从普通文本中学到它们？

formula-task = 任务
formula-concatenate = 查表与拼接
formula-borrowed = 网络
formula-pass-0 = 损失函数
formula-penalty = 单个词的损失（含惩罚）
formula-update = 词向量的更新
formula-cost = 一次预测的运算次数

# Made from this English: 1ef9b 5ece8 bc077 cd50e 62352 022ce ad967 74d47 e6e7d 47593 62600 b0e35 d7dbf 05d57 12f2f 0415f 00273 0c5e4 4a769 2006a 77894 589ad f03bc bf6ea 3b771 121ce 06688 c1a49 24b9a b65e4 baa65 41ee8 ec46c b6ac3 33d20 1e04b 743df e0bdb eb133 98cd8 3bd84 31288 f1a7d a03df 3ba5e 2eeaa 3e8b4 efc5c 22382 fc742 8cac0 29d26 131bc 0bf64 c956c aea1d 38332 06b95 02d6c ae9f5 7943f 3cb88 6a31a f59eb 9832a 783b3 da05b 57009 01a0e 0e3cc ed971 8bde3 504cd 68a92 a56b9 781fd cbdc1 8d69f 1e5f7 e2287 04a5f 465fc 1ff3e 86d13 a5d1e 4c82d 7b972 9ce53 dd837 2137d 3fc08 70285 941b1 2cb47 63147 2fb36 b8021 2f895 2a9bc 48b36 44052 abfd4 28141 421f6 17566 d3eee c6a41 29902 c49c3 7a4ec 4ab59 9a2f6 da106 be417 3a7ab 36577 1b91a 06681 40374 46fb6 f4fcb 41dbe db67a 4beac 5e404 3496b 83731 e6588 bce3f c6878 e9ae9 becdb 0c0ba 0d6ef d4d0c ff049 5e523 f5aae 1923b ac713 8b84f ed803 a5a92 3c142 d2593 2d302 9aec9 45b0b 33724 0beeb 41e7e 947b7 7dab1 5064a 55f73 14616 77ed3 ada93 93629 91735 2479f 323cd 577cf 5bb1b fc6ba dbd32 d7139 cb082 94ed3 c5137 11a0d 77fce 7953b 0f752 b59ce 6c8c7 d269c 2f222 d30ca b868f 3941c 2fbc1 b2010 1658a bd4c9 5c943 19fdb bbb73 ff9db b10bc e4238 4ef42 60812 0d22a 476ed 2f49c 2aa9c cde62 f2929 a15f3 e8773 b3d1e
