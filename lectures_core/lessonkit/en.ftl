language-name = English

## Words that every lesson shares. A lesson's own catalogue may replace any of them.

chapter =
    .words = Words as vectors
    .counting = Counting
    .predicting = Predicting
    .inside-words = Inside words
    .using = Using and judging
primers = Primers
language = Language
    .translated = A model translated the English text. To correct a sentence, find it in the project's `.ftl` files: `docs/translating.md` says how.

## Pictures and equations

mark-stop = stop
mark-comma = comma
separator-list = {", "}
separator-words = {" "}
separator-sentences = {" "}
separator-thousands = ,
and-more = { $items } and { $count } more
more = { $count } more
more-words = { $count ->
    [one] 1 more word
   *[other] { $count } more words
}
more-terms = { $count } more
measured-slope = by a nudge
tokens-around = { $before ->
    [0] { $after ->
        [one] and 1 more token
       *[other] and { $after } more tokens
    }
    [one] 1 token before, { $after } after
   *[other] { $before } tokens before, { $after } after
}
handle = { $name } at ({ $x }, { $y }). Drag it, or use the arrow keys.
pick-hint = Choose as: { $input }

## The player

step-count = Step { $step } of { $steps }
player =
    .previous = Previous step
    .next = Next step
    .play = Play
    .pause = Pause
    .step = Step
    .stages = Stages
    .add = Add to plan
    .image = Image
    .share = Share
    .keys = Keys
    .present = Present
    .leave = Leave
    .picture = Picture, described in the caption
    .symbols = In symbols
    .numbers = With these numbers
    .why = Why?
    .why-over = Back
    .rule = The rule
# The scripts read these as plain text, and fill in each %s.
room =
    .stepping = Next or previous step
    .inputs = Change the inputs
    .reset = Reset the inputs
    .caption = Hide the caption
    .cover = Cover each result until the next click
    .prediction = Ask for a prediction
    .blank = Blank the screen
    .jump = Jump to a stop
    .notes = Notes and clock, in a second window
    .full-screen = Full screen
    .keys = Keys
    .leave = Leave
    .close = Close
    .covered = Work it out. The next click shows the result.
    .covering = Results are covered until the next click.
    .covering-later = This step works out no result. The next ones are covered.
    .not-covering = Results are shown at once.
    .no-inputs = There are no inputs to change here.
    .no-prediction = There is no prediction question here.
    .not-reached = The server does not answer. Try again when it is back.
    .is-blank = The screen is blank.
    .is-covered = The room cannot see this result yet.
    .is-windowed = The slides are not in full screen. Click them, and press F.
    .asking = Question
    .answering = Answer
    .blocked = The browser blocked the second window. Allow pop-ups for this address, and try again.
    .notes-title = Notes
    .restart = Restart the clock
    .due = planned: minutes %s to %s
    .on-screen = On screen
    .for-you = For you
    .up-next = Next
    .the-end = The end
    .save-picture = Save the picture
    .copy-picture = Copy the picture
    .copied = The picture is copied.
    .not-copied = The browser allows no copying here, so the picture was saved as a file.
    .not-drawn = This browser cannot turn the picture into an image. Print the slides to PDF instead.
    .added = Added to stop %s of your plan, under Teaching → Plans.
    .added-before = Stop %s of your plan has this step already.
    .not-added = Correct the input that the picture does not use, and then add the step.
    .unstored = This browser forbids storage, or its storage is full, so the plan was not changed. Allow site data.
    .newer = This browser holds a plan from a newer release, which was left as it is. Open it there.
    .full = A plan takes at most 200 stops and 1 MB, so it was not changed. Remove a stop, or shorten a text.
line-count = Line { $line } of { $lines }
line-value = its value
too-extreme = These numbers are too large or too small for a calculator to follow these lines. Choose milder ones.
turn =
    .full = All { $steps } steps
    .short = Short path
    .back = ← { $title }
share =
    .code = QR code of the link
    .link = Link to this step
    .too-dense = This link is too long for a QR code that a phone could read. Copy it instead.
    .only-here = This address works only on this computer. For a room, publish the static site, or start the app with `--host 0.0.0.0` and open it by the computer's network address.
    .close = Close
used-all = Computed on your whole text: { $tokens ->
    [one] 1 token
   *[other] { $tokens } tokens
}, { $words ->
    [one] 1 word
   *[other] { $words } different words
}.
used-opening = **Your text is longer than a lesson takes.** Used: the first { $tokens } of its { $total } tokens ({ $words } different), up to “… { $ending }”.
sample-glossary =
    мама = mum
    мыла = washed
    раму = the frame
    мылом = with soap
    грозного = of (Ivan) the Terrible
    кот = cat
    кота = cat (object)
    пёс = dog
    пса = dog (object)
    пьёт = drinks
    видит = sees
    молоко = milk
    воду = water
    我 = I
    你 = you
    喝 = drink
    喜欢 = like
    绿茶 = green tea
    红茶 = black tea
    咖啡 = coffee

## Controls

settings = Settings
more-settings = More settings
reset = Reset
export = Save as HTML
print = Print
rewind = Rewind
examples = Example
    .own-language = English
    .lecture = Original
edit-text = Edit the text
sample = Choose a text
    .example = The lesson's example
    .en = English
    .ru = Russian
    .zh = Chinese
    .own = Your own
input-text = Text
    .help = Type or paste your own. A full stop or a line break ends a sentence.
input-window = Window m
    .help = How many words count on each side.
input-rate = Learning rate η
input-seed = Seed
    .help = Each seed gives other random numbers.
input-centre = Centre word
input-context = Context word
input-v = Centre vectors
input-u = Context vectors

## What cannot be used

refused = **{ $input }:** { $reason } The picture does not use this value.
refused-together = { $reason } The picture does not use these inputs.
not-an-option = use one of { $options }.
not-a-switch = use 1 for on or 0 for off.
not-a-count = use a whole number from 0 to { $most }.
not-a-cell = “{ $typed }” is not a number. Type numbers such as 3 or −0.5, with spaces between them.
cell-too-large = { $typed } is too large to draw. Stay within ±{ $largest }.
too-long = it is longer than { $most } characters. Shorten it.
wrong-length = type between 1 and { $most } characters.
range = { $low } to { $high }
wrong-rows = the number of rows is { $size }. Make it { $wanted }.
wrong-columns = the number of columns is { $size }. Make it { $wanted }.
ragged = row { $row } has a length of { $length }, and row 1 of { $first }. Make them equal.
two-readings = the commas could be decimal marks ({ $decimals }) or separators ({ $separated }). Write decimals with a point, or put a space after each comma.
nothing-to-pick = The text offers nothing to choose from. Add a few more words.
replaced = **{ $input }:** “{ $wanted }” cannot be chosen with this text, so “{ $used }” is used.
no-such-step = The link's step does not exist with these inputs, so the first one is shown.
left-out =
    .examples = Part of the link was left out. There are no examples in that language.
    .lang = Part of the link was left out. There is no translation into that language.
    .guess = Part of the link was left out. The prediction has no such option.
    .exercise = Part of the link was left out. Exercise: use a whole number of up to 10 digits.
    .kind = Part of the link was left out. Kind: use guided, unaided or wrong-line.
    .path = Part of the link was left out. Path: use short or full.
    .back = Part of the link was left out. It names no lesson to go back to.
    .answer = Part of the link was left out. Its answer is too long.
    .help = Part of the link was left out. Help: use 1 for the hint or 2 for the solution.

trouble =
    .unexpected = Something went wrong in the app itself. Go back, or try other inputs.
    .too-long = The text is far too long for a lesson. Shorten it, or train on it in the lab.
    .senseless = The page sent a request that makes no sense. Reload it.
    .no-answer = The server does not answer. Nothing that you typed is lost: try again when it is back.

## Under the walkthrough

try-heading = Things to try
show-me = Show me
errata-heading = In the printed lecture
notes-heading = Good to know
waiting = Preparing the model…
prediction-heading = Predict, then see
predicted =
    .right = **You predicted it.**
    .wrong = **Many expect that, but see what happens.**
practice-heading = Your turn
kind =
    .guided = 1. Guided
    .unaided = 2. Unaided
    .wrong-line = 3. Find the wrong line
earned = earned
mastery =
    .to-do = To master the lesson: two unaided answers in a row and one wrong line, each at the first try and with no help.
    .done = **✓ You have mastered this lesson.**
stale = Only a first try on fresh numbers, with no help, counts towards mastery. Take new numbers for that.
your-answer = Your answer (two decimals; two digits if it is under 0.1)
your-value = Line { $line }: { $symbol } (two decimals; two digits if under 0.1)
check-working = Check my working
see-it = Walk through these numbers
try-unaided = Now try one unaided
wrong-line-task = **Someone has worked it out like this. Which is the first wrong line?**
wrong-line-hint = The arithmetic is right in every line. Write each line's formula yourself, and see whether the same numbers go into it in the same way.
no-wrong-line = No line is wrong
spotted =
    .right = **Right.** Line { $line } should give { $symbol } ≈ { $right }. Tell its writer: “{ $slip }”
    .none = **Right.** Every line is sound.
    .some = **Not yet.** One of the lines is wrong.
    .earlier = **Not yet.** Something has gone wrong before line { $line }.
    .sound = **Not yet.** Line { $line } is right.
check = Check
not-a-number = That is not a number. Type one such as 3, −0.25, 0,5, 1/2 or √2.
ask-hint = Hint
hint-given = **Hint.** { $hint }
solution = Worked solution
new-numbers = New numbers
updated = new
verdict =
    .right = **Right.** The answer is { $exact ->
        [yes] { $answer }
       *[no] about { $answer }
    }.
    .slip = **Not yet.** The first wrong value seems to be { $symbol } ({ $label }), which you have as { $value }. { $slip }
    .too-rounded = **Close.** Keep more digits along the way, and round only at the end.
    .wrong = **Not yet.** Check your working line by line to find the first wrong value.
    .line-right = **Line { $line } is right.** Go on from the value shown.
    .line-wrong = **Not yet.** Line { $line } has the first wrong value. Put the numbers into its formula once more.
further-heading = For later: the printed lecture, and other tools
remember-heading = To remember
next-question-given = **And next?** { $question }
back-to = ← Back to **{ $title }**
back-to-map = ← The course map
source-heading = The code that computed these numbers
next-lesson = Next: **{ $title }**. { $idea } →
next-lab = Next: **Train**. Watch a model sort real words →
