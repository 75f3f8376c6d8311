## Settings

option-model = 模型
    .help = 生成向量的方法。
option-objective = 目标函数
    .help = 如何给预测打分。
option-recipe = 方案
    .help = 采用常用工具的改进和本应用的加速手段，或者严格按照讲义的公式。
option-dim = 维度
    .help = 每个词向量的分量个数。
option-window = 窗口
    .help = 每侧的上下文词个数。
option-negatives = 负样本数
    .help = 每个真实的词配几个噪声词。
option-min_count = 最少次数
    .help = 出现次数低于此值的词没有向量。
option-max_words = 词汇表上限
    .help = 只为最常见的词训练向量，个数不超过此值。
option-subsample = 下采样阈值
    .help = 频率高于此值的词会被下采样；0 表示关闭。
option-epochs = 轮数
    .help = 遍历语料库的次数。
option-learning_rate = 学习率
    .help = 最初几步的步长。
option-seed = 随机种子
    .help = 种子相同，得到的向量就相同。
option-oov = OOV 向量
    .help = 为所有因太罕见而没有自己向量的词训练一个共用向量。
option-threads = 线程数
    .help = 多线程更快，但结果无法逐位复现。
option-min_n = 最短 n-gram
    .help = 按字符计，包括尖括号。
option-max_n = 最长 n-gram
    .help = 按字符计，包括尖括号。
option-x_max = x_max
    .help = 词对的次数达到此值时获得全部权重。
option-alpha = 指数 α
    .help = 权重函数的指数。
option-zeros = 零元素的权重
    .help = 把随机词对（几乎都没出现过）拉向 v·u = 0 的力度。原版 GloVe 取 0。
option-weighting = 加权方式
    .help = 做 SVD 之前如何处理次数。
option-order = 阶数
    .help = N 元语法的 N：用 N − 1 个词预测下一个词。
option-hidden = 隐含单元数
    .help = tanh 层的宽度。
option-floor = 次数下限
illegal =
    .choice = { $option }必须是 { $choices } 之一，不能是 { $value }。
    .switch = { $option }必须是 true 或 false，不能是 { $value }。
    .whole = { $option }必须是 { $low } 到 { $high } 之间的整数，不能是 { $value }。
    .number = { $option }必须是 { $low } 到 { $high } 之间的数，不能是 { $value }。
n-grams-swapped = 最短 n-gram（{ $shortest }）比最长 n-gram（{ $longest }）还长。请把两者对调。

## What a run costs

too-much-memory = 这些设置需要约 { $needed } MB 内存，而上限是 { $allowed } MB。请降低维度或提高最少次数。
duration =
    .second = 约 1 秒
    .seconds = 约 { $count } 秒
    .minutes = 约 { $count } 分钟
    .hours = 约 { $count } 小时
    .days = 约 { $count } 天
advice = 这需要{ $time }。如果{ $changes }，则只需{ $shorter }。
savings = { $first }，并{ $second }
saving =
    .objective = 改用负采样
    .recipe = 改用实用版方案
    .max_words = 把词汇表限制为 { $value } 个词
    .hidden = 只用 { $value } 个隐含单元
    .negatives = 只用 { $value } 个负样本
    .window = 把窗口设为 { $value }
    .dim = 把维度设为 { $value }
    .epochs = 只训练 { $value } 轮

## Stages of a run

stage =
    .preparing = 正在准备
    .compiling = 正在编译
    .training = 正在训练
    .counting-pairs = 正在统计词对
    .pairs-counted = 正在统计词对：{ $share }
    .weighting = 正在给次数加权
    .counting-unigram = 正在统计一元语法
    .counting-bigram = 正在统计二元语法
    .counting-trigram = 正在统计三元语法
    .scoring-unigram = 正在评估一元语法
    .scoring-bigram = 正在评估二元语法
    .scoring-trigram = 正在评估三元语法

## Why a word gets no vector

left-out =
    .absent = 文本中没有“{ $word }”。
    .rare = “{ $word }”出现了 { $count } 次，而最少次数是 { $least }。
    .beyond = “{ $word }”出现了 { $count } 次，排第 { $rank } 位，而词汇表上限是 { $most }。
no-n-grams =
    .short = “{ $word }”太短，没有长度为 { $shortest } 到 { $longest } 个字符的 n-gram。请换一个长一些的词。
    .unseen = “{ $word }”的 n-gram（{ $shortest } 到 { $longest } 个字符）都没有在训练文本中出现过。请换一个词。

## Why a run cannot go on

no-words = 文本中没有词。请提供几个句子用于训练。
all-rare = 没有一个词达到最少次数 { $least }：最常见的词也只有 { $commonest } 次。请降低最少次数或提供更多文本。
one-word = 只有一个词，没有别的词可与它区分。请{ $cut ->
        [yes] 降低最少次数，或提供
       *[no] 提供
    }词更多的文本。
no-pairs = 没有哪个句子含有两个词，因此没有可供学习的词对。请{ $cut ->
        [yes] 降低最少次数，或提供
       *[no] 提供
    }更长的句子。
too-thin = 下采样阈值为 { $threshold } 时，每一轮 { $tokens } 个词元中只留下 { $surviving } 个，凑不出词对。请提高阈值，或设为 0 以关闭下采样。
no-ppmi = 没有哪两个词的共现多于随机水平，所以 PPMI 全为 0。请提供更多文本，或改用原始次数。
too-few-for-charcnn = CharCNN 至少需要 { $least } 个词才能学习。请提供更多文本。
diverged = 训练在第 { $step } 步发散：学习率 { $rate } 太大。请调低。

## The pool of jobs

job =
    .too-large = 这需要约 { $needed } MB，而本应用只允许 { $allowed } MB。请减少文本、词数或维度，或者改用命令行。
    .too-many = 你已有 { $count } 个未完成的任务。请等其中一个完成，或停止一个。
    .server-full = 服务器上已有 { $count } 个任务。请过一分钟再试。
    .out-of-memory = 服务器内存不足。请减少文本或降低维度。
    .failed = 应用本身出了问题。详情见服务器日志。

# Made from this English: 86aa6 bf37b f9dba 8dfc5 ad32c 75004 12b37 b6f27 09919 38d2b 3dc02 51498 71599 b672f 9ef9a 923d7 6338b a882e 5e744 ca585 ca27d 8d487 a0e52 026db fe855 7b7e8 731c7 b6dcd 36aab 46d7e 2f79b 57eb1 2e54a 3039a af5cb 0f6ff 88226 a9b55 7b959 60511 93e07 fe696 10341 74ddf fd02f 8fc1b 4007e 44af2 7904e 86e60 a69c3 2c5b9 90d3f b9f6d 9dff9 b2816 a3685 6c35b 5db6e 79183 9de67 c9d65 8e4c5 f98e3 b4c0c 2f53a 45624 be1d4 cb1d7 ddbd9 f3669 f9c84 3a3e8 b3607 8ecb8 f7b96 2e793 9b0bb 5552e df314 a33f5 14bb7 93258 12bab e96c8 5b540 7ddf0 a68d6 ca8df a3031 7d078 ae763 d19e8 09723 a7ab2 3cd52
