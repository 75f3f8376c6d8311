"""One cell of a convolution."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.convolution import convolve, flip
from lectures_core.lessonkit.problems import Problem


@dataclass(frozen=True)
class Given:
    X: Floats
    K: Floats
    row: int
    column: int


def generate(rng: np.random.Generator) -> Problem[Given]:
    X = rng.integers(0, 5, (3, 3)).astype(float)
    K = rng.integers(-2, 4, (2, 2)).astype(float)
    row = int(rng.integers(2))
    column = 1 - row
    result = convolve(X, K)
    slips = {
        "flipped": convolve(X, flip(K)).Y[row, column],
        "swapped": result.Y[column, row],
        "matrix product": (result.patches[row, column] @ K).sum(),
    }
    return Problem(Given(X, K, row, column), result.Y[row, column], slips)
