"""Why analogies work: equal ratios of co-occurrence probabilities are equal offsets of their logs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.svd import svd


@dataclass(frozen=True)
class Ratios:
    counts: Floats  # X_wo: a row for each of a, b, c, d, and a column for each context word o
    p: Floats  # p(o | w)
    first: Floats  # p(o | b) / p(o | a)
    second: Floats  # p(o | d) / p(o | c)
    logs: Floats  # log p(o | w)
    x: Floats  # word vectors and context vectors with u_oᵀx_w = log p(o | w)
    u: Floats

    @property
    def mismatch(self) -> float:
        """The largest factor by which the two pairs' ratios differ. At 1 the parallelogram is exact."""
        return float(np.exp(np.abs(np.log(self.first / self.second)).max()))


def ratios(counts: ArrayLike) -> Ratios:
    """p(o | w) = X_wo / Σ_k X_wk, compared within each pair. Every count must be above 0.

    >>> found = ratios([[9, 1], [6, 4], [18, 2], [3, 2]])
    >>> found.first.round(2).tolist(), round(found.mismatch, 2)
    ([0.67, 4.0], 1.0)
    >>> np.allclose(found.x[1] - found.x[0] + found.x[2], found.x[3])
    True
    """
    counts = np.asarray(counts, dtype=float)
    p_a, p_b, p_c, p_d = p = counts / counts.sum(axis=1, keepdims=True)
    logs = np.log(p)
    # The SVD gives at once the perfect fit that training would only approach.
    fit = svd(logs)
    return Ratios(counts, p, p_b / p_a, p_d / p_c, logs, fit.U * fit.sigma, fit.V)
