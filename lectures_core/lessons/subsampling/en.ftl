title = Subsampling
idea = Thin out the frequent words

question = A few words fill most of any text and teach almost nothing. How can training skip most of them, and still learn every word?

## Controls

input-t = Threshold t
    .help = A tiny text needs a far larger t than a corpus does. 0 turns subsampling off.
input-seed = Seed
    .help = Another seed gives other draws.
input-real_t = Threshold on real text
    .is-1e-05 = 10⁻⁵ (the lecture)
    .is-0_0001 = 10⁻⁴
    .is-0_001 = 10⁻³ (gensim)
    .is-0_01 = 10⁻²
input-real_pass = Pass

## Pictures and equations

whole = The text: $N = { $N }$ { $N ->
    [one] token
   *[other] tokens
}
pass = Pass { $number }
pairs = Training pairs: { $pairs }, of which [centre:{ $spent } with “{ $word }”]
square-is = A square stands for { $count } pairs.
frequencies = Frequency $f(w)$: the word's share of the text
count = count
frequency-axis = frequency $f(w)$
chance-axis = $P(w)$: the chance to be [negative:dropped]
by-code = ╌ word2vec's code
key-dropped = [negative:✕ dropped]
key-kept = [context:● kept]
before = before
after = [context:after]
left-by-pass = What this pass leaves of each word
left-on-average = What a pass leaves on average
left-by-code = What word2vec's rule leaves on average
whole-window = Window in the whole text
thinned-window = Window after dropping
away = { $count } away
count-of-w = count($w$)
survivors-of-w = survivors($w$)
survivors-of = survivors({ $word })
dropped = dropped
kept = kept
ratio = ratio
keep = keep
off-rule = $\negative‹P(w)› = 0$ if $\result‹t› = 0$
draw-rule = [negative:drop] if $r < \negative‹P(w)›$, else [context:keep]
neighbour =
    .result = [result:{ $word }]
    .context = [context:{ $word }]
window-holds = [centre:{ $word }]: { $count ->
    [0] no neighbour is left
   *[other] { $words }
}

## Steps

stage-count = Count
frequency = { $standing ->
    [flat] Every word here occurs { $count ->
        [one] once
       *[other] { $count } times
    }, so none stands out, and subsampling will treat them all alike. We follow [centre:“{ $word }”].
    [tied] [centre:“{ $word }”] ties for the most frequent word. A word that stands beside everything says little about its neighbours.
   *[leads] [centre:“{ $word }”] is the most frequent word. A word that stands beside everything says little about its neighbours.
} { $pairs ->
    [0] No token has a neighbour, so there are no training pairs.
   *[other] This one is in { $spent } of the { $pairs } training pairs.
}
short-frequency = Here $f(w)$ is a word's **frequency**: its count over all $N$ tokens. No word is more frequent than [centre:“{ $word }”]. A word that stands beside everything says little about its neighbours, yet fills many training pairs.
threshold = { $reach ->
    [off] A [result:threshold] of $t = 0$ is taken to mean “off”: no word will be thinned out. Raise it to turn subsampling on.
    [none] Only words more frequent than a [result:threshold] $t$ are thinned out. Here no word is, so nothing will be dropped. Lower $t$ to see it work.
    [all] Only [centre:words more frequent] than a [result:threshold] $t$ are thinned out. Here every word is, even the rarest: $t$ is low for a text this short.
   *[some] Choose a [result:threshold] $t$. Only [centre:words more frequent] than $t$ will be thinned out: here { $above } of the { $size }. The rest are left alone.
}
    .symbols = thin out $w$ if $f(w) > \result‹t›$
stage-chance = Chance
chance = { COMPARE($f, $t) ->
    [above] { $first ->
        [yes] With $f = { $f }$, [centre:“{ $word }”] is above $t = { $t }$. $P(w)$ is the [?probability:chance] that one occurrence is [negative:dropped], not kept: each is dropped with chance [negative:{ $P }] and kept with chance [context:{ $keep }]. “max” takes the larger number, so $P$ is never negative.
       *[no] With $f = { $f }$, [centre:“{ $word }”] is also above $t = { $t }$. But it is less frequent, so it lies lower on the curve: each occurrence is dropped with chance [negative:{ $P }].
    }
    [below] With $f = { $f }$, [centre:“{ $word }”] is below $t = { $t }$, and the lecture's formula gives a negative number. A chance cannot be negative, so it counts as 0: the word is always kept.
   *[equal] [centre:“{ $word }”] is exactly as frequent as $t$, so its chance to be dropped is 0: it is always kept.
}
chance-off = Subsampling is off, so the chance to be dropped is 0 for [centre:“{ $word }”], as for every word.
stage-draw = Draw
drawn = { $number ->
    [1] In a **pass**, or one reading of the text, the first [centre:“{ $word }”] draws a random number $r$ between 0 and 1.
   *[other] The chance belongs to the word, but each occurrence takes it alone: the next [centre:“{ $word }”] draws its own $r$.
} { COMPARE($r, $P) ->
    [below] Its { $r } is below $P(w) = { $P }$, so it is [negative:dropped].
    [above] Its { $r } is above $P(w) = { $P }$, so it is [context:kept].
   *[equal] It equals $P(w)$, so it is [context:kept].
}
    .numbers = { $kept ->
        [yes] $r \approx { $r } \ge \negative‹{ $P }›$: [context:keep]
       *[no] $r \approx { $r } < \negative‹{ $P }›$: [negative:drop]
    }
draws = Every token draws its own number. This pass keeps [context:{ $left }] of { $count ->
    [one] the one occurrence
   *[other] the { $count } occurrences
} of [centre:“{ $word }”]. Point at a token to find its draw.
stage-windows = Windows
window-before = Without subsampling, the window of [centre:“{ $word }”] holds the [context:tokens] that are at most $m = { $m }$ { $m ->
    [one] place
   *[other] places
} away.
    .symbols = window = $m$ tokens each side
window-after = Tokens are dropped **before** windows are formed, so the rest close up. { $away ->
    [0] { $dropped ->
        [0] This pass drops nothing, so every window is as it was.
       *[other] But in this pass no window reaches any further. Try another $t$ or seed.
    }
   *[other] [centre:“{ $word }”] now reaches the [result:“{ $new }”] that stands { $away } places away.
}
    .symbols = window = $m$ surviving tokens each side
stage-passes = Passes
passed = { $number ->
    [1] Training reads the text many times. In the first pass [centre:“{ $word }”] keeps [context:{ $left }] of its { $count }.
    [2] The second pass starts from the **whole** text and draws afresh, so every token has a new chance. Now [centre:“{ $word }”] keeps [context:{ $left }].
   *[other] In the third pass [centre:“{ $word }”] keeps [context:{ $left }]. However often it is dropped, it stays in the vocabulary and has a vector.
}
passed-whole = { $number ->
    [1] Training reads the text many times. With this $t$ no word can be dropped, so the first pass reads all of it.
    [2] The second pass draws afresh, but every chance to be dropped is still 0.
   *[other] The third pass is the same again. Passes differ only when subsampling is on and some word is more frequent than $t$.
}
short-pass-2 = Every pass starts from the **whole** text and draws afresh. In this second one [centre:“{ $word }”] keeps [context:{ $left }] of its { $count }. However often a word is dropped, it stays in the vocabulary and has a vector.
stage-average = Average
average = { $effect ->
    [none] No word is thinned out, so every token survives, and the counts stay as they were.
    [erased] On average only { $total } of $N = { $N }$ survive: not even one token. So small a $t$ is meant for millions of words, and in a tiny text every word is above it.
    [flat] On average { $total } of the { $N } tokens survive. Every word has the same count and loses the same share, so the text gets shorter and no better balanced.
   *[other] On average { $total } of the { $N } tokens survive. A frequency $f$ above $t$ shrinks to $\sqrt‹t\,f›$ of the old text. So the lead of the frequent words narrows, but no word overtakes a more frequent one.
}
why-frequency-left = Why does the rule leave a frequency of $\sqrt‹t\,f›$?
    .definition = Each occurrence survives with the [?probability:chance] $1 - P(w)$. We count the survivors as a share of the $N$ tokens that the text had **before** dropping.
    .frequency = The count over $N$ is the word's frequency, $f(w)$.
    .chance = This word is above the threshold, so its chance to be dropped is $1 - \sqrt‹t/f›$.
    .cancel = One $f(w)$ cancels. The result lies between $t$ and $f(w)$, and still grows with $f(w)$: a word 100 times as frequent as another above $t$ is left only 10 times as frequent.
rule-minus-bracket = Minus before a bracket
    .symbols = $a - (a - b) = b$
    .says = The minus turns both signs in the bracket, and the two 1s cancel. The root that is left is the chance to be kept.
rule-under-root = Under the root
    .symbols = $a\,\sqrt‹b› = \sqrt‹a^2\,b›$
    .says = A positive factor goes under the root as its square.
stage-word2vec = In word2vec
word2vec = The [gradient:code of word2vec and gensim] subtracts $t/f$ as well. { COMPARE($theirs, $ours) ->
    [above] So it keeps more tokens: on average { $theirs }, where the lecture's rule keeps { $ours }.
    [below] Here it keeps fewer tokens: on average { $theirs }, where the lecture's rule keeps { $ours }.
   *[equal] Here that makes no difference, since neither rule drops anything.
}

## Under the walkthrough

try-high = Raise $t$ to 0.2. Only “the” is still above it, and most of its occurrences now survive.
try-low = Lower $t$ to 0.01, under every word's frequency. Now the rare words are thinned as well.
try-narrow = Narrow the window to ±1. Dropping a frequent word lets words meet that were never side by side.
try-usual = Use the lecture's $t = 10^‹-5›$ on three short sentences. Almost nothing is left to learn from.
    .text = We drink tea. We drink milk. We drink milk tea.
erratum-clamp = The slides print $1 - \sqrt‹t/f›$, which is negative for a word rarer than $t$. It has to be clamped at 0.
erratum-threshold = Their $t = { $t }$ suits a large corpus. Of the { $tokens } tokens of their own three sentences, full stops included, it leaves { $left } on average.
notes =
    .sample = gensim's `sample` is $t$, and is $10^‹-3›$ by default. It keeps with chance $\sqrt‹t/f› + t/f$, so it drops nothing until $f$ is about $2.6\,t$.
    .min-count = gensim counts $N$ after it has removed the words below its `min_count`, so its frequencies are a little higher.

section-real = On two million real words
real-excerpt = Lincoln, 1862: pass { $real_pass }
real-left = In all the addresses, on average
real-chance = Dropped with chance { $P }
real = The State of the Union addresses have { $tokens } tokens. With $t = { $t }$, thinning only { $thinned } of their { $size } different words removes { $share } of the tokens. In this excerpt and pass, the pairs from windows of ±{ $m } { CHANGE($before, $after) ->
    [falls] fall from { $before } to { $after }.
    [rises] rise from { $before } to { $after }.
   *[stays] stay at { $after }.
}

# Frequent words for the exercises. The prediction has the first.
word =
    .the = the
    .of = of
    .and = and
    .to = to
    .in = in
    .that = that

prediction = “the” occurs 50 times in a text, and the formula gives it $P(w) = 0.8$. How many are left in one pass?
    .forty = About 40
    .ten = About 10
    .none = None: it is removed like a stop word
    .all-or-none = All 50 or none
reveal-pass = Pass { $number }: [context:{ $left } kept]
reveal = $P = { $P }$ is the chance to be **dropped**, and each occurrence takes it alone. On average { $left } of the { $count } are left, different ones in every pass.

exercise = In a corpus of $N = { $tokens }$ tokens, “{ $word }” occurs { $count } times. With $t = { $t }$, what is the chance that one occurrence of it is dropped?
hint = Divide the count by the number of tokens to get $f$. Take the square root of $t/f$, and subtract it from 1.
line-frequency = the word's frequency
line-ratio = the ratio under the root
line-keep = the chance to be kept
line-drop = the chance to be dropped
to-frequency = First turn the count into a frequency: the word's share of all $N$ tokens.
slip-per-cent = You turned the frequency into a percentage. Like $t$, it is a plain share: the count over $N$.
slip-raw-count = You divided $t$ by the count. Divide it by the frequency $f$.
slip-squared = You squared $t/f$. Take its square root.
slip-keep = You gave $\sqrt‹t/f›$, the chance to be **kept**. The chance to be dropped is 1 minus that.
slip-no-root = You left out the square root of $t/f$.
slip-inverted = You divided $f$ by $t$. It is $t$ over $f$, which is below 1 for a frequent word.

remember =
    .chance = Each occurrence of a word with $f > t$ is **dropped** with the chance $1 - \sqrt‹t/f›$, afresh in every pass.
    .left = That shrinks its frequency to $\sqrt‹t\,f›$ of the old text: no word leaves the vocabulary, or overtakes another.
    .windows = Tokens are dropped before windows are formed, so windows reach further.
next-question = Why slide the window again in every pass, when we could count the pairs once?

formula-frequency = Frequency
formula-chance-1 = Chance to be dropped
formula-average = Expected survivors
formula-word2vec = Chance to be dropped in word2vec's code
