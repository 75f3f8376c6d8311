"""The word2vec formats: text, which is also fastText's .vec, binary, and GloVe's text with no header."""

import codecs
import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from lectures_core.errors import InputError
from lectures_core.formats.notes import Notes
from lectures_core.formats.rows import Row, Rows, is_number
from lectures_core.formats.streams import TOKEN_BYTES, File
from lectures_core.phrases import phrases, quoted

say = phrases(__file__)

HEADER = re.compile(r"\s*(\d{1,30})[ \t]+(\d{1,30})\s*", re.ASCII)
CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x1f]")
# “area 51” and “web 2.0” can be tokens, but “area 0.51” is a row with a number too many.
NUMBER_IN_A_NAME = re.compile(rb"[^.]+|[1-9]\d*\.\d{0,2}")


@dataclass(frozen=True)
class Word2vec:
    file: File
    dim: int
    promised: int | None = None  # None if there is no header.
    binary: bool = False

    def rows(self, notes: Notes) -> Rows:
        if self.binary:
            notes.remarks.append(say("read-as-binary"))
            return Rows(self._binary_rows(), self.dim, "row", self.promised)
        notes.remarks.append(say("read-as-text", format="GloVe" if self.promised is None else "word2vec"))
        return Rows(self._text_rows(notes), self.dim, "line", self.promised)

    def _text_rows(self, notes: Notes) -> Iterator[Row]:
        """Working on bytes keeps no-break and other Unicode spaces inside their tokens."""
        header_line = 0 if self.promised is None else self.file.opening[0][0]
        warned = False
        for number, text in self.file.lines():
            line = _encoded(text)
            if number <= header_line or line.isspace():
                continue
            token, *fields = line.strip().rsplit(None, self.dim)
            if len(fields) == self.dim - 1 and line[:1].isspace() and is_number(token):
                token, fields = b"", [token, *fields]
            try:
                values = array("f", map(float, fields))
            except ValueError:
                raise self._bad_row(line, number) from None
            ends_in_number = trailing_numbers(token)
            if len(values) != self.dim or (
                ends_in_number and not NUMBER_IN_A_NAME.fullmatch(token.split()[-1])
            ):
                raise self._bad_row(line, number)
            if ends_in_number and not warned:
                warned = True
                notes.warn(say("numbers-in-word", dim=self.dim, word=quoted(_decoded(token)), line=number))
            yield number, _decoded(token), values.tobytes()

    def _binary_rows(self) -> Iterator[Row]:
        """The values are read by length, because their bytes can equal a space or a newline."""
        with self.file.open() as stream:
            for _ in range(self.file.opening[0][0]):
                stream.readline(TOKEN_BYTES)
            for number in count(1):
                token = bytearray()
                while (byte := stream.read(1)) not in (b" ", b""):
                    token += byte
                    if len(token) > TOKEN_BYTES:
                        raise InputError(say("row-without-word", row=str(number)))
                word = bytes(token).lstrip(b"\n")
                if not byte and not word:
                    return
                values = stream.read(4 * self.dim)
                if len(values) < 4 * self.dim:
                    raise InputError(say("row-incomplete", row=str(number)))
                yield number, _decoded(word), np.frombuffer(values, "<f4").astype("=f4").tobytes()

    def _bad_row(self, line: bytes, number: int) -> InputError:
        if strays := [field for field in line.split()[1:][-self.dim :] if not is_number(field)]:
            stray = _decoded(strays[-1])
            return InputError(say("not-a-number", line=str(number), found=quoted(stray), comma="," in stray))
        return InputError(say("wrong-width", line=str(number), dim=self.dim, found=trailing_numbers(line)))


def read_header(file: File) -> tuple[int, int] | None:
    """The numbers of words and of dimensions. “0 1” above further lines is pandas naming two columns."""
    header = HEADER.fullmatch(file.opening[0][1])
    return (int(header[1]), int(header[2])) if header and (int(header[1]) or len(file.opening) == 1) else None


def with_header(file: File, binary: bool | None) -> Word2vec:
    if not (header := read_header(file)):
        raise InputError(say("no-header"))
    rows, dim = header
    lines = [_encoded(line) for _, line in file.opening[1:]]
    if binary is None:
        binary = not file.is_utf16 and _looks_binary(file.sample.lstrip().partition(b"\n")[2], lines, dim)
    widths = set(map(trailing_numbers, lines))
    if not binary and len(lines) > 1 and len(widths) == 1 and (width := widths.pop()) not in (0, dim):
        raise InputError(say("wrong-header", dim=dim, width=width))
    return Word2vec(file, dim, rows, binary)


def without_header(file: File) -> Word2vec:
    # A token such as “area 51” adds a number to its own row, so most rows decide the width.
    widths = Counter(trailing_numbers(_encoded(line)) for _, line in file.opening)
    return Word2vec(file, max(widths, key=lambda width: (widths[width], width)) or 1)


def trailing_numbers(line: bytes) -> int:
    """How many numbers end a line. The first field is a word even if it looks like a number.

    >>> trailing_numbers(b"new york 1 2"), trailing_numbers(b"1984 0.5")
    (2, 1)
    """
    fields = line.split()[:0:-1]
    return next((found for found, field in enumerate(fields) if not is_number(field)), len(fields))


def _looks_binary(body: bytes, lines: Sequence[bytes], dim: int) -> bool:
    """The format has no signature, but raw floats soon show a byte that written numbers never have."""
    if not lines or trailing_numbers(lines[0]) >= max(dim, 2):
        return False
    try:
        codecs.utf_8_decode(body.partition(b" ")[2][: 4 * dim], "strict", False)
    except UnicodeDecodeError:
        return True
    return any(CONTROL_BYTES.search(line) or not b"".join(line.split()[1:][-1:]).isascii() for line in lines)


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _decoded(token: bytes) -> str:
    return token.decode(errors="surrogateescape")
