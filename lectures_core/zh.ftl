## Pieces of other sentences

quoted = “{ $text }”
joined =
    .sentence = { $first }{ $second }
    .comma = { $first }、{ $second }
    .and = { $first }和{ $second }
    .or = { $first }或{ $second }
more = 另外 { $count } 个

# Made from this English: 9320e 9830d 53007 db8a6 66c9b 1739b
