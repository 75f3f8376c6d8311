"""Spearman's ρ: how far two lists of numbers put the same things in the same order."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)

# 95% of a bell curve lies within this many standard deviations of its middle.
BELL_95 = 1.96


@dataclass(frozen=True, eq=False)
class Spearman:
    ratings: Floats
    cosines: Floats
    r: Floats  # the ranks of the ratings
    q: Floats  # the ranks of the cosines
    middle: float  # the mean rank, with ties or without
    a: Floats  # r − middle
    b: Floats  # q − middle
    rho: float

    @property
    def n(self) -> int:
        return len(self.r)

    @property
    def defined(self) -> bool:
        """A list of equal numbers has no order. Its ρ is 0 only by convention."""
        return bool(self.a.any() and self.b.any())

    @property
    def tied(self) -> bool:
        return min(len(set(self.r)), len(set(self.q))) < self.n

    @property
    def d(self) -> Floats:
        return self.r - self.q

    @property
    def squares(self) -> float:
        return float(self.d @ self.d)

    @property
    def shortcut(self) -> float:
        """1 − 6 Σd² / (n (n² − 1)), which is ρ if no ranks are tied."""
        return 1 - 6 * self.squares / (self.n * (self.n**2 - 1))


def ranks(values: ArrayLike) -> Floats:
    """Rank 1 is the highest value. Equal values share the mean of their places.

    >>> ranks([3, 9, 5, 5]).tolist()
    [4.0, 1.0, 2.5, 2.5]
    """
    _, group, sizes = np.unique(-np.asarray(values, float), return_inverse=True, return_counts=True)
    last_places = np.cumsum(sizes)
    return (last_places - (sizes - 1) / 2)[group]


def spearman(ratings: ArrayLike, cosines: ArrayLike) -> Spearman:
    """ρ = aᵀb / (‖a‖ ‖b‖), where a and b are the two lists of ranks less the mean rank.

    >>> result = spearman([9, 7, 4, 1], [0.8, 0.9, 0.3, -0.2])
    >>> result.d.tolist(), result.rho, result.shortcut
    ([-1.0, 1.0, 0.0, 0.0], 0.8, 0.8)
    """
    ratings, cosines = np.asarray(ratings, float), np.asarray(cosines, float)
    if ratings.ndim != 1 or ratings.shape != cosines.shape:
        raise InputError(say("unequal-rankings"))
    r, q, middle = ranks(ratings), ranks(cosines), (len(ratings) + 1) / 2
    a, b = r - middle, q - middle
    lengths = np.sqrt((a @ a) * (b @ b))
    return Spearman(ratings, cosines, r, q, middle, a, b, float(a @ b / lengths) if lengths else 0.0)


def chance_band(n: int) -> float:
    """On n pairs, a random order scores within ± this about 95 times in 100.

    >>> chance_band(101), chance_band(3)
    (0.196, 1.0)
    """
    return min(1.0, BELL_95 / max(1, n - 1) ** 0.5)
