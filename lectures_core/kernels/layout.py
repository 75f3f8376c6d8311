"""How the word2vec kernels want their numbers laid out in memory."""

import numpy as np

from lectures_core.arrays import Floats

LANES = 16  # float32 numbers in one cache line, and in the widest vector register
TILE = 6  # output rows handled together: a word and its usual five negatives


def round_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple


def aligned_zeros(rows: int, dim: int) -> Floats:
    """A float32 table whose rows are whole cache lines. The padding has no gradient, so it stays zero.

    >>> table = aligned_zeros(3, 100)
    >>> table.shape, table.ctypes.data % 64
    ((3, 112), 0)
    """
    width = round_up(dim, LANES)
    memory = np.zeros(rows * width + LANES, np.float32)
    skip = -memory.ctypes.data // memory.itemsize % LANES
    return memory[skip : skip + rows * width].reshape(rows, width)
