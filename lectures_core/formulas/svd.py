"""The singular value decomposition, and the best low-rank copy of a matrix."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats


@dataclass(frozen=True)
class Svd:
    A: Floats
    U: Floats
    sigma: Floats
    V: Floats

    @property
    def rank(self) -> int:
        return int(np.linalg.matrix_rank(np.diag(self.sigma)))


@dataclass(frozen=True)
class Truncation:
    k: int
    layers: Floats
    A_hat: Floats
    residual: Floats
    error: float
    eckart_young: float
    share_kept: float
    vectors: Floats


def svd(A: Floats) -> Svd:
    """A = U Σ Vᵀ, with the singular values σ in falling order.

    >>> svd(np.array([[0.0, 2.0], [1.0, 0.0]])).sigma
    array([2., 1.])
    """
    U, sigma, V_transposed = np.linalg.svd(A, full_matrices=False)
    # Either sign of a pair of columns is right. The slides' U starts each column with a negative entry.
    first = np.argmax(np.abs(U) > 1e-9, axis=0)
    signs = -np.sign(U[first, np.arange(len(sigma))])
    return Svd(A, U * signs, sigma, V_transposed.T * signs)


def truncate(factors: Svd, k: int) -> Truncation:
    """Â = Û Σ̂ V̂ᵀ: the sum of the k strongest layers σ_r u_r v_rᵀ. The rows of Û Σ̂ are the word vectors.

    No matrix of rank k is closer to A, and the error is made of the σ left out (Eckart and Young).

    >>> best = truncate(svd(np.array([[0.0, 2.0], [1.0, 0.0]])), k=1)
    >>> best.error, best.eckart_young, best.share_kept
    (1.0, 1.0, 0.8)
    """
    U_hat, sigma_hat, V_hat = factors.U[:, :k], factors.sigma[:k], factors.V[:, :k]
    layers = np.einsum("r,ir,jr->rij", sigma_hat, U_hat, V_hat)
    A_hat = layers.sum(axis=0)
    residual = factors.A - A_hat
    error = float(np.sqrt(np.sum(residual**2)))
    eckart_young = float(np.sqrt(np.sum(factors.sigma[k:] ** 2)))
    share_kept = float(np.sum(sigma_hat**2) / (np.sum(factors.sigma**2) or 1))
    vectors = U_hat * sigma_hat
    vectors[np.abs(vectors) < 1e-9] = 0  # rounding dust would give a word a direction that it does not have
    return Truncation(k, layers, A_hat, residual, error, eckart_young, share_kept, vectors)


def flip(factors: Svd, r: int) -> Svd:
    """Another SVD of the same matrix: column r changes sign in both U and V, and the two minuses cancel."""
    signs = np.where(np.arange(len(factors.sigma)) == r, -1, 1)
    return Svd(factors.A, factors.U * signs, factors.sigma, factors.V * signs)


def turn(rows: Floats, degrees: float) -> Floats:
    """The rows times a rotation R of their first two axes. As R Rᵀ = I, no dot product changes.

    >>> turn(np.array([[1.0, 0.0]]), 90).round(3)
    array([[0., 1.]])
    """
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    R = np.eye(rows.shape[1])
    R[:2, :2] = [[cos, sin], [-sin, cos]]
    return rows @ R
