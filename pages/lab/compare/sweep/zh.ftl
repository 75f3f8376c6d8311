## The controls

setting = 设置
    .dim = 维度
    .window = 窗口
    .negatives = 负样本数
    .epochs = 轮数
    .tokens = 语料库规模
values = 取值
    .help = 2 到 { $most } 个整数，用空格隔开。
    .too-long = “{ $name }”最多只能有 { $most } 个字符。
first-tokens = 只用前 { $tokens } 个词元

## The results

so-far = 曲线随训练任务的完成逐步补全：先把每个取值各训练一次，再换其余的随机种子。
how = 每个点对应一个随机种子，色带覆盖所有种子，折线连接它们的均值。“明显”是指每个种子的成绩都更高，并且对题目做配对自助法（bootstrap）也得出同样的结论。其他设置都取 { $tokens } 个词元时的默认值。
title = **{ $corpus }**，{ $planned } 个训练任务已完成 { $runs } 个{ $state ->
    [stopped] ，已提前停止。
    [example] （示例）。
   *[own] 。
}
other-choices = **这些结果对应的是别的选项。**点击“开始”查看你的结果。
failed = { $method } 在{ $at } 时训练失败。{ $why }

# Made from this English: e888c b3c2d d6354 cff1e 34a3e ec9ee 3f249 1f6b2 6978d d6e45 afa04 3c563 9c49e f73b9 d86e3
