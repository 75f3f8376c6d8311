"""The singular value decomposition, and the best low-rank copy of a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats

# Anything smaller is left over from rounding. It would give a word a direction that it does not have.
DUST = 1e-9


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
    # Either sign of a pair of columns is right. The slides' U starts each column with a negative entry.
    first = np.argmax(np.abs(U) > DUST, axis=0)
    signs = -np.sign(U[first, np.arange(len(sigma))])
    return Svd(X, U * signs, _dusted(sigma), V_transposed.T * signs)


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
