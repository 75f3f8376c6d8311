"""The error of the best rank-k copy of a matrix, from its singular values alone."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.svd import Svd, svd, truncate
from lectures_core.lessonkit.problems import Problem


@dataclass(frozen=True)
class Given:
    factors: Svd
    k: int


def generate(rng: np.random.Generator) -> Problem[Given]:
    sigma = np.sort(rng.choice(np.arange(1.0, 11), size=5, replace=False))[::-1]
    k = int(rng.integers(2, 4))
    factors = svd(np.diag(sigma))
    error = truncate(factors, k).error
    slips = {
        "plain sum": sigma[k:].sum(),
        "no root": error**2,
        "kept": float(np.linalg.norm(sigma[:k])),
        "only the next": sigma[k],
    }
    return Problem(Given(factors, k), error, slips)
