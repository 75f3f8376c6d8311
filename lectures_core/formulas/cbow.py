"""Continuous bag of words: the mean of a window's words predicts its centre."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.softmax import FullSoftmax, full_softmax


@dataclass(frozen=True)
class Cbow:
    shares: Floats  # each word's part in the mean: 1/N for every time it is in the window
    parts: Floats  # each row of V, scaled by its share
    h: Floats
    output: FullSoftmax
    loss: float
    grad_V: Floats
    grad_U: Floats


def bag(context: Sequence[int], words: int) -> Floats:
    """The mean of the context's one-hot vectors. Order is lost here, but repeats are not.

    >>> bag([0, 2, 0, 1], words=4).tolist()
    [0.5, 0.25, 0.25, 0.0]
    """
    return np.bincount(context, minlength=words) / len(context)


def cbow(V: Floats, U: Floats, context: Sequence[int], c: int) -> Cbow:
    """The loss −log p(c|context) of one window, with h = (1/N) Σ v_w over its N context words.

    In "a b a", the word a is both inputs, so it gets both halves of the gradient:

    >>> V = np.array([[1.0, 0.0], [0.0, 1.0]])
    >>> U = np.array([[0.0, 1.0], [1.0, 1.0]])
    >>> step = cbow(V, U, context=[0, 0], c=1)
    >>> step.output.grad_v.round(4).tolist(), step.grad_V[0].round(4).tolist()
    ([-0.2689, 0.0], [-0.2689, 0.0])
    """
    shares = bag(context, len(V))
    parts = shares[:, None] * V
    h = parts.sum(axis=0)
    output = full_softmax(h, U, c)
    grad_V = np.outer(shares, output.grad_v)
    return Cbow(shares, parts, h, output, output.loss, grad_V, output.grad_U)


def running_mean(V: Floats, context: Sequence[int]) -> Floats:
    """From the origin, add v_w / N word by word. Every order of the words ends at the same h.

    >>> running_mean(np.eye(2), [0, 1]).tolist()
    [[0.0, 0.0], [0.5, 0.0], [0.5, 0.5]]
    """
    return np.vstack([np.zeros(V.shape[1]), V[list(context)].cumsum(axis=0) / len(context)])
