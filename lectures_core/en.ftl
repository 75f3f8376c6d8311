## Pieces of other sentences

quoted = “{ $text }”
joined =
    .sentence = { $first } { $second }
    .comma = { $first }, { $second }
    .and = { $first } and { $second }
    .or = { $first } or { $second }
more = { $count } more

## Archives

no-files = The archive or folder holds no files, or only hidden ones. Give another.
cannot-read = Cannot read { $name }: { $reason }.
damaged-archive = The archive is damaged or cut short. Pack or download it again.
unpacks-too-large = This unpacks to more than { $megabytes } MB. Use a part of it, or give the command line one plain file.
zip-password = The zip file has a password. Pack it again without one.
zip-method = The zip file is packed by an unusual method. Pack it again with Deflate.
too-many-files = This holds more than { $most } files. Use a part of it, or join them into one.

## Vectors, and the questions asked of them

not-finite = The vectors hold NaN or infinity. Every value must be a finite number.
no-word = Type a word.
word-too-long = A word can have at most { $most } characters.
unknown-word = “{ $word }” is not in the vocabulary. Try a more common word.
misspelt-word = “{ $word }” is not in the vocabulary. Did you mean { $close }?
odd-one-too-few = An odd one out needs at least three different words.
not-a-pair = { $typed } is not a pair. Write two words, then a comma or a new line.
no-answer-left = No word is left to answer with. Allow the input words, or use more vectors.
axis-without-pairs = An axis needs at least one pair of words, such as “man woman”.
axis-without-direction = These pairs give no direction. Use different words, with every pair the same way round.

## Maps

tsne-size = t-SNE takes { $fewest } to { $most } words, not { $words }. Use PCA instead.
tsne-all-alike = These vectors are all the same, so t-SNE has nothing to arrange. Train them first.
nothing-to-map = A map needs at least one vector, and only finite numbers.
