"""A few sentences of a corpus, found by their opening words."""

import numpy as np

from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus

say = phrases(__file__)


def excerpt(corpus: Corpus, opening: str, sentences: int) -> list[list[int]]:
    """The word numbers of the first sentence that begins with these words, and of those after it.

    >>> excerpt(Corpus.from_text("Green tea. Black tea. Tea. Milk."), "black tea", sentences=2)
    [[2, 0], [0]]
    """
    starts, found = corpus.starts, np.arange(len(corpus.starts) - 1)
    for offset, word in enumerate(opening.split()):
        found = found[starts[found] + offset < starts[found + 1]]
        found = found[corpus.ids[starts[found] + offset] == corpus.vocabulary.index.get(word, -1)]
    if not len(found):
        raise InputError(say("no-such-opening", opening=opening))
    chosen = range(found[0], min(found[0] + sentences, len(starts) - 1))
    return [corpus.ids[starts[s] : starts[s + 1]].tolist() for s in chosen]
