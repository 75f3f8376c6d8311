"""The probability of the centre word, from a window in which one word comes twice."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.exercises.problem import Problem
from lectures_core.formulas.cbow import Cbow, cbow

CONTEXT = (0, 1, 0)
CENTRE = 2


@dataclass(frozen=True)
class Given:
    V: Floats
    U: Floats
    step: Cbow


def generate(rng: np.random.Generator) -> Problem[Given]:
    V = rng.integers(-2, 3, size=(3, 2)).astype(float)
    V[1] = 3 * rng.integers(-1, 2, size=2) - 2 * V[0]  # so that the mean is whole
    U = rng.integers(-1, 2, size=(3, 2)).astype(float)

    def probability(V: Floats, context: tuple[int, ...]) -> float:
        return float(cbow(V, U, context, CENTRE).output.softmax.probabilities[CENTRE])

    step = cbow(V, U, CONTEXT, CENTRE)
    slips = {
        "summed": probability(len(CONTEXT) * V, CONTEXT),
        "repeat-dropped": probability(V, (0, 1)),
        "loss": step.loss,
    }
    return Problem(Given(V, U, step), probability(V, CONTEXT), slips)
