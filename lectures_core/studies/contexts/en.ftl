nearness =
    .near = [result:{ $second }] is near [centre:{ $first }]: its cosine, { $cosine }, ranks { $rank } of { $others }.
    .far = [result:{ $second }] is not a close neighbour of [centre:{ $first }]: its cosine, { $cosine }, ranks { $rank } of { $others }.
    .same = Both words are [centre:{ $first }].
    .zero = A zero vector has no direction, so [centre:{ $first }] and [result:{ $second }] are neither near nor far.
shared =
    .some = They share { $count ->
        [one] one context: both meet [context:{ $top }] at least { $times } times as often as chance would have it.
       *[other] { $count } contexts. { $tied ->
            [0] The strongest is
           *[other] One of the strongest is
        } [context:{ $top }], which both meet at least { $times } times as often as chance would have it.
    }
    .once = They share { $count ->
        [one] only [context:{ $top }], which one of them meets just once.
       *[other] { $count } contexts, such as [context:{ $top }], but none that both meet twice.
    } That may be luck.
    .none = They share no context that both meet more often than chance would have it.
own =
    .some = It has { $count ->
        [one] one context: it meets [context:{ $top }] at least { $times } times as often as chance would have it.
       *[other] { $count } contexts. { $tied ->
            [0] The strongest is
           *[other] One of the strongest is
        } [context:{ $top }], which it meets at least { $times } times as often as chance would have it.
    }
    .once = It meets no telling context twice, so [context:{ $top }] may be luck.
    .none = It meets no context more often than chance would have it.

## The page

occurs = { $count ->
    [one] occurs once
   *[other] occurs { $count } times
}
    .rare = { $count ->
        [one] occurs once: too rare to trust
       *[other] occurs { $count } times: too rare to trust
    }
context-heading = shared context
    .none = nothing shared
met = { $count }×
    .tip = { $word } meets { $context } { $count ->
        [one] once
       *[other] { $count } times
    }: PPMI { $ppmi }
sentences-with = [centre:{ $word }] with [context:{ $context }]
    .second = [result:{ $word }] with [context:{ $context }]
sentences-of = Sentences with [centre:{ $word }]
    .second = Sentences with [result:{ $word }]
how-ranked = Click a context for its sentences. Numbers count meetings; bars are their PPMI, and the shorter bar sets the order. { $least ->
    [1] A context counts if each word meets it more often than chance.
   *[other] A context counts if each word meets it more often than chance, and at least { $least } times.
} { $more ->
    [0] {""}
   *[other] The CSV has { $more } more.
}
how-counted = { $model ->
    [nnlm] Counted within { $window } on each side, as many words as this model predicts from,
   *[other] Counted with this model's window, { $window } on each side,
} and the { $words } words that it was trained on. Sentences are shown as tokens.
no-text = This view reads the text that the vectors were trained on, and these came without one. Choose **State of the Union** or a generated corpus under **Vectors**, or train a model on your own text.

## The search

stage =
    .counting = Counting contexts
    .quoting = Finding sentences
too-rare = { $why } Try a more common word.
