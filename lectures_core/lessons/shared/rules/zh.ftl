## The rules that derivations name. A lesson's catalogue adds those that only it needs.

rule-definition = 定义
    .symbols = 记号代表它的公式
    .says = 把记号所代表的式子写出来。
rule-rearrange = 调换顺序
    .symbols = $a\,b = b\,a, \quad a + b = b + a$
    .says = 只改变了顺序：加法和乘法都可以按任意顺序进行。
rule-factor-out = 提取公因子
    .symbols = $a\,c + b\,c = (a + b)\,c$
    .says = 每一项都有的因子可以提到括号外，只写一次。
rule-multiply-out = 展开
    .symbols = $(a + b)\,c = a\,c + b\,c$
    .says = 括号或求和号外面的因子，要乘里面的每一项。
rule-cancel = 约分
    .symbols = $\frac‹a\,c›‹b\,c› = \frac‹a›‹b›$
    .says = 分子和分母共有的因子可以约掉。

rule-log-of-product = 积的对数
    .symbols = $\log(a\,b) = \log a + \log b$
    .says = 积的[?exp-log/log:对数]等于对数的和。
rule-log-of-quotient = 商的对数
    .symbols = $\log \frac‹a›‹b› = \log a - \log b$
    .says = 分式的[?exp-log/log:对数]等于分子的对数减去分母的对数。
rule-log-of-power = 幂的对数
    .symbols = $\log a^b = b \log a$
    .says = 取[?exp-log/log:对数]时，指数移到前面，成为因子。
rule-log-undoes-exp = log 与 exp 互逆
    .symbols = $\log \exp(a) = a, \quad \exp(\log a) = a$
    .says = [?exp-log/log:对数与指数运算]互相抵消，只留下里面的式子。

rule-sum = 和的求导法则
    .symbols = $(f + g)' = f' + g'$
    .says = 和的[?derivative/sum:导数]等于导数的和，所以可以逐项求导。
rule-constant = 常数的斜率
    .symbols = $c' = 0$
    .says = 不含该变量的项不会随它变化，[?derivative/derivative:导数]为 0。
rule-constant-factor = 常数因子
    .symbols = $(c\,f)' = c\,f'$
    .says = 不随变量变化的因子，留在[?derivative/derivative:导数]前面。
rule-chain = 链式法则
    .symbols = $\frac‹\partial f›‹\partial x› = \frac‹\partial f›‹\partial g› \cdot \frac‹\partial g›‹\partial x›$
    .says = [?derivative/chain:链式法则]：扰动依次经过各个函数，各函数的斜率相乘。
rule-slope-of-log = log 的链式法则
    .symbols = $(\log g)' = \frac‹1›‹g›\,g'$
    .says = log 的斜率是内层式子的倒数。按[?derivative/chain:链式法则]，再乘以内层的斜率。
rule-slope-of-exp = exp 的链式法则
    .symbols = $\exp(g)' = \exp(g)\,g'$
    .says = exp 的斜率就是它自身。按[?derivative/chain:链式法则]，再乘以内层的斜率。
rule-slope-of-square = 平方的链式法则
    .symbols = $(g^2)' = 2\,g\,g'$
    .says = 平方的斜率是底数的两倍。按[?derivative/chain:链式法则]，再乘以内层的斜率。
rule-slope-of-dot = 点积的斜率
    .symbols = $\frac‹\partial›‹\partial v›\,u\T v = u$
    .says = 在[?dot-product/dot:点积]中，一个向量的每个分量都乘以另一个向量的对应分量。所以斜率就是这些对应分量，即另一个向量。

# Made from this English: 8abfd 4cf78 7522a 45345 e1c50 14ff1 8e319 348b9 74514 774f7 3744b 97790 5a808 bfe1c c35e1 2bd70 35138 320ca 57f49 ad4a4 c9a3d ddd0e 02082 663ba 9d0dd ebafe 27b1a 9faf7 5e1d1 53fc6 00083 82cb8 7b219 3b20f 8028c d0c16 7c383 2389f b5c20 a1b5c cd77f 758d7 93b98 f88f2 530f0 e2b2a 44f2c 5afcd 87a8d 3f8dc 0b5eb
