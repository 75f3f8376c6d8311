"""One pass of subsampling over a text: a draw for every token, and then windows over the survivors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lectures_core.arrays import Floats, Ints


@dataclass(frozen=True)
class Thinning:
    """Tokens are numbered through the whole text."""

    words: Ints  # each token's word,
    sentence: Ints  # its sentence,
    r: Floats  # and its random draw
    kept: NDArray[np.bool_]
    counts: Ints  # survivors of each word

    def window(self, centre: int, m: int, thinned: bool = True) -> list[int]:
        """The m tokens on each side of the centre, within its sentence. Dropped ones take up no room."""
        present = np.flatnonzero((self.sentence == self.sentence[centre]) & (self.kept | (not thinned)))
        return [*present[present < centre][-m:].tolist(), *present[present > centre][:m].tolist()]

    def newly_reached(self, centre: int, m: int) -> list[int]:
        """The tokens that were too far from the centre until others were dropped."""
        return [token for token in self.window(centre, m) if abs(token - centre) > m]

    def pairs(self, m: int, thinned: bool = True) -> Ints:
        """One row per training pair: its centre token and its context token."""
        present = np.flatnonzero(self.kept | (not thinned))
        places = np.arange(len(present))[:, None] + np.array([*range(-m, 0), *range(1, m + 1)])
        centres, sides = np.nonzero((places >= 0) & (places < len(present)))
        found = np.column_stack([present[centres], present[places[centres, sides]]])
        return found[self.sentence[found[:, 0]] == self.sentence[found[:, 1]]]

    def pairs_with(self, word: int, m: int, thinned: bool = True) -> int:
        """How many of the pairs have this word on either side."""
        return int((self.words[self.pairs(m, thinned)] == word).any(axis=1).sum())


def thin(ids: Sequence[Sequence[int]], drop: Floats, rng: np.random.Generator) -> Thinning:
    """Each token draws its own r from 0 to 1, and is dropped if r < P(w).

    >>> result = thin([[0, 1, 1, 2]], np.array([0.0, 1.0, 0.0]), np.random.default_rng(0))
    >>> result.kept.tolist(), result.window(0, m=1, thinned=False), result.window(0, m=1)
    ([True, False, False, True], [1], [3])
    """
    words = np.concatenate(ids)
    sentence = np.repeat(np.arange(len(ids)), [len(tokens) for tokens in ids])
    r = rng.random(len(words))
    kept = r >= drop[words]
    return Thinning(words, sentence, r, kept, np.bincount(words[kept], minlength=len(drop)))
