title = Compare

view =
    .methods = Methods
    .sweep = One setting
    .models = Any models
    .texts = Two texts
question =
    .methods = **Which method makes the best vectors** from one text?
    .sweep = **What does this setting do**, and what does it cost?
    .models = **Is the difference real**, or the luck of the questions?
    .texts = **How do two texts differ** in their use of words?

## The questions

task = Task
    .analogies = Analogies
    .pairs = Word pairs
asked = { $shared } of { $total } { $task ->
    [analogies] analogies
   *[pairs] word pairs
} ({ $set }) are asked: those whose words { $sizes ->
    [yes] the largest size has. On less text, { $task ->
        [analogies] one whose words drop out counts as wrong.
       *[pairs] one whose words drop out takes the middle of the ranking.
    }
   *[no] every model knows.
}
built-in-set = built in, and written by a model
test-sets = Test sets
set =
    .built-in = Built in
    .upload = Upload a table…
    .waiting = Upload your table under **{ test-sets }**, or choose another set there.

## The runs

methods = Methods
    .placeholder = Choose methods
price = { $runs } runs take { $duration } of computing.
    .slow = { price } Less text, or fewer methods or values, is quicker.
starting = Starting
job =
    .compare = Comparison on { $corpus }
    .sweep = Sweep on { $corpus }
    .again = To repeat it, choose that corpus on the Compare page, with { $methods }.

## The curves

curve = { $score } against { $setting }
score =
    .analogies = Analogies solved
    .pairs = Word pairs, Spearman's ρ
    .seconds = Seconds for one run
axis =
    .dim = Dimension
    .window = Window
    .negatives = Negatives
    .epochs = Epochs
    .tokens = Tokens
