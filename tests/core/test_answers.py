import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.errors import InputError
from lectures_core.lessonkit.problems import Problem, Verdict, draw, judge, read_number

PROBLEM = Problem(None, -2 / 3, {"sign": 2 / 3})


@pytest.mark.parametrize(
    "typed", ["-0.67", "−0,667", "-2/3", " –2 / 3 ", "-.66", "≈-0.67", "-66.7%", "- 0.67"]
)
def test_a_right_answer_as_people_type_it(typed):
    assert judge(PROBLEM, typed) == Verdict("right")


def test_wrong_answers_are_told_apart():
    assert judge(PROBLEM, "0.67") == Verdict("slip", "sign")
    assert judge(PROBLEM, "-0.7") == Verdict("too-rounded")
    assert judge(PROBLEM, "5") == Verdict("wrong")


@pytest.mark.parametrize("typed", ["", "banana", "1/0", "nan", "inf", "1e999", "1/2/3", "1 2"])
def test_nonsense_is_refused(typed):
    with pytest.raises(InputError, match="not a number"):
        read_number(typed)


@given(some.text())
def test_any_text_is_judged_or_refused(typed):
    try:
        assert judge(PROBLEM, typed).kind in ("right", "slip", "too-rounded", "wrong")
    except InputError as refusal:
        assert "not a number" in str(refusal)


@given(some.integers(0, 1000))
def test_numbers_for_which_a_slip_is_right_are_avoided(seed):
    def generate(rng):
        value = float(rng.integers(-1, 2))
        return Problem(value, value, {"sign": -value})

    assert draw(generate, seed).answer != 0
