## Settings

option-model = Model
    .help = The method that makes the vectors.
option-objective = Objective
    .help = How a prediction is scored.
option-recipe = Recipe
    .help = The usual tools' refinements plus this app's shortcuts, or the lecture's formulas to the letter.
option-dim = Dimension
    .help = Numbers in each word's vector.
option-window = Window
    .help = Context words on each side.
option-negatives = Negatives
    .help = Noise words for each true one.
option-min_count = Minimum count
    .help = Rarer words get no vector.
option-max_words = Vocabulary limit
    .help = Only this many of the commonest words get a vector.
option-subsample = Subsampling threshold
    .help = Words more frequent than this are thinned out; 0 is off.
option-epochs = Epochs
    .help = Passes over the corpus.
option-learning_rate = Learning rate
    .help = The size of the first steps.
option-seed = Seed
    .help = The same seed gives the same vectors.
option-oov = OOV vector
    .help = Train one shared vector for all the words that are too rare for their own.
option-threads = Threads
    .help = More than one is faster, but not reproducible bit for bit.
option-min_n = Shortest n-gram
    .help = In characters, brackets included.
option-max_n = Longest n-gram
    .help = In characters, brackets included.
option-x_max = x_max
    .help = The count at which a pair gets full weight.
option-alpha = Alpha
    .help = The exponent of the weighting function.
option-zeros = Weight of zeros
    .help = How hard random pairs, nearly all unseen, are pulled towards v·u = 0. GloVe as published has 0.
option-weighting = Weighting
    .help = What is done to the counts before the SVD.
option-order = Order
    .help = The N of the N-gram: N − 1 words predict the next.
option-hidden = Hidden units
    .help = The width of the tanh layer.
option-floor = The count floor
illegal =
    .choice = { $option } must be one of { $choices }, not { $value }.
    .switch = { $option } must be true or false, not { $value }.
    .whole = { $option } must be a whole number from { $low } to { $high }, not { $value }.
    .number = { $option } must be a number from { $low } to { $high }, not { $value }.
n-grams-swapped = The shortest n-gram ({ $shortest }) is longer than the longest ({ $longest }). Swap them.

## What a run costs

too-much-memory = These settings need about { $needed } MB of memory, and the limit is { $allowed } MB. Lower the dimension or raise the minimum count.
duration =
    .second = about a second
    .seconds = about { $count } seconds
    .minutes = about { $count } minutes
    .hours = about { $count } hours
    .days = about { $count } days
# The changes are a list of the savings below.
advice = This will take { $time }. With { $changes } it would take { $shorter }.
savings = { $first } and { $second }
saving =
    .objective = negative sampling
    .recipe = the practical recipe
    .max_words = a vocabulary of { $value } words
    .hidden = { $value } hidden units
    .negatives = { $value } negatives
    .window = a window of { $value }
    .dim = { $value } dimensions
    .epochs = { $value ->
            [one] { $value } epoch
           *[other] { $value } epochs
        }

## Stages of a run

stage =
    .preparing = Preparing
    .compiling = Compiling
    .training = Training
    .counting-pairs = Counting pairs
    .pairs-counted = Counting pairs: { $share }
    .weighting = Weighting the counts
    .counting-unigram = Counting unigrams
    .counting-bigram = Counting bigrams
    .counting-trigram = Counting trigrams
    .scoring-unigram = Scoring unigrams
    .scoring-bigram = Scoring bigrams
    .scoring-trigram = Scoring trigrams

## Why a word gets no vector

left-out =
    .absent = “{ $word }” does not occur in the text.
    .rare = “{ $word }” occurs { $count ->
            [1] once
           *[other] { $count } times
        }, and the minimum count is { $least }.
    .beyond = “{ $word }” occurs { $count ->
            [1] once
           *[other] { $count } times
        }, which ranks it { $rank }, and the vocabulary limit is { $most }.
no-n-grams =
    .short = No n-grams: “{ $word }” is too short to have any of { $shortest } to { $longest } characters. Try a longer word.
    .unseen = No n-grams of “{ $word }” ({ $shortest } to { $longest } characters) occur in the training text. Try another word.

## Why a run cannot go on

no-words = The text has no words. Give a few sentences to train on.
all-rare = No word reaches the minimum count of { $least }: the commonest has { $commonest }. Lower the minimum count or give more text.
one-word = There is only one word, so nothing to tell it from. { $cut ->
        [yes] Lower the minimum count or give
       *[no] Give
    } a text with more words.
no-pairs = No sentence has two words, so there are no pairs to learn from. { $cut ->
        [yes] Lower the minimum count or give
       *[no] Give
    } longer sentences.
too-thin = With a subsampling threshold of { $threshold }, only { $surviving } of { $tokens } tokens survive a pass, which leaves no pairs. Raise it, or set it to 0 for off.
no-ppmi = No two words meet more often than chance would have it, so every PPMI is 0. Give more text, or use raw counts.
too-few-for-charcnn = A CharCNN needs at least { $least } words to learn from. Give more text.
diverged = Training diverged at step { $step }: the learning rate { $rate } is too large. Lower it.

## The pool of jobs

job =
    .too-large = This needs about { $needed } MB, and the app allows { $allowed } MB. Use less text, fewer words or a smaller dimension, or the command line.
    .too-many = You already have { $count } unfinished jobs. Let one finish, or stop one.
    .server-full = The server already has { $count } jobs. Try again in a minute.
    .out-of-memory = The server ran out of memory. Use less text or a smaller dimension.
    .failed = Something went wrong in the app itself. The server's log has the details.
