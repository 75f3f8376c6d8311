counting-product = [result:乘积]
counting-angle = 两者的夹角
counting-no-angle = 没有方向，就没有夹角

why-counting-stretched = 为什么与长度无关？
    .definition = 把第二个向量的每个分量都加倍，再写出余弦：分子是[?dot-product/dot:点积]，分母是两个长度。
    .factor-out = 分子的每个乘积都含因子 2，分母的每个平方都含因子 $2^2 = 4$。它们都可以提到求和号前面。
    .cancel = 两个 2 约掉，剩下的正是加倍前的余弦。换成任何正的因子，也一样会约掉。
rule-counting-root = 积的平方根
    .symbols = $\sqrt‹a\,b› = \sqrt‹a›\,\sqrt‹b›$
    .says = 4 从根号里提出来就是 2。所以长度和点积一样，也加倍了。

# Made from this English: 77bcd 6103c 4465b da075 31f04 f3b3f 868a8 469c1 9b02b 1f6eb
