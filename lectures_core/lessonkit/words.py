"""Readers' words as labels: short enough for a picture, and never two alike."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

# In letters; a Chinese character counts as two.
LABEL_WIDTH = 12


@lru_cache(maxsize=4096)
def width(word: str) -> int:
    if word.isascii():
        return len(word)
    letters = (letter for letter in word if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def is_mark(word: str) -> bool:
    return 0 < len(word) <= 3 and all(unicodedata.category(letter)[0] == "P" for letter in word)


class Labels:
    """Gives each word of a page one label of its own.

    >>> labels = Labels()
    >>> labels.of("internationalisation"), labels.of("internationalization"), labels.of("tea")
    ('internat…ion', 'interna…tion', 'tea')
    """

    def __init__(self) -> None:
        self._given: dict[str, str] = {}

    def of(self, word: str) -> str:
        if width(word) <= LABEL_WIDTH:
            return word
        if word not in self._given:
            taken = set(self._given.values())
            self._given[word] = next(label for label in _shortenings(word) if label not in taken)
        return self._given[word]


def _shortenings(word: str) -> Iterator[str]:
    letters = LABEL_WIDTH * len(word) // width(word) - 1
    for tail in range(min(3, letters // 2), letters - 1):
        yield f"{word[: letters - tail]}…{word[-tail:]}"
    for serial in count(2):
        yield f"{word[: letters - 2]}…{serial}"
