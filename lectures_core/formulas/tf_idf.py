"""TF-IDF: a word matters to a document if it is common there and rare elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints, steady
from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)

Document = Sequence[Sequence[str]]  # sentences of words


@dataclass(frozen=True)
class Entry:
    """One word in one of N documents."""

    word: str
    document: int
    N: int
    count: float
    length: float
    tf: float
    df: int
    idf: float
    weight: float


@dataclass(frozen=True)
class TfIdf:
    words: tuple[str, ...]
    counts: Floats  # a row per document, a column per word
    lengths: Floats  # what each document's row is divided by
    tf: Floats
    df: Ints
    idf: Floats
    weights: Floats

    def keywords(self, document: int) -> list[int]:
        """The document's words of positive weight, heaviest first."""
        row = self.weights[document]
        return [int(word) for word in np.argsort(-steady(row), kind="stable") if row[word] > 0]

    def entry(self, document: int, word: int) -> Entry:
        count, tf, weight = (table[document, word] for table in (self.counts, self.tf, self.weights))
        N, length = len(self.counts), self.lengths[document]
        return Entry(self.words[word], document, N, count, length, tf, self.df[word], self.idf[word], weight)

    def arranged(self, words: Sequence[str]) -> "TfIdf":
        """The same numbers, with the columns in the order of `words`."""
        column = {word: number for number, word in enumerate(self.words)}
        order = [column[word] for word in words]
        counts, tf, weights = (table[:, order] for table in (self.counts, self.tf, self.weights))
        return TfIdf(tuple(words), counts, self.lengths, tf, self.df[order], self.idf[order], weights)


def tf_idf(documents: Sequence[Document], opening: float = 1) -> TfIdf:
    """tf × idf, with tf = count / length and idf = ln(N / df).

    A word in a document's first sentence counts `opening` times: the notes' remedy for ignoring position.

    >>> result = tf_idf([[["tea", "tea", "milk"]], [["tea", "lemon"]]])
    >>> result.words, result.weights[0].round(4).tolist()
    (('lemon', 'milk', 'tea'), [0.0, 0.231, 0.0])
    """
    if not documents or not all(any(document) for document in documents):
        raise InputError(say("empty-document"))
    words = tuple(sorted({word for document in documents for sentence in document for word in sentence}))
    column = {word: number for number, word in enumerate(words)}
    counts = np.zeros((len(documents), len(words)))
    for row, document in zip(counts, documents, strict=True):
        for place, sentence in enumerate(document):
            for word in sentence:
                row[column[word]] += opening if place == 0 else 1

    lengths = counts.sum(axis=1)
    tf = counts / lengths[:, None]
    df = (counts > 0).sum(axis=0)
    idf = np.log(len(documents) / df)
    return TfIdf(words, counts, lengths, tf, df, idf, weights=tf * idf)


def smoothed(plain: TfIdf) -> TfIdf:
    """scikit-learn's default: raw counts, idf = ln((1 + N) / (1 + df)) + 1, and rows of length 1.

    >>> smoothed(tf_idf([[["tea", "tea", "milk"]], [["tea", "lemon"]]])).weights[0].round(4).tolist()
    [0.0, 0.575, 0.8182]
    """
    counts, df = plain.counts, plain.df
    idf = np.log((1 + len(counts)) / (1 + df)) + 1
    lengths = np.linalg.norm(counts * idf, axis=1)
    return TfIdf(plain.words, counts, lengths, counts, df, idf, weights=counts * idf / lengths[:, None])


def shuffled(documents: Sequence[Document], rng: np.random.Generator) -> list[list[list[str]]]:
    """Each document with its words in a random order, cut into sentences of the old lengths."""
    result = []
    for document in documents:
        words = [word for sentence in document for word in sentence]
        order = iter(rng.permutation(len(words)))
        result.append([[words[next(order)] for _ in sentence] for sentence in document])
    return result
