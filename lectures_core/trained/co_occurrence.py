"""Who stands near whom in the State of the Union addresses."""

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.co_occurrence.real_text import WINDOW, WORDS, CountedRows
from lectures_core.trained import Recipe
from lectures_core.training.counts import HalfMatrix


def make() -> Recipe[CountedRows]:
    corpus = sotu_corpus()
    index, X = corpus.vocabulary.index, HalfMatrix(len(corpus.vocabulary))
    for _ in X.count(corpus, WINDOW, by_distance=False):
        yield float(X.row_sums.sum() / (2 * WINDOW * len(corpus)))
    return CountedRows(
        corpus.vocabulary.words,
        len(corpus),
        {word: X.row(index[word]) for word in WORDS},
        {word: X.ppmi_row(index[word]) for word in WORDS},
    )
