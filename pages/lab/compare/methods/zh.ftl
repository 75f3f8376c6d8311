## The controls

more-settings = 更多设置
seeds = 随机种子数
dimension = 维度
    .default = 各方法的默认值
too-few-methods = 请至少选择两种方法。
other-corpus = 这些结果来自{ $example ->
    [yes] 示例
   *[no] 你上一次的比较
}，语料库是 **{ $corpus }**。点击“开始”可得到当前所选语料库的结果。

## The scoreboard

size = { $tokens } 个词元{ $example ->
    [yes] ，示例
   *[no] {""}
}{ $stopped ->
    [yes] ，已提前停止
   *[no] {""}
}
figure =
    .seconds = 训练时间
    .analogies = 类比准确率
    .pairs = 词对（斯皮尔曼 ρ）
note =
    .seconds = 单核；每点对应一个随机种子
    .questions = 同一批 { $asked }/{ $count } 题（{ $set }）；随机水平 { $chance }
    .built-in = 内置
    .tiny = 低于 0.1%
seconds = { $seconds } s
between = { $low } 到 { $high }
failed = [negative:{ $method } 训练失败。]{ $why }
verdict =
    .no-words = 文本中没有测试集里的词，所以只能比较时间和最近邻。
    .few-questions = 可作答的**题目太少**（用词须都在文本中），无法判定胜者。
    .few-runs = 要分清是方法更好还是初始值碰巧好，需要两种方法，每种两个随机种子。
    .winner = 在{ $task ->
        [analogies] 类比
       *[pairs] 词对
    }任务上，**{ $winner }** 胜出：每个随机种子都如此，配对自助法（bootstrap）也支持这一结论。
    .no-winner = 在{ $task ->
        [analogies] 类比任务上
        [pairs] 词对任务上
       *[both] 类比和词对任务上都
    }**没有明显的胜者**：领先可能只是随机种子或题目带来的运气。
    .intervals = 每条线段是对题目重抽样得到的 95% 区间。
    .built-in = 内置测试集很小，而且由模型编写。
caveat =
    .words = { $method } 的词最少，所以对所有方法都只考这 { $count } 个词。
    .glove = GloVe 只拟合它见过的词对。“含零”与论文不同，还会利用未出现过的词对；这对小规模的真实文本有帮助，对生成文本则没有。

## Side by side

nearest = 查最近邻
    .placeholder = 查最近邻：{ $word }
rare = 低频
    .warning = “{ $word }”出现不到 { $least } 次：太少，这些列表不可靠。
map = { $count } 个词的分布图
    .variance = PCA 保留了 { $share } 的方差
no-vector = “{ $word }”没有向量。
cards = 图中是各方法用第一个随机种子得到的结果。各图都已旋转到与第一幅对齐，距离不受影响。最近邻按全部维度计算，**加粗**的词出现在每个列表中。低频词出现不到 { $least } 次。任何词或点都可以点击。
take = 取用哪种方法的词向量
    .explore = 查询最近邻和类比
    .evaluate = 给它们评分
model =
    .name = { $method }：{ $corpus }
    .note = 某次比较中用第一个随机种子训练的模型{ $cut ->
        [yes] ，只保留了 { $words } 个词中最常见的部分。
       *[no] 。
    }
    .again = 如需重做，请再比较一次（{ $name }）。

## With less text

less-text = 文本更少时
    .switch = 也试试更少的文本
    .about = 只用文本的开头部分，按该规模的默认设置训练，再考同样的题；色带覆盖所有随机种子。缺了词的类比题算答错，缺了词的词对取中间名次。
claim = 讲义说，CBOW 比 skip-gram 更适合小规模数据。这里在{ $task ->
    [analogies] 类比
   *[pairs] 词对
}任务上：**{ $results }**
    .won = 词元数为 { $sizes } 时，{ $method } 明显更好。
    .neither = 在任何规模下，两者都没有明显差别。

# Made from this English: a293a 81202 5ad92 13a53 e348d e9c7e 630df b7b19 47a9b bb065 2b3e1 637cd a708c cf146 2572b 8f043 0fa4a bf95b a5027 2769e ad1d8 9b9fb 8eb49 493fb 6b702 6fbb2 2b838 06061 e2cd1 65303 4a162 fffaf e05bd 48d73 29ec8 a4cb7 6a416 fd4ca 1b7dd d830d 7491a 81714 6d094 f3572 41f88 4e98c
