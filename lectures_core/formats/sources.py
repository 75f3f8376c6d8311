"""Finding the vectors among the files of an archive, a folder or several uploads."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from lectures_core.errors import InputError
from lectures_core.formats.notes import Notes
from lectures_core.formats.projector import labelled_rows
from lectures_core.formats.recognising import Format, recognise
from lectures_core.formats.rows import WANTED, Rows
from lectures_core.formats.streams import File
from lectures_core.formats.tables import Table
from lectures_core.formats.word2vec import Word2vec
from lectures_core.phrases import listed, quoted

MOST_FILES = 50
# What TensorFlow's tutorials and gensim call the Projector's two files.
NUMBERS_NAMES = ("vectors", "vecs", "tensors", "tensor", "embeddings")
WORDS_NAMES = ("metadata", "meta", "labels")
METADATA = re.compile(rf"(?<![a-z])({'|'.join(WORDS_NAMES)})(?![a-z])[^/]*\.tsv[^/]*$", re.IGNORECASE)


def partners(path: Path) -> list[Path]:
    """The other of the Projector's files, if it lies beside this one."""
    names = {
        path.name.replace(own, other)
        for owns, others in ((NUMBERS_NAMES, WORDS_NAMES), (WORDS_NAMES, NUMBERS_NAMES))
        for own in owns
        for other in others
        if own in path.name and ".tsv" in path.name
    }
    return [path.with_name(name) for name in sorted(names) if path.with_name(name).is_file()]


def find_rows(files: Mapping[str, File], format: Format | None, notes: Notes) -> Rows:
    if len(files) > MOST_FILES:
        raise InputError(f"There are {len(files):,} files here. Give only the one with the vectors.")
    metadata = [name for name in files if METADATA.search(name)]
    if len(metadata) == len(files):
        raise InputError(
            f"{quoted(metadata[0])} holds only the Embedding Projector's words. "
            "Give its vectors.tsv with it: upload both, or put them in one folder."
        )
    found = _vector_files({name: file for name, file in files.items() if name not in metadata}, format)
    remedy = "Unpack the one that you want, and give it alone."
    name = [*found][notes.choose("Which file holds the vectors?", [*map(_shown, found)], remedy)]
    layout = found[name]
    if len(files) > 1:
        notes.remarks.append(f"The vectors are from {_shown(name)}.")
    if isinstance(layout, Word2vec) or layout.has_words:
        return layout.rows(notes)

    beside = [other for other in metadata if PurePosixPath(other).parent == PurePosixPath(name).parent]
    if not (
        candidates := beside or metadata or [other for other in files if other != name and len(files) == 2]
    ):
        raise InputError(
            "This file has only numbers, like the Embedding Projector's vectors.tsv. Give its metadata.tsv "
            "with it: upload both, or put them in one folder. If its first column does hold the words, "
            "name that column “word” in a header."
        )
    other = candidates[notes.choose("Which file holds the words?", [*map(_shown, candidates)], remedy)]
    return labelled_rows(layout, files[other], _shown(other), notes)


def _vector_files(files: Mapping[str, File], format: Format | None) -> dict[str, Word2vec | Table]:
    """Published vectors come with a README and a licence."""
    if len(files) == 1:
        return {name: recognise(file, format) for name, file in files.items()}
    found = {}
    for name, file in files.items():
        with suppress(InputError):
            recognise(file, None)
            found[name] = recognise(file, format)
    if not found:
        raise InputError(f"No vectors were found in {listed([*map(_shown, files)], 'or')}. {WANTED}")
    return found


def _shown(name: str) -> str:
    return f"“{name}”"
