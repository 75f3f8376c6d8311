"""The singular value decomposition, and the best low-rank copy of a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats

# Anything smaller is left over from rounding. It would give a word a direction that it does not have.
DUST = 1e-9
# A shorter remainder is too near the rounding to be made into a direction.
LEAST_REMAINDER = 1e-3


@dataclass(frozen=True)
class Svd:
    X: Floats
    U: Floats
    sigma: Floats
    V: Floats

    @property
    def rank(self) -> int:
        return int(np.count_nonzero(self.sigma))

    def layer(self, r: int) -> Floats:
        """σ_r u_r v_rᵀ, with r counted from 0."""
        return self.sigma[r] * np.outer(self.U[:, r], self.V[:, r])

    def block(self, rows: Sequence[int], columns: Sequence[int]) -> "Svd":
        """Some cells of X, with the rows of U and V that make them. Its layers are those cells of X's."""
        return Svd(self.X[np.ix_(rows, columns)], self.U[rows], self.sigma, self.V[columns])


@dataclass(frozen=True)
class Truncation:
    k: int
    X_hat: Floats
    residual: Floats
    error: float
    eckart_young: float
    share_kept: float
    vectors: Floats


def _dusted(values: Floats) -> Floats:
    return np.where(np.abs(values) < DUST, 0, values)


def svd(X: Floats) -> Svd:
    """X = U Σ Vᵀ, with the singular values σ in falling order.

    >>> svd(np.array([[0.0, 2.0], [1.0, 0.0]])).sigma
    array([2., 1.])
    """
    U, sigma, V_transposed = np.linalg.svd(X, full_matrices=False)
    V, sigma = V_transposed.T, _dusted(sigma)
    # Columns with equal σ can be turned together in any way, and each computer would find another.
    for tied in np.split(np.arange(len(sigma)), 1 + np.flatnonzero(-np.diff(sigma) > DUST)):
        if len(tied) > 1:
            R = _turn_to_first_rows(U[:, tied])
            U[:, tied] = U[:, tied] @ R
            V[:, tied] = V[:, tied] @ (R if sigma[tied[0]] else _turn_to_first_rows(V[:, tied]))
    # Either sign of a pair of columns is right. The slides' U starts each column with a negative entry.
    signs = -_opening_signs(U)
    return Svd(X, U * signs, sigma, V * np.where(sigma, signs, -_opening_signs(V)))


def _opening_signs(columns: Floats) -> Floats:
    return np.sign(columns[np.argmax(np.abs(columns) > DUST, axis=0), np.arange(columns.shape[1])])


def _turn_to_first_rows(columns: Floats) -> Floats:
    """The rotation with one axis along the first row, one along what remains of the next, and so on."""
    R, found = np.zeros((columns.shape[1],) * 2), 0
    for row in columns:
        remainder = row - row @ R[:found].T @ R[:found]
        if (length := np.linalg.norm(remainder)) > LEAST_REMAINDER:
            R[found], found = remainder / length, found + 1
    return R.T


def truncate(factors: Svd, k: int) -> Truncation:
    """X̂ = Û Σ̂ V̂ᵀ: the sum of the k strongest layers σ_r u_r v_rᵀ. The rows of Û Σ̂ are the word vectors.

    No matrix of rank k is closer to X, and the error is made of the σ left out (Eckart and Young).

    >>> best = truncate(svd(np.array([[0.0, 2.0], [1.0, 0.0]])), k=1)
    >>> best.error, best.eckart_young, best.share_kept
    (1.0, 1.0, 0.8)
    """
    U_hat, sigma_hat, V_hat = factors.U[:, :k], factors.sigma[:k], factors.V[:, :k]
    vectors = _dusted(U_hat * sigma_hat)
    X_hat = _dusted(vectors @ V_hat.T)
    residual = _dusted(factors.X - X_hat)
    error = float(np.sqrt(np.sum(residual**2)))
    eckart_young = float(np.sqrt(np.sum(factors.sigma[k:] ** 2)))
    share_kept = float(np.sum(sigma_hat**2) / (np.sum(factors.sigma**2) or 1))
    return Truncation(k, X_hat, residual, error, eckart_young, share_kept, vectors)


def flip(factors: Svd, r: int) -> Svd:
    """Another SVD of the same matrix: column r changes sign in both U and V, and the two minuses cancel."""
    signs = np.where(np.arange(len(factors.sigma)) == r, -1, 1)
    return Svd(factors.X, factors.U * signs, factors.sigma, factors.V * signs)


def turn(rows: Floats, degrees: float) -> Floats:
    """The rows times a rotation R of their first two axes. As R Rᵀ = I, no dot product changes.

    >>> turn(np.array([[1.0, 0.0]]), 90).round(3)
    array([[0., 1.]])
    """
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    R = np.eye(rows.shape[1])
    R[:2, :2] = [[cos, sin], [-sin, cos]]
    return rows @ R
