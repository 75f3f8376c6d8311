common = [centre:{ $word }] occurs { $count } times.
rare = [centre:{ $word }] occurs only { $count ->
    [one] once
   *[other] { $count } times
}: [result:too rare to trust] this list.
survive = **{ $kept } of { $listed }** { $kept ->
    [one] survives
   *[other] survive
} another seed (✓).{ $caveat ->
    [all-listed] {" "}With so few words, none can drop out.
    [svd] {" "}That is no sign of trust: in an SVD, the seed only changes the approximation.
    [rare] {" "}But both runs saw the same few sentences.
   *[none] {""}
}

## The list on the page

mark-rare = rare
    .tip = { $word } occurs only { $count ->
        [one] once
       *[other] { $count } times
    }
mark-survives = Also listed with another seed
mark-lost = Not listed with another seed
why = why?
    .tip = Why is { $other } near { $word }?
legend-rare = [result:rare]: seen fewer than { $least } times.
made-up = “{ $word }” has no row of its own: the model made up this vector. { $why }
no-twin =
    .file = These vectors come without counts or a seed, so rare words and luck cannot be checked.
    .text = Their text was not kept, so another seed cannot be tried.
    .diverged = This run diverged, so another seed is not tried.
another-seed = Another seed
