"""Cosine similarity: how far two vectors point the same way, whatever their lengths."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)


@dataclass(frozen=True)
class Cosine:
    a: Floats
    b: Floats
    products: Floats  # a_i · b_i, term by term
    dot: float
    norm_a: float
    norm_b: float
    value: float
    distance: float  # ‖a − b‖, for contrast: it falls as the vectors get closer

    @property
    def defined(self) -> bool:
        """A zero vector has no direction. Its cosine is 0 only by convention."""
        return self.norm_a > 0 and self.norm_b > 0

    @property
    def degrees(self) -> float:
        """Not by arccos, which near a cosine of ±1 blows rounding up into a visible angle."""
        a, b = unit_rows([self.a, self.b])
        half = np.arctan2(np.linalg.norm(a - b), np.linalg.norm(a + b))
        return float(np.degrees(2 * half)) if self.defined else 90.0


def cosine(a: ArrayLike, b: ArrayLike) -> Cosine:
    """cos(a, b) = Σ a_i b_i / (‖a‖ ‖b‖), and 0 if either vector is zero.

    >>> result = cosine([3, 4], [4, 3])
    >>> result.dot, result.norm_a, result.norm_b, result.value
    (24.0, 5.0, 5.0, 0.96)
    """
    a, b = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    if a.ndim != 1 or a.shape != b.shape:
        raise InputError(say("unequal-vectors"))
    products = a * b
    dot = float(products.sum())
    norm_a, norm_b = float(np.linalg.norm(a)), float(np.linalg.norm(b))
    lengths = norm_a * norm_b
    # Rounding can carry the ratio a hair past ±1.
    value = float(np.clip(dot / lengths, -1, 1)) if lengths else 0.0
    return Cosine(a, b, products, dot, norm_a, norm_b, value, float(np.linalg.norm(a - b)))


def unit_rows(rows: ArrayLike) -> Floats:
    """Each row scaled to length 1. A zero row stays zero."""
    rows = np.asarray(rows, dtype=float)
    lengths = np.linalg.norm(rows, axis=-1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)


def cosine_matrix(rows: ArrayLike) -> Floats:
    """The cosine of every row with every other.

    >>> cosine_matrix([[2, 0], [0, 5], [0, 0]]).tolist()
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 0.0]]
    """
    unit = unit_rows(rows)
    return np.clip(unit @ unit.T, -1, 1)
