## The page

title = 训练
question = 模型只看得到哪些词挨在一起，它能按词义把词分开吗？这是真实的训练，全程可见。

## Settings

slowly = 放慢以便观察
    .help = 把很快的训练拉长到十秒左右。得到的向量不变。
choice =
    .skip-gram = Skip-gram
    .cbow = CBOW
    .fasttext = fastText
    .glove = GloVe
    .svd = SVD
    .nnlm = NNLM
    .negative-sampling = 负采样
    .hierarchical-softmax = 层次 softmax
    .softmax = 完整 softmax
    .practical = 实用版
    .lecture = 讲义版
    .raw = 原始次数
    .log = 次数取对数
    .ppmi = PPMI
    .on = 开
    .off = 关
setting = { $label }：{ $value }
settings = { $first } · { $second }
more-settings = 更多设置
done = 完成
back-to-defaults = 恢复默认设置
use-cheaper = 改用更快的设置
price = 计算需要{ $time }。
watch = 要观察的词
    .placeholder = 在实时图上加入你自己的词，最多 { $most } 个
    .too-many = 只观察你的前 { $most } 个词。
    .left-out = 不在图上：

## A run

run = { $model }：{ $corpus }
    .diverged = { $run }（已发散）
    .trained = 训练设置为{ $settings }。
    .again = 要重做，请训练“{ $run }”，设置为{ $settings }。
    .defaults = 默认值
status =
    .idle = 尚未开始
    .starting = 正在启动
    .stopped = 已停止
    .finished = 已完成
    .compiling = 正在把计算内核编译成机器码。只需编译一次，可能要半分钟。
    .speed = 每秒 { $count } 个词
    .perplexity = 留出文本困惑度 { $perplexity }
    .computed = 计算用时 { $seconds } 秒
    .left = 还需{ $time }

## The live view

intro =
    .no-text = 这里将显示你的文本的前几句。
    .sentences = 模型只看得到这样的句子：没有词义，没有分组，也没有颜色。
    .invitation = 每个词一开始都是随机向量。按“开始”，看看它们会去哪里。
loss = 损失
    .glove = 加权平方误差
    .svd = 矩阵被舍去的比例
moment = 已完成 { $share }
    .with-epoch = 已完成 { $share }，第 { $epoch }/{ $epochs } 轮
excerpt = 正在读“{ $words }”
searched = 在最常见的 { $count } 个词中查找，使用全部维度
live =
    .progress = 训练进度
    .views = 图上显示的词
    .map = 所观察的词在平面上的投影
    .variance = PCA 保留了 %s 的方差
    .loss = 到目前为止的损失
    .loss-hint = 衡量模型的预测误差。训练的每一步都稍稍调整向量，以降低损失。
    .start = 开始
    .end = 结束
    .nearest = 查最近邻
    .any-word = 任选一词
    .cosine = 余弦
    .nearest-hint = 起初它的近邻是随机的。看它们怎样稳定下来。
    .clusters = 归入所属簇的词
    .analogies = 答对的类比
    .tally = %s / %s
    .moment = 训练的时刻
    .play = 播放
    .hold = 定格
    .replay = 重播

## Results

results = 训练得到的向量
    .last-finite = 这是最后一组数值有限的向量。
    .left-out = 不在本次训练的图上：
    .size = **{ $run }**，共 { $words } 个词，从 { $tokens } 个词元中学得。
    .survivors = 下采样后每轮约留下其中 { $count } 个。
    .kept = 关闭标签页后，向量还会保留 { $minutes } 分钟。
    .download = 下载为 word2vec 文本
oov = 所有罕见词和未知词共用向量 { $oov }。与它最接近的是：{ $nearest }。
    .none = 没有哪个词罕见到得不到自己的向量，所以没有 OOV 向量。请提高最少次数。
perplexity = 留出句子上的困惑度
    .chart = 各模型在留出文本上的困惑度
    .too-few = 文本的句子太少，无法留出一部分。请提供一百句以上。
    .meaning = 模型对下一个词的不确定程度，相当于从这么多个词中挑选：越低越好。各模型共用一个词汇表；N 元语法模型的 k 正是在这些句子上调出来的，这对它们有利。
    .network-leads = **这里 NNLM 胜过所有 N 元语法模型**。相似的词有相似的向量，所以从一个短语学到的东西能推广到从未见过的短语。
    .looks-back = 因此它能回看 { $count } 个词，而三元语法只能回看 2 个。
    .counts-lead = **这里{ $best }胜过 NNLM**。计数方法见一次就能记住一个短语，网络却要见很多次；而小文本读的遍数太多，网络又会把它死记下来。
language-model =
    .nnlm = NNLM
    .add-k-unigram = 加 k 一元语法
    .add-k-bigram = 加 k 二元语法
    .add-k-trigram = 加 k 三元语法
    .back-off-bigram = 回退二元语法
    .back-off-trigram = 回退三元语法

## Notes, in Markdown

reading = 如何看图
    .dots = 每个点是一个词的向量：先缩放到长度 1，再用 PCA 压到平面上，并横向拉宽。压平可能让不相干的词挨在一起，所以要以近邻列表为准：它用到了全部维度。点击一个词可查看它的近邻。
    .clusters = 如果一个词与本组的平均余弦高于与其他任何一组的平均余弦，它就**归入了所属的簇**（cluster）。随着一组的词陆续归位，这一组的色块逐渐显现。模型始终不知道分组。
    .arrows = 使用生成语料库时，在图上方选择**首都**或**家庭**。箭头平行，说明各词对相差同一个向量，类比的原理就在于此。
    .scrubber = 把进度条往回拖，看看先出现的是簇还是类比。
    .loss = 损失不会降到 0，因为一个词旁边可能出现许多不同的词。不同模型、不同目标函数的损失衡量的东西不同，不能相互比较。
recipes = 两种方案
    .about = 每个模型都可以采用任一方案，在**更多设置**中选择。
recipe-window = 窗口
    .lecture = 总是 $m$ 个词
    .practical = 在 1 到 $m$ 之间随机取，近处的词权重更大
recipe-subsampling = 词元被保留的概率
    .lecture = $\sqrt‹t/f›$
    .practical = $\sqrt‹t/f› + t/f$
recipe-skip-gram = Skip-gram 的预测
    .lecture = 从中心词出发，逐对进行
    .practical = 从上下文词出发，它们共用负样本
recipe-cbow = CBOW 的每个输入得到
    .lecture = 梯度的 $1/n$
    .practical = 全部梯度
recipe-fasttext = fastText 的各片段
    .lecture = 求和
    .practical = 取平均
recipe-glove = GloVe 拟合
    .lecture = 只拟合出现过的词对
    .practical = 还拟合随机词对，用来代表零元素
recipe-nnlm = NNLM 的 softmax 范围
    .lecture = 所有词
    .practical = 学习时只用抽样的一部分词

# Made from this English: 5053c 85ae5 f15ae 50a32 a6922 f1c94 76543 2aed1 8dd76 93f82 f1a62 15507 d5194 b0ccb 11d4b 83ae4 20bef 84349 884e2 fdada 2e544 28aa5 a293a c5fcc cc1ab d6aec ef4af 8a33c 75e7e 20ea1 cc6b0 b4797 c9380 a7a37 e59eb d27a8 07419 438fa aa0a8 9d63f bbf86 b2ca4 472e8 a50de 627f0 38a21 c4847 c3aee af092 73329 12afc 995ba 7981d 33571 280a1 bba0b 93abc 37d94 17a03 7e07a c6ab0 b7f46 c5cb8 4dfd0 075e4 dbfa6 a8f5b 88277 4dd98 548ee 0ed9d f3f46 13649 07ffb 79ad2 4e310 e487d 1a13c c82c1 43ab4 6404d 0db27 b2e88 072c8 ffd84 d7091 0f484 0bede 20a45 9f28c 342ff e7e9e 98b7d ce5e6 5d492 79a9b 93a6d 02427 b3734 44a10 0947b c33c5 1c612 9960b c7996 fbf45 6098d 40f2b 83d0c b6a76 9f960 2ea06 9fdbd 2ce5c e5225 55745 7007a 1127e cb4c7 00a45 f1a25 0f362 2e5e3 1efa5 daa2c
