import numpy as np
from hypothesis import given
from hypothesis import strategies as some
from scipy.signal import convolve2d, correlate2d

from tests.lessons.checks import caption, result, steps_of


def typed(matrix):
    return ";".join(" ".join(map(str, row)) for row in matrix)


def test_the_slides_numbers():
    steps = steps_of("convolution")
    assert [result(step) for name, step in steps.items() if name.startswith("position")] == [
        -3,
        -2,
        6,
        1,
        11,
        0,
    ]
    assert [result(steps[f"pool-1-{j}"]) for j in (1, 2, 3)] == [1, 11, 6]


@given(some.integers(0, 10**6), some.integers(1, 3), some.integers(1, 3))
def test_outputs_and_the_claim_about_flipping_agree_with_scipy(seed, height, width):
    rng = np.random.default_rng(seed)
    X, K = rng.integers(-3, 4, (4, 4)), rng.integers(-1, 2, (height, width))
    steps, Y = steps_of("convolution", x=typed(X), k=typed(K)), correlate2d(X, K, "valid")
    assert [result(step) for name, step in steps.items() if name.startswith("position")] == Y.ravel().tolist()
    differing = np.count_nonzero(convolve2d(X, K, "valid") != Y)
    assert (f"changes {differing} of" if differing else "happen to agree") in caption(
        "convolution", steps["flip"]
    )


def test_a_pooling_window_that_does_not_fit_is_said_not_to():
    said = caption("convolution", steps_of("convolution", pool_rows="8", pool_columns="2")["pool-1-1"])
    assert "2 × 2 window" in said and "cut down to fit" in said and "left out" in said
