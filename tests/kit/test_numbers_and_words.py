"""The one number format, labels, plural forms and claims."""

import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.lessonkit import Message, Tex, percent
from lectures_core.lessonkit.claims import change, compare, leaders, sign
from lectures_core.lessonkit.messages import CatalogueError
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.words import LABEL_WIDTH, Labels, width
from lectures_core.lessonkit.writer import Writer
from tests.lessons.checks import plain
from tests.lessons.reader import calculate, python_number


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (-0.001, "−0.001"),
        (-1e-15, "0"),
        (2.0, "2"),
        (0.125, "0.13"),
        (0.999, "1.00"),
        (1234567, "1,234,567"),
        (2.5e-9, "3×10⁻⁹"),
    ],
)
def test_numbers(value, shown):
    assert number(value) == shown


@given(some.floats(1e-11, 1e30), some.sampled_from([1, -1]), some.integers(0, 6))
def test_no_number_passes_for_zero_or_strays_from_its_value(size, side, digits):
    read = calculate(python_number(number(side * size, digits)))
    assert 0.6 < read / (side * size) < 1.4
    assert abs(read - side * size) <= 0.5001 * max(10.0**-digits, size / 10**digits)


def test_only_everything_is_a_hundred_percent():
    assert [Writer("en").text(percent(share)) for share in (0.5, 0.999, 1, 0.0004)] == [
        "50%",
        "99.9%",
        "100%",
        "0.04%",
    ]


@given(
    some.lists(some.text("ab茶", max_size=3), unique=True, max_size=20),
    some.sampled_from(["x" * 20, "茶" * 9]),
)
def test_long_words_with_one_beginning_and_end_get_short_labels_of_their_own(middles, padding):
    labels = Labels()
    given_labels = [labels.of(padding + middle + padding) for middle in middles]
    assert len(set(given_labels)) == len(middles)
    assert all(width(label) <= LABEL_WIDTH + 2 for label in given_labels)


@given(
    some.text(min_size=4, max_size=12)
    | some.sampled_from(["<b>x", "$x$y", "\\frac{", "@word", "{ $x }", "**x**"])
)
def test_a_word_stays_text_in_prose_and_in_maths(word):
    writer = Writer("en")
    assert word in writer.text(Message("not-a-cell", typed=word))
    assert "<b>" not in writer.html(Tex("x_{@word}", word=word))


def test_a_full_stop_is_a_named_token():
    assert plain(Writer("en").html(".")).strip() == "stop"


def test_counts_take_their_plural_form_and_a_missing_value_is_an_error():
    writer = Writer("en")
    assert [writer.text(Message("more-words", count=count)) for count in (1, 31)] == [
        "1 more word",
        "31 more words",
    ]
    with pytest.raises(CatalogueError):
        writer.text(Message("more-words"))


def test_values_that_differ_look_different_in_one_sentence():
    assert Writer("en").text(Message("range", low=0.5012, high=0.5014)) == "0.5012 to 0.5014"


def test_comparisons_have_a_branch_for_a_tie():
    assert [change(1, after) for after in (2, 0, 1 + 1e-15)] == ["rises", "falls", "stays"]
    assert [compare(a, 1) for a in (2, 0, 1)] == ["above", "below", "equal"]
    assert [sign(value) for value in (0.1, -0.1, 1e-17)] == ["positive", "negative", "zero"]
    assert leaders([0.1 + 0.2, 0.3, 0]) == [0, 1]
