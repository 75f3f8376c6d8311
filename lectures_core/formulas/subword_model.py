"""A fastText model small enough to follow by hand: a few words, their n-grams, and two dimensions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import descend
from lectures_core.formulas.fasttext import Composition, FastText, compose, fasttext
from lectures_core.text.subwords import character_ngrams


@dataclass(frozen=True)
class SubwordModel:
    words: tuple[str, ...]  # the vocabulary: rows of V and U
    dictionary: tuple[str, ...]  # G: rows of Z
    sizes: tuple[int, int]
    V: Floats
    Z: Floats
    U: Floats

    def ngrams(self, word: str) -> list[str]:
        return character_ngrams(word, *self.sizes)

    def seen(self, word: str) -> list[str]:
        """The word's n-grams that are in G, repeats included."""
        return [gram for gram in self.ngrams(word) if gram in self.dictionary]

    def rows(self, word: str) -> list[int]:
        return [self.dictionary.index(gram) for gram in self.seen(word)]

    def vector(self, word: str) -> Composition:
        """Of any word that is in the vocabulary or has an n-gram in G."""
        c = self.words.index(word) if word in self.words else None
        return compose(self.V, self.Z, c, self.rows(word))

    def predict(self, centre: str, context: str) -> FastText:
        c, o = self.words.index(centre), self.words.index(context)
        return fasttext(self.V, self.Z, self.U, c, self.rows(centre), o)

    def learn(self, step: FastText, rate: float) -> Self:
        return replace(
            self,
            V=descend(self.V, step.grad_V, rate),
            Z=descend(self.Z, step.grad_Z, rate),
            U=descend(self.U, step.grad_U, rate),
        )


def starting_model(words: Sequence[str], min_n: int, max_n: int, seed: int) -> SubwordModel:
    """Made-up vectors with one decimal place. They all lean rightwards, so that a sum can be drawn untangled.

    >>> model = starting_model(["tea", "teas"], 3, 3, seed=0)
    >>> model.dictionary, model.seen("steam")
    (('<te', 'tea', 'ea>', 'eas', 'as>'), ['tea'])
    """
    words = tuple(dict.fromkeys(words))
    dictionary = tuple(dict.fromkeys(gram for word in words for gram in character_ngrams(word, min_n, max_n)))
    rng = np.random.default_rng(seed)
    V, Z = (rng.integers((2, -4), (6, 5), size=(rows, 2)) / 10 for rows in (len(words), len(dictionary)))
    angles = 2 * np.pi * (np.arange(len(words)) - 0.4) / 3
    U = np.column_stack([np.cos(angles), np.sin(angles)]).round(1)
    return SubwordModel(words, dictionary, (min_n, max_n), V, Z, U)
