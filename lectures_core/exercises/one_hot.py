"""The cosine of two short vectors."""

import numpy as np

from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.lessonkit.problems import Problem

# Their lengths are whole numbers, so the square roots can be done in the head.
SIDES = ((3, 4), (4, 3), (0, 2), (2, 0), (6, 8), (8, 6), (5, 12), (12, 5))


def generate(rng: np.random.Generator) -> Problem[Cosine]:
    a, b = rng.choice(SIDES, size=2, replace=False) * rng.choice([1, 1, -1], size=(2, 2))
    result = cosine(a, b)
    slips = {
        "not-normalised": result.dot,
        "lengths-added": result.dot / (result.norm_a + result.norm_b),
        "distance": result.distance,
    }
    return Problem(result, result.value, slips)
