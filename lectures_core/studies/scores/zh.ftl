## Both studies

no-questions = { $shared ->
    [0] **无法评分：**{ $total } { $task ->
        [analogies] 道类比题
       *[pairs] 个词对
    }中，每一项都含有某个模型不认识的词。请用更多文本，或换一个由现有的词组成的测试集。
   *[other] **无法排序：**每个模型都认识的词对，评分全都相同。请用更多文本，或换一个测试集。
}
too-few-questions = **题目太少，无法判断：**所有模型都能作答的{ $task ->
    [analogies] 类比题只有 { $shared } 道，而计算区间至少需要十道基于不同词对的题
   *[pairs] 词对只有 { $shared } 个，而计算区间至少需要十个
}。请用更多文本，或换一个更大的测试集。
quoted = “{ $name }”
between = { $low } 到 { $high }
method =
    .skip-gram = Skip-gram
    .cbow = CBOW
    .skip-gram-hierarchical = Skip-gram（层次）
    .cbow-hierarchical = CBOW（层次）
    .fasttext = fastText
    .glove = GloVe
    .glove-with-zeros = GloVe（含零）
    .svd-of-ppmi = SVD（PPMI）
    .svd-of-counts = SVD（次数）
    .nnlm = NNLM
stage =
    .run = 训练任务 { $number }/{ $runs }，{ $method }
    .matching = 正在查找共有的词
    .scoring = 正在评分
    .redrawing = 正在重新抽取题目

## One setting

sweep-value = { $setting ->
    [dim] 维度为 { $value }
    [window] 窗口为 { $value }
    [negatives] 负样本数为 { $value }
    [epochs] 轮数为 { $value }
   *[tokens] 词元数为 { $value }
}
sweep-point = **{ $at }**（{ $task ->
    [analogies] { $score }
   *[pairs] ρ = { $score }
}，用时 { $seconds } 秒）
sweep-subject = 在{ $task ->
    [analogies] 类比
   *[pairs] 词对
}任务上，{ $method }{ $several ->
    [yes] {" "}最能说明问题：它
   *[no] {" "}
}
sweep-flat = 在{ $task ->
    [analogies] 类比
   *[pairs] 词对
}任务上{ $several ->
    [yes] ，对各种方法都
   *[no] {""}
}**没有明显影响**：就连 { $method } 在{ $best }与{ $worst }时的差距，也可能出于偶然。
sweep-winner = { sweep-subject }在{ $best }时最好，明显高于其他所有取值；在{ $worst }时最差。
sweep-plateau = { sweep-subject }在{ $best }时明显好于{ $worst }时，但与{ $rival }时没有明显差别。
sweep-no-runs = { $failed ->
    [yes] **所有训练任务都失败了。**
   *[no] 还没有训练任务完成。
}
sweep-too-few-runs = 要分清是设置的影响还是初始值碰巧好，需要两个取值，每个取值两个随机种子。

## Sweeps that cannot run

not-whole = “{ $typed }”不是整数。请按“10 50 100”的格式填写。
how-many-values = 请给出 2 到 { $most } 个不同的取值，现在是 { $count } 个。
no-such-setting = { $method } 没有{ $setting ->
    [window] 窗口
    [negatives] 负样本数
   *[epochs] 轮数
}可调。请去掉它，或改为扫描别的设置。
empty =
    .models = 模型列表是空的。请至少给出一个。
    .values = 取值列表是空的。请至少给出一个。
no-such-size = 文本共有 { $tokens } 个词元。规模应在 1 到这个数之间，不能是 { $size }。

## Any models

models-gap = { $gap }{ $task ->
    [analogies] {" "}个百分点
   *[pairs] {""}
}
models-winner = 在{ $task ->
    [analogies] 类比
   *[pairs] 词对
}任务上，**“{ $leader }”胜出**：它比{ $models ->
    [2] “{ $rival }”
   *[other] 最接近的对手“{ $rival }”
}高 { models-gap }，而且这一差距的区间（{ between }）完全在 0 以上。
models-no-winner = 在{ $task ->
    [analogies] 类比
   *[pairs] 词对
}任务上**没有明显的胜者**：{ $why }{ $count ->
    [0] {""}
   *[other] 明显落后的有：{ $beaten }。
}
models-why =
    .zero = “{ $leader }”比“{ $rival }”高 { models-gap }，但这一差距的区间（{ between }）包含 0。
    .tie = “{ $leader }”和“{ $rival }”的成绩都是 { $score }。
    .few = “{ $leader }”比“{ $rival }”高 { models-gap }，但两者只在 { $count } 道题上有差别。
nothing-shared = “{ $name }”与{ $others }没有共同的词。请比较同一种语言的模型。

# Made from this English: 6ffe8 08e51 b2249 8f043 61e02 76b1c 8361e 8a463 6ec41 38ce0 a16b9 2f49d e5e31 e950f 45d7e 9dfc8 1635c 42a33 6bc39 3ecb0 98946 1bd04 11b16 da1a1 05878 5a933 bb1dd b8f61 13382 8aa65 665f3 f4874 8d8aa 6d74d 30261 7d00e bb8f2 25678 062f7
