"""The chance that one occurrence of a frequent word is dropped."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.subsampling import Subsampling, subsample
from lectures_core.lessonkit.problems import Problem

WORDS = ("the", "of", "and", "to", "in", "that")
TOKENS = 100_000


@dataclass(frozen=True)
class Given:
    word: str
    count: int
    tokens: int
    t: float

    def solve(self) -> Subsampling:
        """The word is number 0; number 1 stands for all the others together."""
        return subsample([self.count, self.tokens - self.count], self.t)


def generate(rng: np.random.Generator) -> Problem[Given]:
    t = float(rng.choice([1e-4, 2e-4, 5e-4, 1e-3]))
    # f / t is a square, so that the root comes out by hand.
    count = round(TOKENS * t * int(rng.integers(3, 9)) ** 2)
    given = Given(str(rng.choice(WORDS)), count, TOKENS, t)
    result = given.solve()
    f = result.f[0]
    slips = {
        "keep": float(result.keep[0]),
        "no-root": float(1 - t / f),
        "inverted": float(1 - np.sqrt(f / t)),
    }
    return Problem(given, float(result.drop[0]), slips)
