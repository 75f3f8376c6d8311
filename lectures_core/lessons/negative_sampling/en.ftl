title = Negative sampling
idea = Tell real pairs from noise

question = Must every pair be weighed against the whole vocabulary? No: it is enough to tell it from a few random words.
example =
    .text = Dogs chase cats. Cats chase dogs. Chase wild cats.
    .centre = chase
    .context = cats
glossary =
    времена = times
    правления = of the reign
    слово = word
    из = from
    москвы = Moscow

## Controls

input-negatives = Negatives K
input-exponent = Exponent

## Pictures and equations

the-text = The text: its pairs are $D$
context-vectors = Context vectors $U$
word-o = word $o$
centre-c = centre $\centre‹c›$
real-z = real? $z$
in-text = in the text
tick = ✓
unknown = ?
terms = $n = \result‹{ $n }›$ terms for every pair
one-plus = [context:1] real pair + [negative:{ $K }] drawn at random
damped = damped $f(w)^‹{ $power }›$
noise-p = noise $\negative‹P(w)›$
noise-key = Sum of the damped counts: { $total }. Tick: share of the text.
weight-axis = weight in the draw
cells-each = cells
unigram-table = The unigram table: { $cells } cells
more-cells = { $count } more cells, in the lines that are left out
cells-of = cells of $w \approx { $cells } \cdot \negative‹P(w)›$
rounded-to = so **{ $word }** gets { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
shares = Shares of **{ $draws }** draws
tally-key = Tick: the expected share, $P(w)$
share = share
share-of = share of { $word }
draws-of = draws of $w$
all-draws = all draws
looked-up = cell { $cell } holds [negative:{ $word }]
clash-chance = chance of a true neighbour
zero-means = $z = 0$ means “drawn at random”
row-u = its row of $U$
said = said $\sigma(s)$
loss-part = loss $\result‹J_w›$
pulls = pull
pushes = push
full-softmax = Full softmax
hierarchical-softmax = Hierarchical softmax
negative-sampling = Negative sampling
fork = fork { $k }
work = scores: [result:{ $scores }], multiplications: **{ $work }**
surprise = $-\log p(o \mid c) \approx { $loss }$
own-loss = its own loss: $J \approx { $loss }$
like-n = grows like $n$
like-log = grows like $\log n$
like-k = $K + 1$, whatever $n$ is
every-one = every one
only-these = only these
cost-rule = multiplications ≈ 3 · [result:scores] · $d$

## Steps

stage-idea = Idea
softmax = To learn from the one pair [centre:{ $centre }] → [context:{ $context }], the [?softmax:softmax] scores and moves **every** [?matrix:row] of $U$. Here that is { $n } rows; with a real vocabulary it can be 100,000.
easier = Ask an easier question: is this pair real? The text gives the answer [context:yes], $z = 1$. So that “always yes” cannot win, we add $K = { $K }$ random { $K ->
    [one] [negative:negative],
   *[other] [negative:negatives],
} with $z = 0$.
short-question = The [?softmax:softmax] scores every [?matrix:row] of $U$. Ask an easier question: is this pair real? One of the text's pairs $D$ ($\in$ means “in”) gets the label [context:yes], $z = 1$. So that “always yes” cannot win, we add $K = { $K }$ random { $K ->
    [one] [negative:negative],
   *[other] [negative:negatives],
} with $z = 0$.
stage-noise = Noise
counts = Where do negatives come from? Start from how often each word occurs. If we drew by these counts alone, “the” and “of” would come up all the time in real text, and rare words hardly ever.
power = { $exponent ->
    [0] With an exponent of 0 every weight is 1, however frequent the word.
    [1] With an exponent of 1 nothing is damped: the weights are the counts.
   *[other] Raise each count to the power ${ $power }$. The curve bends below the diagonal: large counts lose much, and a count of 1 loses nothing.
}
normalised = Divide by the [?dot-product/dot:sum] to get the [negative:noise distribution].
short-noise = A word $w$ is drawn as a negative with the [?probability:probability] $\negative‹P(w)›$: its count $f(w)$ to the power ${ $power }$, over the [?dot-product/dot:sum Σ] of these for all words. { $exponent ->
    [1] A power below 1 would give rare words a larger share than they have of the text.
   *[other] The power damps large counts, so frequent words do not take over.
}
shift = { CHANGE($before, $after) ->
    [rises] The rare word **{ $word }** rises from { $before } of the text to { $after } of the draws.
    [falls] The frequent **{ $word }** falls from { $before } to { $after }.
   *[stays] **{ $word }** keeps its share of the text, { $after }.
}
stage-table = Table
table = To draw quickly, write the words into a table once, each filling a share $P(w)$ of the { $cells } cells. Now one random number picks a word. { $cells ->
    [100] {""}
   *[other] A hundred cells would be too few for this text's rarest word.
}
tally-10 = Does a random cell really follow $P(w)$? Draw { $draws } cells and count the words. With so few draws, luck has a large say.
tally-100 = Go on to { $draws } draws. The largest gap between a drawn and an expected share is now { $gap }.
tally-10000 = After { $draws } draws the largest gap is { $gap }. What remains comes from luck, and from rounding to { $cells } cells; word2vec's own table has a hundred million.
stage-draw = Draw
drawn = { $kind ->
    [first] Back to our pair. Pick a random cell: number { $cell } holds [negative:{ $word }], our first negative. Only the observed word [context:{ $context }] is left out of the draw.
    [again] Cell { $cell } gives [negative:{ $word }] again. Repeats are allowed, and each one counts.
   *[new] Cell { $cell } gives [negative:{ $word }], negative { $k } of { $K }. The centre word plays no part in the draw.
}
unchecked = { $kind ->
    [caught] The negative [negative:{ $word }] really does stand near [centre:{ $centre }]! Nobody checks a draw against the text. It does little harm, because a true neighbour also keeps turning up with $z = 1$.
    [lucky] Nobody checks a negative against the text. No true neighbour of [centre:{ $centre }] was drawn, but that was luck: such words fill [context:{ $clashing }] of the { $allowed } cells that can be drawn.
   *[alone] Nobody checks a negative against the text. Here [centre:{ $centre }] has no other neighbour, but if it had, that word could be drawn like any other.
}
short-unchecked = Each word fills a share $P(w)$ of the **unigram table**, and random cells give the negatives; only [context:{ $context }] is left out. Nobody checks them against the text{ $kind ->
    [caught] : [negative:{ $word }] really does stand near [centre:{ $centre }]! That does little harm, as it also turns up with $z = 1$.
    [lucky] . That no true neighbour of [centre:{ $centre }] was drawn is luck.
   *[alone] : if [centre:{ $centre }] had another neighbour, it could be drawn too.
}
stage-score = Score
scores = Score each example by the [?dot-product/dot:dot product] of its row with $\centre‹v_c›$, as skip-gram does. No other row of $U$ is looked at.
sigmoid = The [?softmax/sigmoid:sigmoid] $\sigma$ turns each score into the [?probability:chance] that its pair is real. Each is judged alone, so there is no sum over the vocabulary, and they need not add up to 1. “Why?” finds the curve's slope.
short-sigmoid = A word's score $s$ is the [?dot-product/dot:dot product] of its row of $U$ with $\centre‹v_c›$. The [?softmax/sigmoid:sigmoid] $\sigma$ turns it into the chance that the pair is real. Each pair is judged alone, with no sum over the vocabulary. “Why?” finds the curve's slope.
real-loss = The real pair should get 1. Its [?probability/loss:loss] is the surprise at “yes”, minus the [?exp-log/log:log] of that chance: the further [context:{ $context }] is below the top of the curve, the larger.
loss = A [negative:negative] should get 0, so its loss is the surprise at “no”, whose chance is $1 - \sigma(s) = \sigma(-s)$. The [result:loss] $J$ is the sum over all the examples.
short-loss = The [?probability/loss:loss] $J$ adds up the surprises: minus the [?exp-log/log:log] of the chance $p$ of each true label. For the real pair that chance is $\sigma(s)$. For each [negative:negative] $j$ ($∼$ means “drawn from”) it is $1 - \sigma(s) = \sigma(-s)$.
stage-update = Update
errors = A pair's [gradient:error] $\gradient‹\delta›$ is the [?derivative:slope] of the loss along its score. It is what the model said minus the label: the length of the dashed arrow. Below zero it [context:pulls], and above zero it [negative:pushes].
why-error = Why is the real pair's error $\sigma(s) - 1$?
    .definition = The error is the [?derivative/derivative:derivative] of the loss along the real pair's score $s$. Write the loss out: this pair's term, and those of the negatives.
    .constant = Each negative has a score of its own. Its term does not change with $s$, so its slope is 0.
    .cancel-yes = $\sigma(s)$ stands both below the line and above it, and cancels.
    .multiply-out = What is left is what the model said, minus the label $z = 1$. The “Why?” of the push does the same for $z = 0$.
pull = { $moves ->
    [yes] [context:Pull:] the real word's vector moves along $\centre‹v_c›$, which raises its score. The step is its error times the [?derivative/descent:learning rate] $\eta = { $eta }$.
   *[no] [context:Pull:] the real word's vector would move along $\centre‹v_c›$. Here $\centre‹v_c›$ is zero, so it stays where it is.
}
push = { $moves ->
    [yes] [negative:Push:] each negative moves the opposite way, once for every time it was drawn. Rows of $U$ that stay where they are: **{ $resting }** of { $n }.
   *[no] [negative:Push:] each negative would move against $\centre‹v_c›$. Since that is zero, no row of $U$ moves.
}
why-push = Why is a negative pushed by $\sigma(s)\,\centre‹v_c›$?
    .chain = One draw of [negative:{ $word }] adds $J_j = -\log(1 - \sigma(s))$ to the loss. Its row changes that only through its score $s$, so by the [?derivative/chain:chain rule] two slopes multiply.
    .slope-of-dot = The score is the [?dot-product/dot:dot product] of the row with $\centre‹v_c›$, so its slopes are the numbers of $\centre‹v_c›$.
    .minus-sigmoid = The 1 does not change with $s$, so the slope of $1 - \sigma(s)$ is minus the sigmoid's.
    .cancel-no = $1 - \sigma(s)$ cancels. What remains is $\centre‹v_c›$ times the error, $\gradient‹\delta_j› = \sigma(s) - 0$. The step goes against this gradient.
move-centre = The centre feels all these words $w$ at once, from their old places: it is pulled along [context:{ $context }] and pushed against each [negative:negative], in proportion to their errors.
why-centre-gradient = Why does the centre feel them all?
    .definition = The step goes against the [?derivative/gradient:gradient] of the loss. Write the loss out: one term for each word $w$, with + for the real one and − for a negative.
    .chain = $\centre‹v_c›$ changes a term only through that word's score. By the [?derivative/chain:chain rule], the word's error multiplies the slope of the score.
again = Score the same examples again.
fresh = The next pair will get fresh negatives.
stage-cost = Cost
objectives = The same pair under all three objectives. A score costs $d$ multiplications, and its gradients $2d$ more. { COMPARE($sampled, $n) ->
    [below] Sampling takes { $sampled } scores here, fewer than the softmax's { $n }.
    [above] Sampling takes { $sampled } scores here, more than the softmax's { $n }: it needs a real vocabulary to pay off.
   *[equal] Sampling and the softmax both take { $n } scores here: so small a vocabulary leaves nothing to save.
}
real-size = Now let each square be $U$ for { $n } words, with $d = { $d }$. Negative sampling does about 1/{ $ratio } of the softmax's work. The price: it learns good vectors, but gives no $p(o \mid c)$.
short-real-size = Let each square be $U$ for $n = { $n }$ words of $d = { $d }$ numbers. A score and its [?derivative/gradient:gradients] take $3d$ multiplications. Sampling does about 1/{ $ratio } of the softmax's work. The price: it gives no $p(o \mid c)$.

## Under the walkthrough

try-slides = Build a table of $(o, c, z)$ like the slides', for the pair “{ $centre }” → “{ $context }”.
    .text = Troubled times began. Word from Moscow.
    .centre = times
    .context = troubled
try-lopsided = Let one word take over the text. The power ¾ cuts the share of the commonest (**{ $falls }**), and lifts that of the rest (**{ $rises }**).
try-flat = Set the exponent to 0. Every word gets the same number of cells, however rare it is.
try-repeats = Draw 7 negatives from so few words. Some come twice or more, and are pushed that much harder.
erratum-sign = The slides maximise $J_t$ here, after minimising $J$ for the softmax. We keep to one loss, $J = -J_t$, and minimise it.
erratum-unchecked = The slides define $z = 0$ by $(c, o) \notin D$. The draw does not check that: a negative is just a random word.
notes =
    .how-many = The slides advise $K$ = 5 to 20 for small corpora, and 2 to 5 for large ones.
    .programs = If a draw hits the observed word, gensim skips it and has fewer than $K$ negatives. fastText draws again, as this page does, but its exponent is ½.

prediction = A word stands next to the centre word in the text. Can it be drawn as a negative for another pair of that centre?
    .yes = Yes, like any other word
    .never = No: negatives never occur with the centre
    .last = Only if no other word is left
reveal = It can, and here it was: the draw never looks at the centre word or its neighbours. “{ $word }” is pushed away this time, and pulled back whenever its own pair with “{ $centre }” comes up.

exercise = The centre word has $\centre‹v_c = { $v }›$ and the observed word has $\context‹u_o = { $real }›$. The two negatives have $\negative‹u_1 = { $first }›$ and $\negative‹u_2 = { $second }›$. What is the loss $J$ that we minimise? Use natural logarithms, and $\sigma(s) = 1 / (1 + \exp(-s))$.
hint = Take three [?dot-product/dot:dot products] $s$. With the [?softmax/sigmoid:sigmoid] and the [?exp-log/log:log], add $-\log \sigma(s)$ for the observed word and $-\log \sigma(-s)$ for each negative.
exercise-words =
    .centre = centre
    .real = real
    .first = first
    .second = second
line-score = the score of { $k ->
    [0] the observed word
   *[other] negative { $k }
}
line-part = the loss of { $k ->
    [0] the observed word
   *[other] negative { $k }
}
line-loss = the whole loss
slip-first-only = You multiplied only the first numbers. A dot product adds the products of all the places.
slip-real-flipped = You treated the observed word as a negative. The real pair needs $\sigma(s)$, with no minus.
slip-no-log = You took how far the chance falls short of 1. The loss is minus the log of the chance.
slip-subtracted = You subtracted the negatives' losses. Their minus is already inside $\sigma(-s)$, so add them.
slip-sign-not-flipped = You treated a negative as a real pair. Each negative needs $\sigma(-s)$, with the minus.
slip-objective = You reversed the sign. The slides maximise that; the loss is the sum itself, and is never below 0.
slip-observed-only = You took the real pair's part alone. Add a term for each negative.

remember =
    .question = In place of a softmax, a sigmoid tells each real pair from $K$ random words: $K + 1$ scores, whatever the vocabulary.
    .noise = Negatives are drawn by count to the power ¾, and are never checked against the text.
    .error = Each error is $\sigma(s) - z$: the real word is pulled along $v_c$, and the negatives are pushed against it.
next-question = Each pair is now cheap, but must we train on every pair with a word like “the”?

formula-sigmoid = Chance that a pair is real
formula-noise = Noise distribution
formula-loss = Loss of one pair
formula-errors = Error of an example
formula-move-centre = Update of the centre's vector
