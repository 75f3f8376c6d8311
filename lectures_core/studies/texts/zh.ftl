## The result

reading = { $overall }{ $count ->
    [0] { $words } 个词中，没有一个明显超出随机波动范围。
    [1] { $words } 个词中，只有 **{ $word }** 明显超出随机波动范围。
   *[other] { $words } 个词中，有 { $count } 个明显超出随机波动范围，居首的是 **{ $word }**。
}
overall = { $changed ->
    [yes] **两个文本总体上有差异：**词的位移中位数在两个文本之间为 { $distance }，在混洗文本之间为 { $shuffled }，在随机种子之间为 { $seeds }。
   *[no] **看不出总体差异：**词的位移中位数在两个文本之间为 { $distance }，在混洗文本之间为 { $shuffled }，在随机种子之间为 { $seeds }。
}
blunt = 但仅随机波动就会使多数词移动很远，真正的变化可能因此看不出来：请提供更多文本，或提高次数下限。
terms = 一个词的上下文变了，它的向量就会移动。混洗文本由两个文本的句子随机分配而成，所以它们的差异纯属偶然。
compared = { $all ->
    [yes] 比较范围：在每个文本中都至少出现 { $floor } 次的 { $count } 个词。
   *[no] 比较范围：在每个文本中都至少出现 { $floor } 次的 { $shared } 个词里，最常见的 { $count } 个。
}
cut-first = 为使长度相当，第一个文本只随机取用了部分句子：{ $tokens } 个词元中的 { $used } 个。
cut-second = 为使长度相当，第二个文本只随机取用了部分句子：{ $tokens } 个词元中的 { $used } 个。

## The ranking

ranking-title = { $any ->
    [yes] 移动最远的词，超出随机波动范围的在前
   *[no] 移动最远的词，都在随机波动范围内
}
key-distance = 两个文本之间
key-shuffled = 混洗文本之间
key-seeds = 随机种子之间
key-limit = 随机波动范围
median = 各词中位数
axis = 距离，1 − 余弦
track = { $known ->
    [yes] 两个文本之间为 { $distance }，混洗文本之间为 { $shuffled }，随机种子之间为 { $seeds }。不超过 { $limit } 属于随机波动范围。
   *[no] 两个文本之间为 { $distance }，随机种子之间为 { $seeds }。不超过 { $limit } 属于随机波动范围。
}

## One word

word-label = 词
word-hint = 点击或输入一个词
word-verdict = { $changed ->
    [yes] **{ $word }** 的两个向量夹角为 { $angle }，距离为 { $distance }，超出了随机波动范围的上限 { $limit }。
   *[no] **{ $word }** 的两个向量夹角为 { $angle }，距离为 { $distance }，没有超出随机波动范围的上限 { $limit }。
}
nearest = 出现 { $count } 次。最近邻：
on-both = { $count ->
    [0] 数字是余弦。两个列表没有共同的词。
   *[other] 数字是余弦。**加粗**的 { $count } 个词同时出现在两个列表中。
}
not-compared = “{ $word }”不在参与比较的词中。
did-you-mean = 你要找的是不是这些词？

## How it is measured

method-title = 这是怎样测量的？
method-align = **对齐。**每个文本用相同的设置（{ $model }，{ $dim } 维，窗口为 { $window }）各训练一组词向量。它们的坐标轴没有含义，所以先把两组向量中心化，再旋转第一组，使它尽量贴近第二组（正交 Procrustes 问题）。一个词的距离是 1 减去它的两个向量的余弦：同向为 0，垂直为 1。
method-seeds = **随机种子。**换一个随机种子，在较短的文本上再训练一次。这能显示训练的偶然性，但不能显示文本碰巧包含哪些句子的偶然性。
method-shuffled = **混洗文本。**把两个文本的句子混在一起，随机分成两个新文本，长度与原来相同。它们的差异只来自上述两种偶然性。
method-limit = **随机波动范围。**在一个词以及与它次数最接近的 { $peers } 个词中，取混洗造成的最大位移，乘以 { $margin }，就是这个词的上限。中位数的上限是混洗中位数的 { $margin } 倍。超出上限的词排在前面。这是经验法则，不是显著性检验。
method-caution = **词的向量移动了，说明它的上下文变了。**可能是词义变了，也可能只是话题或文风变了。它的最近邻能帮你分辨。

## The work

stage =
    .dealing = 正在准备
    .neighbours = 正在查找最近邻
run =
    .first = 第一个文本
    .second = 第二个文本
    .seed = 另一个随机种子
    .first-shuffled = 第一个混洗文本
    .second-shuffled = 第二个混洗文本

## Texts that cannot be compared

at-least = 至少出现 { $floor } 次
or-lower = { $floor ->
    [1] {""}
   *[other] ，或降低次数下限
}
too-few =
    .dimensions = 对齐 { $dim } 个维度需要 { $needed } 个共有的词，现在只有 { $shared } 个：词这么少，旋转几乎什么都能拟合。请把维度设为不超过 { $most }{ or-lower }。
    .limit = 对齐两个文本需要 { $needed } 个词。请把词汇表上限调到远高于这个数。
    .none = 两个文本没有共同的词。请选择同一种语言的两个文本。
    .text = 文本太少：{ $which ->
        [first] 第一个
       *[second] 第二个
    }文本只有 { $tokens } 个词元。对齐需要 { $needed } 个在每个文本中都{ at-least }的词，现在有 { $shared } 个。请提供更多文本{ or-lower }。
    .shared = 在每个文本中都{ at-least }的词只有 { $shared } 个，而对齐需要 { $needed } 个。请选择同一种语言的两个文本{ or-lower }。
no-measure-of-chance = 在两个混洗文本中都达到最少次数的共有词太少，无法衡量偶然性。请提供更多文本，或提高次数下限。

# Made from this English: 671dc ca0e2 03b58 eec0a dcdfd b024b 11699 c752c 46711 ec50b 86a09 adf65 26b8d db764 dd425 1e205 dfe67 760fe cc1d7 b58ad 72407 d5289 759d1 c2658 338f2 5e6e7 e60b4 b4cad 08945 af8ee c05af 218d4 73a31 d0cec be1d4 009f7 3246c dfd68 75b94 16291 c0f93 bcc17 44c7d
