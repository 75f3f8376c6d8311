"""GloVe: vectors whose dot products fit the logarithms of the co-occurrence counts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.descent import RUNAWAY, starting_weights


@dataclass(frozen=True)
class Parameters:
    """θ: two vectors and two biases for every word."""

    V: Floats
    U: Floats
    b: Floats
    b_tilde: Floats

    @property
    def arrays(self) -> tuple[Floats, Floats, Floats, Floats]:
        return self.V, self.U, self.b, self.b_tilde

    @cached_property
    def predictions(self) -> Floats:
        """v_iᵀu_j + b_i + b̃_j for every cell, whether or not its words met."""
        return self.V @ self.U.T + self.b[:, None] + self.b_tilde


@dataclass(frozen=True)
class Term:
    """One cell's share of the loss, and its gradient."""

    i: int
    j: int
    X_ij: float
    f: float
    dot: float
    prediction: float
    target: float
    error: float
    loss: float
    grad_v: Floats
    grad_u: Floats
    grad_bias: float  # the same for b_i and b̃_j


@dataclass(frozen=True)
class Fit:
    """All the cells with X_ij > 0 at once. Row k of `cells` is the (i, j) of the k-th value in each array."""

    theta: Parameters
    cells: Ints
    predictions: Floats
    targets: Floats
    f: Floats
    losses: Floats
    J: float


def weight(x: float, x_max: float, alpha: float) -> float:
    """f(x) = (x / x_max)^α below x_max, and 1 from there on.

    >>> weight(1, x_max=16, alpha=0.75), weight(500, x_max=16, alpha=0.75)
    (0.125, 1.0)
    """
    return (x / x_max) ** alpha if x < x_max else 1.0


def glove_term(theta: Parameters, X: Floats, i: int, j: int, x_max: float, alpha: float) -> Term:
    """J_ij = f(X_ij) (v_iᵀu_j + b_i + b̃_j − log X_ij)², for a cell with X_ij > 0.

    >>> theta = Parameters(np.array([[1.0, 2.0]]), np.array([[1.0, 0.0]]), np.array([0.5]), np.array([0.5]))
    >>> term = glove_term(theta, np.array([[1.0]]), 0, 0, x_max=16, alpha=0.75)
    >>> term.error, term.loss, term.grad_v
    (2.0, 0.5, array([0.5, 0. ]))
    """
    v_i, u_j, X_ij = theta.V[i], theta.U[j], float(X[i, j])
    f = weight(X_ij, x_max, alpha)
    dot = float(v_i @ u_j)
    prediction = float(dot + theta.b[i] + theta.b_tilde[j])
    target = float(np.log(X_ij))
    error = prediction - target
    loss = f * error**2
    slope = 2 * f * error
    return Term(i, j, X_ij, f, dot, prediction, target, error, loss, slope * u_j, slope * v_i, slope)


def descend(theta: Parameters, term: Term, eta: float) -> Parameters:
    """θ ← θ − η ∂J_ij/∂θ. Only v_i, u_j and their two biases move."""
    V, U, b, b_tilde = theta.V.copy(), theta.U.copy(), theta.b.copy(), theta.b_tilde.copy()
    V[term.i] -= eta * term.grad_v
    U[term.j] -= eta * term.grad_u
    b[term.i] -= eta * term.grad_bias
    b_tilde[term.j] -= eta * term.grad_bias
    return Parameters(V, U, b, b_tilde)


def adagrad(theta: Parameters, squares: Parameters, term: Term, eta: float) -> tuple[Parameters, Parameters]:
    """G ← G + g², θ ← θ − η g / √G: large gradients in the past make for smaller steps. G starts at 1."""
    moved, summed = [array.copy() for array in theta.arrays], [array.copy() for array in squares.arrays]
    rows = term.i, term.j, term.i, term.j
    gradients: list[Floats | float] = [term.grad_v, term.grad_u, term.grad_bias, term.grad_bias]
    for values, G, row, g in zip(moved, summed, rows, gradients, strict=True):
        G[row] += np.square(g)
        values[row] -= eta * g / np.sqrt(G[row])
    return Parameters(*moved), Parameters(*summed)


def glove_fit(theta: Parameters, X: Floats, x_max: float, alpha: float) -> Fit:
    """J = Σ J_ij over the cells with X_ij > 0. A zero count has no term: log 0 is −∞, and f(0) = 0."""
    return _fit_of(theta, X, np.argwhere(X), x_max, alpha)


def _fit_of(theta: Parameters, X: Floats, cells: Ints, x_max: float, alpha: float) -> Fit:
    i, j = cells.T
    predictions = np.sum(theta.V[i] * theta.U[j], axis=1) + theta.b[i] + theta.b_tilde[j]
    targets = np.log(X[i, j])
    f = np.minimum(X[i, j] / x_max, 1) ** alpha
    losses = f * (predictions - targets) ** 2
    return Fit(theta, cells, predictions, targets, f, losses, float(losses.sum()))


def starting_parameters(words: int, seed: int) -> Parameters:
    """Random 2-D vectors and biases, with one decimal place."""
    vectors = starting_weights(words, seed)
    b, b_tilde = np.random.default_rng(seed).choice([-0.4, -0.3, -0.2, 0.2, 0.3, 0.4], size=(2, words))
    return Parameters(vectors.V, vectors.U, b, b_tilde)


def epoch(fit: Fit, eta: float) -> Parameters | None:
    """`descend` on each cell in turn, or None if θ runs away. Plain floats keep a paragraph's table quick."""
    V, U, b, b_tilde = (array.tolist() for array in fit.theta.arrays)
    for (i, j), f, target in zip(fit.cells.tolist(), fit.f.tolist(), fit.targets.tolist(), strict=True):
        (v1, v2), (u1, u2) = V[i], U[j]
        error = v1 * u1 + v2 * u2 + b[i] + b_tilde[j] - target
        if abs(error) > RUNAWAY:
            return None
        step = eta * 2 * f * error
        V[i], U[j] = (v1 - step * u1, v2 - step * u2), (u1 - step * v1, u2 - step * v2)
        b[i] -= step
        b_tilde[j] -= step
    return Parameters(*map(np.array, (V, U, b, b_tilde)))


def train(theta: Parameters, X: Floats, x_max: float, alpha: float, eta: float, epochs: int) -> list[Fit]:
    """The fit of 2-D vectors at the start and after each epoch. It stops short if θ runs away."""
    history = [_fit_of(theta, X, np.argwhere(X), x_max, alpha)]
    while len(history) <= epochs and (moved := epoch(history[-1], eta)):
        fit = _fit_of(moved, X, history[0].cells, x_max, alpha)
        if np.abs(fit.predictions).max() > RUNAWAY:
            break
        history.append(fit)
    return history
