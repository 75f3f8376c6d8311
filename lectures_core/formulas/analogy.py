"""Word analogies: a is to b as c is to the word that lies nearest to x_b − x_a + x_c."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.formulas.cosine import cosine_matrix, unit_rows
from lectures_core.phrases import phrases

say = phrases(__file__)

# Rounding to this many decimals keeps noise from breaking a tie, or from giving zero a direction.
DECIMALS = 12


@dataclass(frozen=True)
class Analogy:
    x: Floats  # every word's vector, as it enters the formula
    offset: Floats  # x_b − x_a
    target: Floats  # y = x_b − x_a + x_c
    cosines: Floats  # cos(y, x_i) for every word i
    excluded: tuple[int, ...]
    best: tuple[int, ...]  # the words that share the highest cosine, of those not excluded

    @property
    def answer(self) -> int:
        return self.best[0]


def analogy(
    vectors: ArrayLike, a: int, b: int, c: int, *, normalise: bool = False, exclude: bool = False
) -> Analogy:
    """d = argmax_i cos(x_b − x_a + x_c, x_i), as on the slides. The usual tools turn both switches on.

    >>> man, king, woman, queen = [1, 0, 0], [1, 0, 1], [1, 0.2, 0], [0.6, 0.6, 1]
    >>> analogy([man, king, woman, queen], 0, 1, 2).answer
    1
    >>> analogy([man, king, woman, queen], 0, 1, 2, normalise=True, exclude=True).answer
    3
    """
    x = unit_rows(vectors) if normalise else np.asarray(vectors, dtype=float)
    offset = x[b] - x[a]
    target = np.round(offset + x[c], DECIMALS)
    cosines = np.clip(unit_rows(x) @ unit_rows(target), -1, 1)
    excluded = (a, b, c) if exclude else ()
    return Analogy(x, offset, target, cosines, excluded, highest(cosines, excluded))


def highest(scores: Floats, excluded: tuple[int, ...]) -> tuple[int, ...]:
    """argmax, with every word of a tie.

    >>> highest(np.array([0.9, 0.5, 0.1, 0.5]), excluded=(0,))
    (1, 3)
    """
    allowed = [i for i in range(len(scores)) if i not in excluded]
    if not allowed:
        raise InputError(say("no-answer-left"))
    return tuple(i for i in allowed if scores[allowed].max() - scores[i] < 10.0**-DECIMALS)


@dataclass(frozen=True)
class ThreeCosines:
    with_a: Floats  # cos(x_a, x_i) for every word i
    with_b: Floats
    with_c: Floats
    scores: Floats


def three_cosines(vectors: ArrayLike, a: int, b: int, c: int) -> ThreeCosines:
    """s_i = cos(x_b, x_i) − cos(x_a, x_i) + cos(x_c, x_i), which ranks words as the normalised analogy does.

    >>> three_cosines([[2, 0], [3, 4], [0, 5], [-3, 4]], 0, 1, 2).scores.round(2).tolist()
    [-0.4, 1.2, 1.8, 1.68]
    """
    with_a, with_b, with_c = cosine_matrix(vectors)[[a, b, c]]
    return ThreeCosines(with_a, with_b, with_c, with_b - with_a + with_c)
