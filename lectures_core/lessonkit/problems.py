"""What an exercise is, how one is drawn, and how an answer is judged."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Generic, Literal, TypeVar

import numpy as np

from lectures_core.errors import InputError

Given = TypeVar("Given")

ATTEMPTS = 1000
# An answer may be off by this share of itself, which forgives rounding along the way.
SLACK = 0.01


@dataclass(frozen=True)
class Problem(Generic[Given]):
    """The numbers to show, the right answer, and the answer that each known slip leads to."""

    given: Given
    answer: float
    slips: Mapping[str, float]


Generator = Callable[[np.random.Generator], Problem[Given]]


@dataclass(frozen=True)
class Verdict:
    kind: Literal["right", "slip", "too-rounded", "wrong"]
    slip: str = ""


def tolerance(value: float) -> float:
    """Whole answers must be exact; the others are asked for to two decimal places."""
    return 1e-9 if math.isclose(value, round(value), abs_tol=1e-9) else max(0.0101, SLACK * abs(value))


@lru_cache(maxsize=256)  # Every change of an input shows the lesson's exercise again.
def draw(generator: Generator[Given], seed: int) -> Problem[Given]:
    """The first problem from this seed in which the answer and all its slips can be told apart."""
    rng = np.random.default_rng(seed)
    for _ in range(ATTEMPTS):
        problem = generator(rng)
        values = [problem.answer, *problem.slips.values()]
        if np.isfinite(values).all() and all(
            abs(a - b) > 2 * (tolerance(a) + tolerance(b)) for a, b in combinations(values, 2)
        ):
            return problem
    raise RuntimeError(f"{generator.__module__} cannot tell its slips from its answer")


def read_number(typed: str) -> float:
    """A number as people type it.

    >>> [read_number(typed) for typed in ("0,5", "1/2", "−3", "25 %", "1e-3")]
    [0.5, 0.5, -3.0, 0.25, 0.001]
    """
    plain = re.sub(r"[-−–—]\s*", "-", typed).replace(",", ".").strip().lstrip("=≈~")
    scale = 100 if plain.endswith("%") else 1
    top, slash, bottom = plain.removesuffix("%").partition("/")
    try:
        return float(Fraction(float(top)) / Fraction(float(bottom) if slash else 1) / scale)
    except (ValueError, ZeroDivisionError, OverflowError):
        raise InputError("That is not a number. Type one such as 3, −0.25, 0,5 or 1/2.") from None


def judge(problem: Problem[Given], typed: str) -> Verdict:
    value = read_number(typed)
    if abs(value - problem.answer) <= tolerance(problem.answer):
        return Verdict("right")
    for slip, result in problem.slips.items():
        if abs(value - result) <= tolerance(result):
            return Verdict("slip", slip)
    if value in (round(problem.answer), round(problem.answer, 1)):
        return Verdict("too-rounded")
    return Verdict("wrong")
