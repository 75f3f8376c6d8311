title = Skip-gram
idea = 用一个词预测它的邻词

question = 怎样从普通文本中学出词向量？让每个词去猜它的邻词，每猜一次就把向量挪动一点。
example =
    .text = 今天 那只 黑 猫 在 屋顶 睡觉
    .centre = 猫
    .context = 黑
glossary =
    there = 那里
    is = 有
    an = 一个
    apple = 苹果
    on = 在……上
    the = 定冠词
    table = 桌子
    eat = 吃
    fish = 鱼
    meat = 肉
input-trained = 预先训练的词对数
    .help = 先沿文本训练若干词对，再逐步拆解所选的词对。
ran-away = 向量在第 { $pair } 个词对处发散了。请调低学习率{ $trained ->
    [0] 。
   *[other] ，或者回退。
}

## Pictures and equations

hidden-vector = \centre‹v_c›
target-letter = \context‹o›
given-letter = \centre‹c›
target-word = [context:{ $target }]
examples-cut = 词对：中心词配**每个**邻词
pair = ([centre:{ $centre }], [context:{ $context }])
pair-list = { $pairs }
factors = （{ $count } 个因子）
one-hot-means = $\mathbf‹1›_c$：第 $\centre‹c›$ 位是 1，其余是 0
one-hot-place = { $n } 位中第 { $place } 位是 1，其余是 0
number-of-v = $\centre‹v_c›$ 的分量 { $i }
number = 分量 { $i }
loss-axis = 损失 $J$
slopes = 沿各分量的斜率
measured = 实测
by-formula = 公式
aims = 刻线：在文本中的占比
rows-of-v = $V$ 的各行（浅色为 $\context‹U›$）
trained-on = 训练 **{ $count }** 个词对后
pairs-axis = 已训练词对数
text-loss = 文本的[result:损失] $J(\theta)$
at-start = 起初
now = 现在
at-best = 最优
this-window = 本窗口
kept = $\centre‹V›$：留作词向量
dropped = $\context‹U›$：通常丢弃

## Steps

stage-pairs = 词对
window = 取文本的第 $t$ 个词 $w_t$ 作[centre:中心词] $c$；点击别的词可以更换。与它相距 $j$ 位（左右最多各 $m = { $m }$ 位）的词是[context:上下文词] $o$。中心词要学会猜出每个上下文词，所以无需人工标注。
likelihood = 让窗口滑过全部 $T = { $tokens }$ 个词，共得到 { $count } 个词对。我们要找一组向量（合称 $\theta$），使这些词对都很可能出现。它们的[?probability:概率]之积 $J'$ 叫作**似然**（likelihood），应当越大越好。
one-term = 取负[?exp-log/log:对数]，乘积就变成要**最小化**的[?dot-product/dot:和]，即损失，每个词对占一项。于是可以一次只学一个词对。我们跟踪 [centre:{ $centre }] → [context:{ $context }]，它的这一项是 [result:{ $loss }]。
why-window-loss = 为什么乘积变成了和？
    .definition = 只看 [centre:{ $centre }] 周围的窗口。它的损失 $J_t$ 是其中各词对概率[?probability/likelihood:之积]的负对数。对数保持大小顺序，负号又把顺序颠倒，所以乘积最大时损失最小。
    .multiply-out = 前面的负号要乘和式的每一项。
    .pairs = 每一项都是一个词对的损失 $J_‹\context‹o››$。整段文本的乘积也这样逐个窗口拆开，每个词对一项。
stage-forward = 前向
one-hot = 输入 $\mathbf‹1›_c$ 是 [centre:{ $centre }] 的 one-hot [?dot-product:向量]。网络的每条连线都是[?matrix:矩阵] $V$ 或 $U$ 中的一个数：粗线表示绝对值大，虚线表示负数。{ $trained ->
    [0] 它们起初是随机的，你可以直接改写。
   *[other] 它们已经用 { $trained } 个词对训练过。
}
hidden = 隐含层只是把输入加权求和，所以那个 1 正好把它在 $V$ 中的一行复制出来。这一行就是 $\centre‹v_c›$，即 [centre:{ $centre }] 作中心词时的向量。它的两个分量构成一个箭头{ $editable ->
    [yes] ，可以拖动。
   *[no] 。
}
short-scores = 每个词有**两个**[?dot-product:向量]：[?matrix:矩阵] $V$ 的一行和 $U$ 的一行，起初都是随机的。one-hot 输入 $\mathbf‹1›_c$ 把 [centre:{ $input }] 在 $V$ 中的行 $\centre‹v_c›$ 复制到隐含层。每个词 $x$ 都有一个得分（score）$s_x$：$\centre‹v_c›$ 与它在 $U$ 中的行 $u_x$ 的[?dot-product/dot:点积]。
short-softmax = [?softmax:softmax] 把得分变成[?probability:概率]：对每个得分{ $shifted ->
    [yes] （先减去最高分，之后会约掉）
   *[no] {""}
}取 [?exp-log:exp]，再除以它们的和 $Z$。于是 $p(\context‹o› \mid \centre‹c›)$ 就是模型认为词 $\context‹o›$ 出现在 $\centre‹c›$ 附近的概率。我们跟踪 $\context‹o›$ 为 { target-word } 的词对。
stage-gradient = 梯度
short-target-gradient = $U$ 的行 $u_x$ 也有[gradient:梯度]：它的误差乘以 $\centre‹v_c›$。{ $zero ->
    [yes] 这里 { target-word } 的梯度是 0。这条规则适用于 $U$ 的**每一行**，不只是真实词那一行。
   *[no] 图中是 { target-word } 的梯度，与 $\centre‹v_c›$ 反向。每个词都有误差，所以 $U$ 的**每一行**都从这个词对中学习，不只是真实词那一行。
}
stage-check = 检验
nudge-1 = 公式对吗？不用微积分也能检验：把 $\centre‹v_c›$ 的一个分量向两边各移动 $\varepsilon$，[result:测量]损失的变化。扰动这么大时，结果与[gradient:公式给出的斜率]最多相差 { $after }。
nudge-2 = 扰动越小，受曲线弯曲的影响越小。[result:实测直线]与[gradient:公式给出的斜率]之间的差距{ CHANGE($before, $after) ->
    [falls] 从 { $before } 降到 { $after }。
    [rises] 反而从 { $before } 升到 { $after }：扰动较大时，两处弯曲碰巧抵消了。
   *[stays] 仍为 { $after }。
}
nudge-3 = 当 $\varepsilon = { $epsilon }$ 时，两点之间的曲线几乎是直的，两个斜率最多相差 { $after }。你自己推导的任何梯度都可以这样检验。
stage-update = 更新
move-v = 学习就是**逆着**梯度[?derivative/descent:走一步]，步子按学习率 $\eta = { $eta }$ 缩放：先顺着观测向量[context:拉]，再逆着期望向量[negative:推]。{ $zero ->
    [yes] 这里两者抵消，所以 [centre:{ $input }] 保持不动。
   *[no] $V$ 中只有 [centre:{ $input }] 这一行移动，因为其他输入都是 0。
}
stage-run = 继续训练
run-1 = 再训练 **1** 个词对：对 [centre:{ $c }] → [context:{ $o }] 做同样的处理。一个词对可能对其他词对有利，也可能不利，所以我们观察整段文本。
run-10 = 再训练 **10** 个词对。每个词对都会移动 $V$ 的一行和整个 $U$。退回上一步，或点击曲线上的圆点，即可回退。
run-100 = 再训练 **100** 个词对（读一遍文本是 { $count } 个）。训练让每个横条趋近它的刻线，即该词实际出现在 [centre:{ $centre }] 附近的频率。
run-200 = 再来 **100** 个词对。虚线是每个横条都恰好到达刻线时的损失：一个词有多个邻词，模型就不可能对其中任何一个有十足把握。每个词只有两个分量，很难达到这条线。
runaway = 向量在第 { $next } 个词对处发散，所以训练停在它之前。每一步都走过了头：学习率太大。请与起初的情况比较。
text-loss-moves = { CHANGE($before, $after) ->
    [falls] 文本的损失从 { $before } 降到 [result:{ $after }]。
    [rises] 文本的损失从 { $before } 升到 [result:{ $after }]。
   *[stays] 文本的损失仍为 [result:{ $after }]。
}
stage-upshot = 结论
positions = 不论问 [centre:{ $centre }] 周围的哪个位置，模型给出的都是**同一个**分布。网络从不知道位置 $j$：那个位置上的词只决定按哪个横条计算损失。
short-positions = 训练就是逐个取词对，每次都这样更新 $V$ 和 $U$：这里{ $trained ->
    [1] 只有一个词对
   *[other] 共 { $trained } 个词对
}。[centre:{ $centre }] 周围每个位置 $j$ 得到的概率都**相同**，因为网络从不知道 $j$。它只学到哪些词在附近，所以邻词相同的词在 $V$ 中的行也相近。
two-vectors = 每个词有**两个**向量：一个在[centre:预测别的词]时用，一个在[context:被预测]时用。训练使邻词相同的词在 $V$ 中的行趋于一致，我们保留的正是这些行。

## Under the walkthrough

try-trained = 先训练 300 个词对。真正的邻词分得了大部分概率，其他词所剩无几。
try-pets = 这里猫和狗的邻词相同。继续训练，它们的中心词向量就会靠拢。
    .text = 猫 喝 牛奶。狗 喝 水。猫 吃 鱼。狗 吃 肉。
    .centre = 猫
try-overshoot = 把学习率调到 2。每一步都走过头，文本的损失上升，向量随之发散。
try-chinese = 换一种语言试试。模型只看得到词的编号，所以其他一切照旧。
    .text = Кот пьёт молоко. Пёс пьёт воду. Кот видит пса. Пёс видит кота.
erratum-sign = 幻灯片在 $J = -\log J'$ 上方写的是“最大化”，讲义则最小化不带负号的 $\log p$ 之和。我们通过**最小化**损失 $J$ 来最大化似然 $J'$。
erratum-size = 讲义把输出的大小写成 $V \times V$。其实一个中心词只给出一个分布：词汇表中每个词对应一个数。
notes =
    .gensim = gensim 没有完整的 softmax。它还会输入邻词来预测中心词，随机缩短每个窗口，并把 $U$ 初始化为零，所以单步的结果与这里不同。

prediction = 用一句话训练模型，比如“今天 那只 黑 猫 在 屋顶 睡觉”。对紧挨在“猫”**前面**和**后面**的词，模型会怎样预测？
    .words = 前面是“黑”，后面是“在”
    .same = 两处的分布相同
    .matrices = 各有一个分布，来自各自的矩阵
reveal = 即使训练之后，每个位置上也都是同一个分布。词对不记录上下文词的位置，所以模型最多只能把概率分给所有邻词。

exercise = 中心词的向量为 $v_c = { $v }$。$U = { $U }$ 的三行 $u_A$、$u_B$、$u_C$ 对应词 A、B、C。观测到的词 $o$ 是 { $word }。设 $J = -\log p(o \mid c)$，$\partial J / \partial v_c$ 的第一个分量是多少？
hint = 用[?dot-product/dot:点积]给每个词打分，再求 [?softmax:softmax]，保留四位小数。用这些概率对 $U$ 的第一[?matrix:列]加权求和，再减去观测词的第一个分量。
line-score = { $word } 的得分
line-total = 三个得分的 exp 之和
line-expected = 期望向量的第一个分量
line-gradient = 梯度的第一个分量
slip-first-only = 你只乘了第一个分量。点积要把所有对应分量的乘积相加。
slip-crossed = 你把分量交叉相乘了。点积是第一个乘第一个，第二个乘第二个。
slip-no-exp = 你直接把得分相加了。应先对每个得分取 exp。
slip-unweighted = 你取的是简单平均。每个词的分量要按它的概率加权。
slip-sign-reversed = 你把梯度的符号弄反了。梯度是期望减观测，负号要到更新时才出现。
slip-observed-only = 你只用了观测词。softmax 的和式包含每个词，所以梯度也包含每个词。
slip-no-observed = 你只算到了期望向量。还要减去观测词的分量。

remember =
    .guess = 词向量靠猜邻词来训练：先求点积，再求 softmax，最后看模型对真实词有多意外。
    .gradient = 梯度等于期望减观测。每一步把 $v_c$ 拉向真正的邻词，推离模型的猜测。
    .meaning = 邻词相同的词受到同样的拉力，最终彼此靠近。
next-question = 反过来，能让邻词去猜中间的词吗？

formula-likelihood = 文本的似然
formula-text-loss = 文本的损失
formula-softmax = 上下文词的概率
formula-gradient = 中心词向量的梯度
formula-target-gradient = 上下文向量的梯度

# Made from this English: d8844 b2af8 2a17a caeac 0216a cd496 1b2ab 54d14 cb2bd 6b683 216a5 a4574 c2427 cd70a a5ea5 b7cf9 b71d2 f42fd 743df f0583 33dc0 96564 b1824 58573 ef7a6 3b5b4 4e818 9bdbd 6d913 9df31 e8c79 3dc6f 50de0 ac5ee 2e145 dc424 9da8b ad6d2 0c0b1 db4f4 49a0f 04a5f ddd61 1cd2f e00b7 b1c85 a13e7 0e1ac bcebf 913ba f3a16 d4e6e 9dd47 94769 da8e0 f8b11 fd66e 2e26a 7d787 5c7b5 e271d 1da94 8c101 07e7d c99e1 c6522 21a4a e643a adacd 85d51 fba48 6d453 5097a f6b0b 78aac f758e c431e 0adb0 141fb 8b33e 675e3 a2419 6f4cf 75875 1a799 f12c6 c56ae 66a65 1ccc3 82972 3c60d 2e239 3cfbc 12b31 c67bb dd522 e1dce 338ad 8a832
