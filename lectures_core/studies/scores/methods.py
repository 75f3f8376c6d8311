"""Several methods on one corpus: a sweep over the amount of text, which keeps vectors to look at."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from lectures_core.projection import Projection, pca
from lectures_core.studies.scores.exam import Sets
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import METHODS, Design, Trial
from lectures_core.studies.scores.verdicts import Standing, unbeaten
from lectures_core.text.corpus import Corpus
from lectures_core.vectors import Vectors

KEPT_WORDS = 30_000


def contest_design(
    corpus: Corpus, methods: Sequence[str], seeds: int, shares: Sequence[float] = (1,), **common: Any
) -> Design:
    """Each method takes its defaults for that much text, or a small share would be undertrained as well."""
    sizes = list(dict.fromkeys(math.ceil(share * len(corpus)) for share in shares))
    chosen = {name: value for name, value in common.items() if value is not None}
    return Design("tokens", sizes, {name: METHODS[name] | chosen for name in methods}, seeds, retune=True)


class Contest(Sweep):
    def __init__(self, corpus: Corpus, design: Design, sets: Sets) -> None:
        super().__init__(corpus, design, sets)
        self.vectors: dict[str, Vectors] = {}  # Each method's first seed on the most text.

    @property
    def nbytes(self) -> int:
        return super().nbytes + sum(
            2 * kept.matrix.nbytes + 150 * len(kept) for kept in self.vectors.values()
        )

    def winner(self, task: str, methods: Sequence[str], tokens: int) -> str | None:
        """The one of these that beats all the others. One seed alone decides nothing."""
        standings: dict[str, Standing] = {}
        for method in methods:
            if standing := self.standing(task, method, tokens):
                standings[method] = standing
        if len(standings) < 2 or min(len(each.runs) for each in standings.values()) < 2:
            return None
        best, *rivals = unbeaten(standings)
        return None if rivals else best

    def _keep(self, trial: Trial, vectors: Vectors) -> None:
        if trial.tokens == self.tokens and trial.method not in self.vectors:
            kept = vectors.head(KEPT_WORDS)
            # Without fastText's n-grams, which are most of its size.
            self.vectors[trial.method] = Vectors(kept.words, kept.matrix, counts=kept.counts)


def aligned_maps(
    models: Mapping[str, Vectors], words: Sequence[str]
) -> tuple[list[str], dict[str, Projection]]:
    """The words that all models have, and each model's PCA of them, turned to match the first model's."""
    shared = [word for word in words if all(word in vectors.index for vectors in models.values())]
    maps: dict[str, Projection] = {}
    for name, vectors in models.items() if shared else ():
        first = next(iter(maps.values())).points if maps else None
        maps[name] = pca(vectors.unit[[vectors.index[word] for word in shared]], previous=first)
    return shared, maps
