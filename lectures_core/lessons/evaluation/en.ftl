title = Judging vectors
idea = What a score can and cannot say

question = Are these vectors any good? Set them a test, and then ask how far its score can be trusted.

## Controls

input-ratings = Ratings (made up)
    .help = In this order: tea–coffee, good–fine, coffee–cocoa, good–tea, bad–awful, fine–cocoa, tea–juice. A language model made them up for this lesson; real tests ask people.
input-synonym = Find a synonym of
    .is-awful = { word.awful }
    .is-good = { word.good }
    .is-fine = { word.fine }
input-group = Find the odd one among
    .is-drinks = coffee, good, juice, tea
    .is-opinions = bad, fine, good, tea
    .is-hot-drinks = awful, cocoa, coffee, tea
input-unknown = Word that model B lacks
    .is-good = { word.good }
    .is-fine = { word.fine }
    .is-bad = { word.bad }
    .is-awful = { word.awful }
    .is-tea = { word.tea }
    .is-coffee = { word.coffee }
    .is-juice = { word.juice }
    .is-cocoa = { word.cocoa }
input-size = Pairs in a small test
input-vectors = Vectors of model A
    .help = A row each for good, fine, bad, awful, tea, coffee, juice and cocoa.
input-rival = Vectors of model C
    .help = The same words, in the same order.

## Pictures and equations

word =
    .good = good
    .fine = fine
    .bad = bad
    .awful = awful
    .tea = tea
    .coffee = coffee
    .juice = juice
    .cocoa = cocoa
    .good-coffee = good coffee
    .bad-tea = bad tea
    .fine-tea = fine tea
    .good-juice = good juice
    .bad-coffee = bad coffee
    .awful-juice = awful juice
model =
    .a = model A
    .b = model B
    .a-shared = A, on B's pairs
plane-vectors = Model A (made up)
plane-rival = Model C (made up)
plane-reduced = Model B: A without “{ $word }”
plane-reviews = Reviews in model A
ask-synonym = Which means the same as [centre:{ $word }]?
ask-odd = Which word does not belong?
is-right = ✓ { $said }
is-wrong = ✗ { $said }
the-answer = Chosen: { $given }. Right answer: { $expected }.
cosine-with = cosine with { $word }
mean-cosine = mean $m_i$
highest = highest cosine
synonym-of = synonym of { $word }
odd-of = odd one out
options = the options, with the right one marked
model-says = A chooses
guessing = guessing
correct = correct
total = total
share-right = accuracy
accuracy-of = accuracy of { $model }
pair = { $first }–{ $second }
pair-heading = pair
rating = rating
cosine = cosine
the-ratings = ratings
rank-r = rank $\context‹r_i›$
rank-q = rank $\centre‹q_i›$
rank-axis-r = [context:rank by rating]
rank-axis-q = [centre:rank by cosine]
a-axis = by rating, $\context‹a_i›$
b-axis = by cosine, $\centre‹b_i›$
dots = Each pair is a dot
areas = Each product is an area
squares = Each $d_i^2$ is a square
sum-axis = [gradient:sum of the squares]
gauge = From the sum to $\rho$
same-order = same order
reversed-order = reversed
short-formula = short formula
scored = pairs scored
out-of = { $part } of { $whole }
share-scored = coverage
pairs-scored = pairs scored
pairs-asked = all pairs
rho-without = $\rho$ without this word (tick: with all)
all-orders = All { $count } orders of the cosines
orders-axis = orders
band = reach of luck
cloud = { $tests } tests of { $size } pairs each
rho-of =
    .d = $\rho$ of model D
    .e = $\rho$ of model E
wins =
    .d = D wins
    .e = E wins
    .neither = a draw
all-pairs = **all pairs**
test-number = test { $number }
share-misleading = share
won-by-worse = E's wins
all-tests = tests
praise = praise
complaint = complaint
by-vectors = A says
by-rival = C says
both-cosines = cosines
intrinsic-score = pairs: $\rho$
extrinsic-score = reviews: accuracy

## Steps

no-direction = A zero vector has no direction, so its cosines count as 0.
first-of-tie = Here options tie, and the first in the alphabet is taken.
praise-in-tie = Equal cosines count as praise.
no-order = A list of equal numbers has no order, so its $\rho$ counts as 0.

stage-vectors = Vectors
vectors = A **model** gives each word a [?dot-product:vector]. This one is made up: drag an arrow, or type in a cell. An **intrinsic** test judges the vectors themselves. It asks them questions about words, and compares their answers with the right ones.
    .symbols = $x_i$: the vector of word $i$
stage-synonyms = Synonyms
synonym-cosine = First task: which option is a **synonym** of [centre:{ $prompt }], a word with the same meaning? Vectors can answer only with angles. So take its [?dot-product/cosine:cosine] with each option, starting with [result:{ $option }].
synonym = The model chooses the option with the highest cosine, which is [result:{ $given }]. { $right ->
    [yes] That is right. Drag another option nearer in angle, and it changes its mind.
   *[no] That is wrong: the answer is “{ $expected }”. A high cosine can also mean an opposite, or just a badly placed vector.
}
    .symbols = choose the option $j$ with the highest $\cos(\centre‹x_i›, x_j)$
short-synonym = To judge a **model**, a set of word vectors $x_i$, ask it questions with known answers: an **intrinsic** test. As the synonym of [centre:{ $prompt }] it chooses the option with the highest [?dot-product/cosine:cosine], [result:{ $given }]. { $right ->
    [yes] That is right.
   *[no] That is wrong.
}{ $tied ->
    [yes] {" "}In a tie, the first is taken.
   *[no] {""}
} You can drag the arrows.
stage-odd = Odd one out
odd-mean = Second task: find the word that does not belong. To see how well [result:{ $word }] fits in, take the mean $m_i$ of its cosines with the other three. Under the [?dot-product/dot:sum sign], $j \ne i$ leaves out the word itself.
odd = Each word gets the mean $m_i$ of its cosines with the other three: their [?dot-product/dot:sum], with the word itself left out ($j \ne i$), divided by 3. The lowest mean marks the **odd one out**, here [result:{ $given }]. { $right ->
    [yes] That is right.
   *[no] That is wrong: the answer is “{ $expected }”.
}
accuracy = Ask many questions, and the share of right answers is the **accuracy**. Analogies are marked in the same way. Always hold it against blind guessing, which with { $options } options scores { $chance } on average.
stage-pairs = Pairs
ratings = Third task: put $n = { $n }$ pairs of words in order of likeness. In a real test, people rate each pair, say from 0 to 10. **These ratings are made up** for the lesson, so type your own.
    .symbols = $n$: the number of pairs
cosines = The model's own rating of a pair is its [centre:cosine]. We cannot just subtract the two columns: a cosine lies between −1 and 1, and the ratings have a scale of their own.
short-cosines = Another test has $n = { $n }$ pairs of words, which people rate for likeness. (**These ratings are made up**: type your own.) The model's own rating is the [centre:cosine]. Do the two agree? Their scales differ, so we cannot just subtract.
ranks = Keep only the order. A pair's **rank** is its place in a list, 1 for the highest: $\context‹r_i›$ by rating, $\centre‹q_i›$ by cosine. Lines cross where the two disagree. Equal values share the mean of their places: a tie for 2 and 3 gives both 2.5.
    .symbols = $\context‹r_i›, \centre‹q_i›$: the two ranks of pair $i$
stage-spearman = Spearman's ρ
centred = Ranks run from 1 to $n$, so their mean $\bar‹r›$ is half way, at { $middle }. Subtract it from every rank. What is left, $\context‹a_i›$ and $\centre‹b_i›$, is negative in the top half of a list and positive in the bottom half. The sum of squares $S$ says how widely the ranks spread.
    .symbols = $\context‹a_i› = \context‹r_i› - \bar‹r›, \quad \centre‹b_i› = \centre‹q_i› - \bar‹r›, \quad S = \sum_i \context‹a_i›^2$
correlation = A pair in the same half of both lists has a positive product $a_i b_i$. The cosine of the lists $a$ and $b$ adds these up, and scales the sum. This **correlation** of ranks is **Spearman's** $\rho$ (“rho”): 1 for the same order, −1 for the reverse, near 0 for no link.
    .symbols = $\result‹\rho› = \cos(\context‹a›, \centre‹b›) = \dfrac‹\context‹a›\T \centre‹b››‹\lVert \context‹a› \rVert \, \lVert \centre‹b› \rVert›$
differences = By hand it is quicker to take each pair's difference of ranks, $\gradient‹d_i›$. Squaring stops plus and minus from cancelling, and makes a large miss count most. { $gap ->
    [0] Here the two orders agree, so every difference is 0.
   *[other] No pair is further out than { $worst }, by { $gap }.
}
    .symbols = $\gradient‹d_i› = \context‹r_i› - \centre‹q_i›$
spearman = { $tied ->
    [yes] A short formula needs only the differences of ranks, $\gradient‹d_i› = r_i - q_i$. But it assumes that no ranks tie, and here some do. It gives { $shortcut }; the true $\rho$, the cosine of $a$ and $b$, is [result:{ $rho }].
   *[no] If no ranks tie, a short formula gives $\rho$ from the differences $\gradient‹d_i› = r_i - q_i$ alone. The same order makes their squares add up to 0, and $\rho = 1$. Every miss takes something off, and here [result:{ $rho }] is left.
}
ties = { $own ->
    [yes] Your lists have a **tie**: the bold ranks share the mean of their places.
   *[no] Suppose that { $second } were rated as high as { $first }: a **tie**. They share places 1 and 2, so both get 1.5.
} Tied ranks spread less, which the short formula does not know. With ties, use the cosine of $a$ and $b$.
    .symbols = $\result‹\rho› = \cos(\context‹a›, \centre‹b›)$, with ties or without
stage-coverage = Coverage
unknown = Model B is model A with one word deleted: [negative:{ $word }]. It has no cosine for { $lost ->
    [one] the pair
   *[other] the { $lost } pairs
} with that word, and most tools just skip such pairs. The share that is left is the **coverage**.
coverage = Call our vectors model A. Model B is only A without [negative:{ $word }], so it cannot be better. It skips that word's pairs; the share left is its **coverage**. Ranked afresh on those, $\rho$ { CHANGE($before, $after) ->
    [rises] **rises** from { $before } to [result:{ $after }]: B scores better by knowing less.
    [falls] falls from { $before } to [result:{ $after }], though no vector has moved.
   *[stays] stays at [result:{ $after }], which hides the missing word.
}
shared = The remedy: score both models on the **same** pairs, the { $n } that both know, and give the coverage beside each score. Now they are level, as they must be, and A knows one more word.
    .symbols = the same pairs for every model
stage-luck = Luck
chance = Could luck score { $rho }? Shuffle the cosines: of all { $count } ways to deal them out, [result:{ $share }] do at least as well. As a rule, about 95% of random orders score within the [gradient:reach of luck], on either side of 0. It takes about four times the pairs to halve that reach.
wander = Luck counts too. We simulate { $pool } rated pairs and two models, of which D is truly the better. On random tests of only { $size } pairs, D's $\rho$ wanders from { $low } to { $high }, and **the worse model wins [negative:{ $upsets }] of the { $tests }**.
more-pairs = Make each test { $times } times as large, and the cloud draws in. D's $\rho$ now stays between { $low } and { $high }, and E wins [negative:{ $upsets }] of the { $tests }. The closer two models are, the more pairs it takes to tell them apart.
stage-extrinsic = In use
reviews = An **extrinsic** test puts the vectors to work in a larger job, and scores that. Ours sorts reviews. A review's vector is the mean of its words' vectors, and it takes the label of the example with the higher cosine.
extrinsic = Now a rival, model C, takes both tests. { $outcome ->
    [opposed] Model { $leader } has the higher $\rho$, **yet does the job worse**.
    [agreed] This time model { $leader } wins both, but nothing promises that.
   *[level] One test cannot tell the two apart.
} Reviews need “good” far from “bad”, and no rated pair asks about that. Choose vectors by the job that you have for them.
short-extrinsic = An **extrinsic** test scores a job done with the vectors: here, labelling a review as the nearer in angle of “good coffee” (praise) and “bad tea” (complaint). **Accuracy** is the share right. { $outcome ->
    [opposed] Model { $leader } has the higher $\rho$, **yet does the job worse** than its rival.
    [agreed] Model { $leader } beats its rival in both, but nothing promises that.
   *[level] One test cannot tell the two rivals apart.
}

## Why?

rule-square-of-difference = Square of a difference
    .symbols = $(x - y)^2 = x^2 - 2\,x\,y + y^2$
    .says = Multiply the bracket by itself, in every term of the sum.
rule-split-sum = Split the sum
    .symbols = $\sum (x_i + y_i) = \sum x_i + \sum y_i$
    .says = Numbers can be added in any order, so add up each kind of term by itself.
rule-mean = Sum from the mean
    .symbols = $\sum_i r_i = n\,\bar‹r›$
    .says = A mean is the sum divided by $n$. So the sum of the ranks is $n$ times their mean.
rule-collect = Collect terms
    .symbols = $p\,x + q\,x = (p + q)\,x$
    .says = Terms of the same kind add up to one term.
rule-equal-lengths = Equal lengths
    .symbols = $\lVert a \rVert = \lVert b \rVert = \sqrt‹S›$
    .says = With no ties, $a$ and $b$ hold the same numbers in different orders. So both have the [?dot-product/length:length] $\sqrt‹S›$, and the two lengths multiply to $S$.
rule-known = Shown before
    .symbols = an earlier result can stand in
    .says = Put in what an earlier “Why?” found.
rule-sum-of-squares = Sum of squares
    .symbols = $1^2 + \ldots + n^2 = \frac‹n(n + 1)(2n + 1)›‹6›$
    .says = With no ties the ranks are 1 to $n$, and their squares have a known sum. It is right for $n = 1$, and going from $n - 1$ to $n$ raises it by exactly $n^2$.
rule-product-from-squares = Product from squares
    .symbols = $x\,y = \frac‹x^2 + y^2 - (x - y)^2›‹2›$
    .says = The dot product adds up the products $a_i b_i$. Rewrite each by solving $(x - y)^2 = x^2 - 2\,x\,y + y^2$ for $x\,y$. The 2 goes under the line.
rule-same-shift = The mean cancels
    .symbols = $(r_i - \bar‹r›) - (q_i - \bar‹r›) = d_i$
    .says = The same mean was taken from both ranks, so $a_i - b_i$ is just the difference of the ranks.

why-spread = How can $S$ be found from the ranks themselves?
    .definition = $S$ adds up the squares of the $a_i$, and each $a_i$ is a rank minus the mean rank.
    .split-sum = Add up each kind of term by itself. Every middle term has the factor $2\,\bar‹r›$, and the last term is the same all $n$ times.
    .collect = Minus two of $n\,\bar‹r›^2$ and plus one leave minus one. The next step's “Why?” goes on from here.
why-lengths = Why does the bottom of $\rho$ depend only on $n$?
    .known = The “Why?” of the step before found this form of $S$.
    .definition = The mean rank $\bar‹r›$ is $(n + 1)/2$, and so its square is $(n + 1)^2/4$.
    .factor-out = Both terms hold $n(n + 1)/12$. The first holds it $4n + 2$ times, and the second $3(n + 1)$ times.
    .collect = In the bracket, $4n - 3n$ is $n$, and $2 - 3$ is −1.
    .multiply-out = $(n - 1)(n + 1)$ is $n^2 - 1$. This is $S$ for any $n$ pairs without ties, whatever their order.
why-shortcut = Why is the correlation of ranks this short formula?
    .definition = $\rho$ is the [?dot-product/cosine:cosine] of $a$ and $b$, the two lists of ranks less their mean.
    .split-sum = Add up each kind of term by itself. The squares of the $a_i$ add up to $S$, and so do those of the $b_i$.
    .cancel = Divide each part of the top by $2S$. The first part, $S + S$, cancels to 1.
    .known = The “Why?” of the step that defined $\rho$ found $S = n(n^2 - 1)/12$. So $2S$ is $n(n^2 - 1)/6$, and that is where the 6 comes from.
why-tied = Why does the short formula fail with ties?
    .definition = $\rho$ is the [?dot-product/cosine:cosine] of $a$ and $b$, the two lists of ranks less their mean. That holds with ties too.
    .split-sum = Here we must stop. The short formula goes on to put $n(n^2 - 1)/12$ for both of the first two sums, but a list with a tie has a smaller sum.

## Under the walkthrough

try-opposites = Ask for a synonym of “good”. Opposites have the same neighbours, so trained vectors often make this model's mistake.
try-squeezed = Push the ratings to the two ends of the scale, but keep their order. No rank changes, and so neither does $\rho$.
try-mended = Move “cocoa” over to the other drinks. One vector changes two cosines, and $\rho$ jumps.
try-coarse = Rate every pair either 0 or 10. With so many ties, the short formula is well off.
notes =
    .made-up = A language model made up the vectors, the questions and the ratings for this lesson. Real tests, such as WordSim-353 and SimLex-999, have hundreds of pairs rated by people.
    .names = The slides also call intrinsic tests “in vitro”, and extrinsic ones “in vivo”. They name the task of ranking pairs but no score for it; Spearman's $\rho$ is the usual one.
    .reach = The 1.96 in the reach of luck comes from the bell curve, which has 95% of its area within 1.96 standard deviations of its middle. For random orders one standard deviation of $\rho$ is $1/\sqrt‹n - 1›$. On few pairs the curve fits only roughly.
    .tools = SciPy's `spearmanr` and the lab's Evaluate page give the same $\rho$, ties included. They give none for a list of equal numbers.

section-real = On real text: one model, six scores
input-real_words = Commonest words kept
real-size = { $size } words
real-scored = Pairs scored with { $size } words (faint: with all)
real-rating = rating (made up)
real = These vectors come from an SVD of the State of the Union addresses, and the test is the lab's { $total } pairs, with ratings made up by a language model. Every row has **the same vectors**, and only keeps more or fewer of the { $most } words. The best score, [result:{ $rho }], goes to { $best } words, and rests on { $n } pairs. A random order seldom scores beyond the reach of luck.

prediction = Two models take the same test of rated pairs. A scores $\rho$ = 0.6 and B scores 0.9. Which has the better vectors?
    .higher = B: its score is much higher
    .lower = A: a lower $\rho$ is better
    .unknown = The scores alone do not tell
reveal = Model A scores { $before }. Delete “{ $word }” from it, and it scores { $after } with no vector improved, since the pairs that it got most wrong are skipped. Ask how many pairs were scored, and whether they were the same ones.

exercise = Five pairs, A to E, have the ratings { $ratings } and the cosines { $cosines }. Rank both lists, with 1 for the highest: $r_i$ by rating, and $q_i$ by cosine. Find Spearman's $\rho$.
hint = Write each pair's two ranks side by side, and subtract: $d_i = r_i - q_i$. [?dot-product/dot:Add up] the squares. Then $\rho = 1 - 6 \sum_i d_i^2 / (n(n^2 - 1))$, with $n$ the number of pairs.
line-difference = the difference of pair { $pair }'s ranks
line-squares = the sum of the squared differences
line-scale = the bottom of the fraction
line-rho = the correlation of the ranks
slip-opposite-ends = You ranked the cosines from the lowest. In both lists, rank 1 goes to the highest value.
slip-no-ranks = You subtracted the cosine from the rating. Replace each by its rank first.
slip-no-squares = You added the sizes of the differences. Square each one first.
slip-bracket-squared = You squared $n - 1$. Square $n$ first, and then take 1 away.
slip-no-six = You left out the 6. Multiply the sum of squares by it before you divide.
slip-no-one-minus = You stopped at the fraction, which measures disagreement. Take it away from 1.

remember =
    .tests = An intrinsic test asks the vectors about words. An extrinsic test scores a job that is done with them.
    .rho = Spearman's $\rho$ compares two orders: 1 if they are the same, −1 if they are reversed.
    .doubt = A higher score need not mean better vectors. Check the coverage, the size of the test, and whether it is like your job.
next-question = Every test here gave a word one vector. What if the word has two meanings?

formula-synonym = Choosing a synonym
formula-odd = Mean cosine, for the odd one out
formula-accuracy = Accuracy
formula-correlation = Spearman's ρ
formula-spearman = Spearman's ρ without ties
formula-unknown = Coverage
formula-chance = How far ρ gets by luck
