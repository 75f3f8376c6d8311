## Each lesson supplies `hidden-vector`, `target-letter` and `given-letter` (LaTeX), `target-word`, `examples-cut` and `move-v`.

word2vec-window = 窗口：[centre:中心词]和它的[context:上下文]
word2vec-more-windows = 还有 { $count } 个窗口
word2vec-head =
    .input = 输入
    .weights = 权重
    .hidden = 隐含层
    .score = 得分
    .exp = exp
    .softmax = softmax
    .said = 预测
    .true = 真实
    .error = 误差
    .weighted = 加权后
    .gradient-u = 梯度
    .gradient-v = 梯度
    .before = 更新前
    .after = 更新后
    .one-hots = one-hot
    .scaled = 缩放后
    .as-centre = 作中心词
    .as-context = 作上下文词
    .predicted = 预测
word2vec-total = exp 之和：$Z \approx { $total }$
word2vec-ticks = 刻线：更新前
word2vec-plane =
    .outputs = ${ hidden-vector }$ 与 $U$ 的各行
    .inputs = 输入词在 $V$ 中的行
    .pieces = 放大看：各段首尾相接
    .step = $V$ 中的一步
word2vec-expected-dot = 期望
word2vec-gradient = 梯度
word2vec-pull = 拉
word2vec-push = 推
word2vec-surprise = 意外程度：[result:{ $loss }]
word2vec-true-probability = 真实词的 $p$

## What one derivation takes from another

rule-two-terms = 把损失写成两项
    .symbols = $J = \log Z - s_‹{ target-letter }›$
    .says = 从损失那一步的“为什么？”得到的形式出发。$Z$ 是所有得分的 exp 之和，$s_‹{ target-letter }›$ 是真实词的得分。两者都随 ${ hidden-vector }$ 变化。
rule-slope-of-log-z = $\log Z$ 的斜率
    .symbols = $\frac‹\partial \log Z›‹\partial { hidden-vector }› = \negative‹\bar‹u››$
    .says = 上一步的“为什么？”已求出这个斜率：它就是[negative:期望]向量。所以梯度等于期望减观测。
rule-error = 误差
    .symbols = $\frac‹\partial J›‹\partial s_x› = \gradient‹\delta_x› = p(x \mid { given-letter }) - y_x$
    .says = 对某个得分的斜率，就是该词的[gradient:误差]：模型的预测减去真实值。本阶段的第一个“为什么？”给出了推导。

## Steps

word2vec-score = 每个词在 $U$ 中还有一行，供它被预测时使用。{ target-word } 的得分 $s$ 是它的行 $u$ 与 ${ hidden-vector }$ 的[?dot-product/dot:点积]。这里得分{ SIGN($score) ->
    [positive] 为正：两个箭头的夹角小于直角。
    [negative] 为负：两个箭头的夹角大于直角。
   *[zero] 为 0：两个箭头成直角，或其中一个长度为零。
}
word2vec-scores = 网络不知道答案，所以要给全部 $n = { $n }$ 个词 $x$ 打分：这就是[?matrix/product:矩阵乘向量]。指向某个得分、权重、连线或箭头，就能在其他视图中找到它。
word2vec-exp = { $shifted ->
    [yes] 这些得分离 0 太远，不便直接取 [?exp-log:exp]，所以先都减去最高分。除以总和 $Z$ 时，这个改动会被约掉。
   *[no] 得分可以为负，概率却不行。[?exp-log:指数函数] exp 把它们都变成正数，且大小顺序不变。这些正数的和是 $Z$。
}
word2vec-softmax = 除以总和 $Z$，得到一组和为 1 的数：这就是 [?softmax:softmax]。$p({ target-letter } \mid { given-letter })$ 是给定 ${ given-letter }$ 时 { target-word } 的[?probability:概率]。它增加多少，其他词就得减少多少。
word2vec-loss = 文本中**观测到**（observed）的真实词是 { target-word }。[?probability/loss:损失] $\result‹J›$ 又叫交叉熵，表示模型对它有多意外，等于其概率的负[?exp-log/log:对数]。概率为 1 时损失为 0，概率越小，损失越大。
why-word2vec-loss = 为什么损失与每个词的得分都有关？
    .definition = 写出概率：真实词得分 $s_‹{ target-letter }›$ 的 exp，除以 $Z$。而 $Z$ 是**所有**得分的 exp 之和。下面每一行都代入了这一步的数值。
    .log-undoes-exp = [?exp-log/log:log 抵消 exp]，剩下两项。真实词的得分升高，或其他任一得分降低而使 $Z$ 变小，损失都会下降。每个梯度都从这一行推起。
word2vec-errors = 现在反向计算。[?derivative:斜率] $\partial J / \partial s_x$ 表示损失随某个得分增长的快慢。它就是[gradient:误差] $\gradient‹\delta_x›$：模型的预测减去真实值 $y_x$；{ target-word } 的真实值是 1，其他词的是 0。误差小于 0，说明得分应当提高。
why-word2vec-error = 为什么斜率是“预测减真实”？
    .start = 扰动一个得分 $s_x$，看损失怎么变。照损失那一步的“为什么？”把损失写成两项，其中 $Z$ 是所有得分的 exp 之和。代入数值时取 $x$ = { target-word }。
    .sum = 和或差的[?derivative/sum:斜率]可以逐项求。法则中的撇号表示斜率。还没有用法则求出的斜率，这里先用微小的扰动测出。
    .own-slope = 如果 $x$ 是真实词，$s_‹{ target-letter }›$ 正是被扰动的得分，斜率为 1。对其他的 $x$，它保持不动，斜率为 0。这恰好就是 $y_x$ 的含义。
    .constant = 每个词在 $Z$ 中都有一项，但只有 $\exp(s_x)$ 含有被扰动的得分。其余各项是常数，斜率为 0。
    .softmax = 一个词的 exp 除以总和 $Z$，就是它的 [?softmax:softmax] 概率。所以斜率等于模型的预测减去真实值。
word2vec-expected = 把 $U$ 的每一行按其概率缩短，再把各段首尾相接。终点 $\negative‹\bar‹u››$ 就是模型[negative:期望]看到的向量。词的概率越大，在其中的比重就越大。
why-word2vec-expected = 为什么是这个和？它是 $\log Z$ 的斜率
    .definition = 损失是 $\log Z - s_‹{ target-letter }›$。第一项怎样随 ${ hidden-vector }$ 变化？${ hidden-vector }$ 的每个分量各有一个[?derivative:斜率]，所以答案是一个向量。写出 $Z$：所有词得分的 exp 之和。
    .slope-of-log = log 的斜率是内层式子的倒数，这里内层是 $Z$。按[?derivative/chain:链式法则]，再乘以内层的斜率。
    .multiply-out = 因子 $1/Z$ 要乘和式的每一项，所以可以移到求和号里面。
    .softmax = 每个 exp 除以总和 $Z$，就是该词的 [?softmax:softmax] 概率。所以 $\log Z$ 的斜率就是期望向量 $\negative‹\bar‹u››$。
word2vec-slope = [?derivative/gradient:梯度]由损失对 ${ hidden-vector }$ 各分量的斜率组成。它等于**期望减观测**，即从 { target-word } 指向圆点的[gradient:箭头]。{ $zero ->
    [yes] 这里两者重合，梯度为 0：稍微移动 ${ hidden-vector }$ 不会有帮助。
   *[no] ${ hidden-vector }$ 沿这个方向移动时损失上升最快，所以更新要朝反方向走。
}
why-word2vec-gradient = 为什么梯度是期望减观测？
    .definition = 写出真实词的得分：它在 $U$ 中的行与 ${ hidden-vector }$ 的[?dot-product/dot:点积]。
    .sum = 和或差的[?derivative/sum:斜率]可以逐项求。
    .rearrange = 只调换一下顺序，就得到讲义中的公式。
word2vec-target-gradient = $U$ 的每一行也有自己的[gradient:梯度]：它的误差乘以 ${ hidden-vector }$。{ $zero ->
    [yes] 对 { target-word } 来说，这个乘积是 0，所以它的行保持不动。
   *[no] 只有 { target-word } 的误差为负，所以只有它的梯度与 ${ hidden-vector }$ **反向**。
}
why-word2vec-row = 为什么一行的梯度是它的误差乘以 ${ hidden-vector }$？
    .chain = 行 $u_x$ 只通过自己的得分 $s_x$ 影响损失。按[?derivative/chain:链式法则]，这条路径上的两个斜率相乘。代入数值时取 $x$ = **{ $word }**。
    .definition = 写出得分：这一行与 ${ hidden-vector }$ 的[?dot-product/dot:点积]。
word2vec-other-gradients = { $zero ->
    [yes] 其他每个词的梯度同样是它的误差乘以 ${ hidden-vector }$，在这里也都是 0。
   *[no] 其他词的误差都为正，所以[gradient:梯度]与 ${ hidden-vector }$ **同向**。{ $rivals ->
        [1] 词 **{ $rival }** 的梯度最长，它是模型最相信的错误答案。
       *[other] 有 { $rivals } 个错误答案的梯度并列最长，因为模型给它们的概率相同；词 **{ $rival }** 是其中之一。
    }
}
word2vec-move-u = { $zero ->
    [yes] $U$ 的每一行都逆着自己的梯度走一步，不只是目标词那一行。这里这些梯度全是 0，所以 $U$ 不变。
   *[no] $U$ 的**每一行**都要[gradient:走一步]，不只是目标词那一行：{ target-word } 被拉向原先 ${ hidden-vector }$ 的方向，其他词都被推向反方向。
}
word2vec-asked-again = 用新的权重再预测一次。{ target-word } 的概率{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 { $after }。
    [falls] 从 { $before } 降到 { $after }。
   *[stays] 仍为 { $after }。
}
word2vec-stepped = { CHANGE($before, $after) ->
    [falls] 损失从 { $before } 降到 [result:{ $after }]。
    [rises] 损失从 { $before } 升到 [result:{ $after }]：这一步迈得太大，走过头了。
   *[stays] 损失仍为 [result:{ $after }]。
}

# Made from this English: 2fe42 f3794 69d80 01adb f592e 01247 76ca5 018b1 4da59 c410a 1f6ca e19b9 e0b0f aa9ec 87e9a 1f626 65074 48616 ee6db 653ae 4727a 4561f 06c99 d5672 c171c 631ed 45eef 2f45c eba5e eb7ed 1484c 1b29f cc7f3 9ece8 b3e0b af7f8 bd637 d02bd 177d9 7fc86 8d20d 9d25f 2df29 765bf a6f33 7120a 0119a efef8 78e58 652bf a4629 82353 941d2 f9cca a3b4c 1784d 0ec61 f5fea 218c1 64321 84f1d 5dbfb 0411c 0e97e 4de83 9397c 2b694 019b9 5f028 cfd95 24cc5 6d18d 97c51 0717a bd17c 23b03
