"""Vectors to bytes and files."""

import gzip
import io
import re
from pathlib import Path
from typing import IO, Literal

from lectures_core.errors import InputError
from lectures_core.formats.projector import projector_zip
from lectures_core.saving import draft_of
from lectures_core.vectors import Vectors

Format = Literal["text", "binary", "projector"]

# Nine significant digits bring every float32 back exactly.
NUMBER = "%.9g"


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
        raise InputError(f"There is no format “{format}”. Choose text, binary or projector.")
    stream.write(f"{len(vectors)} {vectors.dim}\n".encode())
    numbers = " ".join([NUMBER] * vectors.dim)
    for word, row in zip(vectors.words, vectors.matrix, strict=True):
        if not word or re.search(r"\s", word, re.ASCII):
            raise InputError(
                f"word2vec files cannot carry the word {word!r}, because a space ends a word there. "
                "Join its parts with _, or use the Embedding Projector format."
            )
        values = row.astype("<f4").tobytes() if format == "binary" else (numbers % (*row.tolist(),)).encode()
        stream.write(word.encode() + b" " + values + b"\n")
