## The controls

setting = Setting
    .dim = Dimension
    .window = Window
    .negatives = Negatives
    .epochs = Epochs
    .tokens = Corpus size
values = Its values
    .help = From 2 to { $most } whole numbers, with spaces between them.
    .too-long = “{ $name }” can have at most { $most } characters.
first-tokens = Only the first { $tokens } tokens

## The results

so-far = The curves fill in as runs finish: first every value once, then the other seeds.
how = A dot is a seed, a band spans the seeds, and a line joins their means. “Clearly” means that every seed is higher, and that a paired bootstrap over the questions agrees. All other settings keep their defaults for { $tokens } tokens.
title = **{ $corpus }**, { $runs ->
    [one] 1 run
   *[other] { $runs } runs
} of { $planned }{ $state ->
    [stopped] , stopped early.
    [example] , an example.
   *[own] {"."}
}
other-choices = **These results are for other choices.** Press Start to see yours.
failed = { $method } failed with { $at }. { $why }
