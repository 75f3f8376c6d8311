list-name = { $more ->
    [0] { $word }
   *[other] { $word }…
}
verdict =
    .clear = [centre:X]（{ $x }）比 [result:Y]（{ $y }）更偏向 A（{ $a }）：效应量 **{ $effect }**，**p = { $p }**。把这些词随机分组，很少会有这么大的差别。
    .chance = [centre:X]（{ $x }）比 [result:Y]（{ $y }）更偏向 A（{ $a }），但这可能出于偶然：效应量 **{ $effect }**，**p = { $p }**。
    .few = [centre:X]（{ $x }）比 [result:Y]（{ $y }）更偏向 A（{ $a }）：效应量 **{ $effect }**，**p = { $p }**。但词太少，只有 { $ways } 种分法，不足以排除偶然。
    .level = 平均来看，[centre:X]（{ $x }）和 [result:Y]（{ $y }）的偏向相同：效应量 **{ $effect }**，**p = { $p }**。
    .opposite = 更偏向 A（{ $a }）的反而是 [result:Y]（{ $y }）：效应量 **{ $effect }**。这项检验只问 [centre:X]（{ $x }）是否更偏向 A，结果没有发现这种迹象：**p = { $p }**。
method = 效应量（effect size）是两个均值之差除以全部 { $words } 个词的样本标准差（n − 1）。p 值取单侧，{ $how ->
    [exact] 而且是精确值：所有分法都已试过。
   *[sampled] 由实际的分法和固定随机种子的随机分法估计得出，共 { $splits } 种。
}
left-out =
    .unknown = 不在词汇表中，已略去：{ $words }。
    .zero = 向量为零，已略去：{ $words }。
    .shared = 出现在多个词表中，已略去：{ $words }。
    .repeated = 重复出现，只算一次：{ $words }。

## Lists that cannot be used

empty-list = 词表 { $list } 是空的。四个词表都至少要有一个词。
unusable-list = 词表 { $list } 中没有可用的词：{ $why }。请换一些词。
fault =
    .unknown = { $word }不在词汇表中
    .zero = { $word }的向量为零
    .shared = { $word }出现在多个词表中
faults = { $first }；{ $second }

## The picture

picture = X 和 Y 的 { $words } 个词，按各自从 B 偏向 A 的程度排列
axis = 与 A 的平均余弦减去与 B 的平均余弦
towards-a = A：{ $words } →
towards-b = ← B：{ $words }
mean-x = X 的均值：{ $mean }
mean-y = Y 的均值：{ $mean }
shuffles = 如果把这些词随机分给 X 和 Y
    .axis = 效应量
    .real = 实际
    .count = { $splits } 种分法中有 **{ $as_large }** 种达到实际的效应量。这个比例就是 p。
shows = **它能说明**这些特定的词在这组向量中的相对位置，而这主要反映了训练文本的说法。这是 Caliskan、Bryson 和 Narayanan（2017）提出的检验。
does-not-show = **它不能说明**人或事物的实际情况，p 值大也不等于没有偏见。换一些词或换一个随机种子，结果都可能改变；反复更换词表直到 p 变小，什么也证明不了。

# Made from this English: 5edac 57eb8 b615c 54546 d77da cc1bf 2aa44 25d79 0f613 bd3f8 4904b 48629 96bbf bc651 ca888 8ed4c f89ff c5b9e 6414b 5ba62 aed3c 2a43e 27e7c 775d9 02794 6de88 89361 f6d5b 1b335
