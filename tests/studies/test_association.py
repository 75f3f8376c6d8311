"""The association test against SciPy, a planted effect and no effect, and what it says of each."""

import csv
import io

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import permutation_test

from lectures_core import InputError, Vectors, association_test
from lectures_core.formulas.association import DRAWS
from lectures_core.studies.association.examples import example_lists
from lectures_core.studies.scripts import call

SMALL = Vectors(
    ["he", "she", "king", "queen", "<b>$x$", "=1+1", "zero", "twin"],
    [(1, 0), (0, 1), (4, 3), (3, 4), (9, 1), (1, 9), (0, 0), (8, 6)],
)


def made_up(sizes, seed=0, lean=0.0):
    """Random vectors and their four lists. X and A are moved one way by `lean`, and Y and B the other."""
    lists = [[f"{name}{k}" for k in range(size)] for name, size in zip("xyab", sizes, strict=True)]
    matrix = np.random.default_rng(seed).normal(size=(sum(sizes), 10))
    matrix[:, 0] += lean * np.repeat([1, -1, 1, -1], sizes)
    return Vectors([word for words in lists for word in words], matrix), *lists


def said(result):
    return result.writer("en").text(result.reading())


@pytest.mark.parametrize("sizes", [(6, 6, 4, 4), (2, 9, 1, 5), (8, 3, 3, 2), (20, 14, 5, 5)])
def test_it_agrees_with_scipy(sizes):
    vectors, x, y, a, b = made_up(sizes, lean=0.3)
    result = association_test(vectors, x, y, a, b)
    to_a, to_b = (1 - cdist(vectors[x + y], vectors[each], "cosine").mean(axis=1) for each in (a, b))
    s_x, s_y = np.split(s := to_a - to_b, [len(x)])
    assert [row["association"] for row in result.rows] == pytest.approx(s)
    assert result.effect_size == pytest.approx((s_x.mean() - s_y.mean()) / s.std(ddof=1))

    def gap(first, second, axis):
        return first.mean(axis) - second.mean(axis)

    oracle = permutation_test((s_x, s_y), gap, alternative="greater", n_resamples=20_000, random_state=0)
    assert result.exact == (len(s) < 20)
    assert result.p == pytest.approx(oracle.pvalue, abs=1e-12 if result.exact else 0.015)
    assert [each.sum() for each in result.histograms] == [result.splits - result.as_large, result.as_large]


@pytest.mark.parametrize(("size", "least"), [(8, 1 / 12_870), (25, 1 / (DRAWS + 1))])
def test_a_planted_effect_is_found_one_way_only_and_p_is_never_zero(size, least):
    vectors, x, y, a, b = made_up((size, size, 5, 5), lean=4)
    result, swapped = association_test(vectors, x, y, a, b), association_test(vectors, y, x, a, b)
    assert (result.p, swapped.p) == (least, 1)
    assert result.effect_size == pytest.approx(-swapped.effect_size)
    assert result.effect_size > 1.8
    assert "rarely" in said(result)
    assert said(swapped).startswith("It is Y (x0…) that leans more")


def test_random_vectors_pass_about_one_time_in_twenty():
    results = [association_test(*made_up((6, 7, 3, 4), seed)) for seed in range(600)]
    assert 0.03 < np.mean([result.p < 0.05 for result in results]) < 0.075
    for result in results[:60]:
        assert ("rarely" in said(result)) == (result.p < 0.05)
        assert ("could be chance" in said(result)) == (result.p >= 0.05 and result.effect_size > 0)


def test_sampling_is_repeatable():
    given = made_up((15, 15, 2, 2))
    assert association_test(*given).p == association_test(*given).p


def test_ties_and_short_lists_are_named():
    tied = association_test(SMALL, ["king"], ["twin"], ["he"], ["she"])
    assert (tied.effect_size, tied.p) == (0, 1)
    assert "lean alike" in said(tied)
    assert "only 2 ways" in said(association_test(SMALL, ["king"], ["queen"], ["he"], ["she"]))


def test_what_is_left_out_is_named_and_changes_nothing():
    x, y = ["King", "king", "twin", "tsar", "<b>$x$"], ["queen", "zero", "twin"]
    result = association_test(SMALL, x, y, ["he"], ["she"])
    assert result.rows == association_test(SMALL, ["king", "<b>$x$"], ["queen"], ["he"], ["she"]).rows
    for words in ("vocabulary: tsar.", "zero vectors: zero.", "one list: twin.", "counted once: king."):
        assert words in repr(result)


@pytest.mark.parametrize(
    ("y", "message"),
    [
        ([], "List Y is empty"),
        (["tsar"], "list Y .* “tsar” is not in the vocabulary"),
        (["king"], "list X .* more than one list"),
        ("queen", "must be a list of words"),
        ([3], "must be a list of words"),
    ],
)
def test_a_list_that_cannot_be_used_gets_its_cause(y, message):
    with pytest.raises(InputError, match=message):
        association_test(SMALL, ["king"], y, ["he"], ["she"])


def test_any_four_words_give_lists_to_open_on():
    vectors, *_ = made_up((1, 1, 1, 1))
    assert not association_test(vectors, *example_lists(vectors, "ru")).left_out


def test_the_python_gives_the_rows_of_the_csv():
    result = association_test(SMALL, ["king", "<b>$x$", "it's"], ["queen", "=1+1"], ["he"], ["she"])
    exec(result.python(call("Vectors", list(SMALL), SMALL.matrix.tolist())), names := {})
    assert names["result"].csv() == result.csv()
    rows = list(csv.DictReader(io.StringIO(result.csv().removeprefix("\ufeff"))))
    assert [row["word"] for row in rows] == ["king", "<b>$x$", "queen", "'=1+1"]
    assert {(row["method"], float(row["p_one_sided"]), row["left_out"]) for row in rows} == {
        ("exact", 1 / 6, "it's")
    }
