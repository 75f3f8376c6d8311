"""One entry of the embedding matrix after one step of gradient descent."""

import numpy as np

from lectures_core.formulas.embedding_layer import Classifier
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.problems import Problem
from lectures_core.lessons.embedding_layer.scene import Scene

RATE = 0.5


def generate(rng: np.random.Generator) -> Problem[Scene]:
    """Asks for the first coordinate of the word's new vector."""
    E = rng.integers(-4, 5, size=(4, 2)).astype(float)
    i, y = int(rng.integers(len(E))), int(rng.integers(2))
    # u is at right angles to the word's row, so p = σ(0) = 1/2 and no calculator is needed.
    model = Classifier(E, np.array([E[i, 1], -E[i, 0]]))
    given = Scene([Message("numbered-word", k=k + 1) for k in range(len(E))], model, i, y, RATE)
    mistaken_rates = {"sign": -RATE, "no-rate": 1, "unchanged": 0}
    slips = {slip: model.step(i, y, rate).E[i, 0] for slip, rate in mistaken_rates.items()}
    return Problem(given, float(given.after.E[i, 0]), slips)
