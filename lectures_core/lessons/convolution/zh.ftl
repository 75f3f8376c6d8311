title = 卷积
idea = 滑动卷积核，再池化

question = 寥寥几个权重，怎样在很大的输入中到处寻找同一种模式？让它们滑过整个输入，留下最强的响应。

## Controls

input-x = 输入 X
    .help = 行和列可以随意增删，也可以直接在图中的格子里输入。
input-k = 卷积核 K
input-activation = 激活函数
    .is-none = 无
    .is-relu = ReLU
input-pooling = 池化
    .is-max = 最大值
    .is-mean = 平均值
input-pool_rows = 池化窗口：行数
input-pool_columns = 池化窗口：列数

## Pictures and equations

input = 输入 $X$
filter = [centre:卷积核 $K$]
products = 乘积
output = [result:输出 $Y$]
unknown-shape = ? × ?
weight = [centre:×{ $k }]
factors = { $x }×{ $k }
add = 相加
activation = 激活函数
activated = 激活后 $A$
pool-arrow = 池化
pooled = [result:池化后 $P$]
as-written = [context:✓ 不翻转：]神经网络的做法
flipped = [negative:✗ 翻转：]旋转 180°
rows = 行数
columns = 列数
moves-down = 下移次数
window = $A$ 的窗口 $(i, j)$
first-as-written = 不翻转的 $y_‹1,1›$
first-flipped = 翻转后的 $y_‹1,1›$

## Steps

stage-guess = 猜一猜
guess = [centre:卷积核] $K$ 是由**权重**（weight）组成的小[?matrix:矩阵]。把它叠在输入 $X$ 上每个放得下的位置，每个位置给出[result:输出] $Y$ 的一个数。先想一想：$Y$ 会有几行几列？
    .symbols = $X$：$m$ 行 $n$ 列。$\centre‹K›$：$h$ 行 $w$ 列
stage-shape = 形状
shape = 从左上角出发，碰到边缘之前，卷积核可以向下移 { $down } 格，向右移 { $across } 格。算上起点，共有 **{ $rows } × { $columns }** 个位置。
why-output-rows = 为什么输出有 $m - h + 1$ 行？
    .start-and-moves = 卷积核在起点给出 $Y$ 的一行，之后每下移一次就再给出一行。
    .room-left = 起初卷积核盖住输入 $m = { $m }$ 行中的 $h = { $h }$ 行。每下移一次，剩下的行就少一行，所以能移 $m - h$ 次。
    .rearrange = 把 1 写在最后。横向也这样数，把 $m$ 和 $h$ 换成 $n$ 和 $w$，就得到列数。
rule-start-and-moves = 算上起点
    .symbols = 位置数 $= 1 +$ 移动次数
    .says = 位置数比移动次数多一。
rule-room-left = 剩余空间
    .symbols = 移动次数 $=$ 总行数 $-$ 盖住的行数
    .says = 每移动一次，就用掉剩余的一行。
stage-slide = 滑动
position = { $move ->
    [first] 把卷积核的左上角放在第 $i = { $i }$ 行、第 $j = { $j }$ 列。它第 $q$ 行、第 $r$ 列的[centre:权重]乘以下面压着的数，再由 [?dot-product/dot:Σ] 把所有乘积相加，得到 [result:{ $y }]。指向任一结果，可以看到它的来源。
    [down] 卷积核回到最左边，下移一行。权重不变，这次得到 [result:{ $y }]。
   *[right] 卷积核右移一列。同样的权重与那里的数相乘，得到 [result:{ $y }]。
}
stage-activate = 激活
activate = { $activation ->
    [relu] **激活**（activation）就是让 $Y$ 的每个数都经过同一个函数。ReLU 保留正数，把负数变成 0，所以 $A$ 的每一行 $a_i$ 只记录 $y_i$ 这一行在哪里找到了卷积核的模式。
    [tanh] **激活**（activation）就是让 $Y$ 的每个数都经过同一个函数。tanh 把数压缩到 −1 和 1 之间，符号不变。于是每一行 $y_i$ 变成 $A$ 的一行 $a_i$。
   *[none] **激活**（activation）就是让 $Y$ 的每个数都经过同一个函数。这里没有激活函数，所以 $A$ 的每一行 $a_i$ 都与 $y_i$ 相同。选择把负数变成 0 的 ReLU，直线就会变成折线。
}
stage-pool = 池化
pool = { $summary ->
    [mean] **池化**（pooling）把 $A$ 中一个 [centre:{ $h } × { $w } 的窗口]换成它的平均值 [result:{ $p }]，作为 $P$ 的一个数 $p$。它反映与卷积核模式的平均匹配程度。
   *[max] **池化**（pooling）只保留 $A$ 中一个 [centre:{ $h } × { $w } 窗口]里的最大值（max）[result:{ $p }]，作为 $P$ 的一个数 $p$。它反映与卷积核模式的匹配程度，却丢掉了具体位置。
}
pool-next = 窗口跳到下一个位置，互不重叠，得到 [result:{ $p }]。
pool-shrunk = 你选的窗口已缩小到 $A$ 能容纳的大小。
pool-edge = 放不下完整窗口的边缘部分被舍去。
stage-flip = 不翻转
flip = 这样边滑动边求和，就叫**卷积**（convolution）。在信号处理中，卷积要先翻转卷积核，而神经网络不翻转。{ $differing ->
    [0] 对这组数，两种输出恰好相同。
   *[other] 两者确有区别：这里翻转会改变 { $count } 个输出中的 { $differing } 个。
}

## Under the walkthrough

try-edges = 做一个边缘检测器：卷积核 $(-1, 1)$ 只在输入从左到右发生变化的地方有响应。
try-copy = 在卷积核里只放一个 1。输出就是输入某一部分的副本。
try-relu = 打开 ReLU，每个负的响应都会在池化前变成 0。
try-wide = 让卷积核和输入一样宽。它只能向下移动，就像在 CharCNN 中沿着字母移动那样。
erratum = 幻灯片上写的是 $y_‹2,1› = -1$，但它列出的九项之和是 $+{ $right }$。所以池化的结果是 ${ $pooled }$，而不是幻灯片上的 $(-1, 11, 6)$。
notes =
    .scipy = SciPy 的 `convolve2d` 会翻转卷积核。用 `correlate2d` 并设 `mode='valid'`，才会得到本页的数。

prediction = 卷积核位于 $X$ 的左上角。第 1 行第 1 列的数 $X_‹1,1›$ 与哪个权重相乘？
    .top-left = 左上角的权重
    .bottom-right = 右下角的权重：卷积会翻转卷积核
    .first-row = 第一行的每个权重
reveal = 左上角的数与左上角的权重相乘。神经网络不翻转卷积核，却仍把这叫作卷积；如果翻转，得到的就是另一个 $Y$。

exercise = 让 $K = { $K }$ 滑过 $X = { $X }$。$y_‹{ $i },{ $j }›$ 是多少？
hint = 求 $y_‹i,j›$ 时，把卷积核的左上角放在[?matrix:矩阵] $X$ 的第 $i$ 行、第 $j$ 列。四对数分别相乘，再相加。
line-product = { $corner ->
    [top-left] 左上角
    [top-right] 右上角
    [bottom-left] 左下角
   *[bottom-right] 右下角
}的乘积
line-sum = 输出
slip-unmoved = 你把卷积核留在了左上角。求 $y_‹i,j›$ 时，要把它的左上角移到第 $i$ 行、第 $j$ 列。
slip-averaged = 你对乘积取了平均。卷积只把它们相加。
slip-flipped = 你翻转了卷积核。应按原样把它叠在 $X$ 上。
slip-swapped = 你把下标弄反了。$y_‹i,j›$ 中行号 $i$ 在前，列号 $j$ 在后。
slip-matrix-product = 你用行去乘列了。只需把叠在一起的数相乘。

remember =
    .slide = 卷积核在输入上滑动。在每个位置，把叠在一起的数相乘再相加。卷积核不翻转。
    .shape = $h \times w$ 的卷积核作用于 $m \times n$ 的输入，得到 $m - h + 1$ 行、$n - w + 1$ 列。
    .pool = 最大池化保留模式的匹配程度，却丢掉了位置。
next-question = 能让卷积核沿着词的字母滑动，从拼写构造词向量吗？

formula-position-1-1 = 卷积
formula-shape = 输出的形状
formula-pool-1-1 = 池化

# Made from this English: 8ce10 c6796 f4b6a fab06 8f65c c04d3 920e9 751a6 034ea 27534 0d532 b9406 db0c1 9cf97 76329 e7412 a970f d1491 e64c0 6146a 2aab0 c2eec 22865 7db8a 2df6c 5088c cc1aa 16a24 f5fad 3b1c6 97351 2c238 b0bd5 a802d 8781e 60761 fa241 e2c37 d6e97 4dc04 88144 e1139 aed50 3f2b9 0c652 8070b a7601 b8fdf 9ccd2 02a2f 55e28 46f6c 79bf3 ba86f ee1f9 b1908 834aa 245fa 8171f b68cb 1cf19 3818b 7ee77 f8fec 78822 7a816 e6fc8 a67d8 cfbcf daa30 cc1c3 0f7a2 2eceb 0096d 295e1 5edbf 688ba 965d8 97ccd 9bdb5 83d13 61060 526cb 235aa ab259 64264 ee6d3
