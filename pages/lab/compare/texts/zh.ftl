## The controls

first-label = 第一个文本
second-label = 第二个文本
model-label = 方法
model-help = 用 Skip-gram 发现变化最可靠。GloVe 和 SVD 常常发现不了，哪怕一个词被换成了另一个词。
floor-label = 次数下限
floor-help = 只比较在每个文本中都至少出现这么多次的词。仅随机波动就会使低频词移动很远。
price = 五个训练任务共需{ $time }。
no-price = 两个文本要有足够多共同的词才能开始。
price-slow = 五个训练任务共需{ $time }。任一文本短一些都会更快。
too-large = 这两个文本需要约 { $megabytes } MB 内存，而上限是 { $most } MB。请选择较短的文本，或在 Python 中调用 compare_texts。

## The work

starting = 正在启动
working = 正在训练五个模型：每个文本各一个，换随机种子的一个，用混洗句子的两个。
press-start = 点击“开始”比较这两个文本。
stale-example = 下面是示例，比较的是早期和后期的国情咨文。点击“开始”可比较你选的文本。
stale-own = 下面的比较对应你先前的选项，而不是当前的选项。
job-name = 比较：{ $first }与{ $second }
job-again = 如需重做，请在“比较”页的“两个文本”中选择它们。

# Made from this English: b846b 8077a eb4d0 ba81c f2552 7cc11 0efc6 c80f1 943d7 d36de b139e d62fe 2c145 b6d04 69ac3 88fe2 8cbe8
