common = [centre:{ $word }] 出现了 { $count } 次。
rare = [centre:{ $word }] 只出现了 { $count } 次：[result:次数太少]，这个列表不可靠。
survive = 换一个随机种子，**{ $listed } 个中有 { $kept } 个**仍在（✓）。{ $caveat ->
    [all-listed] 词这么少，哪个也不会落选。
    [svd] 这并不说明可靠：在 SVD 中，随机种子只影响近似计算。
    [rare] 但两次训练看到的是同样的几个句子。
   *[none] {""}
}

## The list on the page

mark-rare = 低频
    .tip = { $word } 只出现了 { $count } 次
mark-survives = 换一个随机种子后仍在列表中
mark-lost = 换一个随机种子后不在列表中
why = 为什么？
    .tip = 为什么 { $other } 与 { $word } 相近？
legend-rare = [result:低频]：出现不到 { $least } 次。
made-up = “{ $word }”没有自己的一行：这个向量是模型拼出来的。{ $why }
no-twin =
    .file = 这组词向量不带出现次数和随机种子，所以无法检查低频词和偶然性。
    .text = 训练文本没有保留，所以无法换随机种子再试。
    .diverged = 这次训练发散了，所以不再换随机种子。
another-seed = 另一个随机种子

# Made from this English: 415e2 31227 e9ab6 a43be 49bf5 28640 0eddd dcaa8 9a054 511a8 4c4ac 2ee4a fb03e cf9d9 88de0
