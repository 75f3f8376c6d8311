"""From scores to a loss, and to the step that each score should take: −rate · ∂loss/∂score."""

import math

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.inlining import inlined
from lectures_core.kernels.lanes import Lanes, below, largest, load, maximum, spread, store, total
from lectures_core.kernels.layout import LANES

NO_WORD = -1e30  # The score of a row that only fills up a tile.


@inlined
def logistic(scores: Floats, signs: Floats, size: int, rate: float) -> float:
    """The loss Σ −log σ(sign · score), which is both negative sampling and hierarchical softmax.

    Each score is replaced by its step, rate · sign · σ(−sign · score).
    """
    store(signs, size, 0)
    loss = spread(0)
    for at in range(0, size, LANES):
        sign = load(signs, at)
        margin = sign * load(scores, at)
        # Written with e^−|margin|, which cannot overflow.
        shortfall = maximum(0 - margin, 0)
        small = exp_negative(0 - maximum(margin, shortfall))
        store(scores, at, rate * sign * maximum(small, below(margin, 0)) / (1 + small))
        loss = loss + sign * sign * (shortfall + log_one_plus(small))
    return total(loss)


@inlined
def softmax(scores: Floats, n: int, m: int, words: int, targets: Ints, signs: Floats, rate: float) -> float:
    """The loss Σ −log p(target) for each of n rows of m scores. p is the softmax of a row's first `words`.

    Each score is replaced by its step, rate · Σ (1 if it is the target's, else 0, − p).
    """
    loss = 0.0
    for start in range(0, n * m, m):
        for at in range(start + words, start + m):
            scores[at] = NO_WORD
        tops, sums = spread(NO_WORD), spread(0)
        for at in range(start, start + m, LANES):
            tops = maximum(tops, load(scores, at))
        top, count = largest(tops), 0.0
        for k in range(len(targets)):
            loss += signs[k] * (top - scores[start + targets[k]])
            count += signs[k]
        for at in range(start, start + m, LANES):
            row = load(scores, at)
            exps = exp_negative(row - top) * below(NO_WORD, row)
            store(scores, at, exps)
            sums = sums + exps
        for at in range(start, start + m, LANES):
            store(scores, at, load(scores, at) * (-rate * count / total(sums)))
        for k in range(len(targets)):
            scores[start + targets[k]] += rate * signs[k]
        loss += count * math.log(total(sums))
    return loss


@inlined
def exp_negative(x: Lanes) -> Lanes:
    """eˣ for x ≤ 0, to within 2·10⁻⁶: five terms of the series for e^(x/32), squared five times."""
    t = maximum(x, -24) * (1 / 32)
    power = 1 + t * (1 + t * (1 / 2 + t * (1 / 6 + t * (1 / 24))))
    for _ in range(5):
        power = power * power
    return power


@inlined
def log_one_plus(x: Lanes) -> Lanes:
    """log(1 + x) for x from 0 to 1, to within 2·10⁻⁶, from the series for 2 artanh(x / (2 + x))."""
    z = x / (2 + x)
    square = z * z
    return z * (2 + square * (2 / 3 + square * (2 / 5 + square * (2 / 7 + square * (2 / 9)))))
