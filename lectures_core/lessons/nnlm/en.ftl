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

## Steps

stage-task = Task
task = The task is the $N$-gram model's: guess the [context:next word] from the [centre:$N - 1$ words before]. But a network $f$ replaces the counts. Two rules: every answer is above 0, and they add up to 1. Click a word of the text to predict it.
stage-forward = Forward
table = The network keeps a table $C$ with $d = { $d }$ numbers for every word, and for the start mark. They begin at random, like its other weights, and you can type over them. Together the weights are called $\theta$.
look-up = Put a question to the network: what follows [centre:{ $h }]? It starts by looking each word up in $C$. That is a one-hot vector times $C$, and the same table serves every position.
concatenate = The rows are laid end to end, in order. So $x$ has $(N-1)\,d = { $inputs }$ numbers, and each word has its own places in it.
one-unit = A hidden unit multiplies each number of $x$ by the weight on its wire, and adds up. It also adds a bias $b_W$, which starts at 0.
hidden = There are $H = { $H }$ hidden units, each with its own wires: a row of the matrix $W$. Point at any number to see where it came from.
tanh = tanh bends each sum into the range from −1 to 1. Without this bend, the two layers of weights would amount to a single matrix.
scores = Every word of the vocabulary gets a score, from its own row of $U$ and its bias. The labelled wires lead to [context:{ $w }], the word that really came next.
softmax = Softmax makes the scores positive and divides by their total. So no word ever gets 0, and the probabilities add up to 1: both rules hold, whatever the weights.
loss = The loss is the surprise at [context:{ $w }]: the cross-entropy of the last lesson. The more probability the right word gets, the smaller it is.
penalty = { $lam ->
    [0] A penalty $R$ on thick wires can keep the network from learning the text by heart. With $\lambda = 0$ it is switched off.
   *[other] A penalty $R$ on thick wires is added, so that the network prefers small weights to learning the text by heart. $\lambda = { $lam }$ sets its strength.
}
stage-backward = Backward
back-to-s = Now backwards. The [gradient:gradient] says how fast $J$ grows with each number. For a score it is that word's probability, less 1 for [context:{ $w }]: only this score should rise.
back-to-z = The [gradient:gradient] runs back along the same wires. Each hidden unit collects it from every score, times the weight on the wire.
back-to-a = It passes back through tanh, whose slope is $1 - z^2$. A unit that is pressed against −1 or 1 lets almost nothing through.
back-to-x = One more layer of wires, and the [gradient:gradient] has reached $x$. But $x$ is only a copy of rows of $C$, so this is the gradient of those word vectors.
update = { $repeated ->
    [yes] One row was looked up twice for [centre:{ $h }], so it steps against the sum of both gradients, by the learning rate $\eta = { $eta }$.
   *[no] { $rows ->
        [one] The row of [centre:{ $h }] steps against its gradient, by the learning rate $\eta = { $eta }$.
       *[other] The rows of [centre:{ $h }] step against their gradient, by the learning rate $\eta = { $eta }$.
    }
} No other row moves. **This is how word vectors are learnt**: as weights, on the way to a prediction.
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
} { $tied ->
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

prediction = You have trained an NNLM, and want the word vector of “cat”. Where do you get it?
    .output = Feed in “cat” and take the output
    .hidden = Feed in “cat” and take the hidden layer
    .weights = Feed in nothing: read it from the weights
kept = [centre:✓ Its vector:] a row of $C$
thrown = [negative:✗ The output] for it
reveal = A trained network with $N = 2$, given “cat”. Its output is a guess at the **next** word, with $n$ numbers. The vector of “cat” is among its **weights**: keep $C$, and throw the rest away.

exercise = An NNLM reads “{ $first } { $second }”. Its table has $C({ $second }) = { $v }$ and $C({ $first }) = { $u }$. The first hidden unit has the weights ${ $w }$ and the bias 0. What is its value $z_1$?
hint = Lay the two vectors end to end in the order of the words, multiply by the weights, add, and take $\tanh$.
slip-swapped = You laid the vectors in the wrong order. The earlier word comes first in $x$.
slip-no-tanh = That is the sum $a_1$. The unit's value is $\tanh a_1$.
slip-sigmoid = You used the sigmoid. The NNLM's hidden layer uses $\tanh$.

formula-task = The task
formula-concatenate = Look-up and concatenation
formula-borrowed = The network
formula-pass-0 = Loss
formula-penalty = One word's loss, with the penalty
formula-update = Update of a word vector
formula-cost = Operations for one prediction
