## What students are given

sheet = Word vectors: homework
    .name = Name:
    .code = Sheet code:
    .send-code = If you send your answers in, send the sheet code with them.
    .answer = Answer:
precision = Give two decimals, or two digits if the answer is under 0.1.
student-number = Student { $number }
moodle =
    .category = Word vectors { $letters }
    .name = { $title }, variant { $number }
    .decimal = Type a decimal with a point, and no comma or fraction.
    .right = Right.

## The key and the tables

key = Answer key
    .legend = Under each answer is its exercise number: `/{ $route }?exercise=NUMBER{ $language }` opens the problem and its worked solution in the app. Keep this from the students.
    .old-sheets = Sheets headed “variant … of set …” could repeat a problem, and have other answers in these places.
    .old-answer = Variant { $sheet }, { $title }: { $answer }.
column =
    .student = Student
    .code = Sheet code
    .problem = { $number }. { $title }
    .lesson = Lesson
    .answer = Answer
    .tolerance = Tolerance
    .solution = Worked solution
    .slip = Slip { $number }
    .slip-answer = Slip { $number } answer
    .slip-tolerance = Slip { $number } tolerance
    .score = Score
    .out-of = Out of
    .typed = Answer { $number }
    .remarks = Remarks

## The page

form = Worksheets
    .idea = Homework with other numbers for every student. Print it or put it in Moodle, and have the answers marked.
    .lessons = Lessons
    .students = Students
    .roster = Or a roster: a name a line, or a CSV file
    .secret = Secret: the same one gives the same sheets
    .invent = Make one up
    .remove = Remove
    .hand-out = For the students
    .keep = For you
    .sheets = Sheets
    .moodle = Moodle XML
    .key = Answer key
    .csv = Key as CSV
    .blank = Blank answer table
    .answers = Mark a table of answers (CSV) to these sheets
    .scores = Save the scores
    .anyway = Mark anyway
    .busy = Working…
    .too-large = That file is too large for a class's table. Save the names and answers alone, as CSV.
    .first-sheet = Write the secret down: marking needs it, and it is stored nowhere. Open the saved sheets in a browser to print them. This is the first:
    .sample-sheet = Type a secret that the students cannot guess. Until then, this sheet is a sample:
in-roster = In the roster: { $reason }
in-answers = In the table of answers: { $reason }

## Setting it

no-lessons = Choose at least one lesson.
no-such-lesson = There is no lesson called “{ $lesson }”. Try { $choices }.
no-secret = There is no secret. Give a few words that the students cannot guess, and keep them for marking.
numeric-secret = A small number is easy to guess. It serves to get back the sheets headed “of set” and that number; for new homework, choose words.
bad-count = Students: use a whole number from 1 to { $most }, or a roster file.
not-one-table = This holds several files, or is far too large. Give one table, saved as CSV.
empty-table = The file is empty. Give a table with a row for each student.
guessed-encoding = The encoding of a file had to be guessed, and was taken for { $encoding }. If names look wrong, save it as “CSV UTF-8”.
above-header = Line { $line } stands above the header, and was taken for a title.
roster-read = The roster has { $count ->
        [one] one student, { $first }.
       *[other] { $count } students, from { $first } to { $last }.
    }
roster-size = It has { $count } students. Give from 1 to { $most }, and set a larger class in parts, each with its own secret.
roster-twice = Lines { $first } and { $second } both name { $name }. Remove one, or add a column headed “Email” or “ID” that tells them apart.
roster-nameless = Line { $line } has no name, e-mail address or id. Add one, or remove the line.
roster-shifted = Line { $line } has more cells than the header. Put quotation marks around a name that holds a comma.

## Reading the answers

no-column = No column is headed for { $title }: line { $line } has { $seen }. Head its column “{ $wanted }”, or check the lessons.
two-columns = Several columns could hold the answers to { $title }: { $headings }. Rename or remove all but one.
more-problems = Its columns are numbered up to { $last }, but the lessons chosen number { $count }. Choose the lessons of the sheets, or head each column with its lesson's title.
no-rows = Line { $line } is a header, with nothing below. Add a row for each student.
no-students = No column of line { $line } says whose answers these are. Head one “Sheet code”, “Student” or “Email”.
unused-columns = { $count ->
        [one] This column was
       *[other] These columns were
    } not used: { $headings }.
by-order = { $count ->
        [one] One student
       *[other] { $count } students
    } gave no valid sheet code, and got the sheet of their place in the roster. That is right if the roster is in the order in which the sheets were made.
sender =
    .unknown = No student has this name, address or sheet code. Correct it as the key has it.
    .several = It could belong to any of { $names }. Correct its name or sheet code.
    .shifted = It has more cells than the header, perhaps from a decimal comma. Put quotation marks around such a cell.
    .other-problem = “{ $problem }” is not a problem of this homework. Correct it, or check the lessons.
doubt =
    .codes = { $bad } of { $count } sheet codes do not belong to this secret and class. Give the secret, and the roster or number of students, that the sheets were made with.
    .luck = The answers fit these sheets no better than chance. Check that the secret, the lessons and the roster's order are those of the sheets, and that the columns are in the sheets' order. A quiz made from the Moodle XML cannot be marked here: Moodle deals its variants, and marks them itself.
    .order = Some students' answers fit another sheet better than their own. If the roster has been sorted or added to, give it as it was, or add a column of sheet codes.
    .column = The answers to { $title } fit it no better than chance. Check that its column holds that problem, and that the lessons are those of the sheets.

## The result

summary = { $sent } of { $students } sent answers. The mean score is { $mean } of { $problems }.
heading =
    .problems = By problem
    .slips = The commonest slips
    .to-check = To check
    .scores = Scores
    .notes = How the files were read
outcome =
    .right = right
    .slip = known slip
    .too-rounded = rounded too far
    .wrong = wrong
    .unreadable = unreadable
    .blank = blank
slip-made = { $outcome }: { $slip }
slip-advice = **{ $title }.** { $advice }
open-step = Open the step
rarer-slips = { $count } more
unplaced = Line { $line }, “{ $name }”, was not marked. { $reason }
of-student = { $name }: { $remark }
sent-nothing = No answers from { $count }: { $names }.
remark =
    .silent = Sent no answers.
    .unplaced = Line { $line } was not marked. { $reason }
    .unreadable = “{ $typed }” for { $title }, on line { $line }, is not a number and earns nothing. Retype it if you can read it.
    .date = “{ $typed }” for { $title }, on line { $line }, looks like a number that a spreadsheet made into a date, and earns nothing. Format the column as text, and retype it.
    .replaced = Answers on line { $line } give way to the later ones on line { $later }.
    .replaced-by-lower = Answers on line { $line } give way to those below, on line { $later }. The table does not make clear which were sent last, so remove a line if this is wrong.
    .bad-code = The sheet code “{ $code }” on line { $line } is not valid, so the row was placed without it.
    .other-name = Answers to this sheet came under another name: { $names }. Check that it is the same student.
    .other-sheet = The answers fit sheet { $sheet } better than sheet { $own }, by which they were marked.
text =
    .score = { $score } of { $problems }  { $name }
    .problem = { $title }: { $right } of { $sent } right
    .slip = { $students } × { $title }. { $advice } { $link }
