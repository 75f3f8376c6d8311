"""How far a word lies from itself in two sets of vectors, and how far chance would put it."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.phrases import phrases
from lectures_core.projection import rotation
from lectures_core.studies.running import Slices
from lectures_core.vectors import Vectors, unit_length

# A word's limit is MARGIN times the furthest that shuffling moved it or any of its PEERS nearest in count.
PEERS, MARGIN = 100, 1.25
NEIGHBOURS = 6
COSINES_PER_SLICE = 1_000_000

# Each word's nearest words, and its cosines with them.
Neighbourhoods: TypeAlias = tuple[list[tuple[str, ...]], Floats]

say = phrases(__file__)


def distances(first: Floats, second: Floats) -> Floats:
    """1 − cosine for each pair of rows, once the first matrix is turned to lie closest to the second.

    A row of NaN is a word with no vector. It takes no part, and its distance is NaN.

    >>> square = np.array([[1.0, 0], [0, 1], [-1, 0], [0, -1]])
    >>> distances(square, np.roll(square, 1, axis=0)).tolist()
    [0.0, 0.0, 0.0, 0.0]
    """
    known = ~np.isnan(first + second).any(axis=1)
    found = np.full(len(first), np.nan)
    x, y = _directions(first[known]), _directions(second[known])
    found[known] = np.clip(1 - np.sum(x @ rotation(x, y) * y, axis=1), 0, 2)
    return found.round(6)  # The vectors are float32.


def angle(distance: float) -> float:
    """In degrees.

    >>> angle(0), angle(1), angle(2.5)
    (0.0, 90.0, 180.0)
    """
    return math.degrees(math.acos(max(1 - distance, -1)))


def _directions(rows: Floats) -> Floats:
    """Centred, because the direction that all of a model's words share would make every move look small."""
    unit = unit_length(rows.astype(np.float64))
    return unit_length(unit - unit.mean(axis=0))


def limits(counts: Ints, shuffled_counts: Ints, shuffled: Floats) -> Floats:
    """The distance past which a word counts as changed. Counts have a row for each of two texts.

    Rare words move further by chance. Shuffling evens out a word's two counts, so its own distance there is
    not enough: it is also held against the words that were as rare there as it is in the real texts.
    """
    known = np.flatnonzero(~np.isnan(shuffled))
    rarities = (1 / shuffled_counts[:, known]).sum(axis=0)
    order, width = np.argsort(rarities, kind="stable"), min(PEERS, len(known))
    furthest = np.lib.stride_tricks.sliding_window_view(shuffled[known[order]], width).max(axis=1)
    place = np.searchsorted(rarities[order], (1 / counts).sum(axis=0)) - width // 2
    return (MARGIN * np.fmax(shuffled, furthest[np.clip(place, 0, len(furthest) - 1)])).round(6)


def neighbourhoods(vectors: Vectors, words: Sequence[str]) -> Slices[Neighbourhoods]:
    """The nearest words to each of these."""
    rows, most = np.array([vectors.index[word] for word in words]), min(NEIGHBOURS, len(vectors) - 1)
    nearest: list[tuple[str, ...]] = []
    values = []
    for block in np.array_split(rows, min(len(rows), 1 + len(rows) * len(vectors) // COSINES_PER_SLICE)):
        yield say("stage.neighbours"), len(nearest) / len(rows)
        cosines = np.clip(vectors.unit[block] @ vectors.unit.T, -1, 1)
        cosines[np.arange(len(block)), block] = -np.inf
        best = np.sort(np.argpartition(cosines, -most)[:, -most:])
        order = np.argsort(-np.take_along_axis(cosines, best, 1), kind="stable")
        best = np.take_along_axis(best, order, 1)
        nearest += [tuple(vectors.words[row] for row in each) for each in best.tolist()]
        values.append(np.take_along_axis(cosines, best, 1))
    return nearest, np.concatenate(values)
