"""N-gram language models: the next word's probability from counts, two cures for zeros, and perplexity."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product

import numpy as np

from lectures_core.arrays import Floats, Ints, steady

Sentences = Sequence[Sequence[int]]
History = tuple[int, ...]

# Stands in for the words before a sentence's first. As an index it picks the last row of a table.
START = -1
DISCOUNT = 0.75


def n_grams(sentences: Sentences, N: int) -> list[tuple[History, int]]:
    """Every word, with the N − 1 words before it in its sentence.

    >>> n_grams([[0, 1, 2]], N=3)
    [((-1, -1), 0), ((-1, 0), 1), ((0, 1), 2)]
    """
    padded = [(START,) * (N - 1) + tuple(sentence) for sentence in sentences]
    return [(words[t - N + 1 : t], words[t]) for words in padded for t in range(N - 1, len(words))]


def places_after(sentences: Sentences, history: History) -> list[tuple[int, int]]:
    """The sentence and position of each word that follows this history.

    >>> places_after([[0, 1], [2, 0, 2]], history=(0,))
    [(0, 1), (1, 2)]
    """
    size = len(history)
    padded = ((START,) * size + tuple(sentence) for sentence in sentences)
    return [
        (s, t)
        for s, words in enumerate(padded)
        for t in range(len(words) - size)
        if words[t : t + size] == history
    ]


def count_next(sentences: Sentences, history: History, n: int) -> Ints:
    """c(history, w) for each of the n words w."""
    followers = [sentences[s][t] for s, t in places_after(sentences, history)]
    return np.bincount(np.array(followers, dtype=int), minlength=n)


def likeliest_unseen(sentences: Sentences, word: int, n: int) -> list[int]:
    """The words that never follow `word`. First come those that follow words used as it is.

    >>> likeliest_unseen([[0, 2], [1, 2], [1, 3]], word=0, n=4)[0]
    3
    """
    follows = np.zeros((n + 1, n))
    for (before,), after in n_grams(sentences, 2):
        follows[before, after] = 1
    likeness = follows @ follows[word]
    return [int(w) for w in np.argsort(-steady(likeness @ follows), kind="stable") if not follows[word, w]]


@dataclass(frozen=True)
class AddK:
    counts: Ints
    denominator: float
    p: Floats


def add_k(counts: Ints, k: float) -> AddK:
    """P(w | h) = (c(h, w) + k) / (c(h) + k·n). With k = 0 these are the plain shares.

    >>> add_k(np.array([2, 1, 0]), k=1).p.round(2).tolist()
    [0.5, 0.33, 0.17]
    """
    denominator = float(counts.sum() + k * len(counts))
    # A history that never occurred gives 0/0 when k = 0: no word gets any probability.
    p = (counts + k) / denominator if denominator else np.zeros(len(counts))
    return AddK(counts, denominator, p)


@dataclass(frozen=True)
class BackOff:
    counts: Ints
    trimmed: Floats  # the counts, less D
    kept: Floats  # the probability that the seen words keep
    reserve: float  # what they give up, together
    shorter: Floats  # P(w | the history without its first word)
    unseen_total: float  # the unseen words' part of that
    shares: Floats  # how the unseen words divide the reserve
    p: Floats


def back_off(sentences: Sentences, history: History, n: int, D: float = DISCOUNT) -> BackOff:
    """Take D from each seen count; the unseen words share it as a shorter history suggests.

    >>> back_off([[0, 1], [0, 1], [1, 2]], history=(0,), n=3).p.round(3).tolist()
    [0.25, 0.625, 0.125]
    """
    counts = count_next(sentences, history, n)
    unseen = counts == 0
    shorter = back_off(sentences, history[1:], n, D).p if history else np.full(n, 1 / n)
    if not unseen.any():  # nobody needs a share, so nothing is taken
        p = counts / counts.sum()
        return BackOff(counts, counts * 1.0, p, 0.0, shorter, 0.0, np.zeros(n), p)
    trimmed = np.maximum(counts - D, 0)
    kept = trimmed / max(counts.sum(), 1)
    reserve = float(1 - kept.sum())
    unseen_total = float(shorter[unseen].sum())
    shares = shorter * unseen / unseen_total
    return BackOff(counts, trimmed, kept, reserve, shorter, unseen_total, shares, kept + reserve * shares)


@dataclass(frozen=True)
class Perplexity:
    p: Floats
    product: float  # the probability of the whole text
    inverse: Floats  # 1/p: each word's own perplexity
    surprise: Floats  # −ln p
    cross_entropy: float
    perplexity: float


def perplexity(p: Floats) -> Perplexity:
    """exp of the mean of −ln p, where p holds the probability given to each word that really came.

    >>> round(perplexity(np.array([1 / 2, 1 / 8])).perplexity, 6)
    4.0
    """
    with np.errstate(divide="ignore"):  # one zero makes it infinite, and that is the right answer
        inverse = 1 / p
    surprise = np.log(inverse)
    cross_entropy = float(surprise.mean())
    return Perplexity(p, float(p.prod()), inverse, surprise, cross_entropy, float(np.exp(cross_entropy)))


def unseen_histories(sentences: Sentences, N: int, most: int | None = None) -> list[History]:
    """New ways to open a sentence: histories that the text lacks, though it has each word at that place.

    >>> unseen_histories([[0, 1, 4], [2, 3, 4]], N=3)
    [(0, 3), (2, 1)]
    """
    seen = {history for history, _ in n_grams(sentences, N)}
    places = [dict.fromkeys(words[t] for words in sentences if t < len(words)) for t in range(N - 1)]
    return list(islice((history for history in product(*places) if history not in seen), most))


@dataclass(frozen=True)
class Sparsity:
    N: int
    grams: list[tuple[int, ...]]
    possible: int

    @property
    def seen(self) -> int:
        return len(self.grams)

    @property
    def share(self) -> float:
        return self.seen / self.possible


def sparsity(sentences: Sentences, N: int, n: int) -> Sparsity:
    """Which of the n^N sequences of N words occur in the text.

    >>> sparsity([[0, 1, 0, 1]], N=2, n=2)
    Sparsity(N=2, grams=[(0, 1), (1, 0)], possible=4)
    """
    grams = ((*history, word) for history, word in n_grams(sentences, N) if START not in history)
    return Sparsity(N, list(dict.fromkeys(grams)), n**N)
