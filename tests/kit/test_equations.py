"""An equation checks itself against the record, and can be redone by hand from what it shows."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.lessonkit import Each, Equation, Symbol
from lectures_core.lessonkit.equations import FalseEquationError
from lectures_core.lessonkit.functions import cosine, dot, exp, length, log, product, sigmoid, slash, total
from lectures_core.lessonkit.steps import formula
from lectures_core.lessonkit.writer import Writer
from tests.lessons.checks import plain
from tests.lessons.reader import recompute


def shown(equation, *, numbers=True):
    return formula(Writer("en"), equation, numbers=numbers)


def text(equation, **options):
    return "".join(plain(shown(equation, **options)).split())


def test_one_object_prints_symbols_and_numbers():
    equation = Equation(Symbol("y", -5), Symbol("a", 1) - Symbol("b", -2) * (Symbol("c", 4) - 7))
    assert text(equation, numbers=False) == "y=a−b(c−7)"
    assert text(equation) == "y=1−(−2)·(4−7)=−5"


def test_a_wrong_operand_is_refused():
    with pytest.raises(FalseEquationError):
        shown(Equation(Symbol("y", 3), Symbol("a", 1) + Symbol("b", 2.01)))


def test_operands_get_the_decimals_that_the_result_needs():
    assert text(Equation(Symbol("y", 100 / 3), 100 * Symbol("a", 1 / 3))) == "y≈100·0.3333≈33.33"


def test_the_remainder_of_a_sum_carries_its_share():
    assert (
        text(Equation(Symbol("y", 55), total(Each("k", range(1, 11)), shown=[0, 9]))) == "y=1+10+448more=55"
    )


def test_the_reader_notices_operands_that_do_not_give_the_result():
    with pytest.raises(AssertionError):
        recompute(shown(Equation(Symbol("y", 2 / 3), 2 * Symbol("a", 1 / 3))).replace("0.333", "0.33"))


@given(some.integers(0, 10**6), some.integers(1, 40), some.sampled_from([0.001, 1, 5]))
def test_what_is_shown_can_be_redone_by_hand(seed, n, size):
    rng = np.random.default_rng(seed)
    x, y, p, U = size * rng.normal(size=n), size * rng.normal(size=n), rng.random(n), rng.normal(size=(n, 2))
    a, b, v = Symbol("a", x), Symbol("b", y), Symbol("v", U[0])
    cases = [
        (x @ y, dot(a, b)),
        (np.linalg.norm(x), length(a)),
        (x @ y / np.linalg.norm(x) / np.linalg.norm(y), cosine(a, b)),
        (p @ U - U[0], -v + total(Each("p", p) * Each("u", U))),
        (np.log(np.exp(U @ U[0]).sum()), log(total(exp(dot(Each("u", U), v)), most=3))),
        (np.prod(1 / (1 + np.exp(-x[:5]))), product(sigmoid(Each("s", x[:5])), most=3)),
        (x[0] ** 2 / y[0], slash(Symbol("x", x[0]) ** 2, Symbol("y", y[0]))),
    ]
    for value, form in cases:
        recompute(shown(Equation(Symbol("r", value), form)))
