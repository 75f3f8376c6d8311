## Why a formula cannot be worked out

no-answer-left = 没有可作答案的词了。请允许用输入的词作答，或使用更多向量。
no-pairs = 每个句子都不足两个词，没有词对可数。请输入长一些的句子。
filter-too-large = 卷积核 K 的大小是 { $size }，而 X 只有 { $room }，放不下。请缩小卷积核 K，或增大 X。
pooling-too-large = 池化窗口的大小是 { $size }，而卷积的输出只有 { $room }，放不下。请缩小池化窗口，或增大 X。
unequal-vectors = 求余弦需要两个分量个数相同的向量。
no-known-n-grams = 这个词的字符 n-gram 都没有见过，所以它没有向量。请试试更短的 n-gram。
tree-too-small = 建树至少需要两个不同的词。请在文本中多加一些词。
unequal-rankings = 计算斯皮尔曼 ρ 时，每个词对都要有一个评分和一个余弦值。
bad-threshold = 阈值 t 为 { $t }。请给一个较小的数，如 0.001；填 0 则不做下采样。
empty-document = 每篇文档至少要有一个词。

# Made from this English: 13136 bdb30 d7efb 4fa14 c02fe 04ad0 e605b 939d9 f620b 2c5b7
