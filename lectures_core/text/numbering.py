"""Turn a long text into word numbers, quickly and a block at a time.

Most runs of characters between spaces have been seen before, so each is tokenised once and then looked up.
In a very long text, a kernel takes the plain ones first: see scanning.py.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
import regex

from lectures_core import limits
from lectures_core.arrays import Ints
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.abbreviations import mark_inner_stops
from lectures_core.text.hyphenation import join_broken_words
from lectures_core.text.tokens import SENTENCE_END, has_spaced_chinese, split_chunk
from lectures_core.turns import in_turns

say = phrases(__file__)

BREAK = -1

_LINE_BREAK = " . "  # Ends a sentence, and survives str.split as a line feed would not.
_REMEMBERED_CHUNKS = 300_000
_REMEMBERED_LENGTH = 30
_WIDEST_WRAPPED_LINE = 120
_BLANK_LINE = regex.compile(r"\n[^\S\n]*\n")
# A gap after a letter parts no abbreviation from its neighbours, and no broken word.
_LAST_SAFE_GAP = regex.compile(r"(?r)(?<=\p{Ll})\s|[。，]")
_LAST_GAP = regex.compile(r"(?r)\s")
_END_INSIDE_LINE = regex.compile(r"[.!?…][\"'”»)]? +\S|[。！？][^\s”」]")
_END_OF_LINE = regex.compile(r"[.!?…。！？][\"'”»)」]?$")


class Numbered(NamedTuple):
    """`stream` holds indices into `words`, and BREAKs."""

    words: list[str]
    stream: Ints
    overlong: int


def number_words(texts: Iterable[Iterable[str]], lowercase: bool = True, compiled: bool = False) -> Numbered:
    """Each text comes in blocks. Its opening shows how its lines and spaces are meant.

    `compiled` gives the same sentences several times faster, once numba has loaded.
    """
    index = _Index()
    by_spacing = {spaced: _ChunkNumbers(index, lowercase, spaced) for spaced in (False, True)}
    scan = _scan
    if compiled:
        from lectures_core.text.scanning import Scanner

        scan = Scanner(lowercase, index.numbers).scan
    stream = bytearray()
    for blocks in map(_cut_at_gaps, texts):
        first = next(blocks)
        wrapped, spaced = is_hard_wrapped(first), has_spaced_chinese(first)
        for block in in_turns(chain([first], blocks, [_LINE_BREAK])):
            stream += scan(_marked(block, wrapped), by_spacing[spaced].__getitem__)
    # The words lie scattered among the remembered chunks. Made afresh, they let all that memory go.
    words, overlong = " ".join(list(index)[1:]), sum(each.overlong for each in by_spacing.values())
    del index, by_spacing, scan
    return Numbered(words.split(), np.frombuffer(stream, np.int32), overlong)


def _scan(block: str, split: Callable[[str], bytes]) -> bytes:
    return b"".join(map(split, block.split()))


def _marked(block: str, wrapped: bool) -> str:
    """With whole words, its inner stops marked, and _LINE_BREAK where a line ends a sentence."""
    block = mark_inner_stops(join_broken_words(block))
    return _BLANK_LINE.sub(_LINE_BREAK, block) if wrapped else block.replace("\n", _LINE_BREAK)


def is_hard_wrapped(sample: str) -> bool:
    """Whether this is prose cut to a page's width: short lines that mostly stop in mid-sentence."""
    lines = [line for line in map(str.strip, sample.splitlines()) if line]
    if sum(len(line) > _WIDEST_WRAPPED_LINE for line in lines) * 100 > len(lines):
        return False
    ended = sum(bool(_END_OF_LINE.search(line)) for line in lines)
    return 2 * ended < len(lines) < 10 * len(_END_INSIDE_LINE.findall(sample))


class _Index(dict[str, int]):
    """A token → its number."""

    def __init__(self) -> None:
        self[SENTENCE_END] = BREAK

    def numbers(self, tokens: list[str]) -> list[int]:
        numbers = [self.setdefault(token, len(self) - 1) for token in tokens]
        if len(self) - 1 > limits.VOCABULARY_WORDS:
            raise InputError(say("too-many-words", most=limits.VOCABULARY_WORDS))
        return numbers


class _ChunkNumbers(dict[str, bytes]):
    """A run of characters → the numbers of its tokens, packed as int32."""

    def __init__(self, index: _Index, lowercase: bool, spaced_chinese: bool) -> None:
        self.lowercase = lowercase
        self.spaced_chinese = spaced_chinese
        self.index = index
        self.overlong = 0
        self["\0"] = array("i", [BREAK]).tobytes()  # A lone zero byte ends a sentence too.

    def __missing__(self, chunk: str) -> bytes:
        tokens = split_chunk(
            chunk, lowercase=self.lowercase, punctuation=False, spaced_chinese=self.spaced_chinese
        )
        numbers = self.index.numbers([token for token in tokens if len(token) <= limits.TOKEN_CHARACTERS])
        self.overlong += len(tokens) - len(numbers)
        packed = array("i", numbers).tobytes()
        if len(chunk) <= _REMEMBERED_LENGTH and len(self) < _REMEMBERED_CHUNKS:
            self[chunk] = packed
        return packed


def _cut_at_gaps(blocks: Iterable[str]) -> Iterator[str]:
    """The same text, cut so that no word and no blank line is split between two blocks."""
    pending = ""
    for block in blocks:
        if pending:
            gap = _LAST_SAFE_GAP.search(pending) or _LAST_GAP.search(pending)
            cut = len(pending[: gap.end()].rstrip()) if gap else 0
            yield pending[: cut or None]
            pending = pending[cut:] if cut else ""
        pending += block
    yield pending
