"""PPMI and products for a symmetric sparse matrix of which only the cells with j <= i are stored."""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import borrowing_kernel


@borrowing_kernel
def weigh_by_ppmi(
    row_starts: Ints, columns: Ints, values: Floats, first: int, last: int, sums: Floats
) -> None:
    """Twin of formulas/ppmi.py, in place."""
    N = np.sum(sums)
    for i in range(first, last):
        for cell in range(row_starts[i], row_starts[i + 1]):
            expected = sums[i] * sums[columns[cell]] / N
            values[cell] = max(np.log(values[cell] / expected), 0.0)


@borrowing_kernel
def add_product(
    row_starts: Ints, columns: Ints, values: Floats, first: int, last: int, Q: Floats, Y: Floats
) -> float:
    """Y += A Q for the stored rows first..last and their mirror images. Returns their sum of squares."""
    squares = 0.0
    for i in range(first, last):
        q_i, y_i = Q[i], Y[i]
        for cell in range(row_starts[i], row_starts[i + 1]):
            j, a = columns[cell], values[cell]
            if a == 0:
                continue
            q_j, y_j = Q[j], Y[j]
            for k in range(len(q_i)):
                y_i[k] += a * q_j[k]
            squares += a * a
            if j != i:
                for k in range(len(q_i)):
                    y_j[k] += a * q_i[k]
                squares += a * a
    return squares
