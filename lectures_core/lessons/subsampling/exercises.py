"""The chance that one occurrence of a frequent word is dropped."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.subsampling import Subsampling, subsample
from lectures_core.lessonkit import Sheet, Symbol
from lectures_core.lessonkit.functions import sqrt, word_for
from lectures_core.lessonkit.problems import Problem
from lectures_core.phrases import phrases

say = phrases(__file__)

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
    return _problem(Given(_word(rng), count, TOKENS, t))


def more(rng: np.random.Generator) -> Problem[Given]:
    """Other sizes of corpus, and roots that need a calculator. The word is always above the threshold."""
    t = float(rng.choice([1e-4, 2e-4, 5e-4, 1e-3, 2e-3]))
    tokens, per_thousand = int(rng.choice([20_000, 50_000, 200_000, 500_000])), int(rng.integers(3, 61))
    return _problem(Given(_word(rng), tokens * per_thousand // 1000, tokens, t))


def _word(rng: np.random.Generator) -> str:
    return say(f"word.{rng.choice(WORDS)}")


def _problem(given: Given) -> Problem[Given]:
    result = given.solve()
    t, f = given.t, result.f[0]
    slips = {
        "keep": float(result.keep[0]),
        "no-root": float(1 - t / f),
        "inverted": float(1 - np.sqrt(f / t)),
    }
    return Problem(given, float(result.drop[0]), slips)


def work(given: Given, sheet: Sheet) -> None:
    count, N, t = Symbol(word_for("count-of-w"), given.count), Symbol("N", given.tokens), Symbol("t", given.t)
    f = sheet.line("frequency", "f(w)", count / N, {"per-cent": count / N * 100}, step="frequency")
    slips = {"inverted": f / t, "raw-count": t / count}
    ratio = sheet.line("ratio", word_for("ratio"), t / f, slips, step="chance-1")
    slips = {"no-root": ratio, "squared": ratio**2}
    keep = sheet.line("keep", word_for("keep"), sqrt(ratio), slips, step="chance-1")
    sheet.line("drop", "P(w)", 1 - keep, {"keep": keep}, step="chance-1")
