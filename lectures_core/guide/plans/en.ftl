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

## The two lectures: titles, questions and notes, as plain text

slides =
    .title = The slides (Russian)
    .one-hot = Ask first: what is the cosine of two synonyms? The last step is the goal of the whole lecture: a few numbers for each word, alike for words that are alike.
    .embedding-layer = Ask how many multiplications the layer needs. The slides write it as Wx. End on the reason for pretraining: labels are scarce, and plain text is not.
    .contexts = Let the room guess the two hidden words before you go on. A context can be the left, the right, both sides or the whole document: press I to switch.
    .skip-gram = The slides say “maximise” above a negative log-likelihood. Here one loss is minimised throughout. Each word has two vectors: v as the centre, u as a context.
    .cbow = The same network, asked the other way round. Ask whether swapping two neighbours would change anything.
    .gradient = The slides' gradient. The four lines are the main ones of the slope of log Z: the chain rule twice, and then the softmax turns up. Ask which vectors move in one update.
    .cost-question = One update needs the sum Z over every word. What does that cost with a million words, and how could we avoid it?
    .cost = Collect ideas for a minute. The next two stops are the two remedies.
    .hierarchical-softmax = The last step is the formula as the slides print it.
    .tree-prediction = Take a show of hands. Many take the tree for an approximation.
    .negative-sampling = The words of the slides' table. Ask whether a true neighbour can be drawn as noise. The slides give K as 5 to 20 for small data, and 2 to 5 for large.
    .subsampling = Ask whether P is the chance to keep or to drop. The slides' t of 10⁻⁵ would erase a text this short.
    .train = Ask which will come first, the clusters or the analogies. One click presses Start.
    .co-occurrence = The slides' three sentences. The full stop counts as a token.
    .svd = Ask how much rank 2 loses. Row 1, column 3 of the slides' rank-2 matrix should be −0.03. Columns of U and V may differ from the slides' in sign.
    .glove = The same counts as before. Ask what happens to the zeros. The slides sum over all cells, and only those with a count take part.
    .analogies = The slides' argmax runs over all words, and often returns one of the inputs. Programs leave those out.
    .explore = The slides' own analogy, on vectors trained on the generated Russian text.
    .evaluation = The slides' other three intrinsic tasks, and then an extrinsic one. Ask which score they would trust.
    .rare-words = Ask whether a bigger vocabulary would solve it.
    .fasttext = The slides' word. Press I and type a word from the room to cut it up.
    .convolution = The results are covered: let the room work them out. The slides print −1 for row 2, column 1, but their own terms add up to +1, so pooling gives 1, 11, 6.
    .charcnn = Each filter keeps one number, wherever in the word it found its pattern.
    .last-prediction = A last show of hands.
notes =
    .title = The notes (Chinese)
    .one-hot = Section 1. The three faults: large and sparse, all at right angles, and no meaning. Ask how much memory 50,000 words take.
    .distance-prediction = The notes speak of the dot product as a distance. Take a show of hands first.
    .co-occurrence = Section 2. A word is known by its neighbours. The fault: every feature counts the same.
    .counts-question = Is the biggest count the most telling?
    .counts = Let them name a word that stands beside everything. TF-IDF is the notes' answer.
    .tf-idf = Section 3. The results are covered, for the room to work out. The last two steps are the notes' objection, that position is lost, and their remedy.
    .contexts = Section 4. Ask whether a vector can be one and not the other.
    .embedding-layer = Section 4.1: Oᵀ·E. Ask what is left of the product.
    .counting-prediction = Section 4.2 starts from what counting cannot do.
    .n-grams = The notes' three faults: zeros, short histories, and words as atoms. Smoothing and back-off mend only the first.
    .nnlm = Bengio and others, 2003. First the table C, then the network g. The notes' loss lacks its minus sign.
    .vectors-prediction = Many expect the vectors at the network's output.
    .cost = Section 4.3. Where the time goes, and the three changes that make CBOW of it.
    .cbow = The notes' sentence: is, an, on, the → apple. Ask how the gradient is shared.
    .skip-gram = The same sentence the other way round. The notes' objective lacks its minus sign here too.
    .output-prediction = The notes give the output as V × V. One centre word gives one distribution.
    .hierarchical-softmax = The notes only name the two optimisations. Ask how many output vectors one pair touches.
    .negative-sampling = The same question again: how many output vectors does one pair touch now?
    .train = One click presses Start. The model sees only which words stand together.
    .small-data-question = Does CBOW suit small data better than skip-gram?
    .small-data = The notes say so, and others say the opposite. Take a vote, and then measure it.
    .compare = The clicker scrolls down to the scores on less text. A gap smaller than the spread over seeds may be luck. One generated text cannot settle the question.
