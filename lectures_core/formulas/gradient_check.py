"""A gradient measured without calculus, to check one that was derived with it."""

from collections.abc import Callable

import numpy as np

from lectures_core.arrays import Floats


def finite_differences(loss: Callable[[Floats], float], x: Floats, epsilon: float = 1e-5) -> Floats:
    """Nudge each number of x both ways: ∂J/∂x_i ≈ (J(x + ε e_i) − J(x − ε e_i)) / 2ε.

    >>> finite_differences(lambda x: float(x @ x), np.array([1.0, -3.0])).round(6).tolist()
    [2.0, -6.0]
    """
    slopes = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        nudge = np.zeros(x.shape)
        nudge[index] = epsilon
        slopes[index] = (loss(x + nudge) - loss(x - nudge)) / (2 * epsilon)
    return slopes
