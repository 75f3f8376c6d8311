title = 高频词下采样
idea = 少读一些高频词

question = 任何文本中，少数几个词都占去大半篇幅，却几乎不提供信息。训练怎样才能跳过其中的大部分，又仍然学到每个词？
example =
    .text = 奶奶 的 猫 在 邻居 的 门口 睡 了。爷爷 的 狗 在 温暖 的 炉边 醒 了。可爱 的 小鸟 在 我家 的 屋顶 唱 动听 的 歌。
glossary =
    the = 定冠词
    cat = 猫
    sat = 坐
    on = 在……上
    mat = 垫子
    by = 在……旁
    door = 门
    old = 老
    dog = 狗
    lay = 躺
    rug = 地毯
    fire = 炉火
    bird = 鸟
    sang = 唱
    roof = 屋顶

## Controls

input-t = 阈值 t
    .help = 很短的文本需要比语料库大得多的 t。取 0 表示关闭下采样。
input-seed = 随机种子
    .help = 换一个种子，抽到的数就不同。
input-real_t = 真实文本的阈值
    .is-1e-05 = 10⁻⁵（讲义）
    .is-0_0001 = 10⁻⁴
    .is-0_001 = 10⁻³（gensim）
    .is-0_01 = 10⁻²
input-real_pass = 第几遍

## Pictures and equations

whole = 文本：$N = { $N }$ 个词元
pass = 第 { $number } 遍
pairs = 训练词对 { $pairs } 个，其中 [centre:{ $spent } 个含“{ $word }”]
square-is = 一个方格代表 { $count } 个词对。
frequencies = 频率 $f(w)$：词在文本中的占比
count = 次数
frequency-axis = 频率 $f(w)$
chance-axis = $P(w)$：被[negative:丢弃]的概率
by-code = ╌ word2vec 的代码
key-dropped = [negative:✕ 丢弃]
key-kept = [context:● 保留]
before = 之前
after = [context:之后]
left-by-pass = 这一遍各词剩下多少
left-on-average = 每遍平均剩下多少
left-by-code = 按 word2vec 的规则平均剩下多少
whole-window = 完整文本中的窗口
thinned-window = 丢弃之后的窗口
away = 距离 { $count }
count-of-w = 次数($w$)
survivors-of-w = 剩余($w$)
survivors-of = 剩余({ $word })
dropped = 丢弃数
kept = 保留数
ratio = 比值
keep = 保留概率
off-rule = 若 $\result‹t› = 0$，则 $\negative‹P(w)› = 0$
draw-rule = 若 $r < \negative‹P(w)›$ 则[negative:丢弃]，否则[context:保留]
neighbour =
    .result = [result:{ $word }]
    .context = [context:{ $word }]
window-holds = [centre:{ $word }]：{ $count ->
    [0] 没有剩下邻词
   *[other] { $words }
}

## Steps

stage-count = 计数
frequency = { $standing ->
    [flat] 这里每个词都出现 { $count } 次，没有谁突出，下采样会一视同仁。我们跟踪[centre:“{ $word }”]。
    [tied] [centre:“{ $word }”]是并列最高频的词。一个词和什么词都相邻，就几乎提供不了邻词的信息。
   *[leads] [centre:“{ $word }”]是最高频的词。一个词和什么词都相邻，就几乎提供不了邻词的信息。
}{ $pairs ->
    [0] 所有词元都没有邻词，所以没有训练词对。
   *[other] { $pairs } 个训练词对中，有 { $spent } 个含有它。
}
short-frequency = 这里 $f(w)$ 是词的**频率**（frequency）：它的次数除以词元总数 $N$。没有哪个词比[centre:“{ $word }”]更高频。一个词和什么词都相邻，就几乎提供不了邻词的信息，却占了许多训练词对。
threshold = { $reach ->
    [off] [result:阈值] $t = 0$ 表示“关闭”：不对任何词下采样。调高它就能开启下采样。
    [none] 只有频率高于[result:阈值] $t$ 的词才会被下采样。这里没有这样的词，所以什么也不丢弃。调低 $t$ 看看效果。
    [all] 只有[centre:频率高于][result:阈值] $t$ 的词才会被下采样。这里每个词都高于阈值，连最少见的也不例外：对这么短的文本，$t$ 太低了。
   *[some] 选一个[result:阈值] $t$。只对[centre:频率高于] $t$ 的词下采样：这里是 { $size } 个词中的 { $above } 个。其余的不动。
}
    .symbols = 若 $f(w) > \result‹t›$，就对 $w$ 下采样
stage-chance = 概率
chance = { COMPARE($f, $t) ->
    [above] { $first ->
        [yes] 对于[centre:“{ $word }”]，$f = { $f }$，高于 $t = { $t }$。$P(w)$ 是它每次出现时被[negative:丢弃]（而非保留）的[?probability:概率]：以 [negative:{ $P }] 的概率丢弃，以 [context:{ $keep }] 的概率保留。“max”取较大的数，所以 $P$ 不会为负。
       *[no] 对于[centre:“{ $word }”]，$f = { $f }$，也高于 $t = { $t }$。但它频率较低，在曲线上的位置也较低：每次出现以 [negative:{ $P }] 的概率丢弃。
    }
    [below] 对于[centre:“{ $word }”]，$f = { $f }$，低于 $t = { $t }$，讲义的公式会给出负数。概率不能为负，所以按 0 算：这个词总是保留。
   *[equal] [centre:“{ $word }”]的频率恰好等于 $t$，所以丢弃概率是 0：它总是保留。
}
chance-off = 下采样已关闭，所以[centre:“{ $word }”]和所有词一样，丢弃概率是 0。
stage-draw = 抽签
drawn = { $number ->
    [1] 把文本读一次叫一**遍**（pass）。在这一遍里，第一个[centre:“{ $word }”]抽一个 0 到 1 之间的随机数 $r$。
   *[other] 同一个词的概率相同，但每次出现都单独抽签：下一个[centre:“{ $word }”]抽自己的 $r$。
}{ COMPARE($r, $P) ->
    [below] 抽到的 { $r } 小于 $P(w) = { $P }$，所以[negative:丢弃]。
    [above] 抽到的 { $r } 大于 $P(w) = { $P }$，所以[context:保留]。
   *[equal] 它等于 $P(w)$，所以[context:保留]。
}
    .numbers = { $kept ->
        [yes] $r \approx { $r } \ge \negative‹{ $P }›$：[context:保留]
       *[no] $r \approx { $r } < \negative‹{ $P }›$：[negative:丢弃]
    }
draws = 每个词元都抽自己的数。[centre:“{ $word }”]出现 { $count } 次，这一遍保留了 [context:{ $left }] 次。指向一个词元，可以找到它抽到的数。
stage-windows = 窗口
window-before = 不做下采样时，[centre:“{ $word }”]的窗口里是距离不超过 $m = { $m }$ 的[context:词元]。
    .symbols = 窗口 = 两侧各 $m$ 个词元
window-after = 词元在划定窗口**之前**就被丢弃，所以剩下的会靠拢。{ $away ->
    [0] { $dropped ->
        [0] 这一遍什么也没丢弃，每个窗口都和原来一样。
       *[other] 但这一遍没有哪个窗口伸得更远。试试别的 $t$ 或种子。
    }
   *[other] [centre:“{ $word }”]现在够得着距离为 { $away } 的[result:“{ $new }”]了。
}
    .symbols = 窗口 = 两侧各 $m$ 个留下的词元
stage-passes = 多遍
passed = { $number ->
    [1] 训练要把文本读很多遍。第一遍里，{ $count } 个[centre:“{ $word }”]留下了 [context:{ $left }] 个。
    [2] 第二遍从**完整**的文本开始重新抽签，每个词元都有新的机会。这次[centre:“{ $word }”]留下了 [context:{ $left }] 个。
   *[other] 第三遍里，[centre:“{ $word }”]留下了 [context:{ $left }] 个。不论被丢弃多少次，它都留在词汇表里，有自己的向量。
}
passed-whole = { $number ->
    [1] 训练要把文本读很多遍。在这个 $t$ 下没有词会被丢弃，所以第一遍读的是全文。
    [2] 第二遍重新抽签，但每个丢弃概率仍是 0。
   *[other] 第三遍还是一样。只有开启下采样、且有词的频率高于 $t$ 时，各遍才会不同。
}
short-pass-2 = 每一遍都从**完整**的文本开始重新抽签。在第二遍里，{ $count } 个[centre:“{ $word }”]留下了 [context:{ $left }] 个。一个词不论被丢弃多少次，都留在词汇表里，有自己的向量。
stage-average = 平均
average = { $effect ->
    [none] 没有词被下采样，所以每个词元都留下，次数和原来一样。
    [erased] $N = { $N }$ 个词元平均只留下 { $total } 个，连一个都不到。这么小的 $t$ 是为几百万词准备的，在很短的文本里，每个词都高于它。
    [flat] { $N } 个词元平均留下 { $total } 个。每个词次数相同，丢掉的比例也相同，所以文本只是变短了，并没有更均衡。
   *[other] { $N } 个词元平均留下 { $total } 个。按原文本的长度算，高于 $t$ 的频率 $f$ 降为 $\sqrt‹t\,f›$。高频词的优势缩小了，但不会被更低频的词反超。
}
why-frequency-left = 为什么剩下的频率是 $\sqrt‹t\,f›$？
    .definition = 每次出现以 $1 - P(w)$ 的[?probability:概率]留下。这里算的是留下的词元占丢弃**之前**那 $N$ 个词元的比例。
    .frequency = 次数除以 $N$ 就是词的频率 $f(w)$。
    .chance = 这个词高于阈值，所以丢弃概率是 $1 - \sqrt‹t/f›$。
    .cancel = 约去一个 $f(w)$。结果介于 $t$ 和 $f(w)$ 之间，且仍随 $f(w)$ 增大：两个高于 $t$ 的词，频率原来相差 100 倍，之后只差 10 倍。
rule-minus-bracket = 括号前的负号
    .symbols = $a - (a - b) = b$
    .says = 负号使括号里的两项都变号，两个 1 抵消。剩下的根式就是保留概率。
rule-under-root = 移入根号
    .symbols = $a\,\sqrt‹b› = \sqrt‹a^2\,b›$
    .says = 正的因子平方后可以移入根号。
stage-word2vec = word2vec 的做法
word2vec = [gradient:word2vec 和 gensim 的代码]还要再减去 $t/f$。{ COMPARE($theirs, $ours) ->
    [above] 所以它保留的词元更多：平均 { $theirs } 个，而讲义的规则保留 { $ours } 个。
    [below] 这里它保留的词元更少：平均 { $theirs } 个，而讲义的规则保留 { $ours } 个。
   *[equal] 这里没有区别，因为两种规则都不丢弃任何词元。
}

## Under the walkthrough

try-high = 把 $t$ 提高到 0.2。只有最高频的那个词还高于它，而且这个词多数时候也能留下。
try-low = 把 $t$ 降到 0.01，低于每个词的频率。现在连低频词也被下采样了。
try-narrow = 把窗口缩小到 ±1。丢弃一个高频词，就能让原本不相邻的词挨在一起。
try-usual = 对三个短句使用讲义的 $t = 10^‹-5›$。几乎不剩什么可学的了。
    .text = 我们 喝 茶。我们 喝 牛奶。我们 喝 热 茶。
erratum-clamp = 幻灯片上写的是 $1 - \sqrt‹t/f›$，对频率低于 $t$ 的词它是负数，必须截断到 0。
erratum-threshold = 幻灯片的 $t = { $t }$ 适合大语料库。其中的三个例句连同句号共 { $tokens } 个词元，平均只能留下 { $left } 个。
notes =
    .sample = gensim 的 `sample` 就是 $t$，默认为 $10^‹-3›$。它以 $\sqrt‹t/f› + t/f$ 的概率保留，所以 $f$ 达到约 $2.6\,t$ 之前什么也不丢弃。
    .min-count = gensim 先去掉次数低于 `min_count` 的词再统计 $N$，所以它的频率略高一些。

section-real = 在两百万词的真实文本上
real-excerpt = 林肯，1862 年：第 { $real_pass } 遍
real-left = 全部咨文中的平均情况
real-chance = 丢弃概率 { $P }
real = 美国国情咨文共有 { $tokens } 个词元。取 $t = { $t }$，只对 { $size } 个不同的词中的 { $thinned } 个下采样，就去掉了 { $share } 的词元。在这段节选的这一遍里，±{ $m } 窗口产生的词对{ CHANGE($before, $after) ->
    [falls] 从 { $before } 个减少到 { $after } 个。
    [rises] 从 { $before } 个增加到 { $after } 个。
   *[stays] 仍是 { $after } 个。
}

word =
    .the = 的
    .of = 了
    .and = 和
    .to = 是
    .in = 在
    .that = 有

prediction = “的”在一段文本中出现 50 次，公式给出 $P(w) = 0.8$。读一遍时会留下多少个？
    .forty = 大约 40 个
    .ten = 大约 10 个
    .none = 一个不留：像停用词一样被删掉
    .all-or-none = 要么 50 个全留，要么一个不留
reveal-pass = 第 { $number } 遍：[context:保留 { $left } 个]
reveal = $P = { $P }$ 是被**丢弃**的概率，而且每次出现都单独抽签。{ $count } 个中平均留下 { $left } 个，每一遍留下的都不一样。

exercise = 在有 $N = { $tokens }$ 个词元的语料库中，“{ $word }”出现了 { $count } 次。取 $t = { $t }$，它每次出现时被丢弃的概率是多少？
hint = 用次数除以词元数得到 $f$。对 $t/f$ 开平方，再用 1 减去它。
line-frequency = 词的频率
line-ratio = 根号下的比值
line-keep = 保留概率
line-drop = 丢弃概率
to-frequency = 先把次数换成频率：这个词在全部 $N$ 个词元中的占比。
slip-per-cent = 你把频率换成了百分数。它和 $t$ 一样只是比例：次数除以 $N$。
slip-raw-count = 你用 $t$ 除以次数了。应当除以频率 $f$。
slip-squared = 你把 $t/f$ 平方了。应当开平方。
slip-keep = 你给出的 $\sqrt‹t/f›$ 是**保留**概率。丢弃概率要用 1 减去它。
slip-no-root = 你漏了对 $t/f$ 开平方。
slip-inverted = 你用 $f$ 除以 $t$ 了。应当是 $t$ 除以 $f$，对高频词它小于 1。

remember =
    .chance = $f > t$ 的词，每次出现都以 $1 - \sqrt‹t/f›$ 的概率被**丢弃**，每一遍重新抽签。
    .left = 按原文本的长度算，它的频率因此降为 $\sqrt‹t\,f›$：没有词会离开词汇表，也没有词会反超别的词。
    .windows = 词元在划定窗口之前就被丢弃，所以窗口伸得更远。
next-question = 词对统计一次就够了，何必每一遍都重新滑动窗口？

formula-frequency = 频率
formula-chance-1 = 丢弃概率
formula-average = 剩余次数的期望
formula-word2vec = word2vec 代码中的丢弃概率

# Made from this English: be9cb 6cd42 4cc29 cb8be 7b452 1707e 0af86 bd316 aa120 e9b42 60eab c02af 938c2 abf55 749f3 74712 f160e 2b8fe 8b757 540f2 c74e3 6877c c9d12 4ed09 944c0 4f88f 7ebd1 08b03 e7169 0fa9b fd05a 663a6 35e51 a57fa ab0dc fe430 f9539 97f68 e67ad df2bf f1cee ecb55 d3234 0da6b 71a57 e7a02 75c08 62737 b2667 caa4a 6fddd cf5a0 4a17a 0f60e 511e4 0963b 3f554 57089 83cec 95aea d3040 02a00 f389e c7b79 bf601 cd45b 1f432 1941b 7a189 06600 0c27c d8ca1 7282e 51031 4dc24 b89b1 bf9b2 a1ae7 c997f aa138 a9a9a 61153 1ff13 e2453 b7ab9 e5947 22422 19830 7cca1 7b90e 9eef0 db810 d9d02 bb321 7c936 179d3 a96e2 7eab5 5a32d 2032f f5ee4 4c280 79bfa fb745 26f02 e09cd 3c566 a2efb e1ab6 7632e c6c64 91f31 cacaf e80c4 f8bd7 1bf4d 5549d 86e46 541dd e05dc 12dba 022da 73913 97667 30bd8 0c786 1d6e9
