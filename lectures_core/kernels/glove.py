"""Twin of glove_term and adagrad in formulas/glove.py, over the stored half of a symmetric X.

A word's row holds its vector and then its bias: weights[0, i] is (v_i, b_i) and weights[1, j] is (u_j, b̃_j).
"""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import borrowing_kernel, inlined

# Cells are shuffled in runs of this many: a run mostly shares a word, whose rows then stay in the cache.
RUN = 16
# AdaGrad's steps are bounded, so too large a rate never reaches infinity. A run this far off has diverged.
HOPELESS_LOSS = 1e6


@inlined
def fit_cell(
    v: Floats, u: Floats, G_v: Floats, G_u: Floats, target: float, f: float, eta: np.float32
) -> float:
    """One AdaGrad step on one cell. Returns the cell's loss before the step."""
    d = len(v) - 1
    error = v[d] + u[d] - target
    for k in range(d):
        error += v[k] * u[k]
    slope = np.float32(2) * f * error
    for k in range(d):
        grad_v, grad_u = slope * u[k], slope * v[k]
        G_v[k] += grad_v * grad_v
        G_u[k] += grad_u * grad_u
        v[k] -= eta * grad_v / np.sqrt(G_v[k])
        u[k] -= eta * grad_u / np.sqrt(G_u[k])
    G_v[d] += slope * slope
    G_u[d] += slope * slope
    v[d] -= eta * slope / np.sqrt(G_v[d])
    u[d] -= eta * slope / np.sqrt(G_u[d])
    return f * error * error


@borrowing_kernel
def fit_runs(
    row_starts: Ints,
    columns: Ints,
    values: Floats,
    runs: Ints,
    weights: Floats,
    squares: Floats,
    x_max: float,
    alpha: float,
    eta: float,
) -> tuple[float, int]:
    """Fit X_ij and then X_ji for every cell of these runs. Returns the summed loss and its term count."""
    V, U, G_V, G_U = weights[0], weights[1], squares[0], squares[1]
    rate, log_x_max = np.float32(eta), np.log(x_max)
    loss, terms = 0.0, 0
    for run in runs:
        before = loss
        i = np.searchsorted(row_starts, run * RUN, side="right") - 1
        for cell in range(run * RUN, min((run + 1) * RUN, len(values))):
            while cell >= row_starts[i + 1]:
                i += 1
            j, target = columns[cell], np.log(values[cell])
            f = np.exp(np.float32(alpha * min(target - log_x_max, 0.0)))
            loss += fit_cell(V[i], U[j], G_V[i], G_U[j], target, f, rate)
            terms += 1
            if j != i:
                loss += fit_cell(V[j], U[i], G_V[j], G_U[i], target, f, rate)
                terms += 1
        if loss - before > HOPELESS_LOSS:
            return np.inf, terms
    return loss, terms
