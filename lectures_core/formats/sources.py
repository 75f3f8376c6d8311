"""Finding the vectors among the files of an archive, a folder or several uploads."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from lectures_core.errors import InputError
from lectures_core.formats.notes import Notes
from lectures_core.formats.projector import labelled_rows
from lectures_core.formats.recognising import Format, recognise
from lectures_core.formats.rows import Rows
from lectures_core.formats.streams import File
from lectures_core.formats.tables import Table
from lectures_core.formats.word2vec import Word2vec
from lectures_core.phrases import in_quotes, listed, phrases, quoted

say = phrases(__file__)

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
        raise InputError(say("too-many-files", files=len(files)))
    metadata = [name for name in files if METADATA.search(name)]
    if len(metadata) == len(files):
        raise InputError(say("only-words", name=quoted(metadata[0])))
    found = _vector_files({name: file for name, file in files.items() if name not in metadata}, format)
    remedy = say("which-file.remedy")
    name = [*found][notes.choose(say("which-file.vectors"), [*map(in_quotes, found)], remedy)]
    layout = found[name]
    if len(files) > 1:
        notes.remarks.append(say("vectors-from", name=in_quotes(name)))
    if isinstance(layout, Word2vec) or layout.has_words:
        return layout.rows(notes)

    beside = [other for other in metadata if PurePosixPath(other).parent == PurePosixPath(name).parent]
    if not (
        candidates := beside or metadata or [other for other in files if other != name and len(files) == 2]
    ):
        raise InputError(say("only-numbers"))
    other = candidates[notes.choose(say("which-file.words"), [*map(in_quotes, candidates)], remedy)]
    return labelled_rows(layout, files[other], in_quotes(other), notes)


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
        raise InputError(say("no-vectors", names=listed([*map(in_quotes, files)], "or")))
    return found
