title = Contexts
idea = Know a word by its neighbours

question = How can a computer find out that two words are alike, from nothing but text? It compares the company that they keep.
example =
    .text =
        he drank strong coffee at home
        they serve black coffee without sugar
        no more coffee please waiter
        a fairly strong tea with lemon
        we brew black tea in pots
        just some tea now please
    .first = coffee
    .second = tea
drinks-glossary =
    пил = drank
    крепкий = strong
    кофе = coffee
    у = at
    себя = his place
    подаётся = is served
    чёрный = black
    без = without
    всякого = any
    ведь = after all
    не = not
    пить = to drink
    зашёл = dropped in
    умеренно = fairly
    чай = tea
    с = with
    лимоном = lemon
    завариваем = we brew
    кипящим = boiling
    чтоб = so that
    мне = for me
    всегда = always

## Controls

input-first = First word a
input-second = Second word b
input-context = Context
    .is-both = Both sides
    .is-left = Left
    .is-right = Right
    .is-document = Document
input-window = Window m
    .help = How many words the context reaches to a side.
input-real_word = Word

## Pictures and equations

unknown = ?
word = word
line = line
line-number = line { $number }
more-occurrences = { $count ->
    [one] and 1 more occurrence
   *[other] and { $count } more occurrences
}
own-contexts = Its own: { $count }
shared-contexts = Shared: { $count }
not-drawn = { $count } not drawn
none = none
count-vectors = Count vectors $\centre‹x_a›$ and $\context‹x_b›$
more-zeros = { $count } more, all 0
profiles = Do the profiles match?
by-kind = Cosine by kind of context
beside = Times seen **beside** [centre:{ $a }]
alike = Cosine: contexts **like** those of [centre:{ $a }]
sparse = [centre:{ $a }] with one place per word: $n = { $n }$
dense = [centre:{ $a }] in a few dense numbers: $d = { $d }$
one-hot = One-hot: only says which word it is
    .verdict = neither
counted = Counts of its neighbours on both sides
    .verdict = distributional
untrained = An untrained embedding: random numbers
    .verdict = distributed
squeezed = The counts, squeezed into a few numbers
    .verdict = distributional and distributed
different = different contexts
shared = shared
contexts-of = { $kind ->
   *[both] contexts of $w_i$: $w_‹i-m›, \ldots, w_‹i-1›, \wrap \; w_‹i+1›, \ldots, w_‹i+m›$
    [left] contexts of $w_i$: $w_‹i-m›, \ldots, w_‹i-1›$
    [right] contexts of $w_i$: $w_‹i+1›, \ldots, w_‹i+m›$
    [document] context of $w_i$: the document that holds it
}
other-places = { $count ->
    [0] no place changes
    [one] and 1 more place
   *[other] and { $count } more places
}

## Steps

stage-guess = Guess
guess = Two words are hidden, [centre:one] in the upper lines and [context:one] in the lower. From the words around them, their **contexts**, can you tell what they are, and whether they are alike?
    .symbols = similar contexts $\Rightarrow$ similar meaning
revealed = They are [centre:{ $a }] and [context:{ $b }]. The **distributional hypothesis** says: similar contexts, similar meaning. { meaning }
    .symbols = { contexts-of }
meaning = { $kind ->
   *[both] For $w_i$, word number $i$ of a line, the contexts fill a **window** of $m = { $m }$ to each side.
    [left] For $w_i$, word number $i$ of a line, the **window** reaches $m = { $m }$ to the **left** only.
    [right] For $w_i$, word number $i$ of a line, the **window** reaches $m = { $m }$ to the **right** only.
    [document] For $w_i$, word number $i$ of a line, the context is its whole **document**: here, that line.
}
stage-count = Count
as-centre = [centre:{ $word }]
as-context = [context:{ $word }]
count = { $moment ->
    [a] To turn company into numbers, give each word $w$ a [?dot-product:vector] $x_w$ with one place per context $k$. In this line, each context of { $word } adds 1 to its place.
    [b] Now the second word, { $word }. It uses the same places, so the two vectors can be compared.
    [empty] A word's [?dot-product:vector] $x_w$ counts each context $k$. Here { $word } has no context of this kind, so there is nothing to count.
    [rest] This line is counted in the same way, and with it { $unseen ->
        [one] the one occurrence of { $word } that is
       *[other] the { $unseen } occurrences of { $word } that are
    } not shown. Its vector now holds the whole text.
   *[next] The next occurrence of { $word }. Each context again adds 1 to its own place.
}
    .symbols = $x_‹w,k› =$ how often $k$ is a context of $w$
stage-cosine = Cosine
dot = For the [?dot-product/dot:dot product] of the two words $a$ and $b$, multiply their counts in each place, and add. Only a [result:context that both words have] gives more than 0{ $shared ->
    [0] , and these two have none.
   *[other] .
} Point at a count to see the words that it came from.
    .symbols = $\centre‹x_a›\T\context‹x_b› = \sum_k \centre‹x_‹a,k›› \, \context‹x_‹b,k››$
short-dot = Count every line like that, for both words, $a$ and $b$. For their [?dot-product/dot:dot product], multiply the two counts in each place, and add. Only a [result:context that both have] gives more than 0{ $shared ->
    [0] , and these two have none.
   *[other] .
}
cosine = For the [?dot-product/cosine:cosine], divide by both lengths, so that a word gains nothing by being frequent. { outcome }{ $shared ->
    [0] {" "}That is a lack of evidence, not proof that they differ: a short text shows little of any word's company.
   *[other] {""}
}
outcome = { $defined ->
    [no] **{ $lacking }** has no such context. Its vector is all zeros, and the cosine counts as [result:0].
   *[yes] { $shared ->
        [0] The two words share no context: a right angle, and a cosine of [result:0].
       *[other] { $seen ->
            [one] The two words have one context, which they share,
           *[other] The two words share { $shared } of { $seen } contexts,
        } and the cosine is [result:{ $value }].
    }
}
stage-others = Other contexts
others = { meaning } { outcome }
    .symbols = { contexts-of }
stage-together = Together?
together = Do similar words occur together? { $met ->
    [0] { $shared ->
        [0] [context:{ $b }] never stands **beside** [centre:{ $a }], and with a cosine of [result:0] nothing here says that it could stand **in its place**. These are two different questions.
       *[other] [context:{ $b }] is never within reach of [centre:{ $a }], yet their cosine is [result:{ $value }]. Similar words **replace** one another. They need not meet.
    }
   *[other] { $shared ->
        [0] [context:{ $b }] does stand **beside** [centre:{ $a }], yet their cosine is [result:0]. To be a word's neighbour is not to be able to **replace** it.
       *[other] [context:{ $b }] does stand **beside** [centre:{ $a }], but their cosine of [result:{ $value }] answers another question: could it stand **in its place**?
    }
}
    .symbols = together: $x_‹\centre‹a›,\context‹b››$; alike: $\cos(\centre‹x_a›, \context‹x_b›)$
# The words of OPPOSITES in steps.py. Another language needs words that make sense in those places.
opposite-words =
    .such = such
    .a = a
    .hot = hot
    .day = day
    .again = again
    .in = in
    .very = very
    .water = water
    .now = now
    .the = the
    .soup = soup
    .is = is
    .enough = enough
    .on = on
    .cold = cold
    .like = like
    .some = some
    .please = please
    .wind = wind
    .outside = outside
stage-opposites = Opposites
opposites = Will opposites be far apart? In these made-up lines, what can be [centre:{ $a }] can be [context:{ $b }] too, and they score [result:{ $value }]. Contexts show a word's topic and role, not its side.
stage-terms = Two terms
distributional = Two terms sound alike. [context:Distributional] says where a vector **comes from**: from the word's contexts. The counts are distributional, and a one-hot vector is not.
    .symbols = $x_w$ has $n$ numbers, one per context
    .numbers = $n = { $n }$; counts above 0: { $filled }
distributed = [gradient:Distributed] says how it is **stored**: spread over a few dense numbers, none of which stands for one word. The vectors of later lessons (SVD, word2vec, GloVe) are [result:both].
    .symbols = the dense vector $v_w$ has $d$ numbers, with $d < n$

## Under the walkthrough

try-wider = Widen the window to 2. It finds { $shared ->
    [one] 1 more shared context
   *[other] { $shared } more shared contexts
}, but also { $unshared } more unshared.
try-neighbour = Compare “coffee” with its own neighbour “strong”. They occur together, yet share no context.
    .second = strong
try-adjectives = Compare “strong” with “black”. The hypothesis finds adjectives that are alike, too.
    .first = strong
    .second = black
try-invented = Meet an invented word in English lines. Its contexts alone tell you what “tesgi” must be.
notes =
    .ends = A window stops at the end of its line or sentence. Left and right neighbours share their places, so the symmetric vector is the left one plus the right one.
    .widths = Narrow windows find words that can replace one another. Documents as contexts find words on the same topic, and there occurring together is exactly what counts.
    .picks = On a paragraph of your own, the lesson starts from the two words that have most company in common. Click a word in the upper or lower lines to put it in the place of $a$ or $b$.
    .library = scikit-learn's `CountVectorizer` counts document contexts, and drops one-letter words by default.

section-real = The same on a real text
real-beside = **Most often beside it**
real-alike = **Most alike in their contexts**
real = “{ $word }” in { $tokens } words of State of the Union addresses, with a window of { $m }. Of the { $n } most frequent words, its opposite [negative:{ $opposite }] is **number { $rank }** by cosine. For the cosines, each count is weighed against chance by PPMI, which the next lesson explains.

prediction = “Hot” and “cold” are opposites, and seldom stand side by side. What cosine will their context counts have?
    .minus = Near −1: they are opposites
    .zero = Near 0: they do not occur together
    .high = High: they fit the same gaps
reveal = “Hot” and “cold” never meet in these lines, and they mean opposite things. But they fit the same gaps, so their cosine is { $value }. Counts are never negative, so their cosine cannot be either.

# A line is one of strong, black and hot, then a drink, then one of the last three.
exercise-words =
    .coffee = coffee
    .tea = tea
    .strong = strong
    .black = black
    .hot = hot
    .please = please
    .today = today
    .again = again
quoted = “{ $words }”
exercise = A text has { $count } lines: { $lines }. Count the contexts of “coffee” and of “tea”, one word to each side. What is the dot product of the two count vectors?
hint = List the neighbours of each drink. For a word in both lists, multiply its two counts. The [?dot-product/dot:dot product] adds these products.
line-product = the two drinks' counts of “{ $word }”, multiplied
line-dot = the dot product
slip-counts-added = You added the two counts. Multiply them: only the products are added.
slip-right-only = You counted the right neighbours only. The window reaches to the left as well.
slip-together = You counted the lines that hold both words. Compare their neighbours instead.
slip-left-only = You counted the left neighbours only. The window reaches to the right as well.
slip-shared-words = You counted a shared context only once. Count how often each drink has it, and multiply.

remember =
    .company = Words with similar contexts have similar meanings: count each word's contexts, and take the cosine.
    .replace = Similar words replace one another. They need not stand together.
    .opposites = Opposites fit the same gaps, so they come out alike too.
next-question = How do we count the contexts of every word at once, and which of the counts matter?

formula-revealed = Symmetric context
formula-count-a-1 = Count vector
formula-cosine = Similarity of contexts
