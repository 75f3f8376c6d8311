title = 矩阵乘向量
idea = 一次算出许多点积

question = 怎样把一个向量同时与许多向量比较？把那些向量一行行排成表，再做乘法。

## Controls and pictures

input-w = 矩阵 W
    .help = 三行，每行两个数。也可以直接在图中的格子里输入，或拖动箭头的尖端。
input-row = 行 i
input-x = 向量 x
input-z = 权重 z
rows-as-arrows = 把各行画成箭头
head-to-tail = 缩放后的各行首尾相接
turn-over = 转置
factors = { $first }×{ $second }

## Steps

stage-matrix = 矩阵
matrix = **矩阵**（matrix）是一张数表。横的是**行**（row），竖的是**列**（column）；它的**形状**（shape）是 3 × 2，行数写在前。$W_i$ 是第 $i$ 行，它是一个[?dot-product:向量]；$W_‹i,j›$ 或 $W_‹ij›$ 是第 $i$ 行、第 $j$ 列的数。
stage-row = 一行
row = 用 $W$ 乘向量 $\centre‹x›$ 时，一次算一行。把[context:第 { $n } 行]的数与 $\centre‹x›$ 的对应分量相乘，再相加（Σ）。这个[?dot-product/dot:点积]就是[result:结果]的第 { $n } 个分量。
stage-product = 矩阵 × 向量
product = 每一行都这样算，所以 $W x$ 由一组点积构成，每行一个。$\centre‹x›$ 的分量个数必须等于 $W$ 的列数。这里输入 2 个数，输出 3 个数。神经网络的一层正是从这一步开始的。
stage-transpose = 转置
transpose = 上标 $\mathsf‹T›$ 表示**转置**（transpose）：每一行变成一列。向量算作一列，所以 $x\T$ 就是把它横放成一行。点积写作 $a\T b$ 正是这个原因：一行乘一列。
stage-mix = 向量 × 矩阵
mix = 放在**左边**的行向量 $\centre‹z›\T$ 会把 $W$ 的各行加权组合起来。每一行乘以 $\centre‹z›$ 中对应的分量，即它的**权重**（weight），再把各行相加。$W\T z$ 给出同样的数，只是排成一列。
stage-outer = 矩阵 × 矩阵
outer = 两个矩阵相乘，元素 $(i, j)$ 是前者第 $i$ 行与后者第 $j$ 列的点积。最简单的情形是一列乘一行，叫作**外积**（outer product）。这时每个元素只是一个乘积，就像乘法表。

## Under the walkthrough

try-column = 把 $x$ 设为 $(0, 1)$。0 消去了第一列，$W x$ 就是第二列的副本。
try-pick = 给某一行权重 1，其余为 0。乘积恰好取出这一行：词就是这样找到自己的向量的。
try-right-angle = 把 $x$ 转到与第 1 行成直角。结果中这一行对应的分量是 0。

# Made from this English: 01424 25779 d2fee 5409c d3f95 9304e 25002 9010b 49a4e b818c 5293e f1528 d6e1f e82e5 57a8a 45d77 8e4af 36c14 2683a fe294 6fe0b 20972 98d67 3c45d 5fefa f4e40 8ecbc
