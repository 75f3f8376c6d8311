title = 类比
idea = 词义的加减法

question = 男人之于国王，正如女人之于什么？向量能用算术作答，不过背后的人为帮助比你想的要多。
example =
    .words = 男人 国王 女人 女王 女孩 苹果
    .a = 男人
    .b = 国王
    .c = 女人
glossary =
    man = 男人
    king = 国王
    woman = 女人
    queen = 女王
    girl = 女孩
    apple = 苹果
    россия = 俄罗斯
    москва = 莫斯科
    франция = 法国
    париж = 巴黎
    берлин = 柏林
    самолет = 飞机

## Controls

input-words = 词
    .help = 输入你自己的四到六个词。它们的向量是虚构的，请拖到合适的位置。
input-a = 这个词（a）
input-b = 之于这个词（b）
input-c = 正如这个词（c）之于……
input-x = 向量
input-counts = 次数
    .help = 四行依次是男人、国王、女人、女王；四列依次是王冠、种地、他、她。
input-context = 上下文词 o
    .is-crown = 王冠
    .is-farm = 种地
    .is-he = 他
    .is-she = 她
wrong-words = 请输入 { $fewest } 到 { $most } 个互不相同的词，用空格隔开。
long-word = 有一个词超过了 { $most } 个字符。请缩短。
count-too-small = 每个次数至少为 1，因为 0 没有对数，也不能作除数。

## Pictures and equations

vectors = 向量 $x$
plane = 把词画成箭头
plane-dragged = 把词画成箭头：可拖动尖端
unit-plane = 长度都化为 1：$\hat‹x›$
the-question = 问题
is-to = 之于
as = 正如
place-by-place = 逐分量计算
target-label = 目标 $y$
old-target = 原目标
cosine-with = 与 ${ $x }$ 的余弦
lengths-title = 长度 $\lVert x \rVert$
like-b = **加上**与“[centre:{ $b }]”的余弦
unlike-a = **减去**与“[negative:{ $a }]”的余弦
like-c = **加上**与“[context:{ $c }]”的余弦
score = [result:得分] $s_i$
four-answers = 四种方案及其答案
inputs-allowed = 允许输入词
inputs-excluded = 排除输入词
as-they-are = 保持原长度
at-length-1 = 长度化为 1
slides = 幻灯片
tools = 常用工具
tied-note = { $whose }（并列）
lettered = { $word } { $letter }
counted =
    .man = 男人
    .king = 国王
    .woman = 女人
    .queen = 女王
counts-title = 次数 $X_‹wo›$：可直接修改
p-title = 概率 $p(o \mid w)$
ratio-axis = 比值（对数刻度）
ratios-title = { $pairs ->
    [0] 比值
    [1] [centre:{ $b } ÷ { $a }]
   *[2] [centre:{ $b } ÷ { $a }] 与 [result:{ $d } ÷ { $c }]
}
logs-title = $\ell_‹w,o› = \log p(o \mid w)$
p-chart = 概率
log-chart = 概率的对数
x-title = 词向量 $x_w$
u-title = 上下文向量 $u_o$
x-chart = $x_w$ 的两个分量
place = 第 { $k } 个分量

## Steps

stage-question = 问题
asked = **类比**（analogy）问的是：“[negative:{ $a }]”之于“[centre:{ $b }]”，正如“[context:{ $c }]”之于什么？把这三个**输入词**记作 $a$、$b$、$c$，答案记作 $d$。每个词 $i$ 有一个[?dot-product:向量] $x_i$。这里的向量是虚构的，只有两个分量，方便你拖动。
    .symbols = $\negative‹a›$ 之于 $\centre‹b›$，正如 $\context‹c›$ 之于 $\result‹d›$
stage-offset = 偏移
offset = 用“[centre:{ $b }]”的向量逐分量减去“[negative:{ $a }]”的向量。{ $moved ->
    [yes] 两者共有的部分抵消了，剩下从一个尖端指向另一个尖端的箭头，即[gradient:偏移]（offset）。我们希望它能代表两个词的关系。
   *[no] 两者相等，所以[gradient:偏移]（从一个尖端指向另一个尖端的箭头）为零。请把它们拖开。
}
target = 如果第二对词有同样的关系，就该有同样的偏移。于是让这个箭头从“[context:{ $c }]”出发，终点是平行四边形的第四个顶点，即[gradient:目标] $y$，答案应该就在那里。
short-target = $x_b - x_a$ 是从“[negative:{ $a }]”指向“[centre:{ $b }]”的箭头，即它们的[gradient:偏移]（offset）。关系相同，偏移也该相同，于是让这个箭头从“[context:{ $c }]”出发，终点是平行四边形的第四个顶点，即[gradient:目标] $y$。
other-way = 沿另外两条边也能到达同一个顶点：从“[centre:{ $b }]”出发，加上从“[negative:{ $a }]”到“[context:{ $c }]”的偏移。可见目标与两个输入词都只隔一条边：到“[centre:{ $b }]”的距离是 { $from_b }，到“[context:{ $c }]”是 { $from_c }。
stage-search = 搜索
dot = 现在把目标与 { $word } 比较。先算[?dot-product/dot:点积]：对应分量相乘，再相加。
lengths = 再用勾股定理求两个长度：两个分量各自平方，相加，再开方。
cosine = 目标只是一个点，而我们要的是词。{ $defined ->
    [yes] 用[?dot-product/cosine:余弦]把它与“[result:{ $word }]”比较：点积除以两个长度之积。两者的夹角约为 { $angle }°，夹角越小，余弦越接近 1。
   *[no] 用[?dot-product/cosine:余弦]把它与“[result:{ $word }]”比较。但零向量没有方向，所以这个余弦记为 0。
}
ranking = 求目标与每个词 $i$ 的[?dot-product/cosine:余弦]。**argmax** 的意思是“使值最大的那个 $i$”，那个词就是答案。{ $outcome ->
    [no-target] 但目标为零，没有方向，所以每个余弦都记为 0。
    [tie] 这里出现了并列：{ $winners }。
    [input] 这里是“**{ $winner }**”：竟是我们输入的词之一！
   *[other] 这里是“[result:{ $winner }]”。
}
stage-exclude = 排除
exclude = 目标由输入词构成，所以胜出的常常是其中之一。因此程序会把三个输入词都**排除**：$i \neq a, b, c$。{ $outcome ->
    [no-target] 目标为零，“[result:{ $winner }]”只不过是剩下的第一个词。
    [tie] 剩下的词出现并列（{ $winners }），我们取第一个。
   *[other] { $needed ->
        [yes] 全靠这条规则，“[result:{ $winner }]”才成为答案。
       *[no] 这一次，本来就没有输入词排在“[result:{ $winner }]”前面。
    }
}
miss = 那么“[centre:{ $b }] − [negative:{ $a }] + [context:{ $c }]”**等于**“[result:{ $winner }]”吗？{ $exact ->
    [yes] 就这些数而言，确实相等：差距为 0。从文本中学到的向量几乎从不这么精确，它们的答案只是候选词中最好的一个。
   *[no] 不等于：两者的差距是 [result:{ $miss }]。答案只是候选词中最好的一个，而不管差得多远，总有一个词是最好的。
}
    .symbols = 差距 $= \lVert \gradient‹y› - \result‹x_d› \rVert$，即 $y - x_d$ 的长度
stage-lengths = 长度
stretch = 把“[context:{ $c }]”的向量拉长到两倍。词与词之间的余弦都不变，它对目标的贡献却加倍了。{ $changed ->
    [yes] 仅仅因为长度，答案就从“{ $was }”变成了“[result:{ $winner }]”。
   *[no] 这里答案仍是“[result:{ $winner }]”，但一个长向量可能盖过另外两个。
}
unit = 求和时，长向量的影响比短向量大。所以程序先把每个向量除以它的[?dot-product/length:长度] $\lVert x \rVert$，得到**单位向量**（unit vector）$\hat‹x›$：方向不变，长度为 1。{ $zeros ->
    [yes] 零向量仍为零。
   *[no] 现在所有尖端都在同一个圆上。
}
unit-target = 用单位向量构造目标，再照样搜索。这下长度就左右不了结果了。{ $outcome ->
    [no-target] 这个目标为零，所以各词不分高下。
    [tie] 出现了并列（{ $winners }），我们取第一个。
   *[other] { $changed ->
        [yes] 答案变成了“[result:{ $winner }]”。
       *[no] 答案仍是“[result:{ $winner }]”。
    }
}
stage-score = 得分
three-cosines = 用单位向量构造目标时，搜索给出的排序与这个[result:得分] $s_i$ 的排序完全一致。它对词只有三个简单的要求：**像**“[centre:{ $b }]”，**不像**“[negative:{ $a }]”，**像**“[context:{ $c }]”。根本用不着平行四边形。
head-start = 这就是必须排除输入词的原因。{ $has_direction ->
    [yes] “**{ $rival }**”因为像它自己，白得整整 1 分。如果另两个输入词相似，它的另两个余弦就几乎抵消。
   *[no] 输入词通常因为像它自己而白得整整 1 分，但“**{ $rival }**”没有方向。
}它的得分是 { $theirs }，{ COMPARE($theirs, $ours) ->
    [above] 高于“[result:{ $winner }]”的 { $ours }。
    [below] 低于“[result:{ $winner }]”的 { $ours }，所以这一次它本来就赢不了。
   *[equal] 与“[result:{ $winner }]”相同。
}
stage-doubt = 质疑
shortcut = 真的需要偏移吗？不用它，直接在输入词之外找最像“**{ $alone }**”的词。{ $verdict ->
    [same] 结果同样是“[result:{ $guess }]”。所以即使答对这道题，也不能说明向量算术有效。
    [tie] 有几个词并列，“[result:{ $guess }]”是其中之一。所以单凭这一点还定不了答案。
   *[other] 结果是“[result:{ $guess }]”，而不是“{ $winner }”。所以这里确实是偏移决定了答案。
}
recipes = 幻灯片的公式直接使用原向量，并允许所有的词。常用工具则使用单位向量，**并且**排除输入词。{ $agree ->
    [yes] 这里两者都得到“[result:{ $winner }]”，但它们常常不一致，
   *[no] 这里前者得到“**{ $literal }**”，后者得到“[result:{ $winner }]”，
}所以一定要说明你用的是哪种方案。
    .numbers = 幻灯片：**{ $literal }**；常用工具：[result:{ $winner }]
stage-ratios = 比值
counts = 文本为什么会让两对词有相同的偏移？这些虚构的次数 $X_‹wo›$ 表示上下文词 $o$ 在词 $w$ 附近出现了多少次。各除以所在行的总和，就得到在 $w$ 附近遇到 $o$ 的[?probability:概率] $p(o \mid w)$。
ratio = 是什么把“[negative:{ $a }]”变成了“[centre:{ $b }]”？把两行相除：“{ $o }”在“[centre:{ $b }]”附近的概率是 { $near_b }，{ COMPARE($near_b, $near_a) ->
    [above] 高于在“[negative:{ $a }]”附近的 { $near_a }。
    [below] 低于在“[negative:{ $a }]”附近的 { $near_a }。
   *[equal] 与在“[negative:{ $a }]”附近相同。
}**比值**（ratio）为 1，说明这个上下文区分不了两个词；其余的比值则刻画了它们的关系。
same-ratio = 再用“[result:{ $d }]”的一行除以“[context:{ $c }]”的一行。{ ratios-compared }
short-same-ratio = 用“[centre:{ $b }]”的一行除以“[negative:{ $a }]”的一行，再对“[result:{ $d }]”和“[context:{ $c }]”照做。{ ratios-compared }
ratios-compared = { $alike ->
    [yes] 两对词的**比值**大致相同，较大者至多是较小者的 { $mismatch } 倍。这就是“关系相同”在文本中的含义：同一个上下文的概率，在两对词中按同样的倍数变化。
   *[no] 如果两对词关系相同，同一个上下文的概率就会按同样的倍数变化。但这些**比值**并不相同，较大者可达较小者的 { $mismatch } 倍。
}
logs-compared = 对数把除法变成减法，所以**相等的比值变成相等的偏移**{ $alike ->
    [yes] ，目标也就落在“[result:{ $d }]”附近。
   *[no] 。这里的比值不同，所以目标至少在一个分量上偏离“[result:{ $d }]”。
}
short-logs = 对每个词的各个概率取[?exp-log/log:对数]，组成向量 $\ell_w$。{ logs-compared }GloVe 的向量拟合的正是这类对数，因而继承了这些偏移。
logs = 对每个词的各个概率取[?exp-log/log:对数]，组成向量 $\ell_w$。{ logs-compared }点击列名，可以把那一列画出来。
    .symbols = 比较 $\centre‹\ell_‹b,o›› - \negative‹\ell_‹a,o››$ 与 $\result‹\ell_‹d,o›› - \context‹\ell_‹c,o››$
trained = 不计偏置的话，GloVe 所学向量的点积就接近这类对数。这里的向量恰好完全拟合：$u_o\T x_w = \log p(o \mid w)$。所以偏移包含了每个比值的对数，比值相近的词对就有相近的偏移，尽管没有人这样要求过。

## Derivations

why-target = 为什么目标是 $x_b - x_a + x_c$？
    .add-and-take = 任何一点 $y$ 都可以这样到达：先到 $x_c$，再沿着从那里到 $y$ 的偏移走。
    .equal-offsets = 这是唯一的假设：从 $c$ 到目标的偏移，等于从 $a$ 到 $b$ 的偏移。
rule-add-and-take = 加上再减去
    .symbols = $a = b + (a - b)$
    .says = 加上一个量再把它减去，结果不变。
rule-equal-offsets = 偏移相等
    .symbols = $y - x_c = x_b - x_a$
    .says = 关系相同，偏移就相同。
why-three-cosines = 为什么得分能拆成三个余弦？
    .cosine = 搜索按这个[?dot-product/cosine:余弦]给词排序：点积除以两个长度之积。
    .target = 把目标 $y$ 展开，它由三个单位向量构成。
    .multiply-out = 点积是乘积之和，所以可以像数的乘法一样展开括号。
    .unit-dot = 单位向量的长度为 1，所以它们的点积就是余弦。分子就是得分 $s_i$。分母对每个词 $i$ 都相同，不会改变排序。
rule-unit-vector = 单位向量
    .symbols = $\hat‹x› = \frac‹x›‹\lVert x \rVert›$
    .says = 把词向量除以它自己的长度，$x_i$ 就变成了单位向量 $\hat‹x›_i$。
rule-unit-dot = 单位向量的余弦
    .symbols = $\hat‹a›\T \hat‹b› = \cos(a, b)$
    .says = 两个单位向量的点积就是它们的余弦。
why-log-offset = 为什么比值相等，偏移就相等？
    .definition = 在从 $a$ 到 $b$ 的偏移中，取某个上下文词 $o$ 对应的分量。每个 $\ell$ 都是概率的[?exp-log/log:对数]。
    .log-of-quotient = 从右往左读这条规则：对数之差等于商的对数。这个商就是第一对词的比值。
    .apart = 第二对词的比值取对数后，拆成一个差。
    .offset = 这就是第二对词的偏移再加上 $\log g$。若比值相等，则 $g = 1$，$\log g = 0$，偏移也就相等。
rule-like-ratios = 比较两个比值
    .symbols = $g =$ 第一个比值 ÷ 第二个比值
    .says = 第一对词的比值等于第二对词的比值乘以某个数 $g$。两者越接近，$g$ 越接近 1。
why-trained-offset = 为什么偏移包含比值的对数？
    .multiply-out = [?dot-product/dot:点积]可以像数的乘法一样展开括号。
    .log-of-quotient = 对数之差等于商的对数。如果对每个上下文 $o$，两对词的这个值都相同，那么任何 $u_o$ 都区分不了它们的偏移。
rule-perfect-fit = 训练的目标
    .symbols = $u_o\T x_w = \log p(o \mid w)$
    .says = 这些向量是特意选的，使每个点积都等于概率的[?exp-log/log:对数]。真正的训练只能接近这一点。

## On real text

section-real = 真实向量上的成功与失败
hoped-for = 期望答案
real-question = [negative:{ $a }] → [centre:{ $b }]，[context:{ $c }] → ？
real-mark = { $right ->
    [yes] ✓
   *[no] ✗
} { $word }
real-tally = 这是 { $n } 个英文单词的 { $dim } 维向量，由 SVD 从美国国情咨文中得到；对这项任务来说，文本偏少。在这 { $total } 道题中，幻灯片的公式（允许所有的词）答对 { $slides } 道，常用工具的方案（单位向量，排除输入词）答对 { $tools } 道。这些题只是例子，算不上公平的测试。
real-plane = 过三个输入词的平面
real = { $verdict ->
    [right] **成功。**
    [open] {""}
   *[wrong] **失败。**
}向量的回答是：[negative:{ $a }] 之于 [centre:{ $b }]，正如 [context:{ $c }] 之于 [result:{ $d }]{ $verdict ->
    [wrong] ；“{ $hoped }”在候选词中只排第 { $rank } 名。
    [barred] ；“{ $hoped }”是输入词，所以被排除了。
   *[right] 。
}答案与目标的余弦是 { $match }{ $rescued ->
    [yes] ；若不排除输入词，胜出的会是 **{ $top }**。
   *[no] 。
}{ $doubt ->
    [input] “{ $d }”是我们输入的词之一。
    [same] 在输入词之外，“{ $d }”本来就是最像“{ $alone }”的词，所以用不着偏移。
   *[other] 在输入词之外，最像“{ $alone }”的词是“{ $guess }”，所以确实是偏移决定了答案。
}图中画的是答案在平面上的投影，可能掩盖大部分差距。
section-own = 自己出一道题
input-real_question = a、b 和 c
    .help = 三个英文单词：a 之于 b，正如 c 之于什么？再加第四个词，可以看它排第几。
input-real_unit = 单位向量
input-real_exclude = 排除输入词
real-three-words = 请输入三个英文单词，例如“good better high”。第四个词可以是你期望的答案。

## Under the walkthrough

try-exact = 把“女王”正好放在第四个顶点上。只有这时，算出的和才等于这个词。
try-long = 把“女人”的向量拉长到三倍。这会改变答案，除非先把向量的长度化为 1。
try-backwards = 反过来问：女人之于女王，正如男人之于什么？看看如果不划掉任何词，谁会胜出。
    .a = 女人
    .b = 女王
    .c = 男人
try-capitals = 试试幻灯片中关于首都的问题。这里两对词相距很远，正确的词不靠帮助就能胜出。
    .words = 俄罗斯 莫斯科 法国 巴黎 柏林 飞机
try-unlike = 让女王去种地，很少戴王冠。比值不再一致，平行四边形也就对不上她了。
erratum = 幻灯片对**所有**词取 argmax，这通常会返回某个输入词。在本课的英文示例（king − man + woman）中，它得到 { $literal }。常用工具先把向量的长度化为 1，并排除 $a$、$b$、$c$，得到的是 { $tools }。
notes =
    .gensim = 在 gensim 中，这个问题写作 `most_similar(positive=[b, c], negative=[a])`。它总是使用单位向量，并排除输入词。
    .name = 由三个余弦组成的得分称为 3CosAdd。
    .repeat = 排除是有代价的：“法国之于巴黎，正如新加坡之于……”永远答不对，因为正确的词就是输入词。

prediction = 用本课的向量算出“国王 − 男人 + 女人”，再求它与**每个**词的余弦。结果会怎样？
    .equal = 正好等于“女王”：余弦为 1
    .nearest = 不完全是“女王”，但“女王”排第一
    .input = 另一个词排在“女王”前面
reveal = 排第一的是“**{ $literal }**”，余弦为 { $high }，而“[result:{ $tools }]”是 { $low }。这里的向量是虚构的，但真实的向量也常常如此。划掉三个输入词之后，那个著名的答案才会出现。

exercise = 词 $a$ 之于 $b$，正如 $c$ 之于什么？已知 $\negative‹x_a = { $a }›$，$\centre‹x_b = { $b }›$，$\context‹x_c = { $c }›$，某个候选答案的向量是 $x_i = { $i }$。直接使用这些向量，不要化为单位向量。$x_i$ 与目标 $y$ 的余弦是多少？
hint = 逐分量算出 $y = x_b - x_a + x_c$，再把 $y$ 与 $x_i$ 的[?dot-product/dot:点积]除以两者的长度。
line-target = 目标的第 { $place } 个分量
line-dot = 点积
line-target-length = 目标的长度
line-word-length = 词向量的长度
line-cosine = 余弦
slip-reversed = 你把偏移的方向弄反了。它从 $a$ 指向 $b$，所以是 $x_b - x_a$。
slip-all-added = 你把三个向量都加起来了。$x_a$ 要减去：偏移是一个差。
slip-both-subtracted = 你把 $x_c$ 也减去了。偏移从 $c$ 出发，所以 $x_c$ 要加上。
slip-crossed = 你把分量交叉相乘了。应当第一个乘第一个，第二个乘第二个。
slip-no-root = 你只算到了平方和。长度是它的平方根。
slip-no-squares = 你把两个分量的绝对值相加了。应当先平方，再相加，最后开方。
slip-dot-only = 你只算到了点积。还要除以两个长度。
slip-lengths-added = 你把两个长度相加了。应当除以它们的乘积。

remember =
    .target = 回答类比题，就是找与 $x_b - x_a + x_c$ 余弦最大的词：像 $b$，不像 $a$，像 $c$。
    .help = 算出的和并不等于答案。程序使用单位向量并排除输入词，否则胜出的常常是输入词。
    .ratios = 两对词的概率比值相同时，偏移就一致，因为对数把比值变成了差。
next-question = 几个例子说明不了什么。怎样衡量一组向量是否比另一组更好？

formula-target = 类比的目标
formula-ranking = 答案：幻灯片的做法
formula-unit = 单位向量
formula-recipes = 答案：常用工具的做法
formula-three-cosines = 三个余弦组成的得分
formula-trained = 偏移与概率比值

# Made from this English: 3b6eb 1b8fa 20ede 98111 6d6f7 b49f2 25a5f 2b0a1 72620 e7817 802bb 07248 d9a7a 4c9e5 599a4 18cfc d4da7 7d948 4574c 02db9 3a5d9 829d5 4f803 b1267 8b9d7 c2c12 709b1 c124a bc6ce b89af 944e8 b27be d2ee1 7ce90 3e9e5 caa08 b60d1 20ac1 8d610 4e0d6 533cc 9177f 0550d 0b75e 33e4b 3852c deae2 7bfa0 328ec d87b2 afe8d a04ed 9babb ea945 53b8f 2aed7 88d4a 3519c 3cb3a c2768 3f8d0 fb95b ca28f 6894a 59cc8 c16c2 79da5 ebd0f f0269 7131f 00e91 6d762 2d2dc 95d38 bdd58 6c5ab 56006 98ae1 a7d7b d5b04 04787 95df4 63889 729c0 5c541 33b47 14c48 c12f3 a0672 03a56 04424 78f52 fa92d e98f6 4eaf0 f5dbe dfc99 b3127 0e2d4 145e4 cf693 09710 a5b67 06b46 38060 afb1f 8d684 f4401 41248 0e1cb 84ba6 95354 f9a71 cd483 e77d8 f9917 dde2f e2ffc 2ca82 b9bb4 c0a30 a633f adc04 91e50 2be71 2e952 83175 77ac4 9eb2c 05472 56c07 889f0 fa34f 44fe5 0ecc3 ff3c8 472f9 fdc75 dbcc9 cddf0 ae080 ac253 c0873 82395 1fcd9 95d61 09b06 61317 94548 ac852 ceb83 ed56a 8d674 c2688 1f656 d15ad b400b 011a5 7d74d 6cad2 38314 0e131 aed26 5b848 17cee c87a9 8aeb0 7d5a3 df203 f50cc c5d76 a1230 affa7 1b1f8 6434f 4d3c3 64e07 31344 1768e 07469 5b4cc efebd 5b93c c4585
