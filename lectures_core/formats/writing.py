"""Vectors to bytes and files."""

import gzip
import io
import re
from pathlib import Path
from typing import IO, Literal

from lectures_core.errors import InputError
from lectures_core.formats.decimals import NUMBER, decimal_rows
from lectures_core.formats.projector import projector_zip
from lectures_core.phrases import phrases
from lectures_core.saving import draft_of
from lectures_core.vectors import Vectors

say = phrases(__file__)

Format = Literal["text", "binary", "projector"]

BLOCK_NUMBERS = 1 << 14  # Few enough to stay in the processor's cache while they become text.


def dump_vectors(vectors: Vectors, format: Format = "text") -> bytes:
    """word2vec text or binary, or a zip of the Embedding Projector's two TSV files.

    >>> print(dump_vectors(Vectors(["чай", "茶"], [[1, 0.5], [0, -2]])).decode(), end="")
    2 2
    чай 1 0.5
    茶 0 -2
    """
    stream = io.BytesIO()
    _write(vectors, stream, format)
    return stream.getvalue()


def save_vectors(vectors: Vectors, path: str | Path, format: Format = "text") -> None:
    """Write a file, gzipped if its name ends in .gz. An old file stays whole until the new one is."""
    opener = gzip.open if str(path).endswith(".gz") else open
    with draft_of(path) as draft, opener(draft, "wb") as stream:
        _write(vectors, stream, format)


def _write(vectors: Vectors, stream: IO[bytes] | gzip.GzipFile, format: Format) -> None:
    if format == "projector":
        stream.write(projector_zip(vectors, NUMBER))
        return
    if format not in ("text", "binary"):
        # not shown
        raise InputError(f"There is no format “{format}”. Choose text, binary or projector.")
    stream.write(f"{len(vectors)} {vectors.dim}\n".encode())
    rows = max(1, BLOCK_NUMBERS // vectors.dim)
    for start in range(0, len(vectors), rows):
        words, block = vectors.words[start : start + rows], vectors.matrix[start : start + rows]
        lines = decimal_rows(block) if format == "text" else [b" " + r.tobytes() for r in block.astype("<f4")]
        stream.write(b"".join(_encoded(word) + line + b"\n" for word, line in zip(words, lines, strict=True)))


def _encoded(word: str) -> bytes:
    if not word or re.search(r"\s", word, re.ASCII):
        raise InputError(say("word-with-space", word=repr(word)))
    return word.encode()
