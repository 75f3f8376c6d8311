"""Skip-gram: the centre word predicts each word of its window, one pair at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.softmax import FullSoftmax, full_softmax
from lectures_core.text.windows import Window


@dataclass(frozen=True)
class SkipGram:
    one_hot: Floats
    v: Floats
    output: FullSoftmax
    loss: float
    grad_V: Floats
    grad_U: Floats


def skip_gram(V: Floats, U: Floats, c: int, o: int) -> SkipGram:
    """The loss −log p(o|c) of one pair, where p(o|c) = exp(u_oᵀv_c) / Σ_w exp(u_wᵀv_c).

    Row w of V is the word's vector as a centre, and row w of U is its vector as a context.

    >>> V = np.array([[1.0, 0.0], [0.0, 1.0]])
    >>> U = np.array([[0.0, 1.0], [1.0, 1.0]])
    >>> step = skip_gram(V, U, c=0, o=1)
    >>> round(step.loss, 4), step.grad_V[0].round(4).tolist()
    (0.3133, [-0.2689, 0.0])
    """
    one_hot = (np.arange(len(V)) == c).astype(V.dtype)
    v = one_hot @ V
    output = full_softmax(v, U, o)
    grad_V = np.outer(one_hot, output.grad_v)
    return SkipGram(one_hot, v, output, output.loss, grad_V, output.grad_U)


def training_pairs(windows: Sequence[Window]) -> list[tuple[int, int]]:
    """Every (c, o) of the text, in reading order. A pair does not record where in the window o stood."""
    return [(window.centre, o) for window in windows for o in window.context]


def pair_counts(pairs: Sequence[tuple[int, int]], words: int) -> Ints:
    """Row c, column o: how often that pair occurs."""
    return np.bincount([c * words + o for c, o in pairs], minlength=words**2).reshape(words, words)


def pair_losses(V: Floats, U: Floats) -> Floats:
    """Row c, column o: −log p(o|c), for every possible pair at once."""
    scores = V @ U.T
    scores -= scores.max(axis=1, keepdims=True)
    return np.log(np.exp(scores).sum(axis=1, keepdims=True)) - scores


def text_loss(V: Floats, U: Floats, counts: Ints) -> float:
    """J(θ) = −Σ_t Σ_j log p(w_{t+j}|w_t)."""
    return float((counts * pair_losses(V, U)).sum())


def best_probabilities(counts: Ints) -> Floats:
    """What training aims p(o|c) at: the share of o among the pairs of c."""
    return counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)


def lowest_loss(counts: Ints) -> float:
    """No vectors can do better, because one distribution has to serve all the neighbours of a word.

    >>> round(lowest_loss(np.array([[1, 1], [1, 0]])), 4)
    1.3863
    """
    seen = counts > 0
    return -float(counts[seen] @ np.log(best_probabilities(counts)[seen]))
