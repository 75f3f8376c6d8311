"""One number of the gradient ∂J/∂v_c, over a vocabulary of three words."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.softmax import FullSoftmax, full_softmax
from lectures_core.lessonkit.problems import Problem


@dataclass(frozen=True)
class Given:
    v: Floats
    U: Floats
    o: int
    step: FullSoftmax


def generate(rng: np.random.Generator) -> Problem[Given]:
    v = rng.permutation([rng.choice([-1.0, 1.0]), rng.integers(-1, 2)])
    U = rng.integers(-2, 3, size=(3, 2)).astype(float)
    o = int(rng.integers(3))
    step = full_softmax(v, U, o)
    slips = {
        "sign-reversed": -step.grad_v[0],
        "observed-only": step.errors[o] * U[o, 0],
        "no-observed": step.expected[0],
    }
    return Problem(Given(v, U, o, step), float(step.grad_v[0]), slips)
