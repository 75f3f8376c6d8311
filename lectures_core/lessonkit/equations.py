"""An equation, written once: it prints its symbols, prints its numbers, and checks itself."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from lectures_core.lessonkit.expressions import Expression, Symbol, expression
from lectures_core.lessonkit.maths import WRAP
from lectures_core.lessonkit.numbers import places
from lectures_core.lessonkit.writer import Writer

MOST_DIGITS = 12


class FalseEquationError(AssertionError):
    """A lesson's arithmetic disagrees with the formula's record."""


class Equation:
    """result = form = form …, where `result` carries the record's value, and the forms must come to it.

    The first form is the one shown in symbols. An `update` is written with ←.
    """

    def __init__(self, result: Symbol, *forms: Any, update: bool = False, digits: int = 2) -> None:
        self.result, self.forms = result, [expression(form) for form in forms]
        self.sign, self.fewest_digits = "←" if update else "=", digits

    def check(self) -> None:
        for form in self.forms:
            with np.errstate(all="ignore"):
                value = form.evaluate()
            if np.shape(value) != self.result.value.shape or not _close(value, self.result.value, 1e-5, 1e-8):
                raise FalseEquationError(f"{self.result.name.latex} is {self.result.value}, not {value}")

    def symbols(self) -> Iterator[Symbol]:
        yield self.result
        for form in self.forms:
            yield from form.symbols()

    def uses(self, other: "Equation") -> bool:
        found = other.result
        return any(
            each.name.latex == found.name.latex and np.array_equal(each.value, found.value)
            for form in self.forms
            for each in form.symbols()
        )

    def digits(self) -> tuple[int, int]:
        """Decimals for the operands and for the result: the fewest with which a reader's sums come out."""
        for operands in range(self.fewest_digits, MOST_DIGITS):
            with np.errstate(all="ignore"):
                worked = [form.evaluate(operands) for form in self.forms]
            for result in range(self.fewest_digits, operands + 1):
                shown = self.result.evaluate(result)
                exact = self.result.value
                half = [0.500001 * 10.0 ** -places(value, result) for value in exact.ravel().tolist()]
                if all(_close(value, shown, 0, np.reshape(half, exact.shape)) for value in worked):
                    return operands, result
        return MOST_DIGITS, self.fewest_digits

    def in_symbols(self, writer: Writer) -> str:
        form = self.forms[0].print(writer, None).markup
        name = self.result.print(writer, None).markup
        return f"{name}<mo>{self.sign}</mo>{form}" if self.result.name.latex else form

    def in_numbers(self, writer: Writer) -> str:
        self.check()
        operands, result = self.digits() if self.forms else (0, self.fewest_digits)
        chain: list[tuple[Expression, int]] = [
            *((form, operands) for form in self.forms),
            (self.result, result),
        ]
        named = bool(self.result.here.latex)
        markup = f"<mrow class='name'>{self.result.coloured(writer.mathml(self.result.here))}</mrow>" * named
        was_exact, last = True, ""
        for form, digits in chain:
            printed = form.print(writer, digits).markup
            with np.errstate(all="ignore"):
                exact = _close(form.evaluate(digits), self.result.value, 1e-9, 1e-12)
            sign = "←" if self.sign == "←" and not last else "=" if exact and was_exact else "≈"
            if printed != last:
                relation = f"{WRAP}<mo class='gives'>{sign}</mo>" if last else f"<mo>{sign}</mo>"
                markup += relation * bool(markup) + printed
            was_exact, last = exact, printed
        return markup


def descent(old: Symbol, new: Any, eta: float, gradient: Expression) -> Equation:
    """old ← old − η · gradient, which must come to the record's `new` value."""
    return Equation(old.now(new, "gradient"), old - Symbol(r"\eta", eta) * gradient, update=True)


def _close(a: Any, b: Any, relative: float, absolute: Any) -> bool:
    if not (np.ndim(a) or np.ndim(b)):  # Most are single numbers, which NumPy is slow to compare.
        return math.isclose(a, b, rel_tol=relative, abs_tol=absolute)
    with np.errstate(invalid="ignore"):
        return bool(((a == b) | (np.isfinite(b) & (np.abs(a - b) <= absolute + relative * np.abs(b)))).all())
