"""The word-word co-occurrence matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.windows import Direction, Window, windows

say = phrases(__file__)


@dataclass(frozen=True)
class Tally:
    """One context word met in one window, and what it did to its cell."""

    window: Window
    position: int
    i: int
    j: int
    distance: int
    weight: float
    before: float
    after: float


@dataclass(frozen=True)
class CoOccurrence:
    X: Floats
    tallies: tuple[Tally, ...]

    def share_of(self, distances: range) -> Floats:
        """The part of X that came from neighbours at these distances."""
        share = np.zeros_like(self.X)
        for tally in self.tallies:
            if tally.distance in distances:
                share[tally.i, tally.j] += tally.weight
        return share


def co_occurrence(
    sentences: Sequence[Sequence[int]],
    n: int,
    m: int,
    direction: Direction = "both",
    by_distance: bool = False,
) -> CoOccurrence:
    """X_ij: how often word j stands within m places of word i, each meeting worth 1 or 1/distance.

    The slides' «мама мыла раму. раму мыла мама. мыла мылом раму.»:

    >>> co_occurrence([[0, 1, 2, 4], [2, 1, 0, 4], [1, 3, 2, 4]], n=5, m=1).X
    array([[0., 2., 0., 0., 1.],
           [2., 0., 2., 1., 0.],
           [0., 2., 0., 1., 2.],
           [0., 1., 1., 0., 0.],
           [1., 0., 2., 0., 0.]])
    """
    X = np.zeros((n, n))
    tallies = []
    for window in windows(sentences, m, direction):
        i = window.centre
        for position, j in zip(window.context_positions, window.context, strict=True):
            distance = abs(position - window.position)
            weight = 1 / distance if by_distance else 1.0
            before = X[i, j]
            X[i, j] += weight
            tallies.append(Tally(window, position, i, j, distance, weight, before, X[i, j]))
    return CoOccurrence(X, tuple(tallies))


def require_pairs(counted: CoOccurrence) -> CoOccurrence:
    if not counted.tallies:
        raise InputError(say("no-pairs"))
    return counted
