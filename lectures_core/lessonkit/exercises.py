"""One drawn problem with its working: the three kinds of exercise are made of it, and judged by it."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal, get_args

import numpy as np

from lectures_core.lessonkit.answers import are_apart, asked_digits, is_near, matches, read_number
from lectures_core.lessonkit.lesson import Practice
from lectures_core.lessonkit.numbers import rounded
from lectures_core.lessonkit.problems import draw
from lectures_core.lessonkit.working import Line, Sheet

Kind = Literal["guided", "unaided", "wrong-line"]
KINDS: tuple[Kind, ...] = get_args(Kind)

# Numbers of up to nine digits come from a lesson's `generate`, and those of ten from its `more`.
MORE_FROM = 10**9
NUMBERS = range(10**10)
FAULTLESS_SHARE = 1 / 6
CALCULATOR_DIGITS = 8


@dataclass(frozen=True)
class Verdict:
    """`line` is the first whose value went wrong, where that is known."""

    kind: Literal["right", "slip", "too-rounded", "wrong"]
    slip: str = ""
    line: int = 0


@dataclass(frozen=True)
class Flawed:
    """A working, and the first of its lines that is wrong."""

    lines: list[Line]
    slip: str = ""
    first: int | None = None


class Exercise:
    def __init__(self, practice: Practice[Any], number: int) -> None:
        self.practice, self.number = practice, number
        self.problem = draw((number >= MORE_FROM and practice.more) or practice.generate, number)

    @cached_property
    def lines(self) -> list[Line]:
        return self.worked(Sheet())

    @property
    def answer(self) -> float:
        return self.lines[-1].value

    def worked(self, sheet: Sheet) -> list[Line]:
        with np.errstate(all="ignore"):  # A slip may divide by zero.
            self.practice.work(self.problem.given, sheet)
        return sheet.lines

    @cached_property
    def slips(self) -> dict[str, Flawed]:
        """The slips that can be told by their final answer, from the right one and from those before."""
        found: dict[str, Flawed] = {}
        for slip in dict.fromkeys(
            [*self.problem.slips, *(slip for line in self.lines for slip in line.slips)]
        ):
            lines = self.worked(Sheet(slip))
            others = self.answer, *(each.lines[-1].value for each in found.values())
            if all(are_apart(lines[-1].value, other) for other in others):
                pairs = enumerate(zip(lines, self.lines, strict=True))
                first = next(k for k, (wrong, right) in pairs if not matches(wrong.value, right.value))
                found[slip] = Flawed(lines, slip, first)
        return found

    @cached_property
    def digits(self) -> int:
        """The decimals to show of each line, so that a reader who goes on from them stays right."""
        for digits in range(3, CALCULATOR_DIGITS):
            carried = zip(self.worked(Sheet(digits=digits)), self.lines, strict=True)
            if all(_rounds_right(line.value, right.value) for line, right in carried):
                return digits
        return CALCULATOR_DIGITS

    @cached_property
    def planted(self) -> Flawed:
        """The working with a slip on one line, which the later lines inherit. Now and then it has none."""
        rng = np.random.default_rng([self.number, 1])
        for k in rng.permutation(len(self.lines)).tolist() * (rng.random() > FAULTLESS_SHARE):
            for slip in rng.permutation(list(self.lines[k].slipped)).tolist():
                lines = self.worked(Sheet(slip, on=[k]))
                if all(math.isfinite(line.value) for line in lines):
                    return Flawed(lines, slip, k)
        return Flawed(self.lines)

    def judge(self, typed: str) -> Verdict:
        """Of a final answer."""
        known = {
            Verdict("slip", slip, each.first or 0): each.lines[-1].value for slip, each in self.slips.items()
        }
        return _verdict(read_number(typed), self.answer, known)

    def judge_line(self, k: int, typed: str) -> Verdict:
        known = {Verdict("slip", slip, k): value for slip, value in self.lines[k].slipped.items()}
        return _verdict(read_number(typed), self.lines[k].value, known)


def _rounds_right(carried: float, right: float) -> bool:
    return matches(carried, right) and matches(rounded(carried, asked_digits(carried)), right)


def _verdict(typed: float, right: float, slips: dict[Verdict, float]) -> Verdict:
    if matches(typed, right):
        return Verdict("right")
    otherwise = Verdict("too-rounded" if is_near(typed, right) else "wrong")
    return next((verdict for verdict, value in slips.items() if matches(typed, value)), otherwise)


@lru_cache(maxsize=256)  # Every change of an input shows the lesson's exercise again.
def exercise(practice: Practice[Any], number: int, kind: Kind = "unaided") -> Exercise:
    """Guided and unaided share their numbers. A working to check would give those away, so it has its own."""
    return Exercise(practice, number + NUMBERS.stop * (kind == "wrong-line"))
