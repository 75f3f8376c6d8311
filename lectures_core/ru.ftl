## Pieces of other sentences

quoted = «{ $text }»
joined =
    .sentence = { $first } { $second }
    .comma = { $first }, { $second }
    .and = { $first } и { $second }
    .or = { $first } или { $second }
more = ещё { $count }

# Made from this English: 9320e 9830d 53007 db8a6 66c9b 1739b
