"""formulas.nnlm for a batch at a time: each matrix-vector product becomes one matrix-matrix product."""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.adagrad import adagrad
from lectures_core.kernels.compile import inlined, kernel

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


@kernel
def run_batches(
    weights: Arrays, slopes: Arrays, flat: Arrays, grams: Ints, batch: int, rates: Floats, lam: float
) -> float:
    """A step per batch of `grams` (rows of history, then target). Returns the summed cross-entropy.

    `weights` and `slopes` are views of the first two of `flat`: θ, its gradient, and AdaGrad's sums.
    A batch whose rate is 0 is only scored.
    """
    C, W, b_W, U, b_U = weights
    d_C, d_W, d_b_W, d_U, d_b_U = slopes
    (n, H), D, before = U.shape, C.shape[1], grams.shape[1] - 1
    x, d_x = np.empty((batch, before * D), np.float32), np.empty((batch, before * D), np.float32)
    z, d_a = np.empty((batch, H), np.float32), np.empty((batch, H), np.float32)
    s = np.empty((batch, n), np.float32)
    loss = 0.0
    for step in range(len(rates)):
        first = step * batch
        for i in range(batch):
            for j in range(before):
                for k in range(D):
                    x[i, j * D + k] = C[grams[first + i, j], k]
        np.dot(x, W.T, z)
        for i in range(batch):
            for j in range(H):
                a = z[i, j] + b_W[j]
                fall = exp(np.float32(-2) * abs(a))
                z[i, j] = np.copysign((ONE - fall) / (ONE + fall), a)  # tanh
        np.dot(z, U.T, s)
        for i in range(batch):
            loss += softmax_error(s[i], b_U, grams[first + i, before], ONE / np.float32(batch))
        if rates[step] == 0:
            continue

        flat[1].fill(0)
        np.dot(s.T, z, d_U)
        np.dot(s, U, d_a)
        for i in range(batch):
            for w in range(n):
                d_b_U[w] += s[i, w]
            for j in range(H):
                d_a[i, j] *= ONE - z[i, j] * z[i, j]
                d_b_W[j] += d_a[i, j]
        np.dot(d_a.T, x, d_W)
        np.dot(d_a, W, d_x)
        for i in range(batch):
            for j in range(before):
                for k in range(D):
                    d_C[grams[first + i, j], k] += d_x[i, j * D + k]
        for weight, slope in ((W, d_W), (U, d_U)):
            for i in range(weight.shape[0]):
                for j in range(weight.shape[1]):
                    slope[i, j] += np.float32(lam) * weight[i, j]
        adagrad(flat[0], flat[1], flat[2], rates[step])
    return loss
