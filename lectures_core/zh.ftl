## Pieces of other sentences

quoted = “{ $text }”
joined =
    .sentence = { $first }{ $second }
    .comma = { $first }、{ $second }
    .and = { $first }和{ $second }
    .or = { $first }或{ $second }
more = 另外 { $count } 个

## Archives

no-files = 压缩包或文件夹里没有文件，或者只有隐藏文件。请换一个。
cannot-read = 无法读取 { $name }：{ $reason }。
damaged-archive = 压缩包已损坏或不完整。请重新打包或下载。
unpacks-too-large = 解压后超过 { $megabytes } MB。请只用其中一部分，或在命令行中传入一个未压缩的文件。
zip-password = 这个 zip 文件设有密码。请不加密码重新打包。
zip-method = 这个 zip 文件用了不常见的压缩方法。请用 Deflate 重新打包。
too-many-files = 其中的文件超过 { $most } 个。请只用一部分，或把它们合并成一个文件。

## Vectors, and the questions asked of them

not-finite = 向量中含有 NaN 或无穷大。每个值都必须是有限的数。
no-word = 请输入一个词。
word-too-long = 一个词最多只能有 { $most } 个字符。
unknown-word = “{ $word }”不在词汇表中。请换一个更常见的词。
misspelt-word = “{ $word }”不在词汇表中。你要找的是不是{ $close }？
odd-one-too-few = “找不同”至少需要三个不同的词。
not-a-pair = { $typed }不是词对。请写两个词，再加逗号或换行。
no-answer-left = 没有可作答案的词了。请允许用输入的词作答，或使用更多向量。
axis-without-pairs = 一条轴至少需要一个词对，例如“男人 女人”。
axis-without-direction = 这些词对确定不了方向。请使用不同的词，并让各词对的先后顺序一致。

## Maps

tsne-size = t-SNE 需要 { $fewest } 到 { $most } 个词，这里有 { $words } 个。请改用 PCA。
tsne-all-alike = 这些向量完全相同，t-SNE 无从排布。请先训练。
nothing-to-map = 画图至少需要一个向量，且所有数值都必须有限。

# Made from this English: 9320e 9830d 53007 db8a6 66c9b 1739b d04bb 8a85c 3ab36 1058e 5b103 ab8a6 36a9c d1bed 4c799 a4e34 6cf5f 298dd 8e633 4af83 13136 9b468 d9081 adbaf c6be7 8e0c8
