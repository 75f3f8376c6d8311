"""The update of an input word that comes twice in a window of four."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cbow import Cbow, cbow
from lectures_core.formulas.descent import Weights, descend
from lectures_core.lessonkit.problems import Problem

CONTEXT = (0, 1, 0, 2)
CENTRE = 3


@dataclass(frozen=True)
class Given:
    weights: Weights
    rate: float
    step: Cbow


def generate(rng: np.random.Generator) -> Problem[Given]:
    V, U = rng.integers(-15, 16, size=(2, 4, 2)) / 10
    rate = float(rng.choice([0.4, 0.6, 0.8]))
    step = cbow(V, U, CONTEXT, CENTRE)

    def moved_by(gradient: Floats) -> float:
        return float(descend(V[0], gradient, rate)[0])

    slips = {
        "sign-reversed": moved_by(-step.grad_V[0]),
        "undivided": moved_by(step.output.grad_v),
        "repeat-dropped": moved_by(step.output.grad_v / len(CONTEXT)),
    }
    return Problem(Given(Weights(V, U), rate, step), moved_by(step.grad_V[0]), slips)
