"""Negative sampling: tell the word that was seen from K words drawn at random."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.softmax import log_sigmoid, sigmoid


@dataclass(frozen=True)
class Noise:
    counts: Ints
    frequencies: Floats  # each word's plain share of the text
    powers: Floats
    total: float
    probabilities: Floats


def noise_distribution(counts: Ints, exponent: float = 0.75) -> Noise:
    """P(w) = f(w)^¾ / Σ_j f(w_j)^¾.

    >>> noise_distribution(np.array([2, 3, 3, 1, 3])).probabilities.round(4).tolist()
    [0.1767, 0.2394, 0.2394, 0.105, 0.2394]
    """
    powers = counts.astype(float) ** exponent
    total = float(powers.sum())
    return Noise(counts, counts / counts.sum(), powers, total, powers / total)


def table_size(probabilities: Floats) -> int:
    """100 cells, or the first power of ten that leaves two for the rarest word.

    >>> table_size(np.array([0.9, 0.1])), table_size(np.array([0.999, 0.001]))
    (100, 10000)
    """
    return max(100, 10 ** int(np.ceil(np.log10(2 / probabilities.min()))))


def unigram_table(probabilities: Floats, cells: int) -> Ints:
    """Words written into a table in proportion to P(w), so that a random cell is a draw from P.

    >>> unigram_table(np.array([0.5, 0.2, 0.3]), cells=10).tolist()
    [0, 0, 0, 0, 0, 1, 1, 2, 2, 2]
    """
    middles = (np.arange(cells) + 0.5) / cells
    return np.searchsorted(probabilities.cumsum(), middles)


def draw_cells(table: Ints, draws: int, rng: np.random.Generator, avoid: int | None = None) -> Ints:
    """Random cells of the table, with repeats. Only the observed word can be avoided; nothing else is."""
    return rng.choice(np.flatnonzero(table != avoid), size=draws)


def tally(drawn: Ints, words: int) -> Floats:
    """Each word's share of these draws."""
    return np.bincount(drawn, minlength=words) / len(drawn)


def true_neighbour_cells(table: Ints, neighbours: Sequence[int], o: int) -> tuple[int, int]:
    """Of the cells that a negative can come from, how many hold a true neighbour, and how many there are.

    >>> true_neighbour_cells(np.array([0, 0, 1, 2, 2]), neighbours=[0, 1], o=0)
    (1, 3)
    """
    allowed = table[table != o]
    return int(np.isin(allowed, neighbours).sum()), len(allowed)


@dataclass(frozen=True)
class NegativeSampling:
    """The arrays before the loss have one entry per example: the observed word, then each negative."""

    words: Ints
    z: Floats  # the label: 1 for the observed word, 0 for a negative
    scores: Floats
    sigmoids: Floats  # p(z = 1 | word, c)
    agreements: Floats  # the probability given to the example's own label
    losses: Floats
    errors: Floats  # ∂loss/∂score: below zero pulls the two vectors together, above zero pushes them apart
    loss: float
    grad_v: Floats
    grad_U: Floats


def negative_sampling(v: Floats, U: Floats, o: int, negatives: Sequence[int]) -> NegativeSampling:
    """The loss −log σ(v_cᵀu_o) − Σ_j log σ(−v_cᵀu_j), over the negatives j.

    >>> step = negative_sampling(np.array([1.0, 0.0]), np.eye(2), o=0, negatives=[1])
    >>> step.sigmoids.round(4).tolist(), round(step.loss, 4)
    ([0.7311, 0.5], 1.0064)
    """
    words = np.array([o, *negatives])
    z = np.array([1.0] + [0.0] * len(negatives))
    scores = U[words] @ v
    sigmoids = sigmoid(scores)
    signed = np.where(z == 1, scores, -scores)
    losses = -log_sigmoid(signed)
    loss = float(losses.sum())

    errors = sigmoids - z
    grad_v = errors @ U[words]
    grad_U = np.zeros_like(U)
    np.add.at(grad_U, words, np.outer(errors, v))  # a word drawn twice is pushed twice
    return NegativeSampling(words, z, scores, sigmoids, sigmoid(signed), losses, errors, loss, grad_v, grad_U)
