"""formulas.nnlm for a batch at a time: each matrix-vector product becomes one matrix-matrix product."""

from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.adagrad import adagrad
from lectures_core.kernels.compile import kernel
from lectures_core.kernels.draws import CERTAIN, random_bits
from lectures_core.kernels.inlining import inlined

Arrays = tuple[Floats, ...]

ONE = np.float32(1)
TAYLOR = tuple(np.float32(1 / factorial) for factorial in (720, 120, 24, 6, 2, 1, 1))


@inlined
def exp(x: np.float32) -> np.float32:
    """e^x for x ≤ 0 as (e^(x/64))^64, to five digits. Unlike the library's, it vectorises."""
    small = max(x, np.float32(-30)) / np.float32(64)
    power = np.float32(0)
    for coefficient in TAYLOR:
        power = power * small + coefficient
    for _ in range(6):
        power *= power
    return power


@inlined
def softmax_error(s: Floats, b_U: Floats, target: int, share: np.float32) -> float:
    """Turns one example's scores into share·(p − one-hot), and returns −ln p(target)."""
    for w in range(len(s)):
        s[w] += b_U[w]
    # Comparing floats does not vectorise while NaN is possible, but the bits of positive ones sort alike.
    bits, top_bits = s.view(np.int32), np.int32(-(2**31))
    for w in range(len(s)):
        top_bits = max(top_bits, bits[w])
    top = np.int32(top_bits).view(np.float32) if top_bits >= 0 else s.max()
    gap, total = top - s[target], np.float32(0)
    for w in range(len(s)):
        s[w] = exp(s[w] - top)
        total += s[w]
    scale = share / total
    for w in range(len(s)):
        s[w] *= scale
    s[target] -= share
    return gap + np.log(total)


class Rivals(NamedTuple):
    """The words of a batch's softmax: its targets, and each other word with its chance.

    A word that is there only one time in ten must count for ten, so its score is raised by ln 10.
    With every chance at 1 and nothing raised, this is the full softmax.
    """

    chances: Floats
    raised_by: Floats
    key: int


@inlined
def draw_rivals(rivals: Rivals, step: int, targets: Ints, words: Ints, column_of: Ints) -> int:
    """Fills `words` and its inverse `column_of`, and returns how many words there are."""
    column_of[:] = -1
    for target in targets:
        column_of[target] = 0
    m = 0
    for w in range(len(words)):
        if column_of[w] == 0 or random_bits(rivals.key + step, w, 0)[0] < rivals.chances[w] * CERTAIN:
            words[m], column_of[w] = w, m
            m += 1
    return m


@kernel
def run_batches(
    weights: Arrays, squares: Arrays, grams: Ints, rivals: Rivals, rates: Floats, lam: float
) -> float:
    """A step for each batch of `grams` (rows of history, then target). Returns the summed cross-entropy.

    `squares` holds AdaGrad's sums. A batch whose rate is 0 is only scored.
    """
    C, W, b_W, U, b_U = weights
    G_C, G_W, G_b_W, G_U, G_b_U = squares
    (n, H), D, batch, before = U.shape, C.shape[1], grams.shape[1], grams.shape[2] - 1
    x, d_x = np.empty((batch, before * D), np.float32), np.empty((batch, before * D), np.float32)
    z, d_a = np.empty((batch, H), np.float32), np.empty((batch, H), np.float32)
    d_C, d_W, U_rows, d_U = np.zeros_like(C), np.empty_like(W), np.empty_like(U), np.empty_like(U)
    scores, bias = np.empty(batch * n, np.float32), np.empty(n, np.float32)
    words, column_of = np.empty(n, np.int64), np.empty(n, np.int64)
    decay, loss = np.float32(lam), 0.0
    for step in range(len(grams)):
        rows, rate = grams[step], rates[step]
        for i in range(batch):
            for j in range(before):
                for k in range(D):
                    x[i, j * D + k] = C[rows[i, j], k]
        np.dot(x, W.T, z)
        for i in range(batch):
            for j in range(H):
                a = z[i, j] + b_W[j]
                fall = exp(np.float32(-2) * abs(a))
                z[i, j] = np.copysign((ONE - fall) / (ONE + fall), a)  # tanh
        m = draw_rivals(rivals, step, rows[:, before], words, column_of)
        for c in range(m):
            bias[c] = b_U[words[c]] + rivals.raised_by[words[c]]
            for j in range(H):
                U_rows[c, j] = U[words[c], j]
        s = scores[: batch * m].reshape(batch, m)
        np.dot(z, U_rows[:m].T, s)
        for i in range(batch):
            loss += softmax_error(s[i], bias, column_of[rows[i, before]], ONE / np.float32(batch))
        if rate == 0:
            continue

        np.dot(s.T, z, d_U[:m])
        np.dot(s, U_rows[:m], d_a)
        d_b_U, d_b_W = np.zeros(m, np.float32), np.zeros(H, np.float32)
        for i in range(batch):
            for c in range(m):
                d_b_U[c] += s[i, c]
            for j in range(H):
                d_a[i, j] *= ONE - z[i, j] * z[i, j]
                d_b_W[j] += d_a[i, j]
        np.dot(d_a.T, x, d_W)
        np.dot(d_a, W, d_x)
        for i in range(batch):
            for j in range(before):
                for k in range(D):
                    d_C[rows[i, j], k] += d_x[i, j * D + k]

        # Only the rows that took part are moved, so a step costs the same for any vocabulary.
        for c in range(m):
            w = words[c]
            descend(U[w], d_U[c], G_U[w], rate, decay)
            adagrad(b_U[w : w + 1], d_b_U[c : c + 1], G_b_U[w : w + 1], rate)
        for j in range(H):
            descend(W[j], d_W[j], G_W[j], rate, decay)
        adagrad(b_W, d_b_W, G_b_W, rate)
        for i in range(batch):
            for w in rows[i, :before]:
                descend(C[w], d_C[w], G_C[w], rate, np.float32(0))
    return loss


@inlined
def descend(row: Floats, gradient: Floats, squares: Floats, rate: float, decay: np.float32) -> None:
    """AdaGrad with weight decay. The gradient is used up, so a row that is met twice moves once."""
    for k in range(len(row)):
        gradient[k] += decay * row[k]
    adagrad(row, gradient, squares, rate)
    for k in range(len(row)):
        gradient[k] = 0
