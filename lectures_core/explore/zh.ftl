title = 探索

## The page and its controls

input-view = 问题
    .is-neighbours = 最近邻
    .is-cosine = 余弦
    .is-why = 为何相近？
    .is-analogy = 类比
    .is-odd-one-out = 找不同
    .is-axes = 语义轴
input-vectors = 词向量
    .is-generated-en = 英语生成语料库
    .is-generated-ru = 俄语生成语料库
    .is-generated-zh = 汉语生成语料库
    .is-sotu = 美国国情咨文
    .is-toy = 三维中的五个词
note =
    .generated = 用生成文本训练的 skip-gram：结果过于规整，真实文本达不到。
    .sotu = 对真实演说做 PPMI 和 SVD，用语带有当时的色彩。
    .toy = 未经训练：这些数是为便于手算而设的。
summary = { $words } 个词 × { $dim } 维。{ $note }
input-word = 词 a
input-other = 词 b
input-a = a 之于……
input-b = ……b，正如……
input-c = ……c 之于什么？
input-normalise = 归一化
    .help = 像 gensim 那样，先把 a、b、c 的长度缩放为 1。
input-exclude = 排除 a、b、c
    .help = 幻灯片中的公式不排除，常用工具则都会排除。
input-words = 3 到 7 个词
input-across = 从左到右的词对
    .help = 每两个词之后加一个逗号。多个词对定出的轴比一个更稳定。
input-up = 从下到上的词对
    .help = { input-across.help }
input-points = 要放入图中的词
input-test = 关联检验
    .help = 测量词表之间的偏向，并检验它是否可能出于偶然。
input-targets_x = 目标词 X
input-targets_y = 目标词 Y
input-attributes_a = 属性词 A
    .help = 检验的问题是：X 是否比 Y 更偏向这些词、更远离 B。
input-attributes_b = 属性词 B
refused = **“{ $input }”**：{ $reason }图中没有使用这个值。
absent =
    .vectors = 这里没有链接中的词向量“{ $wanted }”：预训练的、上传的和你自己训练的词向量都在应用中。现改用：**{ $used }**。
    .view = 没有名为“{ $wanted }”的视图。现改为显示：**{ $used }**。
    .why = “{ input-view.is-why }”展示两个词共有的上下文和例句，只在应用中提供。现改为显示：**{ $used }**。
    .test = 关联检验只在应用中提供。现改为显示：**{ input-view.is-axes }**。
in-the-app = **应用中还有：**预训练词向量、你自己的词向量、三维图和 t-SNE 图、两个词相近的原因，以及偏见检验 →

try-to-the-letter = 用可以手算的数，严格照幻灯片的公式算。king − man + woman 得到的是……king（国王）。
try-queen = 让预训练词向量算出著名的 queen（女王）。再关掉“排除 a、b、c”，她就落选了。
try-opposites = 反义词出现在相同的上下文中。在真实演说里，“increase”（增加）的近邻中就有“decrease”（减少）。
try-company = 反义词为什么会相近？读一读例句：“increase”（增加）和“decrease”（减少）常与同样的词搭配。
try-planted = 生成文本把“he”（他）放在男性旁边，把“she”（她）放在女性旁边。看关联检验如何发现这一点，再换几个词试试。
try-jobs = 把各种职业放在 he（他）和 she（她）之间，看看预训练词向量学到了什么。
try-dateline = 词向量只了解自己的语料库。俄语新闻的电头常以“москва”（莫斯科）开头，所以它的近邻是通讯社和月份，而不是城市。
try-senses = 一个向量要兼顾所有词义。“苹果”的近邻中既有“水果”，也有“谷歌”。

## Neighbours

stage-neighbours = { input-view.is-neighbours }
nearest-to = 查最近邻：[centre:{ $word }]
pick-hint = { $input }
input-move = 转到这个词
input-cosine = 计算这个余弦
variance-kept = PCA 保留了这 { $words } 个单位向量 { $share } 的方差
neighbours-click = 点击词可转到该词，点击余弦可查看计算过程。
neighbours-zero = 它的向量是零向量，没有方向，所以没有哪个词比别的词更近。
neighbours-flat = 排序用到全部 { $dim } 个维度，图中却只有两个，所以图上的距离可能造成误导。{ $tied ->
    [0] {""}
   *[other] 有几个词并列第一。
}

## Axes

stage-axes = { input-view.is-axes }
axes-how = 每个词对的两个单位向量之间有一个箭头 $x_‹\text‹后›› - x_‹\text‹前››$，轴 $u$ 就是这些箭头的平均。词 $w$ 位于 $\cos(x_w, u)$ 处。
axes-point = 点太密时，有些标签不显示。把鼠标移到点上，可查看词和余弦。
axes-bias = **语义轴能揭示偏见。**用真实文本训练时，职业常按刻板印象从“他”排到“她”。这反映的是语料库的说法，而不是人的实际情况；基于这些向量的系统也会继承这种偏见。
towards =
    .across = ← { $first } · { $second } →
    .up = ↑ { $second } · ↓ { $first }
placed = { $word }：横向 { $x }，纵向 { $y }
no-words = 无
nothing-to-place = 请输入要放入图中的词。
ends =
    .across = 词对以外的所有词中，**最靠左**：{ $first }。**最靠右**：{ $second }。
    .up = 词对以外的所有词中，**最靠下**：{ $first }。**最靠上**：{ $second }。
    .agreeing = { $ends }各词对的箭头之间，平均余弦为 { $value }（1 表示平行）。

## Vectors as strips

coordinates = { $folded ->
    [0] 全部 { $dim } 个分量
   *[other] { $dim } 个分量中的前 { $shown } 个
}
cosine-with = 与 ${ $x }$ 的余弦

## The cosine of two words

cosine-title = 余弦
stage-vectors = 向量
stage-multiply = 相乘
stage-add = 相加
stage-lengths = 长度
stage-divide = 相除
stage-rank = 这算高吗？
terms-added = 已加的项数
running-sum = 累计和
own-plane = 两个向量所在的平面
with-length = { $word }：长度 { $length }
cos-of = cos { $degrees }° ≈ { $value }
words-axis = 词数
median = 中位数
cosine =
    .vectors = [centre:{ $a }] 和 [context:{ $b }] 各是一组数，共 { $d } 个，也就是一个箭头。两个箭头指向相同的方向，就认为这两个词相似。
    .multiply = 把两个向量的分量逐个相乘，下面算出了第一对。符号相同，乘积为正，相当于给“相似”投一票；符号不同，就是一张反对票。
    .add = 把所有乘积加起来，所得的和就是[result:点积]（dot product）。它还会随向量的长度增大，所以衡量的还不只是方向。
    .lengths = 用勾股定理求每个箭头的长度：各分量平方、相加，再开方。
    .divide = { $defined ->
        [no] 零向量没有方向，也不能除以它的长度。按约定，余弦取 0。
       *[yes] 除以两个长度，箭头的长度就都变为 1。剩下的是夹角的[result:余弦]（cosine）：同向为 1，垂直为 0，反向为 −1。
    }
    .rank = 这要看模型。在这里，一般的词与 [centre:{ $a }] 的余弦是 { $median }，{ $closer ->
        [0] 没有别的词
       *[other] 其余 { $others } 个词中有 { $closer } 个
    }比 [context:{ $b }] 更高。应比较名次，而不是余弦本身。

## An analogy

analogy-title = 类比
analogy-result = [centre:{ $b }] − [negative:{ $a }] + [context:{ $c }] → [result:{ $d }]
stage-question = 问题
stage-normalise = 归一化
stage-subtract = 相减
stage-search = 查找
stage-exclude = 排除
stage-answer = 答案
stage-doubt = 质疑
target = 目标
plane-of-three = $a$、$b$、$c$ 所在的平面
partly = { $partly ->
    [yes] 下面算出了前 { $worked } 个分量。
   *[no] {""}
}
analogy =
    .question = [negative:{ $a }] 之于 [centre:{ $b }]，正如 [context:{ $c }] 之于什么？每个词是一行 { $dim } 个数，也是一个点。三个点总在同一平面上，这里画出的平面没有变形。
    .normalise = { $normalised ->
        [yes] 把每个向量除以它的长度，免得长向量压过其他向量。幻灯片的公式省去了这一步，gensim 和最初的工具则会这样做。
       *[no] 归一化已关闭，与幻灯片的公式一致。每个向量保持原来的长度，越长的影响越大。
    }
    .subtract = 用 [centre:{ $b }] 减去 [negative:{ $a }]。两者共有的部分相互抵消，剩下从一个词指向另一个词的箭头：我们希望它就是两者的关系。{ partly }
    .add = 从 [context:{ $c }] 出发画同一个箭头，终点是平行四边形的第四个顶点，即[gradient:目标] $y$。它只是一个点，还要找出离它最近的词。{ partly }
    .search = 计算[gradient:目标]与全部 { $n } 个词的余弦。{ $tied ->
        [0] 最高的是 **{ $top }**{ $top_is_input ->
            [yes] ，正是输入的词之一：箭头太短，目标仍离它最近。
           *[no] 。
        }
       *[other] 有几个词并列最高，**{ $top }** 只是其中的第一个。
    }
    .exclude = { $excluded ->
        [yes] 常用工具会划掉三个输入词。{ $top_is_input ->
            [yes] 全靠这条规则，**{ $top }** 才没有胜出，[result:{ $d }] 才得以入选。
           *[no] 这一次结果不变：它们都没有排在 [result:{ $d }] 前面。
        }
       *[no] 与幻灯片的公式一致，不划掉任何词。{ $top_is_input ->
            [yes] 于是答案是 [result:{ $d }]，正是我们输入的词。
           *[no] 即便如此，[result:{ $d }] 仍然胜出；对真实文本训练出的向量，这很少见。
        }
    }
    .answer = 答案是 [result:{ $d }]，与[gradient:目标]相距 { $miss }。{ $off ->
        [0] 它就在这个平面上，所以图中显示了全部差距。
       *[other] 图中只是它的投影：这个词本身高出平面 { $off }。
    }
    .doubt = 箭头真的必要吗？不用它，直接在输入词之外找离 **{ $alone }** 最近的词。{ $doubt ->
        [input] 结果是 **{ $guess }**。箭头很短时，排除输入词往往只是让这个词露出来。
        [same] 结果也是 [result:{ $d }]，所以这道题不能说明向量运算有效。
       *[other] 结果是 **{ $guess }**，而不是 [result:{ $d }]。可见这里的答案确实由箭头决定。
    }

## The odd one out

odd-title = 找不同
stage-cosines = 余弦
stage-means = 均值
stage-odd = 不同的词
means = 均值 $m_i$
too-many-words = 图中只放得下 { $most } 个词，现在有 { $count } 个。请删去一些。
odd =
    .cosines = 哪个词不是同一类？按余弦把词两两连线：线越粗越相似，余弦为负则画虚线。表中是同样的数。
    .mean = [centre:{ $word }] 与其他词有多接近？对它的 { $lines } 条连线，也就是表中它那一行取平均：[centre:{ $mean }]。
    .verdict = { $tied ->
        [0] [result:{ $word }] 的均值最低，为 { $lowest }，次低的是 { $second }，所以它就是不同的那个词。
       *[other] 有几个词的均值并列最低，都是 { $lowest }，[result:{ $word }] 只是其中的第一个。
    }即使所有词都属于同一类，这个方法也总会挑出一个。

# Made from this English: 68788 4b6c1 e0b6a faa23 88d50 90fbe 91622 d263d 6ab93 c4328 140f4 b3cb5 749ef 6cd9e 8567d fa105 0bc12 cd903 5e346 31cce a5d7c f7acb 3071c 291bf fe4e6 8781d 497c7 c6659 d8398 8ff73 e0916 7b078 a491a 72746 c0a94 9580d bbe40 eef29 18af0 91aca c9bea d2ae0 ddc31 54b83 3121d cf120 a493b 40a12 13c76 5a8c9 35282 1d5bf b7b7a ab49f bc03d 9b67a acb78 643c7 a68af 3a3c2 feaff 01d30 6eb1e 3a633 fc996 1cee2 a0e32 f4a79 52adb 722b7 4bf01 db459 492d8 9d871 d5ed3 b273c b89af 4ff1c bd2fa 0337c b7ddc 56006 c3292 55986 ee930 fa78f 540e4 402e2 f2bfa db2ea 77883 96993 0113f 75809 b3bc1 21472 bc0f6 5e519 09513 c2768 f5984 77a59 ebd0f 2d2dc eafb8 729c0 e89be 772e3 12e40 0d358 7c533 0a892 c2e2d 1ccf7 1f2e8 d0d34 df85f 9ee44 3d6ce 33043 b6132 c8092 fac4a f9755 03ce2 719dc
