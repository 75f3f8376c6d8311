rule-minus-log = 商的对数
    .symbols = $-\log \frac‹a›‹b› = \log b - \log a$
    .says = 分式的[?exp-log/log:对数]等于分子的对数减去分母的对数。前面的负号使两者对调。
rule-own-slope = 变量的斜率
    .symbols = $\frac‹\partial a›‹\partial a› = 1, \quad \frac‹\partial b›‹\partial a› = 0$
    .says = 给一个数加上扰动，它自己就正好变这么多，斜率为 1。其他数都不动，斜率为 0。
rule-exp-slope = exp 的斜率
    .symbols = $\exp(a)' = \exp(a)$
    .says = [?exp-log:exp] 的斜率就是它自身。

# Made from this English: 2a12d cc145 940f2 34a80 5caf7 67d4d 926e3 8badd 41d1c
