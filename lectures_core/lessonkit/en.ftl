## Words that every lesson shares. A lesson's own catalogue may replace any of them.

chapter =
    .words = Words as vectors
    .counting = Counting
    .predicting = Predicting
    .inside-words = Inside words

## Pictures and equations

mark-stop = stop
mark-comma = comma
separator-list = {", "}
separator-words = {" "}
and-more = { $items } and { $count } more
more = { $count } more
more-words = { $count ->
    [one] 1 more word
   *[other] { $count } more words
}
more-terms = { $count } more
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
    .share = Share
    .present = Present
    .leave = Leave
    .picture = Picture, described in the caption
    .symbols = In symbols
    .numbers = With these numbers
share =
    .code = QR code of the link
    .link = Link to this step
    .too-dense = This link is too long for a QR code that a phone could read. Copy it instead.
    .only-here = This address works only on this computer. For a room, start the app with `--host 0.0.0.0` and open it by the computer's network address.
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
rewind = Rewind
examples = Example
    .own-language = English
    .lecture = The lecture's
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
    .guess = Part of the link was left out. The prediction has no such option.
    .exercise = Part of the link was left out. Exercise: use a whole number of up to 9 digits.
    .answer = Part of the link was left out. Its answer is too long.
    .help = Part of the link was left out. Help: use 1 for the hint or 2 for the solution.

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
your-answer = Your answer (two decimals are enough)
check = Check
ask-hint = Hint
hint-given = **Hint.** { $hint }
solution = Worked solution
new-numbers = New numbers
verdict =
    .right = **Right.** The answer is { $exact ->
        [yes] { $answer }
       *[no] about { $answer }
    }.
    .slip = **A known slip.** { $slip }
    .too-rounded = **Close.** That is rounded too far: give two decimal places.
    .wrong = **Not yet.** Check each term, or ask for a hint.
source-heading = The code that computed these numbers
next-lesson = Next: **{ $title }**. { $idea } →
next-lab = Next: **Train**. Watch a model sort real words →
