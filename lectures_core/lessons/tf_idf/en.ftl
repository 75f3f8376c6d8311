title = TF-IDF
idea = Frequent here, rare elsewhere

question = Which words tell you what a document is about? Those that are frequent in it, and rare in the others.

## Controls

input-text = Documents
    .help = One on each line. In a text of one line, each sentence is a document.
input-document = Follow document
input-other = Compare it with
input-opening = Weight of the opening λ
one-document = TF-IDF compares documents, so it needs at least two. Put each on a line of its own.
first-too-long = The first document alone is as much as a lesson takes, and TF-IDF needs at least two. Shorten it.

## Pictures and equations

more-documents = { $count ->
    [one] 1 more document
   *[other] { $count } more documents
}
working = Counts, and the weights in ${ $document }$
bag = The bag of words of ${ $document }$
holders = Which documents hold the word?
quantity =
    .tf = tf
    .df = df
    .idf = idf
    .weight = tf-idf
skyline =
    .tf = [centre:Width]: the share of ${ $document }$
    .idf = [context:Height]: how rare the word is
    .weight = [result:Area]: the weight in ${ $document }$
widths-add-up = The widths add up to 1
cut-short = { $count } more ⋯
by-count = Ranked by [centre:count]
by-weight = Ranked by [result:tf-idf]
vectors-of-counts = Vectors of counts
vectors-of-weights = Vectors of tf-idf weights
cosine-with = Cosine of ${ $document }$ with
as-written = As written
mixed = Shuffled
opening-weighted = [gradient:Opening] weighted by $\gradient‹\lambda› = { $opening }$
notes-formula = The notes' formula
their-formula = scikit-learn's default
count-of = count of $w$ in $D$
count-here = count of “{ $word }” in ${ $document }$
length-of = length of $D$
all-zero = every weight is 0
moved = change in the weights
in-opening = opening
in-rest = rest
raw-count = count
vector-length = length

## Steps

stage-count = Count
count = Which words tell what the document ${ $document }$ is about? Start by counting them, in any order, as if in a bag. { $tied ->
    [0] Its most frequent word is [centre:{ $word }]. Does that make it the most important?
    [one] [centre:{ $word }] ties with one other word for the highest count. Does that make them equally important?
   *[other] [centre:{ $word }] ties with { $tied } other words for the highest count. Does that make them equally important?
}
    .symbols = $N$ documents, a word $w$, a document $D$
stage-tf = tf
tf = { $moment ->
    [rest] Every word gets its share in the same way. A word that ${ $document }$ lacks gets 0.
   *[first] A long document has larger counts, so divide by its length. The [centre:term frequency] tf of **{ $word }**, drawn as a width, is the share of ${ $document }$ that it takes up: { $length ->
        [one] its only word.
       *[other] { $count } of { $length } words.
    }
}
stage-df = df
df = { $moment ->
    [first] Now look across all the documents. The **document frequency** df of [context:{ $word }] is how many of them hold it: { $df } of { $N }. Repeats within a document do not count.
    [next] [context:{ $word }] is in { $df } of the { $N } documents. The fewer hold a word, the better it tells them apart.
   *[rest] The other words are looked up in the same way. A word has one df for the whole collection.
}
    .symbols = df$(w) =$ documents that hold $w$
stage-idf = idf
idf = { $moment ->
    [rest] The other words get their heights in the same way. The [?exp-log/log:logarithm], here the natural one, keeps very rare words from dwarfing the rest.
   *[first] { $moment ->
        [first] The [context:inverse document frequency] idf, drawn as a height, says how rare a word is: the [?exp-log/log:natural log] of $N$ over df.
       *[next] The log keeps very rare words from dwarfing the rest.
    } { $idf ->
        [0] **{ $word }** is in every document, so it cannot tell them apart: its height is [context:0].
       *[other] **{ $word }** is in { $df } of the { $N } documents, so its height is about [context:{ $idf }]. The fewer hold it, the taller it stands.
    }
}
why-idf = Why is rarity the log of $N$ over df?
    .surprise = Pick a document blindly, and let $p$ be the [?probability:probability] that it holds **{ $word }**. The **surprise** at finding it there is $-\log p$: 0 for a sure thing, and larger the less likely it was. That is the idf.
    .equal-chances = All $N = { $N }$ documents are equally likely to be picked, and **{ $word }** is in { $df } of them.
    .multiply-out = The minus in front of the bracket changes the sign of both terms. Write the one with a plus first.
    .joined = The same rule, read backwards: a difference of two logs is the log of a fraction. The minus has turned the fraction upside down, hence “inverse”.
rule-surprise = Surprise
    .symbols = surprise $= -\log p$
    .says = The less likely a thing was, the more it tells us.
rule-equal-chances = Equal chances
    .symbols = $p =$ favourable cases / all cases
    .says = Where all cases are equally likely, a probability is a share.
stage-weight = tf × idf
weight = { $moment ->
    [rest] { $idf ->
        [0] **{ $word }** has no height, so it weighs [result:0].
       *[other] **{ $word }** weighs about [result:{ $weight }].
    } With every word weighed in this way, the finished column is the [?dot-product:vector] of ${ $document }$.
   *[first] { $idf ->
        [0] The [result:weight] tf-idf is width times height: an area. However wide **{ $word }** is, it has no height, so its weight is [result:0].
       *[other] **{ $word }** is [centre:{ $count }/{ $length }] wide and about [context:{ $idf }] high, so its area, the [result:weight] tf-idf, is about [result:{ $weight }]. A large area needs both: frequent here, and rare elsewhere.
    }
}
stage-keywords = Keywords
keywords = The heaviest words are the document's **keywords**. { $frequent_count ->
    [one] [negative:{ $frequent }] leads the counts.
   *[other] The highest count is a tie: **{ $frequent }**.
} { $outcome ->
    [none] But there is no keyword: every other document holds all of this one's words too.
    [overtaken] But frequent does not mean important: [result:{ $heaviest }] { $heaviest_count ->
        [one] weighs more.
       *[other] weigh more.
    }
    [same] { $heaviest_count ->
        [one] It also weighs most, but only because some other document lacks it. In all of them, it would weigh 0.
       *[other] These words are equally rare too, so they also tie for the highest weight.
    }
   *[other] Rarity has its say too: { $heaviest_count ->
        [one] [result:{ $heaviest }] weighs most.
       *[other] [result:{ $heaviest }] tie for the highest weight.
    }
}
    .symbols = keyword $=$ the $w$ with the largest tf-idf$(w, D)$
stage-compare = Compare
compare-counts = A document is now a vector, so two can be compared by their [?dot-product/cosine:cosine]. { $before ->
    [0] $\centre‹{ $a }›$ and $\context‹{ $b }›$ have no word in common, so every product is 0, and so is their cosine.
   *[other] By raw counts, $\centre‹{ $a }›$ and $\context‹{ $b }›$ score [result:{ $before }]. The products show which words are responsible.
}
compare-weights = { $defined ->
    [no] With tf-idf, a document has no weight left if all its words are in every document. That happens here, so there is no angle, and the cosine counts as [result:0].
   *[yes] With tf-idf weights in place of counts, a word that every document holds adds nothing, and rare words decide. { CHANGE($before, $after) ->
        [falls] The cosine falls from { $before } to [result:{ $after }].
        [rises] The cosine rises from { $before } to [result:{ $after }].
       *[stays] Here the cosine stays at [result:{ $after }].
    }
}
short-compare-weights = A document's weights make a [?dot-product:vector]: $\centre‹a›$ for $\centre‹{ $a }›$, and $\context‹b›$ for $\context‹{ $b }›$. { $defined ->
    [no] Here one of them is all zeros, since every document holds all its words. So there is no angle, and their [?dot-product/cosine:cosine] counts as [result:0].
   *[yes] Their [?dot-product/cosine:cosine], [result:{ $after }], says how alike the documents are. A word that every document holds adds nothing to it, so rare words decide. Raw counts would give { $before }.
}
stage-shuffle = Shuffle
shuffle = Shuffle the words within each document, and not one weight moves: TF-IDF sees only a **bag of words**. To it, “dog bites man” is “man bites dog”.
    .symbols = same counts $\Rightarrow$ same weights
stage-opening = Opening
opening = The notes' remedy: an [gradient:opening sentence] often names the topic, so multiply its counts by $\gradient‹\lambda› = { $opening }$. { $later ->
    [0] This document is a single sentence, so its shares stay as they were.
   *[other] { opened }
}
opened = { CHANGE($before, $after) ->
    [rises] That lifts **{ $word }** from { $before } to [result:{ $after }].
    [falls] The weight of **{ $word }** falls from { $before } to [result:{ $after }], since the length is multiplied by more than its count.
   *[stays] The weight of **{ $word }** stays at [result:{ $after }].
}{ $top ->
    [yes] {" "}It is now the top keyword.
   *[no] {""}
}
stage-scikit-learn = scikit-learn
scikit-learn = scikit-learn has another formula. It keeps raw counts, adds 1 to the idf so that no word vanishes, and scales to length 1. [negative:{ $word }] weighs { $ours } in the notes, and { $theirs } there.

## Under the walkthrough

try-keywords = Take “tea tea milk” and “tea lemon”. The notes' formula and scikit-learn pick different keywords.
try-fourth = Add a document without “the”. The first document is unchanged, but “the” now has a weight in it.
try-cat = Compare the tea with the cat. They share only “the”, which is enough to fool raw counts.
try-order = Compare “dog bites man” with “man bites dog”. Their cosine is 1.
notes =
    .base = The notes name no base for the logarithm, and this page uses the natural one. Another base scales every weight alike, so keywords and cosines stay the same. gensim's `TfidfModel` uses base 2, raw counts and vectors of length 1.
    .letters = scikit-learn's `TfidfVectorizer` also drops one-letter words by default, which this page keeps.
    .opening = The notes would weight the first paragraph, and each paragraph's first sentence. Here a document is one paragraph, so its first sentence stands for both.

# The words of the prediction and the exercises.
words =
    .tea = tea
    .milk = milk
    .lemon = lemon
    .sugar = sugar
    .honey = honey
prediction = Two documents are “tea tea tea tea milk” and “tea lemon”. Which word weighs more in the first?
    .milk = “Milk”
    .tea = “Tea”: it is four times as frequent
    .same = They weigh the same
reveal = “Tea” is in both documents, so it cannot tell them apart, and weighs { $tea } however often it is repeated. The one “milk” weighs { $milk }.

quoted = “{ $words }”
exercise = There are $N = { $N }$ documents: { $documents }. What is the tf-idf of “{ $word }” in the first, $D$? Use the natural logarithm (ln on a calculator).
hint = Divide the word's count in the first document by that document's length. Multiply by the [?exp-log/log:log] of $N$ over df, where df is the number of documents that hold the word.
line-times = the count of “{ $word }” in the first document
line-length = the length of the first document
line-tf = the term frequency
line-df = the number of documents that hold “{ $word }”
line-idf = the inverse document frequency
line-weight = the weight
slip-distinct = You counted the different words. A document's length counts every word, repeats too.
slip-upside-down = You divided df by $N$. It is $N$ over df, so that a rarer word gets more.
slip-no-log = You left out the logarithm. Take the log of $N$ over df.
slip-added = You added tf and idf. The weight is an area: multiply them.
slip-raw-count = You used the raw count as tf. Divide it by the document's length.
slip-occurrences = You counted every occurrence for df. Count the documents that hold the word.
slip-base-ten = You took the logarithm to base 10, which is the natural one divided by $\log(10)$. Use the natural one alone: ln on a calculator.

remember =
    .weight = A word's weight is tf × idf: its share of this document, times the log of $N$ over the documents that hold it.
    .frequent = Frequent does not mean important: a word that is in every document weighs 0.
    .bag = The weights make a vector for the document, and know nothing of word order.
next-question = Word order is lost here. Could counting words in their order tell us which word comes next?

formula-tf-1 = Term frequency
formula-idf-1 = Inverse document frequency
formula-weight-1 = TF-IDF
formula-scikit-learn = TF-IDF in scikit-learn
