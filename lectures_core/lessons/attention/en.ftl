title = Attention
idea = A vector for each sense

question = **Beyond the lectures.** A word can have two senses. Can its sentence give it the right vector?
input-first = Sentence A
    .help = Type your own. One word must stand in both sentences. A word that the lesson does not know gets a random vector, which you can drag.
input-second = Sentence B
input-word = Word to follow
    .help = A word of both sentences. If it comes twice in one, we follow the first.
input-clue_a = Clue in A
    .help = A word that shows which sense is meant. The steps measure against it; attention is not told. In a long sentence, choosing a word here brings it into view.
input-clue_b = Clue in B
input-sharpness = Sharpness β
    .help = For the first step of “Up close”, where it multiplies every score.
input-d = Numbers in a vector, d
    .help = For the steps on scaling.
input-layers = Layers
    .help = For the last step.
input-v = Word vectors
input-wq = Query matrices
input-wk = Key matrices
input-wv = Value matrices
long-sentence = it has { $count } words, and this lesson takes { $most }. Shorten it.
short-sentence = it needs at least two different words. Add one.
nothing-shared = The two sentences share no word. Put the same word into both.

## Pictures and equations

head =
    .vector = vector
    .score = score
    .exp = positive
    .weight = weight
    .key = key
    .value = value
plane =
    .words = The words' vectors
    .mean = The mean: the tips' balance point
    .everyone = Where each word goes
    .weights = A disc's area is its word's weight
    .sum = The pieces, head to tail
    .senses = One word, two sentences
    .track = The way of $h$ as $\beta$ grows
    .query = The word and its query
    .keys = The keys and the query
    .values = The values and their sum
    .orders = Forwards $h$, backwards $h'$
piece = × { $weight }
compromise = Every direction that it could take
direction = direction of [centre:{ $word }], in degrees
cosine = cosine
who-attends = Each row: one word's weights
growth = Measured on { $count } random keys
length-axis = numbers in a vector, $d$
size-axis = typical size of a score
measured-size = measured size
head-number = head { $number }
weights-in = Weights in { $name }
in-sentence = in { $name }
first-layer = Layer 1
passing =
    .given = takes $\centre‹v_c›$
    .joined = heads give $\result‹g›$
    .mixed = mixes: $W_O\,\result‹g›$
    .added = adds $\centre‹v_c›$
    .rescaled = to length $\sqrt‹2›$
simplified = Simplified: no positions, no small network after the heads, and the same matrices in every layer.
alike = [centre:{ $word }] in A against B
layers-axis = layers passed

## Steps

stage-static = Static
senses = Skip-gram, CBOW and GloVe give **static** [?dot-product:vectors]: one for a word, whatever its sentence. So [centre:{ $word }] gets the same $\centre‹v_c›$ in A and B, even if the [context:clues] point to two senses. { $has_new_words ->
    [yes] Words new to this lesson start at random: drag them into place.
   *[no] These vectors are made up: drag them.
}
    .symbols = $\centre‹v_c›$: the vector of the word $\centre‹c›$ that we follow
between = Could a better vector serve both senses? Drag [centre:{ $word }] round. Its [?dot-product/cosine:cosine] with [context:{ $a }] or [context:{ $b }] reaches 1 only where it points that word's way. If they point different ways, one vector must compromise.
no-direction = A zero vector has no direction, so a cosine with it says nothing and counts as 0.

stage-mean = Mean
mean = Let sentence A help. CBOW takes a mean, and so can we, of all $N = { $N }$ words, [centre:{ $word }] included. Multiply the vector $v_j$ of word number $j$ by a **weight** $a_j = 1/{ $N }$, and [?dot-product/dot:add up, Σ]. The result $\result‹h›$ is the word's new vector.
one-point = But equal weights cannot tell a clue from a filler. Worse, every word of the sentence has the same row of weights, so all land on **one point**. Each word needs weights of its own.

stage-attention = Attention
scores = Let [centre:{ $word }] choose its weights. It gives every word a **score** $s_j$, itself too: the [?dot-product/dot:dot product] of their vectors. A long vector that points its way scores high. Here the top score goes to **{ $best }**.
weights = Scores can be negative, and have any sum, so they will not do as weights. The [?softmax:softmax] mends that: [?exp-log:exp] makes each one positive, and dividing by their sum $Z$ gives **weights** $a_j$ that add up to 1.
blend = Shrink each vector by its weight, and lay the [result:pieces] head to tail. They end at $\result‹h›$, the vector of [centre:{ $word }] **in this sentence**. Scores, softmax, weighted sum: that is **attention**.

stage-senses = Senses
second = In sentence B, [centre:{ $word }] starts from the very same $\centre‹v_c›$, and the rule is the same. Only the company can differ, and with it the weights. Here the top score goes to **{ $best }**.
moved = { $differ ->
    [yes] One word, **two vectors**: $\result‹h_A›$ and $\result‹h_B›$.
   *[no] Here both sentences give the same vector: $\result‹h_A› = \result‹h_B›$.
}
turned = In { $name }, the [?dot-product/cosine:cosine] of [centre:{ $word }] with [context:{ $clue_word }] { CHANGE($before, $after) ->
    [rises] rises from { $before } to { $after }: it turns toward that sense.
    [falls] falls from { $before } to { $after }: it turns away from that clue.
   *[stays] stays at { $after }.
}

stage-closer = Up close
equal = Multiply every score in A by a number $\beta$. With $\beta = 0$ the scores are equal, and $\result‹h›$ is the mean: **CBOW's mean is attention with equal scores**. The larger $\beta$ is, the more of the weight goes to the top score.
    .numbers = with $\beta = 0$
everyone = Every word does what [centre:{ $word }] did, all at once: this is **self-attention**. Each row of weights adds up to 1, and comes from that word's own scores. Compare the mean, which sent all to one point.

stage-matrices = Q, K, V
query = So far a word can only seek words like itself. A **Transformer**, the network in today's language models, learns a [?matrix:matrix] $W_Q$ that turns $\centre‹v_c›$ into a **query** $\result‹q›$: what the word looks for. Ours is made up: type over it.
keys = A second matrix, $W_K$, gives each word a **key** $k_j$: what it can be found by. The score is now query times key. The weight that [centre:{ $word }] gives itself { CHANGE($before, $after) ->
    [rises] rises from { $before } to { $after }.
    [falls] falls from { $before } to { $after }.
   *[stays] stays at { $after }.
} Ticks mark the old weights.
values = A third matrix, $W_V$, gives each word a **value** $y_j$: what it hands over. Queries and keys decide **how much** of each word goes into $\result‹h›$, and values decide **what**. Training sets all three matrices, by [?derivative/descent:gradient descent].

stage-scaling = Scaling
long-vectors = Real vectors have far more than two numbers. Give a query and its keys $d = { $d }$ numbers, each +1 or −1 at random. A score adds $d$ products, and its typical size is $\sqrt‹d›$. By mere chance, the top key gets a weight of [result:{ $before }].
    .symbols = typical size $= \sqrt‹\mathrm‹mean›(s^2)› \approx \sqrt‹d›$
scaling = So a Transformer divides every score by $\sqrt‹d›$, and the typical size is about 1 for any $d$. The top weight { CHANGE($before, $after) ->
    [rises] rises from { $before } to [result:{ $after }].
    [falls] falls from { $before } to [result:{ $after }].
   *[stays] stays at [result:{ $after }].
} This matters because a weight near 0 or 1 hardly changes with its score, so training could hardly move it.

stage-position = Position
order = Back to plain attention, and read A backwards. Each word keeps its score and its weight, and a sum does not depend on its order, so $\result‹h'› = \result‹h›$. Attention alone cannot tell “dog bites man” from “man bites dog”.
position = So each place $j$ gets a vector $r_j$, like a clock's hand that turns on with every word (dots). It is added to the word's vector, and attention runs on the sums $x_j$. { $differ ->
    [yes] Now the two orders give **different** results.
   *[no] These two orders still happen to give the same result.
}
    .symbols = $x_j = v_j + r_j, \quad r_j = (\sin j, \cos j)$

stage-layers = Layers
heads = One set of three matrices is a **head**, and it asks one question. A Transformer runs several side by side, each with its own weights, and joins their results end to end into $\result‹g›$. Below is $\result‹g›$ for [centre:{ $word }] in A, with the scores divided by $\sqrt‹2›$.
    .symbols = $\result‹g› = (\result‹h^‹(1)››, \result‹h^‹(2)››)$
layers = A **layer** mixes $\result‹g›$ down to two numbers with a matrix $W_O$, adds that to the word's vector, and rescales it. The next layer starts from there. Over { $count ->
    [one] 1 layer
   *[other] { $count } layers
}, the cosine between the two vectors of [centre:{ $word }] { CHANGE($before, $after) ->
    [rises] rises from { $before } to { $after }.
    [falls] falls from { $before } to { $after }.
   *[stays] stays at { $after }.
}

## Derivations

rule-add-and-take = Add and take away
    .symbols = $b = a + (b - a)$
    .says = Adding something and taking it away again changes nothing.
rule-split-sum = Split the sum
    .symbols = $\sum (a + b) = \sum a + \sum b$
    .says = Add up the first terms, and then the second terms: the total is the same.
rule-whole = Weights add up to 1
    .symbols = $\sum_j a_j = 1$
    .says = The weights of a [?softmax:softmax] add up to 1.
rule-equal-terms = Equal terms
    .symbols = $a + a + a = 3\,a$
    .says = Adding the same number $N$ times is multiplying it by $N$.
rule-square = Square of a sum
    .symbols = $(a + b)^2 = a^2 + 2\,a\,b + b^2$
    .says = Multiply out both squares: the first with $b = 1$, and the second with $b = -1$.
rule-collect = Collect like terms
    .symbols = $a + a = 2\,a, \quad a - a = 0$
    .says = The terms $+2s$ and $-2s$ make 0, and each of the others comes twice.

why-whole = Why do the weights add up to 1?
    .definition = Write out each weight: the exp of its score, over $Z$.
    .factor-out = Every term is divided by the same $Z$, so we can add first and divide once.
    .total = The sum of all the exps is just what we called $Z$.
    .cancel = $Z$ over $Z$ is 1, whatever the scores. So one word can gain weight only if others lose it.
why-pulls = Why does a word move toward those it attends to?
    .definition = The new vector is the weighted sum of the vectors in sentence A.
    .add-and-take = Reach each word in two moves: first to $\centre‹v_c›$, then along $v_j - \centre‹v_c›$, the arrow from our word's tip to that word's tip.
    .multiply-out = The weight multiplies both moves.
    .factor-out = Every term of the first sum holds the same $\centre‹v_c›$, so write it once, outside.
    .whole = The weights add up to 1. So the word starts at $\centre‹v_c›$, and each word **pulls** it the share $a_j$ of the way to itself. Other company, other pulls.
why-equal = Why do equal scores give the mean?
    .definition = Attention gives the weighted sum of the sentence's vectors.
    .softmax = Each weight comes from the [?softmax:softmax]. Let all the words have one score $s$: here it is 0, but any number would do. Below the line, $i$ runs over the words.
    .equal-terms = The sum below the line has $N$ terms, one for each word, and all are $\exp(s)$.
    .cancel = $\exp(s)$ stands above and below the line, and cancels. Every weight is $1/N$, whatever the score was.
    .factor-out = Add the vectors, and divide by their number: CBOW's mean. CBOW takes it over a window without its centre, and we over the whole sentence.
why-root = Why does a score grow like $\sqrt‹d›$?
    .definition = Take a score $s$, and give both vectors one more number. That adds +1 or −1 to the score, with equal chances. $M$ is the mean of the two possible squares.
    .cancel = So each number adds 1 to the mean square, whatever $s$ was. From 0, $d$ numbers bring it to $d$. The typical size is its root: $\sqrt‹d›$.

## Under the walkthrough

try-branch = Try “{ $word }”, of a tree and of a firm. The same rule parts its senses too.
try-one-sense = Make both sentences about money. Now the two vectors of “{ $word }” stay close.
try-zero = Set the vector of “{ $word }” to zero. Every score is 0, so attention falls back to the mean.
try-thief = Give “the” a long vector near “{ $word }”. It takes most of the weight, and in A “{ $word }” turns away from “{ $clue_a }”.
try-identity = Give head 1 three matrices that change nothing. Every bar meets its tick: this is plain attention again.
try-long = Give the vectors 256 numbers each, and see what chance does to the weights. Then step on, and scale.
notes =
    .beyond = Neither lecture covers attention. The Transformer is from Vaswani and others, “Attention Is All You Need” (2017). Its value vectors are usually written $v$; here that letter is taken, so they are $y$.
    .made-up = Nothing here is trained. The vectors and matrices are made up so that two numbers can show the idea: upward means outdoors, and rightward means money. A real model learns them by predicting hidden or next words.
    .left-out = A real layer also passes each word through a small network of its own, and its rescaling has learnt parts. A model that writes text lets a word attend only to itself and the words before it. In $r_j$, the angle $j$ is in radians.

prediction = “bank” has one row in the table of vectors. What does attention make of it in “Fish swim by the river bank” and in “The bank lends money”?
    .one = The same vector in both: a word has one vector
    .two = Two different vectors, from that one row
    .rows = Two vectors, but only if we add a row for each sense
reveal = The table still has one row for “bank”. Its two vectors are worked out from the sentences, and nobody had to list its senses.

exercise = A sentence has three words, P, Q and R, with $v_P = { $P }$, $v_Q = { $Q }$ and $v_R = { $R }$. The word { $word } attends to all three, with plain dot products as scores. What is $h_1$, the first number of its new vector?
hint = Take the [?dot-product/dot:dot product] of the attending word with each word, itself too. Turn the three scores into weights with the [?softmax:softmax], to three decimals. Multiply each word's first number by its weight, and add up.
line-score = the score of { $word }
line-total = the sum of exp of the scores
line-weight = the weight of { $word }
line-blend = the weighted sum of the first numbers
slip-first-only = You multiplied only the first numbers. A dot product adds the products of both places.
slip-no-exp = You added the scores as they are. Take exp of each first.
slip-no-self = You left the attending word out of the sum. It attends to itself too, so add all three.
slip-bare-score = You divided the score itself by $Z$. Take its exp first.
slip-upside-down = You turned the fraction upside down. A weight is a share of $Z$, so $Z$ goes below the line.
slip-plain-mean = You took a plain mean, as CBOW does. Multiply each number by its word's weight.
slip-scores-as-weights = You multiplied by the scores. Use the weights that the softmax makes of them.
slip-second-numbers = You used the vectors' second numbers. The first number of $h$ comes from their first numbers.

remember =
    .static = A static vector is the same in every sentence, so it must serve all of a word's senses at once.
    .attention = Attention makes a new one for each sentence: dot products, a softmax, a weighted sum. Equal scores give the mean.
    .transformer = A Transformer learns what a word seeks (query), is found by (key) and hands over (value).
next-question = Attention starts from a table of word vectors. What does such a table look like when you train one yourself, on real text?

formula-scores = Score of a word
formula-weights = Attention weights
formula-blend = A word's vector in its sentence
formula-keys = Key, and score from a query
formula-values = Values and their weighted sum
formula-scaling = Scaled score
formula-position = Adding the position
