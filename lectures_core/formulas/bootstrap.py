"""The bootstrap: how a score would vary if its questions had been drawn again from the same source.

Each round draws as many questions as there are, with replacement. Its row of weights counts the draws.
"""

from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints

LEVEL = 0.95


class Interval(NamedTuple):
    low: float
    high: float


def draw(rng: np.random.Generator, rounds: int, items: int) -> Ints:
    """
    >>> draw(np.random.default_rng(0), rounds=2, items=5).sum(axis=1).tolist()
    [5, 5]
    """
    drawn = rng.integers(items, size=(rounds, items)) + items * np.arange(rounds)[:, None]
    return np.bincount(drawn.ravel(), minlength=rounds * items).reshape(rounds, items)


def share_right(weights: Ints, right: Floats) -> Floats:
    """Σ w·right / Σ w, for each round.

    >>> share_right(np.array([[3, 0, 1]]), np.array([1, 1, 0])).tolist()
    [0.75]
    """
    return np.einsum("rq,q->r", weights, right, dtype=float) / np.maximum(weights.sum(axis=1), 1)


def spearman(weights: Ints, ratings: Floats, cosines: Floats) -> Floats:
    """ρ for each round, in which a pair that was drawn twice ties with itself. With no order, it is 0."""
    a, b = _centred_ranks(weights, ratings), _centred_ranks(weights, cosines)
    lengths = np.sqrt((weights * a * a).sum(axis=1) * (weights * b * b).sum(axis=1))
    return (weights * a * b).sum(axis=1) / np.where(lengths > 0, lengths, 1)


def interval(rounds: Floats) -> Interval:
    """The middle 95% of the rounds.

    >>> interval(np.arange(201.0)).high
    195.0
    """
    return Interval(*np.percentile(rounds, [50 - 50 * LEVEL, 50 + 50 * LEVEL]).tolist())


def _centred_ranks(weights: Ints, values: Floats) -> Floats:
    """The order is the same in every round, so a rank is the weight that lies below."""
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    tied = np.add.reduceat(weights[:, np.argsort(values)], sizes.cumsum() - sizes, axis=1)
    below = tied.cumsum(axis=1) - tied / 2
    return below[:, group] - weights.sum(axis=1, keepdims=True) / 2
