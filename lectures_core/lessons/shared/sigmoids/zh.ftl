sigmoids-centre = [centre:{ $centre }] 的 $\centre‹v_c›$
sigmoids-score = 得分 $s$
sigmoids-curve = sigmoid 函数 $\sigma(s)$
sigmoids-arrows = 把向量画成箭头
sigmoids-moved = [gradient:→ 更新一步]
sigmoids-error = 误差 $\gradient‹\delta›$
sigmoids-count = 次数 $f(w)$
sigmoids-count-means = $f(w) =$ 词 $w$ 出现的次数
sigmoids-verdict = { CHANGE($before, $after) ->
    [falls] 损失从 { $before } 降到了 [result:{ $after }]。
    [rises] 损失从 { $before } 升到了 [result:{ $after }]：这一步迈得太大。
   *[stays] 损失仍为 [result:{ $after }]。
}
sigmoids-other-terms = 其余各项

## Derivations

rule-one-minus-fraction = 通分
    .symbols = $1 - \frac‹a›‹b› = \frac‹b - a›‹b›$
    .says = 把 1 写成分母除以分母，再把分子相减。
rule-extend-fraction = 分子分母同乘
    .symbols = $\frac‹a›‹b› = \frac‹a\,c›‹b\,c›$
    .says = 分子和分母同乘一个数，分式的值不变。
rule-opposite-exps = 指数互为相反数
    .symbols = $\exp(-a)\,\exp(a) = \exp(0) = 1$
    .says = 两个 [?exp-log:exp] 相乘，指数相加。这里指数之和为 0，结果就是 1。
rule-slope-of-one-over = 倒数的链式法则
    .symbols = $\left(\frac‹1›‹g›\right)' = \frac‹-1›‹g^2›\,g'$
    .says = $1/g$ 的斜率是 $-1/g^2$。按[?derivative/chain:链式法则]，再乘以分母 $g$ 的斜率。
rule-two-minuses = 负负得正
    .symbols = $(-a)\,(-b) = a\,b$
    .says = 两个负号相乘得正号。
rule-split-fraction = 拆分分式
    .symbols = $\frac‹a›‹b^2› = \frac‹1›‹b› \cdot \frac‹a›‹b›$
    .says = 平方是两个相同的因子，两个分式各分一个。
rule-slope-of-sigmoid = sigmoid 的斜率
    .symbols = $\sigma'(s) = \sigma(s)\,(1 - \sigma(s))$
    .says = [?softmax/sigmoid:sigmoid 函数]的斜率，等于函数值乘以“1 减函数值”。

why-sigmoid-mirror = 为什么 $1 - \sigma(s) = \sigma(-s)$？
    .definition = 写出 [?softmax/sigmoid:sigmoid 函数]。右侧是每一行在得分 $s = { $s }$ 时的值。
    .extend-fraction = 分子分母同乘 $\exp(s)$。值不变，却能消去 $\exp(-s)$。
    .mirrored = 这正是 sigmoid 的公式，只是 $s$ 换成了 $-s$。所以想得到另一个答案的概率，把得分变号即可。
why-sigmoid-slope = 为什么 sigmoid 的斜率是 $\sigma(s)\,(1 - \sigma(s))$？
    .definition = $\sigma'(s)$ 是 sigmoid 的[?derivative/derivative:导数]：概率随得分变化的快慢。先写出 sigmoid。每一行都在 $s = { $s }$ 处求值。
    .constant = 1 不随 $s$ 变化，斜率为 0。只剩下 exp 一项。
    .slope-of-exp = [?exp-log:exp] 的斜率就是它自身。再乘以内层 $-s$ 的斜率 $-1$。
    .both = 第一个分式是 $\sigma(s)$。两个分式之和为 1，所以第二个是 $1 - \sigma(s)$。斜率在 $s = 0$ 处最大，模型越有把握，斜率越小。
why-row-gradient = 为什么一行的梯度是它的误差乘以 $\centre‹v_c›$？
    .chain = 更新沿[?derivative/gradient:梯度]的反方向进行。这一行只通过它的得分 $s$ 影响损失，按[?derivative/chain:链式法则]，两个斜率相乘。
    .error = 损失对得分的斜率，就是上一步求出的误差。
    .score = 得分是这一行与 $\centre‹v_c›$ 的[?dot-product/dot:点积]。
    .slope-of-dot = 在点积中，这一行的每个分量都乘以 $\centre‹v_c›$ 的对应分量。所以梯度是误差乘以 $\centre‹v_c›$。

# Made from this English: 701d4 03a1c d2021 729e3 0097b 9749a 20680 558db 104f7 d3b25 f5e59 472e1 6df23 7ac5b 54e96 6d4a9 a9e00 5cc06 50f08 6b940 cb7c3 8f169 307bd 44cae aaba4 0452e 07ef5 69275 4cef1 0e776 4a768 27692 d0877 2be96 56cc3 5b8c4 6475d 21dee 3d2e0 553a9 a8c9a 045e3 7a705 990be 67736
