title = CharCNN
idea = A vector from spelling alone

question = Can a word get a vector from its spelling alone, even a word that nobody has seen before?
example =
    .word = Terrible
    .other = Terribly
    .short = noon
    .long = international
glossary =
    грозный = terrible
    грозногго = (a typo)
    электричество = electricity
    я = I

## Controls

input-word = Word
    .help = In any alphabet. A capital is a character of its own.
input-other = Compare it with
input-k1 = Filter 1 covers
input-k2 = Filter 2 covers
input-k3 = Filter 3 covers
input-short = A short word
input-long = A long word
input-letters = Characters' vectors
input-filter1 = Filter 1
input-filter2 = Filter 2
input-filter3 = Filter 3
input-target = Target vector

## Pictures and equations

the-word = The word $w$, of length $n = { $n }$
alphabet = Characters' vectors $e_c$
word-matrix = Word matrix $X$
numbered = [muted:{ $t }] { $label }
filter = [centre:Filter $K_‹{ $i }›$]
row-by-row = row · row
sum = sum
responds = $K_‹{ $i }›$ responds
max = max
positions = positions
row-1 = row 1
aim = [result:Bars: $y$.] [context:Lines: target $v$]
losses = [negative:Loss $J$]
steps-axis = steps
start-matrix = $X$ at the start
first-gradient = [gradient:First gradient] of $K_‹{ $i }›$
filter-now = [centre:Filter $K_‹{ $i }›$] now
one-weight = one weight
other-rows = other rows

## Steps

stage-letters = Letters
letters = CharCNN has no table of words. It keeps a [?dot-product:vector] $e_c$ for each character $c$: $d = { $d }$ numbers, which is what $\in \mathbb‹R›^d$ says. These are the ones that this word needs. Before training they are random, and you can type your own.
    .symbols = $w = [c_1, \dots, c_n], \quad e_c \in \mathbb‹R›^d$
    .numbers = $n = { $n }, \quad d = { $d }$
first-row = Spell the word out. Its first character is [centre:“{ $first }”], so that character's vector is the first row of $X$.
    .symbols = $X_1 = e_‹\centre‹c_1››$
stack = Each character's vector becomes a row of the [?matrix:matrix] $X$, in order: $n$ rows of $d$ numbers. { $times ->
    [0] {""}
   *[other] [centre:“{ $repeated }”] comes { $times } times, and so its vector does too.
} A longer word makes a taller $X$, and that is a problem: word vectors must all have one size.
    .numbers = $X \in \mathbb‹R›^‹{ $n } \times { $d }›$
stage-slide = Slide
detector = { $padded ->
    [yes] A [centre:filter] $K_1$ is as wide as $X$, and covers $k_1 = { $k }$ characters. This word is shorter than that, so rows of zeros (∅) fill the gap, and the filter has a single position.
   *[no] A [centre:filter] $K_1$ is as wide as $X$, so it can only move down. It covers { $k ->
        [one] one character
       *[other] $k_1 = { $k }$ characters
    } at a time: it is a detector for one kind of { $k }-gram. Type in its cells to make it look for another.
}
    .numbers = $\centre‹K_1› \in \mathbb‹R›^‹{ $k } \times { $d }›$
position = { $move ->
    [first] Each row $q$ of filter $i = 1$ makes a [?dot-product/dot:dot product] with the row of $X$ under it, and Σ adds them up. At position $t = 1$ the **response** $r$ to [centre:“{ $gram }”] is **{ $r }**.
    [jump] It goes on like this, so we jump to the last position, $t = { $t }$. The same weights meet [centre:“{ $gram }”], and respond with **{ $r }**.
   *[down] One character down. The same weights meet [centre:“{ $gram }”], and respond with **{ $r }**.
}
stage-pool = Pool
maximum = { $which ->
    [first] **Max pooling** keeps only the strongest response, [result:{ $best }] for [result:“{ $gram }”]. It says how well the pattern is matched somewhere, and forgets where.
    [again] Again only the strongest response is kept: [result:{ $best }] for [result:“{ $gram }”].
   *[last] The last filter keeps [result:{ $best }], for [result:“{ $gram }”]. The maxima together are **the word's vector**, $\result‹y = { $y }›$: one number for each of the $m = { $m }$ filters.
} { tie }
    .symbols = $\result‹y_i› = \max_t\, r_‹i,t›$
tie = { $tied ->
    [one] {""}
   *[other] Here { $tied } positions tie, and the first counts as the winner.
}
short-max-1 = The filter slides down, and responds at every position $t$. **Max pooling** keeps only the strongest response as $\result‹y_1›$: [result:{ $best }], for [result:“{ $gram }”]. It says how well the pattern is matched somewhere, and forgets where. { tie }
short-max-3 = Each of the $m = { $m }$ filters has its own weights and height, slides down, and keeps its strongest response. The maxima together are **the word's vector**, $\result‹y = { $y }›$. { $padded ->
    [yes] Where the word is shorter than a filter, rows of zeros (∅) fill the gap.
   *[no] {""}
} { tie }
stage-more = More filters
another = { $move ->
    [padded] [centre:Filter { $i }] covers { $k } characters, and the word has only { $n }. Rows of zeros (∅) fill the gap and add nothing, so there is one response.
   *[slid] [centre:Filter { $i }] has its own weights, and covers { $k ->
        [one] one character
       *[other] { $k } characters
    }. { $t ->
        [one] That is the whole word, so there is one response.
       *[other] It slides down in the same way, and stops at position { $t }, on [centre:“{ $gram }”].
    }
}
stage-any-word = Any word
other = Any spelling gets a vector from the same weights. Beside $X$ stands each filter's [result:winner]. { $shared ->
    [0] “{ $word }” shares no winner with “{ $own }”.
   *[other] For { $shared } of the { $m } filters, “{ $word }” has the same winner as “{ $own }”, and so the same number.
} { $differing ->
    [0] The two vectors are equal.
    [one] The vectors differ in one place.
   *[other] The vectors differ in { $differing } places.
}
    .symbols = $X \in \mathbb‹R›^‹n \times d› \;\mapsto\; \result‹y \in \mathbb‹R›^m›$
    .numbers = ${ $n } \times { $d } \;\mapsto\; \result‹{ $y }›$
short = { $padded ->
    [yes] “{ $word }” is shorter than a filter, so rows of zeros (∅) fill the gap. It still gets all { $m } numbers.
   *[no] “{ $word }” has length { $n }, which is enough for every filter. It too gets { $m } numbers.
}
    .symbols = { other.symbols }
    .numbers = { other.numbers }
long = “{ $word }” has length { $n }, but each filter keeps just one maximum. **The size of $y$ is the number of filters**, however long the word is.
    .symbols = { other.symbols }
    .numbers = { other.numbers }
short-long = The same weights turn (↦) any spelling into a vector; rows of zeros (∅) pad a short one. Beside $X$ stands each filter's [result:winning n-gram]. “{ $word }” has length { $n }, but **the size of $y$ is the number of filters**, however long the word is.
stage-learn = Learn
loss = Random filters give a meaningless $y$, so they are trained. Suppose that skip-gram gave this word the vector [context:$v$] (made up here). The loss $J$ measures how far the spelling's [result:$y$] is from it: half the squared [?dot-product/length:length] of their difference.
gradient = { $standing ->
    [exact] Every filter is on target already, so there is no error and the [gradient:gradient] is zero. Type another target to give them something to learn.
    [tied] No filter is further off than filter { $i }. { blame }
   *[alone] Filter { $i } is furthest off. { blame }
}
blame = Its maximum came from [gradient:“{ $gram }”], at the position that we call $t^*$. Only those rows of $X$ get any blame: the [?derivative/gradient:gradient] is a copy of them, times the error $y_i - v_i$. Its first row is worked out below.
why-through-the-max = Why does only the winner teach the filter?
    .chain = Nudge the first row of filter $i = { $i }$. It reaches the loss only through that filter's number $y_i$. So by the [?derivative/chain:chain rule], two slopes multiply.
    .slope-of-error = The only term of the loss that holds $y_i$ is $\frac‹1›‹2›(y_i - v_i)^2$. The slope of a square is twice what is squared, and the half cancels the 2.
    .definition = $y_i$ is the largest of the filter's responses, over all the positions $t$.
    .slope-of-max = { $tied ->
        [one] A tiny nudge does not change which response is largest. So the maximum moves just as the winner does, [gradient:“{ $gram }”] at $t^* = { $t }$, and the other positions drop out.
       *[other] A maximum moves just as its winner does. Here { $tied } positions tie, where it may have a corner and no single slope. The network follows the first: [gradient:“{ $gram }”] at $t^* = { $t }$.
    }
    .response = Write the winner's response out: a dot product for the filter's first row, plus those of any other rows.
    .constant = The other rows do not change when the first is nudged, so their slope is 0.
    .slope-of-dot = The slopes of a [?dot-product/dot:dot product] are the other vector: the character under this row. Likewise row $q$ of the filter gets the winner's character number $q$.
rule-slope-of-error = Slope of a squared error
    .symbols = $\frac‹\partial›‹\partial y›\,\frac‹1›‹2›(y - v)^2 = y - v$
    .says = The slope of half a squared error is the error.
rule-slope-of-max = Slope of a maximum
    .symbols = $\max(f, g)$ has the larger one's slope
    .says = A maximum moves as its winner does.
update = Every filter steps against its gradient, by the learning rate $\eta = { $eta }$, and so do the winners' characters. Read the word again: { CHANGE($before, $after) ->
    [falls] the loss falls from { $before } to { $after }.
    [rises] the loss rises from { $before } to { $after }, so the step was too long for these weights.
   *[stays] the loss stays at { $after }.
}
practised = By step { $steps } { CHANGE($before, $after) ->
    [falls] the loss has fallen from { $before } to { $after }. That is for one word.
    [rises] the loss has risen from { $before } to { $after }: weights this large need a gentler learning rate.
   *[stays] the loss is still { $after }.
} With thousands of words at once, a filter has to settle on n-grams that matter in many of them, such as stems and endings: see below.

## Under the walkthrough

try-short = Read “{ $word }”. It has two different characters but four rows, and is too short for the second filter.
    .word = papa
    .short = I
try-typo = Make a typo: “{ $other }”. A table of words would not know it at all; here the winners survive.
    .other = Terriblee
try-anagrams = Let every filter cover one character. Order no longer counts, and anagrams get the same vector.
try-order = Give the same anagrams to the slides' filters, which see order and tell them apart.
notes =
    .weights = The slides give the shapes but no weights, so these are random whole numbers. They also give no loss: usually a CharCNN is the first layer of a larger network, and learns from that network's task.
    .pytorch = PyTorch's `Conv1d` wants $X$ transposed and adds a bias. It refuses a word shorter than the filter unless you pad it.

prediction = A CharCNN with three filters reads “tea” and “international”. Which word gets the vector with more numbers?
    .long = “international”: it has more positions
    .short = “tea”: it is padded
    .neither = Neither
predicted-words = tea international
reveal = The matrix $X$ grows with the word. But each filter keeps one maximum, so three filters give three numbers.

letter-vector = $e_‹{ $c }› = { $e }$
exercise = The characters have the vectors { $vectors }. Slide $K_1 = { $K }$, whose rows are $K_‹1,1›$ and $K_‹1,2›$, down the word “{ $word }”, with max pooling. What is $y_1$?
hint = Write a row for each character of the word. Lay the filter on each pair of neighbouring rows, add the two [?dot-product/dot:dot products], and keep the largest sum.
line-response = the response to “{ $gram }”
line-maximum = the pooled number
slip-one-row = You used only the filter's first row. Add the dot product of its second row with the next character.
slip-flipped = You flipped the filter. Its first row meets the earlier character, exactly as written.
slip-summed = You added the responses up. Max pooling keeps only the largest.
slip-jumped = You moved the filter two characters at a time. It moves by one, so its positions overlap.

remember =
    .slide = A word is a matrix with a row for each character. Each filter slides down it, and looks for one kind of n-gram.
    .size = Each filter keeps only its maximum, so a word of any length gets one number for each filter.
    .winner = The gradient passes through the maximum to the winning n-gram alone.
next-question = Now any word can have a vector. Can we do sums with meanings, such as king − man + woman?

formula-stack = A word's matrix
formula-position-1 = A filter's response
formula-max-1 = Max pooling over positions
formula-long = The word's vector
formula-loss = Loss for imitating a vector
formula-gradient = Gradient of a filter

## A trained network

section-train = Watch a real one learn
stage-train = Training
input-real_filters = Filters m
real-curves = Mean cosine of guess and vector
real-passes = passes over the words
real-training = training words
real-held-out = held-out words
real-chance = random word
real-lookalike = same beginning
real-sample = Held-out words, common to rare
real-near-guess = nearest to the guess
real-task = Skip-gram gave the words of the State of the Union addresses vectors $\context‹v›$ of { $d } numbers. A CharCNN guesses them from spelling as $W\result‹y›$, where a matrix $W$ turns its { $m } maxima into { $d } numbers. It has made one pass over { $learnt } words. Another { $held } are **held out**: it never learns from them.
    .symbols = { real-pass.symbols }
    .numbers = { real-pass.numbers }
real-pass = After pass { $passes }, the mean cosine on held-out words is [result:{ $score }]. Borrowing the vector of the word with the longest common beginning needs no network, and scores { $lookalike }: { COMPARE($score, $lookalike) ->
    [above] the network is above that.
    [below] the network is below that.
   *[equal] the two are level.
}
    .symbols = $J = \tfrac‹1›‹2›\,\lVert W\result‹y› - \context‹v› \rVert^2$
    .numbers = [centre:training words: { $training }] · [result:held-out words: { $score }]
real-end = It ends at [result:{ $score }] on held-out words, { COMPARE($score, $lookalike) ->
    [above] above
    [below] below
   *[equal] level with
} the { $lookalike } of a word with the same beginning. A random word's vector scores { $chance }: the mean of all vectors is taken out first, or any guess would look good.
    .symbols = { real-pass.symbols }
    .numbers = { real-pass.numbers }

section-ask = Try it on a word that it never saw
input-real_word = Any English word, real or not
suggest-zorbed = a made-up verb
suggest-unconstitutionally = a new form
suggest-cyberterrorism = a compound
suggest-presidnet = a typo
suggest-hamster = a stranger
real-foreign = The network has never met any of these characters. Use the English alphabet.
real-won = filters won
real-pull = their pull
real-word = { $standing ->
    [learnt] “{ $word }” is a training word, so this is no test. The guess has cosine { $cosine } to its vector.
    [held] “{ $word }” was held out. The guess has cosine { $cosine } to its real vector.
   *[new] Skip-gram gave the network no vector for “{ $word }”, so this one is spelling alone.
} These are the n-grams that pull the largest network's guess furthest; < and > mark the word's ends. Any string gets neighbours, whether or not its spelling says anything about its meaning.

section-filters = What each filter learnt
input-real_page = Page
real-rank = **No. { $rank }** covers { $k } characters
real-marked = { $before }[centre:{ $gram }]{ $after }
real-towards = pulls the guess towards
real-filters = The most useful of the { $m } filters come first. Each shows the [centre:n-grams that it answers most], in words that have them, and the [context:words nearest to its column of $W$]. Nobody told it what to look for, and many filters answer a mixture of things.
