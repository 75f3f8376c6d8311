## Questions about a file

ambiguous = { $question } It could be { $options }. { $remedy }
which-column = Which column holds the words?
    .remedy = Name it “word” in a header.
    .option = { $column } ({ $cells })
which-file =
    .vectors = Which file holds the vectors?
    .words = Which file holds the words?
    .remedy = Unpack the one that you want, and give it alone.
what-line = What is line { $line }?
    .header = the names of the columns
    .row = a word and its vector
    .remedy = Name the column of words “word”, or write that line's numbers with decimal points.
which-line = { $name } has one line more than there are vectors. Which line is not a word?
    .first = the first ({ $column })
    .last = the last
    .remedy = Remove it, or write “word” as the header.

## What was read

vectors-from = The vectors are from { $name }.
read-as-text = Read as { $format } text.
read-as-binary = Read as word2vec binary.
read-as-table =
    Read as a table with { $commas ->
        [yes] decimal commas, { $marks }
       *[no] { $marks }
    } between columns and { $header ->
        [yes] a
       *[no] no
    } header.
delimiters =
    .tabs = tabs
    .semicolons = semicolons
    .commas = commas
    .spaces = spaces
read-as-projector =
    Read as the Embedding Projector's files. The words are from { $several ->
        [yes] { $column } of { $name }
       *[no] { $name }
    }.
# A column with no name. Any other is called by its name, in quotes.
column = column { $number }
columns-used =
    The words are from { $words }, and the numbers from { $several ->
        [yes] { $first } to { $last }
       *[no] { $first }
    }.
columns-unused = Not used: { $columns }.
skipped-above =
    Skipped { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } above the table.
skipped-rows =
    Skipped { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } whose word { $fault ->
        [repeated] repeats an earlier one
        [empty] is empty
       *[unreadable] is not UTF-8
    } ({ $several ->
        [yes] first { $example }
       *[no] { $example }
    }).
# A text file has lines, and a binary one has rows.
place =
    { $unit ->
        [row] in row { $place }
       *[line] in line { $place }
    }
word-in-place = { $word } { $place }
numbers-in-word = Numbers before the last { $dim } of a row were read as part of its word, as in { $word } (line { $line }).
stopped =
    Stopped at the limit, after { $words ->
        [one] { $words } word
       *[other] { $words } words
    }.
stopped-of =
    Stopped at the limit, after { $words ->
        [one] { $words } word
       *[other] { $words } words
    } of { $total }.

## Files that hold no vectors

wanted = Give a word2vec, GloVe or fastText .vec file, or a table: each row a word, then its numbers.
empty-file = The file is empty. { wanted }
pickle = This is a Python pickle, which could run code and is never opened. In gensim, export it with save_word2vec_format.
fasttext-model = This is a fastText .bin model. Give the .vec file that comes with it.
numpy-array = This is a NumPy array, which has no words. { wanted }
wrong-kind = This is a { $kind } file. { wanted }
no-numbers = From line 1 on, the rows do not hold numbers, each in its own column. { wanted }
no-column-of-numbers = No column of this table holds the numbers of a vector. { wanted }
no-rows = The file has no rows with a word. { wanted }
no-vectors = No vectors were found in { $names }. { wanted }
too-many-files = There are { $files } files here. Give only the one with the vectors.

## The Embedding Projector's files

only-words = { $name } holds only the Embedding Projector's words. Give its vectors.tsv with it: upload both, or put them in one folder.
only-numbers = This file has only numbers, like the Embedding Projector's vectors.tsv. Give its metadata.tsv with it: upload both, or put them in one folder. If its first column does hold the words, name that column “word” in a header.
pair-too-large = These files hold more than { $megabytes } MB unpacked. Use a part of both, or the command line.
pair-mismatched =
    There are { $vectors ->
        [one] { $vectors } vector
       *[other] { $vectors } vectors
    }, but { $name } has { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }. Give the two files that were saved together.
not-json = { $cell } under “{ $column }” is not in JSON. Remove that column.

## Sizes

limit-too-low = The limit on the number of words must be at least 1.
too-large = The file holds more than { $megabytes } MB unpacked. Set a limit below { $words } words.
bad-dimension = The file has { $dim } dimensions. Vectors may have 1 to { $most }.
promises-too-many = The file promises { $promised } words, and at most { $most } can be read. Set a limit to read only the first words.
too-many-words = The file holds more than { $most } words. Set a limit below that.

## Faults in the rows

no-header = Line 1 should give the number of words and of dimensions, such as “400 50”.
wrong-header = Line 1 promises { $dim } numbers a row, but line 2 and those after it have { $width }. Mend the header or, if line 1 is a word with one number, read the file as GloVe text.
past-promise =
    { $unit ->
        [row] Row
       *[line] Line
    } { $place } is past the { $promised } words that line 1 promises. Mend the header.
ends-early =
    Line 1 promises { $promised } words, but the file ends at { $unit ->
        [row] row
       *[line] line
    } { $place }, after { $done }. Copy the whole file, or mend the header.
not-utf-8 =
    Most words are not UTF-8, from { $unit ->
        [row] row
       *[line] line
    } { $place } on. Save the file as UTF-8.
not-finite =
    { $unit ->
        [row] Row
       *[line] Line
    } { $place } has a value that is NaN, infinite or too large. Mend or remove it.
line-too-long = Line { $line } is too long for a word and { $most } numbers.
mostly-blank = Up to line { $line } the file is mostly blank. Remove the blank lines.
too-many-cells = Line { $line } has { $cells } cells, and the table has { $columns } columns. Mend it, or put quotes around a word that holds { $marks }.
cell-not-a-number =
    Line { $line } has { $blank ->
        [yes] nothing
       *[no] { $cell }
    } where a number should be, in { $column }. Mend that line.
not-a-number =
    Line { $line } has { $found } where a number should be. { $comma ->
        [yes] Use a decimal point, and spaces between numbers.
       *[no] Mend that line.
    }
wrong-width =
    Line { $line } should have a word and { $dim ->
        [one] { $dim } number
       *[other] { $dim } numbers
    }, but has { $found }. Mend it.
row-without-word = Row { $row } does not start with a word. The file is damaged.
row-incomplete = Row { $row } of the binary file is incomplete. Copy or save it again.

## Writing

projector-too-flat = The Embedding Projector needs at least two dimensions. Use word2vec text instead.
word-with-space = word2vec files cannot carry the word { $word }, because a space ends a word there. Join its parts with _, or use the Embedding Projector format.
