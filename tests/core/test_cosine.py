import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import distance

from lectures_core.errors import InputError
from lectures_core.formulas.cosine import cosine, cosine_matrix
from lectures_core.formulas.one_hot import memory, one_hot

vectors = st.lists(st.floats(-1e6, 1e6), min_size=3, max_size=3)


def test_the_slides_counts_for_mama_and_ramu():
    assert cosine([0, 2, 0, 0, 1], [0, 2, 0, 1, 2]).value == pytest.approx(0.894, abs=5e-4)


def test_agrees_with_scipy():
    rows = np.random.default_rng(0).normal(size=(5, 7))
    expected = 1 - distance.cdist(rows, rows, "cosine")
    assert cosine_matrix(rows) == pytest.approx(expected)
    assert cosine(rows[0], rows[1]).value == pytest.approx(expected[0, 1])
    assert cosine(rows[0], rows[1]).distance == pytest.approx(distance.euclidean(rows[0], rows[1]))


def test_a_zero_vector_gives_no_nan():
    result = cosine([0, 0], [1, 2])
    assert (result.value, result.defined) == (0, False)
    assert np.isfinite(cosine_matrix([[0, 0], [1, 2]])).all()


def test_unequal_sizes_are_refused():
    with pytest.raises(InputError, match="same number"):
        cosine([1], [1, 2])


@given(vectors, vectors)
def test_symmetric_and_never_past_one(a, b):
    result = cosine(a, b)
    assert -1 <= result.value == cosine(b, a).value <= 1
    assert 0 <= result.degrees <= 180


@given(st.integers(2, 30))
def test_one_hot_words_are_all_equally_unlike(n):
    rows = one_hot(range(n), n)
    assert (cosine_matrix(rows) == np.eye(n)).all()
    assert distance.pdist(rows) == pytest.approx(2**0.5)


def test_memory_is_that_of_float32_arrays():
    cost = memory(n=60, d=4)
    assert cost.one_hot_bytes == np.eye(60, dtype=np.float32).nbytes
    assert cost.dense_bytes == np.zeros((60, 4), dtype=np.float32).nbytes


@pytest.mark.parametrize(
    ("b", "degrees"), [([1, 1], 0), ([3, 3], 0), ([-1, -1], 180), ([1, 0], 45), ([1, -1], 90), ([0, 0], 90)]
)
def test_an_angle_carries_no_rounding_noise(b, degrees):
    assert cosine([1, 1], b).degrees == pytest.approx(degrees, abs=1e-12)
