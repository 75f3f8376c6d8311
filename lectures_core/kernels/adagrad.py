"""The optimiser of the two neural networks, which keep all their weights in one flat array."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.kernels.inlining import inlined

EPSILON = np.float32(1e-8)


@inlined
def adagrad(theta: Floats, gradient: Floats, squares: Floats, rate: float) -> None:
    """θ ← θ − rate·g / √Σg²: a weight that is seldom touched keeps taking large steps."""
    for i in range(len(theta)):
        squares[i] += gradient[i] * gradient[i]
        theta[i] -= np.float32(rate) * gradient[i] / np.sqrt(squares[i] + EPSILON)
