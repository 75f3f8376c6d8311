"""Sparse twin of formulas/co_occurrence.py.

X is built a row at a time from a list of each word's places in the text, so nothing is hashed or sorted.
A symmetric window gives X_ij = X_ji, and only the cells with j <= i are kept.
"""

import numpy as np
from numpy.typing import NDArray

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import kernel


@kernel
def list_places(ids: Ints, first: int, last: int, next_slot: Ints, places: Ints) -> None:
    """File the tokens first..last under their words: one stretch of a counting sort."""
    for place in range(first, last):
        places[next_slot[ids[place]]] = place
        next_slot[ids[place]] += 1


@kernel
def count_rows(
    ids: Ints,
    opens_sentence: NDArray[np.bool_],
    places: Ints,
    place_starts: Ints,
    worth: Floats,
    first: int,
    last: int,
    row_starts: Ints,
    columns: Ints,
    values: Floats,
    row_sums: Floats,
) -> None:
    """Append the rows first..last. A neighbour at distance d adds worth[d - 1]."""
    row = np.zeros(last)
    end = row_starts[first]
    for i in range(first, last):
        for place in places[place_starts[i] : place_starts[i + 1]]:
            for side in (-1, 1):
                neighbour = np.int64(place)
                for weight in worth:
                    if opens_sentence[max(neighbour, neighbour + side)]:
                        break
                    neighbour += side
                    j = ids[neighbour]
                    if j <= i:
                        if row[j] == 0:
                            columns[end] = j
                            end += 1
                        row[j] += weight
        for cell in range(row_starts[i], end):
            j = columns[cell]
            values[cell] = row[j]
            row_sums[i] += row[j]
            if j != i:
                row_sums[j] += row[j]
            row[j] = 0
        row_starts[i + 1] = end
