"""The counts of the State of the Union addresses, and four of Lincoln's sentences."""

from lectures_core.corpora import sotu_corpus
from lectures_core.lessons.subsampling.real_text import Reading
from lectures_core.text.excerpt import excerpt
from lectures_core.trained import Recipe


def make() -> Recipe[Reading]:
    corpus = sotu_corpus()
    yield 0.9
    return Reading(corpus.vocabulary, excerpt(corpus, "the dogmas of the quiet past", sentences=4))
