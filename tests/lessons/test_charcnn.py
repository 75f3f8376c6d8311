import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some
from scipy.signal import correlate2d

from lectures_core.formulas.charcnn import random_filters, random_letters
from tests.lessons.checks import caption, result, steps_of


def test_the_slides_word_has_six_positions_for_its_first_filter():
    steps = steps_of("charcnn")
    responses = [result(step, -1) for name, step in steps.items() if name.startswith("position")]
    assert result(steps["filter-1"]) == len(responses) == 6
    assert result(steps["max-1"]) == max(responses)


@pytest.mark.parametrize("word", ["antidisestablishment", "достопримечательность"])
def test_the_maximum_is_over_the_positions_that_get_no_step_too(word):
    X = np.vstack([random_letters(letter, 5, seed=4) for letter in word])
    steps = steps_of("charcnn", word=word)
    assert sum(name.startswith("position") for name in steps) < len(word) - 2
    for i, K in enumerate(random_filters((3, 5, 4), 5, seed=4), 1):
        assert result(steps[f"max-{i}"]) == pytest.approx(correlate2d(X, K, "valid").max())


def test_a_tie_between_positions_is_what_the_caption_explains():
    tied, alone = (
        caption("charcnn", steps_of("charcnn", word=word)["max-1"]) for word in ("aaaaa", "Грозного")
    )
    assert "tie" in tied
    assert "tie" not in alone


@given(some.text("abc", min_size=1, max_size=8), some.integers(1, 20))
def test_the_loss_is_said_to_fall_only_if_it_does(word, seed):
    steps = steps_of("charcnn", word=word, seed=str(seed))
    if "fallen" in caption("charcnn", steps["practised"]):
        assert result(steps["practised"]) < result(steps["loss"])
    else:
        assert result(steps["practised"]) >= result(steps["loss"]) - 0.005
