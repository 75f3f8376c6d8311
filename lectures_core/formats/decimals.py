"""A matrix as text, digit for digit as NUMBER would give it, but many numbers at once."""

from functools import cache

import numpy as np

from lectures_core.arrays import Floats, Ints

# Nine significant digits bring every float32 back exactly.
NUMBER = "%.9g"

_CELL = 16  # bytes: a space and the longest number. Those left over are zero, and are dropped at the end.
_GROUP = 10_000  # Digits are looked up four at a time.
# From 0.0001 to 10, NUMBER writes one digit and up to twelve decimals. That covers nearly all of a vector.
_DECADES = (1e-3, 1e-2, 1e-1, 1)
_SCALES = np.array([1e12, 1e11, 1e10, 1e9, 1e8])


def decimal_rows(matrix: Floats) -> list[bytes]:
    """Each row of a float32 matrix, with a space before every number.

    >>> decimal_rows(np.array([[0.1, -2], [0, 1e-5]], np.float32))
    [b' 0.100000001 -2', b' 0 9.99999975e-06']
    """
    numbers = matrix.astype(np.float64).ravel()
    sizes = np.abs(numbers)
    unusual = np.flatnonzero(~((sizes >= 1e-4) & (sizes < 10)) & (sizes != 0))
    sizes[unusual] = 0
    # A float32 times one of these scales is exact in float64, so it is rounded only once.
    scales = _SCALES[sum((sizes >= decade).view(np.int8) for decade in _DECADES)]
    left = (np.rint(sizes * scales) * (_SCALES[0] / scales)).astype(np.int64)

    heads, groups = _spellings()
    cells, is_last = np.empty((len(numbers), 4), np.uint32), np.ones(len(numbers), bool)
    for place in 3, 2, 1:
        higher = left // _GROUP
        group, left = left - higher * _GROUP, higher
        cells[:, place] = groups[group + _GROUP * is_last]
        is_last &= group == 0
    cells[:, 0] = heads[left + 10 * is_last + 20 * np.signbit(numbers)]
    cells.view(f"S{_CELL}")[unusual, 0] = [f" {NUMBER % number}" for number in numbers[unusual].tolist()]
    return [row.tobytes().translate(None, b"\0") for row in cells.reshape(len(matrix), -1)]


@cache
def _spellings() -> tuple[Ints, Ints]:
    """Four bytes each: all that comes before the decimals, and four decimals with and without final zeros."""
    heads = [f" {sign}{digit}{point}" for sign in ("", "-") for point in (".", "") for digit in range(10)]
    groups = [f"{group:04}" for group in range(_GROUP)]
    groups += [group.rstrip("0") for group in groups]
    return np.array(heads, "S4").view(np.uint32), np.array(groups, "S4").view(np.uint32)
