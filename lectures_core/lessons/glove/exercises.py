"""One cell's term of the GloVe loss."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.glove import Parameters, Term, glove_term
from lectures_core.lessonkit.problems import Problem

# With these, the weight of a square number can be found by hand.
X_MAX = 100
ALPHA = 0.5


@dataclass(frozen=True)
class Given:
    """θ holds one centre word and one context word, which met X times."""

    theta: Parameters
    X: float

    @property
    def term(self) -> Term:
        return glove_term(self.theta, np.array([[self.X]]), 0, 0, X_MAX, ALPHA)


def generate(rng: np.random.Generator) -> Problem[Given]:
    V, U = rng.choice([-1.0, 0.5, 1.0, 2.0], size=(2, 1, 2))
    b, b_tilde = rng.choice([-0.5, 0.5, 1.0], size=(2, 1))
    given = Given(Parameters(V, U, b, b_tilde), float(rng.integers(2, 9) ** 2))
    term = given.term
    slips = {
        "raw count": term.f * (term.prediction - term.X_ij) ** 2,
        "no weight": term.error**2,
        "no biases": term.f * (term.dot - term.target) ** 2,
        "base ten": term.f * (term.prediction - np.log10(term.X_ij)) ** 2,
    }
    return Problem(given, term.loss, slips)
