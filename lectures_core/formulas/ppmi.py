"""Positive pointwise mutual information: a count measured against what chance would give."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats


@dataclass(frozen=True)
class Ppmi:
    X: Floats
    row_sums: Floats
    column_sums: Floats
    N: float
    expected: Floats
    ratio: Floats
    pmi: Floats
    ppmi: Floats


def ppmi(X: Floats) -> Ppmi:
    """PPMI_ij = max(0, log(X_ij / E_ij)), where E_ij = X_i· X_·j / N is the count if words mixed at random.

    The biggest count here is the one that tells least:

    >>> ppmi(np.array([[6.0, 2.0], [2.0, 0.0]])).ppmi.round(3)
    array([[0.   , 0.223],
           [0.223, 0.   ]])
    """
    row_sums, column_sums, N = X.sum(axis=1), X.sum(axis=0), float(X.sum())
    expected = np.outer(row_sums, column_sums) / (N or 1)
    met = X > 0
    ratio = np.divide(X, expected, out=np.zeros(X.shape), where=met)
    pmi = np.log(ratio, out=np.full(X.shape, -np.inf), where=met)
    return Ppmi(X, row_sums, column_sums, N, expected, ratio, pmi, np.maximum(pmi, 0))
