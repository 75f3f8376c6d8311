"""Comparisons that choose a sentence. Each has a branch for a tie, and catalogues must fill them all."""

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.lessonkit.numbers import NOISE, same


def change(before: float, after: float) -> str:
    return "stays" if same(before, after) else "rises" if after > before else "falls"


def compare(a: float, b: float) -> str:
    return "equal" if same(a, b) else "above" if a > b else "below"


def sign(value: float) -> str:
    return "zero" if same(value, 0) else "positive" if value > 0 else "negative"


# A catalogue calls these on the very numbers that its sentence shows: { CHANGE($before, $after) -> … }
COMPARISONS = {"CHANGE": change, "COMPARE": compare, "SIGN": sign}


def leaders(scores: ArrayLike) -> list[int]:
    """All the places that share the highest score. Only if there is one may a sentence say that it leads.

    >>> leaders([1, 3, 3])
    [1, 2]
    """
    return np.flatnonzero(np.isclose(scores, np.max(scores), rtol=1e-9, atol=NOISE)).tolist()
