"""The rows of a word2vec file, text or binary, one at a time."""

import codecs
from array import array
from collections.abc import Iterator
from io import BufferedIOBase
from itertools import count

import numpy as np

from lectures_core.errors import InputError
from lectures_core.limits import DIMENSIONS

# Vectors from crawled text have tokens far longer than any word.
TOKEN_BYTES = 4096
LINE_BYTES = TOKEN_BYTES + 40 * DIMENSIONS
BLANK_LINES = 1000
# The original word2vec program cuts tokens at about this length, even inside a character.
CUT_TOKEN_BYTES = 95

# Where the row stands in the file, its word, and its values as float32 bytes.
Row = tuple[int, str, bytes]


def is_number(field: bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def trailing_numbers(line: bytes) -> int:
    """How many numbers end a line. The first field is a word even if it looks like a number.

    >>> trailing_numbers(b"new york 1 2"), trailing_numbers(b"1984 0.5")
    (2, 1)
    """
    fields = line.split()[:0:-1]
    return next((found for found, field in enumerate(fields) if not is_number(field)), len(fields))


def text_rows(stream: BufferedIOBase, dim: int, first_line: int) -> Iterator[Row]:
    """Working on bytes keeps no-break and other Unicode spaces inside their tokens."""
    rows = 0
    for number, line in enumerate(iter(lambda: stream.readline(LINE_BYTES), b""), first_line):
        if b"\r" in line.strip():
            raise InputError(
                f"Line {number} holds rows that end in a bare CR. Save the file with LF or CRLF."
            )
        if len(line) == LINE_BYTES:
            raise InputError(f"Line {number} is too long to be a word and at most {DIMENSIONS} numbers.")
        if line.isspace():
            if number > 2 * rows + BLANK_LINES:
                raise InputError(f"Up to line {number} the file is mostly blank. Remove the blank lines.")
            continue
        token, *fields = line.strip().rsplit(None, dim)
        try:
            values = array("f", map(float, fields))
        except ValueError:
            raise _bad_row(line, number, dim) from None
        # “area 51” can be a token, but “area 0.51” is a row with a number too many.
        if len(values) != dim or (trailing_numbers(token) and b"." in token.split()[-1]):
            raise _bad_row(line, number, dim)
        rows += 1
        yield number, _word(token, f"line {number}"), values.tobytes()


def binary_rows(stream: BufferedIOBase, dim: int) -> Iterator[Row]:
    """The values are read by length, because their bytes can equal a space or a newline."""
    for number in count(1):
        token = bytearray()
        while (byte := stream.read(1)) not in (b" ", b""):
            token += byte
            if len(token) > TOKEN_BYTES:
                raise InputError(f"Row {number} does not start with a word. The binary file is damaged.")
        word = bytes(token).lstrip(b"\n")
        if not byte and not word:
            return
        values = stream.read(4 * dim)
        if not word or len(values) < 4 * dim:
            raise InputError(f"Row {number} of the binary file is incomplete. Copy or save the file again.")
        yield number, _word(word, f"row {number}"), np.frombuffer(values, "<f4").astype("=f4").tobytes()


def _word(token: bytes, place: str) -> str:
    try:
        return codecs.utf_8_decode(token, "strict", len(token) < CUT_TOKEN_BYTES)[0]
    except UnicodeDecodeError:
        raise InputError(f"The word in {place} is not UTF-8. Save the file as UTF-8.") from None


def _bad_row(line: bytes, number: int, dim: int) -> InputError:
    fields = line.split()[1:]
    strays = [field for field in fields[-dim:] if not is_number(field)]
    if strays:
        stray = strays[-1][:30].decode(errors="replace")
        advice = "Use a decimal point, and spaces between numbers." if "," in stray else "Mend that line."
        return InputError(f"Line {number} has “{stray}” where a number should be. {advice}")
    return InputError(
        f"Line {number} should have a word and {dim} numbers, but has {trailing_numbers(line)}. Mend it."
    )
