"""Two rows of the co-occurrence matrix, and the sentences behind them, from a corpus in short pieces."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Ints
from lectures_core.phrases import phrases
from lectures_core.studies.running import Slices
from lectures_core.text.corpus import Corpus
from lectures_core.text.vocabulary import OOV
from lectures_core.training.left_out import kept_words
from lectures_core.training.settings import Settings

PAIRS_PER_SLICE = 500_000
QUOTES = 3
MARGIN = 7  # Tokens quoted on each side.

say = phrases(__file__)


class Quote(NamedTuple):
    """Part of a sentence, with "…" where it was cut, and the places of the word and its context in it."""

    tokens: tuple[str, ...]
    word: int
    context: int


class Piece(NamedTuple):
    """Whole sentences as a trainer sees them. For each token:"""

    ids: Ints
    places: Ints  # where it stands in the corpus
    left: Ints  # how many tokens its window holds on the left
    right: Ints

    def pairs(self, word: int) -> tuple[Ints, Ints]:
        """The positions of the word and of the context, for each pair that a window of the word holds."""
        at = np.flatnonzero(self.ids == word)
        reach = max(self.left[at].max(initial=0), self.right[at].max(initial=0))
        gaps = np.r_[-reach:0, 1 : reach + 1]
        centre, gap = np.nonzero((-self.left[at, None] <= gaps) & (gaps <= self.right[at, None]))
        return at[centre], at[centre] + gaps[gap]


class Scan:
    """As in training, a word with no vector becomes OOV, or is dropped before the windows are laid."""

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        self.corpus, self.window = corpus, settings.window
        self.kept = kept_words(corpus.vocabulary, settings)
        self.words, self.oov = corpus.vocabulary.words[: self.kept], None
        if settings.oov and self.kept < len(corpus.vocabulary):
            self.words += (OOV,) * (OOV not in self.words)
            self.oov = self.words.index(OOV)

    def occurrences(self, word: int) -> int:
        counts = self.corpus.vocabulary.counts
        return int(
            counts[: self.kept][word : word + 1].sum() + counts[self.kept :].sum() * (word == self.oov)
        )

    def count(self, asked: Sequence[int]) -> Slices[tuple[Ints, Ints]]:
        """The rows of the asked words, and the sum of every column of the whole matrix."""
        n = len(self.words)
        rows, totals = np.zeros((len(asked), n), np.int64), np.zeros(n, np.int64)
        for piece, share in self._pieces():
            totals += np.bincount(piece.ids, piece.left + piece.right, n).astype(np.int64)
            for row, word in zip(rows, asked, strict=True):
                row += np.bincount(piece.ids[piece.pairs(word)[1]], minlength=n)
            yield say("stage.counting"), share
        return rows, totals

    def quote(self, asked: Sequence[int], contexts: Sequence[int]) -> Slices[list[list[list[Quote]]]]:
        """For each context and asked word, the different sentences in which the two stand closest."""
        best: list[list[list[Quote]]] = [[[] for _ in asked] for _ in contexts]
        for piece, share in self._pieces():
            for side, word in enumerate(asked):
                centres, others = piece.pairs(word)
                met = piece.ids[others]
                for quotes, context in zip(best, contexts, strict=True):
                    pairs = np.flatnonzero(met == context)
                    at, to = piece.places[centres[pairs]], piece.places[others[pairs]]
                    quotes[side] = self._closest(quotes[side], at, to)
            yield say("stage.quoting"), share
        return best

    def quote_alone(self, word: int) -> Slices[list[Quote]]:
        """The word's first sentences, for when there is no context to show it with."""
        quotes: list[Quote] = []
        for piece, share in self._pieces():
            at = piece.places[piece.ids == word]
            if len(quotes := self._closest(quotes, at, at)) == QUOTES:
                break
            yield say("stage.quoting"), share
        return quotes

    def _closest(self, quotes: list[Quote], at: Ints, to: Ints) -> list[Quote]:
        if len(quotes) == QUOTES:  # Only a closer pair can still get in.
            closer = abs(at - to) < _gap(quotes[-1])
            at, to = at[closer], to[closer]
        order = np.argsort(abs(at - to), kind="stable")
        _, firsts = np.unique(np.searchsorted(self.corpus.starts, at[order], "right"), return_index=True)
        fresh = [self._quote(int(at[each]), int(to[each])) for each in order[np.sort(firsts)[: 3 * QUOTES]]]
        return sorted({quote.tokens: quote for quote in [*quotes, *fresh]}.values(), key=_gap)[:QUOTES]

    def _quote(self, at: int, to: int) -> Quote:
        sentence = int(np.searchsorted(self.corpus.starts, at, "right"))
        start, end = self.corpus.starts[sentence - 1 : sentence + 1].tolist()
        first, last = max(start, min(at, to) - MARGIN), min(end, max(at, to) + MARGIN + 1)
        tokens = [self.corpus.vocabulary.words[number] for number in self.corpus.ids[first:last]]
        before, after = ["…"] * (first > start), ["…"] * (last < end)
        return Quote((*before, *tokens, *after), at - first + len(before), to - first + len(before))

    def _pieces(self) -> Iterator[tuple[Piece, float]]:
        """Each with the share of the corpus that it brings us to."""
        corpus = self.corpus
        cuts = np.searchsorted(corpus.starts, np.arange(0, len(corpus), PAIRS_PER_SLICE // (self.window + 2)))
        for first, last in pairwise(np.unique([*cuts, len(corpus.starts) - 1])):
            starts = corpus.starts[first : last + 1]
            ids, places = corpus.ids[starts[0] : starts[-1]], np.arange(starts[0], starts[-1])
            if self.oov is None:
                ids, places = ids[ids < self.kept], places[ids < self.kept]
            else:
                ids = np.where(ids < self.kept, ids, self.oov)
            bounds, positions = np.searchsorted(places, starts), np.arange(len(ids))
            left = positions - np.repeat(bounds[:-1], np.diff(bounds))
            right = np.repeat(bounds[1:], np.diff(bounds)) - positions - 1
            piece = Piece(ids, places, np.minimum(left, self.window), np.minimum(right, self.window))
            yield piece, float(starts[-1] / len(corpus))


def _gap(quote: Quote) -> int:
    return abs(quote.word - quote.context)
