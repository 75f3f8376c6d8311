"""A gradient measured without calculus, to check one that was derived with it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats


@dataclass(frozen=True)
class Nudge:
    below: float
    above: float
    slope: float


def nudge(loss: Callable[[Floats], float], x: Floats, index: tuple[int, ...], epsilon: float) -> Nudge:
    """Move one number of x both ways: ∂J/∂x_i ≈ (J(x + ε e_i) − J(x − ε e_i)) / 2ε.

    >>> nudge(lambda x: float(x @ x), np.array([3.0]), (0,), epsilon=1)
    Nudge(below=4.0, above=16.0, slope=6.0)
    """
    change = np.zeros(x.shape)
    change[index] = epsilon
    below, above = loss(x - change), loss(x + change)
    return Nudge(below, above, (above - below) / (2 * epsilon))


def finite_differences(loss: Callable[[Floats], float], x: Floats, epsilon: float = 1e-5) -> Floats:
    """The whole gradient, one nudge at a time.

    >>> finite_differences(lambda x: float(x @ x), np.array([1.0, -3.0])).round(6).tolist()
    [2.0, -6.0]
    """
    return np.reshape([nudge(loss, x, index, epsilon).slope for index in np.ndindex(x.shape)], x.shape)
