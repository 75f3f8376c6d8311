"""One-hot vectors: a place for every word, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats

FLOAT32_BYTES = 4


def one_hot(words: Sequence[int], n: int) -> Floats:
    """One row per word: w_ij is 1 if j = i and 0 otherwise, in a vocabulary of n words.

    >>> one_hot([2, 0], n=3).tolist()
    [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]
    """
    rows = np.zeros((len(words), n))
    for row, i in zip(rows, words, strict=True):
        row[i] = 1
    return rows


@dataclass(frozen=True)
class Memory:
    n: int
    d: int
    one_hot_bytes: int
    dense_bytes: int
    ratio: float


def memory(n: int, d: int) -> Memory:
    """The room that a whole vocabulary takes, written out: n × n numbers against n × d.

    >>> memory(n=50_000, d=100)
    Memory(n=50000, d=100, one_hot_bytes=10000000000, dense_bytes=20000000, ratio=500.0)
    """
    return Memory(n, d, n * n * FLOAT32_BYTES, n * d * FLOAT32_BYTES, n / d)
