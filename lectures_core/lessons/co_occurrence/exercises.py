"""One cell of a co-occurrence matrix, with a window of 2 and weights of 1/distance."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.lessonkit.problems import Problem

WORDS = ("tea", "milk", "lemon", "honey")
WINDOW = 2


@dataclass(frozen=True)
class Given:
    """Sentences of word numbers, and the cell that is asked for."""

    sentences: tuple[list[int], list[int]]
    i: int
    j: int


def generate(rng: np.random.Generator) -> Problem[Given]:
    n = len(WORDS)
    first, second = rng.integers(n, size=(2, 5)).tolist()
    i, j = rng.permutation(n)[:2].tolist()
    slips = {
        "whole counts": co_occurrence([first, second], n, WINDOW).X[i, j],
        "one side": co_occurrence([first, second], n, WINDOW, "right", by_distance=True).X[i, j],
        "joined sentences": co_occurrence([first + second], n, WINDOW, by_distance=True).X[i, j],
    }
    answer = co_occurrence([first, second], n, WINDOW, by_distance=True).X[i, j]
    return Problem(Given((first, second), i, j), answer, slips)
