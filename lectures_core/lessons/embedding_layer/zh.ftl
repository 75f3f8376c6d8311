title = 嵌入层
idea = 看似乘法，实为查表

question = one-hot 向量怎样变成稠密向量？计算机又怎样学到其中的数？
words =
    .cat = 猫
    .dog = 狗
    .horse = 马
    .bread = 面包
    .rice = 米饭
    .soup = 汤
sample-phrase = 饥饿的猫在跑

## Controls

input-word = 输入词
input-weights = 权重 E
    .help = 每个词两个数：猫、狗、马、面包、米饭、汤。
input-labelled = 有标签的词数

## Pictures and equations

the-input = [centre:输入] $\centre‹x›$
the-output = [result:输出] $\result‹e›$
wires = 每条连线乘以自己的权重
weight-table = 权重 $E$
weight-count = 权重个数
add = ↓ 相加
by-rows = 讲义：$\centre‹x›\T E$ 取出一**行**
by-columns = 幻灯片：$W \centre‹x›$ 取出一**列**
copy = 复制
e-of = [centre:{ $word }] 的 $\result‹e›$
classifier = 分类器 $u$
answer = 是动物？$p$
label = 标签是 $y = { $y }$
error = 误差 $p - y$
times-u = 乘以 $u$
gradient-g = [gradient:梯度] $\gradient‹g›$
new = 新的 $E$
arbitrary = **随机的行**
    .tested = **随机的行**：{ $n } 个中答对 { $right } 个
pretrained = **预训练的行**
    .tested = **预训练的行**：{ $n } 个中答对 { $right } 个
marked = { $verdict ->
    [right] { $word } ✓
    [wrong] { $word } ✗
   *[untested] { $word }
}
key = [context:●] 动物 · [result:■] 食物 · 空心：无标签 · 阴影：判为动物
scores = 分类器的得分 $u\T E_k$
sides = [result:← 食物] · [context:动物 →]
labels = 标签
class = { $y ->
    [1] 动物
   *[0] 食物
}
no-label = 无
rows-moved = { $n } 行中移动了 [gradient:{ $moved }] 行

## Steps

stage-layer = 层
input = **神经网络**（neural network）是一连串计算，每一环叫一层。第一层是**嵌入层**（embedding layer），它把 [centre:{ $word }] 的 one-hot [?dot-product:向量] $x$ 变成稠密向量 $e$。点击别的词可更换输入。
    .symbols = $n = { $n }$ 个数的 $\centre‹x›$ → $d = { $d }$ 个数的 $\result‹e›$
weights = 每条连线把输入乘以一个数，即它的**权重**（weight），初值随机选取。权重排成一张表，即**[?matrix:矩阵]**（matrix）$E$，$E_k$ 这一行对应第 $k$ 个词的连线。用鼠标指向某个权重，或改写它。
    .symbols = $E$ 有 $n$ 行 $d$ 列，即 $n \times d$
stage-multiply = 相乘
first-row = 每个输入 $x_k$ 乘以自己那一行权重。“{ $word }”的输入是 0，这一行就被清零了。公式把所有这样的行加起来，总和记作 $x\T E$。
cold-row = “{ $word }”的输入是 0，所以这一行的乘积全是 0，权重是多少都无所谓。
hot-row = [centre:{ $word }] 是被点亮的词。它的行乘以 1，原样通过。
sum = 把各行加起来，就得到[?matrix/mix:矩阵乘积] $x\T E$。比较框出的两行：算了半天，[result:输出]不过就是 [centre:{ $word }] 的那一行。
short-sum = 把每一行 $E_k$ 乘以它的输入 $x_k$，再把各行相加，这就是[?matrix/mix:矩阵乘积] $x\T E$。比较框出的两行：[result:输出]不过就是 [centre:{ $word }] 的那一行。
stage-look-up = 查表
look-up = 可见这一层什么也不算：它是一张表，**第 $i$ 行就是第 $i$ 个词的词嵌入**。程序会跳过这 { $count } 次乘法，直接复制那一行。
columns = 幻灯片把同一层写成 $Wx$。那里的 $W$ 是 $E$ 的[?matrix/transpose:转置]，记作 $E\T$：行变成了列。所以 [centre:{ $word }] 取出的是一列，数还是那些数。
    .symbols = $W = E\T$，所以 $W \centre‹x› =$ $W$ 的第 $\centre‹i›$ 列
stage-gradient = 梯度
predict = 这张表靠任务来学：这个词是动物吗？**分类器**（classifier）用自己的权重 $u$ 来猜。得分 $s$ 是[?dot-product/dot:点积] $u\T e$，[?softmax/sigmoid:sigmoid 函数] $\sigma$ 借助 [?exp-log:exp] 把它压到 0 和 1 之间，成为[?probability:概率] $p$。
gradient = { $y ->
    [1] 正确答案叫作**标签**（label），这里是 $y = 1$：动物。**[?probability/loss:损失]**（loss）$J$ 是 $-$[?exp-log/log:log] $p$，
   *[0] 正确答案叫作**标签**（label），这里是 $y = 0$：食物。**[?probability/loss:损失]**（loss）$J$ 是 $-$[?exp-log/log:log] $(1 - p)$，
}$p$ 离 $y$ 越远，损失越大。损失的**[?derivative/gradient:梯度]**（gradient）$\gradient‹g›$ 记作 $\partial J / \partial e$，列出 $J$ 随 $e$ 的各分量增长的快慢。
spread = 损失随权重变化有多快？行 $E_k$ 是乘以 $x_k$ 后进入 $e$ 的，所以它的梯度是 $x_k$ 乘 $g$。[centre:{ $word }] 的行得到整个 $g$，其他行得到的全是 0。
update = 为了降低损失，**训练**（training）时要[?derivative/descent:逆着梯度走一步]。**学习率**（learning rate）$\eta$ 决定步长，← 表示“变为”。只有 [centre:{ $word }] 的行会移动：词只有出现了才能学到东西。
stage-few-labels = 标签很少
points = 把 $E$ 的每一行画成一个点，你可以拖动它们。标签要靠人工标注，所以通常很少。{ $scarce ->
    [yes] 这里 { $n } 个词中有 { $labelled } 个带标签，画成实心。
   *[no] 不过这里 { $n } 个词都带标签，所以全是实心的。
}
    .symbols = 若 $u\T E_k > 0$，判为动物
trained = 依次用每个有标签的词训练，共 { $passes } 遍。{ $scarce ->
    [yes] 有标签的行得到[gradient:梯度]，$u$ 也得到梯度，分界线随之转动。其他行得不到梯度，留在原地。
   *[no] 每个词都有标签，所以每一行都得到[gradient:梯度]。$u$ 也一样，分界线随之转动。
}
    .symbols = 对有标签的 $i$：$E_i \leftarrow E_i - \eta\,\gradient‹g›$
tested = 测试所有的词：分类器在 { $n } 个中答对 { $right } 个。没有标签的词只能靠运气答对。把这些行重新随机抽取 { $draws } 次，它们的准确率是 { $luck }，和抛硬币一样。
    .symbols = { points.symbols }
tested-all = 测试所有的词：分类器在 { $n } 个中答对 { $right } 个。但它拿到了每个词的标签，而实际任务很少有这么多标签。
    .symbols = { points.symbols }
short-tested = $E$ 的每一行画成一个点。{ $scarce ->
    [yes] 标签要靠人工标注，所以只有 { $labelled } 个词带标签可供训练，也只有它们的行移动了。分类器在 { $n } 个中答对 { $right } 个，但没有标签的词只能靠运气。
   *[no] 每个词都带标签可供训练，分类器在 { $n } 个中答对 { $right } 个。但标签要靠人工标注，实际任务很少有这么多。
}
stage-pretrain = 预训练
remedy = 解决办法是从**预训练**（pretrained）的行出发，它们是事先从普通文本中学到的。这里统计了 { $count } 个自编短句（如“{ $phrase }”）中的相邻词。相似的词已经聚在一起。
    .symbols = $E \leftarrow$ 从普通文本学到的向量
tuned = 用同样的 { $labelled } 个标签、同样的方法训练。分界线转到能分对某个有标签的词时，也就顺带分对了它附近的词。
    .symbols = { trained.symbols }
compared = 预训练的行在 { $n } 个中答对 { $pretrained } 个，{ COMPARE($pretrained, $arbitrary) ->
    [above] 而随机的行只答对 { $arbitrary } 个。
    [below] 反而不如随机的行（{ $arbitrary } 个）。
   *[equal] { $scarce ->
        [yes] 这些随机的行凭运气也做到了。
       *[no] 随机的行也一样，因为每个词都有标签。
    }
}标注成本高，普通文本却很多，所以接下来几课只用文本来学词向量。
    .symbols = { points.symbols }
short-compared = 解决办法是从**预训练**（pretrained）的行出发：它们事先从普通文本中学到，相似的词已经聚在一起。用同样的标签，它们在 { $n } 个中答对 { $pretrained } 个，随机的行答对 { $arbitrary } 个。

## Derivations

why-rows = 为什么这个乘积只是查表？
    .definition = 向量乘[?matrix:矩阵]：把每一行 $E_k$ 乘以输入 $x_k$，再把各行相加。
    .rearrange = 先把输入词的那一项拿出来：[centre:{ $word }] 的编号是 $i = { $i }$。其余 $k \neq i$ 的项留在和式里。
why-columns = 为什么 $W x$ 只是查表？
    .definition = [?matrix/product:矩阵乘向量]：把每一列 $W_k$ 乘以输入 $x_k$，再把各列相加。这里把列横着写。
    .rearrange = { why-rows.rearrange }
rule-one-hot = 输入是 one-hot 向量
    .symbols = $x_i = 1$；$k \neq i$ 时 $x_k = 0$
    .says = one-hot 向量在自己那个词的位置上是 1，其他位置都是 0。
rule-zero-and-one = 乘 0 与乘 1
    .symbols = $0 \cdot a = 0, \quad 1 \cdot a = a$
    .says = 其他词的权重不论多大，都被 0 清掉了。只有 [centre:{ $word }] 的权重原样留下。

why-gradient = 为什么梯度是误差乘 $u$？
    .chain = 扰动 $e$ 会改变得分 $s$，进而改变 $p$，再改变 $J$。每个带 $\partial$ 的分式是其中一环的斜率。根据[?derivative/chain:链式法则]，它们相乘。
    .slope-of-dot = 得分是 $s = u_1 e_1 + u_2 e_2$。$e_1$ 每增加 1，它增加 $u_1$；$e_2$ 每增加 1，它增加 $u_2$。两个斜率合起来就是 $u$。
    .cancel = { $y ->
        [1] $p$ 约掉，剩下 $-(1 - p)$，即 $p - 1$。
       *[0] $1 - p$ 约掉，剩下 $p$。
    }
    .definition = 标签是 $y = { $y }$，所以这就是 $p - y$，即误差。另一种标签也得到同一个公式：选一种{ $y ->
        [1] 食物
       *[0] 动物
    }看看。
    .slope-of-sigmoid = [?softmax/sigmoid:sigmoid 函数]的斜率记作 $\sigma'$，等于函数值 ×（1 − 函数值）。这里函数值是 $p$。后面的课会推导这条法则。
rule-log-slope = 对数的斜率
    .symbols = $\log a$ 对 $a$ 的斜率是 $1 / a$
    .says = [?exp-log/log:对数]的斜率是真数的倒数。{ $y ->
        [1] 对动物，$J = -\log p$，所以负号留在前面。
       *[0] 对食物，$J = -\log(1 - p)$。$p$ 增大时真数减小，这个负号抵消了前面的负号。
    }

why-spread = 为什么一行的梯度是 $x_k$ 乘 $g$？
    .chain = 来看第 $k$ 行的第一个数 $E_‹k1›$，这里取 [centre:{ $word }] 的行。它只能通过输出的第一个分量 $e_1$ 影响损失。根据[?derivative/chain:链式法则]，两个斜率相乘。
    .gradient = 第一个斜率已经知道了：就是 $g$ 的第一个分量 $g_1$。
    .output = 把 $e_1$ 展开：每个输入乘以所在行的第一个数，再全部相加。第 $k$ 行是其中一项，其他行 $j$ 是其余各项。
    .constant = $E_‹k1›$ 变化时其他行不变，所以它们对[?derivative:斜率]没有贡献。法则中的 $c'$ 就是这种常数 $c$ 的斜率。
rule-slope-of-line = 直线的斜率
    .symbols = $c\,x$ 对 $x$ 的斜率是 $c$
    .says = $E_‹k1›$ 每增加 1，就多出 $x_k$。第二个数同理，所以这一行的梯度是 $x_k\,g$。这对任何一行都成立，而除了一行之外，$x_k$ 都是 0。

why-unmoved = 为什么其他行都不动？
    .one-hot = 第 { $k } 个词不是输入词，所以 one-hot 向量在它的位置上是 0。
    .zero-and-one = 不论误差和学习率多大，更新量都是 0。这一行保持原样；除了 [centre:{ $word }] 的行，其他行都是如此。
rule-descent = 梯度下降
    .symbols = 新值 = 旧值 − $\eta$ × 梯度
    .says = 训练对每一行一视同仁。在 [centre:{ $word }] 的行之外任取一行 $k$，这里 $k = { $k }$。
rule-row-gradient = 一行的梯度
    .symbols = $\frac‹\partial J›‹\partial E_k› = x_k\,g$
    .says = 上一步已经说明，一行的梯度是它的输入乘 $g$。

## Under the walkthrough

try-nines = 除了“马”的那一行，把其他行都改成 9。输出丝毫不变。
try-soup = 输入“汤”。得到梯度的换成了另一行；由于标签是 0，梯度的符号也反了过来。
try-all-labels = 给六个词都加上标签。标签足够多时，随机的行和预训练的行一样好。
try-unlucky = 换一组随机的行作为起点。有标签的词照样学会了，其他词这次却全都不走运。
notes =
    .one-hot = 讲义把 one-hot 向量记作 $O$，所以把 $x\T E$ 写成 $O\T E$。
    .loss = 这里的损失函数叫交叉熵：对动物是 $J = -\log p$，对食物是 $J = -\log(1 - p)$。[?exp-log/log:对数]取自然对数，即计算器上的“ln”。
    .gensim = 在 gensim 中，$E$ 是 `model.wv.vectors`，查表是 `model.wv[word]`。

prediction = 输入词是“马”。你把“狗”那一行的权重加倍。这一层的输出会怎样？
    .nothing = 完全不变
    .mixes = 会变：这一层混合了所有权重
    .similar = 略有变化，因为两个词相似
reveal = 这里“狗”的行已经加倍。它乘的是 0，权重根本到不了输出。这一层什么也不混合：交出的仍是“马”的那一行 ${ $e }$。

exercise = 某嵌入层的矩阵是 $E = { $E }$，输入是 $x = { $x }$，输出处的梯度是 $g = { $grad_e }$。以 $\eta = { $eta }$ 更新一步后，发生变化的那一行的**第一个**数是多少？
hint = $x$ 中的 1 取出[?matrix:矩阵]的一行。用这一行的第一个数，减去 $\eta$ 与[?derivative/gradient:梯度] $g$ 第一个分量的乘积。
numbered-word = 词 { $k }
line-picked = $x$ 取出的第 $i$ 行的第一个数
line-slope = 这一行第一个数的梯度
line-moved = 更新后这一行的第一个数
slip-all-rows = 你把整列都加起来了。先把每一行乘以它的输入：只会剩下一行。
slip-second-column = 你看的是第二列。题目问的是这一行的第一个数。
slip-second-number = 你取了 $g$ 的第二个分量。这一行的第一个数对应 $g$ 的第一个分量。
slip-times-weight = 你把 $g$ 乘以权重了。应当乘以这一行的输入，也就是 1。
slip-sign = 你加上了梯度，符号反了。要让损失下降，应当减去它。
slip-no-rate = 你减去了整个梯度。要先乘以学习率 $\eta$。
slip-unchanged = 你让这一行保持了原样。它的输入是 1 而不是 0，所以会得到梯度，会发生变化。

remember =
    .table = 嵌入层是一张表：one-hot 向量乘矩阵，只是取出其中一行。
    .one-row = 训练逆着梯度走，以降低损失；只有出现的那个词的行会移动。
    .pretrain = 标签很少，所以值得先从普通文本中学出这些行。
next-question = 完全没有标签时，从普通文本中能看出词义吗？

formula-look-up = 嵌入层
formula-columns = 按列的写法
formula-spread = 一行的梯度
formula-update = 一行的更新

# Made from this English: 0a171 b2407 56fe0 a7c8e 2e0d6 07884 3b719 67785 8d63d e9f0a 6a61f 9dd11 6c60d 12235 f14bf 066b4 728f8 d8d47 83ddf f7524 42ad9 aa062 73025 8103d 685d1 07d54 7d319 cf066 1d141 34bcf 9b8e6 c0cff 6c9ab 70550 2c69f 7f033 003c3 bfe8c 55d24 40cf9 0aafd 52a52 f629a 88f1c fbd97 bf9bd 3a7b7 78000 0337c dcafa 66ffc dede8 d45d3 6b25a 6a49f 26f70 698e4 80de7 a13e7 feea1 4bea2 f498a 53cfe c703d af475 2f9cd 53682 7e148 3d1f0 15d69 e5148 97966 21780 e486d 797e4 1d112 e79eb dfaed 78828 c0c9b 0a950 6d5a3 b00e2 dc3cc cfd31 14c9e 39828 0fdc4 3df3e 271b2 8bb48 f0be2 a7604 d148c be33d 509cd f7323 21b38 bfcee 5058e 4b2f0 99fd4 c7589 9623b 6aafe dbdfc 81fda 9bb9a 2ba24 e3eff 1f62c 3ebff 81d03 481c4 2d2da 3488b 8575e f8fd9 bad34 3ddae cba66 f4790 3c0f5 bfc6c d6a1b eda95 37a7d ca3cf 73f84 a557a 68df4 4cbcb 9e6d5 a81fa 53c20 5ad14 7a8ae 96b0c 6b188 18f79 d007e 9c1a6 a9407 5aa76 f968e acd92 2b16a 94966 edff1 75cef f6fd5 53ec5
