"""The two kinds of array that the core passes around, and how to compare their values."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]


def steady(values: ArrayLike) -> Floats:
    """Without the last bits, which differ between computers. A tie then stays a tie, and the first one wins.

    >>> int(np.argmax([0.3, 0.1 + 0.2])), int(steady([0.3, 0.1 + 0.2]).argmax())
    (1, 0)
    """
    fractions, powers = np.frexp(np.asarray(values, float))
    return np.ldexp(np.round(np.ldexp(fractions, 36)), powers - 36)
