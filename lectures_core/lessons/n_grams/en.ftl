title = N-gram models
idea = Guess the next word by counting

question = Can counting alone guess the next word? And what should a model say about a sentence that it has never seen?
example =
    .text = We drink tea. We drink milk. They drink tea. They like water.
sequel = we drink water .

## Controls

input-text = Training text
    .help = Type or paste your own. A full stop or a line break ends a sentence.
input-sentence = New sentence
    .help = Use words from the training text, or click a word beside the blocks to swap it in.
input-order = N
    .is-2 = 2: bigram
    .is-3 = 3: trigram
input-k = Smoothing k
long-sentence = it has more than { $most } tokens. Shorten it.
not-in-text = “{ $word }” is not in { $shortened ->
    [yes] the part of the text that is used
   *[no] the text
}. Use the text's words, or clear the box.

## Pictures and equations

new-sentence = **New sentence**
method =
    .counting = Counting alone
    .add-k = Add-k
    .back-off = Back-off
table = After [centre:history $h$] comes [context:word $w$]
row-of = The row of [centre:{ $h }]
blocks-key = { $cure ->
    [add] [result:$k$ made-up blocks] for every word
    [take] [result:dashed]: $D$ is cut off each count
    [share] [result:the cuttings] go to unseen words
   *[none] a block for each time in the text
}
mean-surprise = mean surprise $J$: { $cross_entropy }
perplexity-is = **perplexity: { $perplexity }**
seen-of = { $seen } of { $possible } seen
dots-key = dots are larger than their cells
words-seen = (words seen after $\centre‹h›$)
reserve-means = $\result‹\beta› =$ what is kept for the words unseen after $\centre‹h›$
x-unseen = unseen $x$
word-perplexity = word's perplexity
surprise-name = surprise
perplexity-name = perplexity
for-add-k = Add-k:
for-add-k-word = Add-k, [context:{ $w }]:
grams-seen = $N$-grams seen
share-seen = share seen
top = top
bottom = bottom

## Steps

stage-count = Count
chain = How likely is the new sentence? [?probability/likelihood:Multiply (Π)] the chances of its $T$ words. $P(w_t \mid h_t)$ is the [?probability:probability] of [context:word] number $t$, given its [centre:history]: the $N - 1$ words before. The two make an **$N$-gram**; here $N = { $N }$, a { $N ->
    [2] bigram
   *[other] trigram
}.
tally = { $number ->
    [1] Find [centre:{ $h }] in the training text. It is followed by [context:{ $w }]: add 1 to that count $c$, and lay down a block for it.
   *[other] Next [centre:{ $h }] is followed by [context:{ $w }], so that count goes up to { $c }.
}
counts = { $left ->
    [0] Count the rest in the same way, a row for each history.
    [one] Count the last occurrence of [centre:{ $h }] in the same way, then a row for each other history.
   *[other] Count the other { $left } occurrences of [centre:{ $h }] in the same way, then a row for each other history.
} That is all the training there is. Point at a count to see where it came from.
short-counts = Find [centre:{ $h }] in the training text, and see what follows it. $c(h, w)$ counts how often the word $w$ follows the history $h$, and [?dot-product/dot:Σ] adds a row up to its total $c(h)$. Each history gets a row, and that is all the training there is.
stage-divide = Divide
divide = Divide each count by its row's total. { $total ->
    [0] Nothing ever followed [centre:{ $h }], so that row has nothing to divide: every word gets 0.
   *[other] The row now holds a probability for each next word, and they add up to 1.
}
product = Multiply the framed cells, one for each word. { $zeros ->
    [0] The text has every one of these $N$-grams, so the sentence gets [result:{ $P }], which is above 0.
   *[other] The training text never has [context:{ $w }] after [centre:{ $h }], and [negative:even one zero] makes the whole sentence **impossible**. But it was only unseen: you have just read it.
}
why-chain = Why are the words' probabilities multiplied?
    .and-then = For the whole sentence to come, all but its last word must come, and then the last, [?probability/given:given] those. A share of a share is a product. The numbers are this model's own.
    .repeated = Split the last word off the opening by the same rule, and so on down to the first word. So far this is true of any model.
    .short-memory = Long openings hardly ever recur, so they cannot be counted. The model **assumes** that only the history $h_t$ matters: the last { $N ->
        [2] word
       *[other] two words
    }. Real language is not so simple.
rule-and-then = One, then the other
    .symbols = $P(A, B) = P(A)\,P(B \mid A)$
    .says = The chance of both is the chance of the first, times that of the second given the first.
rule-short-memory = Short memory
    .symbols = $P(w_t \mid w_1 \dots w_‹t-1›) \approx P(w_t \mid h_t)$
    .says = Only the last few words are taken to matter.
stage-add-k = Add-k
add-k = The first cure for a zero is **smoothing**: pretend that each of the $n = { $n }$ words was seen after every history a little more than it was, by [result:$k = { $k }$].
smoothed = Divide by the new totals. No cell is 0, and the sentence gets [result:{ $P }]. The cure is blind, though: every unseen word in a row gets the same, likely or absurd.
short-smoothed = One cure for a zero is **add-$k$ smoothing**: add [result:$k = { $k }$] to the count of each of the $n = { $n }$ words, and divide by the new total. No cell is 0, and the sentence gets [result:{ $P }]. But every unseen word in a row gets the same, likely or absurd.
why-sums-to-one = Why does a row still add up to 1?
    .definition = Add up the smoothed probabilities of all $n = { $n }$ words $w$ after this history. If the formula is sound, they must come to 1.
    .rearrange = A sum can be taken in any order: first all the counts, then the $k$ of every word.
    .row-total = The counts of a row add up to its total, $c(h)$.
    .equal-terms = There is one $k$ for each of the $n$ words. That is why the bottom has $k\,n$, and not just $k$.
    .cancel = The top and the bottom are the same number. So the row adds up to 1, whatever $k$ is.
rule-same-bottom = Same bottom
    .symbols = $\frac‹a›‹c› + \frac‹b›‹c› = \frac‹a + b›‹c›$
    .says = All these fractions have the same bottom, so their tops can be added.
rule-equal-terms = Equal terms
    .symbols = $a + a + a = 3\,a$
    .says = Adding the same number again and again is multiplying.
stage-back-off = Back-off
reserve = { $seen ->
    [none] The second cure is **back-off**. Nothing was seen after [centre:{ $h }], so all of the probability goes into a [result:reserve $\beta$].
    [all] The second cure is **back-off**, which keeps a [result:reserve $\beta$] for unseen words. After [centre:{ $h }] there are none, so nothing is taken.
   *[some] The second cure is **back-off**. Go back to the counts, and cut [result:$D = { $D }$] off each seen word. The cuttings, as a share of the row's total, are a [result:reserve $\beta$] for the unseen words.
}
backed-off = In each row, any unseen words share the reserve as a **shorter history** $h'$ suggests{ $N ->
    [2] . Here that is no history at all, so the shares go by how common each word is.
   *[other] : here, by how likely each is after [centre:{ $shorter }] alone.
} The sentence gets [result:{ $P }].
short-backed-off = Another cure, **back-off**, cuts [result:$D = { $D }$] off each seen count to keep a [result:share $\beta$] of the row for any unseen words $x$. They divide it by their chances after a **shorter history** $h'${ $N ->
    [2] , here none at all: by how common they are.
   *[other] , here [centre:{ $shorter }] alone.
} The sentence gets [result:{ $P }].
stage-perplexity = Perplexity
choices = How good is each model? Giving the right word the probability $p$ is like choosing blindly among [result:$1/p$] equal words: one box out of so many. That number is the word's **perplexity**.
surprise = The [?exp-log/log:logarithm] of $1/p$ is the [context:surprise]: 0 for a certain word, and infinite for one that the model called impossible.
short-surprise = How good is each model? Giving the right word the probability $p$ is like choosing blindly among [result:$1/p$] words. The [?exp-log/log:log] of that, $-\log p$, is the [context:surprise]: 0 for a certain word, and infinite (∞) for one that the model called impossible.
cross-entropy = Word $t$ got the probability $p_t$. The mean of the $T$ surprises (dashed) is the **cross-entropy** $J$. Unlike the product of probabilities, it does not punish a sentence for being long.
perplexity = Undo the log with [?exp-log:exp] to get the sentence's **perplexity**: among how many words the model chose, on average. Lower is better; a blind guess scores $n = { $n }$. One sentence cannot rank the cures: that takes a long, real text.
why-perplexity = Why is $\exp(J)$ an average number of choices?
    .definition = Write out the cross-entropy $J$: the mean of the surprises $-\log p_t$, over the sentence's $T = { $T }$ words.
    .log-of-quotient = $\log(1/p) = \log 1 - \log p$, and $\log 1 = 0$. So each surprise is the log of $1/p_t$, that word's number of choices.
    .log-of-product = The rule read backwards: a sum of logs is the [?exp-log/log:log] of one product, Π.
    .log-of-power = Backwards again: a factor in front of a log goes inside as an exponent. The power $1/T$ is the $T$-th root.
    .log-undoes-exp = exp undoes the log. What is left multiplies the $T$ numbers of choices and takes the $T$-th root: their **geometric mean**. If every word had 4 choices, it would be 4.
stage-sparsity = Sparsity
sparsity-2 = Why not use a longer history? Each cell is one possible sequence of $N$ words, and the [context:filled ones] occur in the text. For $N = 2$ that is { $seen } of { $possible }.
sparsity-3 = One more word of history multiplies the cells by $n = { $n }$. The text cannot fill more cells than it has tokens.
sparsity-4 = { $unseen ->
    [0] With so few different words, this text fills even these cells. No real vocabulary allows that.
   *[other] For $N = 4$ the text lacks { $unseen } of the { $possible }, and a count for one says nothing about a similar one.
} The next lesson lets similar words share what is known about them.
short-sparsity-4 = Why not use a longer history? Each cell is one of the $n^N$ possible $N$-grams, and the [context:filled ones] occur in the text. { $unseen ->
    [0] With so few different words, this text fills them all. No real vocabulary allows that.
   *[other] For $N = 4$ it lacks { $unseen } of the { $possible }, and a count for one says nothing about a similar one.
}

## Under the walkthrough

try-bigrams = “{ $sentence }” is not in the text, yet all its bigrams are: counting accepts it.
    .sentence = They drink milk.
try-trigrams = Give the same sentence to the trigram model. It finds a zero: “{ $w }” never follows “{ $h }”.
    .sentence = They drink milk.
try-drown = Raise $k$ to 5. The made-up counts drown the real ones, and every row is nearly flat.
try-faint = Lower $k$ to 0.01. The zeros are gone, but “{ $w }” gets only { $p }, and is still a huge surprise.
notes =
    .back-off = The notes name smoothing and back-off without formulas. This back-off takes a fixed $D$ from each seen count, and ends at a uniform guess, so every row sums to 1.
    .logarithm = Cross-entropy, often written $H$, is in natural logarithms here. Tools that use $\log_2$ report it in bits; the perplexity is the same.
    .stop = A full stop is a word like any other. Toolkits add an end-of-sentence token instead, and perplexities can be compared only over the same vocabulary.

section-real = Does a big text help?
real-unseen = **New $N$-grams that were never seen**
real-perplexity = **Perplexity of the new sentences**
real = Counted on { $tokens } words of State of the Union addresses, and tried on sentences that were kept back. Even so, { $share } of their trigrams are new. On trigrams add-$k$, with its best $k$, scores { $added } and back-off ($D = { $D }$) { $backed }, over a vocabulary of { $words } words. Lower is better.

# The words of the prediction and the exercises. They must all differ, and make sense in the same order.
word =
    .we = we
    .they = they
    .like = like
    .drink = drink
    .pour = pour
    .tea = tea
    .milk = milk

prediction = A bigram model counts three sentences: “we drink tea”, “we like tea” and “they like milk”. What probability do its plain counts give to “we drink milk”?
    .same = About the same as “we drink tea”
    .small = Small, but above 0
    .zero = Exactly 0
reveal = Counting gives it { $plain }, because “milk” never followed “drink”, and so its perplexity is infinite. A zero count means **not seen yet**. With add-1 the perplexity is { $added }.

exercise = The training text is { $count } sentences: **{ $text }**. With add-$k$ smoothing and $k = { $k }$, what is the bigram probability $P(\context‹{ $w }› \mid \centre‹{ $h }›)$? The vocabulary is the $n = { $n }$ different words that you see.
hint = The history stands after the bar of a [?probability/given:conditional probability]. Count it, and count how often this word follows it. Add $k$ above the line and $k\,n$ below.
line-pair = the times that “{ $w }” follows “{ $h }”
line-history = the times that any word follows “{ $h }”
line-top = the smoothed count
line-bottom = the smoothed total
line-probability = the probability
slip-anywhere = You counted the word wherever it stands. Count it only straight after the history.
slip-every-sentence = You counted all the sentences. Count only the times that the history occurs.
slip-tokens = You took $n$ for the length of the text. It is the number of different words.
slip-upside-down = You divided the total by the count. A probability is the part over the whole.
slip-unsmoothed = You left out the smoothing. Every count grows by $k$, and so the total grows by $k\,n$.
slip-k-once = You added $k$ to the total once. Each of the $n$ words got $k$, so the total grows by $k\,n$.

remember =
    .count = The next word's probability is a share of counts, and a sentence's is the product of its words'.
    .zero = Unseen does not mean impossible: add-$k$ and back-off move some probability to the zeros.
    .perplexity = Perplexity is exp of the mean surprise: among how many words the model chooses. Lower is better.
next-question = Counts treat “tea” and “milk” as strangers. Could similar words share what is known about them?

formula-divide = N-gram probability
formula-smoothed = Add-k smoothing
formula-backed-off = Back-off, for an unseen word
formula-cross-entropy = Cross-entropy
formula-perplexity = Perplexity
