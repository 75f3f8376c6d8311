title = GloVe
idea = 用向量拟合次数的对数

question = 何必每一遍都重新滑动窗口？把词对统计一次，再教向量去预测这张表。
example =
    .text = 我们 吃 蛋糕。我们 吃 水果。我们 吃 水果 蛋糕。
    .centre = 我们
    .context = 吃
glossary =
    hot = 热
    iced = 冰
    tea = 茶
    soup = 汤

## Controls

input-distance = 按 1/距离加权
input-x_max = 满权重起点 $x_‹\max›$
input-alpha = 指数 α
input-context = 上下文词
    .help = 只有与中心词共现过的词，在损失中才有一项。
input-b = 中心词偏置
input-b_tilde = 上下文词偏置
input-real_word = 中心词

## Pictures and equations

counts = 次数 $X$
logarithm = 对数
count-x = 次数 $x$
no-floor = 0 处为 −∞
targets = 目标值 $\log X$
weight-curve = 权重，$\alpha = { $alpha }$
weights = 权重 $f(X)$，用面积表示
parameters = 参数 $\theta$ 及其预测值
as-context = 作上下文：$\context‹u_j›$
context-bias = 偏置 $\context‹\tilde‹b›_j›$
as-centre = 作中心词：$\centre‹v_i›$
centre-bias = $\centre‹b_i›$
predictions = 预测值 $\result‹p_‹ij››$
arrows = $\centre‹v_i›$ 和 $\context‹u_j›$ 的箭头
one-cell = 元素 [centre:{ $centre }]，[context:{ $context }]
stack-key = ╌ 目标值，[result:●] 预测值
bowl = 偏差的代价
error-e = 误差 $e$
bowl-key = 权重 [negative:{ $f }] 的损失，╌ 权重 1
all-cells = 全部元素：$\negative‹J \approx { $J }›$
epoch-axis = 轮
loss-axis = 损失 $J$
every-cell = 每个元素一个点
target-axis = 目标值 $\log X_‹ij›$
prediction-axis = 预测值 $p_‹ij›$
trained = 训练后的预测值 $\result‹p›$
back = 还原成次数：$\exp(p)$
target = 目标值
cells = 元素数
zero-cells = 零的个数
fitted-cells = 拟合的个数
with-alpha-one = $\alpha = 1$ 时：$f$
estimate = 估计值

## Steps

stage-targets = 目标值
counted = GloVe 只读一次文本，数出谁和谁共现。此后它只看这张表。我们跟踪其中一个元素：[centre:{ $centre }] 与 [context:{ $context }]。
    .symbols = $X_‹ij› =$ 词 $\context‹w_j›$ 在 $\centre‹w_i›$ 附近的次数
logs = 向量要预测的是每个次数的[?exp-log/log:对数]。真实的次数从 1 到几百万不等；在对数尺度上，次数每翻一倍，增量都相同。
short-logs = 数一次词 $j$ 在词 $i$ 附近出现的次数：$X_‹ij›$。我们跟踪 [centre:{ $centre }] 与 [context:{ $context }]。向量要预测的不是次数，而是它的[?exp-log/log:对数]，即**目标值**（target）。0 没有对数，所以略去。
zeros = 从未共现的词对，目标值会是 $\log 0 = -\infty$，任何预测都达不到。所以 GloVe **略去所有的零**{ $zeros ->
    [0] ，不过这段文本里没有零。
   *[other] ：这里 { $size } 个元素中有 { $zeros } 个。
}
stage-weights = 权重
weighted = 少见的词对可能只是偶然，所以每个元素有一个随次数增大的**权重**（weight）$f$。从 $x_‹\max› = { $x_max }$ 起它停在 1，否则“的 是”之类的词对会压倒一切。
short-weights = 少见的词对可能只是偶然，所以每个元素有一个随次数增大的**权重**（weight）$f$，曲线的弯度由指数 $\alpha$ 决定。“min”取较小的数：从 $x_‹\max› = { $x_max }$ 起 $f$ 停在 1，否则“的 是”之类的词对会压倒一切。
power = 指数 $\alpha$ 使曲线弯曲。$\alpha = 1$ 时{ $alpha ->
    [1] （正如这里）它是一条[negative:直线]。更小的 $\alpha$ 会抬高 $x_‹\max›$ 以下各次数的权重，让少见的词对更有分量。
   *[other] 它是一条[negative:直线]；$\alpha = { $alpha }$ 抬高了 $x_‹\max›$ 以下各次数的权重，所以少见的词对仍能起作用。
}
stage-predict = 预测
start = 每个词作[centre:中心词]时有[?dot-product:向量] $\centre‹v›$ 和一个数 $\centre‹b›$，作[context:上下文词]时有 $\context‹u›$ 和 $\context‹\tilde‹b››$。它们起初是随机的：你可以直接改写，或拖动箭头。
dot = 预测一个元素，先求所在行、列的两个词向量的[?dot-product/dot:点积]。这里点积{ SIGN($dot) ->
    [positive] 为正，因为两个箭头的夹角小于直角。
    [negative] 为负，因为两个箭头的夹角大于直角。
   *[zero] 为 0：两个箭头成直角，或其中一个长度为零。
}
biases = 再叠上两个**偏置**（bias）。它们能学到“某个词跟什么词都常共现”，向量就可以专心表示词对的特别之处。
short-biases = 对目标值的[result:预测] $p_‹ij›$ 是两个向量的[?dot-product/dot:点积]，再加上每个词的一个数，即**偏置**（bias）$\centre‹b_i›$ 和 $\context‹\tilde‹b›_j›$。偏置能学到“某个词跟什么词都常共现”。所有这些**参数**（parameter）$\theta$ 起初都是随机的。
stage-error = 误差
error = [negative:误差]是[result:预测值]减去目标值的差。GloVe 希望叠起来的柱子正好停在虚线上。
loss = 这个元素的[?probability/loss:损失]是误差的平方乘以权重：形状像一只碗，碗底就是完美的预测。{ $f ->
    [1] 这个元素是满权重；权重小一些，碗就会平一些。
   *[other] 权重 { $f } 让碗变平，同样的偏差代价就小了。
}
short-loss = [negative:误差] $e = p_‹ij› - \log X_‹ij›$ 表示预测值偏离目标值多远。这个元素的[?probability/loss:损失] $J_‹ij›$ 是误差的平方乘以权重：形状像一只碗，碗底就是完美的预测。
stage-update = 更新
slope = [?derivative:斜率] $\gradient‹g›$ 表示损失随预测值变化的快慢。这里它{ SIGN($error) ->
    [negative] 为负：预测值太低，应当升高。
    [positive] 为正：预测值太高，应当降低。
   *[zero] 为 0：预测完全准确。
}每项更新都要用到这一个数。
why-slope = 为什么斜率是 $2\,f(X_‹ij›)\,e$？
    .definition = $\gradient‹g›$ 是这个元素的损失对预测值的[?derivative/derivative:导数]。写出损失：权重乘以误差的平方。
    .constant-factor = 权重只取决于次数，与预测值无关，所以可以提到导数前面。
    .slope-of-square = 平方的斜率是底数的两倍。按[?derivative/chain:链式法则]，再乘以内层的斜率。
    .constant = 目标值也不随预测值变化，所以斜率为 0。
    .error = 预测值减去目标值，就是误差 $e$。
rule-constant-factor = 常数因子
    .symbols = $(c\,y)' = c\,y'$
rule-slope-of-square = 平方的链式法则
    .symbols = $(y^2)' = 2\,y\,y'$
rule-chain = 链式法则
    .symbols = $\frac‹\partial z›‹\partial x› = \frac‹\partial z›‹\partial y› \cdot \frac‹\partial y›‹\partial x›$
rule-own-slope = 变量自身的斜率
    .symbols = $\frac‹\partial x›‹\partial x› = 1$
    .says = 给一个数加一点扰动，它就正好变这么多：斜率是 1。
move-v = [centre:{ $centre }] 的向量逆着[?derivative/gradient:梯度] $\gradient‹g›\,\context‹u_j›$ 走一步：方向与 [context:{ $context }] 的向量平行，这样点积变化最快。[?derivative/descent:学习率] $\eta = { $eta }$ 决定走多远。
why-vector-gradient = 为什么 ${ $x }$ 的梯度等于 $g\,{ $partner }$？
    .chain = 更新逆着[?derivative/gradient:梯度]进行。${ $x }$ 只通过预测值影响损失，所以按[?derivative/chain:链式法则]，两个斜率相乘。
    .slope = 损失对预测值的斜率是 $\gradient‹g›$。
    .prediction = 写出预测值：点积加上两个偏置。
    .constant = 偏置不随 ${ $x }$ 变化，所以斜率为 0。
move-u = [context:{ $context }] 的向量同样移动，方向与**旧的** $\centre‹v_i›$ 平行：所有梯度都是在移动之前算好的。
move-biases = 偏置直接加在预测值上，所以它的梯度就是 $\gradient‹g›$，两个偏置移动的量相同。
why-bias-gradient = 为什么偏置的梯度就是 $g$？
    .chain = ${ $x }$ 只通过预测值影响损失，所以按[?derivative/chain:链式法则]，两个斜率相乘。
    .slope = 损失对预测值的斜率是 $\gradient‹g›$。
    .prediction = 写出预测值：点积加上两个偏置。
    .constant = 点积和另一个偏置不随 ${ $x }$ 变化，所以斜率为 0。
    .own-slope = 给一个数加一点扰动，它就正好变这么多：斜率是 1。同样的推导对 $\context‹\tilde‹b›_j›$ 也成立。
stepped = { CHANGE($before, $after) ->
    [falls] 只走一步，这个元素的损失就从 { $before } 降到 [negative:{ $after }]。{ $overshot ->
        [yes] 预测值越过了目标值，但离它更近了。
       *[no] 变化的只有这个词的行和这个上下文词的列。
    }
    [rises] 这一步太大，这个元素的损失从 { $before } 升到了 [negative:{ $after }]。需要更小的学习率 $\eta$。
   *[stays] 这个元素的损失仍是 { $after }。换一个元素，看看有效的一步。
}
stage-train = 训练
epoch = { $moment ->
    [runaway] 在第 { $next } 轮，每一步都越冲越过头，数值失控了。图中是这一轮之前的状态。学习率 $\eta$ 对这段文本来说太大。
    [start] 回到起点，每个非零元素是一个点。完美的预测落在对角线上。总损失 $\negative‹J›$ 是各元素的损失之和。
    [first] 一**轮**（epoch）就是对每个这样的元素各走同样的一步，共 { $terms } 步。计算量与文本长度无关：共现一百万次的词对，也只是一个元素。
    [second] { $epoch } 轮之后。每个元素都把自己的点拉向对角线，但它与整行、整列共用参数，所以各元素互相拉扯。
    [later] { $epoch } 轮之后。在这场拔河中，误差相同时，权重大的元素拉得更用力。指向一个大点，可以找到它的元素。
   *[last] 经过 { $epoch } 轮，$\negative‹J›$ { CHANGE($before, $after) ->
        [falls] 从 { $before } 降到 [negative:{ $after }]。从表中学到的东西都压缩在参数里，最后取 $\centre‹v› + \context‹u›$ 作为词向量。
        [rises] 从 { $before } 升到 [negative:{ $after }]：步子太大，稳定不下来。试试更小的学习率 $\eta$。
       *[stays] 仍是 [negative:{ $after }]：什么也没学到。
    }
}
short-epoch-16 = 一**轮**（epoch）就是对每个 $X_‹ij› > 0$ 的元素走这样一步。经过 { $epoch } 轮，它们的损失[?dot-product/dot:之和] $\negative‹J›$ { CHANGE($before, $after) ->
    [falls] 从 { $before } 降到 [negative:{ $after }]。对角线上的点就是完美的预测。最后取 $\centre‹v› + \context‹u›$ 作为词向量。
    [rises] 从 { $before } 升到 [negative:{ $after }]：步子太大，稳定不下来。试试更小的学习率 $\eta$。
   *[stays] 仍是 [negative:{ $after }]：什么也没学到。
}
stage-upshot = 拟合了什么
fitted = GloVe 拟合的**不是**次数本身。对次数 { $X }，它的预测值是 { $p }，代表的是对数。用 [?exp-log:exp] 还原，它估计的次数是 [result:{ $back }]。
unfitted = 它也不拟合**零**：训练从未把这些元素往下拉。[centre:{ $centre }] 和 [context:{ $context }] 从未共现，向量估计的次数却是 [negative:{ $back }]，而 $J$ 不受任何影响。
short-unfitted = 预测值是对数，[?exp-log:exp] 把它还原成次数。**零**从未被拟合：[centre:{ $centre }] 和 [context:{ $context }] 从未共现，向量估计的次数却是 [negative:{ $back }]，而 $J$ 不受任何影响。

## Under the walkthrough

try-lopsided = 让一个词对远比其他的常见。对数和权重上限使它不至于压倒一切。
    .text = 热 茶。热 茶。热 茶。热 茶。热 茶。热 茶。热 茶。热 茶。热 汤。热 汤。热 汤。冷 茶。冷 汤。冷 茶。
try-paper = 改用论文的 $x_‹\max› = 100$，它是为几十亿词准备的。这里每个权重都极小，学得很慢。
try-distance = 像 GloVe 程序那样，把一次共现记作 1/距离。小于 1 的次数，目标值为负。
    .centre = 我们
    .context = 。
try-overshoot = 把学习率提高到 0.5，看看一步如何越过目标值。
erratum = 幻灯片对所有 $i$ 和 $j$ 求和，但那张表的 { $size } 个元素中，有 { $zeros } 个要用到 $\log 0$。求和应只取 $X_‹ij› > 0$ 的元素。
notes =
    .program = GloVe 程序把一次共现记作 1/距离，并把损失减半，所以它的梯度是这里的一半。gensim 和 scikit-learn 都不训练 GloVe。
    .adagrad = 这里用的是普通的梯度下降。GloVe 程序和实验室用 AdaGrad：一个参数若已有过较大的梯度，步长就会缩短。

section-real = 在真实文本上做同样的拟合
real-row = [centre:{ $word }] **这一行**
real-nearest = **最近的词**（按余弦）
real = 在美国国情咨文（英文）中，“{ $word }”与最常见的 { $n } 个词中的 { $met } 个共现过，每个画成一个点。右边的元素权重最大，所以最贴近对角线。整张表有 { $zeros } 是零，训练时一概跳过。

prediction = 两个词在文本中从未共现，次数是 0。GloVe 会把它们的预测值训练成什么？
    .zero = 0，和次数一样
    .negative = 尽量趋向负无穷
    .nothing = 不训练：这个元素被略去
reveal = 零在损失中没有对应的项，所以它的预测值全由其他元素顺带决定。在例子上训练后，“{ $centre }”与“{ $context }”的预测值相当于 { $count } 次，尽管两者从未共现。

word =
    .ice = 冰
    .cold = 冷
exercise = “冰”与“冷”共现了 $X_‹ij› = { $X }$ 次。现在 $\centre‹v_i = { $v }›$，$\context‹u_j = { $u }›$，$\centre‹b_i = { $b }›$，$\context‹\tilde‹b›_j = { $b_tilde }›$。取 $x_‹\max› = { $x_max }$，$\alpha = { $alpha }$，用自然对数，这个元素的损失 $J_‹ij›$ 是多少？
hint = 把两个偏置加到[?dot-product/dot:点积]上，再减去 $X_‹ij›$ 的[?exp-log/log:对数]（计算器上的 ln）。平方后乘以权重 $\sqrt‹X_‹ij› / x_‹\max››$。
line-weight = 元素的权重
line-dot = 点积
line-prediction = 预测值
line-error = 误差
line-loss = 元素的损失
under-weight = 次数低于 $x_‹\max›$，所以这个元素不是满权重。
slip-raw-count = 你拿预测值和次数比了。目标值是次数的对数。
slip-no-weight = 你只取了误差的平方。还要乘以权重 $f(X_‹ij›)$。
slip-no-biases = 你漏了偏置。两个都要加到点积上。
slip-base-ten = 你用了以 10 为底的对数，即 $\log X / \log 10$。GloVe 用自然对数：计算器上的 ln。
slip-no-power = 你漏了指数 $\alpha$。0.5 次幂就是开平方。
slip-first-only = 你只乘了第一个分量。点积要把所有位置的乘积加起来。
slip-no-square = 你漏了平方。权重乘的是误差的**平方**。

remember =
    .fit = GloVe 把词对统计一次，再用 $v_i\T u_j + b_i + \tilde‹b›_j$ 拟合每个次数的**对数**。
    .weights = 零被略去；有上限的权重让少见的词对影响较小。
    .gradients = 一个斜率 $g = 2\,f\,e$ 给出全部梯度：向量的是 $g$ 乘以另一个向量，偏置的就是 $g$。
next-question = 这些模型都为见过的每个词学一个向量。那从没见过的词怎么办？

formula-epoch-0 = GloVe 的损失函数
formula-weights = 次数的权重
formula-slope = 单个元素损失的斜率
formula-move-v = 中心词向量的更新
formula-move-u = 上下文词向量的更新
formula-move-biases = 偏置的更新

# Made from this English: e1075 62715 04b2b 27656 28b08 3ce26 d76e4 0a7e2 feaf7 50e75 e5744 371bc 766f4 39e8d 9cba3 439b8 7d72d 175e4 4b44d ceef5 ac2d9 c5db3 168c3 f42b8 4c414 11b5b 705be adc00 a7bf5 c5e93 db57c a8252 743df a736e cb7d0 bd9e1 3a2f2 51633 e89be 2e819 df6f0 58944 acacf 341f7 40068 4c380 7ee91 2d0f1 be47c 7bd26 21420 49e50 fce87 2c4ee 6cd3c a5d2c 4f103 4d436 14a7b e94f6 4ae69 95e30 4dda8 9dd47 ae758 58ccc 7a801 78ae7 50c5a 29715 f8838 3b20f 64914 e2b2a 7035f 7c383 0aa10 8f06e 3fdec 6c833 1deae eef44 4af29 c10f5 cc2e9 9e35d 83f75 90668 7342a bf69f dbeb1 7b28d 7c086 f8937 78938 83731 0f8fe 98328 e800f 575f0 d2c67 4303d 36650 e5d8f 9f754 af95e 64de8 cc03e 88271 67002 c61b8 22b42 3c91d 968ef 510c9 8dba7 2c5ad 33e1f c5481 11553 cd867 a6340 438f7 aed26 654b5 7858a c9564 d4dec bfe31 18ed6 36c7f a9efe 6dea5 75875 2e3b5 e784d 895f3 9ccf2 e2831 9033c be3d0 92649 59a8c af2c9 b7e1f
