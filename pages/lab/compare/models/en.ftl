## The controls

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

## The results

columns =
    .analogies = Analogies solved
    .pairs = Word pairs, Spearman's ρ
    .score = with its 95% interval
    .behind = Behind the highest
    .paired = { $task ->
        [analogies] in points, with
       *[pairs] with
    } its paired 95% interval
    .highest = the highest
picture = The lead of “{ $leader }” over “{ $rival }”, in { $rounds } redraws of the questions
    .across = { $task ->
        [analogies] Gap in analogies solved, in points
       *[pairs] Gap in Spearman's ρ
    }
    .up = Redraws
    .zero = no difference
    .inside = the middle 95%
    .outside = the rest
how = { $task ->
    [analogies] Each redraw picks the analogies' word pairs at random, with repeats,
   *[pairs] Each redraw picks as many pairs at random, with repeats,
} and scores all models on that same pick. It judges these very vectors: to judge a method, train several seeds under **Methods**.
