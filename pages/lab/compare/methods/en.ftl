## The controls

more-settings = More settings
seeds = Seeds
dimension = Dimension
    .default = Each method's default
too-few-methods = Pick at least two methods.
other-corpus = These results are { $example ->
    [yes] an example
   *[no] your last comparison
}, on **{ $corpus }**. Press Start for those of the corpus that is chosen now.

## The scoreboard

size = { $tokens } tokens{ $example ->
    [yes] , an example
   *[no] {""}
}{ $stopped ->
    [yes] , stopped early
   *[no] {""}
}
figure =
    .seconds = Training time
    .analogies = Analogies solved
    .pairs = Word pairs, Spearman's ρ
note =
    .seconds = on one core; a dot is a seed
    .questions = the same { $asked } of { $count } ({ $set }); chance { $chance }
    .built-in = built in
    .tiny = under 0.1%
seconds = { $seconds } s
between = { $low } to { $high }
failed = [negative:{ $method } failed.] { $why }
verdict =
    .no-words = The text lacks the test sets' words, so only time and neighbours can be compared.
    .few-questions = **Too few questions** have their words in the text to name a winner.
    .few-runs = It takes two methods with two seeds each to tell a better method from a lucky start.
    .winner = On { $task ->
        [analogies] analogies
       *[pairs] word pairs
    }, **{ $winner }** wins: with every seed, and in a paired bootstrap.
    .no-winner = **No clear winner** on { $task ->
        [analogies] analogies
        [pairs] word pairs
       *[both] analogies or word pairs
    }: luck of seeds or questions could explain the lead.
    .intervals = Each line is a 95% interval over the questions.
    .built-in = The built-in sets are small, and a model wrote them.
caveat =
    .words = { $method } has the fewest words, so all methods are asked only about those { $count }.
    .glove = GloVe fits only the pairs that it saw. “With zeros” departs from the paper and learns from unseen pairs too, which helps on a small real text, though not on generated text.

## Side by side

nearest = Nearest to
    .placeholder = Nearest to: { $word }
rare = rare
    .warning = “{ $word }” occurs fewer than { $least } times: too rare to trust these lists.
map = Map of { $count } words
    .variance = PCA keeps { $share } of the variance
no-vector = No vector for “{ $word }”.
cards = Each method's first seed. The maps are turned to match the first, which changes no distance. Neighbours use all dimensions; those in **bold** are on every list. A rare word occurs fewer than { $least } times. Click any word or dot.
take = Take the vectors of
    .explore = Ask them for neighbours and analogies
    .evaluate = Score them
model =
    .name = { $method } on { $corpus }
    .note = The first seed of a comparison{ $cut ->
        [yes] , cut to the commonest of its { $words } words.
       *[no] {"."}
    }
    .again = To repeat it, compare { $name }.

## With less text

less-text = With less text
    .switch = Also with less text
    .about = The same questions, after training on the opening part of the text with the defaults for that size; a band spans the seeds. An analogy whose words drop out counts as wrong, and such a pair takes the middle of the ranking.
claim = The lecture notes say that CBOW suits small data better than skip-gram. Here, on { $task ->
    [analogies] analogies
   *[pairs] word pairs
}: **{ $results }**
    .won = { $method } was clearly better at { $sizes } tokens.
    .neither = neither was clearly better at any size.
