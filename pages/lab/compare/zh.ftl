title = 比较

view =
    .methods = 各种方法
    .sweep = 单项设置
    .models = 任意模型
    .texts = 两个文本
question =
    .methods = 用同一个文本，**哪种方法的词向量最好**？
    .sweep = **这项设置有什么作用**，代价又是多少？
    .models = **差别是真实的**，还是选题带来的偶然？
    .texts = **两个文本的用词有什么不同**？

## The questions

task = 任务
    .analogies = 类比
    .pairs = 词对
asked = { $task ->
    [analogies] { $total } 道类比题（{ $set }）中选用了 { $shared } 道
   *[pairs] { $total } 个词对（{ $set }）中选用了 { $shared } 个
}，{ $sizes ->
    [yes] 即文本规模最大时能作答的那些。文本较少时若缺了词，{ $task ->
        [analogies] 该题算答错。
       *[pairs] 该词对取中间名次。
    }
   *[no] 即所有模型都能作答的那些。
}
built-in-set = 内置，由模型编写
test-sets = 测试集
set =
    .built-in = 内置
    .upload = 上传表格…
    .waiting = 请在**{ test-sets }**中上传你的表格，或在那里另选一个测试集。

## The runs

methods = 方法
    .placeholder = 选择方法
price = { $runs } 个训练任务共需{ $duration }。
    .slow = { price }减少文本、方法或取值会更快。
starting = 正在启动
job =
    .compare = 比较：{ $corpus }
    .sweep = 参数扫描：{ $corpus }
    .again = 如需重做，请在“比较”页选择该语料库和这些方法：{ $methods }。

## The curves

curve = { $score }随{ $setting }的变化
score =
    .analogies = 类比准确率
    .pairs = 词对（斯皮尔曼 ρ）
    .seconds = 每次训练的秒数
axis =
    .dim = 维度
    .window = 窗口
    .negatives = 负样本数
    .epochs = 轮数
    .tokens = 词元数

# Made from this English: 93e9e b0b5e 0eeb4 58e21 7551c 5d32b 4a3f4 9f82f bba80 1f418 de95a 20871 c6775 8946b 72965 3aec0 98ad9 da548 8468e 3b756 345b3 76c38 b139e 556a6 d60ac 92053 80def 52bd2 9ddb1 1d0f6 ef71f 910c0 c7332 1ad01 9e13e
