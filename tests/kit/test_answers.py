import math

import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.errors import InputError
from lectures_core.lessonkit import Practice, Symbol
from lectures_core.lessonkit.answers import matches, read_number
from lectures_core.lessonkit.exercises import Exercise, Verdict
from lectures_core.lessonkit.problems import Problem, draw
from lectures_core.lessons import LESSONS


def work(given, sheet):
    a, b = Symbol("a", given[0]), Symbol("b", given[1])
    gap = sheet.line("gap", "g", a - b, {"sign": b - a}, step="")
    sheet.line("share", "s", gap / 3, {"halved": gap / 2, "harmless": gap / 3}, step="")


EXERCISE = Exercise(Practice(lambda rng: Problem((1, 3), -2 / 3, {"sign": 2 / 3}), str, work, list), 1)


@pytest.mark.parametrize(
    ("value", "typings"),
    [
        (3.5, ["3½", "3 ½", "3 1/2", "3，5", "３．５", "3。5", "７／２", "+3.5", "=3.5", "350%", "35×10⁻¹"]),
        (-3.5, ["-3½", "−3 1/2", "－３．５", "- 3,5", "7/-2", "-0.35*10^1"]),
        (math.sqrt(129), ["√129", "√ 129", "√(129)", "sqrt(129)", "√１２９"]),
        (-math.sqrt(2) / 2, ["-1/√2", "−√2/2", "-0.5√2", "-0,5·√2"]),
    ],
)
def test_numbers_as_people_type_them(value, typings):
    assert [read_number(typed) for typed in typings] == pytest.approx([value] * len(typings))


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "-",
        "√",
        "banana",
        "1/0",
        "nan",
        "inf",
        "1e999",
        "1/2/3",
        "1 2",
        "3²",
        "√-1",
        "3.5½",
        "1_0",
        "1" * 101,
    ],
)
def test_nonsense_is_refused(typed):
    with pytest.raises(InputError, match="not a number"):
        read_number(typed)


@pytest.mark.parametrize("typed", ["-0.67", "−0,667", "-2/3", " –2 / 3 ", "≈-0.67", "-66.7%", "-⅔"])
def test_a_right_answer_is_right_in_any_form(typed):
    assert EXERCISE.judge(typed) == Verdict("right")


def test_a_wrong_answer_is_traced_to_its_first_wrong_line():
    assert EXERCISE.judge("0.67") == Verdict("slip", "sign", line=0)
    assert EXERCISE.judge("-1") == Verdict("slip", "halved", line=1)
    assert EXERCISE.judge_line(0, "2") == Verdict("slip", "sign", line=0)
    assert EXERCISE.judge("-0.7") == EXERCISE.judge("-.66") == Verdict("too-rounded")
    assert EXERCISE.judge("5") == Verdict("wrong")
    assert "harmless" not in EXERCISE.slips


def test_the_tolerance_fits_the_size_of_the_answer():
    assert [matches(typed, 0.2749) for typed in (0.26, 0.27, 0.275, 0.28)] == [False, True, True, False]
    assert [matches(typed, 0.0023) for typed in (0, 0.002, 0.0023, 0.01)] == [False, False, True, False]
    small = Exercise(LESSONS["hierarchical-softmax"].lesson.practice, 948723)
    assert small.answer < 0.01
    assert small.judge("0").kind == "wrong"


@given(some.text() | some.text("0123456789 ./,-e√½²×^()%"))
def test_any_text_is_judged_or_refused(typed):
    try:
        assert EXERCISE.judge(typed).kind in ("right", "slip", "too-rounded", "wrong")
    except InputError as refusal:
        assert "not a number" in str(refusal)


@given(some.integers(0, 1000))
def test_numbers_for_which_a_slip_is_right_are_avoided(seed):
    def generate(rng):
        value = float(rng.integers(-1, 2))
        return Problem(value, value, {"sign": -value})

    assert draw(generate, seed).answer != 0
