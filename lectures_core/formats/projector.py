"""The Embedding Projector's two files: rows of numbers, and the words of those rows in the same order."""

import io
import json
from collections.abc import Sequence
from itertools import islice
from zipfile import ZIP_DEFLATED, ZipFile

from lectures_core.errors import InputError
from lectures_core.formats.columns import OTHER_NAME, WORD_NAME, choose_words, columns_of, word_candidates
from lectures_core.formats.notes import Notes
from lectures_core.formats.rows import Rows
from lectures_core.formats.streams import SAMPLE_LINES, File, TooLarge
from lectures_core.formats.tables import Table
from lectures_core.limits import MEGABYTE
from lectures_core.phrases import phrases, quoted
from lectures_core.vectors import Vectors

say = phrases(__file__)

# The heading of a column of words in JSON, written only if some word cannot be shown as it is.
EXACT = "word in JSON"  # not shown: programs read it.


def projector_zip(vectors: Vectors, number: str) -> bytes:
    if vectors.dim < 2:
        raise InputError(say("projector-too-flat"))
    numbers = "\t".join([number] * vectors.dim) + "\n"
    # The Projector expects a header exactly when there are several columns, so always write two.
    metadata: dict[str, Sequence[object]] = {"word": tuple(map(_visible, vectors.words))}
    if vectors.counts is None:
        metadata["rank"] = range(1, len(vectors) + 1)
    else:
        metadata["count"] = vectors.counts.tolist()
    if metadata["word"] != vectors.words:
        metadata[EXACT] = [json.dumps(word, ensure_ascii=False) for word in vectors.words]
    labels = [metadata, *zip(*metadata.values(), strict=True)]
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("vectors.tsv", "".join(numbers % (*row.tolist(),) for row in vectors.matrix))
        archive.writestr("metadata.tsv", "".join("\t".join(map(str, row)) + "\n" for row in labels))
    return packed.getvalue()


def labelled_rows(numbers: Table, metadata: File, name: str, notes: Notes) -> Rows:
    """Both files are counted whole: one line more or less would give every word its neighbour's vector."""
    try:
        total = sum(
            number >= numbers.start.first_line and not line.isspace() for number, line in numbers.file.lines()
        )
        lines = max((number for number, line in metadata.lines() if line.strip("\r\n")), default=0)
    except TooLarge:
        raise InputError(say("pair-too-large", megabytes=round(metadata.most_bytes / MEGABYTE))) from None
    if lines - total not in (0, 1):
        raise InputError(say("pair-mismatched", vectors=total, name=name, lines=lines))
    has_header = lines > total
    opening = [_cells(line) for _, line in islice(metadata.lines(), SAMPLE_LINES)]
    columns = columns_of(opening[0] if has_header else None, opening[has_header:], len(opening[0]))
    names = [column.name for column in columns]
    if has_header and len(columns) == 1 and not any(map(columns[0].is_named, (WORD_NAME, OTHER_NAME))):
        question = say("which-line", name=name)
        options = [say("which-line.first", column=str(columns[0])), say("which-line.last")]
        has_header = not notes.choose(question, options, say("which-line.remedy"))
    if EXACT in names:
        words = columns[names.index(EXACT)]
    else:
        words = choose_words(word_candidates(columns) or columns[:1], notes)
    notes.remarks.append(say("read-as-projector", several=len(columns) > 1, column=str(words), name=name))

    counts: dict[str, int] = {}

    def word_in(line: str) -> str:
        cells = _cells(line) + [""] * len(columns)
        word = _from_json(cells[words.place]) if words.name == EXACT else cells[words.place]
        if "count" in names and (count := cells[names.index("count")]).isdecimal() and len(count) < 19:
            counts.setdefault(word, int(count))
        return word

    labels = (word_in(line) for _, line in islice(metadata.lines(), has_header, None))
    rows = numbers.each_row(None, numbers.columns)
    each = ((place, word, values) for (place, _, values), word in zip(rows, labels, strict=False))
    return Rows(each, len(numbers.columns), promised=total, counts=counts)


def _cells(line: str) -> list[str]:
    """These files have no quoting."""
    return line.rstrip("\r\n").split("\t")


def _visible(word: str) -> str:
    """A tab would end a label, and the Projector skips a blank one, which shifts every later one."""
    return word.translate(str.maketrans("\t\n\r", "␉␊␍")) if word.strip() else "␣" * max(1, len(word))


def _from_json(cell: str) -> str:
    try:
        return json.loads(cell) if cell.startswith('"') else cell
    except ValueError:
        raise InputError(say("not-json", cell=quoted(cell), column=EXACT)) from None
