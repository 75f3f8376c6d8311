"""Files and bytes to vectors. Nothing is unpickled, and no memory is set aside on a header's say-so."""

import codecs
import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedIOBase, BytesIO
from itertools import islice
from pathlib import Path
from typing import Literal

import filetype
import numpy as np

from lectures_core.errors import InputError
from lectures_core.formats.rows import LINE_BYTES, Row, binary_rows, text_rows, trailing_numbers
from lectures_core.limits import DIMENSIONS, MEGABYTE, UNPACKED_BYTES, VOCABULARY_WORDS
from lectures_core.vectors import Vectors

# word2vec text (which is also fastText's .vec), word2vec binary, and text with no header.
Format = Literal["text", "binary", "glove"]

SAMPLE_BYTES = 4 * LINE_BYTES
SAMPLE_LINES = 25
HEADER = re.compile(rb"\s*(\d{1,30})[ \t]+(\d{1,30})[ \t\r]*(?:\n|$)")
CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x1f]")
WANTED = "Give a word2vec, GloVe or fastText .vec file: each row a word, then its numbers."
LOOKALIKES = {
    rb"\x80[\x02-\x05]": "This is a Python pickle, which could run code and is never opened. "
    "In gensim, export it with save_word2vec_format.",
    rb"\xba\x16\x4f\x2f": "This is a fastText .bin model. Give the .vec file that comes with it.",
    rb"\xff\xfe|\xfe\xff": "This file is UTF-16. Save it as UTF-8.",
}


@dataclass(frozen=True)
class Layout:
    dim: int
    binary: bool
    promised_rows: int | None
    first_byte: int
    first_line: int


@dataclass(frozen=True)
class VectorFile:
    vectors: Vectors
    remarks: tuple[str, ...]  # Plain sentences: how the file was read, and what was left out.


def read_vectors(
    source: bytes | str | Path, limit: int | None = None, *, format: Format | None = None
) -> VectorFile:
    """The vectors in a file or an upload, with remarks on how they were read."""
    if isinstance(source, bytes):
        return VectorFile(parse_vectors(source, limit, format=format), ())
    return VectorFile(load_vectors(source, limit, format=format), ())


def load_vectors(path: str | Path, limit: int | None = None, *, format: Format | None = None) -> Vectors:
    """Read a vector file, gzipped or not, or only its first `limit` words. The content tells the format."""
    try:
        with Path(path).open("rb") as stream:
            return _read(stream, limit, format, max_bytes=np.inf)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from None


def parse_vectors(data: bytes, limit: int | None = None, *, format: Format | None = None) -> Vectors:
    """The same for an upload, whose size after unpacking is bounded.

    >>> parse_vectors(b"1 2\\nnew york 1 2\\n").words
    ('new york',)
    """
    return _read(BytesIO(data), limit, format, max_bytes=UNPACKED_BYTES)


def _read(stream: BufferedIOBase, limit: int | None, format: Format | None, max_bytes: float) -> Vectors:
    if limit is not None and limit < 1:
        raise InputError("The limit on the number of words must be at least 1.")
    gzipped = stream.read(2) == b"\x1f\x8b"
    stream.seek(0)
    if gzipped:
        stream = gzip.GzipFile(fileobj=stream)
    try:
        layout = _layout(stream.read(SAMPLE_BYTES), format)
        if min(layout.promised_rows or 0, limit or np.inf) > VOCABULARY_WORDS:
            raise InputError(
                f"The header promises {layout.promised_rows:,} words, and at most {VOCABULARY_WORDS:,} "
                "can be read. Set a limit to read only the first words."
            )
        stream.seek(layout.first_byte)
        rows = (
            binary_rows(stream, layout.dim)
            if layout.binary
            else text_rows(stream, layout.dim, layout.first_line)
        )
        return _collect(_within(islice(rows, limit), stream, max_bytes), layout, limit)
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise InputError("The gzip file is damaged or incomplete. Copy or download it again.") from None


def _layout(sample: bytes, format: Format | None) -> Layout:
    start = len(codecs.BOM_UTF8) if sample.startswith(codecs.BOM_UTF8) else 0
    header = None if format == "glove" else HEADER.match(sample, start)
    start = header.end() if header else start
    lines = [line for line in sample[start:].split(b"\n") if line.strip()][:SAMPLE_LINES]
    # A token such as “area 51” adds a number to its own row, so most rows decide the width.
    widths = Counter(map(trailing_numbers, lines))
    width = max(widths, key=lambda found: (widths[found], found), default=0)
    if header is None:
        if not width or CONTROL_BYTES.search(lines[0]):
            raise InputError(_what_it_is(sample))
        if format in ("text", "binary"):
            raise InputError("Line 1 should give the number of words and of dimensions, such as “400 50”.")
        layout = Layout(width, False, None, start, 1)
    else:
        rows, dim = map(int, header.groups())
        binary = format == "binary" if format else _looks_binary(sample[start:], lines, dim)
        if not binary and len(lines) > 1 and len(widths) == 1 and width not in (0, dim):
            raise InputError(
                f"Line 1 promises {dim} numbers a row, but line 2 and those after it have {width}. "
                "Mend the header or, if line 1 is a word with one number, read the file as GloVe text."
            )
        layout = Layout(dim, binary, rows, start, 1 + sample.count(b"\n", 0, start))
    if not 1 <= layout.dim <= DIMENSIONS:
        raise InputError(f"Line 1 gives {layout.dim:,} dimensions. Vectors may have 1 to {DIMENSIONS:,}.")
    return layout


def _looks_binary(body: bytes, lines: list[bytes], dim: int) -> bool:
    """The format has no signature, but raw floats soon show a byte that written numbers never have."""
    if not lines or trailing_numbers(lines[0]) >= max(dim, 2):
        return False
    try:
        codecs.utf_8_decode(body.partition(b" ")[2][: 4 * dim], "strict", False)
    except UnicodeDecodeError:
        return True
    return any(CONTROL_BYTES.search(line) or not b"".join(line.split()[1:][-1:]).isascii() for line in lines)


def _what_it_is(sample: bytes) -> str:
    if not sample.strip():
        return f"The file is empty. {WANTED}"
    for signature, message in LOOKALIKES.items():
        if re.match(signature, sample):
            return message
    if kind := filetype.guess(sample):
        return f"This is a {kind.extension.upper()} file. {WANTED}"
    return f"From line 1 on, the rows do not end in numbers with decimal points and spaces between. {WANTED}"


def _within(rows: Iterator[Row], stream: BufferedIOBase, max_bytes: float) -> Iterator[Row]:
    for done, row in enumerate(rows):
        too_big = done % 256 == 0 and max(stream.tell(), done * len(row[2])) > max_bytes
        if too_big or done == VOCABULARY_WORDS:
            bound = f"{max_bytes // MEGABYTE} MB unpacked" if too_big else f"{VOCABULARY_WORDS:,} words"
            raise InputError(f"The file holds more than {bound}. Set a limit below {done:,} words.")
        yield row


def _collect(rows: Iterator[Row], layout: Layout, limit: int | None) -> Vectors:
    unit = "Row" if layout.binary else "Line"
    places: dict[str, int] = {}
    values = bytearray()
    promised = layout.promised_rows
    for place, word, row in rows:
        # GloVe adds a row for unknown words that its header does not count.
        if promised is not None and len(places) >= promised and word != "<unk>":
            raise InputError(
                f"{unit} {place} is past the {promised:,} words that line 1 promises. Mend the header."
            )
        if word in places:
            raise InputError(
                f"{unit} {place} repeats “{word[:50]}” from {unit.lower()} {places[word]}. Remove one."
            )
        places[word] = place
        values += row
    if not places:
        raise InputError(f"The file has no rows after line 1. {WANTED}")
    if promised is not None and len(places) < min(promised, limit or promised):
        raise InputError(
            f"Line 1 promises {promised:,} words, but the file ends at {unit.lower()} {place}, after "
            f"{len(places):,}. Copy the whole file, or mend the header."
        )
    matrix = np.frombuffer(values, np.float32).reshape(len(places), layout.dim)
    if not (finite := np.isfinite(matrix).all(axis=1)).all():
        place = list(places.values())[finite.argmin()]
        raise InputError(f"{unit} {place} has a value that is NaN, infinite or too large. Mend or remove it.")
    return Vectors(places, matrix)
