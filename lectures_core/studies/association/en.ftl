list-name = { $more ->
    [0] { $word }
   *[other] { $word }…
}
verdict =
    .clear = [centre:X] ({ $x }) leans more to A ({ $a }) than [result:Y] ({ $y }) does: effect size **{ $effect }**, **p = { $p }**. A random split of these words rarely differs so much.
    .chance = [centre:X] ({ $x }) leans more to A ({ $a }) than [result:Y] ({ $y }) does, but that could be chance: effect size **{ $effect }**, **p = { $p }**.
    .few = [centre:X] ({ $x }) leans more to A ({ $a }) than [result:Y] ({ $y }) does: effect size **{ $effect }**, **p = { $p }**. But so few words split in only { $ways } ways, too few to rule out chance.
    .level = [centre:X] ({ $x }) and [result:Y] ({ $y }) lean alike on average: effect size **{ $effect }**, **p = { $p }**.
    .opposite = It is [result:Y] ({ $y }) that leans more to A ({ $a }): effect size **{ $effect }**. The test asks only whether [centre:X] ({ $x }) does, and finds no sign of it: **p = { $p }**.
method = The effect size is the gap between the two means, over the sample standard deviation (n − 1) of all { $words } words. p is one-sided, and { $how ->
    [exact] exact: every split was tried.
   *[sampled] estimated from the real split and seeded random ones, { $splits } in all.
}
left-out =
    .unknown = Left out, as not in the vocabulary: { $words }.
    .zero = Left out, as zero vectors: { $words }.
    .shared = Left out, as in more than one list: { $words }.
    .repeated = Repeated, and counted once: { $words }.

## Lists that cannot be used

empty-list = List { $list } is empty. Give each of the four lists at least one word.
unusable-list = No word of list { $list } can be used: { $why }. Give it other words.
fault =
    .unknown = { $word } is not in the vocabulary
    .zero = { $word } is a zero vector
    .shared = { $word } is in more than one list
faults = { $first }; { $second }

## The picture

picture = The { $words } words of X and Y, placed by how far each leans from B to A
axis = Mean cosine with A, less mean cosine with B
towards-a = A: { $words } →
towards-b = ← B: { $words }
mean-x = mean of X: { $mean }
mean-y = mean of Y: { $mean }
shuffles = If the words were dealt into X and Y at random
    .axis = effect size
    .real = real
    .count = **{ $as_large }** of { $splits } splits { $as_large ->
        [one] reaches
       *[other] reach
    } the real effect size. That share is p.
shows = **It shows** how these vectors place these very words, which mostly reflects how their text talks. This is the test of Caliskan, Bryson and Narayanan (2017).
does-not-show = **It does not show** what people or things are like, nor that a large p means no bias. Other words or another seed can change it, and trying lists until p is small proves nothing.
