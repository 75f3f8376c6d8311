## The page

title = Train
question = Can a model that sees only which words stand together sort them by meaning? It trains for real, while you watch.

## Settings

slowly = Slow down to watch
    .help = Stretches a quick run to about ten seconds. The vectors come out the same.
choice =
    .skip-gram = Skip-gram
    .cbow = CBOW
    .fasttext = fastText
    .glove = GloVe
    .svd = SVD
    .nnlm = NNLM
    .negative-sampling = Negative sampling
    .hierarchical-softmax = Hierarchical softmax
    .softmax = Full softmax
    .practical = Practical
    .lecture = Lecture
    .raw = Raw counts
    .log = Log counts
    .ppmi = PPMI
    .on = on
    .off = off
setting = { $label }: { $value }
settings = { $first } · { $second }
more-settings = More settings
done = Done
back-to-defaults = Back to the defaults
use-cheaper = Use the cheaper settings
price = This takes { $time } of computing.
watch = Words to watch
    .placeholder = Up to { $most } words of your own for the live map
    .too-many = Only your first { $most } words are watched.
    .left-out = Not on the map:

## A run

run = { $model } on { $corpus }
    .diverged = { $run } (diverged)
    .trained = Trained with { $settings }.
    .again = To repeat it, train { $run } with { $settings }.
    .defaults = the default settings
status =
    .idle = Not started
    .starting = Starting
    .stopped = Stopped
    .finished = Finished
    .compiling = Compiling the kernels to machine code. This happens once, and can take half a minute.
    .speed = { $count } words a second
    .perplexity = held-out perplexity { $perplexity }
    .computed = { $seconds } s of computing
    .left = { $time } left

## The live view

intro =
    .no-text = The first sentences of your text will appear here.
    .sentences = The model sees nothing but sentences like these: no meanings, no groups, no colours.
    .invitation = Every word begins as a random vector. Press Start, and watch where they go.
loss = Loss
    .glove = Weighted squared error
    .svd = Share of the matrix left out
moment = { $share } done
    .with-epoch = { $share } done, epoch { $epoch } of { $epochs }
excerpt = Reading “{ $words }”
searched = Among the { $count } commonest words, in all dimensions
# A script puts numbers in the blanks. Until there is a word to choose, any-word follows nearest.
live =
    .progress = Training progress
    .views = Words to map
    .map = The watched words, projected on a plane
    .variance = PCA keeps %s of the variance
    .loss = The loss so far
    .loss-hint = How wrong the model is. Each step of training nudges the vectors to lower it.
    .start = start
    .end = end
    .nearest = Nearest to
    .any-word = a word
    .cosine = cosine
    .nearest-hint = At first its neighbours are random. Watch them settle.
    .clusters = Words in their cluster
    .analogies = Analogies solved
    .tally = %s of %s
    .moment = Moment of training
    .play = Play
    .hold = Hold
    .replay = Replay

## Results

results = The vectors
    .last-finite = These are the last finite vectors.
    .left-out = Not on this run's map:
    .size = **{ $run }**: { $words } words, learnt from { $tokens } tokens.
    .survivors = Subsampling kept about { $count } of those each epoch.
    .kept = The vectors are kept for { $minutes } minutes after you close the tab.
    .download = Download as word2vec text
oov = Every rare or unknown word shares the vector { $oov }. Nearest to it: { $nearest }.
    .none = No word was too rare for its own vector, so there is no OOV vector. Raise the minimum count.
perplexity = Perplexity on held-out sentences
    .chart = Held-out perplexity of each model
    .too-few = The text has too few sentences to hold some out. Give it more than a hundred.
    .meaning = As unsure of the next word as if choosing among this many: lower is better. All models share one vocabulary, and the n-gram models' k is tuned on these very sentences, which favours them.
    .network-leads = **The NNLM beats every n-gram model here.** Similar words get similar vectors, so what it learns after one phrase carries over to phrases that it has never seen.
    .looks-back = That lets it look back { $count } words, where the trigram has 2.
    .counts-lead = **The { $best } beats the NNLM here.** A count remembers a phrase at first sight, while the network needs many sightings, and learns a small text by heart if it rereads it too often.
language-model =
    .nnlm = NNLM
    .add-k-unigram = add-k unigram
    .add-k-bigram = add-k bigram
    .add-k-trigram = add-k trigram
    .back-off-bigram = back-off bigram
    .back-off-trigram = back-off trigram

## Notes, in Markdown

reading = Reading the picture
    .dots = Each dot is a word's vector, scaled to length 1, flattened by PCA and widened to fit. Flattening can put strangers side by side, so trust the neighbours: they use every dimension. Click a word to see its own.
    .clusters = A word is **in its cluster** when its mean cosine to its own group beats that to every other group. A group's patch of colour appears as its words get there. The model is never told the groups.
    .arrows = On a generated corpus, pick **capitals** or **family** above the map. Parallel arrows mean that the pairs differ by the same vector, and that is all an analogy is.
    .scrubber = Drag the scrubber back to see which comes first, the clusters or the analogies.
    .loss = The loss never reaches 0, because a word has many possible neighbours. Losses of different models and objectives measure different things, so they cannot be compared.
recipes = Two recipes
    .about = Every model can follow either recipe, under **More settings**.
recipe-window = Window
    .lecture = Always $m$ words
    .practical = A random reach from 1 to $m$, so near words count more
recipe-subsampling = A token is kept with probability
    .lecture = $\sqrt‹t/f›$
    .practical = $\sqrt‹t/f› + t/f$
recipe-skip-gram = Skip-gram predicts
    .lecture = From the centre, pair by pair
    .practical = From the neighbours, which share their negatives
recipe-cbow = CBOW's inputs each get
    .lecture = $1/n$ of the gradient
    .practical = All of it
recipe-fasttext = fastText's pieces are
    .lecture = Added up
    .practical = Averaged
recipe-glove = GloVe fits
    .lecture = Only the pairs that it saw
    .practical = Also random pairs, which stand for the zeros
recipe-nnlm = The NNLM's softmax is over
    .lecture = Every word
    .practical = A sample of the words, while it learns
