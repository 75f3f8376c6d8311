title = fastText
idea = A word is the sum of its pieces

question = How can a word that training never saw get a vector of its own? Give vectors to pieces of words, and add them up.
example =
    .word = visiting
    .context = friends
    .relative = visitor
    .unseen = visited
glossary =
    ивана = of Ivan
    грозный = terrible
    грозному = to the Terrible
    маму = mum (object)
    мамы = mum's

## Controls

input-word = Centre word
    .help = In any alphabet. Capitals are read as small letters.
input-relative = A relative in the vocabulary
input-unseen = A word outside it
input-sizes = N-gram sizes
    .is-1-2 = 1 to 2
    .is-3-6 = 3 to 6
    .is-4-6 = 4 to 6
input-z = N-gram vectors
same-relative = The relative is the centre word itself. Type another form of it.
not-unseen = “{ $word }” is in the vocabulary. Type another word as the one outside it.
too-short = “{ $word }” is too short to have n-grams of these sizes. Choose shorter n-grams or a longer word.

## Pictures and equations

stairs = The word $w$ in brackets, and its n-grams of size { $n }
stairs-known = Its n-grams of size { $n }: [result:in $G$], or struck out
bag = All its n-grams: $\result‹\Gamma(w)›$
vocabulary = The vocabulary: a vector $v_w$ for each word
dictionary = The dictionary $G$: a vector $z_g$ for each n-gram
no-grams = Too short for an n-gram
vector = vector
term = times $\context‹u_o›$
gradient = [gradient:gradient]
change = [gradient:change]
total = sum
context = context
head-to-tail = The parts head to tail, and $\context‹u_o› = { $u }$
scores = Score of each word as context
probabilities = Probability $p(i \mid c)$
parts = The parts of [centre:“{ $word }”]
moved = The parts of [centre:“{ $word }”], before and after
downhill = downhill
h-before = $h$ before
h-after = $h$ after
known-sum = The sum of its known n-grams
gamma-means = $\result‹\Gamma(w)›$ = the n-grams of <$w$>
count = count
other-parts = other parts

## Steps

stage-cut = Cut
brackets = Skip-gram treats a word $w$ as an atom. fastText cuts it into **n-grams**, here runs of $n$ characters, and lists them as $\result‹\Gamma(w)›$ (“gamma”). First it adds brackets, so that a beginning or an ending differs from the same letters in mid-word.
    .numbers = [centre:{ $word }] → [centre:{ $wrapped }]
first-gram = A frame of size $n = { $n }$ cuts out the first **n-gram**, [result:{ $gram }].
    .numbers = [result:{ $grams }]
next-gram = The frame moves on by one character, and gives [result:{ $gram }].
    .numbers = { first-gram.numbers }
all-grams = { $count ->
    [one] A frame of size { $n } finds just one **n-gram** in this word.
   *[other] By the end of the $\ell$ characters, brackets included, the frame has cut out { $count } n-grams.
} { $times ->
    [one] $\Gamma(w)$ is a **multiset**: an n-gram that came twice would count twice.
   *[other] [result:{ $repeated }] comes { $times } times and counts each time, since $\Gamma(w)$ is a **multiset**.
}
    .numbers = { first-gram.numbers }
short-grams = A frame of size $n = { $n }$ slides along the $\centre‹\ell›$ characters, brackets included, and cuts out { $count ->
    [one] just one n-gram.
   *[other] { $count } n-grams.
} { $longer ->
    [0] {""}
   *[other] Longer frames will add { $longer } more.
} { $times ->
    [one] An n-gram that came twice would count twice.
   *[other] [result:{ $repeated }] comes { $times } times, and counts each time.
}
longer = A frame of size { $n } adds { $count } more, which makes { $total } in all.
stage-share = Share
share = The n-grams of all the words are united ($\cup$) in one dictionary $G$, each only once; $|G|$ counts them. Every n-gram $g$ in it gets a [?dot-product:vector] $\result‹z_g›$. { $count ->
    [0] These words have no n-gram in common, or they would share its vector.
    [one] So words share vectors: here [result:one of them] belongs to more than one word.
   *[other] So words share vectors: here [result:{ $count } of them] belong to more than one word.
}
    .symbols = $G = \bigcup_w \Gamma(w)$
    .numbers = shared: { $count ->
        [0] none
       *[other] [result:{ $grams }]
    }
stage-score = Score
term-1 = How well does the [centre:centre “{ $word }”] fit the [context:context “{ $context }”]? In word2vec the score is one [?dot-product/dot:dot product], of $\centre‹v_c›$ with $\context‹u_o›$. The numbers are made up: type in the cells, or drag $\context‹u_o›$.
    .symbols = $s(w_o, w_c) = \context‹u_o›\T \centre‹v_c›$
term-2 = fastText goes on: the n-gram [result:{ $gram }] has a vector $\result‹z_g›$ too, and its dot product with the same $\context‹u_o›$ is added to the score.
    .symbols = { score.symbols }
term-3 = The next n-gram, [result:{ $gram }], adds its term. In the plane, its arrow starts where the last one ended.
    .symbols = { score.symbols }
score = { $count ->
    [one] The only n-gram adds its term
   *[other] Each of the { $count } n-grams adds one term
} to the word's own, and the score is their sum: **{ $score }**.
    .symbols = $s(w_o, w_c) = \context‹u_o›\T \centre‹v_c› \wrap + \sum_‹g \in \Gamma(w_c)› \context‹u_o›\T \result‹z_g›$
short-score = Skip-gram scores a centre $w_c$, [centre:“{ $word }”], and a context $w_o$, [context:“{ $context }”], by one [?dot-product/dot:dot product], $\context‹u_o›\T \centre‹v_c›$. fastText adds another for each n-gram $g$ in (∈) the list $\Gamma$. The score $s$ is their sum, **{ $score }**. The numbers are made up: type in the cells.
sum = Every term has the same $\context‹u_o›$, so we may add the vectors first. Their sum $h$ is the word's vector in fastText, and one dot product gives the same score.
    .symbols = $h = \centre‹v_c› + \sum_‹g \in \Gamma(w_c)› \result‹z_g›$
why-one-vector = Why does one summed vector give the same score?
    .definition = Write the score out: one [?dot-product/dot:dot product] for the word's own vector, and one for each n-gram $g$.
    .dot-of-sum = A dot product only multiplies and adds, so a vector that every term has can be taken out, like a common factor. The n-grams' vectors are then added first, place by place.
    .own-too = Both terms still have $\context‹u_o›$, so take it out once more.
    .named = Call the bracket $h$. It does not depend on the context, so it is added up once and serves for every word's score.
rule-dot-of-sum = Common vector
    .symbols = $u\T a + u\T b = u\T (a + b)$
    .says = A vector that every dot product has can be written once.
softmax = From here on it is skip-gram: every word is scored in this way, and the [?softmax:softmax] turns the scores into probabilities. { $tiny ->
    [yes] [context:“{ $context }”] gets less than a billionth.
   *[no] [context:“{ $context }”] gets [context:{ $p }].
} { $shifted ->
    [yes] Taking the top score off all of them changes no ratio, and keeps exp in range.
   *[no] {""}
}
stage-update = Update
same-gradient = The [?probability/loss:loss] $J = -\log p(o \mid c)$ comes to { $before }, and its [?derivative/gradient:gradient] for $h$ is skip-gram's. Since $h$ is a plain sum, each of its parts has this [gradient:same gradient].
short-gradient = As in skip-gram, the [?softmax:softmax] of the scores gives each word $i$ a probability $p(i \mid c)$. The [?probability/loss:loss] $J = -\log p(o \mid c)$ is { $before }, and its [?derivative/gradient:gradient] for $h$ is expected minus observed. Since $h$ is a plain sum, each of its parts has this [gradient:same gradient].
why-shared-gradient = Why does each n-gram get the word's gradient?
    .chain = Nudge $z_‹g,1›$, the first number of [result:{ $gram }]. It reaches the loss only through $h_1$, the first number of $h$. So by the [?derivative/chain:chain rule], two slopes multiply.
    .definition = $h_1$ is the sum of the parts' first numbers. The word has this n-gram { $times ->
        [one] once, so $k = 1$.
       *[other] $k = { $times }$ times.
    }
    .constant = The other parts do not move when this one is nudged, so their slope is 0.
    .slope-of-multiple = { $times ->
        [one] With $k = 1$, the n-gram gets just the gradient of $h$.
       *[other] The n-gram gets the gradient of $h$ once for each of the { $times } times that it comes.
    } The same holds for its second number, and for every other part.
rule-slope-of-multiple = Slope of a multiple
    .symbols = $(k\,x)' = k$
    .says = A nudge of the variable comes out so many times as large.
update = { $times ->
    [one] With a learning rate $\eta$, $\centre‹v_c›$ and every $\result‹z_g›$ take the [gradient:same step], and the steps add up.
   *[other] With a learning rate $\eta$, each part takes the [gradient:same step]. [result:{ $gram }] comes { $times } times, so it takes { $times } steps.
} The context vectors $u_i$ move too. { CHANGE($before, $after) ->
    [falls] The loss falls from { $before } to { $after }.
    [rises] The loss rises from { $before } to { $after }: together the steps overshoot.
   *[stays] The loss stays at { $after }.
}
stage-relative = Relative
relative = { $outcome ->
    [moved] [centre:“{ $relative }”] was not the centre, and its own $v_w$ stood still. Yet its $h$ has moved: it gets every step of the [result:n-grams that it shares], $\result‹k = { $k }›$ in all. That is how rare forms learn.
    [still] [centre:“{ $relative }”] takes each step of an [result:n-gram that it shares] with “{ $word }”. But here the gradient is all but zero, so its $h$ stays where it was.
   *[unrelated] [centre:“{ $relative }”] shares no n-gram with “{ $word }”, so its $h$ has not moved. fastText knows relatives only by their spelling.
}
stage-unseen = Unseen word
look-up-unseen = **“{ $word }”** is not in the vocabulary, so word2vec has nothing for it. { $count ->
    [0] It is too short to have n-grams of these sizes, so fastText has nothing either.
   *[other] { $seen ->
        [0] None of its n-grams is in $G$, so fastText has nothing to add up either.
       *[other] But $G$ holds (∩) [result:{ $seen } of its n-grams], out of { $count }.
    }
}
    .symbols = $h = \sum_‹g \in \Gamma(w) \cap G› \result‹z_g›$
    .numbers = in $G$: { $seen ->
        [0] none
       *[other] [result:{ $grams }]
    }
add-up-unseen = { $seen ->
    [one] That n-gram alone gives **“{ $word }”** a vector, with no $v_w$ and no more training. The word inherits whatever the n-gram has learnt elsewhere.
   *[other] Those n-grams add up to a vector for **“{ $word }”**, with no $v_w$ and no more training. It inherits whatever they have learnt from other words.
}
    .symbols = { look-up-unseen.symbols }
short-unseen = **“{ $word }”** is not in the vocabulary, so it has no $v_w$. But [result:{ $seen } of its n-grams], out of { $count }, { $seen ->
    [one] is also in $G$ (written $\Gamma(w) \cap G$). That one gives it a vector, and whatever it has learnt from other words.
   *[other] are also in $G$ (written $\Gamma(w) \cap G$). They add up to a vector, which inherits whatever they have learnt from other words.
}
stage-nonsense = Nonsense
look-up-nonsense = Spell the centre word backwards, and none of the n-grams of **“{ $word }”** is in $G$. Not every string gets a vector.
    .symbols = { look-up-unseen.symbols }
    .numbers = { look-up-unseen.numbers }
add-up-nonsense = Spelt backwards, “{ $centre }” is another string altogether. It still gets a vector, since $G$ happens to hold [result:{ $seen } of its n-grams], out of { $count }. **A vector is not a meaning.**
    .symbols = { look-up-unseen.symbols }

## Under the walkthrough

try-usual = Use fastText's usual sizes, 3 to 6. “{ $word }” then has { $count } n-grams.
try-repeat = Cut “{ $word }” into bigrams. “{ $repeated }” comes twice, so it counts twice and takes two steps.
    .word = cocoa
    .context = hot
    .relative = coconut
    .unseen = cocoas
try-walking = What “{ $word }” learns also moves “{ $relative }”, and “{ $unseen }” gets a vector for free.
try-went = “{ $word }” is a form of “{ $relative }”, but they share no n-gram. Spelling is all that fastText sees.
notes =
    .mean = The slides **add** the parts. fastText and gensim take their **mean**, as the trained model below does: it points the same way, but the scores are smaller.
    .hashing = Those tools keep no dictionary $G$: they hash n-grams into 2,000,000 rows. An n-gram that was never seen still finds a row, so there even “qzxwvk” gets a vector, made of noise.

prediction = fastText was trained on “car”, “pet” and “pets”. Which of the new words “cars”, “carpet” and “rug” get a meaningful vector?
    .all = All three: any string does
    .two = “cars” and “carpet”
    .cars = Only “cars”
    .none = None: they were never seen
# The words of the question. The second new one only looks like those that were seen.
predicted-words =
    .seen = car pet pets
    .new = cars carpet rug
seen = Seen in training
never-seen = Never seen
reveal = “cars” borrows from “car”, which is right. “carpet” borrows { $count } n-grams from “car” and “pet”, which have nothing to do with it. “rug” has nothing to borrow. fastText sees only spelling.

gram-vector = $z({ $gram }) = { $z }$
exercise = The centre word is “{ $word }”, with $v_c = { $v }$, and its n-grams have size { $n }: { $vectors }. With $u_o = { $u }$, what is the score $s(w_o, w_c)$?
hint = Put the word in brackets and list its five n-grams, repeats included. Add their vectors to $v_c$, then take the [?dot-product/dot:dot product] with $u_o$.
line-h-1 = the first number of the summed vector
line-h-2 = the second number of the summed vector
line-score = the score
slip-first-only = You multiplied only the first numbers. A dot product adds the products of all the places.
slip-crossed = You paired the numbers crosswise. A dot product multiplies first by first, and second by second.
slip-no-word = You left out the word's own vector. Add $v_c$ to those of its n-grams.
slip-repeat-once = You counted each n-gram once. One of them comes twice in the word, so add its vector twice.
slip-mean = You took the mean of the parts. This formula only adds them.

section-real = Ask a trained model
input-real_word = Any English word, real or not
suggest-taxpaying = a compound
suggest-unconstitutionally = a new form
suggest-presidnet = a typo
suggest-hamster = a stranger
suggest-asdfgh = nonsense
suggest-qzxwvk = no known n-gram
real-seen = N-grams [result:seen in training]: { $seen } of { $count }
real-shared = [result:shared n-grams]
real-none = No n-gram of “{ $word }” occurs in the training text, so it has no vector. Try another word.
real = { $known ->
    [yes] “{ $word }” is one of the { $size } words of the State of the Union addresses, so its own vector joins those of its n-grams.
   *[no] “{ $word }” is not among the { $size } words that this model learnt from the State of the Union addresses, so its vector is spelling alone. One known n-gram is enough to give a string neighbours, whether or not it means anything.
} Point at a neighbour to see what it shares.

remember =
    .sum = A word's vector is its own plus those of its character n-grams, and words share those.
    .gradient = Each part gets the word's gradient, so what one word learns also moves words spelt like it.
    .unseen = An unseen word gets the sum of its known n-grams. That is spelling, and not always meaning.
next-question = fastText stores a vector for every n-gram. Could a handful of weights look for a pattern everywhere instead?

formula-share = N-gram dictionary
formula-score = fastText's score
formula-softmax = fastText's probability
formula-sum = A word's vector
formula-update = Update of an n-gram
formula-unseen = An unseen word
