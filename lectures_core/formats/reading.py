"""Files, archives, folders and uploads to vectors."""

import math
import warnings
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from lectures_core.archives import Opener, Source, open_files
from lectures_core.errors import InputError
from lectures_core.formats.notes import Notes
from lectures_core.formats.recognising import Format
from lectures_core.formats.rows import collect
from lectures_core.formats.sources import find_rows, partners
from lectures_core.formats.streams import File
from lectures_core.limits import UNPACKED_BYTES
from lectures_core.phrases import phrases
from lectures_core.vectors import Vectors

say = phrases(__file__)


@dataclass(frozen=True)
class VectorFile:
    vectors: Vectors
    remarks: tuple[str, ...]  # Plain sentences: how the file was read, and what was left out.
    warnings: tuple[str, ...]  # Those of them about what was lost or is in doubt.


def read_vectors(
    source: Source,
    limit: int | None = None,
    *,
    format: Format | None = None,
    answers: Mapping[str, str] | None = None,
) -> VectorFile:
    """Vectors from a path or from uploads, or only the first `limit` of them. The content tells the format.

    A caller that can ask its user passes `answers`, and adds to them whenever Ambiguous is raised.

    >>> read = read_vectors(b"3 2\\nnew york 1 0\\ntea 0 1\\ntea 2 2\\n")
    >>> read.vectors.words
    ('new york', 'tea')
    >>> print(*read.remarks)
    Read as word2vec text. Skipped 1 row whose word repeats an earlier one (“tea” in line 4).
    """
    if limit is not None and limit < 1:
        raise InputError(say("limit-too-low"))
    notes = Notes(answers)
    most_bytes = math.inf if isinstance(source, str | Path) else UNPACKED_BYTES
    with ExitStack() as stack:
        files = {name: File(opener, most_bytes) for name, opener in _open(source, stack).items()}
        vectors = collect(find_rows(files, format, notes), limit, most_bytes, notes)
    return VectorFile(vectors, tuple(notes.remarks), tuple(notes.warnings))


def load_vectors(path: str | Path, limit: int | None = None, *, format: Format | None = None) -> Vectors:
    """Read a vector file, or only its first `limit` words. Whatever is skipped comes as a warning."""
    read = read_vectors(path, limit, format=format)
    for remark in read.warnings:
        warnings.warn(f"{path}: {remark}", stacklevel=2)
    return read.vectors


def _open(source: Source, stack: ExitStack) -> dict[str, Opener]:
    openers = stack.enter_context(open_files(source))
    if not isinstance(source, str | Path) or "" not in openers:
        return openers
    beside = {path.name: stack.enter_context(open_files(path)).get("") for path in partners(Path(source))}
    return {Path(source).name: openers[""]} | {name: opener for name, opener in beside.items() if opener}
