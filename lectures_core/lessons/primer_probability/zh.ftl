title = 概率与损失
idea = 看到的事有多大可能发生？

question = 怎样分辨谁猜得好、谁猜得差？就看谁给实际发生的事分配的概率更大。

## Controls and pictures

input-counts = 次数
    .help = 第一行是热茶和热牛奶，第二行是冰茶和冰牛奶。也可以直接在图中的格子里输入。
input-q = 模型的猜测 q
not-counts = 次数应为 0 到 { $largest } 之间的整数。
nothing-hot = 没有带“热”的短语，分母就是零。请在第一行填一个大于 0 的次数。
words =
    .hot = 热
    .cold = 冰
    .tea = 茶
    .milk = 牛奶
phrase = { $first }{ $second }
counts = 次数
phrases = 听到的短语
count = 次数
all = 全部短语
area = 面积 { $area }
seen =
    .probabilities = “热”后面的词及各自的 $p_t$
    .surprises = “热”后面的词及各自的 $-\log p_t$
guess-axis = 模型的猜测 $q$
probability-axis = 概率 $p$
likelihood-axis = 似然 $L$
surprise-axis = 意外程度 $-\log p$
loss-axis = 损失 $J$

## Steps

stage-probability = 概率
probability = 从这些短语中随机取一个。[context:茶]的**概率**（probability）记作 $p$ 或 $P$，就是它所占的比例：0 表示从不出现，1 表示总是出现。所有可能结果的比例之和为 1，合起来叫作一个**分布**（distribution）。换几个次数试试。
stage-given = 条件
given = $p(a \mid b)$ 中的竖线读作“给定”：已知 $b$ 时 $a$ 的概率。求这个**条件概率**（conditional probability）时，只数带[centre:热]的短语。已知“热”，茶的概率{ CHANGE($before, $after) ->
    [rises] 从 { $before } 升到 [context:{ $after }]。
    [falls] 从 { $before } 降到 [context:{ $after }]。
   *[stays] 仍为 [context:{ $after }]：两者相互**独立**（independent）。
}
stage-both = 同时发生
both = $p(a, b)$ 中的逗号表示“且”。正方形代表全部短语：其中一部分带[centre:热]，这个长条里又有一部分是茶。比例的比例就是乘积，所以求一件事发生**且**另一件事也发生的概率，就要**相乘**。
why-both = 为什么概率要相乘？
    .definition = “热茶”的概率是它的次数除以全部短语的次数。
    .rearrange = 把它写成两个分式。
    .shares = 第一个是带“热”的短语所占的比例，第二个是其中茶所占的比例。
rule-widen = 分子分母同乘
    .symbols = $\dfrac‹a›‹b› = \dfrac‹c\,a›‹b\,c›$
    .says = 分子分母同乘带“热”的短语的次数，分式的值不变。
stage-likelihood = 似然
likelihood = 一个**模型**（model）猜测：“热”后面是茶的概率为 $q$，是牛奶的概率为 $1 - q$。听到的 $T$ 个词中，第 $t$ 个的概率是 $p_t$。**似然**（likelihood）$L$ 是它们全都出现的概率：$\Pi$（pi）表示“连乘”。移动 $q$ 试试：最好的猜测就是数出来的比例 { $best }。
stage-surprise = 意外程度
surprise = 连乘一长，结果很快就小得难以处理，所以对每个概率取[?exp-log/log:对数]，再变号。这个 $-\log p$ 就是模型对所发生之事的**意外程度**（surprise）：完全确定时为 0，$p$ 趋于 0 时无限增大。
    .symbols = 意外程度 $= -\log p$
stage-loss = 损失
loss = 把意外程度相加（Σ），就得到**损失**（loss）$J$，即负对数似然。似然最高的地方，损失恰好最低，所以训练模型就是让损失变小。平均意外程度 $J / T$ 叫作**交叉熵**（cross-entropy）。
why-loss = 为什么损失是意外程度之和？
    .definition = 损失是似然的负对数。对数随 $L$ 递增，加上负号就变成递减：$L$ 越高，$J$ 越低。
    .likelihood = 似然是模型赋予所听到的各个词的概率之积。
    .multiply-out = 把负号分给每一项，每一项就成了一个词的意外程度。

## Under the walkthrough

try-independent = 让茶在带“冰”和带“热”的短语中同样常见。这时知道“热”也得不到任何信息。
try-best = 把猜测设为数出来的比例，即四分之三。其他任何猜测的损失都不会更低。
try-long = 假设听到了 18 个带“热”的短语。现在连最高的似然也极小，所以我们要用对数。

# Made from this English: b71fd ff09f 8fee5 e7817 67fbc 44940 07a61 a9560 124d4 d565a 7c5c1 4f2e2 9bfbd e0bdb 49b45 8b757 3fcdd e9c71 89505 8ba8d 169a2 0d446 5ce24 0e3ba 743df 4a0dd 3f576 59c16 6e4ea c30d8 3acdb d6c82 651ce f58d8 fd338 ded04 d0364 2fc8a 50659 95c27 64d29 5a49b ba9d9 50b1b 61e32 f5758 dd2a0 77035 d07d8 0c889 1a44b 53a48
