"""The company that a few words keep in the State of the Union addresses."""

from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.contexts import frequent_table
from lectures_core.formulas.cosine import unit_rows
from lectures_core.formulas.ppmi import ppmi
from lectures_core.lessons.contexts.real_text import FREQUENT, OPPOSITES, WINDOW, Company
from lectures_core.trained import Recipe


def make() -> Recipe[Company]:
    corpus = sotu_corpus()
    yield 0.4
    table = frequent_table(corpus.ids, corpus.starts, FREQUENT, WINDOW).astype(float)
    yield 0.7
    directions = unit_rows(ppmi(table).ppmi)
    rows = {word: corpus.vocabulary.index[word] for word in OPPOSITES}
    return Company(
        corpus.vocabulary.words[:FREQUENT],
        len(corpus),
        {word: table[i].copy() for word, i in rows.items()},
        {word: directions @ directions[i] for word, i in rows.items()},
    )
