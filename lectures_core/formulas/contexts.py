"""A word as the counts of its contexts: the distributional hypothesis turned into a vector."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lectures_core.arrays import Floats, Ints, steady
from lectures_core.formulas.cosine import cosine_matrix
from lectures_core.formulas.svd import svd, truncate
from lectures_core.text.windows import Window, windows

Kind = Literal["both", "left", "right", "document"]


@dataclass(frozen=True)
class Contexts:
    occurrences: tuple[Window, ...]
    found: tuple[tuple[int, ...], ...]  # for each occurrence, the contexts that it adds 1 to
    counts: Ints  # by word, or by document

    def after(self, occurrences: Iterable[int]) -> Ints:
        """The counts once only these occurrences have been read."""
        so_far = [context for occurrence in occurrences for context in self.found[occurrence]]
        return np.bincount(np.array(so_far, dtype=int), minlength=len(self.counts))


def contexts(sentences: Sequence[Sequence[int]], word: int, kind: Kind, m: int) -> Contexts:
    """Count what stands within m places of the word, or which documents (here sentences) it is in.

    >>> sentences = [[0, 1, 2], [0, 1], [2, 0]]
    >>> [contexts(sentences, 1, kind, m=1).counts.tolist() for kind in ("both", "left", "document")]
    [[2, 0, 1], [2, 0, 0], [1, 1, 0]]
    """
    direction = "both" if kind == "document" else kind
    holding = [sentence if word in sentence else () for sentence in sentences]
    occurrences = tuple(window for window in windows(holding, m, direction) if window.centre == word)
    if kind == "document":
        size = len(sentences)
        found: list[tuple[int, ...]] = [(window.sentence,) for window in occurrences]
    else:
        size = 1 + max(map(max, sentences))
        found = [tuple(window.context) for window in occurrences]

    counts = np.zeros(size, dtype=int)
    for around in found:
        for context in around:
            counts[context] += 1
    return Contexts(occurrences, tuple(found), counts)


def count_table(sentences: Sequence[Sequence[int]], m: int) -> Ints:
    """A row of neighbour counts for every word.

    >>> count_table([[0, 1, 2]], m=1).tolist()
    [[0, 1, 0], [1, 0, 1], [0, 1, 0]]
    """
    n = 1 + max(map(max, sentences))
    table = np.zeros((n, n), dtype=int)
    for window in windows(sentences, m):
        for context in window.context:
            table[window.centre, context] += 1
    return table


def kinship(table: Ints) -> Floats:
    """How well each two words would show the hypothesis: their cosine, times the contexts that they share,
    times the contexts of the one that has fewer.

    The cosine alone would favour two words that each occur once, after “the”.

    >>> kinship(np.array([[3, 4], [4, 3], [0, 1]])).round(2).tolist()
    [[0.0, 3.84, 0.8], [3.84, 0.0, 0.6], [0.8, 0.6, 0.0]]
    """
    met = (table > 0).astype(float)
    scores = cosine_matrix(table) * (met @ met.T) * np.minimum.outer(met.sum(axis=1), met.sum(axis=1))
    np.fill_diagonal(scores, 0)
    return steady(scores)


def squeezed(counts: Ints, d: int) -> Floats:
    """Dense vectors from counts: each row along the d directions in which the rows differ most."""
    # A direction has no sign of its own. This way, the first row is never negative.
    return -truncate(svd(counts - counts.mean(axis=0)), d).vectors


def frequent_table(ids: Ints, starts: Ints, n: int, m: int) -> Ints:
    """`count_table` for a whole corpus, whose sentences begin at `starts`, kept to its first n words.

    >>> frequent_table(np.array([0, 1, 2, 1, 0]), np.array([0, 3, 5]), n=2, m=1).tolist()
    [[0, 2], [2, 0]]
    """
    sentence = np.bincount(starts, minlength=len(ids))[: len(ids)].cumsum()
    cells = np.zeros(n * n, dtype=int)
    for gap in range(1, m + 1):
        left, right = ids[:-gap], ids[gap:]
        counted = (sentence[:-gap] == sentence[gap:]) & (left < n) & (right < n)
        cells += np.bincount(left[counted] * n + right[counted], minlength=n * n)
    table = cells.reshape(n, n)
    return table + table.T
