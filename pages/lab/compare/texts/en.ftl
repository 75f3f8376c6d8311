## The controls

first-label = First text
second-label = Second text
model-label = Method
model-help = Skip-gram notices a change most reliably. GloVe and SVD often miss one, even a word that was swapped for another.
floor-label = Count floor
floor-help = Only words that occur this often in each text are compared. Rare words move far by chance alone.
price = Five runs take { $time } of computing.
no-price = Start needs two texts that have enough words in common.
price-slow = Five runs take { $time } of computing. A shorter text on either side is quicker.
too-large = These texts need about { $megabytes } MB of memory, and the limit is { $most } MB. Choose shorter ones, or call compare_texts in Python.

## The work

starting = Starting
working = Training five models: one for each text, one with another seed, and two on shuffled sentences.
press-start = Press Start to compare the two texts.
stale-example = Below is the example, on early and late addresses. Start compares the texts that you choose.
stale-own = Below is the comparison for your earlier choices, not for the present ones.
job-name = Comparison of { $first } and { $second }
job-again = To repeat it, choose them under Two texts on the Compare page.
