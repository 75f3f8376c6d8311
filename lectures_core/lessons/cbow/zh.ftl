title = CBOW
idea = 用邻词预测中心词

question = 两边的词能猜出夹在中间的词吗？把 skip-gram 倒过来：对邻词的向量取平均，再预测中心词。
example =
    .text = 今天 那只 黑 猫 在 屋顶 睡觉
    .centre = 猫
    .seed = 4
glossary =
    there = 那里
    is = 有
    an = 一个
    apple = 苹果
    on = 在……上
    the = 定冠词
    table = 桌子
    day = 天
    by = 接着
    dog = 狗
    bites = 咬
    man = 人
input-v = 输入向量
input-u = 输出向量

## Pictures and equations

hidden-vector = \result‹h›
target-letter = \centre‹c›
given-letter = \context‹C›
target-word = [centre:{ $target }]
examples-cut = 样本：一次用上**所有**邻词
window-means = $p(\centre‹c› \mid \context‹C›)$，$\context‹C›$ 中有 $N$ 个词
context-is = $\context‹C› =$（[context:{ $context }]）
terms = 共 { $examples } 项，而 skip-gram 有 { $pairs } 项
gap = ?
the-step = 一步
cbow = CBOW
skip-gram = Skip-gram
loss-of = 损失 { $loss }
received = { $inputs ->
    [1] { $outputs ->
        [1] 全部
       *[other] 全部 { $outputs } 份
    }
   *[other] 1/{ $inputs }
}
predictions-made = 预测次数：**{ $count }**
rows-moved = $V$ 中更新的行数：**{ $count }**
both-losses = $-\log p(\centre‹c› \mid \context‹C›)$ 或 $-\sum_‹\context‹o› \in \context‹C›› \log p(\context‹o› \mid \centre‹c›)$
both-gradients = $\frac‹1›‹N›\,\gradient‹\partial J / \partial h›$ 或 $\sum_‹\context‹o› \in \context‹C›› \gradient‹\partial J_o / \partial v_c›$
gradients-per-input = 每个输入所得梯度：CBOW 1/{ $N } 份，skip-gram { $N } 份

## Steps

stage-windows = 窗口
window = 窗口和 skip-gram 的一样，问题却倒了过来。遮住[centre:中心词] $c$，让[context:上下文] $C$ 中的 $N$ 个词一起猜：我们要的是给定 $C$ 时 $c$ 的[?probability:概率]。点击别的词，可以把它设为中心词。
one-example = 现在不论有几个邻词，每个窗口都只是**一个**样本。这段文本给 CBOW 提供 $T = { $examples }$ 个样本，给 skip-gram 提供 { $pairs } 个词对。全部权重 $\theta$ 的[?probability/loss:损失] $J$，是给定上下文 $C_t$ 时各词 $w_t$ 的意外程度（负[?exp-log/log:对数]）[?dot-product/dot:之和]。
stage-mean = 平均
bag = 输入是一个**词袋**（bag）$b$：把 $C$ 中各词 $w$（记作 $w \in C$）的 one-hot [?dot-product:向量] $\mathbf‹1›_w$ [?dot-product/dot:相加]，再除以 $N$。一个词在窗口中每出现一次，份额 $b_w$ 就加 $1/{ $N }$。它的位置信息已经丢失了。
scaled = 每个输入取出它在 $V$ 中的那一行，再按自己的份额[result:缩放]。窗口的所有位置共用一个[?matrix:矩阵]。其中的数起初是随机的：你可以直接改写，也可以拖动箭头。
mean = 隐含层把缩放后的各行相加。结果 $\result‹h›$ 是输入的**平均值**（mean），即各箭头尖端的重心。从这里起，它就相当于 skip-gram 中的 $v_c$。
short-hidden = 每个词 $w$ 都有一个向量 $\context‹v_w›$，即它在[?matrix:矩阵] $V$ 中的那一行。隐含层把这些行按份额缩放后相加。结果 $\result‹h›$ 是它们的**平均值**（mean），即各箭头尖端的重心。它相当于 skip-gram 中的 $v_c$。
stage-predict = 预测
short-softmax = 和 skip-gram 一样，每个词 $x$ 都有一个得分 $s_x$：$\result‹h›$ 与它在 $U$ 中的行 $u_x$ 的[?dot-product/dot:点积]。[?softmax:softmax] 对每个得分{ $shifted ->
    [yes] （先减去最高分，之后会约掉）
   *[no] {""}
}取 [?exp-log:exp]，再除以它们的和 $Z$。这样就得到 { target-word } 的概率。
stage-gradient = 梯度
shared-out = { $N ->
    [1] 取平均时各占多少，$\result‹h›$ 的[gradient:梯度]就各分多少。这里只有一个输入，所以全部归它。
   *[other] 取平均时各占多少，$\result‹h›$ 的[gradient:梯度]（虚线）就各分多少：窗口中每个位置分得 $1/{ $N }$。CBOW 分不清该怪哪个邻词。
}
short-share = 用 skip-gram 的“期望减观测”，得到[?derivative/gradient:梯度] $\gradient‹\partial J / \partial h›$：损失对 $\result‹h›$ 各分量的斜率。{ $N ->
    [1] 这里只有一个输入，所以全部归它。
   *[other] 这个虚线箭头按取平均时的份额分下去：窗口中每个位置分得 $1/{ $N }$。CBOW 分不清该怪哪个邻词。
}
why-share = 为什么每个位置分得 $1/N$？
    .chain = 取 $w$ = [context:{ $word }]。它的向量只通过 $\result‹h›$ 影响损失，按[?derivative/chain:链式法则]，两个斜率相乘。第二个斜率只是一个数，因为 $\result‹h›$ 的每个分量都以同样的速率随 $\context‹v_w›$ 的对应分量增长。
    .definition = 写出 $\result‹h›$：窗口中各词 $x$ 的向量的平均值。和式中每个位置各有一项，所以重复的词会出现不止一次。
    .constant-factor = 因子 $1/N$ 不随 $\context‹v_w›$ 变化，所以留在[?derivative/derivative:导数]前面。
    .sum = 和的[?derivative/sum:导数]等于导数的和，所以窗口中的每个位置可以分别处理。
    .own-slope = 恰好是 $\context‹v_w›$ 的项斜率为 1，其他项斜率为 0。所以总和是 $k$，即 [context:{ $word }] 所占的位置数。{ $k ->
        [1] 这里 $k = 1$。想看重复的词，可以输入文本“一天 又 一天”。
       *[other] 这里它重复出现，$k = { $k }$。
    }
    .share = $N$ 个位置中占 $k$ 个，正是这个词在词袋中的份额 $b_w$，这里是 ${ $k }/{ $N }$。它对平均值贡献多少，就分得多少梯度。
stage-update = 更新
move-v = 每个输入都**逆着**自己的梯度[?derivative/descent:走一步]，步子按学习率 $\eta = { $eta }$ 缩放。{ $zero ->
    [yes] 这里梯度为 0，所以 [context:{ $input }] 保持不动。
   *[no] { $rows ->
        [1] 这里整步都由 [context:{ $input }] 来走：先顺着观测向量[centre:拉]，再逆着期望向量[negative:推]。
       *[other] 它们都朝同一方向[gradient:移动]，平均值也随之移动。
    }
}
stage-order = 词序
walk = 回到初始权重。求平均就像从原点出发走一段路：取每个词向量的 $1/{ $N }$，首尾相接。{ $different ->
    [1] 这里只有一个词参与。
   *[other] 第二个框里还是这些词，只是打乱了顺序。这条路会走到哪里？
}
jumbled = { $different ->
    [1] 这个上下文里只有一种词，没有什么可打乱的。需要选一个有两个不同邻词的中心词。
   *[other] 顺序不同，终点相同。加法与顺序无关，所以 $\result‹h›$、概率和损失都不变。对 CBOW 来说，窗口只是一个**词袋**（bag of words）。
}
stage-compare = 比较
predictions = 两个模型使用同一个窗口、同一组权重。{ $N ->
    [1] 只有一个邻词时，两者都只预测一次：CBOW 就是把词对倒过来的 skip-gram。
   *[other] CBOW 只预测一次，skip-gram 则对每个邻词各预测一次。所以 CBOW 处理文本更快。
}
gradients = { $N ->
    [1] 只有一个邻词时，两个模型都把一份完整的梯度交给 $V$ 的一行：CBOW 交给邻词，skip-gram 交给中心词。
   *[other] 反向传播时，CBOW 把一份梯度分给各个输入；skip-gram 则让中心词从每个邻词那里各得一份完整的梯度。这是处理低频词时常选 skip-gram 的原因之一。
}

## Under the walkthrough

try-both-sides = 让同一个词出现在两侧。两个输入都是它，所以两半梯度都归它。
    .text = 一天 又 一天
    .centre = 又
try-order = 对 CBOW 来说，“狗咬人”和“人咬狗”是同一个样本。
    .text = 狗 咬 人。
    .centre = 咬
try-single = 选第一个词，窗口设为 1。只有一个输入时，CBOW 就是把词对倒过来的 skip-gram。
    .centre = 今天
try-wide = 把窗口扩大到 3。六个词分一份梯度，每个只得六分之一。
erratum = 讲义中说 CBOW 适合小数据，skip-gram 适合大数据。这一点有争议，相反的结论也很常见。你可以在实验室的“比较”页用自己的文本测一测。
notes =
    .gensim = gensim 和原版 word2vec 在前向传播时取平均，却把**完整的**梯度交给每个输入。所以输入向量移动的距离是这里的 $N$ 倍。

prediction = CBOW 先看到一个窗口，比如“那只 黑 _ 在 屋顶”，再看到“屋顶 在 _ 黑 那只”。两次预测有什么不同？
    .less = 打乱后，真实词的概率更低
    .unpredictably = 有不同，但无法预料
    .same = 完全相同
reveal = 同样的四个向量换个顺序相加，得到的还是同一个 $h$。$h$ 之后的一切也都相同，所以才叫词袋。

exercise = CBOW 预测“A B _ A C”中的空位，求得 $\partial J / \partial h = ({ $first }, { $second })$。词 A 的向量为 $v_A = { $v }$。以 $\eta = { $rate }$ 更新一步后，$v_A$ 的第一个分量是多少？
hint = 先求 A 在平均值中的份额。把[?derivative/gradient:梯度] $\partial J / \partial h$ 乘以这个份额和 $\eta$，再从 A 的向量中减去所得结果。
slip-sign-reversed = 你把梯度的符号弄反了。梯度指向上坡方向，所以更新时要减去它。
slip-undivided = 你把整个梯度都给了 A。取平均要除以输入个数 $N = 4$，梯度也一样。
slip-repeat-dropped = 你只算了一次 A。它占四个位置中的两个，所以分得四分之二。
slip-gap-counted = 你把空位也算成了一个位置。只对 $N = 4$ 个上下文词取平均。
slip-second-number = 你用了 $\partial J / \partial h$ 的第二个分量。更新 $v_A$ 的第一个分量，要用梯度的第一个分量。
slip-no-rate = 你直接减去了整个梯度。应先乘以学习率 $\eta$。
line-share = A 的份额：$N$ 个位置中占 $k$ 个
line-gradient = A 的梯度的第一个分量
line-moved = 更新后 A 的第一个分量
solved-bag = 空位不算，上下文共有 $N = { $N }$ 个位置，A 占其中 $k = { $k }$ 个。这就是它在平均值 $\result‹h›$ 中的份额 $b_A$。
solved-share = A 按同样的份额分得 $\result‹h›$ 的[?derivative/gradient:梯度]，该梯度即图中的虚线箭头。
solved-step = $\context‹v_A›$ **逆着**自己的梯度走一步，步子按学习率 $\eta = { $eta }$ 缩放。答案就是它新的第一个分量。

remember =
    .mean = CBOW 用邻词向量的平均值来猜中心词。
    .share = $N$ 个位置各得梯度的 $1/N$，所以出现两次的词得到两倍。
    .order = 平均值与顺序无关：对 CBOW 来说，窗口只是一个词袋。
next-question = 每猜一次都要给整个词汇表打分。能不能不给其他词打分，就求出一个词的概率？

formula-hidden = 上下文的平均值
formula-softmax = 中心词的概率
formula-share = 输入向量的梯度

# Made from this English: e7e69 41369 5ea53 226d5 92fdc 07cfe ed5d8 746c3 32b57 175f5 aaea6 b801d 12678 f21c5 79b55 d5147 a7820 a958d 11cad 34498 da4c6 68dae 16c59 1b85c 3f554 1fb19 f7a5c c86d3 5320d 3ddd4 2afb9 510ec 6cd3c 8971f a13e7 843f3 d5c80 f0218 64c15 ff0be a397c 35356 7f3e5 2d319 9dd47 1ecfb 25187 ce2db 084ca fef8b 49575 47eef efcdb ab33a 09e49 16bfe 21639 f6427 f8925 57891 dfc9d 3332a 2dcef f4a88 176a1 52250 f2629 d2280 f9776 567ef a9407 d54da 15d63 3db88 71e61 b587a b57d4 63f8a 0886b 9d7f8 20780 97627 ad7ad 74384
