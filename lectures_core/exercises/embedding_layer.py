"""One entry of the embedding matrix after one step of gradient descent."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.embedding_layer import Classifier, Embedded, embedding_layer
from lectures_core.lessonkit.problems import Problem

RATE = 0.5


@dataclass(frozen=True)
class Given:
    model: Classifier
    word: int
    y: int
    rate: float
    result: Embedded


def generate(rng: np.random.Generator) -> Problem[Given]:
    """Asks for the first coordinate of the word's new vector."""
    E = rng.integers(-4, 5, size=(4, 2)).astype(float)
    word, y = int(rng.integers(len(E))), int(rng.integers(2))
    # u is at right angles to the word's row, so p = σ(0) = 1/2 and no calculator is needed.
    model = Classifier(E, np.array([E[word, 1], -E[word, 0]]))
    result = embedding_layer(E, model.u, word, y)
    slips = {
        "sign": model.step(word, y, -RATE).E[word, 0],
        "no-rate": model.step(word, y, 1).E[word, 0],
        "unchanged": E[word, 0],
    }
    return Problem(Given(model, word, y, RATE, result), float(model.step(word, y, RATE).E[word, 0]), slips)
