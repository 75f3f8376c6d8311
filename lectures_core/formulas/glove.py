"""GloVe: vectors whose dot products fit the logarithms of the co-occurrence counts."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats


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
    V, U, b, b_tilde = (array.copy() for array in theta.arrays)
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


def glove_terms(theta: Parameters, X: Floats, x_max: float, alpha: float) -> list[Term]:
    """The terms whose losses add up to J. A zero count has none: log 0 is not a number, and f(0) = 0."""
    return [glove_term(theta, X, i, j, x_max, alpha) for i, j in np.argwhere(X > 0).tolist()]
