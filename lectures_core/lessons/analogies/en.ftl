title = Analogies
idea = Add and subtract meanings

question = Man is to king as woman is to what? Vectors can answer by arithmetic, with more help than you may think.
glossary =
    россия = Russia
    москва = Moscow
    франция = France
    париж = Paris
    берлин = Berlin
    самолет = aeroplane

## Controls

input-words = Words
    .help = Four to six words of your own. Their vectors are made up: drag them into place.
input-a = This word (a)
input-b = is to this (b)
input-c = as this (c) is to …
input-x = Vectors
input-counts = Counts
    .help = A row each for man, king, woman and queen; a column each for crown, farm, he and she.
input-context = Context word o
    .is-crown = crown
    .is-farm = farm
    .is-he = he
    .is-she = she
wrong-words = type { $fewest } to { $most } words, all different, with spaces between them.
long-word = a word is longer than { $most } characters. Shorten it.
count-too-small = every count must be at least 1, since 0 has no log and nothing can be divided by it.

## Pictures and equations

vectors = Vectors $x$
plane = The words as arrows
plane-dragged = The words as arrows: drag a tip
unit-plane = Each at length 1: $\hat‹x›$
the-question = The question
is-to = is to
as = as
place-by-place = Place by place
target-label = target $y$
old-target = before
cosine-with = Cosine with ${ $x }$
lengths-title = Lengths $\lVert x \rVert$
like-b = **add** the cosine with [centre:{ $b }]
unlike-a = **subtract** the cosine with [negative:{ $a }]
like-c = **add** the cosine with [context:{ $c }]
score = [result:score] $s_i$
four-answers = Four recipes, and their answers
inputs-allowed = inputs allowed
inputs-excluded = inputs excluded
as-they-are = lengths as they are
at-length-1 = at length 1
slides = the slides
tools = the tools
tied-note = { $whose } (in a tie)
lettered = { $word } { $letter }
counted =
    .man = man
    .king = king
    .woman = woman
    .queen = queen
counts-title = Counts $X_‹wo›$: type over them
p-title = Probabilities $p(o \mid w)$
ratio-axis = ratio (log scale)
ratios-title = { $pairs ->
    [0] Ratios
    [1] [centre:{ $b } ÷ { $a }]
   *[2] [centre:{ $b } ÷ { $a }] and [result:{ $d } ÷ { $c }]
}
logs-title = $\ell_‹w,o› = \log p(o \mid w)$
p-chart = Probabilities
log-chart = Their logs
x-title = Word vectors $x_w$
u-title = Context vectors $u_o$
x-chart = Two places of $x_w$
place = place { $k }

## Steps

stage-question = Question
asked = An **analogy** asks: [negative:{ $a }] is to [centre:{ $b }] as [context:{ $c }] is to what? Call these three **inputs** $a$, $b$ and $c$, and the answer $d$. Each word $i$ has a [?dot-product:vector] $x_i$. Ours are made up, with two numbers each, so that you can drag them.
    .symbols = $\negative‹a›$ is to $\centre‹b›$ as $\context‹c›$ is to $\result‹d›$
stage-offset = Offset
offset = Subtract the vector of [negative:{ $a }] from that of [centre:{ $b }], place by place. { $moved ->
    [yes] What they share cancels. What is left is the arrow from one tip to the other: the [gradient:offset]. We hope that it stands for their relation.
   *[no] They are equal, so their [gradient:offset], the arrow from one tip to the other, is zero. Drag them apart.
}
target = If the second pair has the same relation, it should have the same offset. So start that arrow at [context:{ $c }]. It ends at the fourth corner of a parallelogram: the [gradient:target] $y$, where the answer ought to be.
short-target = $x_b - x_a$ is the arrow from [negative:{ $a }] to [centre:{ $b }]: their [gradient:offset]. The same relation should have the same offset, so start that arrow at [context:{ $c }]. It ends at the fourth corner of a parallelogram: the [gradient:target] $y$.
other-way = The other two sides lead to the same corner: start at [centre:{ $b }], and add the offset from [negative:{ $a }] to [context:{ $c }]. So the target is just one side away from two of the inputs: { $from_b } from [centre:{ $b }], and { $from_c } from [context:{ $c }].
stage-search = Search
dot = Now compare the target with { $word }. Their [?dot-product/dot:dot product] comes first: multiply place by place, and add.
lengths = Next come both lengths, by Pythagoras: square the two numbers, add them, and take the root.
cosine = The target is only a point, and we need a word. { $defined ->
    [yes] Compare it with [result:{ $word }] by the [?dot-product/cosine:cosine]: the dot product, divided by both lengths. Their directions are about { $angle }° apart, and the smaller the angle, the nearer the cosine is to 1.
   *[no] We compare it with [result:{ $word }] by the [?dot-product/cosine:cosine]. But a vector of zeros has no direction, so this cosine counts as 0.
}
ranking = Take the [?dot-product/cosine:cosine] of the target with every word $i$. **argmax** means “the $i$ with the highest value”, and that word is the answer. { $outcome ->
    [no-target] But the target is zero and has no direction, so every cosine counts as 0.
    [tie] Here there is a tie: { $winners }.
    [input] Here it is **{ $winner }**: one of the words that we put in!
   *[other] Here it is [result:{ $winner }].
}
stage-exclude = Exclude
exclude = The target is built from the inputs, so one of them often wins. Programs therefore **exclude** all three: $i \neq a, b, c$. { $outcome ->
    [no-target] With a target of zero, [result:{ $winner }] is merely the first word left.
    [tie] That leaves a tie ({ $winners }), and we take the first.
   *[other] { $needed ->
        [yes] Only this rule makes [result:{ $winner }] the answer.
       *[no] This time no input was ahead of [result:{ $winner }] anyway.
    }
}
miss = So does [centre:{ $b }] − [negative:{ $a }] + [context:{ $c }] **equal** [result:{ $winner }]? { $exact ->
    [yes] With these numbers it does: the gap between them is 0. Vectors learnt from text are almost never so exact, and their answer is only the best of the words that are allowed.
   *[no] No: the gap between them has a length of [result:{ $miss }]. The answer is only the best of the words that are allowed, and some word is always best, however far off it is.
}
    .symbols = gap $= \lVert \gradient‹y› - \result‹x_d› \rVert$, the length of $y - x_d$
stage-lengths = Lengths
stretch = Make [context:{ $c }] twice as long. No cosine between two words changes, yet it now counts double in the target. { $changed ->
    [yes] The answer switches from { $was } to [result:{ $winner }], because of length alone.
   *[no] Here [result:{ $winner }] is still the answer, but a long vector can drown out the other two.
}
unit = A long vector would count for more in the sum than a short one. So programs first divide each vector by its [?dot-product/length:length] $\lVert x \rVert$. That gives the **unit vector** $\hat‹x›$: the same direction, at length 1. { $zeros ->
    [yes] A vector of zeros stays zero.
   *[no] Every tip now lies on one circle.
}
unit-target = Build the target from the unit vectors, and search as before. Now no length can sway it. { $outcome ->
    [no-target] This target is zero, so no word is better than another.
    [tie] There is a tie ({ $winners }), and we take the first.
   *[other] { $changed ->
        [yes] The answer changes to [result:{ $winner }].
       *[no] The answer is still [result:{ $winner }].
    }
}
stage-score = Score
three-cosines = With unit vectors in the target, the search ranks the words just as this [result:score] $s_i$ does. It asks three plain things of a word: be **like** [centre:{ $b }], **unlike** [negative:{ $a }], and **like** [context:{ $c }]. No parallelogram is needed.
head-start = This is why inputs must be excluded. { $has_direction ->
    [yes] **{ $rival }** gets a full 1 for being like itself. If the other two inputs are alike, its other two cosines nearly cancel.
   *[no] An input usually gets a full 1 for being like itself, but **{ $rival }** has no direction.
} It scores { $theirs }, { COMPARE($theirs, $ours) ->
    [above] more than the { $ours } of [result:{ $winner }].
    [below] less than the { $ours } of [result:{ $winner }], so this time it loses anyway.
   *[equal] just as [result:{ $winner }] does.
}
stage-doubt = Doubt
shortcut = Was the offset needed at all? Skip it, and take the word most like **{ $alone }**, inputs aside. { $verdict ->
    [same] It is [result:{ $guess }] as well. So a right answer to this question would not show that the arithmetic works.
    [tie] Several words tie, and [result:{ $guess }] is among them. So that alone does not settle the question.
   *[other] It is [result:{ $guess }], not { $winner }. So here the offset did decide the answer.
}
recipes = The slides' formula takes the vectors as they are, and allows every word. The usual tools use unit vectors **and** exclude the inputs. { $agree ->
    [yes] Here both give [result:{ $winner }], but they often differ,
   *[no] Here one gives **{ $literal }** and the other [result:{ $winner }],
} so always say which recipe you used.
    .numbers = the slides: **{ $literal }**; the tools: [result:{ $winner }]
stage-ratios = Ratios
counts = Why should a text give two pairs the same offset? These made-up counts $X_‹wo›$ say how often a context word $o$ stood near a word $w$. Divide each by its row's total to get the [?probability:probability] $p(o \mid w)$ of meeting $o$ near $w$.
ratio = What turns [negative:{ $a }] into [centre:{ $b }]? Divide one row by the other: “{ $o }” has probability { $near_b } near [centre:{ $b }], { COMPARE($near_b, $near_a) ->
    [above] more than the { $near_a } near [negative:{ $a }].
    [below] less than the { $near_a } near [negative:{ $a }].
   *[equal] just as near [negative:{ $a }].
} A **ratio** of 1 says that a context does not tell the two apart; the other ratios describe their relation.
same-ratio = Now divide [result:{ $d }] by [context:{ $c }]. { ratios-compared }
short-same-ratio = Divide the row of [centre:{ $b }] by that of [negative:{ $a }], and [result:{ $d }] by [context:{ $c }]. { ratios-compared }
ratios-compared = { $alike ->
    [yes] The two pairs have much the same **ratios**, within a factor of { $mismatch }. That is what “the same relation” means in a text: it multiplies the chance of each context by the same number.
   *[no] If both pairs had the same relation, it would multiply the chance of each context by the same number. But these **ratios** differ, by a factor of up to { $mismatch }.
}
logs-compared = A log turns dividing into subtracting, so **equal ratios become equal offsets**{ $alike ->
    [yes] , and the target lands near [result:{ $d }].
   *[no] . These ratios differ, so the target misses [result:{ $d }] in at least one place.
}
short-logs = Give each word the vector $\ell_w$ of the [?exp-log/log:logs] of its probabilities. { logs-compared } GloVe's vectors are fitted to such logs, and inherit their offsets.
logs = Give each word the vector $\ell_w$ of the [?exp-log/log:logs] of its probabilities. { logs-compared } Click a column's name to plot it.
    .symbols = $\centre‹\ell_‹b,o›› - \negative‹\ell_‹a,o››$ against $\result‹\ell_‹d,o›› - \context‹\ell_‹c,o››$
trained = GloVe learns vectors whose dot products come close to such logs, biases aside. These fit perfectly: $u_o\T x_w = \log p(o \mid w)$. So the offset holds the log of every ratio, and pairs with similar ratios get similar offsets, though nobody asked for that.

## Derivations

why-target = Why is the target $x_b - x_a + x_c$?
    .add-and-take = Any point $y$ can be reached by going to $x_c$ first, and then along the offset from there to $y$.
    .equal-offsets = This is the one assumption: the offset from $c$ to the target is the offset from $a$ to $b$.
rule-add-and-take = Add and take away
    .symbols = $a = b + (a - b)$
    .says = Adding something and taking it away again changes nothing.
rule-equal-offsets = Equal offsets
    .symbols = $y - x_c = x_b - x_a$
    .says = The same relation has the same offset.
why-three-cosines = Why does the score split into three cosines?
    .cosine = The search ranks the words by this [?dot-product/cosine:cosine]: the dot product, divided by both lengths.
    .target = Write out the target $y$, which is built from the three unit vectors.
    .multiply-out = A dot product is a sum of products, so it multiplies out over a bracket just as a number does.
    .unit-dot = Unit vectors have length 1, so their dot product is their cosine. The top is the score $s_i$. The bottom is the same for every word $i$, so it cannot change their order.
rule-unit-vector = Unit vector
    .symbols = $\hat‹x› = \frac‹x›‹\lVert x \rVert›$
    .says = Let the word's length divide its own vector. That turns $x_i$ into the unit vector $\hat‹x›_i$.
rule-unit-dot = Cosine of unit vectors
    .symbols = $\hat‹a›\T \hat‹b› = \cos(a, b)$
    .says = The dot product of two unit vectors is their cosine.
why-log-offset = Why do equal ratios give equal offsets?
    .definition = Take the place of one context word $o$ in the offset from $a$ to $b$. Each $\ell$ is the [?exp-log/log:log] of a probability.
    .log-of-quotient = Read the rule from right to left: a difference of logs is the log of a fraction. That fraction is the first pair's ratio.
    .apart = The log of the second pair's ratio comes apart into a difference.
    .offset = This is the second pair's offset, plus $\log g$. If the ratios are equal, then $g = 1$ and $\log g = 0$: the offsets are equal too.
rule-like-ratios = Compare the ratios
    .symbols = $g =$ first ratio ÷ second ratio
    .says = The first pair's ratio is the second pair's, times some number $g$. The closer they are, the nearer $g$ is to 1.
why-trained-offset = Why does an offset hold the log of a ratio?
    .multiply-out = A [?dot-product/dot:dot product] multiplies out over a bracket, just as a number does.
    .log-of-quotient = A difference of logs is the log of a fraction. If two pairs agree on it for every context $o$, no $u_o$ can tell their offsets apart.
rule-perfect-fit = What training aims at
    .symbols = $u_o\T x_w = \log p(o \mid w)$
    .says = These vectors were chosen so that each dot product is the [?exp-log/log:log] of a probability. Real training only comes close.

## On real text

section-real = Success and failure on real vectors
hoped-for = hoped for
real-question = [negative:{ $a }] → [centre:{ $b }], [context:{ $c }] → ?
real-mark = { $right ->
    [yes] ✓
   *[no] ✗
} { $word }
real-tally = Vectors of { $dim } numbers for { $n } words, made by SVD from the State of the Union addresses, which is little text for this task. Of these { $total } questions, the slides' formula (every word allowed) gets { $slides } right, and the usual tools' recipe (unit vectors, inputs excluded) gets { $tools }. The questions are only examples, and no fair test.
real-plane = The plane through the three inputs
real = { $verdict ->
    [right] **A success.**
    [open] {""}
   *[wrong] **A failure.**
} [negative:{ $a }] is to [centre:{ $b }] as [context:{ $c }] is to [result:{ $d }], say the vectors{ $verdict ->
    [wrong] ; “{ $hoped }” is only number { $rank } of the words allowed.
    [barred] ; “{ $hoped }” is an input, so it is excluded.
   *[right] .
} The answer's cosine with the target is { $match }{ $rescued ->
    [yes] , and **{ $top }** would have won had it not been excluded.
   *[no] .
} { $doubt ->
    [input] “{ $d }” is one of the words that we put in.
    [same] Inputs aside, “{ $d }” is also the word most like “{ $alone }”, so the offset was not needed.
   *[other] Inputs aside, the word most like “{ $alone }” is “{ $guess }”, so the offset did decide.
} The picture shows the answer's shadow on the plane, which can hide much of the gap.
section-own = Ask your own question
input-real_question = a, b and c
    .help = Three English words: a is to b as c is to what? Add a fourth to see where it ranks.
input-real_unit = Unit vectors
input-real_exclude = Exclude the inputs
real-three-words = Type three words, such as “good better high”. A fourth can be the answer that you hope for.

## Under the walkthrough

try-exact = Put queen exactly on the fourth corner. Only then does the sum equal the word.
try-long = Make woman three times as long. That sways the answer, unless the vectors are first brought to length 1.
try-backwards = Ask it the other way round: woman is to queen as man is to what? See who would win if nobody were struck out.
try-capitals = Try the slides' question on capitals. Here the two pairs are far apart, and the right word wins with no help.
    .words = Russia Moscow France Paris Berlin aeroplane
try-unlike = Let the queen farm, and seldom wear her crown. The ratios no longer agree, and the parallelogram misses her.
erratum = The slides take the argmax over **all** words. That usually returns one of the inputs. In this lesson's example it gives { $literal }. The usual tools bring the vectors to length 1 and exclude $a$, $b$ and $c$, which gives { $tools }.
notes =
    .gensim = In gensim the question is `most_similar(positive=[b, c], negative=[a])`. It always uses unit vectors, and excludes the inputs.
    .name = The score of three cosines is known as 3CosAdd.
    .repeat = Exclusion has a price: “walk is to walked as put is to …” can never be answered, since the right word is an input.

prediction = Work out king − man + woman on this lesson's vectors, and take its cosine with **every** word. What do you find?
    .equal = It equals queen: the cosine is 1
    .nearest = It is not quite queen, but queen comes first
    .input = Another word comes before queen
reveal = The first is **{ $literal }**, with { $high } against { $low } for [result:{ $tools }]. Our vectors are made up, but real ones often do the same. The famous answer appears once the three inputs are struck out.

exercise = Word $a$ is to $b$ as $c$ is to what? The vectors are $\negative‹x_a = { $a }›$, $\centre‹x_b = { $b }›$ and $\context‹x_c = { $c }›$, and one possible answer has $x_i = { $i }$. Use them as they are, not as unit vectors. What is the cosine of $x_i$ with the target $y$?
hint = Work out $y = x_b - x_a + x_c$, place by place. Then divide the [?dot-product/dot:dot product] of $y$ and $x_i$ by both their lengths.
line-target = place { $place } of the target
line-dot = the dot product
line-target-length = the length of the target
line-word-length = the length of the word's vector
line-cosine = the cosine
slip-reversed = You took the offset backwards. It leads from $a$ to $b$, so it is $x_b - x_a$.
slip-all-added = You added all three vectors. Subtract $x_a$: the offset is a difference.
slip-both-subtracted = You subtracted $x_c$ too. The offset starts at $c$, so $x_c$ is added.
slip-crossed = You crossed the places. Multiply first by first and second by second.
slip-no-root = You stopped at the sum of the squares. The length is its root.
slip-no-squares = You added the sizes of the two numbers. Square them, add, and take the root.
slip-dot-only = You stopped at the dot product. Divide it by both lengths.
slip-lengths-added = You added the two lengths. Divide by their product.

remember =
    .target = To answer an analogy, take the word with the highest cosine to $x_b - x_a + x_c$: like $b$, unlike $a$, like $c$.
    .help = The sum does not equal the answer. Programs use unit vectors and exclude the inputs, or an input would often win.
    .ratios = Offsets agree when two pairs have the same ratios of probabilities, since a log turns ratios into differences.
next-question = A few examples prove little, so how can we measure whether one set of vectors is better than another?

formula-target = Target of an analogy
formula-ranking = Answer, as on the slides
formula-unit = Unit vector
formula-recipes = Answer, as the tools find it
formula-three-cosines = Score of three cosines
formula-trained = An offset and a ratio of probabilities
