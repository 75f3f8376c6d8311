## Why a formula cannot be worked out

no-answer-left = No word is left to answer with. Allow the input words, or use more vectors.
no-pairs = No sentence has two words, so there are no pairs to count. Type a longer sentence.
filter-too-large = The filter K is { $size } and does not fit on X, which is { $room }. Make the filter K smaller, or X larger.
pooling-too-large = The pooling window is { $size } and does not fit on the convolution's output, which is { $room }. Make the pooling window smaller, or X larger.
unequal-vectors = A cosine needs two vectors with the same number of coordinates.
no-known-n-grams = No n-grams of this word are known, so it has no vector. Try shorter n-grams.
tree-too-small = A tree needs at least two different words. Add more words to the text.
unequal-rankings = Spearman's ρ needs one rating and one cosine for each pair.
bad-threshold = The threshold t is { $t }. Give a small number such as 0.001, or 0 for no subsampling.
empty-document = Every document needs at least one word.
