## Pieces of other sentences

quoted = “{ $text }”
joined =
    .sentence = { $first } { $second }
    .comma = { $first }, { $second }
    .and = { $first } and { $second }
    .or = { $first } or { $second }
more = { $count } more
