## The controls

models = 模型
    .placeholder = 至少选两个
    .upload = 上传词向量
    .too-many = 只比较所选模型中的前 { $most } 个。
    .too-few = 请至少选择两个模型。你训练或上传的模型排在最前面。
    .gone = 所选的模型中有一些不在这里。模型只属于创建它的浏览器，被删除、被清除或服务器重启后就不再保留。
    .yours = { $name }（你的）
    .making = 正在生成词向量
    .working = 正在评分
example =
    .example-1 = Skip-gram，种子 1
    .example-2 = Skip-gram，种子 2
    .example-3 = SVD（PPMI）
    .note = 示例模型是用英语生成语料库训练的。

## The results

columns =
    .analogies = 类比准确率
    .pairs = 词对（斯皮尔曼 ρ）
    .score = 及其 95% 区间
    .behind = 与最高成绩之差
    .paired = { $task ->
        [analogies] 百分点，及其
       *[pairs] 及其
    }配对 95% 区间
    .highest = 最高
picture = 重抽题目 { $rounds } 次，“{ $leader }”领先“{ $rival }”的幅度
    .across = { $task ->
        [analogies] 类比准确率之差（百分点）
       *[pairs] 斯皮尔曼 ρ 之差
    }
    .up = 重抽次数
    .zero = 没有差别
    .inside = 中间的 95%
    .outside = 其余
how = { $task ->
    [analogies] 每次重抽都有放回地随机抽取类比题中的词对，
   *[pairs] 每次重抽都有放回地随机抽取同样多的词对，
}再用同一批题给所有模型评分。结论只针对这几组词向量：要评判一种方法，请在**各种方法**中用多个随机种子训练。

# Made from this English: b61a7 29335 93c58 3c37e 4fea5 d6f91 3033e 29433 53528 1042a a4031 3ddc7 0293b 6c3a2 c11c9 4959d 4699e d8713 684a5 b51af bc406 b3ca0
