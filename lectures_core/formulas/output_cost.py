"""What one prediction costs under each of word2vec's three objectives."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from lectures_core.arrays import Ints
from lectures_core.formulas.huffman import balanced, huffman


@dataclass(frozen=True)
class OutputCost:
    """Rows of U that are scored and then moved, on average, for one pair."""

    softmax: int
    balanced_tree: float
    huffman_tree: float


def output_cost(counts: Ints) -> OutputCost:
    """Every word for the softmax; one fork per turn for a tree.

    >>> output_cost(np.array([4, 2, 1, 1]))
    OutputCost(softmax=4, balanced_tree=2.0, huffman_tree=1.75)
    """
    return OutputCost(len(counts), balanced(counts).mean_code_length, huffman(counts).mean_code_length)


@cache
def zipf_cost(words: int) -> OutputCost:
    """For counts that fall as 1/rank, as they roughly do in real text."""
    return output_cost(100 * words // np.arange(1, words + 1))


def multiplications(rows: float, dim: int) -> float:
    """Each row costs d for its score, d for its share of ∂J/∂v_c and d for its own gradient."""
    return 3 * rows * dim
