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
odd =
    .cosines = Which word does not belong? Join every two by their cosine: the thicker the line, the more alike, and dashed if negative. The table holds the same numbers.
    .mean = How well does [centre:{ $word }] fit in? Average its { $lines } lines, which are its row of the table: [centre:{ $mean }].
    .verdict = { $tied ->
        [0] [result:{ $word }] has the lowest mean, { $lowest } against { $second } for the next, so it is the odd one out.
       *[other] Several words tie for the lowest mean, { $lowest }, and [result:{ $word }] is only the first of them.
    } The method always names a word, even if all of them belong.
