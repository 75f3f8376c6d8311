## Both studies

task = Task
    .analogies = Analogies
    .pairs = Word pairs
score =
    .analogies = Analogies solved
    .pairs = Word pairs, Spearman's ρ
    .seconds = Seconds for one run
no-questions = { $shared ->
    [0] **Nothing can be scored:** none of the { $total } { $task ->
        [analogies] analogies
       *[pairs] word pairs
    } has all its words in every model. Use more text, or a test set in the words at hand.
   *[other] **Nothing can be ranked:** the word pairs that every model knows all have the same rating. Use more text, or another test set.
}
too-few-questions = **Too few questions to judge by:** every model knows the words of only { $shared ->
    [one] one of the { $task ->
        [analogies] analogies
       *[pairs] word pairs
    }
   *[other] { $shared } { $task ->
        [analogies] analogies
       *[pairs] word pairs
    }
}, and an interval needs at least ten{ $task ->
    [analogies] {" "}that rest on different pairs of words
   *[pairs] {""}
}. Use more text, or a larger test set.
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
quoted = “{ $name }”
built-in-set = built in, and written by a model
test-sets = Test sets
set =
    .built-in = Built in
    .upload = Upload a table…
    .waiting = Upload your table under **{ test-sets }**, or choose another set there.
between = { $low } to { $high }

## One setting

setting = Setting
    .dim = Dimension
    .window = Window
    .negatives = Negatives
    .epochs = Epochs
    .tokens = Corpus size
axis =
    .dim = Dimension
    .window = Window
    .negatives = Negatives
    .epochs = Epochs
    .tokens = Tokens
values = Its values
    .help = From 2 to { $most } whole numbers, with spaces between them.
methods = Methods
first-tokens = Only the first { $tokens } tokens
price = { $runs } runs take { $duration } of computing.
    .slow = { $runs } runs take { $duration } of computing. Less text, or fewer methods or values, is quicker.
sweep-value = { $setting ->
    [dim] dimension { $value }
    [window] window { $value }
    [negatives] { $value ->
        [one] 1 negative
       *[other] { $value } negatives
    }
    [epochs] { $value ->
        [one] 1 epoch
       *[other] { $value } epochs
    }
   *[tokens] { $value ->
        [one] 1 token
       *[other] { $value } tokens
    }
}
sweep-point = **{ $at }** ({ $task ->
    [analogies] { $score }
   *[pairs] ρ = { $score }
}, in { $seconds } s)
sweep-subject = On { $task ->
    [analogies] analogies
   *[pairs] word pairs
}, { $method }{ $several ->
    [yes] {" "}(the clearest case)
   *[no] {""}
}
sweep-flat = **No clear effect** on { $task ->
    [analogies] analogies
   *[pairs] word pairs
}{ $several ->
    [yes] , for any method
   *[no] {""}
}: luck could explain even the gap for { $method } between { $best } and { $worst }.
sweep-winner = { sweep-subject } does best with { $best }, clearly above every other value, down to { $worst }.
sweep-plateau = { sweep-subject } does clearly better with { $best } than with { $worst }, but not clearly better than with { $rival }.
sweep-no-runs = { $failed ->
    [yes] **No run could be trained.**
   *[no] No run has finished.
}
sweep-too-few-runs = It takes two values with two seeds each to tell an effect from a lucky start.
sweep-so-far = The curves fill in as runs finish: first every value once, then the other seeds.
sweep-how = A dot is a seed, a band spans the seeds, and a line joins their means. “Clearly” means that every seed is higher, and that a paired bootstrap over the questions agrees. All other settings keep their defaults for { $tokens } tokens.
sweep-title = **{ $corpus }**, { $runs ->
    [one] 1 run
   *[other] { $runs } runs
} of { $planned }{ $state ->
    [stopped] , stopped early.
    [example] , an example.
   *[own] {"."}
}
sweep-other = **These results are for other choices.** Press Start to see yours.
sweep-failed = { $method } failed with { $at }.
sweep-chart = { $score } against { $setting }

## Any models

models = Models
    .placeholder = Choose two or more
    .upload = Upload vectors
    .too-many = Only the first { $most } of the chosen models are compared.
    .too-few = Choose at least two models. Those that you train or upload are listed first.
    .gone = Some of the models that were chosen are not here. Models stay with the browser that made them, until they are deleted or dropped, or the server restarts.
    .yours = { $name } (yours)
    .making = Making the vectors
    .working = Scoring
example =
    .example-1 = Skip-gram, seed 1
    .example-2 = Skip-gram, seed 2
    .example-3 = SVD of PPMI
    .note = The examples were trained on Generated English.
models-gap = { $gap }{ $task ->
    [analogies] {" "}points
   *[pairs] {""}
}
models-winner = **“{ $leader }” wins** on { $task ->
    [analogies] analogies
   *[pairs] word pairs
}: it leads { $models ->
    [2] “{ $rival }”
   *[other] its closest rival, “{ $rival }”,
} by { models-gap }, and the interval for that gap, { between }, lies above 0.
models-no-winner = **No clear winner** on { $task ->
    [analogies] analogies
   *[pairs] word pairs
}: { $why }{ $count ->
    [0] {""}
   *[other] {" "}Clearly behind: { $beaten }.
}
models-why =
    .zero = “{ $leader }” leads “{ $rival }” by { models-gap }, but the interval for that gap, { between }, includes 0.
    .tie = “{ $leader }” and “{ $rival }” both score { $score }.
    .few = “{ $leader }” leads “{ $rival }” by { models-gap }, but they differ on only { $count } questions.
models-columns =
    .score = with its 95% interval
    .behind = Behind the highest
    .paired = { $task ->
        [analogies] in points, with
       *[pairs] with
    } its paired 95% interval
    .highest = the highest
models-picture = The lead of “{ $leader }” over “{ $rival }”, in { $rounds } redraws of the questions
    .across = { $task ->
        [analogies] Gap in analogies solved, in points
       *[pairs] Gap in Spearman's ρ
    }
    .up = Redraws
    .zero = no difference
    .inside = the middle 95%
    .outside = the rest
models-how = { $task ->
    [analogies] Each redraw picks the analogies' word pairs at random, with repeats,
   *[pairs] Each redraw picks as many pairs at random, with repeats,
} and scores all models on that same pick. It judges these very vectors: to judge a method, train several seeds under **Methods**.
