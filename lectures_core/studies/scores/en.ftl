## Both studies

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
quoted = “{ $name }”
between = { $low } to { $high }
method =
    .skip-gram = Skip-gram
    .cbow = CBOW
    .skip-gram-hierarchical = Skip-gram, hierarchical
    .cbow-hierarchical = CBOW, hierarchical
    .fasttext = fastText
    .glove = GloVe
    .glove-with-zeros = GloVe with zeros
    .svd-of-ppmi = SVD of PPMI
    .svd-of-counts = SVD of counts
    .nnlm = NNLM
stage =
    .run = Run { $number } of { $runs }, { $method }
    .matching = Finding the shared words
    .scoring = Scoring
    .redrawing = Drawing the questions again

## One setting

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

## Sweeps that cannot run

not-whole = “{ $typed }” is not a whole number. Give the values as in “10 50 100”.
how-many-values = Give from 2 to { $most } different values, not { $count }.
no-such-setting = { $method } has no { $setting ->
    [window] window
    [negatives] negatives
   *[epochs] epochs
} to change. Leave it out, or sweep another setting.
empty =
    .models = The list of models is empty. Give at least one.
    .values = The list of values is empty. Give at least one.
no-such-size = The text has { $tokens } tokens. Give sizes from 1 to that, not { $size }.

## Any models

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
nothing-shared = “{ $name }” shares no word with { $others }. Compare models of one language.
