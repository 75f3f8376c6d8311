"""Rows and cells from a table, however it was saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lectures_core.errors import InputError
from lectures_core.limits import MEGABYTE
from lectures_core.text.reading import read_file

Source = bytes | str | Path

TABLE_BYTES = 20 * MEGABYTE
TABLE_ROWS = 100_000
TABLE_COLUMNS = 50
TITLE_ROWS = 5
SAMPLE_ROWS = 200
# A separator, and whether quotation marks enclose cells.
TABS, QUOTED_TABS, SPACES = ("\t", False), ("\t", True), (" ", False)
DIALECTS = [TABS, (";", True), (",", True), ("|", True)]


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def error(self, problem: str) -> InputError:
        return InputError(f"Line {self.line} {problem}")


def read_table(source: Source, columns: int, encoding: str | None = None, *, words: bool = True) -> list[Row]:
    """The rows that are neither blank nor comments, split by whatever gives at least `columns` cells.

    In a table of single `words`, spaces may separate the cells too.

    >>> read_table(b"# tea\\n\\ntea; coffee; 7,5;\\n", 3)
    [Row(line=3, cells=('tea', 'coffee', '7,5'))]
    """
    file = read_file(source, encoding)
    if len(file.data) > TABLE_BYTES:
        raise InputError(f"A table may hold {TABLE_BYTES // MEGABYTE} MB at most. Use a part of it.")
    text, comment = file.text, "#" if words else "# "
    fits = {dialect: _share_that_fits(text, dialect, comment, columns) for dialect in DIALECTS}
    best = max(fits, key=fits.__getitem__)
    if words and 2 * fits[best] < _share_that_fits(text, SPACES, comment, columns):
        best = SPACES
    elif not fits[best]:
        # Too narrow a table must still be split, so that the message can count its cells.
        best = max(DIALECTS, key=lambda dialect: _share_that_fits(text, dialect, comment, 2))
    if best == TABS and _quotes_enclose_cells(text):
        best = QUOTED_TABS
    rows = list(islice(_rows(text, best, comment, strict=True), TABLE_ROWS + 1))
    if not rows:
        raise InputError("The file has no rows. Put one question or example on each line.")
    if len(rows) > TABLE_ROWS:
        raise InputError(f"A table may hold {TABLE_ROWS:,} rows at most. Use a part of it.")
    wide = [row for row in rows if len(row.cells) >= columns]
    if not wide or any(row.cells[0] for row in wide):
        return rows
    # The table does not start in the sheet's first column.
    margin = min(map(_leading_blanks, wide))
    return [Row(row.line, row.cells[min(margin, _leading_blanks(row)) :]) for row in rows]


def without_title(rows: list[Row], columns: int) -> list[Row]:
    """Drop the first few rows if they are too narrow to be data."""
    start = next((n for n, row in enumerate(rows[: TITLE_ROWS + 1]) if len(row.cells) >= columns), 0)
    return rows[start:]


def _quotes_enclose_cells(text: str) -> bool:
    """Tab-separated files often use quotation marks as ordinary characters, and then they do not pair up."""
    try:
        rows = islice(_rows(text, QUOTED_TABS, "#", strict=True), TABLE_ROWS)
        return '"' in text and not any("\t" in cell for row in rows for cell in row.cells)
    except InputError:
        return False


def _rows(text: str, dialect: tuple[str, bool], comment: str, *, strict: bool = False) -> Iterator[Row]:
    delimiter, quoted = dialect
    lines = io.StringIO(re.sub("[\t\u00a0\u3000]", " ", text) if dialect == SPACES else text)
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    start = 1
    try:
        for fields in reader:
            cells = list(map(str.strip, fields))
            while cells and not cells[-1]:
                cells.pop()
            if cells and not cells[0].startswith((comment, "```")):
                yield Row(start, tuple(cells))
            start = reader.line_num + 1
            if start > 10 * TABLE_ROWS:
                raise InputError(f"The file has over {start - 1:,} lines. Use a part of it.")
    except csv.Error:
        raise InputError(
            f"Line {start} has a stray quotation mark or a very long cell. Enclose the whole cell in "
            "quotation marks, and double those inside it."
        ) from None


def _share_that_fits(text: str, dialect: tuple[str, bool], comment: str, columns: int) -> float:
    try:
        sample = list(islice(_rows(text[:MEGABYTE], dialect, comment), SAMPLE_ROWS))
    except InputError:
        return 0
    widths = Counter(len(row.cells) for row in sample if columns <= len(row.cells) <= TABLE_COLUMNS)
    # Wide rows count, and rows of one width count again: commas in sentences give rows of every width.
    return (widths.total() + max(widths.values(), default=0)) / (2 * len(sample) or 1)


def _leading_blanks(row: Row) -> int:
    return next(position for position, cell in enumerate(row.cells) if cell)
