"""Ranking word pairs: do the cosines put the pairs in the same order as the ratings?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.evaluation.questions import DEFAULT_LIMIT, Pair, as_found, missing_from, rows_of
from lectures_core.formulas.spearman import chance_band, ranks, spearman
from lectures_core.turns import in_turns
from lectures_core.vectors import Vectors


@dataclass(frozen=True, eq=False)
class PairScore:
    """The answerable pairs with their cosines. Rank 1 is the most similar; ties share their mean rank."""

    pairs: tuple[Pair, ...]
    cosines: Floats
    rating_ranks: Floats
    cosine_ranks: Floats
    total: int
    missing: Counter[str]

    @property
    def answerable(self) -> int:
        return len(self.pairs)

    @property
    def spearman(self) -> float | None:
        """Pearson's correlation of the ranks. None if the ratings or the cosines do not vary."""
        result = spearman([pair.rating for pair in self.pairs], self.cosines)
        return result.rho if result.defined else None

    @property
    def chance(self) -> float:
        """Random vectors score 0 on average, and within ± this about 95 times in 100."""
        return chance_band(self.answerable)

    @property
    def worst_first(self) -> list[int]:
        """Positions in `pairs`, starting where the two rankings disagree most."""
        return np.argsort(-np.abs(self.rating_ranks - self.cosine_ranks), kind="stable").tolist()


def score_pairs(vectors: Vectors, pairs: Sequence[Pair], limit: int = DEFAULT_LIMIT) -> PairScore:
    """
    >>> vectors = Vectors(["tea", "coffee", "cup", "law"], [[1, 0], [1, 0.1], [1, 1], [0, 1]])
    >>> pairs = [Pair("tea", "coffee", 8), Pair("tea", "cup", 9), Pair("tea", "law", 0)]
    >>> score_pairs(vectors, pairs).spearman
    0.5
    """
    words = [word for pair in pairs for word in pair[:2]]
    rows = rows_of(vectors, words, limit)
    known = []
    for pair in in_turns(pairs):
        if not missing_from(rows, pair[:2]):
            first, second = as_found(vectors, rows, pair[:2])
            known.append(Pair(first, second, pair.rating))
    unit, index = vectors.unit, vectors.index
    cosines = np.clip([float(unit[index[pair.first]] @ unit[index[pair.second]]) for pair in known], -1, 1)
    ratings = np.array([pair.rating for pair in known])
    missing = Counter(missing_from(rows, words))
    return PairScore(tuple(known), cosines, ranks(ratings), ranks(cosines), len(pairs), missing)
