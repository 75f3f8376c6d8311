"""Skip-gram: the centre word predicts each word of its window, one pair at a time."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.softmax import FullSoftmax, full_softmax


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
