"""The OOV vector: rare words become one token, trained like any word, that stands in for the unknown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.descent import KEPT_DECIMALS, Weights, descend, starting_weights
from lectures_core.text.vocabulary import OOV, Vocabulary


@dataclass(frozen=True)
class OovModel:
    words: tuple[str, ...]  # the vocabulary, and last of all OOV
    start: Floats
    V: Floats
    neighbours: Floats  # how often each word stood beside OOV: all that its vector learnt from

    def row(self, word: str) -> int:
        """The word's own row if it has one, or else OOV's."""
        return self.words.index(word if word in self.words else OOV)


def train_with_oov(
    sentences: Sequence[Sequence[str]],
    vocabulary: Vocabulary,
    min_count: int,
    steps: int = 120,
    change_start: Callable[[Floats], Floats] = np.asarray,
) -> OovModel:
    """2-D skip-gram vectors, with a window of ±1, for a text whose rare words have become OOV.

    >>> counts = Vocabulary(("tea", "green", "black"), np.array([2, 1, 1]))
    >>> model = train_with_oov([["green", "tea"], ["black", "tea"]], counts, min_count=2)
    >>> model.words, model.row("green"), model.row("tractor")
    (('tea', '<OOV>'), 1, 1)
    """
    frequent = [
        word for word, count in zip(vocabulary.words, vocabulary.counts, strict=True) if count >= min_count
    ]
    words = (*(word for word in frequent if word != OOV), OOV)
    index = {word: row for row, word in enumerate(words)}
    rows = [[index.get(word, index[OOV]) for word in sentence] for sentence in sentences]
    pairs = co_occurrence(rows, len(words), m=1).X

    drawn = starting_weights(len(words), seed=0)
    start = weights = Weights(change_start(drawn.V), drawn.U)
    for _ in range(steps):
        moved = step_on_all_pairs(weights, pairs, rate=1.0)
        weights = Weights(moved.V.round(KEPT_DECIMALS), moved.U.round(KEPT_DECIMALS))
    return OovModel(words, start.V, weights.V, pairs[-1].copy())


def step_on_all_pairs(weights: Weights, pairs: Floats, rate: float) -> Weights:
    """One step against skip-gram's mean gradient. pairs[c, o] counts the pairs of centre c and context o."""
    V, U = weights.V, weights.U
    scores, per_centre = V @ U.T, pairs.sum(axis=1, keepdims=True)
    # In place, since a new n × n array for each operation would take most of the time.
    scores -= scores.max(axis=1, keepdims=True)
    errors = np.exp(scores, out=scores)
    errors *= per_centre / errors.sum(axis=1, keepdims=True)
    errors -= pairs
    total = max(per_centre.sum(), 1)
    return Weights(descend(V, errors @ U / total, rate), descend(U, errors.T @ V / total, rate))
