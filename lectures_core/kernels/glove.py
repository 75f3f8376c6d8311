"""Twin of glove_term and adagrad in formulas/glove.py, over the stored half of a symmetric X.

A word's row holds its vector and then its bias: weights[0, i] is (v_i, b_i) and weights[1, j] is (u_j, b̃_j).
"""

from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import borrowing_kernel
from lectures_core.kernels.draws import random_bits, uniform_below
from lectures_core.kernels.inlining import inlined

# Cells are shuffled in runs of this many: a run mostly shares a word, whose rows then stay in the cache.
RUN = 16
# AdaGrad's steps are bounded, so too large a rate never reaches infinity. A run this far off has diverged.
HOPELESS_LOSS = 1e6


class Rule(NamedTuple):
    x_max: float
    alpha: float
    eta: float
    zeros: float  # The weight of a random pair, as a multiple of the counted pair's. At 0 this is GloVe.


@inlined
def fit_vectors(
    v: Floats, u: Floats, G_v: Floats, G_u: Floats, target: float, f: float, eta: np.float32
) -> float:
    """One AdaGrad step of v·u towards the target. Returns the error before the step."""
    d = len(v) - 1
    error = -np.float32(target)
    for k in range(d):
        error += v[k] * u[k]
    slope = np.float32(2 * f) * error
    for k in range(d):
        grad_v, grad_u = slope * u[k], slope * v[k]
        G_v[k] += grad_v * grad_v
        G_u[k] += grad_u * grad_u
        v[k] -= eta * grad_v / np.sqrt(G_v[k])
        u[k] -= eta * grad_u / np.sqrt(G_u[k])
    return error  # type: ignore[return-value]


@inlined
def fit_cell(
    weights: Floats, squares: Floats, i: int, j: int, stranger: int, log_count: float, f: float, rule: Rule
) -> float:
    """Fit X_ij, and with `zeros` also word i and a stranger. Returns the loss before the step."""
    v, u, G_v, G_u, eta = weights[0, i], weights[1, j], squares[0, i], squares[1, j], np.float32(rule.eta)
    error = fit_vectors(v, u, G_v, G_u, log_count - v[-1] - u[-1], f, eta)
    if rule.zeros:
        # The biases stay at chance, so v·u = 0 says that two words have nothing to do with each other.
        stray = fit_vectors(v, weights[1, stranger], G_v, squares[1, stranger], 0, f * rule.zeros, eta)
        return f * (error * error + rule.zeros * stray * stray)
    slope = np.float32(2 * f) * error
    G_v[-1] += slope * slope
    G_u[-1] += slope * slope
    v[-1] -= eta * slope / np.sqrt(G_v[-1])
    u[-1] -= eta * slope / np.sqrt(G_u[-1])
    return f * error * error


@borrowing_kernel
def fit_runs(
    row_starts: Ints,
    columns: Ints,
    values: Floats,
    runs: Ints,
    weights: Floats,
    squares: Floats,
    rule: Rule,
    key: int,
) -> tuple[float, int]:
    """Fit X_ij and then X_ji for every cell of these runs. Returns the summed loss and its term count."""
    n, log_x_max = len(row_starts) - 1, np.log(rule.x_max)
    loss, terms = 0.0, 0
    for run in runs:
        before = loss
        i = np.searchsorted(row_starts, run * RUN, side="right") - 1
        for cell in range(run * RUN, min((run + 1) * RUN, len(values))):
            while cell >= row_starts[i + 1]:
                i += 1
            j, log_count = columns[cell], np.log(values[cell])
            f = np.exp(np.float32(rule.alpha * min(log_count - log_x_max, 0.0)))
            first, second = random_bits(key, cell, 0)
            loss += fit_cell(weights, squares, i, j, uniform_below(n, first), log_count, f, rule)
            terms += 1
            if j != i:
                loss += fit_cell(weights, squares, j, i, uniform_below(n, second), log_count, f, rule)
                terms += 1
        if loss - before > HOPELESS_LOSS:
            return np.inf, terms
    return loss, terms
