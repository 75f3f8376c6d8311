nearness =
    .near = [result:{ $second }] 与 [centre:{ $first }] 相近：余弦为 { $cosine }，在 { $others } 个词中排第 { $rank }。
    .far = [result:{ $second }] 不是 [centre:{ $first }] 的近邻：余弦为 { $cosine }，在 { $others } 个词中排第 { $rank }。
    .same = 两个词都是 [centre:{ $first }]。
    .zero = 零向量没有方向，所以 [centre:{ $first }] 和 [result:{ $second }] 谈不上远近。
shared =
    .some = { $count ->
        [1] 它们只有一个共同的上下文词 [context:{ $top }]
       *[other] 它们有 { $count } 个共同的上下文词。{ $tied ->
            [0] 最强的是
           *[other] 最强的之一是
        } [context:{ $top }]
    }，两者与它共现的次数都至少是随机情况下的 { $times } 倍。
    .once = { $count ->
        [1] 它们共同的上下文词只有 [context:{ $top }]，而且其中一个词只与它共现过一次。
       *[other] 它们有 { $count } 个共同的上下文词，如 [context:{ $top }]，但没有一个与两者都至少共现两次。
    }这可能只是巧合。
    .none = 没有哪个上下文词与两者的共现都多于随机情况。
own =
    .some = { $count ->
        [1] 它只有一个上下文词 [context:{ $top }]
       *[other] 它有 { $count } 个上下文词。{ $tied ->
            [0] 最强的是
           *[other] 最强的之一是
        } [context:{ $top }]
    }，共现次数至少是随机情况下的 { $times } 倍。
    .once = 没有哪个有特点的上下文词与它至少共现两次，所以 [context:{ $top }] 可能只是巧合。
    .none = 没有哪个上下文词与它的共现多于随机情况。

## The page

occurs = 出现 { $count } 次
    .rare = 出现 { $count } 次：太少，不可靠
context-heading = 共同的上下文词
    .none = 无共同上下文
met = { $count }×
    .tip = { $word } 与 { $context } 共现 { $count } 次：PPMI 为 { $ppmi }
sentences-with = [centre:{ $word }] 与 [context:{ $context }]
    .second = [result:{ $word }] 与 [context:{ $context }]
sentences-of = 含有 [centre:{ $word }] 的句子
    .second = 含有 [result:{ $word }] 的句子
how-ranked = 点击上下文词可查看例句。数字是共现次数，条形是 PPMI，按较短的一条排序。{ $least ->
    [1] 与两个词的共现都多于随机情况的上下文词才计入。
   *[other] 与两个词的共现都多于随机情况、且至少有 { $least } 次的上下文词才计入。
}{ $more ->
    [0] {""}
   *[other] CSV 中还有 { $more } 个。
}
how-counted = { $model ->
    [nnlm] 统计时两侧各取 { $window } 个词（与这个模型预测时所用的词数相同），
   *[other] 统计时用这个模型的窗口，两侧各取 { $window } 个词，
}词汇表是训练时的 { $words } 个词。句子以词元的形式显示。
no-text = 这个视图要读取训练词向量所用的文本，而这组词向量没有附带文本。请在**词向量**下选择**美国国情咨文**或生成语料库，或者用你自己的文本训练一个模型。

## The search

stage =
    .counting = 正在统计上下文
    .quoting = 正在查找例句
too-rare = { $why }请换一个更常见的词。

# Made from this English: ad415 953e0 a2a42 56d86 f0c85 fb2b9 6bdaa 83397 e32ac 3dc59 98892 f4c24 94e53 6f0a8 f9b1d 40456 85009 708cb dc181 ec526 14073 7237d 15d1b 13155 38b3a 3de6e
