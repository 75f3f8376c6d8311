"""The loss of one observed pair with two negatives."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.negative_sampling import NegativeSampling, negative_sampling
from lectures_core.formulas.softmax import log_sigmoid
from lectures_core.lessonkit.problems import Problem


@dataclass(frozen=True)
class Given:
    v: Floats
    U: Floats  # the observed word's row, then the negatives'
    step: NegativeSampling


def generate(rng: np.random.Generator) -> Problem[Given]:
    v = rng.choice([-1.0, 1.0], size=2)
    U = rng.integers(-2, 3, size=(3, 2)).astype(float)
    step = negative_sampling(v, U, o=0, negatives=[1, 2])
    slips = {
        "sign-not-flipped": -log_sigmoid(step.scores).sum(),
        "objective": -step.loss,
        "observed-only": step.losses[0],
    }
    return Problem(Given(v, U, step), step.loss, slips)
