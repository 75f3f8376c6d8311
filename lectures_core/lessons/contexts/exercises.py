"""The dot product of two words' context counts."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.contexts import Kind, contexts
from lectures_core.formulas.cosine import cosine
from lectures_core.lessonkit.problems import Problem

WORDS = ("coffee", "tea", "strong", "black", "hot", "please", "today", "again")
COFFEE, TEA = 0, 1
BEFORE, AFTER = (2, 3, 4), (5, 6, 7)


def generate(rng: np.random.Generator) -> Problem[tuple[tuple[int, ...], ...]]:
    """Six lines of three words; the window is one word on each side."""
    lines = tuple((int(rng.choice(BEFORE)), drink, int(rng.choice(AFTER))) for drink in [COFFEE, TEA] * 3)

    def products(kind: Kind) -> Floats:
        return cosine(*(contexts(lines, drink, kind, m=1).counts for drink in (COFFEE, TEA))).products

    slips = {
        "together": float(products("document").sum()),
        "left-only": float(products("left").sum()),
        "shared-words": float(np.count_nonzero(products("both"))),
    }
    return Problem(lines, float(products("both").sum()), slips)
