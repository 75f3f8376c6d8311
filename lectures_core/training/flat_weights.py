"""A network's weights in one array, so that a single loop updates them all."""

from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Floats


class FlatWeights:
    """θ, its gradient and AdaGrad's sums of squares, with views of each in the weights' shapes."""

    def __init__(self, start: Sequence[Floats]) -> None:
        self.theta = np.concatenate([weight.ravel() for weight in start], dtype=np.float32)
        self.flat = (self.theta, np.zeros_like(self.theta), np.zeros_like(self.theta))
        cuts = np.cumsum([weight.size for weight in start])[:-1]
        self.weights, self.slopes, self.squares = (
            tuple(part.reshape(like.shape) for part, like in zip(np.split(array, cuts), start, strict=True))
            for array in self.flat
        )
