title = Explore

## The page and its controls

input-view = Question
    .is-neighbours = Neighbours
    .is-cosine = Cosine
    .is-why = Why near?
    .is-analogy = Analogy
    .is-odd-one-out = Odd one out
    .is-axes = Axes
input-vectors = Vectors
    .is-generated-en = Generated English
    .is-generated-ru = Generated Russian
    .is-generated-zh = Generated Chinese
    .is-sotu = State of the Union
    .is-toy = Five words in 3-D
note =
    .generated = Skip-gram on generated text: unrealistically tidy.
    .sotu = PPMI and SVD on real speeches, in the language of their day.
    .toy = Not trained: the numbers are made to be checked by hand.
summary = { $words } words × { $dim } numbers. { $note }
input-word = Word a
input-other = Word b
input-a = a is to…
input-b = …b, as…
input-c = …c is to what?
input-normalise = Normalise
    .help = Scale a, b and c to length 1 first, as gensim does.
input-exclude = Exclude a, b and c
    .help = The slides' formula does not. The usual tools all do.
input-words = 3 to 7 words
input-across = Pairs from left to right
    .help = Two words, then a comma. Several pairs give a steadier axis than one.
input-up = Pairs from bottom to top
    .help = { input-across.help }
input-points = Words to place
input-test = Association test
    .help = Measure a lean between word lists, and ask whether it could be chance.
input-targets_x = Targets X
input-targets_y = Targets Y
input-attributes_a = Attributes A
    .help = The test asks whether X leans more to these words, and away from B, than Y does.
input-attributes_b = Attributes B
refused = In **“{ $input }”**: { $reason } The picture does not use this value.
absent =
    .vectors = The link's vectors, “{ $wanted }”, are not here: pretrained, uploaded and your own vectors are in the app. Used instead: **{ $used }**.
    .view = There is no view called “{ $wanted }”. Shown instead: **{ $used }**.
    .why = “{ input-view.is-why }”, with two words' shared contexts and sentences, is in the app. Shown instead: **{ $used }**.
    .test = The association test is in the app. Shown instead: **{ input-view.is-axes }**.
in-the-app = **In the app:** pretrained vectors, your own, maps in 3-D and by t-SNE, why two words are near, and a test of bias →

try-to-the-letter = Follow the slides' formula to the letter, on numbers that you can check. king − man + woman gives… king.
try-queen = Ask pretrained vectors for the famous queen. Then switch off “Exclude a, b and c”, and she loses.
try-opposites = Opposites appear in the same contexts. In real speeches, “increase” has “decrease” among its neighbours.
try-company = Why would opposites be near? Read the sentences in which “increase” and “decrease” keep the same company.
try-planted = The generated text puts “he” beside men and “she” beside women. See the association test find that, then swap some words.
try-jobs = Place jobs between he and she, and see what pretrained vectors have picked up.
try-dateline = Vectors know only their corpus. In Russian news, “москва” (Moscow) often opens a dateline, so its neighbours are agencies and months, not cities.
try-senses = One vector has to serve every sense. Chinese “苹果” (apple) has both 水果 (fruit) and 谷歌 (Google) among its neighbours.

## Neighbours

stage-neighbours = { input-view.is-neighbours }
nearest-to = Nearest to [centre:{ $word }]
pick-hint = { $input }
input-move = Move to this word
input-cosine = Work out this cosine
variance-kept = PCA keeps { $share } of the variance of these { $words } unit vectors
neighbours-click = Click a word to move to it, or a cosine to see it worked out.
neighbours-zero = Its vector is zero. That has no direction, so no word is nearer than any other.
neighbours-flat = The ranking uses all { $dim } dimensions. The picture has only two, so its distances can mislead.{ $tied ->
    [0] {""}
   *[other] {" "}Several tie for first place.
}

## Axes

stage-axes = { input-view.is-axes }
axes-how = Each axis $u$ is the mean of the arrows $x_‹\text‹second›› - x_‹\text‹first››$ between your pairs' unit vectors. A word $w$ stands at $\cos(x_w, u)$.
axes-point = Point at a dot for its word and cosines: in a crowd, some have no room for a label.
axes-bias = **Axes reveal bias.** With real text, jobs often sort from he to she as stereotypes do. That is how the corpus talks, not what people are like, and systems built on the vectors inherit it.
towards =
    .across = ← { $first } · { $second } →
    .up = ↑ { $second } · ↓ { $first }
placed = { $word }: { $x } across, { $y } up
no-words = none
nothing-to-place = Type some words to place.
ends =
    .across = **Leftmost** of all words outside the pairs: { $first }. **Rightmost**: { $second }.
    .up = **Lowest** of all words outside the pairs: { $first }. **Highest**: { $second }.
    .agreeing = { $ends } The pairs' own arrows have a mean cosine of { $value } (1 is parallel).

## Vectors as strips

coordinates = { $folded ->
    [0] { $dim ->
        [one] 1 coordinate
       *[other] All { $dim } coordinates
    }
   *[other] First { $shown } of { $dim } coordinates
}
cosine-with = Cosine with ${ $x }$

## The cosine of two words

cosine-title = Cosine
stage-vectors = Vectors
stage-multiply = Multiply
stage-add = Add
stage-lengths = Lengths
stage-divide = Divide
stage-rank = Is that high?
terms-added = terms added so far
running-sum = running sum
own-plane = The two vectors in their own plane
with-length = { $word }: length { $length }
cos-of = cos { $degrees }° ≈ { $value }
words-axis = words
median = median
cosine =
    .vectors = [centre:{ $a }] and [context:{ $b }] are each a list of { $d ->
        [one] 1 number
       *[other] { $d } numbers
    }, and so an arrow. Words count as similar when their arrows point the same way.
    .multiply = Multiply the two vectors coordinate by coordinate; the first pair is worked out below. Where their signs agree the product is positive: a vote for “similar”. Where they differ it is a vote against.
    .add = Add all the products. The sum is the [result:dot product]. It also grows with the vectors' lengths, so it does not yet measure direction alone.
    .lengths = Measure each arrow by Pythagoras: square its coordinates, add them, and take the root.
    .divide = { $defined ->
        [no] A zero vector has no direction, and we cannot divide by its length. By convention the cosine is 0.
       *[yes] Dividing by both lengths brings the arrows to length 1. What is left is the [result:cosine] of their angle: 1 for the same direction, 0 at a right angle, −1 for opposites.
    }
    .rank = That depends on the model. Here a typical word has cosine { $median } with [centre:{ $a }], and { $closer ->
        [0] no other word scores
        [one] 1 other word of { $others } scores
       *[other] { $closer } of the other { $others } words score
    } higher than [context:{ $b }]. Compare ranks, not raw cosines.

## An analogy

analogy-title = Analogy
analogy-result = [centre:{ $b }] − [negative:{ $a }] + [context:{ $c }] → [result:{ $d }]
stage-question = Question
stage-normalise = Normalise
stage-subtract = Subtract
stage-search = Search
stage-exclude = Exclude
stage-answer = Answer
stage-doubt = Doubt
target = target
plane-of-three = The plane of $a$, $b$ and $c$
partly = { $partly ->
    [yes] The first { $worked } coordinates are worked out below.
   *[no] {""}
}
analogy =
    .question = [negative:{ $a }] is to [centre:{ $b }] as [context:{ $c }] is to what? Each word is a row of { $dim ->
        [one] 1 number
       *[other] { $dim } numbers
    }, and a point. Three points always lie on one plane, drawn here undistorted.
    .normalise = { $normalised ->
        [yes] Divide each vector by its length, so that a long one cannot outweigh the others. The slides' formula skips this; gensim and the original tools do it.
       *[no] Normalising is off, as in the slides' formula. Each vector keeps its length, so a longer one counts for more.
    }
    .subtract = Subtract [negative:{ $a }] from [centre:{ $b }]. What the two share cancels, and what is left is the arrow from one to the other: their relation, we hope. { partly }
    .add = Start the same arrow at [context:{ $c }]. It ends at the fourth corner of a parallelogram, the [gradient:target] $y$. That is only a point: now we need the word nearest to it. { partly }
    .search = Take the cosine of the [gradient:target] with all { $n } words. { $tied ->
        [0] The highest is **{ $top }**{ $top_is_input ->
            [yes] , one of our own inputs: the arrow did not carry us far enough from it.
           *[no] .
        }
       *[other] Several tie for the highest, and **{ $top }** is only the first of them.
    }
    .exclude = { $excluded ->
        [yes] The usual tools strike out the three input words. { $top_is_input ->
            [yes] Only that rule stops **{ $top }** from winning, and lets [result:{ $d }] through.
           *[no] This time it changes nothing: none of them was ahead of [result:{ $d }].
        }
       *[no] Nothing is struck out, as in the slides' formula. { $top_is_input ->
            [yes] So it answers [result:{ $d }]: a word that we put in.
           *[no] [result:{ $d }] wins even so, which is rare with vectors from real text.
        }
    }
    .answer = The answer is [result:{ $d }], at a distance of { $miss } from the [gradient:target]. { $off ->
        [0] It lies in this plane, so the picture shows the whole gap.
       *[other] The picture shows only its shadow: the word itself lies { $off } above the plane.
    }
    .doubt = Was the arrow needed? Skip it, and take the nearest word to **{ $alone }** alone, inputs aside. { $doubt ->
        [input] It is **{ $guess }**. When the arrow is short, excluding the inputs often just uncovers this word.
        [same] It is [result:{ $d }] as well, so this question does not show that the arithmetic works.
       *[other] It is **{ $guess }**, not [result:{ $d }]. So here the arrow did decide the answer.
    }

## The odd one out

odd-title = Odd one out
stage-cosines = Cosines
stage-means = Means
stage-odd = Odd one
means = Mean $m_i$
too-many-words = The graph has room for { $most } words, not { $count }. Remove some.
odd =
    .cosines = Which word does not belong? Join every two by their cosine: the thicker the line, the more alike, and dashed if negative. The table holds the same numbers.
    .mean = How well does [centre:{ $word }] fit in? Average its { $lines } lines, which are its row of the table: [centre:{ $mean }].
    .verdict = { $tied ->
        [0] [result:{ $word }] has the lowest mean, { $lowest } against { $second } for the next, so it is the odd one out.
       *[other] Several words tie for the lowest mean, { $lowest }, and [result:{ $word }] is only the first of them.
    } The method always names a word, even if all of them belong.
