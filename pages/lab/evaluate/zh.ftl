title = 评估
idea = 这些词向量好不好？四项内部评估（intrinsic）用已知答案检验它们，一项外部评估（extrinsic）把它们用到分类器中。

## The controls

set = 测试集
    .built-in = 内置，{ $language }
    .upload = 上传表格…
caveat = 由模型为本应用编写。规模太小，不足以给模型排名。
    .pairs = 由模型为本应用编写并评分。规模太小，不足以给模型排名。
    .classifier = 为本应用生成：每个句子中有一个词透露它的主题。这些词取自生成语料库，因此对该语料库的词向量有利。
limit = 词汇表
    .first = 前 { $count } 个词
    .all = 所有词
    .help = 词越少，能作答的题越少，但可选的错误答案也越少。只有上限相同，成绩才可比较。“{ why }”总是在所有词中查找。

try-real-text = 用生成文本训练，成绩会虚高。用同样的类比题考考真实演说训练出的词向量。
try-few-words = 只保留其中最常见的 1,000 个词。准确率猛升，因为难题都没有了。一定要同时看覆盖率。
try-mistakes = 看看预训练词向量错在哪里。问意大利的首都，它们回答“italian”（意大利的）：国家对了，关系错了。
try-other-text = 给分类器换上从未见过生成文本的词向量。它们还能节省标注样本吗？

## Every task

scoring = 正在评分
card =
    .answerable = { $total } 题中 { $count } 题可作答
    .chance = 随机水平 { $chance }
    .examples = （{ $count } 个样本）
    .known = 认识 { $share } 的词元
    .random = 随机向量 { $share }
    .no-set = 需要测试集
    .cancelled = 已取消
    .failed = 无法评分
    .waiting = 正在评分…
accuracy = 按多数工具的统计口径，可作答的 **{ $answerable } 题中答对 { $correct } 题**；按幻灯片的口径，全部 **{ $total } 题中答对 { $correct } 题**。
answers = 答案
    .mistakes = 答错（{ $count }）
    .right = 答对（{ $count }）
    .unanswerable = 无法作答（{ $count }）
why = 为什么？
    .tip = 一步一步算出来
missing = 不在词汇表中：{ $words }{ $more ->
    [0] 。
   *[other] ，另有 { $more } 个。
}

## Analogies

analogies = 类比
    .scoring = 正在给类比评分
    .task = $a$ 之于 $b$，正如 $c$ 之于哪个词？词向量的回答是 $\mathrm‹argmax›_i\,\cos(x_b - x_a + x_c, x_i)$，计算时用单位向量，并排除 $a$、$b$、$c$。{ $accuracy }
    .expected = 正确答案
    .given = 给出的答案
    .rows = 每行是 a、b、c 和答案，或者只有一个词对。以冒号开头的行给出一个类别的名称；zip 中的每个文件也各算一个类别。
    .sample =
        : 家庭
        男人 国王 女人 女王
sections =
    .name = 类别
    .accuracy = 准确率
    .answerable = 可作答
    .share = { $count } / { $total }
    .legend = { $right } 答对 {"\u2002"} { $wrong } 答错 {"\u2002"} { $unknown } 有不认识的词。点击一个类别，可只列出它的答案。
section =
    .all = 全部
    .semantic = 语义
    .syntactic = 句法
    .capitals = 首都
    .family = 家庭
    .transport = 交通
    .plurals = 复数
    .comparatives = 比较级
    .nationalities = 国籍
    .past-tense = 过去时
    .participles = 分词形式
    .other = 其他

## Word pairs

pairs = 词对
    .scoring = 正在给词对评分
    .task = 把词对先按评分排序，再按余弦排序。斯皮尔曼 $\rho$ 是这两种名次的相关系数：顺序相同为 1，完全相反为 −1。随机向量在 95% 的试验中落在 0 ± { $chance } 以内。
    .too-few = { $total } 个词对中，这些词向量认识 { $count } 个。计算相关系数至少需要两个评分不同、余弦也不同的词对。
    .rows = 每行是两个词和一个评分；评分的范围不限，越高表示越相似。
    .sample =
        绿茶,咖啡,8.5
        绿茶,边境,0.5
scatter = 散点图的内容
    .values = 数值
    .ranks = 名次
    .about = 余弦与评分的关系
    .rating = 评分
    .cosine = 余弦
    .rating-rank = 按评分的名次（虚线：ρ = 1）
    .cosine-rank = 按余弦的名次
pair-list = 列出词对，名次偏差最大的在前
    .pair = 词对
    .rating = 评分（名次）
    .cosine = 余弦（名次）
    .hidden = 较长的测试集默认不列出：有些含有不宜在课堂上展示的词。

## Synonyms, and the odd one out

synonyms = 同义词
    .scoring = 正在给同义词评分
    .task = 哪个选项与这个词同义？词向量选余弦最高的。
    .word = 词
    .options = 选项及其余弦
    .rows = 每行依次是一个词、它的同义词和各个错误选项。
    .sample =
        医生,大夫,叉子,森林
        高兴,快乐,寒冷,遥远
odd-one-out = 找不同
    .scoring = 正在给“找不同”评分
    .task = 哪个词不是同一类？词向量选与其他词的平均余弦最低的。
    .words = 各词及其平均余弦
    .rows = 每行先写不同的那个词，再写属于同一类的词。
    .sample =
        面包,法国,德国,意大利
        国王,绿茶,牛奶,果汁
options-legend = ✓ 表示选对，✗ 表示选错；虚线框标出漏选的正确答案。

## The classifier

classifier = 分类器
    .scoring = 正在给分类器评分
    .task = 标注稀少时，预训练词向量真像幻灯片说的那样有用吗？分类器根据句中各词的向量之和来学习标签，如“{ $text }”→ **{ $label }**；所用的向量分别是当前词向量、one-hot 向量和随机向量。然后用它没见过的 { $held } 个句子评分。
    .rows = 每行是一个标签和一个句子。每个标签的句子留出四分之一用于测试。
    .sample =
        label,text
        饮食,请来一杯茶
        旅行,我们飞到了巴黎
verdict =
    .no = **这里并非如此。**在任何规模下，这些词向量都没能在每个随机种子上同时胜过两个对手。
    .yes = **这里确实有用。**
    .later = **这里有用，但要标注多一些才行。**
    .ahead = 在 { $sizes } 种规模中的 { $count } 种下，这些词向量在每个随机种子上都领先，最多约 { $points } 个百分点。
    .behind = 样本数为 { $sizes } 时，它们在每个随机种子上都落后。
curves = 准确率随标注句子数的变化
    .pretrained = 当前词向量
    .one-hot = One-hot
    .random = 随机向量
    .majority = 最常见的标签
    .across = 标注句子数
    .up = 留出句子上的准确率
    .seeds = { $count } 个随机种子的均值；色带覆盖所有种子。
column =
    .examples = 样本数
    .pretrained = 当前词向量
    .one-hot = One-hot
    .random = 随机

## A table of one's own

upload = 你的表格
    .advice = { $rows }单元格可用半角逗号、分号或制表符分隔。可以有表头和其他列。
    .still-loaded = 已载入：{ $name }
    .reading = 正在读取
encoding = 编码
    .detect = 自动检测
    .doubt = { $doubt }如果看起来不对，请另选一种编码。
table = { $name }：{ $summary }
    .undecided = 请选择各列
    .header = 第一行是表头
    .choose = 请选择…
    .no-column = 没有此列
    .column = 列 { $name }
    .line = 行
    .preview = 前几行

# Made from this English: 4f9cd c25f0 d648e 1e537 98ad9 fdd01 dd5b4 d83be 26edb 84c1a 4fa69 c1dc6 2641f 98a50 25495 64814 3940e 15759 ee0f7 0eb67 056e5 57141 391c7 394e3 9eb60 87ea9 c6497 e8559 9bf99 910b6 cc030 1890f 0b2de 68a74 ff927 7f200 f328f 8791a c5ff0 17342 ac897 73b5a b96a6 69a08 4f28e 28846 a1e71 e0660 7c3be 2161f e2e1d 77412 7bd59 dd9b2 7283d b88a1 d7cca c115a 9d234 1d8d1 25439 76ca3 70034 68597 9516b 5a72b bc4cd a393b 33106 ecdeb 9a3eb bf754 4c773 4f1b1 43ec7 a29bf fdbb0 4ad10 264b6 528c8 9c5bc 52f36 8be33 ca9de 551d7 7e24c 815ef a8e8b 721ae e7387 4d7fd 01da0 15efd 1c810 957f3 fcc16 3821f d02de 01730 5476d ae6f9 edb37 828b5 2e94f 54b79 41d0c 37502 e5229 f8ed6 9f7e7 8268a 96de9 7d102 5aca5 11c7f fb313 52643 c0a27 a92c4 b9cb6 a5224 f4ed2 68433 ef63e f7c07 913ee d07b9 3c1bb
