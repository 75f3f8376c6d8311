"""formulas.n_grams for a whole corpus: the counting models that a neural one has to beat."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.n_grams import DISCOUNT, START, perplexity

if TYPE_CHECKING:  # Finished counts also answer in a browser, which reads no corpus.
    from lectures_core.text.corpus import Corpus

K_CHOICES = np.geomspace(1e-5, 10, 49)
CHUNK = 1 << 18


def grams_at(corpus: Corpus, positions: Ints, N: int) -> Ints:
    """A row for each position: the N − 1 words before it in its sentence, then its own word."""
    sentence_starts = corpus.starts[np.searchsorted(corpus.starts, positions, side="right") - 1]
    places = positions[:, None] + np.arange(1 - N, 1)
    return np.where(places >= sentence_starts[:, None], corpus.ids[np.maximum(places, 0)], np.int32(START))


def all_grams(corpus: Corpus, N: int) -> Ints:
    return grams_at(corpus, np.arange(len(corpus)), N)


class NGramModel:
    """The counts of one order, as sorted numbers with a digit per word. Up to trigrams they fit in 64 bits.

    Without `shorter` it is the unigram model; with it, the model of the next order.
    """

    def __init__(self, corpus: Corpus, shorter: NGramModel | None = None) -> None:
        self.shorter = shorter
        self.N: int = shorter.N + 1 if shorter else 1
        self.n = len(corpus.vocabulary)
        keys = np.arange(len(corpus))
        for chunk in np.array_split(keys, len(corpus) // CHUNK + 1):
            chunk[:] = self._keys(grams_at(corpus, chunk, self.N))
        self._seen, counts = np.unique(keys, return_counts=True)
        # All that follows one history is adjacent, so its sums are differences of running sums.
        self._running_counts = np.concatenate([[0], np.cumsum(counts)])

    def counts(self, grams: Ints) -> tuple[Ints, Ints]:
        """c(h, w) and c(h) for each row. Rows may be longer than N: the nearest words are used."""
        keys = self._keys(grams)
        first, last = np.searchsorted(self._seen, [keys, keys + 1])
        low, high = self._followers(keys)
        running = self._running_counts
        return running[last] - running[first], running[high] - running[low]

    def add_k(self, grams: Ints, k: float) -> Floats:
        count, total = self.counts(grams)
        return (count + k) / (total + k * self.n)

    def best_k(self, grams: Ints) -> float:
        """The k that gives these very rows their lowest perplexity, which flatters add-k."""
        count, total = self.counts(grams)
        return float(min(K_CHOICES, key=lambda k: np.log((total + k * self.n) / (count + k)).sum()))

    def back_off(self, grams: Ints) -> Floats:
        count, total = self.counts(grams)
        low, high = self._followers(self._keys(grams))
        kinds = high - low
        D = np.where(kinds == self.n, 0, DISCOUNT)
        reserve = np.where(total > 0, D * kinds / np.maximum(total, 1), 1)

        # The shorter model's probability for the words that this history has seen is not for sharing.
        histories, which = np.unique(np.stack([low, kinds])[:, count == 0], axis=1, return_inverse=True)
        owner = np.repeat(np.arange(histories.shape[1]), histories[1])
        offsets = histories[0] - (np.cumsum(histories[1]) - histories[1])
        followers = self._grams(self._seen[np.arange(len(owner)) + offsets[owner]])
        taken = np.bincount(owner, self._shorter_p(followers), minlength=histories.shape[1])

        p = (count - D) / np.maximum(total, 1)
        p[count == 0] = reserve[count == 0] * self._shorter_p(grams[count == 0]) / (1 - taken[which])
        return p

    def _shorter_p(self, grams: Ints) -> Floats:
        return self.shorter.back_off(grams) if self.shorter else np.full(len(grams), 1 / self.n)

    def _keys(self, grams: Ints) -> Ints:
        return np.ravel_multi_index(tuple(grams[:, -self.N :].T - START), (self.n + 1,) * self.N)

    def _grams(self, keys: Ints) -> Ints:
        return np.stack(np.unravel_index(keys, (self.n + 1,) * self.N), axis=1) + START

    def _followers(self, keys: Ints) -> Ints:
        """Where the seen n-grams with the same history as each key begin and end."""
        history = keys - keys % (self.n + 1)
        return np.searchsorted(self._seen, [history, history + self.n + 1])


@dataclass(frozen=True)
class Smoothed:
    """Held-out perplexities of one order."""

    k: float
    add_k: float
    back_off: float


def smoothed(model: NGramModel, grams: Ints) -> Smoothed:
    k = model.best_k(grams)
    return Smoothed(k, *(perplexity(p).perplexity for p in (model.add_k(grams, k), model.back_off(grams))))


def unseen_shares(train: Corpus, held_out: Corpus, longest: int) -> list[float]:
    """For N = 1, 2, ..., the share of the held-out N-grams that the training text never had."""
    ids = np.concatenate([train.ids, held_out.ids]).astype(np.int64)
    starts = np.concatenate([train.starts[:-1], held_out.starts + len(train)])
    place = np.arange(len(ids)) - np.repeat(starts[:-1], np.diff(starts))
    names, shares = np.zeros_like(ids), []
    for N in range(1, longest + 1):
        # Numbering the N-grams afresh at each order keeps their names small.
        _, names = np.unique(np.roll(names, 1) * len(train.vocabulary) + ids, return_inverse=True)
        whole = place >= N - 1
        seen = np.zeros(len(ids), dtype=bool)
        seen[names[: len(train)][whole[: len(train)]]] = True
        asked = names[len(train) :][whole[len(train) :]]
        shares.append(float(1 - seen[asked].mean()) if len(asked) else math.nan)
    return shares
