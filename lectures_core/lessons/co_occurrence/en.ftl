title = Co-occurrence
idea = Slide a window, count the pairs

question = How does a text become a table of numbers? Slide a window along it, and count which words meet.
example =
    .text = Cats chase dogs. Dogs chase cats. Chase big dogs.
    .word = chase

## Controls

input-direction = Direction
    .is-both = Both
    .is-left = Left
    .is-right = Right
input-distance = Weigh by 1/distance
input-word = Word to follow
input-real_word = Centre word

## Pictures and equations

the-text = The text
window-pairs = Pairs in the window
own-pairs = All its pairs
matrix = $X$, { $n } × { $n }: [centre:centre] rows, [context:context] columns
worth = { $distance ->
    [1] 1
    [2] ½
    [3] ⅓
   *[4] ¼
}
adds = +{ worth }
side =
    .left = Neighbours on the left
    .right = Neighbours on the right
    .both = Both sides: symmetric
next-door = Distance 1: next door
far =
    .in-full = { $m ->
        [2] Distance 2, counted in full
       *[other] Distance 2 to { $m }, in full
    }
    .weighted = { $m ->
        [2] Distance 2, weighted
       *[other] Distance 2 to { $m }, weighted
    }
window-of = Window $m = { $m }$
counted = Counted: $X$
by-chance = The totals of $X$, and chance: $E$
chance-rule = row total × column total ÷ $N$
comparison =
    .ratio = Times more than chance
    .pmi = Its logarithm: PMI
    .ppmi = Without negatives: [result:PPMI]
pair = { $centre } · { $context }
ranked =
    .count = Ranked by **count**
    .ppmi = Ranked by **PPMI**
ranking-key = A tick marks the count that chance would give.{ $rest ->
    [0] {""}
    [one] {" "}These pairs head the two rankings; 1 more is not shown.
   *[other] {" "}These pairs head the two rankings; { $rest } more are not shown.
}
distance = distance
meetings = meetings
left = left
right = right
all-pairs = pairs
watched = watched
skipped = skipped
more-cells = { $count ->
    [one] and 1 more cell
   *[other] and { $count } more cells
}
plain-count = $\result‹X_‹ij›› =$ how often $\context‹w_j›$ is in the window of $\centre‹w_i›$

## Steps

stage-count = Count
empty = { $n ->
    [one] The text's only **token** (word or mark) gets
   *[other] Each of the $n = { $n }$ different **tokens** (words and marks) gets
} a row and a column of a [?matrix:matrix] $X$. The cell $X_‹ij›$ in row $i$ and column $j$ counts how often word $\context‹w_j›$ is at most $m$ places from word $\centre‹w_i›$.
first-pair = The window stands on [centre:{ $centre }], its **centre**, and the context word [context:{ $context }] is inside it. That pair adds [result:{ worth }] where the centre's row meets the context word's column. The sign ← means “becomes”.
same-window = [context:{ $context }] is inside the same window, so it adds [result:{ worth }] to the same row, in the column of that word.
rest-of-window = The [context:other words] in the same window add to the same row, each in the column of that word.
new-sentence = On to sentence { $sentence }. A window stops at the ends of its sentence, so [centre:{ $centre }] meets nothing from the one before.
met-before = [centre:{ $centre }] meets a neighbour that it has met before, so that cell grows. The matrix keeps how often, and forgets where.
new-company = [centre:{ $centre }] is the centre again, in new company. Every occurrence of a word adds to the same row.
slides-on = The window slides on. [centre:{ $centre }] is the centre now, so its [context:neighbours] are counted in its row.
all-windows = We skip ahead. The window has counted { $count ->
    [one] the last pair
   *[other] the other { $count } pairs
} in just the same way, and the matrix is finished.
stage-vector = Vector
vector = The window has stood on every word in turn. The row of [centre:{ $word }] is now its [?dot-product:vector]: { $met ->
    [0] all zeros, since its window never held a neighbour. Click another word to follow it.
   *[other] the company that it keeps. Point at a cell to light up the pairs that it counted, or click another word.
}
stage-direction = Direction
direction = A window may look left, right or both ways. If one word is left of another, the other is right of it: each half is the other's [?matrix/transpose:transpose] (T), with rows for columns. Their sum forgets word order.
stage-distance = Distance
in-full = { $window ->
    [1] Suppose that the window were { $m }. It would also take in
   *[other] A window of { $m } also takes in
} words that are further away. They tell more about the topic and less about the grammar, yet the [?dot-product/dot:sum] $\sum$ counts each as much as a near one.
weighted = A far neighbour says less, so a meeting can be counted as 1/distance: next door adds 1, and two places away adds only ½.
short-weighted = A wider window, here $m = { $m }$, also takes in far neighbours, which say less. So the [?dot-product/dot:sum] $\sum$ can count a meeting as 1/distance: next door adds 1, and two places away only ½. Next, back to the matrix that we counted.
none-far = Here [centre:{ $word }] has no far neighbour, so its row gains nothing.
stage-chance = Chance
totals = { $top ->
    [all] Every pair that met has the same count, { $X }, so take [centre:{ $centre }] with [context:{ $context }]. Common words often meet
    [shared] [centre:{ $centre }] with [context:{ $context }] ties for the biggest count, { $X }. But common words often meet
   *[alone] The biggest count is that of [centre:{ $centre }] with [context:{ $context }]: { $X }. But common words often meet
} by luck alone. So add up each row ($X_‹i\bullet›$), each column ($X_‹\bullet j›$) and all the cells ($N$).
expected = Of the total of { $N }, the column of [context:{ $context }] holds { $column }. If words mixed at random, it would hold the same share of the { $row } in the row of [centre:{ $centre }], which makes [result:{ $E }]: the **expected** count $E_‹ij›$.
stage-ppmi = PPMI
ratio = Divide what was counted by what chance would give. { COMPARE($X, $E) ->
    [above] Here { $X } is more than { $E }, so the ratio is above 1: the two words seek each other's company.
    [below] Here { $X } is less than { $E }, so the ratio is below 1: the two words avoid each other.
   *[equal] Here the two are equal, so the ratio is 1: the words meet just as often as by chance.
}
    .symbols = ratio $= X_‹ij› / E_‹ij›$
pmi = The [?exp-log/log:logarithm] of that ratio is the **pointwise mutual information**, or PMI. It is 0 for “just as by chance”, positive for more and negative for less. A pair that never met gets $\log 0 = -\infty$, minus infinity.
ppmi = Not having met in one text proves little, so everything negative becomes 0: max takes the larger of two numbers. What is left is the **positive** PMI, or PPMI, and its rows are the new word vectors.
rarer = [centre:{ $centre }] with [context:{ $context }] has a count of only { $X }, where the other pair had { $big }. But chance would give it just { $E }, so it scores higher: [result:{ $score }] against { $rival }.
stage-ranking = Ranking
overtaken = A big count need not be an informative one. [negative:A pair with the top count] is overtaken by a [context:rarer pair], because a larger share of its count is what chance would give anyway.
not-overtaken = { $top ->
    [all] Every pair has the same count, so by count none leads. { $flat ->
        [yes] They all tie in PPMI as well. Repeat one pair in the text to break the tie.
       *[no] PPMI still tells them apart: the rarer the two words, the more their meeting says.
    }
   *[other] Here no smaller count scores clearly higher than the biggest one. The two rankings part company when one word, such as “the”, stands beside almost everything.
}

## Derivations

why-expected = Why does chance give row × column ÷ $N$?
    .cancel = One $N$ above the line cancels one below it.
rule-expected-count = Expected count
    .symbols = expected count = tries × probability
    .says = Make $N$ pairs at random, each from one draw of a centre and one of a context. Call $q$ the [?probability:probability] that a pair is [centre:{ $centre }] with [context:{ $context }].
rule-independence = Independent draws
    .symbols = $p(A$ and $B) = p(A)\,p(B)$
    .says = Neither draw affects the other, so their [?probability:probabilities] multiply: $p(w_i)$ that the centre is [centre:{ $centre }], and $p(w_j)$ that the context is [context:{ $context }].
rule-share = Probability as a share
    .symbols = probability = count ÷ total
    .says = A centre is drawn as often as it occurs: its row's share of $N$. For a context, it is its column's share.

why-pmi = Books define PMI by probabilities. Why is that the same?
    .definition = Pick one of the counted pairs at random. $p(w_i, w_j)$ is the [?probability:probability] that it is [centre:{ $centre }] with [context:{ $context }], $p(w_i)$ that it has this centre, and $p(w_j)$ that it has this context.
    .shares = Each probability is a share of $N$: the cell's, the row's and the column's. So each count is divided by $N$.
    .cancel = Both sides of the stroke are divided by $N$, and that cancels. One $N$ is left.
    .chance = What we divide by is now $E_‹ij›$, the count that chance would give. So PMI needs nothing but counts.

## Under the walkthrough

try-wider = Widen the window to 2. The first and third words never stand side by side, but now they meet.
    .word = cats
try-right = Look only to the right. The matrix is no longer symmetric: it remembers which word came first.
try-weights = Take a window of 3 with weights, and watch the far neighbours add ½ and ⅓.
try-new-york = Put “the” everywhere and “New York” once. The biggest count loses to the smallest.
notes =
    .stops = As on the slides, a full stop is a token, and a window stops at the end of its sentence. The GloVe program weighs by 1/distance, with a window of 15.
    .base = The logarithm here is natural. Many books use base 2, which multiplies every PPMI by the same factor and changes no cosine.

section-real = The same on a real text
real-counts = **Biggest counts**
real-ppmi = **Highest PPMI**
real = Neighbours of “{ $word }” in { $tokens } words of State of the Union addresses, with a window of { $window }. The text's { $commonest } commonest words stand near everything, and so say little: they take { $left } of the places by count, and { $right ->
    [0] none
   *[other] { $right }
} by PPMI. The PPMI list leaves out pairs that met fewer than { $fewest } times.

# The words of the prediction's text, which has the same shape in every language.
prediction-words =
    .the = the
    .cat = cat
    .saw = saw
    .dog = dog
    .new = new
    .york = york
prediction = “The cat saw the dog. The dog saw the cat. The dog saw New York.” Which pair of neighbours is the most informative, by PPMI?
    .new-york = “New York”, though it occurs only once
    .the-dog = “the dog”: it has the biggest count
    .saw-the = “saw the”: it joins two common words
reveal = “The” stands beside almost everything, so chance alone would give its biggest pair { $expected } of its { $count } meetings. “New” and “York” occur nowhere but together, and their single meeting scores { $score }.

exercise-words =
    .tea = tea
    .milk = milk
    .lemon = lemon
    .honey = honey
exercise = A text has two sentences: **“{ $first }”** and **“{ $second }”**. The window reaches $m = { $m }$ words to both sides, and a meeting counts as 1/distance. What is $X_‹\centre‹{ $centre }›,\,\context‹{ $context }››$?
hint = Stand on each occurrence of the centre word, the first of the two under $X$. Add 1 for the other word next to it, and ½ for it two places away.
cell = Sort the meetings by where the context word stood: $L_1$ and $R_1$ count those next door on the left and right, and $L_2$ and $R_2$ those two places away, which add only ½.
line-left-1 = how often “{ $context }” is just left of “{ $centre }”
line-right-1 = how often “{ $context }” is just right of “{ $centre }”
line-left-2 = how often “{ $context }” is two places left of “{ $centre }”
line-right-2 = how often “{ $context }” is two places right of “{ $centre }”
line-cell = the cell, with each meeting weighted
slip-near-as-far = You counted the next-door meetings a second time. Here, count only those exactly two places away.
slip-all-halved = You halved every meeting. One next door adds a whole 1.
meeting = In sentence { $sentence }, [context:{ $context }] is in the window of this [centre:{ $centre }], and adds [result:{ worth }].
slip-whole-counts = You counted every meeting as 1. A word two places away adds only ½.
slip-one-side = You looked only to the right. The window reaches to the left as well.
slip-joined-sentences = You let the window run on into the other sentence. It stops where its sentence ends.

remember =
    .matrix = The co-occurrence matrix counts which words meet in a window. A word's row is its vector.
    .chance = Common words meet often by chance alone, so a big count need not say much.
    .ppmi = PPMI is the log of a count over what chance would give, with negatives set to 0.
next-question = A row is as long as the vocabulary. Can a few numbers say almost the same?

formula-empty = Co-occurrence count
formula-weighted = Count weighted by distance
formula-expected = Count expected by chance
formula-ppmi = Positive pointwise mutual information
