"""The embedding layer: a product that only picks a row, under the smallest possible classifier.

E has a row per word, as in the notes. The slides' W is its transpose, so Wx and xᵀE hold the same numbers.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.one_hot import one_hot
from lectures_core.formulas.softmax import log_sigmoid, sigmoid


@dataclass(frozen=True)
class Embedded:
    x: Floats
    terms: Floats  # row i is x_i · E_i
    e: Floats
    score: float
    p: float
    loss: float
    error: float
    grad_e: Floats
    grad_E: Floats
    grad_u: Floats


def embedding_layer(E: Floats, u: Floats, word: int, y: int) -> Embedded:
    """e = xᵀE, then p = σ(uᵀe), the chance that the word's label y is 1, and the cross-entropy.

    >>> E = np.array([[1.0, 2.0], [3.0, -3.0], [5.0, 6.0]])
    >>> result = embedding_layer(E, u=np.array([1.0, 1.0]), word=1, y=1)
    >>> result.e.tolist(), result.p
    ([3.0, -3.0], 0.5)
    >>> (result.grad_E != 0).any(axis=1).tolist()
    [False, True, False]
    """
    x = one_hot([word], len(E))[0]
    terms = x[:, None] * E
    e = terms.sum(axis=0)

    score = u @ e
    p = float(sigmoid(score))
    loss = -float(log_sigmoid(score if y else -score))

    error = p - y
    grad_e = error * u
    grad_E = np.outer(x, grad_e)  # the same zeros of x wipe out every other row
    return Embedded(x, terms, e, float(score), p, loss, error, grad_e, grad_E, grad_u=error * e)


@dataclass(frozen=True)
class Classifier:
    E: Floats
    u: Floats

    @property
    def scores(self) -> Floats:
        """For each word, a number that is positive if its label is more likely to be 1."""
        return self.E @ self.u

    def step(self, word: int, y: int, rate: float) -> "Classifier":
        result = embedding_layer(self.E, self.u, word, y)
        return Classifier(self.E - rate * result.grad_E, self.u - rate * result.grad_u)

    def trained(self, labels: Mapping[int, int], rate: float, epochs: int) -> "Classifier":
        """After gradient descent on the labelled words. The rows of all other words stay as they were."""
        model = self
        for _ in range(epochs):
            for word, y in labels.items():
                model = model.step(word, y, rate)
        return model

    def right(self, labels: Mapping[int, int]) -> list[int]:
        """Those of the words that fall on the side of their label."""
        return [word for word, y in labels.items() if (self.scores[word] > 0) == y]

    def share_right_by_luck(self, labels: Mapping[int, int], draws: int, rng: np.random.Generator) -> float:
        """The share of these words that would be right if their rows were drawn at random, many times."""
        rows = rng.normal(size=(draws, len(labels), len(self.u)))
        return float(np.mean((rows @ self.u > 0) == np.array(list(labels.values()))))
