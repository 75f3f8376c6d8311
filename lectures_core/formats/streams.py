"""One file as bytes or lines, read a piece at a time."""

import codecs
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import IO, Any

from lectures_core.archives import Opener
from lectures_core.errors import InputError
from lectures_core.limits import DIMENSIONS
from lectures_core.phrases import phrases

say = phrases(__file__)

# Vectors from crawled text have tokens far longer than any word.
TOKEN_BYTES = 4096
LINE_BYTES = TOKEN_BYTES + 40 * DIMENSIONS
SAMPLE_BYTES = 4 * LINE_BYTES
SAMPLE_LINES = 25
BLANK_LINES = 1000
ASCII_SPACES = " \t\n\r\v\f"

Line = tuple[int, str]  # Its number, and its text with its ending.


class TooLarge(Exception):
    """More was unpacked than an upload may hold."""


@dataclass(frozen=True)
class File:
    """Each reading starts from the beginning. Bytes that are not UTF-8 become lone surrogates."""

    opener: Opener
    most_bytes: float

    def open(self) -> io.BufferedReader:
        return io.BufferedReader(_Bounded(self.opener(), self.most_bytes))

    @cached_property
    def sample(self) -> bytes:
        with self.opener() as stream:
            return stream.read(SAMPLE_BYTES)

    @cached_property
    def opening(self) -> list[Line]:
        """The first lines that are not blank, from which the format is told."""
        lines = list(islice(_filled(enumerate(self._decoded(io.BytesIO(self.sample)), 1)), SAMPLE_LINES + 1))
        may_be_cut = len(self.sample) == SAMPLE_BYTES and len(lines) > 1
        return lines[:-1] if may_be_cut else lines

    @property
    def is_utf16(self) -> bool:
        return self.sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))

    def lines(self) -> Iterator[Line]:
        blank = 0
        with self._decoded(self.open()) as text:
            for number, line in enumerate(iter(partial(text.readline, LINE_BYTES), ""), 1):
                if len(line) == LINE_BYTES:
                    raise InputError(say("line-too-long", line=str(number), most=DIMENSIONS))
                blank += line.isspace()
                if 2 * blank > number + BLANK_LINES:
                    raise InputError(say("mostly-blank", line=str(number)))
                yield number, line

    def _decoded(self, stream: IO[bytes]) -> io.TextIOWrapper:
        encoding, errors = ("utf-16", "replace") if self.is_utf16 else ("utf-8-sig", "surrogateescape")
        return io.TextIOWrapper(stream, encoding, errors, newline="")


def _filled(lines: Iterator[Line]) -> Iterator[Line]:
    return ((number, line) for number, line in lines if line.strip(ASCII_SPACES))


class _Bounded(io.RawIOBase):
    def __init__(self, stream: IO[bytes], most_bytes: float) -> None:
        self.stream, self.left = stream, most_bytes

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        piece = self.stream.read(len(buffer))
        self.left -= len(piece)
        if self.left < 0:
            raise TooLarge
        buffer[: len(piece)] = piece
        return len(piece)

    def close(self) -> None:
        self.stream.close()
        super().close()
