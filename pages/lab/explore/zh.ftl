## The controls

word = 词
too-long = “{ $name }”最多只能有 { $most } 个字符。
other-words = 图中暂时显示别的词。
axes-chart = 沿你的两条轴排列的 { $count } 个词

## Why near?

searching = 正在搜索文本
no-row = “{ $word }”的向量是模型拼出来的，无法用上下文解释。请换一个更常见的词。

## Neighbours with another seed

twin =
    .name = { $model }（另一个随机种子）
    .again = 可在“探索”页的“最近邻”中再试一次。
    .seconds = 换个随机种子（约 { $count } 秒）
    .minutes = 换个随机种子（约 { $count } 分钟）

# Made from this English: a78d3 dea48 b9403 94acf e0332 01f19 310c9 47681 6d560 59ce9
