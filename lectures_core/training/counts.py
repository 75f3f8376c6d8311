"""The co-occurrence matrix of a whole corpus: sparse, symmetric, and counted a slice at a time."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.ppmi import ppmi
from lectures_core.kernels.co_occurrence import count_rows, list_places
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus

say = phrases(__file__)

TOKENS_PER_SLICE = 2_000_000
NEIGHBOURS_PER_SLICE = 2_000_000


class HalfMatrix:
    """The non-zero X_ij with j <= i. Row i is row_starts[i]:row_starts[i + 1] of columns and values."""

    def __init__(self, n: int) -> None:
        self.row_starts = np.zeros(n + 1, np.int64)
        self.columns = np.empty(0, np.int32)
        self.values = np.empty(0, np.float32)
        self.row_sums = np.zeros(n)  # of the counts, over both halves

    @property
    def arrays(self) -> tuple[Ints, Ints, Floats]:
        return self.row_starts, self.columns, self.values

    @property
    def share_of_zeros(self) -> float:
        """Of the whole matrix, in which each stored cell off the diagonal stands twice."""
        n = len(self.row_sums)
        on_diagonal = np.count_nonzero(self.columns == np.repeat(np.arange(n), np.diff(self.row_starts)))
        return float(1 - (2 * len(self.values) - on_diagonal) / n**2)

    def count(self, corpus: Corpus, m: int, by_distance: bool) -> Iterator[str]:
        """Fill the matrix, yielding a word on its progress before each slice of the work."""
        yield say("stage.counting-pairs")
        ids, n = corpus.ids, len(corpus.vocabulary)
        place_starts = np.zeros(n + 1, np.int64)
        for first in range(0, len(ids), TOKENS_PER_SLICE):
            place_starts[1:] += np.bincount(ids[first : first + TOKENS_PER_SLICE], minlength=n).cumsum()
        places, next_slot = np.empty(len(ids), np.int32), place_starts.copy()
        for first in range(0, len(ids), TOKENS_PER_SLICE):
            yield say("stage.counting-pairs")
            list_places(ids, first, min(first + TOKENS_PER_SLICE, len(ids)), next_slot, places)

        opens_sentence = np.zeros(len(ids) + 1, bool)
        opens_sentence[corpus.starts] = True
        worth = 1 / np.arange(1, m + 1) if by_distance else np.ones(m)
        for first, last in row_blocks(place_starts * 2 * m, NEIGHBOURS_PER_SLICE):
            yield say("stage.pairs-counted", share=f"{place_starts[first] / len(ids):.0%}")
            most_cells = min((place_starts[last] - place_starts[first]) * 2 * m, (last - first) * last)
            self._resize(self.row_starts[first] + most_cells)
            count_rows(
                ids, opens_sentence, places, place_starts, worth, first, last, *self.arrays, self.row_sums
            )
        self._resize(self.row_starts[-1])

    def row(self, i: int) -> Floats:
        """The whole of row i, zeros included. Its cells right of the diagonal are stored as column i."""
        row = np.zeros(len(self.row_sums))
        stored = slice(self.row_starts[i], self.row_starts[i + 1])
        row[self.columns[stored]] = self.values[stored]
        mirrored = np.flatnonzero(self.columns == i)
        row[np.searchsorted(self.row_starts, mirrored, side="right") - 1] = self.values[mirrored]
        return row

    def ppmi_row(self, i: int) -> Floats:
        """Merging all the other rows into one keeps the totals, which is all that PPMI needs of them."""
        row = self.row(i)
        return ppmi(np.stack([row, self.row_sums - row])).ppmi[0]

    def _resize(self, cells: int) -> None:
        # In place, so that the matrix is never in memory twice.
        self.columns.resize(cells, refcheck=False)
        self.values.resize(cells, refcheck=False)


def row_blocks(work_before: Ints, size: int) -> list[tuple[int, int]]:
    """Ranges of rows with about `size` work in each, given the work before each row and after the last.

    >>> row_blocks(np.array([0, 50, 55, 60, 62]), size=10)
    [(0, 1), (1, 3), (3, 4)]
    """
    cuts = np.searchsorted(work_before, np.arange(size, work_before[-1], size))
    return list(pairwise(sorted({0, *cuts.tolist(), len(work_before) - 1})))
