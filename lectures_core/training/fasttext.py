"""fastText: skip-gram whose centre vector is made of the word's own row and its n-grams' rows."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.kernels.examples import Lists
from lectures_core.phrases import phrases
from lectures_core.text.subwords import character_ngrams
from lectures_core.training.word2vec import Word2VecTrainer
from lectures_core.vectors import Vectors

say = phrases(__file__)


def _number_ngrams(words: Sequence[str], min_n: int, max_n: int) -> tuple[dict[str, int], Lists]:
    """Each distinct n-gram's number, in order of appearance, and each word's rows of V."""
    index: dict[str, int] = {}
    rows, ends = array("i"), [0]
    for number, word in enumerate(words):
        rows.append(number - len(words))  # Word rows come before those of the n-grams.
        rows.extend([index.setdefault(ngram, len(index)) for ngram in character_ngrams(word, min_n, max_n)])
        ends.append(len(rows))
    return index, Lists(np.asarray(rows) + len(words), np.array(ends, np.int32))


@dataclass(frozen=True, eq=False)
class Subwords:
    """The trained vector z_g of every n-gram g in the vocabulary. Call it for any word's vector."""

    words: tuple[str, ...]
    Z: Floats
    min_n: int
    max_n: int
    mean: bool  # The practical recipe averages a word's n-grams; the lecture adds them up.

    @cached_property
    def index(self) -> dict[str, int]:
        """Each n-gram's row of Z. It is large, and training never reads it, so it is made on demand."""
        index, _ = _number_ngrams(self.words, self.min_n, self.max_n)
        return index

    def ngrams(self, word: str) -> list[str]:
        return character_ngrams(word, self.min_n, self.max_n)

    def seen(self, word: str) -> list[str]:
        """The word's n-grams that training met, repeats included."""
        return [ngram for ngram in self.ngrams(word) if ngram in self.index]

    def __call__(self, word: str) -> Floats:
        about = {"word": word, "shortest": self.min_n, "longest": self.max_n}
        if not self.ngrams(word):
            raise InputError(say("no-n-grams.short", **about))
        seen = self.seen(word)
        if not seen:
            raise InputError(say("no-n-grams.unseen", **about))
        rows = self.Z[[self.index[ngram] for ngram in seen]]
        return rows.mean(axis=0) if self.mean else rows.sum(axis=0)


class FastTextTrainer(Word2VecTrainer):
    """V has a row per word and then one per distinct n-gram: no hashing, so none is shared or idle."""

    def rows(self, ids: Ints) -> Floats:
        return (self._composition[ids] @ self._network.V)[:, : self.settings.dim]

    def subwords(self) -> Subwords:
        """The n-gram vectors so far."""
        Z = self.V[len(self.vocabulary) :]
        if not self.done:
            Z = Z.copy()
        Z.flags.writeable = False
        return Subwords(
            self.vocabulary.words, Z, self.settings.min_n, self.settings.max_n, self._network.mean
        )

    def snapshot(self) -> Vectors:
        # In blocks, so that Vectors' own copy is the only large piece of new memory.
        blocks = np.array_split(np.arange(len(self.vocabulary)), 1 + len(self.vocabulary) // 1000)
        matrix = [row for block in blocks for row in self.rows(block)]
        return Vectors(self.vocabulary.words, matrix, counts=self.vocabulary.counts, unknown=self.subwords())

    def _input_rows(self) -> Lists:
        words = self.vocabulary.words
        _, (items, starts) = _number_ngrams(words, self.settings.min_n, self.settings.max_n)
        lengths = np.diff(starts)
        shares = 1 / lengths if self.settings.recipe == "practical" else np.ones(len(words))
        self._composition = csr_array((np.repeat(shares.astype(np.float32), lengths), items, starts))
        return Lists(items.view(np.uint32), starts.view(np.uint32))
