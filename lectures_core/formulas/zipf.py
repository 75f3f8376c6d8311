"""Zipf's law: the word of rank r occurs about C / rˢ times, so most words are rare."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats, Ints


@dataclass(frozen=True)
class Zipf:
    ranks: Ints
    counts: Ints  # falling
    s: float
    C: float

    @property
    def once(self) -> int:
        """The number of words that occur exactly once."""
        return int(np.count_nonzero(self.counts == 1))

    def shares(self, low: int, high: int) -> tuple[float, float]:
        """Words with counts from low to high: their share of the words, and their share of the tokens."""
        chosen = (low <= self.counts) & (self.counts <= high)
        return float(chosen.mean()), float(self.counts[chosen].sum() / self.counts.sum())

    def fitted(self, ranks: ArrayLike) -> Floats:
        return self.C / np.asarray(ranks, dtype=float) ** self.s


def zipf_curve(counts: ArrayLike) -> Zipf:
    """Words ranked by count, and the straight line that fits them best on logarithmic axes.

    >>> curve = zipf_curve([20, 60, 15, 30, 12])
    >>> curve.counts, round(curve.s, 3), round(curve.C)
    (array([60, 30, 20, 15, 12]), 1.0, 60)
    """
    falling = np.sort(np.asarray(counts))[::-1]
    falling = falling[falling > 0]
    ranks = np.arange(1, len(falling) + 1)
    if len(ranks) == 1:
        return Zipf(ranks, falling, s=0.0, C=float(falling[0]))
    # Each squared error weighs 1/r, so that every tenfold range of ranks has an equal say.
    slope, intercept = np.polyfit(np.log(ranks), np.log(falling), deg=1, w=ranks**-0.5)
    return Zipf(ranks, falling, s=float(-slope), C=float(np.exp(intercept)))
