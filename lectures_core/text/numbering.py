"""Turn a long text into word numbers, quickly and a block at a time.

Most runs of characters between spaces have been seen before, so each is tokenised once and then looked up.
"""

from array import array
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
import regex

from lectures_core import limits
from lectures_core.arrays import Ints
from lectures_core.errors import InputError
from lectures_core.text.tokens import SENTENCE_END, has_spaced_chinese, split_chunk

BREAK = -1

_LINE_BREAK = "\0"  # Survives str.split, as a line feed would not.
_REMEMBERED_CHUNKS = 300_000
_REMEMBERED_LENGTH = 30
_WIDEST_WRAPPED_LINE = 120
_BLANK_LINE = regex.compile(r"\n[^\S\n]*\n")
_LAST_GAP = regex.compile(r"(?r)[\s。，]")
_END_INSIDE_LINE = regex.compile(r"[.!?…][\"'”»)]? +\S|[。！？][^\s”」]")
_END_OF_LINE = regex.compile(r"[.!?…。！？][\"'”»)」]?$")


class Numbered(NamedTuple):
    """`stream` holds indices into `words`, which are in order of first appearance, and BREAKs."""

    words: list[str]
    stream: Ints
    overlong: int


def number_words(blocks: Iterable[str], lowercase: bool = True) -> Numbered:
    whole_blocks = _cut_at_gaps(blocks)
    first = next(whole_blocks)
    wrapped = is_hard_wrapped(first)
    numbers = _ChunkNumbers(lowercase, has_spaced_chinese(first))
    stream = bytearray()
    for block in chain([first], whole_blocks):
        if wrapped:
            block = _BLANK_LINE.sub(f" {_LINE_BREAK} ", block)
        else:
            block = block.replace("\n", f" {_LINE_BREAK} ")
        stream += b"".join(map(numbers.__getitem__, block.split()))
    # The words lie scattered among the remembered chunks. Made afresh, they let all that memory go.
    words, overlong = " ".join(list(numbers.index)[1:]), numbers.overlong
    del numbers
    return Numbered(words.split(), np.frombuffer(stream, np.int32), overlong)


def is_hard_wrapped(sample: str) -> bool:
    """Whether this is prose cut to a page's width: short lines that mostly stop in mid-sentence."""
    lines = [line for line in map(str.strip, sample.splitlines()) if line]
    if sum(len(line) > _WIDEST_WRAPPED_LINE for line in lines) * 100 > len(lines):
        return False
    ended = sum(bool(_END_OF_LINE.search(line)) for line in lines)
    return 2 * ended < len(lines) < 10 * len(_END_INSIDE_LINE.findall(sample))


class _ChunkNumbers(dict[str, bytes]):
    """A run of characters → the numbers of its tokens, packed as int32."""

    def __init__(self, lowercase: bool, spaced_chinese: bool) -> None:
        self.lowercase = lowercase
        self.spaced_chinese = spaced_chinese
        self.index = {SENTENCE_END: BREAK}
        self.overlong = 0
        self[_LINE_BREAK] = array("i", [BREAK]).tobytes()

    def __missing__(self, chunk: str) -> bytes:
        tokens = split_chunk(
            chunk, lowercase=self.lowercase, punctuation=False, spaced_chinese=self.spaced_chinese
        )
        index = self.index
        numbers = [index.setdefault(t, len(index) - 1) for t in tokens if len(t) <= limits.TOKEN_CHARACTERS]
        self.overlong += len(tokens) - len(numbers)
        if len(index) - 1 > limits.VOCABULARY_WORDS:
            raise InputError(
                f"The text has more than {limits.VOCABULARY_WORDS:,} distinct words. Use a part of it."
            )
        packed = array("i", numbers).tobytes()
        if len(chunk) <= _REMEMBERED_LENGTH and len(self) < _REMEMBERED_CHUNKS:
            self[chunk] = packed
        return packed


def _cut_at_gaps(blocks: Iterable[str]) -> Iterator[str]:
    """The same text, cut so that no word and no blank line is split between two blocks."""
    pending = ""
    for block in blocks:
        if pending:
            gap = _LAST_GAP.search(pending)
            cut = len(pending[: gap.end()].rstrip()) if gap else 0
            yield pending[: cut or None]
            pending = pending[cut:] if cut else ""
        pending += block
    yield pending
