"""Telling a file's format from its content. Nothing is ever unpickled."""

import re
from typing import Literal

import filetype

from lectures_core.errors import InputError
from lectures_core.formats.headers import WHOLE
from lectures_core.formats.streams import File
from lectures_core.formats.tables import Table, find_table
from lectures_core.formats.word2vec import CONTROL_BYTES, Word2vec, read_header, with_header, without_header
from lectures_core.phrases import phrases

say = phrases(__file__)

# word2vec text (which is also fastText's .vec), word2vec binary, and text with no header.
Format = Literal["text", "binary", "glove"]

LOOKALIKES = {
    rb"\x80[\x02-\x05]": "pickle",
    rb"\xba\x16\x4f\x2f": "fasttext-model",
    rb"\x93NUMPY": "numpy-array",
}


def recognise(file: File, format: Format | None) -> Word2vec | Table:
    if not file.opening or CONTROL_BYTES.search(file.opening[0][1].encode(errors="replace")):
        raise InputError(_what_it_is(file))
    if format == "glove":
        return without_header(file)
    if format:
        return with_header(file, binary=format == "binary")
    table = find_table(file)
    if read_header(file) and not (table and _is_matrix(table)):
        return with_header(file, binary=None)
    if table is None:
        raise InputError(_what_it_is(file))
    # Only in GloVe text may a word hold spaces without quotes, or every word be a whole number.
    first_cells = table.columns[0].cells
    if table.dialect.delimiter == " " and table.is_bare and table.start.width > 1:
        return without_header(file) if table.has_words or all(map(WHOLE.fullmatch, first_cells)) else table
    return table


def _is_matrix(table: Table) -> bool:
    """The first of the Projector's vectors can look like a header of two numbers."""
    return table.dialect.delimiter == "\t" and table.start.width == 2 and not table.has_words


def _what_it_is(file: File) -> str:
    if not file.opening:
        return say("empty-file")
    for signature, message in LOOKALIKES.items():
        if re.match(signature, file.sample):
            return say(message)
    if kind := filetype.guess(file.sample):
        return say("wrong-kind", kind=kind.extension.upper())
    return say("no-numbers")
