title = SVD
idea = Squeeze counts into a few dimensions

question = A row of counts is as long as the vocabulary. How can a few numbers say almost the same? Find the matrix's strongest patterns, and drop the rest.
example =
    .text = Cats chase dogs. Dogs chase cats. Chase big dogs.
    .first = cats
    .second = dogs

## Controls

input-rank = Rank k
    .help = How many patterns are kept. There are no more patterns than words.
input-first = First word
input-second = Second word
input-weighting = Cells of X
    .is-raw = Counts
    .is-ppmi = PPMI
input-angle = Turn the axes by, °
input-real_word = Word
no-ppmi = No pair meets more often than by chance, so every PPMI is 0. Use counts instead.

## Pictures and equations

row-of =
    .centre = Row of [centre:{ $word }]
    .context = Row of [context:{ $word }]
per-context = by context
unscaled = [result:?] × [context:pattern { $r }]
shared = shared by all words
scaled = [result:{ $a }] × [context:pattern { $r }]
every-bar = every bar times { $a }
their-sum = Their sum
true-row = ticks: the true row
factor =
    .x = $X$: word × context
    .u = $\centre‹U›$: word × pattern
    .sigma = $\result‹\Sigma›$: strength of each
    .v = $\context‹V\T›$: pattern × context
    .x-hat = $\hat‹X›$: word × context
    .u-hat = $\centre‹\hat‹U››$: word × pattern
    .sigma-hat = $\result‹\hat‹\Sigma››$: strength of each
    .v-hat = $\context‹\hat‹V›\T›$: pattern × context
layer = Layer { $r }: $\result‹\sigma_‹{ $r }››\,\centre‹u_‹{ $r }››\,\context‹v_‹{ $r }›\T›$
layer-rule = $\result‹\sigma›$ × its row's $\centre‹u›$ × its column's $\context‹v›$
strength = $\result‹\sigma_‹{ $r }››$ [result:{ $sigma }]
other-layers = Layers { $start } to { $r }, added up
so-far = Layers so far: $\hat‹X›_‹{ $r }›$
missing = Still missing: $X - \hat‹X›_‹{ $r }›$
original = The original $X$
copy = Its copy $\hat‹X›$, with $k = { $k }$
residual-title = [negative:The residual]
kept = [result:Kept]: each $\sigma$ is the side of a square
dropped = [negative:Dropped]
as-one = The dropped areas as one
area = area { $area }
error-side = the error: { $error }
long = Long vectors: $X$
short = Short vectors: $\centre‹\hat‹U››\,\result‹\hat‹\Sigma››$
arrows = Each row as an arrow
plane-key = { $k ->
    [1] Column 1 runs across.
    [2] Column 1 across, column 2 up.
   *[other] Only columns 1 (across) and 2 (up) are drawn.
}{ $dots ->
    [0] {""}
   *[other] {" "}Dots: more words.
}
long-cosines = Cosines of the rows of $X$
short-cosines = Cosines of the rows of $\hat‹U›\hat‹\Sigma›$
angle = The angle between the two
angle-before = dashed: { $degrees } before
no-angle = no angle
negated = [gradient:Column 1 negated]
turned = [gradient:Turned by { $degrees }°]
product = The product $\hat‹X›$
unchanged = The product $\hat‹X›$: **unchanged**
row-name = row of { $word }
first-pattern = pattern 1
first-pattern-at = pattern 1 at { $word }
sum-at = sum at { $word }
true = true
row-means = vector of word $i$ = row $i$ of $X$
mix-means = row of $X \approx \result‹a_1›$ × [context:pattern 1] + $\result‹a_2›$ × [context:pattern 2]
short-means = short vector $= (\result‹a_1›, \result‹a_2›)$
vector-means = vector of word $i$ = row $i$ of $\centre‹\hat‹U››\,\result‹\hat‹\Sigma››$

## Steps

stage-idea = Idea
rows = A word's row of the co-occurrence matrix $X$ is its vector: { $n } numbers here, tens of thousands in real text. But words that are used alike have rows of similar shapes. Could fewer numbers describe them?
patterns = Treat the rows like colours mixed from a few paints. The SVD finds the [context:patterns] that mix best for the whole matrix. How much of each does [centre:{ $first }] need?
mix = Multiply each pattern by an [result:amount], and add them bar by bar. { $zero ->
    [yes] Here both amounts are 0: this word has no part in either pattern.
   *[no] { $negative ->
        [yes] A negative amount turns the bars round. No other two amounts come closer to the true row.
       *[no] No other two amounts come closer to the true row.
    }
}
second-mix = [centre:{ $second }] mixes **the same patterns** in its own amounts. So the amounts are all that a word needs to keep: they are its **short vector**. Next, the same in matrices.
stage-factors = Factors
factor-v = The SVD writes $X$ as a product of three matrices. The rows $\context‹v_r\T›$ of the last one, $\context‹V\T›$, are the **patterns**. Each has length 1, at right angles to the others.
factor-sigma = The diagonal of $\result‹\Sigma›$ holds the **singular values** $\result‹\sigma_r›$: how strong each pattern is in $X$, strongest first. The rest of it is 0.
factor-u = Column $\centre‹u_r›$ of $\centre‹U›$ is each word's part in pattern $r$. Times $\result‹\sigma_r›$, it is the word's amount. With all { $n } patterns the mix is exactly $X = \centre‹U›\,\result‹\Sigma›\,\context‹V\T›$: point at a cell to see its factors.
stage-layers = Layers
layer-added = { $moment ->
    [first] One pattern makes one **layer**: a times table of its column $\centre‹u_1›$ and its row $\context‹v_1\T›$, scaled by $\result‹\sigma_1›$. The first layer alone holds { $share } of the sum of $X$'s squared cells.
    [only] One pattern makes one **layer**: a times table of its column $\centre‹u_1›$ and its row $\context‹v_1\T›$, scaled by $\result‹\sigma_1›$. No other pattern has any strength here, so this layer is exactly $X$.
    [second] Layer 2 is the strongest pattern in what was still missing. Added to the first, it brings the sum to { $share }.
    [tied] Layer { $r } ties with the one before it at a strength of [result:{ $sigma }], so either could have come first. It brings the sum to { $share }.
    [later] Layer { $r } has a strength of [result:{ $sigma }], and brings the sum to { $share }. No layer mends more than the one before it.
    [skip] We skip ahead, and add the other { $count } layers at once. Layer { $r } is the last with any strength: with it the sum is exactly $X$, and nothing is missing.
   *[last] Layer { $r } is the last with any strength. With it the sum is exactly $X$, and nothing is missing.
}
stage-rank = Rank k
fewer-patterns = A matrix of { $n } words has only { $n } patterns, not the { $wanted } that you asked for.
cut = { $case ->
    [whole] With $k = { $k }$, every pattern that has any strength is kept, so $\hat‹X›$ is $X$ itself.{ $rank ->
        [1] {""}
       *[other] {" "}A rank below { $rank } would make it a summary.
    }
    [tied] Keep the first $k = { $k }$ of the patterns, and their product is $\hat‹X›$. The next one is exactly as strong here, so keeping that one instead would do as well.
   *[plain] Stop after layer $k = { $k }$. That keeps the first $k$ columns of $\centre‹U›$, the corner of $\result‹\Sigma›$ and the first $k$ rows of $\context‹V\T›$, and their product $\hat‹X›$ has **rank** $k$.
}
residual = The [negative:residual] is what $\hat‹X›$ gets wrong{ $whole ->
    [yes] : here, nothing.
   *[no] {"."}
} Square all its cells, add them up and take the root, and the whole error is one number, the Frobenius norm: [negative:{ $error }].
stage-error = Error
error = { $dropped ->
    [0] No singular value above 0 was dropped, so there is no error. When some are, they alone tell how large it is.
   *[other] The error can be read off the [negative:dropped singular values] alone: [negative:{ $error }]. The Eckart–Young theorem adds that no other matrix of rank { $k } comes closer to $X$.
}
stage-vectors = Vectors
vectors = A word's new vector is its row of $\centre‹\hat‹U››$, with each pattern scaled by its strength: its amounts, worked out below for [centre:{ $first }]. That is { $k ->
    [one] a single number
   *[other] { $k } numbers
}, however many words the vocabulary has.
stage-cosines = Cosines
cosine-before = Are [centre:{ $first }] and [context:{ $second }] used alike? { $case ->
    [undefined] One of them has a row of zeros in $X$, which has no direction. Their cosine counts as 0, and says nothing.
    [parallel] Their rows of $X$ have the same contexts in the same proportions, so their cosine is exactly [result:1].
   *[plain] { $shared ->
        [0] Their rows of $X$ have no context in common, so their cosine is exactly [result:0]: a right angle.
        [one] Their long vectors, the rows of $X$, have one context in common, and a cosine of [result:{ $before }].
       *[other] Their long vectors, the rows of $X$, have { $shared } contexts in common, and a cosine of [result:{ $before }].
    }
} Click a row or a column to compare other words.
cosine-undefined = At rank { $k } at least one of the two has no part in the patterns that are kept. Its vector is zero and has no direction, so the cosine counts as 0.
cosine-whole = At rank { $k } no pattern with any strength is dropped, so their cosine is still [result:{ $after }], like every other.
cosine-line = At rank 1 all the words lie on one line, so a cosine can only be 1 or −1. Theirs was { $before } and is now [result:{ $after }]: one number is too few to compare words.
cosine-change = { CHANGE($before, $after) ->
    [rises] At rank { $k } their cosine rises from { $before } to [result:{ $after }]. { $shared ->
        [0] They have no context in common, but the kept patterns blend their contexts together.
       *[other] Some of what told the two apart lay in the dropped patterns.
    }
    [falls] At rank { $k } their cosine falls from { $before } to [result:{ $after }]. { $shared ->
        [0] They had no context in common to lose: the minus comes only from the error of $\hat‹X›$.
       *[other] Some of what the two had in common lay in the dropped patterns.
    }
   *[stays] At rank { $k } their cosine is still [result:{ $after }]. { $shared ->
        [0] They have no context in common, and the kept patterns leave them at a right angle too.
       *[other] The dropped patterns made no difference to the angle of these two.
    }
}
tie-decides = A tie chose the last pattern kept, so another program may differ.
stage-freedom = Not unique
signs = Does it mean anything that a word lies on the left, or that one of its numbers is negative? Before you go on: could another program put it elsewhere, and be just as right?
flip = Negate column 1 of both $U$ and $V$. The two minuses cancel, so this is an SVD of the same matrix. The picture is mirrored, while $\hat‹X›$ and every cosine stay the same.
turn = Or turn words and contexts alike by a rotation $\gradient‹R›$. The axes are no longer the SVD's, yet $\hat‹X›$ and every cosine stay. Lengths and angles have meaning; a single coordinate has none.

## Under the walkthrough

try-one = Keep one pattern only. All the words fall on one line, and every cosine becomes 1.
try-all = Keep all five patterns. Nothing is lost, and the cosines are those of the counts again.
try-drinks = “Tea” and “cocoa” follow different verbs, but “coffee” follows both. At rank 4 the two draw together, while “cars” keeps its distance.
try-ppmi = Factorise PPMI in place of the counts, as is usual on real text.
erratum = The slides print $-0.02$ in row 1, column 3 of $\hat‹X›$. It is { $exact }, which rounds to { $right }, as in row 3, column 1: $\hat‹X›$ is symmetric.
notes =
    .letters = The slides write $A$ for this matrix. It is $X$ here, as everywhere in the course.
    .libraries = scikit-learn's `TruncatedSVD` gives the same $\hat‹U›\hat‹\Sigma›$, up to the sign of each column. Its `PCA` subtracts the column means first, and so gives other numbers.
    .root = On real text $\hat‹U›\sqrt‹\hat‹\Sigma››$ ranks word pairs better, and the lab's practical recipe uses that.

section-real = How many patterns does a real text need?
real-rank = **Rank** $k = { $k }$
real = The nearest words to “{ $word }” by cosine, from the PPMI matrix of { $n } words in the State of the Union addresses. With too few numbers, unrelated words point the same way. At rank { $fewest }, { $low ->
    [0] no word has
    [one] one word has
   *[other] { $low } words have
} a cosine of at least { $alike } with it; at rank { $most }, { $high ->
    [0] none has.
    [one] one has.
   *[other] { $high } have.
}

prediction = You and a friend factorise the example's matrix with different libraries. Your vector for the first word begins with a negative number, and your friend's with a positive one. Who is right?
    .you = You: it matches the slides
    .friend = Your friend: counts cannot be negative
    .both = Both of you
reveal = Both are right. A column of $U$ and the same column of $V$ can change sign together, and $\hat‹X›$ and all cosines stay the same. Your arrows are dashed, and your friend's are their mirror image.

exercise = A matrix $X$ has the singular values $\sigma = { $sigma }$, and $\hat‹X›$ is its best copy of rank $k = { $k }$. What is the error $\lVert X - \hat‹X› \rVert_F$?
hint = Cross out the $k$ largest values. Square the rest, add the squares, and take the root.
slip-plain-sum = You added the dropped values as they are. Add their squares, then take the root.
slip-no-root = That is the squared error. Take its square root.
slip-kept = You used the values that are kept, which give the size of $\hat‹X›$. The error is made of the dropped ones.
slip-only-the-next = You took only the first dropped value. The Frobenius norm counts all of them.

formula-factor-v = Singular value decomposition
formula-layer-1 = As a sum of layers
formula-cut = Best copy of rank k
formula-error = Its error (Eckart–Young)
formula-vectors = Word vectors
