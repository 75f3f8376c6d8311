"""Every lesson's three kinds of exercise, over a thousand seeds."""

import re

import numpy as np
import pytest

from lectures_core.lessonkit.answers import asked_digits, matches, tolerance
from lectures_core.lessonkit.exercises import KINDS, MORE_FROM, NUMBERS, Exercise, exercise
from lectures_core.lessonkit.functions import Rest
from lectures_core.lessonkit.numbers import number, rounded
from lectures_core.lessonkit.page.attempts import slip_message
from lectures_core.lessonkit.page.practice import MOST_LINES
from lectures_core.lessonkit.steps import formula
from lectures_core.lessons import LESSONS
from tests.lessons.checks import ROUTES, check_steps, check_text, page, plain
from tests.lessons.reader import LOWERED, recompute

# Released numbers, fresh ones, and those of workings with a wrong line.
SEEDS = [
    start + k for start, count in ((0, 400), (MORE_FROM, 300), (len(NUMBERS), 300)) for k in range(count)
]
# What is counted in a question's text is not printed as a number.
COUNTS = set(range(31))

pytestmark = pytest.mark.parametrize("route", ROUTES)


def typed(value):
    return number(value, asked_digits(value)).replace(",", "")


def numbers_in(text):
    found = re.findall(r"(\d+(?:,\d{3})*(?:\.\d+)?)(?:×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?", text)
    return {float(f"{digits.replace(',', '')}e{power.translate(LOWERED) or 0}") for digits, power in found}


def check_that_it_follows_from_the_question(drawn, question):
    """Each operand is printed, counted or an earlier result, and the last line is the core's answer."""
    known = {round(each, 12) for each in numbers_in(question)} | COUNTS
    for line in drawn.lines:
        operands = np.concatenate([symbol.value.ravel() for symbol in line.form.symbols()])
        assert {round(abs(each), 12) for each in operands.tolist()} <= known, line.label.name
        known.add(round(abs(line.value), 12))
    assert abs(drawn.answer - drawn.problem.answer) < tolerance(drawn.answer) / 10


def check_that_a_pocket_calculator_will_do(drawn):
    """Few lines of few keys, numbers that fit its display, and no need to carry more than six decimals."""
    assert 3 <= len(drawn.lines) <= MOST_LINES
    assert drawn.digits <= 6
    for line in drawn.lines:
        symbols = list(line.form.symbols())
        assert not any(isinstance(symbol, Rest) for symbol in symbols)
        assert len(np.unique(np.concatenate([symbol.value.ravel() for symbol in symbols]))) <= 12
        assert rounded(line.value) == 0 or 1e-6 < abs(line.value) < 1e7


def check_that_no_slip_passes(drawn):
    assert drawn.judge(typed(drawn.answer)).kind == "right"
    for slip, value in drawn.problem.slips.items():
        assert abs(drawn.slips[slip].lines[-1].value - value) < tolerance(value) / 10, slip
    for slip, flawed in drawn.slips.items():
        assert drawn.judge(typed(flawed.lines[-1].value)).slip == slip
    for k, line in enumerate(drawn.lines):
        assert drawn.judge_line(k, typed(line.value)).kind == "right"
        assert all(drawn.judge_line(k, typed(value)).kind == "slip" for value in line.slipped.values())
    pairs = zip(drawn.planted.lines, drawn.lines, strict=True)
    wrong = (k for k, (planted, right) in enumerate(pairs) if not matches(planted.value, right.value))
    assert next(wrong, None) == drawn.planted.first


def test_a_thousand_problems_are_fair(route, request):
    """Replaying every slip takes longest, so without `--sweep` that is done for a quarter of them."""
    practice, writer = LESSONS[route].lesson.practice, LESSONS[route].writer("en")
    fresh, planted = set(), set()
    for seed in SEEDS:
        drawn = Exercise(practice, seed)
        question = plain(writer.prose(practice.question(drawn.problem.given)))
        try:
            check_that_it_follows_from_the_question(drawn, question)
            check_that_a_pocket_calculator_will_do(drawn)
            if seed % 4 == 0 or request.config.getoption("sweep"):
                check_that_no_slip_passes(drawn)
        except AssertionError as error:
            error.add_note(f"Exercise {seed}: {question}")
            raise
        fresh |= {tuple(round(line.value, 6) for line in drawn.lines)} if seed >= MORE_FROM else set()
        planted.add((drawn.planted.first, drawn.planted.slip))
    assert len(fresh) >= 100, "New numbers are too often the same calculation"
    assert len({first for first, _ in planted} - {None}) >= 3
    assert len({slip for _, slip in planted} - {""}) >= 4
    for slip in {slip for _, slip in planted} - {""}:
        check_text(writer.prose(slip_message(slip)))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_written_judged_and_worked(route, kind):
    practice, writer = LESSONS[route].lesson.practice, LESSONS[route].writer("en")
    for seed in (7, 948723, MORE_FROM + 1, MORE_FROM + 2):
        drawn = exercise(practice, seed, kind)
        right = {
            "guided": ";".join(typed(line.value) for line in drawn.lines),
            "unaided": typed(drawn.answer),
            "wrong-line": str(0 if drawn.planted.first is None else drawn.planted.first + 1),
        }[kind]
        for answer, outcome in (right, "right"), ("98765", "wrong" * (kind == "unaided")):
            markup = page(route, "practice", kind=kind, exercise=str(seed), answer=answer)["html"]
            assert f"data-outcome='{outcome}'" in markup
            check_text(markup)
        solution = practice.solution(drawn.problem.given)
        check_steps(route, solution)
        assert {line.step for line in drawn.lines} <= {step.id for step in solution}
        for line in (*drawn.lines, *drawn.planted.lines):
            recompute(formula(writer, line.equation(), numbers=True))
