"""The first hidden unit of an NNLM, from two word vectors."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.nnlm import Weights, nnlm, random_weights
from lectures_core.formulas.softmax import sigmoid
from lectures_core.lessonkit.problems import Problem

WORDS = ("we", "drink", "green", "tea")


@dataclass(frozen=True)
class Given:
    theta: Weights
    history: tuple[int, int]
    target: int


def generate(rng: np.random.Generator) -> Problem[Given]:
    theta = random_weights(rng, n=len(WORDS), d=2, N=3, H=3)
    first = int(rng.integers(2))
    history, target = (first, first + 1), first + 2
    step = nnlm(theta, history, target)
    slips = {
        "swapped": nnlm(theta, history[::-1], target).z[0],
        "no-tanh": step.a[0],
        "sigmoid": sigmoid(step.a)[0],
    }
    return Problem(Given(theta, history, target), float(step.z[0]), slips)
