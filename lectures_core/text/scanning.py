"""The numbers of a long text's tokens, with a kernel for all that is plain. Importing this loads numba."""

import secrets
from collections.abc import Callable
from functools import cache

import numpy as np

from lectures_core import limits
from lectures_core.arrays import Ints
from lectures_core.kernels import scanning
from lectures_core.kernels.scanning import Alphabet, Found, find_words, look_up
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
_AFTER_CYRILLIC = 0x530  # Up to here, no letter merges with its neighbour.
_LAST_SPACE = 0x3000


class Scanner:
    """Remembers the words that it has met. `number` is asked once for each of them."""

    def __init__(self, lowercase: bool, number: Callable[[list[str]], list[int]]) -> None:
        self._alphabet, self._number = _alphabet(lowercase), number
        self._key = secrets.randbits(63)  # So that no text can be made to crowd one part of the table.
        self._slots = np.zeros((2 * limits.VOCABULARY_WORDS + 2, 2), np.int32)
        self._known, self._used = np.zeros(1, np.uint16), 1
        # From the kernel's numbers to the caller's. Its two negative codes stand for themselves.
        self._numbers, self._words = np.zeros(limits.VOCABULARY_WORDS + 3, np.int32), 0
        self._numbers[-2:] = scanning.UNSPLIT, scanning.SENTENCE_BREAK

    def scan(self, block: str, split: Callable[[str], bytes]) -> bytes:
        """`split` gives the packed numbers of a run of characters that the kernel leaves whole."""
        text = np.frombuffer(f"{block} ".encode("utf-32-le", "surrogatepass"), "<u4")
        letters, items = np.empty(len(text), np.uint16), np.empty((3, len(text)), np.int32)
        count = find_words(text, self._alphabet, limits.TOKEN_CHARACTERS, self._key, letters, Found(*items))
        found = Found(*(row[:count] for row in items))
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
        if (room := self._used + len(letters)) > len(self._known):
            self._known = np.resize(self._known, 2 * room)
        words, used = look_up(letters, found, self._slots, self._known, self._words, self._used)
        new = self._known[self._used : used].astype("<u2").tobytes().decode("utf-16-le").split()
        self._numbers[self._words : words] = self._number(new)
        self._words, self._used = words, used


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
