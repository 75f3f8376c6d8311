"""Scores into probabilities: softmax for a choice among many, the sigmoid for a choice between two."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats

# While the top score is within this of zero, exp is taken of the scores as they are, as on paper.
PLAIN_SCORE = 10.0


@dataclass(frozen=True)
class Softmax:
    scores: Floats
    shift: float  # taken off every score before exp; it cancels in the ratio
    exps: Floats
    total: float
    probabilities: Floats
    log_probabilities: Floats  # finite even where a probability rounds to zero


def softmax(scores: Floats) -> Softmax:
    """p_x = exp(s_x) / Σ_w exp(s_w).

    >>> softmax(np.array([1000.0, 999.0, 0.0])).probabilities.round(4).tolist()
    [0.7311, 0.2689, 0.0]
    """
    top = float(scores.max())
    shift = top if abs(top) > PLAIN_SCORE else 0.0
    exps = np.exp(scores - shift)
    total = float(exps.sum())
    return Softmax(scores, shift, exps, total, exps / total, scores - shift - np.log(total))


@dataclass(frozen=True)
class FullSoftmax:
    softmax: Softmax
    loss: float
    errors: Floats  # ∂loss/∂score: p(x|c), less 1 for the observed word
    expected: Floats  # Σ_x p(x|c) u_x
    grad_v: Floats
    grad_U: Floats


def full_softmax(v: Floats, U: Floats, o: int) -> FullSoftmax:
    """The loss −log p(o|c) of predicting word o from the vector v, and its gradients.

    >>> step = full_softmax(np.zeros(2), np.array([[1.0, 0.0], [0.0, 1.0]]), o=0)
    >>> round(step.loss, 4), step.grad_v.tolist()
    (0.6931, [-0.5, 0.5])
    """
    p = softmax(U @ v)
    loss = -float(p.log_probabilities[o])

    expected = p.probabilities @ U
    grad_v = -U[o] + expected

    errors = p.probabilities - (np.arange(len(U)) == o)
    grad_U = np.outer(errors, v)
    return FullSoftmax(p, loss, errors, expected, grad_v, grad_U)


def log_sigmoid(x: Floats) -> Floats:
    """log σ(x) = −log(1 + exp(−x)), without overflow."""
    return -np.logaddexp(0.0, -x)


def sigmoid(x: Floats) -> Floats:
    """σ(x) = 1 / (1 + exp(−x)).

    >>> sigmoid(np.array([-1000.0, 0.0, 1.0])).round(4).tolist()
    [0.0, 0.5, 0.7311]
    """
    return np.exp(log_sigmoid(x))
