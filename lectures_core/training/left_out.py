"""Which words of a text get a vector, and why another gets none."""

import numpy as np

from lectures_core.phrases import phrases
from lectures_core.text.vocabulary import Vocabulary
from lectures_core.training.settings import Settings

say = phrases(__file__)


def kept_words(vocabulary: Vocabulary, settings: Settings) -> int:
    """So many of the commonest words get a vector of their own. OOV takes one of the places."""
    frequent = int(np.count_nonzero(vocabulary.counts >= settings.min_count))
    if frequent == len(vocabulary) <= settings.max_words:
        return frequent
    return min(frequent, settings.max_words - (settings.oov and settings.uses("oov")))


def why_left_out(word: str, vocabulary: Vocabulary, settings: Settings) -> str:
    """A sentence with the word's count and the setting that removes it, or "" if it gets a vector.

    >>> why_left_out("milk", Vocabulary(("tea", "milk"), np.array([9, 3])), Settings(min_count=5))
    '“milk” occurs 3 times, and the minimum count is 5.'
    """
    if (number := vocabulary.index.get(word)) is None:
        return say("left-out.absent", word=word)
    count = int(vocabulary.counts[number])
    if count < settings.min_count:
        return say("left-out.rare", word=word, count=count, least=settings.min_count)
    if number >= kept_words(vocabulary, settings):
        return say("left-out.beyond", word=word, count=count, rank=number + 1, most=settings.max_words)
    return ""
