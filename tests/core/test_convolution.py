import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some
from scipy.signal import convolve2d, correlate2d

from lectures_core.errors import InputError
from lectures_core.formulas.convolution import activate, convolve, flip, pool

X = np.array([[2, 1, 3, 1, 2], [3, 4, 2, 0, 1], [2, 0, 1, 2, 3], [1, 3, 2, 4, 0]])
K = np.array([[2, -1, -1], [-1, 0, 0], [-1, 0, 2]])


def test_the_slides_example():
    Y = convolve(X, K).Y
    assert Y.tolist() == [[-3, -2, 6], [1, 11, 0]]
    assert pool(Y, 2, 1).P.tolist() == [[1, 11, 6]]
    assert convolve(X, flip(K)).Y.tolist() == [[-1, 4, 6], [3, 9, -6]]


@given(seed=some.integers(0, 1000), h=some.integers(1, 5), w=some.integers(1, 6))
def test_agrees_with_scipy(seed, h, w):
    rng = np.random.default_rng(seed)
    X, K = rng.normal(size=(5, 6)), rng.normal(size=(h, w))
    assert pytest.approx(correlate2d(X, K, mode="valid")) == convolve(X, K).Y
    assert pytest.approx(convolve2d(X, K, mode="valid")) == convolve(X, flip(K)).Y


def test_pooling_leaves_out_a_ragged_edge():
    assert pool(X, 2, 2, "mean").P.tolist() == [[2.5, 1.5], [1.5, 2.25]]


def test_relu_zeroes_the_negatives():
    assert activate(convolve(X, K).Y, "relu").tolist() == [[0, 0, 6], [1, 11, 0]]


def test_a_filter_larger_than_the_input_is_refused():
    with pytest.raises(InputError, match="4 × 5 and does not fit on X, which is 3 × 3"):
        convolve(K, X)
