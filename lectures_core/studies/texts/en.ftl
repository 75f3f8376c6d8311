## The result

reading = { $overall } { $count ->
    [0] None of the { $words } words clearly stands out from chance.
    [one] Of { $words } words, only **{ $word }** clearly stands out from chance.
   *[other] Of { $words } words, { $count } clearly stand out from chance, headed by **{ $word }**.
}
overall = { $changed ->
    [yes] **The texts differ broadly:** the median word moves { $distance } between them, against { $shuffled } between shuffled texts and { $seeds } between seeds.
   *[no] **No broad difference shows:** the median word moves { $distance } between the texts, against { $shuffled } between shuffled texts and { $seeds } between seeds.
}
blunt = But chance moves most words so far that a real change could go unseen: give more text, or raise the count floor.
terms = A word moves when it keeps other company. Shuffled texts are the sentences of both, dealt at random, so they differ by chance alone.
compared = { $all ->
    [yes] Compared: the { $count } words with a count of at least { $floor } in each text.
   *[no] Compared: the commonest { $count } of the { $shared } words with a count of at least { $floor } in each text.
}
cut-first = To even out the lengths, random sentences of the first text were used: { $used } of its { $tokens } tokens.
cut-second = To even out the lengths, random sentences of the second text were used: { $used } of its { $tokens } tokens.

## The ranking

ranking-title = { $any ->
    [yes] Words that moved most, those past chance first
   *[no] Words that moved most, all within chance
}
key-distance = between the texts
key-shuffled = between shuffled texts
key-seeds = between seeds
key-limit = within chance
median = Median word
axis = Distance, 1 − cosine
track = { $known ->
    [yes] { $distance } between the texts, { $shuffled } between shuffled texts, { $seeds } between seeds. Up to { $limit } is within chance.
   *[no] { $distance } between the texts, { $seeds } between seeds. Up to { $limit } is within chance.
}

## One word

word-label = Word
word-hint = Click a word, or type one
word-verdict = { $changed ->
    [yes] The two vectors of **{ $word }** are { $angle } apart. Their distance, { $distance }, is past the { $limit } allowed for chance.
   *[no] The two vectors of **{ $word }** are { $angle } apart. Their distance, { $distance }, is within the { $limit } allowed for chance.
}
nearest = { $count ->
    [one] Used once. Nearest words:
   *[other] Used { $count } times. Nearest words:
}
on-both = { $count ->
    [0] The numbers are cosines. No word is on both lists.
    [one] The numbers are cosines. The word in **bold** is on both lists.
   *[other] The numbers are cosines. The { $count } words in **bold** are on both lists.
}
not-compared = “{ $word }” is not among the compared words.
did-you-mean = Did you mean one of these?

## How it is measured

method-title = How is this measured?
method-align = **Align.** Each text gets its own vectors, from the same settings ({ $model }, { $dim } dimensions, a window of { $window }). Their axes mean nothing, so both sets are centred, and the first is turned to lie as close to the second as it can (orthogonal Procrustes). A word's distance is 1 − the cosine of its two vectors: 0 for one direction, 1 at a right angle.
method-seeds = **Seeds.** The shorter text is trained again with another seed. That shows the luck of training, but not the luck of which sentences a text happens to hold.
method-shuffled = **Shuffled texts.** The sentences of both texts are mixed, and dealt at random into two new texts of the same lengths. These differ only by luck, of both kinds.
method-limit = **Within chance.** A word's limit is { $margin } times the furthest that shuffling moved it or any of the { $peers } words nearest to it in count. The median's is { $margin } times the shuffled median. Words past their limit are listed first. This is a rule of thumb, not a significance test.
method-caution = **A word that moved keeps other company.** Its meaning may have changed, or only the topic or the style. Its neighbours help you to tell which.

## The work

stage =
    .dealing = Preparing
    .neighbours = Finding neighbours
run =
    .first = First text
    .second = Second text
    .seed = Another seed
    .first-shuffled = First shuffled text
    .second-shuffled = Second shuffled text

## Texts that cannot be compared

at-least = { $floor ->
    [1] at least once
   *[other] at least { $floor } times
}
or-lower = { $floor ->
    [1] {""}
   *[other] , or lower the count floor
}
too-few =
    .dimensions = Aligning { $dim } dimensions takes { $needed } shared words, and there are { $shared }: with so few, a rotation fits almost anything. Use at most { $most } dimensions{ or-lower }.
    .limit = Aligning the texts takes { $needed } words. Raise the vocabulary limit well above that.
    .none = The texts have no word in common. Choose two texts in one language.
    .text = There is too little text: the { $which ->
        [first] first
       *[second] second
    } has { $tokens ->
        [one] 1 token
       *[other] { $tokens } tokens
    }. Aligning takes { $needed } words that occur { at-least } in each text, and these have { $shared }. Give more text{ or-lower }.
    .shared = The texts share only { $shared ->
        [one] 1 word
       *[other] { $shared } words
    } that each has { at-least }, and aligning them takes { $needed }. Choose two texts in one language{ or-lower }.
no-measure-of-chance = Too few shared words reach the minimum count in both shuffled texts, so chance cannot be measured. Give more text, or raise the count floor.
