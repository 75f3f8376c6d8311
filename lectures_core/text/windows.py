"""The words around each word."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Direction = Literal["both", "left", "right"]


class Window(NamedTuple):
    """Positions count from the start of the sentence; centre and context are word numbers."""

    sentence: int
    position: int
    centre: int
    context_positions: tuple[int, ...]
    context: tuple[int, ...]


def windows(ids: Sequence[Sequence[int]], m: int, direction: Direction = "both") -> list[Window]:
    """One window per token, reaching m words to the side and stopping at the ends of its sentence.

    >>> [window.context for window in windows([[0, 1, 2], [3]], m=1)]
    [(1,), (0, 2), (1,), ()]
    """
    left = 0 if direction == "right" else m
    right = 0 if direction == "left" else m
    found = []
    for number, sentence in enumerate(ids):
        for position, centre in enumerate(sentence):
            reach = range(max(0, position - left), min(len(sentence), position + right + 1))
            around = tuple(other for other in reach if other != position)
            found.append(Window(number, position, centre, around, tuple(sentence[at] for at in around)))
    return found
