"""The OOV vector: rare words become one token, trained like any word, that stands in for the unknown."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.descent import Weights, descend, starting_weights
from lectures_core.text.vocabulary import OOV, Vocabulary


@dataclass(frozen=True)
class OovModel:
    words: tuple[str, ...]  # the vocabulary, and last of all OOV
    start: Floats
    V: Floats

    def row(self, word: str) -> int:
        """The word's own row if it has one, or else OOV's."""
        return self.words.index(word if word in self.words else OOV)


def train_with_oov(
    sentences: Sequence[Sequence[str]], vocabulary: Vocabulary, min_count: int, steps: int = 120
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
    rows = [[words.index(word if word in words else OOV) for word in sentence] for sentence in sentences]
    pairs = co_occurrence(rows, len(words), m=1).X

    start = weights = starting_weights(len(words), seed=0)
    for _ in range(steps):
        weights = step_on_all_pairs(weights, pairs, rate=1.0)
    return OovModel(words, start.V, weights.V)


def step_on_all_pairs(weights: Weights, pairs: Floats, rate: float) -> Weights:
    """One step against skip-gram's mean gradient. pairs[c, o] counts the pairs of centre c and context o."""
    V, U = weights.V, weights.U
    scores = V @ U.T
    exps = np.exp(scores - scores.max(axis=1, keepdims=True))
    p = exps / exps.sum(axis=1, keepdims=True)
    errors = (pairs.sum(axis=1, keepdims=True) * p - pairs) / max(pairs.sum(), 1)
    return Weights(descend(V, errors @ U, rate), descend(U, errors.T @ V, rate))
