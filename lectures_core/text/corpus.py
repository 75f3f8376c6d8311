"""A text as the trainers take it: one array of word numbers, and where its sentences start."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

import numpy as np

from lectures_core import limits
from lectures_core.archives import Source
from lectures_core.arrays import Ints
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.numbering import BREAK, number_words
from lectures_core.text.prose import Prose, Report
from lectures_core.text.vocabulary import OOV, Vocabulary

say = phrases(__file__)

LONGEST_SENTENCE = 1000  # Longer ones are cut, so that a corpus on one line still trains in slices.

COMPILED_BYTES = 4 * limits.MEGABYTE  # From here on, a kernel saves more time than it takes to load.

_STRIDE = 1 << 20  # NumPy widens indices to 64 bits, so long arrays are walked in pieces.


@dataclass(frozen=True, eq=False)
class Corpus:
    """Sentence s is ids[starts[s]:starts[s + 1]]. Words are numbered by falling count.

    `overlong` counts the tokens that were left out for their length. `report` says how the text was read.

    >>> corpus = Corpus.from_text("Green tea. Black tea!")
    >>> corpus.vocabulary.words, corpus.ids.tolist(), corpus.starts.tolist()
    (('tea', 'green', 'black'), [1, 0, 2, 0], [0, 2, 4])
    """

    vocabulary: Vocabulary
    ids: Ints
    starts: Ints
    overlong: int = 0
    report: Report = field(default_factory=Report)

    @classmethod
    def from_text(
        cls, text: str, *, lowercase: bool = True, read_as: str | None = None, column: str | None = None
    ) -> Self:
        return cls.from_prose(Prose.from_text(text, read_as, column), lowercase=lowercase)

    @classmethod
    def from_file(
        cls,
        path: Source,
        encoding: str | None = None,
        *,
        lowercase: bool = True,
        read_as: str | None = None,
        column: str | None = None,
    ) -> Self:
        """A file, an archive or a folder, or the bytes of uploads."""
        return cls.from_prose(Prose.from_files(path, encoding, read_as, column), lowercase=lowercase)

    @classmethod
    def from_prose(cls, prose: Prose, *, lowercase: bool = True) -> Self:
        compiled = sum(len(file.data) for file in prose.files.values()) >= COMPILED_BYTES
        return replace(cls._from_texts(prose, lowercase, compiled), report=prose.report)

    @classmethod
    def from_blocks(cls, blocks: Iterable[str], *, lowercase: bool = True) -> Self:
        """Consecutive pieces of one plain text, which is never held whole."""
        return cls._from_texts([blocks], lowercase, compiled=False)

    @classmethod
    def _from_texts(cls, texts: Iterable[Iterable[str]], lowercase: bool, compiled: bool) -> Self:
        words, stream, overlong = number_words(texts, lowercase, compiled)
        if not words:
            raise InputError(say("no-short-words" if overlong else "no-words", most=limits.TOKEN_CHARACTERS))
        breaks = np.flatnonzero(stream == BREAK)
        ids = stream[stream != BREAK]
        starts = _tidy_starts(breaks - np.arange(len(breaks)), len(ids))
        return cls(_renumber(words, ids), ids, starts, overlong)

    @classmethod
    def from_sentences(cls, sentences: Iterable[Sequence[str]]) -> Self:
        """Sentences that are already split into tokens, which are taken as they are."""
        index: dict[str, int] = {}
        numbered = [[index.setdefault(token, len(index)) for token in sentence] for sentence in sentences]
        if not index:
            raise InputError(say("no-words"))
        ids = np.array([number for sentence in numbered for number in sentence], np.int32)
        starts = _tidy_starts(np.cumsum([len(sentence) for sentence in numbered]), len(ids))
        return cls(_renumber(list(index), ids), ids, starts)

    def __len__(self) -> int:
        return len(self.ids)

    def sentences(self) -> Iterator[list[str]]:
        words = self.vocabulary.words
        for start, stop in pairwise(self.starts.tolist()):
            yield [words[number] for number in self.ids[start:stop].tolist()]

    def head(self, tokens: int) -> Self:
        """The first so many tokens, counted afresh."""
        if tokens >= len(self):
            return self
        ids = self.ids[:tokens].copy()
        starts = np.append(self.starts[self.starts < tokens], tokens)
        return replace(self, vocabulary=_renumber(self.vocabulary.words, ids), ids=ids, starts=starts)

    def restrict(self, min_count: int, *, oov: bool = False, max_words: int | None = None) -> Self:
        """Without the words seen fewer than min_count times, or with OOV in their place.

        At most max_words words remain, OOV among them. If no word is left out, there is no OOV.

        >>> list(Corpus.from_text("green tea. black tea.").restrict(2, oov=True).sentences())
        [['<OOV>', 'tea'], ['<OOV>', 'tea']]
        """
        words, counts = self.vocabulary.words, self.vocabulary.counts
        kept = int(np.count_nonzero(counts >= min_count))
        if kept == 0:
            raise InputError(say("all-too-rare", wanted=min_count, most=counts[0]))
        if kept == len(words) <= (max_words or kept):
            return self
        if max_words:
            kept = min(kept, max_words - oov)
        if oov:
            known = words[:kept] if OOV in words[:kept] else (*words[:kept], OOV)
            ids = np.where(self.ids < kept, self.ids, np.int32(known.index(OOV)))
            return replace(self, vocabulary=_renumber(known, ids), ids=ids)
        dropped = np.flatnonzero(self.ids >= kept)
        starts = _distinct(self.starts - np.searchsorted(dropped, self.starts))
        vocabulary = Vocabulary(words[:kept], counts[:kept])
        return replace(self, vocabulary=vocabulary, ids=self.ids[self.ids < kept], starts=starts)

    def split(self, held_out_share: float) -> tuple["Corpus", "Corpus"]:
        """Training and held-out sentences, drawn alike every time. Both keep the whole text's vocabulary."""
        lengths = np.diff(self.starts)
        if len(lengths) < 2:
            raise InputError(say("one-sentence"))
        count = min(max(1, round(held_out_share * len(lengths))), len(lengths) - 1)
        held_out = np.random.default_rng(0).permutation(len(lengths)) < count

        def part(chosen: np.ndarray) -> "Corpus":
            starts = np.concatenate([[0], np.cumsum(lengths[chosen])])
            return replace(self, ids=self.ids[np.repeat(chosen, lengths)], starts=starts)

        return part(~held_out), part(held_out)


def _tidy_starts(breaks: Ints, tokens: int) -> Ints:
    """Sentence starts, with no sentence empty and none too long."""
    starts = _distinct(np.concatenate([[0], breaks, [tokens]]))
    long = np.flatnonzero(np.diff(starts) > LONGEST_SENTENCE)
    cuts = [np.arange(starts[s], starts[s + 1], LONGEST_SENTENCE) for s in long]
    return _distinct(np.sort(np.concatenate([starts, *cuts]), kind="stable")).astype(np.int64)


def _distinct(rising: Ints) -> Ints:
    """Far quicker than np.unique, which cannot know that the numbers are in order."""
    return rising[np.append(True, rising[1:] != rising[:-1])]


def _renumber(words: Sequence[str], ids: Ints) -> Vocabulary:
    """Number the words that occur by falling count, ties by first appearance. Rewrites `ids` in place."""
    counts = np.zeros(len(words), np.int64)
    first = np.full(len(words), len(ids))
    pieces = [(start, ids[start : start + _STRIDE]) for start in range(0, len(ids), _STRIDE)]
    for start, piece in pieces:
        counts += np.bincount(piece, minlength=len(words))
        np.minimum.at(first, piece, np.arange(start, start + len(piece)))
    order = np.lexsort((first, -counts))
    numbers = np.argsort(order).astype(np.int32)
    for _, piece in pieces:
        piece[:] = numbers[piece]
    order = order[: np.count_nonzero(counts)]
    return Vocabulary(tuple(words[number] for number in order.tolist()), counts[order])
