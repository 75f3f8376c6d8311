## The page

plans-title = Plans
untitled = My plan
stops = Stops
tab =
    .own = My plan
    .slides = The slides
    .notes = The notes
how = Your plan is empty
    .add = Open any lesson, set its inputs, and press **Add to plan** on each step that you will show.
    .order = Here, put the stops in order, and add questions, pages of the lab and your notes.
    .run = Press **Present**. The clicker runs it from the first stop to the last.
or-built-in = Or start from one of the two lectures: open it above, and press **Make it my plan**.
act =
    .undo = Undo
    .restore = My earlier plan
    .load = Load a file
    .download = Save to a file
    .export = Save as HTML
    .print = Print
    .notes = Notes window
    .adopt = Make it my plan
    .reset = Reset inputs
    .keep = Keep
act-hint =
    .undo = Take back the last change to my plan
    .restore = Swap my plan for the one that was last replaced
    .load = It takes the place of my plan, which is kept as “My earlier plan”
    .download = A small file that this page can load
    .export = One file that presents with no app. It holds the notes too.
    .print = One step to a page, on paper or as PDF
    .notes = The notes and a clock, for your own screen. Open it before you press Present.
    .adopt = A copy that I can change takes the place of my plan, which is kept as “My earlier plan”
    .reset = Go back to the plan's inputs
    .keep = Put the changed inputs in the plan
adding = Add a stop after this one…
    .question = A question of your own
    .lab = A page of the lab
    .prediction = A lesson's prediction question
this =
    .stop = Stop
    .step = Step
earlier =
    .stop = Move the stop up
    .step = Show this step earlier
later =
    .stop = Move the stop down
    .step = Show this step later
remove =
    .stop = Remove the stop
    .step = Remove this step
field =
    .title = The plan's title
    .question = Question
    .answer = Answer, shown by the next click
    .notes = Notes
    .minutes = Minutes
    .cover = Cover results
open-lesson = Open the lesson
# The script reads these as plain text, and fills in each %s.
script =
    .untitled = My plan
    .count = Step %s of %s
    .total = Stops: %s · Steps: %s
    .total-timed = Stops: %s · Steps: %s · Minutes: %s
    .timed = %s · %s min
    .at-stop = Stop %s (%s): %s
    .not-loaded = The file was not loaded, and your plan is as it was. %s
    .not-opened = The link's plan was not opened, so this is your own. %s
    .too-large = It is larger than 1 MB, so it is not a plan's file.
    .no-such-step = The link's step is not in this plan, so the first one is shown.
    .fewer-steps = These inputs give only some of this stop's steps.
    .has-notes = The link holds the whole plan, with its notes.

## The stops

size = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
a-question = Question
empty-question = Type your question beside the picture.
predict = Predict: { $title }
faulty = Faulty stop
in-the-app =
    .ready = This stop runs live, on a page of its own:
    .start = Then press **Start**, and watch.
    .open = This stop runs live, on a page of its own:
lab-step =
    .ready = The page is set up. The next click presses Start.
    .start = It runs. The next click goes on, whether it has finished or not.
    .open = The page is open. The clicker goes through its steps, or down to its end, before it goes on.

## What cannot be used

at-stop = Stop { $number }: { $fault }
no-such-plan = No built-in plan is called “{ $name }”. Use `slides` or `notes`.
broken-link = The link is cut short or changed. Ask for it again, or for the plan's file.
too-large = It is larger than { $megabytes } MB, so it is not a plan's file.
too-many-stops = It has { $stops } stops, and a plan takes { $most }. Split it in two.
empty-file = It is empty. Save it again from the app.
not-unicode = It is not Unicode text. Choose a plan's file, and if you edit one, save it as UTF-8.
not-json = It is not JSON from line { $line }, column { $column } on. Look there for a missing quote, comma or bracket, or save it again from the app.
not-a-plan = It has no `version` 1, as a number without quotes, with a list of `stops`. Choose a file made with “Save to a file” on this page.
newer-plan = It comes from a newer release of this app. Open it there, or update this one.
no-kind = It needs exactly one of the fields `lesson`, `prediction`, `question` and `lab`.
twice = “{ $name }” is given twice. Keep one.
unknown-field = It has an unknown field “{ $name }”. Its fields are: { $allowed }.
unknown-input = It has no input “{ $name }”. Its inputs are: { $allowed }.
no-such =
    .lesson = No lesson or primer is called “{ $name }”. Use the name that ends its address, such as `skip-gram`.
    .prediction = No lesson is called “{ $name }”. Use the name that ends its address, such as `skip-gram`.
    .lab = The lab has no page “{ $name }”. Use `train`, `explore`, `evaluate` or `compare`.
    .examples = There are no examples in the language “{ $name }”. Use `en`, or leave it out for the lecture's.
    .path = There is no path “{ $name }”. Use `short` or `full`.
wrong-type =
    .text = “{ $name }” must be text in double quotes.
    .inputs = `inputs` must be names with their values, in curly brackets.
    .steps = `steps` must be a list of one or more ids in double quotes, as the address bar shows them.
    .cover = `cover` must be true or false.
    .minutes = `minutes` must be a number from 0 to 600.
no-such-steps = { $count ->
    [one] With these inputs the lesson has no step “{ $steps }”. Change the inputs, or remove that step.
   *[other] With these inputs the lesson lacks these steps: { $steps }. Change the inputs, or remove them.
}
