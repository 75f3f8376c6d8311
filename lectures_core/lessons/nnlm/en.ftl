title = Neural language model
idea = Guess it with learnt vectors

question = Counting treats “cat” and “dog” as strangers. Can a network that guesses the next word find out that they are alike?

## Controls

input-text = Training text
    .help = Type or paste your own. A full stop or a line break ends a sentence.
input-order = N
    .is-3 = 3: two words before
    .is-2 = 2: one word before
input-gram = N-gram to follow
input-unseen = New history to ask about
    .help = Up to 200 new ways to open a sentence. If there are none, the text's own histories.
input-penalty = Penalty λ
input-seed = Random start
    .help = Each seed gives other random weights.
input-c = Word vectors
input-real_gram = Three words
three-words = type three words: two of history, and the one to predict.
rare-word = “{ $word }” is not among the model's { $n } words. Try a commoner one.

## Pictures and equations

history = [centre:History $h$]
a-network = [result:a network]
with-weights = [result:with weights]
untrained = Next word, untrained
vectors = Word vectors $C$
column =
    .C = Word vectors
    .x = Input
    .W = Weights
    .a = Sums
    .z = Hidden
    .U = Weights
    .s = Scores
    .d_s = Gradient
    .p = Probabilities
wires-key = dashed wire: negative weight
slopes-key = small bold numbers: the gradient of $J$
map = Each word's row of $C$, as a point
passes-axis = passes over the text
loss-axis = loss $J$
counts = Counts
add-one = Add-1 smoothing
the-network = The network
layer =
    .lookup = [centre:Look up in $C$: { $share }]
    .hidden = [gradient:Hidden layer $W$: { $share }]
    .output = [result:Output layer $U$: { $share }]
copied = ${ $rows } \times { $columns } = { $count }$ numbers copied
multiplied = ${ $rows } \times { $columns } = { $count }$ multiplications
shares = Share of one prediction's work
design =
    .nnlm = NNLM
    .no-hidden = No hidden layer
    .no-order = No word order
    .cbow = CBOW
operations = { $count } operations
softmax-layer = softmax over $n$ words: [context:{ $word }]?
hidden-layer = hidden layer, tanh: $H$ numbers
joined-layer = end to end: $(N-1)d$ numbers
mean-layer = mean: $d$ numbers
# Five words in a row. The third is to be guessed.
window-word =
    .is = is
    .an = an
    .apple = apple
    .on = on
    .the = the

## Rules of the way back

rule-paths = Chain rule, all paths
    .symbols = $\frac‹\partial f›‹\partial x› = \sum_i \frac‹\partial f›‹\partial g_i› \cdot \frac‹\partial g_i›‹\partial x›$
    .says = The [?derivative/chain:chain rule]: slopes multiply along a path, and the paths add up.
rule-transpose = Matrix times vector
    .symbols = $(M\T v)_j = \sum_i M_‹i,j›\,v_i$
    .says = This sum runs down the first column of the weights, which is the first row of their [?matrix/transpose:transpose]. Each other number uses its own column in the same way, so one product gives them all.
rule-tanh = Definition of tanh
    .symbols = $\tanh a = \frac‹A›‹B› = \frac‹\exp(a) - \exp(-a)›‹\exp(a) + \exp(-a)›$
    .says = $z_1$ is $\tanh a_1$, and tanh is a fraction made of [?exp-log:exp]. Call its top $A$ and its bottom $B$.
rule-quotient = Quotient rule
    .symbols = $\left(\frac‹f›‹g›\right)' = \frac‹f'\,g - f\,g'›‹g^2›$
    .says = A dash marks a [?derivative:slope]. A fraction grows when its top grows and shrinks when its bottom does, and this rule weighs the two.
rule-divide-out = Divide each term
    .symbols = $\frac‹b^2 - a^2›‹b^2› = 1 - \left(\frac‹a›‹b›\right)^2$
    .says = Divide each term of the top by $B^2$. The first gives 1.
rule-zero-terms = Drop the zeros
    .symbols = $a \cdot 1 + b \cdot 0 = a$
    .says = Terms that are multiplied by 0 drop out.

## Steps

stage-task = Task
task = The task is the $N$-gram model's: guess the [context:next word] from the [centre:$N - 1$ words before]. But a network $f$ gives the [?probability:probability], in place of counts. Two rules: every answer is above 0, and they [?dot-product/dot:add up] to 1. Click a word of the text to predict it.
stage-forward = Forward
table = The network keeps a table $C$ with a [?dot-product:vector] of $d = { $d }$ real numbers ($\mathbb‹R›^d$) for every word, and for the start mark. They begin at random, like its other weights, and you can type over them. Together the weights are called $\theta$.
look-up = Put a question to the network: what follows [centre:{ $h }]? It starts by looking each word up in $C$. That is a one-hot vector times the [?matrix:matrix] $C$, and the same table serves every position.
concatenate = The rows are laid end to end, in order. So $x$ has $(N-1)\,d = { $inputs }$ numbers, and each word has its own places in it.
short-concatenate = What follows [centre:{ $h }]? A network, a calculation with weights that it can learn, will guess. In its table $C$ each word $w$ has a [?dot-product:vector] $C(w)$ of { $d } numbers, random at first. Its input $x$ for word number $t$ is the rows of the $N - 1$ words before, end to end.
one-unit = A hidden unit multiplies each number of $x$ by the weight on its wire, and adds up: a [?dot-product/dot:dot product]. It also adds a bias $b_W$, which starts at 0.
hidden = There are $H = { $H }$ hidden units, each with its own wires: a row of the matrix $W$. Point at any number to see where it came from.
short-hidden = Each of { $H } **hidden units** multiplies the numbers of $x$ by the weights on its wires, and adds up: a [?dot-product/dot:dot product] with its row of the [?matrix:matrix] $W$. It also adds a number of its own from $b_W$, its **bias**, which starts at 0. The sums are $a$.
tanh = The S-shaped function [?softmax/tanh:tanh], a key on a scientific calculator, bends each sum into the range from −1 to 1. The results are $z$. Without this bend, the layers of weights before and after it would amount to a single matrix.
scores = Every word of the vocabulary gets a score, from its own row of $U$ and its bias. The labelled wires lead to [context:{ $w }], the word that really came next.
softmax = [?softmax:Softmax] makes the scores positive with [?exp-log:exp], and divides by their total. So no word ever gets 0, and the probabilities add up to 1: both rules hold, whatever the weights.
short-softmax = A second layer gives every word $i$ a score $s_i$ from $z$, with weights $U$ and biases $b_U$. The [?softmax:softmax] turns scores into [?probability:probabilities] $p$: take [?exp-log:exp] of each, and divide by their [?dot-product/dot:sum]. The word $\context‹w›$ that really came next is [context:{ $w }].
loss = The [?probability/loss:loss] is the surprise at [context:{ $w }], minus the [?exp-log/log:log] of its probability: the cross-entropy of the last lesson. The more probability the right word gets, the smaller it is.
penalty = { $lam ->
    [0] A penalty $R$ on thick wires can keep the network from learning the text by heart. $\lVert W \rVert^2$ is the sum of the squares of $W$'s numbers. With $\lambda = 0$ it is switched off.
   *[other] A penalty $R$ on thick wires is added, so that the network prefers small weights to learning the text by heart. $\lVert W \rVert^2$ is the sum of the squares of $W$'s numbers, and $\lambda = { $lam }$ sets the strength.
}
stage-backward = Backward
back-to-s = Now backwards. The [?derivative/gradient:gradient] says how fast $J$ grows with each number. For a score it is that word's probability, less 1 for [context:{ $w }]: only this score should rise.
short-back-to-s = The [?probability/loss:loss] $J$ is the surprise at [context:{ $w }], minus the [?exp-log/log:log] of $p_‹\context‹w››$, plus any penalty on large weights. Its [?derivative/gradient:gradient] says how fast $J$ grows with each number. For a score it is that word's probability, less 1 for [context:{ $w }]: only this score should rise.
why-to-score = Why is the slope by a score $p - 1$?
    .minus-log = The surprise is minus the [?exp-log/log:log] of $\exp(s_‹\context‹w››) / Z$, where $Z$ is the sum of exp of all the scores. That is the log of the bottom minus the log of the top. The penalty holds no score, so it plays no part.
    .sum = The [?derivative/sum:slope] of a sum or a difference can be taken term by term. In the rule, a dash marks a slope. A slope that no rule has given yet is measured here by a tiny nudge.
    .own-slope = Nudge $s_‹\context‹w››$, and it moves by just that much: its slope is 1. Had we nudged another word's score, $s_‹\context‹w››$ would stay put, and this term would be 0.
    .constant = $Z$ has a term for every word, but only one holds the score that we nudge. The others are constants, with slope 0.
    .softmax = A word's exp over the sum $Z$ is its [?softmax:softmax] probability. For any other word the same lines give its own probability, with no 1 taken off.
back-to-z = The [gradient:gradient] runs back along the same wires. Each hidden unit collects it from every score, times the weight on the wire. For all the units at once, that is the [?matrix/transpose:transpose] $U\T$ times the scores' gradient.
why-to-z = Why does the gradient run back along the wires?
    .paths = The unit $z_1$ feeds every score $s_i$, so a nudge to it reaches the loss by many paths. By the [?derivative/chain:chain rule], slopes multiply along each path, and the paths add up. The last step found each $\partial J / \partial s_i$.
    .definition = Write out the score: the [?dot-product/dot:dot product] of $z$ with $U_i$, which is row $i$ of $U$, plus that word's bias.
    .constant = The bias does not change with $z_1$, so its slope is 0.
    .slope-of-dot = In the dot product, $z_1$ is multiplied by one partner: $U_‹i,1›$, the weight on the wire from $z_1$ to $s_i$. So that weight is the slope.
back-to-a = The [gradient:gradient] passes back through tanh, and is multiplied by its slope, $1 - z^2$. A unit that is pressed against −1 or 1 lets almost nothing through.
why-to-sum = Why the factor $1 - z^2$?
    .chain = The sum $a_1$ reaches the loss only through $z_1$. By the [?derivative/chain:chain rule], the two slopes along that way multiply. The last step found the first.
    .slope-of-exp = $\exp(a)$ is its own slope, and the slope of $\exp(-a)$ is $-\exp(-a)$. So only the sign in the middle changes: the slope of $A$ is $B$, and the slope of $B$ is $A$.
    .definition = $A / B$ is $\tanh a_1$, which is $z_1$. So the way back needs only a number that the way forward has already found.
back-to-x = One more layer of wires, and the [gradient:gradient] has reached $x$. But $x$ is only a copy of rows of $C$, so this is the gradient of those word vectors.
why-to-x = Why $W\T$ times the gradient of the sums?
    .paths = The number $x_1$ feeds every sum $a_i$. By the [?derivative/chain:chain rule], slopes multiply along each path to the loss, and the paths add up. The last step found each $\partial J / \partial a_i$.
    .definition = Write out the sum: the [?dot-product/dot:dot product] of $x$ with $W_i$, which is row $i$ of $W$, plus that unit's bias.
    .constant = The bias does not change with $x_1$, so its slope is 0.
    .slope-of-dot = In the dot product, $x_1$ is multiplied by one partner: $W_‹i,1›$, the weight on the wire from $x_1$ to $a_i$. So that weight is the slope.
update = { $repeated ->
    [yes] One row was looked up twice for [centre:{ $h }], so it [?derivative/descent:steps] against the sum of both gradients, by the learning rate $\eta = { $eta }$.
   *[no] { $rows ->
        [one] The row of [centre:{ $h }] [?derivative/descent:steps] against its gradient, by the learning rate $\eta = { $eta }$.
       *[other] The rows of [centre:{ $h }] [?derivative/descent:step] against their gradient, by the learning rate $\eta = { $eta }$.
    }
} No other row moves. **This is how word vectors are learnt**: as weights, on the way to a prediction.
why-to-row = Why is this the gradient of a row of $C$?
    .paths = $x$ is made of pieces: $x^‹(k)›$ is the vector of the word in place $k$ of the history. The row of $w$ = [centre:{ $word }] can reach the loss through any piece, so by the [?derivative/chain:chain rule] we add up over them.
    .own-slope = A piece that is a copy of this row moves just as the row does: its slope $y_k$ is 1. A copy of another row stays put: its $y_k$ is 0.
    .zero-terms = Only the row's own copies are left, and here { $copies ->
        [one] there is one.
       *[other] there are { $copies }.
    } A row that was not looked up has no copy at all. Its gradient is 0, so it does not move.
again = $W$, $U$ and the biases take their steps too. Ask again: the probability of [context:{ $w }] { CHANGE($before, $after) ->
    [rises] rises from { $before } to [result:{ $after }].
    [falls] falls from { $before } to [result:{ $after }]. The step overshot, or the penalty outweighed this word.
   *[stays] stays at [result:{ $after }].
}
stage-train = Train
pass-0 = Start again from the first weights, and learn from all $T = { $T }$ tokens of the text at once: the loss is their mean surprise plus the penalty. With $d = { $d }$, each row of $C$ is a point, which you can drag.
pass-10 = Each pass is a step against the mean gradient: a word's point is pulled wherever it helps to predict what follows it. In { $passes } passes the loss { CHANGE($before, $after) ->
    [falls] falls from { $before } to [result:{ $after }].
    [rises] rises from { $before } to [result:{ $after }]: the steps are too long.
   *[stays] stays at [result:{ $after }].
}
pass-30 = After { $passes } passes. Words that are followed by the same words get similar pulls. Watch for points that travel together.
trained = { $is_cut ->
    [yes] After { $passes } passes: the usual { $usual } would take too long on this text.
   *[no] After { $passes } passes.
} { $closest }
closest = { $pairs ->
    [one] The closest two named points are **{ $one }** and **{ $other }**.
   *[other] Several pairs tie as the closest named points; one is **{ $one }** and **{ $other }**.
} { $count ->
    [0] No word follows both of them in the text: with few words to learn from, points also meet by chance.
   *[other] Both are followed by [context:{ $shared }]. Nobody said which words are alike: the network has only tried to guess what comes next.
}
stage-unseen = Unseen
unseen = What follows [centre:{ $h }]? { $state ->
    [order] The text has this history, so counting has an answer too. Set $N = 3$ to ask about one that it lacks.
    [text] The text has this history, so counting has an answer too. To get a new opening, add a sentence that begins with two new words{ $N ->
        [2] , and set $N = 3$.
       *[other] .
    }
   *[new] Nothing in the text does, so every count is 0. Smoothing can only shrug, and gives all { $n } words the same.
}
borrowed = The network never sees words, only their [centre:points], and near points give near answers. { $state ->
    [new] So it borrows from histories that lie close by, such as [centre:{ $nearest }].
   *[other] So even a history that it has seen shares its answer with those close by.
} { favourite }
short-borrowed = After many such steps on the whole text, the rows of $C$ are these points. Near points give near answers. So [centre:{ $h }]{ $state ->
    [new] , which the text lacks, borrows from [centre:{ $nearest }].
   *[other] {" "}shares its answer with histories close by.
} { favourite }
favourite = { $tied ->
    [yes] Its favourites tie, and [context:{ $w }] is one, with [result:{ $p }]:
   *[no] Its favourite is [context:{ $w }], with [result:{ $p }]:
} { COMPARE($p, $added) ->
    [above] more than smoothing's { $added }.
    [below] less than smoothing's { $added }.
   *[equal] the same as smoothing gives.
}
stage-cost = Cost
cost = What did one prediction cost? Every wire is one multiplication, so a layer costs its matrix's size.
cost-modest = Now give it a realistic $d$ and $H$, but only { $n } words. The [result:output layer] already does { $share } of the work.
cost-real = A real vocabulary has { $n } words, and softmax needs a score for each. The [result:output layer] takes { $share } of the work, for every word of the corpus. That is why it is slow.
stage-word2vec = word2vec
no-hidden = If only the vectors are wanted, the prediction may be crude. word2vec makes three changes. First, the [gradient:hidden layer] goes.
no-order = Second, the vectors are [centre:averaged], not laid end to end. Word order is lost, but the input has only $d$ numbers, however many words there are.
cbow = Third, the [centre:words after the gap] join in, almost for free. This is CBOW. The factor $n$ is still there: hierarchical softmax and negative sampling will remove it.

## Under the walkthrough

try-first-word = Follow the first word of a sentence. The start mark is looked up twice, and its row gets both gradients.
try-heavy = Raise the penalty to 0.5. The wires wither, and the network gives nearly the same answer to everything.
try-barks = Let dogs bark and never eat. “A dog” is still new, and the network now expects it to bark.
try-seed = Start from other random weights. The map is another one, but “cat” and “dog” still meet.
erratum-sign = The notes' loss is $\frac‹1›‹T› \sum_t \log f + R(\theta)$. That is Bengio's objective, which he maximises. A loss to minimise needs a minus before the sum, as here.
erratum-rows = The notes' $C$ is $D \times V$, with a column for each word. Here a word is a row, as in the other lessons, and the sizes are called $n$ and $d$.
notes =
    .penalty = The notes leave $R$ open. Here it spares the biases and $C$, so only the rows that were looked up move.
    .direct = Bengio's paper also allows wires straight from $x$ to the scores. The notes leave them out, and so do we.
    .gensim = gensim has no NNLM. Its `wv.vectors` plays the part of $C$, and like $C$ it is a table of weights.

section-real = A real one, against counting
model =
    .counting = Counting alone
    .add-k = Add-k trigram
    .back-off = Back-off trigram
    .nnlm = NNLM
real-cases = Or pick one of the new trigrams on which the network gains most over back-off:
real-next = Each model's favourites after [centre:{ $h }], and what it gives [context:{ $w }]. Counts in training: { $total } for the history, { $count } for the trigram. The rows of $C$ nearest to “{ $last }”: { $near }.
real-all = **Perplexity of new sentences** (lower is better)
real-unseen = **Only on their trigrams that training never saw**
real = All the models learnt from the same { $tokens } words of State of the Union addresses, with the same vocabulary of { $n }, and were scored on sentences kept back. Add-$k$ has its best $k$.

# The words of the prediction's text.
pet-word =
    .the = the
    .a = a
    .cat = cat
    .dog = dog
    .sleeps = sleeps
    .eats = eats
# The exercises' sentence.
exercise-word =
    .we = we
    .drink = drink
    .green = green
    .tea = tea

prediction = You have trained an NNLM, and want the word vector of “cat”. Where do you get it?
    .output = Feed in “cat” and take the output
    .hidden = Feed in “cat” and take the hidden layer
    .weights = Feed in nothing: read it from the weights
kept = [centre:✓ Its vector:] a row of $C$
thrown = [negative:✗ The output] for it
reveal = A trained network with $N = 2$, given “cat”. Its output is a guess at the **next** word, with $n$ numbers. The vector of “cat” is among its **weights**: keep $C$, and throw the rest away.

exercise = An NNLM reads “{ $first } { $second }”. Its table has $C({ $second }) = { $v }$ and $C({ $first }) = { $u }$. The first hidden unit has the weights $W_1 = { $w }$ and the bias 0. What is its value $z_1$, after tanh?
hint = Lay the two vectors end to end in the order of the words, take their [?dot-product/dot:dot product] with the weights, and then $\tanh$ of that.
line-part = the part of the sum from “{ $word }”
line-sum = the unit's sum
line-unit = the unit's value
slip-swapped = You laid the vectors in the wrong order. The earlier word comes first in $x$.
slip-first-only = You used only the first number of the word's vector. Each number has a weight of its own: add both products.
slip-averaged = You took the mean of the two parts. A hidden unit just adds them.
slip-no-tanh = You stopped at the sum $a_1$. The unit's value is $\tanh a_1$.
slip-sigmoid = You used the [?softmax/sigmoid:sigmoid] $\sigma$, another S-shaped curve. The NNLM's hidden layer uses $\tanh$.

remember =
    .forward = The network looks words up in $C$, lays their vectors end to end, and guesses the next word through tanh and a softmax.
    .weights = Word vectors are weights, not outputs: the chain rule carries the gradient back to the rows that were looked up.
    .borrow = Similar words get near vectors, so a history that was never seen can borrow a sensible answer.
next-question = If the vectors are all we want, can a much simpler network learn them from plain text?

formula-task = The task
formula-concatenate = Look-up and concatenation
formula-borrowed = The network
formula-pass-0 = Loss
formula-penalty = One word's loss, with the penalty
formula-update = Update of a word vector
formula-cost = Operations for one prediction
