title = Rare words
idea = No vocabulary is big enough

question = Most words are rare, and tomorrow's text will hold words that training never saw. What vector should they get?
glossary =
    котёнок = kitten
    мышь = mouse
    коту = to the cat
    котом = by the cat
    коты = cats
    他 = he

## Controls

input-text = Training text
    .help = Type or paste your own. A full stop or a line break ends a sentence.
input-sentence = New text
    .help = Words that the model meets after training.
input-min_count = Min-count
input-v = Starting vectors
input-real_words = Words to look up
too-many-tokens = it has more than { $most } tokens. Shorten it.

## Pictures and equations

oov = OOV
training-text = Training text: { $N ->
    [one] 1 token
   *[other] { $N } tokens
}
towers = Words by rank: one block for each token
all-ranks = Every word, by rank
rank-axis = rank (logarithmic)
count-axis = count (logarithmic)
zipf-curve = Zipf's law, best fit
cut-at = ╌ min-count { $least }
oov-has = **OOV: { $count }**
share-of-top = The share of the [centre:most frequent]
share-of-once = The share of [result:words seen once]
share-of-rare = [context:Kept], and [result:too rare]
of-words = of words
of-tokens = of tokens
company = Seen beside [result:OOV]
before-training = Vectors before training
after-training = Vectors after skip-gram
new-text = The new text
made-up-text = A made-up new text
landing = Where the new words land
count = count
kind-known = ✓ known
kind-rare = ↓ too rare
kind-unseen = ✕ never seen
signed = { $sign } { $count }
sorted-words = The new text, with counts in training
min-count = min-count
size = words $n$
size-axis = words in the vocabulary, $n$
new-tokens = tokens of the new text
become-oov = new tokens that become OOV
covered = covered
unknown = unknown
out-of-reach = out of reach
counts = counts
best-fit = best fit:
covered-share = coverage
known-new = known tokens
all-new = all new tokens
too-rare = too rare
never-seen = never seen
count-of-w = count($w$)
count-of-oov = count(OOV)
rank-of-w = rank($w$)
count-by-law = (count by the law)
rare-tokens-added = each rare word's new tokens, added up

## Steps

stage-count = Count
ranks = Sort the words by count, most frequent first: a word's place is its **rank**. A vector is learnt from its word's occurrences, or **tokens**, and { $standing ->
    [flat] here every word has { $count }, so their order means nothing.
    [tied] [centre:“{ $word }”] ties for the most, with { $count }.
   *[leads] [centre:“{ $word }”] has the most: { $count }.
}
    .symbols = count at rank 1 ≥ count at rank 2 ≥ …
zipf = In large texts, counts follow [gradient:Zipf's law]: a fixed number $C$ over the rank to a power $s$ near 1. So most words lie in a long tail of rare ones. { $standing ->
    [flat] This text has no such shape: all its counts are equal, so $s = 0$. Paste a few paragraphs to see the law.
   *[other] { $once ->
        [0] This text is unusual: it repeats every word.
        [one] Here [result:one of the { $size } words] occurs once: too seldom to learn a good vector.
       *[other] Here [result:{ $once } of the { $size } words] occur once: too seldom to learn a good vector.
    }
}
why-straight-line = Why is the law a straight line on logarithmic axes?
    .definition = A logarithmic axis shows the [?exp-log/log:log] of a number, so take the log of the law. The numbers are those of rank { $rank }.
    .log-of-power = The exponent comes down in front. This is a straight line, $y = a - s\,x$, with the log of the rank as $x$. So $s$ says how steeply the counts fall.
stage-cut = Cut
cut = Set a least count, the **min-count**, here { $min_count }. Only the $n$ words that reach it enter the [context:vocabulary], and get a vector. { $rare ->
    [0] Here every word does, so none is cut.
   *[other] { $size ->
        [0] Here no word does, and the vocabulary is empty. Lower the min-count, or use a longer text.
       *[other] That keeps { $size }, and leaves out [result:{ $rare } as too rare]. The strips show their share.
    }
}
    .symbols = [context:keep] $w$ if count($w$) ≥ min-count
replace = { $oov_count ->
    [0] Rare tokens would now be replaced by one special token, [result:OOV]: “out of vocabulary”. With this min-count there are none.
   *[other] Every rare token is replaced by one special token, [result:OOV]: “out of vocabulary”. That gives it a count of [result:{ $oov_count }], or { $share } of the text. { $most ->
        [yes] The text is short for this min-count: in millions of words, OOV takes only a few percent.
       *[no] {""}
    }
}
    .symbols = count([result:OOV]) = the sum of the rare words' counts
stage-train = Train
start = [result:OOV] gets a vector of $d$ numbers, like any word of the vocabulary. All the vectors start at random: drag one to start it elsewhere.
trained = { $rare ->
    [one] By [?derivative/descent:gradient descent], skip-gram trains a vector $v$ for [result:OOV] to predict the [context:neighbours] of the one rare word. So it learns that word's meaning, and will lend it to every stranger.
   *[other] By [?derivative/descent:gradient descent], skip-gram trains a vector $v$ for [result:OOV] to predict the [context:neighbours] of all { $rare } rare words at once. So it learns a blend of them, and the meaning of none.
}
untrained = { $rare ->
    [0] [result:OOV] never occurs in this text, so skip-gram has nothing to teach it. It stays where it started.
   *[other] [result:OOV] never has a neighbour in this text, so skip-gram has nothing to teach it. It stays where it started.
}
oov-alone = With an empty vocabulary, [result:OOV] is the only thing to predict, so skip-gram is never wrong and nothing moves. Lower the min-count, or use a longer text.
stage-look-up = Look up
look-up = { $first ->
    [yes] { $is_made_up ->
        [yes] Now a new text arrives: until you type one, it is a few of your words and two more.
       *[no] Now a new text arrives.
    }
   *[no] {""}
} { $kind ->
    [known] A [context:known word] such as “{ $word }” has its own row, and so its own point.
    [rare] Training did see [result:“{ $word }”], but too seldom. It has no row, and takes the vector of [result:OOV].
   *[unseen] Training never saw [negative:“{ $word }”]. It has no row, and takes the vector of [result:OOV].
}
    .symbols = { $kind ->
        [known] $w$ is [context:known], so its vector is $\context‹v_w›$
       *[other] { one-point.symbols }
    }
short-unseen = Now a new text arrives{ $is_made_up ->
    [yes] : until you type one, a few of your words and two more.
   *[no] .
} A [context:known word] has its own vector. But training never saw [negative:“{ $word }”], so it takes the vector of [result:OOV], as any [result:too rare] word does.
stage-one-point = One point
one-point = **Every unknown word lands on one point.** To this model “{ $first }” and “{ $second }” are the same word, whatever they mean and however they are spelt, as their [?dot-product/cosine:cosine] shows.
    .symbols = $w$ is not known, so its vector is $\result‹v_‹\mathrm‹OOV›››$
stage-coverage = Coverage
coverage = **Coverage** is the share of the new tokens that have a vector of their own: [context:{ $covered }] of { $tokens }. { $unknown ->
    [0] This new text needs no bigger vocabulary.
   *[other] The curve shows what each vocabulary buys. Would the biggest cure the rest?
}
ceiling = { $unknown ->
    [0] A min-count of 1 covers this new text, since training happened to see all its words. Add one that it did not see, and no setting will help.
   *[other] A min-count of 1 gives the biggest vocabulary there is, and still leaves [negative:{ $unknown } of { $tokens }] unknown. No setting can admit a word that training never saw.
}

## Under the walkthrough

try-everything = Lower the min-count to 1. No token is replaced, so the OOV vector is never trained.
try-strict = Raise it to 5. One word is left in the vocabulary, and the text is nearly all OOV.
try-spelling = Look up “teas” and “tractor”. One letter away from “tea” is as unknown as anything else.
try-endings = A word has several forms, in Russian many more than in English. Knowing one does not help with an unseen ending.
    .text = Dogs walk home. Cats walk away. Dogs chase cats.
    .sentence = walk walks walked walking
notes =
    .gensim = gensim's `Word2Vec` has no OOV vector. It deletes words seen fewer than `min_count` times, 5 by default, and raises `KeyError` when asked for one.
    .glove = GloVe's code writes an `<unk>` row that is not trained: it is the mean of the 100 rarest words' vectors.

section-real = On two million real words
stage-zipf = Zipf's curve
real-groups = Words seen [centre:{ $frequent } times or more], [muted:less often], and [result:once]
real-zipf = The earlier State of the Union addresses have { $tokens } tokens. On logarithmic axes their counts fall roughly along a [gradient:straight line], and [result:{ $once } of the { $size } words] occur once. Together they are only { $share } of the tokens.
stage-min-count = Min-count
real-first = The latest addresses were kept back as a new text. A min-count of { $min_count } keeps only { $size } words, and { $share } of the new tokens become OOV.
real-lower = { $min_count ->
    [1] Now the vocabulary has every word, even those seen once. Still { $share } of the new tokens are unknown: [negative:one in { $every }].
   *[other] A min-count of { $min_count } lets in more of the tail: { $size } words. The [result:too rare] part shrinks, but the [negative:never seen] part does not move.
}
stage-more-text = More text
real-watched = Words of the new text, and their counts in training
tokens-read = tokens read
more-text = Reading more takes the unknown share from { $before } to { $after }, but never to 0: language keeps making new words. The lecture's way out is to build a vector from a word's letters.

section-oov = A trained OOV vector
real-how-many = Type between 1 and { $most } different words.
real-view = PCA, keeping { $share } of the variance
real-nearest = Neighbours of [result:OOV], and so of every unknown word
real-oov = Skip-gram, trained on the earlier addresses with a min-count of { $min_count }. OOV learnt from { $oov_count } tokens. { $unknown ->
    [0] Every word that you typed has its own vector: try a rarer one.
    [one] It stands in for one word of your { $typed }. Add another unknown word, and it will land on the same point.
   *[other] It stands in for { $unknown } of your { $typed } words, and gives them all the same neighbours and cosines.
}

# The words of the prediction and the exercises. They must all differ, and make sense in the same order.
word =
    .ships = ships
    .boats = boats
    .ferries = ferries
    .sail = sail
    .carry = carry
    .east = east
    .west = west
    .salt = salt
    .fish = fish
    .tourists = tourists
    .tea = tea
    .milk = milk
    .sugar = sugar
    .lemon = lemon
    .mint = mint
    .honey = honey
    .ginger = ginger
    .cocoa = cocoa
    .clove = clove

prediction = Some words of a new text have no vector. You lower the min-count to 1, so that every training word gets one. What happens?
    .all = Every new word now has a vector
    .fewer = Fewer words are unknown, but some remain
    .nothing = Nothing changes
reveal = Trained on “{ $text }”. The rare words come in, but { $unseen } of the { $tokens } new tokens were never seen, and a vocabulary can hold only what was.

exercise = A training text has these words and counts: **{ $seen }**. The min-count is { $min_count }. How many tokens of this new text become OOV? **{ $new }**
hint = List the words whose count reaches the min-count. Then count the new tokens that are not on your list.
line-size = the number of words that reach the min-count
line-rare = the new tokens that are too rare
line-unseen = the new tokens that training never saw
line-unknown = the new tokens that become OOV
stage-solution = Solution
solved = A count of { $min_count } is enough. Every token of a word with less becomes OOV, whether it was [result:too rare] or [negative:never seen].
slip-only-unseen = You counted only the word that training never saw. Words below the min-count become OOV too.
slip-only-rare = You counted only the rare words. A word that training never saw becomes OOV too.
slip-training-counts = You added up the rare words' counts in training. Count their tokens in the new text.
slip-boundary = You cut the word whose count equals the min-count. It stays in the vocabulary.
slip-distinct = You counted different words. Count tokens: a word that comes twice becomes OOV twice.

remember =
    .tail = Most words are rare, and those below the min-count get no vector of their own.
    .point = One OOV vector stands in for them all, so every unknown word lands on one point.
    .ceiling = A bigger vocabulary does not cure it: new text holds words that training never saw.
next-question = Could an unknown word get a vector of its own from the pieces of its spelling?

formula-zipf = Zipf's law
formula-cut = Vocabulary
formula-unseen = An unknown word
formula-coverage = Coverage
