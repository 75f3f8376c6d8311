title = Evaluate
idea = Are these vectors any good? Four intrinsic tasks test them against known answers; an extrinsic one puts them to work in a classifier.

## The controls

set = Test set
    .built-in = Built in, { $language }
    .upload = Upload a table…
caveat = Written for this app by a model. Too small to rank models.
    .pairs = Written and rated for this app by a model. Too small to rank models.
    .classifier = Generated for this app: one word in each sentence gives its topic away. The words come from the generated corpus, which favours its vectors.
limit = Vocabulary
    .first = The first { $count } words
    .all = All words
    .help = With fewer words, fewer questions can be answered, but there are fewer wrong answers to give. Compare scores only at the same limit. “{ why }” always searches all words.

try-real-text = Generated text flatters its vectors. Ask the same analogies of vectors from real speeches.
try-few-words = Keep only their 1,000 commonest words. The accuracy leaps, because the hard questions are gone. Always read the coverage too.
try-mistakes = Read the mistakes of pretrained vectors. Asked for Italy's capital, they answer “italian”: the right country, but the wrong relation.
try-other-text = Give the classifier vectors that never saw the generated text. Do they still save labelled examples?

## Every task

scoring = Scoring
card =
    .answerable = { $count } of { $total } answerable
    .chance = chance { $chance }
    .examples = at { $count } examples
    .known = { $share } of tokens known
    .random = random vectors { $share }
    .no-set = needs a test set
    .cancelled = cancelled
    .failed = cannot be scored
    .waiting = scoring…
accuracy = Right: **{ $correct } of { $answerable }** answerable, as most tools count, or **{ $correct } of { $total }** in all, as the slides do.
answers = Answers
    .mistakes = Mistakes ({ $count })
    .right = Right ({ $count })
    .unanswerable = Unanswerable ({ $count })
why = Why?
    .tip = Work it out step by step
missing = Not in the vocabulary: { $words }{ $more ->
    [0] {"."}
   *[other] {" "}and { $more } more.
}

## Analogies

# A task's `rows` and `sample` tell how to write a table to upload.
analogies = Analogies
    .scoring = Scoring analogies
    .task = $a$ is to $b$ as $c$ is to which word? The vectors answer $\mathrm‹argmax›_i\,\cos(x_b - x_a + x_c, x_i)$, with unit vectors and never $a$, $b$ or $c$. { $accuracy }
    .expected = Expected
    .given = Given
    .rows = Each row has a, b, c and the answer, or just one pair. A line that starts with a colon names a section, and so does each file in a zip.
    .sample =
        : family
        man king woman queen
sections =
    .name = Section
    .accuracy = Accuracy
    .answerable = Answerable
    .share = { $count } of { $total }
    .legend = { $right } right {"\u2002"} { $wrong } wrong {"\u2002"} { $unknown } a word is unknown. Click a section to list only its answers.
section =
    .all = All
    .semantic = Semantic
    .syntactic = Syntactic
    .capitals = capitals
    .family = family
    .transport = transport
    .plurals = plurals
    .comparatives = comparatives
    .nationalities = nationalities
    .past-tense = past tense
    .participles = participles
    .other = other

## Word pairs

pairs = Word pairs
    .scoring = Scoring word pairs
    .task = Sort the pairs by their ratings, and again by their cosines. Spearman's $\rho$ is the correlation of the two ranks: 1 for the same order, −1 for the reverse. Random vectors land within ±{ $chance } of 0 in 95% of tries.
    .too-few = These vectors know { $count } of the { $total } pairs. A correlation needs at least two, with different ratings and different cosines.
    .rows = Each row has two words and a rating, on any scale where higher means more alike.
    .sample =
        tea,coffee,8.5
        tea,borders,0.5
scatter = Scatter of
    .values = Values
    .ranks = Ranks
    .about = Cosine against rating
    .rating = Rating
    .cosine = Cosine
    .rating-rank = Rank by rating (dashed: ρ = 1)
    .cosine-rank = Rank by cosine
pair-list = List the pairs, worst ranked first
    .pair = Pair
    .rating = Rating (rank)
    .cosine = Cosine (rank)
    .hidden = A long set is not listed unasked: some hold words that are unfit for a projector.

## Synonyms, and the odd one out

synonyms = Synonyms
    .scoring = Scoring synonyms
    .task = Which option means the same as the word? The vectors choose the highest cosine.
    .word = Word
    .options = Options, with their cosines
    .rows = Each row has a word, its synonym, and then the wrong options.
    .sample =
        city,town,fork,forest
        big,large,early,cold
odd-one-out = Odd one out
    .scoring = Scoring odd one out
    .task = Which word does not belong? The vectors choose the lowest mean cosine to the others.
    .words = Words, with their mean cosines
    .rows = Each row has the odd word first, and then those that belong together.
    .sample =
        bread,france,germany,italy
        king,tea,milk,juice
options-legend = ✓ is a right choice and ✗ a wrong one; a dashed outline marks the answer that was missed.

## The classifier

classifier = Classifier
    .scoring = Scoring classifier
    .task = Do pretrained vectors help when labels are scarce, as the slides claim? A classifier learns labels, such as “{ $text }” → **{ $label }**, from the sum of a sentence's word vectors: these, one-hot or random. It is scored on { $held } sentences that it never saw.
    .rows = Each row has a label and a sentence. A quarter of each label's sentences is held out.
    .sample =
        label,text
        food,"Tea, please"
        travel,We flew to Paris
verdict =
    .no = **Not so here.** At no size do these vectors beat both rivals in every seed.
    .yes = **Here they do.**
    .later = **Here they help, but only with more labels.**
    .ahead = These vectors lead in every seed at { $count } of { $sizes } sizes, by up to about { $points } points.
    .behind = They are behind in every seed with { $sizes } examples.
curves = Accuracy against labelled sentences
    .pretrained = These vectors
    .one-hot = One-hot
    .random = Random vectors
    .majority = Commonest label
    .across = Labelled sentences
    .up = Held-out accuracy
    .seeds = Means of { $count } seeds; the bands span them all.
column =
    .examples = Examples
    .pretrained = These
    .one-hot = One-hot
    .random = Random

## A table of one's own

upload = Your table
    .advice = { $rows } Commas, semicolons or tabs may separate the cells. A header and other columns are fine.
    .still-loaded = Still loaded: { $name }
    .reading = Reading
encoding = Encoding
    .detect = Detect
    .doubt = { $doubt } If that looks wrong, choose another encoding.
table = { $name }: { $summary }
    .undecided = choose its columns
    .header = First row is a header
    .choose = Choose…
    .no-column = No column
    .column = Column { $name }
    .line = line
    .preview = The first rows
