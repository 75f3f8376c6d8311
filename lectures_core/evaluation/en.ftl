## What a row should hold, and the roles of its columns

wanted =
    .related-pairs = a word and its answers
    .analogies = four words (a, b, c and the answer)
    .pairs = two words and a rating
    .synonyms = a word, its synonym and at least one wrong option
    .odd-ones = the odd word and at least two that belong together
    .examples = a label and a sentence
role-word = word
    .label = Word
role-answers = answers
    .label = Answers
role-answer = answer
    .label = Answer
role-section = section
    .label = Section
role-first-word = first word
    .label = First word
role-second-word = second word
    .label = Second word
role-rating = rating
    .label = Rating
role-synonym = synonym
    .label = Synonym
role-wrong-options = wrong options
    .label = Wrong options
role-odd-word = odd word
    .label = Odd word
role-other-words = other words
    .label = Other words
role-label = label
    .label = Label
role-sentence = sentence
    .label = Sentence
the-role = the { $role }

## Places in a file

about-file = { $file }: { $error }
line = Line { $line }
    .of-file = Line { $line } of { $file }
place = { $line } of { $file }
column = { $number } “{ $name }”

## Files that cannot be read

too-many-bytes = A table may hold { $most } MB at most. Use a part of it.
too-many-rows = A table may hold { $most } rows at most. Use a part of it.
too-many-lines = The file has over { $count } lines. Use a part of it.
no-table = There is no table among { $files }. Give a .csv, .tsv or .txt file.
several-files = There are { $count } files here: { $files }. Give one of them.
stray-quote = Line { $line } has a stray quotation mark or a very long cell. Enclose the whole cell in quotation marks, and double those inside it.
no-rows = The file has no rows. Put { $wanted } on each line.
only-header = { $line } is a header, with nothing below. Add { $wanted }.
unmatched-answers = There are { $questions } questions but { $answers } answers. Give one of each a line.
analogy-count = Every two pairs of a section make an analogy, which gives { $count } here. Give enough pairs for 2 to { $most }, or four words on each line: a, b, c and the answer.

## Columns

too-few-cells = { $line } should have { $wanted }, but has { $count }.
no-numbers = { $line } should have { $wanted }, but no column holds numbers.
answer-key = Column { $column } has only letters or digits. Write out the { $role }.
unclear = Columns { $columns } could each be { $roles }. Choose the columns.
    .commas = { $line } may use commas both between cells and inside a number; if so, write decimal points. If not, columns { $columns } could each be { $roles }. Choose the columns.
chosen =
    .too-many = Too many columns are chosen. Give those for { $roles }, in that order.
    .too-few = Choose a column for { $roles } too.
    .beyond = The table has only { $count } columns. Choose again.
    .twice = One column is chosen twice. Give each role its own.
    .unknown = “{ $typed }” does not name one column. The columns are { $columns }.

## Rows that were skipped

skipped =
    .comment = { $line } is a comment.
    .title = { $line } is taken for a title.
    .header = { $line } repeats the header.
    .empty = { $line } is empty in the columns used.
    .commas = { $line } seems to use commas both between cells and inside a number. Use decimal points, or save the table with semicolons or tabs.
    .wide = { $line } has { $count } cells, not { $widest }. Put quotation marks round a cell that holds the separator.
    .empty-cell = { $line } has an empty cell for “{ $role }”. Fill it in or remove the line.
    .no-number = { $line } has “{ $cell }” as its { $role }. Write a number, such as 7.5.
    .runs-on = { $line } has a word that runs on to the next line. Close its quotation mark.
    .narrow = { $line } should have { $wanted }, but has { $count }. Complete it or remove it.
    .repeated-answer = { $line } repeats its answer, which leaves too few other words. Add one.
likewise = { $count ->
        [1] Likewise line { $places }.
       *[other] Likewise lines { $places }.
    }

## How a table was read

rows-read = { $rows ->
        [one] { $rows } row read, { $skipped } skipped
       *[other] { $rows } rows read, { $skipped } skipped
    }
    .paired = { $read }; every two pairs of a section make { $count } analogies
header = { $line } is the header.
    .none = There is no header.
columns-used = Columns used: { $roles }.
    .role = { $role } = { $columns }
    .next = { $first }; { $second }
columns-ignored = Ignored: { $columns }.
files-left-out = Files left out: { $files }.
encoding =
    .damaged = Line { $line } has bytes that are not { $encoding }, which are read as { $mark }.
    .guessed = The encoding was guessed as { $encoding }: “{ $text }”.

## The classifier's sentences

label-count = A classifier needs 2 to { $most } different labels, but the table has { $count }. Check which column holds them.
lone-sentence = The label { $label } has only one sentence. Each label needs at least two.
all-held-out = Too few sentences are left to learn from once the held-out ones are removed.
no-words = The sentences have no words. Name the columns label and text in a header.
no-known-words = These vectors know none of the task's words. Choose a task in their language.
