"""The numbers of a long text's tokens, with a kernel for all that is plain. Importing this loads numba."""

from collections.abc import Callable
from functools import cache

import numpy as np

from lectures_core import limits
from lectures_core.arrays import Ints
from lectures_core.kernels import scanning
from lectures_core.kernels.scanning import Alphabet, Found, Table, find_words, look_up
from lectures_core.text.abbreviations import INNER_STOP
from lectures_core.text.tokens import is_punctuation, normalise

_MARKS = {
    f'()"«»“”„;–—*{INNER_STOP}': scanning.MARK,
    "!?…": scanning.END,
    "-'": scanning.JOINER,
    ",:": scanning.COMMA,
    ".": scanning.FULL_STOP,
    "0123456789": scanning.DIGIT,
}
_AFTER_CYRILLIC = 0x530  # Up to here, no letter merges with its neighbour, and each fits in LETTER_BITS.
_LAST_SPACE = 0x3000


class Scanner:
    """Remembers the words that it has met. `number` is asked once for each of them."""

    def __init__(self, lowercase: bool, number: Callable[[list[str]], list[int]]) -> None:
        self._alphabet, self._number = _alphabet(lowercase), number
        room = limits.VOCABULARY_WORDS + 2  # With one word too many, for `number` to refuse.
        # The hash is random, so that no text can be made to crowd one part of the table.
        x, y, z = np.random.default_rng().integers(2**64, size=3, dtype=np.uint64) | 1
        self._table = Table(np.zeros(2 * room, np.uint32), np.zeros((room, 3), np.uint64), (x, y, z))
        # From the kernel's numbers to the caller's. Its two negative codes stand for themselves.
        self._numbers, self._words = np.zeros(room + 2, np.int32), 0
        self._numbers[-2:] = scanning.UNSPLIT, scanning.SENTENCE_BREAK

    def scan(self, block: str, split: Callable[[str], bytes]) -> bytes:
        """`split` gives the packed numbers of a run of characters that the kernel leaves whole."""
        text = np.frombuffer(f"{block} ".encode("utf-32-le", "surrogatepass"), "<u4")
        letters = np.empty(len(text), np.uint16)
        starts, stops, codes = np.empty((3, len(text)), np.int32)
        found = Found(starts, stops, codes, np.empty((len(text), 3), np.uint64))
        count = find_words(text, self._alphabet, letters, found)
        found = Found(*(column[:count] for column in found))
        self._look_up(letters, found)
        stream = self._numbers.take(found.codes)

        unsplit = np.flatnonzero(stream == scanning.UNSPLIT)
        spans = zip(found.starts[unsplit].tolist(), found.stops[unsplit].tolist(), strict=True)
        packed = [split(block[start:stop]) for start, stop in spans]
        repeats = np.ones(count, np.intp)
        repeats[unsplit] = np.array(list(map(len, packed))) // stream.itemsize
        stream = stream.repeat(repeats)
        stream[stream == scanning.UNSPLIT] = np.frombuffer(b"".join(packed), np.int32)
        return stream.tobytes()

    def _look_up(self, letters: Ints, found: Found) -> None:
        spelt = np.full(len(letters), ord(" "), "<u2")
        end = look_up(letters, found, self._table, self._words, spelt)
        new = spelt[:end].tobytes().decode("utf-16-le").split()
        self._numbers[self._words + 1 :][: len(new)] = self._number(new)
        self._words += len(new)


@cache
def _alphabet(lowercase: bool) -> Alphabet:
    size = _LAST_SPACE + 2
    kinds, spellings = np.full(size, scanning.OTHER, np.uint8), np.arange(size, dtype=np.uint16)
    for point in range(size):
        character = chr(point)
        if character.isspace():
            kinds[point] = scanning.SPACE
        # The lower case of Σ depends on its place in the word.
        elif (point < _AFTER_CYRILLIC or character == "’") and character != "Σ":
            spelt = normalise(character.lower() if lowercase else character)
            if len(spelt) == 1 and ord(spelt) < _AFTER_CYRILLIC:
                spellings[point] = ord(spelt)
                kinds[ord(spelt)] = scanning.OTHER if is_punctuation(spelt) else scanning.LETTER
    for marks, kind in _MARKS.items():
        kinds[list(map(ord, marks))] = kind
    return Alphabet(kinds, spellings)
