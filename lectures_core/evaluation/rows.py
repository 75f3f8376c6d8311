"""Rows and cells from a file or an archive, however it was saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from lectures_core.archives import Source, read_files
from lectures_core.errors import InputError
from lectures_core.limits import MEGABYTE
from lectures_core.phrases import listed, phrases
from lectures_core.text.reading import TextFile, decode
from lectures_core.turns import give_way, in_turns

say = phrases(__file__)

TABLE_BYTES = 20 * MEGABYTE
# What reading and scoring take: so much for any table, and so much more for each of its bytes.
WORKING_BYTES, BYTES_PER_BYTE = 40 * MEGABYTE, 14
TABLE_ROWS = 100_000
TABLE_COLUMNS = 50
SAMPLE_ROWS = 200
TAB, SPACE = "\t", " "
SEPARATORS = (TAB, ";", ",", "|")
# What comes with a published set, beside its tables.
PAPERWORK = re.compile(
    r"(readme|licen[cs]e|instructions).*|.*\.(json|md|html|pdf|docx?|xlsx?|py|pl|sh)", re.IGNORECASE
)
MARKDOWN_RULE = re.compile(r"```.*|:?-{3,}:?")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    file: str = ""  # where there are several
    section: str = ""
    comment: bool = False

    @property
    def place(self) -> str:
        return say("place", line=str(self.line), file=self.file) if self.file else str(self.line)

    @property
    def subject(self) -> str:
        """The row as a sentence about it begins."""
        return say("line.of-file" if self.file else "line", line=str(self.line), file=self.file)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_texts(source: Source, encoding: str | None) -> tuple[dict[str, TextFile], list[str]]:
    """The files that may hold tables, and the names of the others."""
    files = read_files(source, TABLE_BYTES)
    if (size := sum(map(len, files.values()))) > TABLE_BYTES:
        raise InputError(say("too-many-bytes", most=TABLE_BYTES // MEGABYTE))
    give_way(memory=WORKING_BYTES + BYTES_PER_BYTE * size)
    others = [name for name in files if PAPERWORK.fullmatch(PurePosixPath(name).name)]
    if len(others) == len(files):
        raise InputError(say("no-table", files=listed(others)))
    return {name: decode(data, encoding) for name, data in files.items() if name not in others}, others


def split_rows(text: str, cells: int, *, words: bool = True) -> list[Row]:
    """The rows that are not blank, split by whatever gives at least so many `cells`.

    In a table of single `words`, spaces may separate the cells too.

    >>> split_rows("\\ntea; coffee; 7,5;\\n", 3)[0][:2]
    (2, ('tea', 'coffee', '7,5'))
    """
    comment = "#" if words else "# "
    separator, share = _best_separator(text, comment, cells, words)
    if share < 0.5:
        # Too narrow a table must still be split, if only for a message to count its cells.
        narrow, narrow_share = _best_separator(text, comment, 2, words)
        separator = narrow if narrow_share > 2 * share else separator
    return split_by(text, separator, cells, comment)


def split_by(text: str, separator: str, cells: int, comment: str = "# ") -> list[Row]:
    """The rows that are not blank. Those with at least so many `cells` show where the table starts."""
    quoted = separator not in (TAB, SPACE) or _quotes_enclose_cells(text, separator)
    rows = list(islice(_rows(text, separator, quoted, comment, strict=True), TABLE_ROWS + 1))
    wide = [row for row in rows if len(row.cells) >= cells and not row.comment]
    if not wide or any(row.cells[0] for row in wide):
        return rows
    # The table does not start in the sheet's first column.
    margin = min(map(_leading_blanks, wide))
    return [row._replace(cells=row.cells[min(margin, _leading_blanks(row)) :]) for row in rows]


def _best_separator(text: str, comment: str, cells: int, words: bool) -> tuple[str, float]:
    shares = {separator: _share_that_fits(text, separator, comment, cells) for separator in SEPARATORS}
    best = max(shares, key=shares.__getitem__)
    spaced = _share_that_fits(text, SPACE, comment, cells) if words else 0
    return (SPACE, spaced) if spaced > 2 * shares[best] else (best, shares[best])


def _share_that_fits(text: str, separator: str, comment: str, cells: int) -> float:
    rows = _rows(text[:MEGABYTE], separator, separator not in (TAB, SPACE), comment)
    try:
        sample = list(islice((row for row in rows if not row.comment), SAMPLE_ROWS))
    except InputError:
        return 0
    widths = Counter(len(row.cells) for row in sample if cells <= len(row.cells) <= TABLE_COLUMNS)
    # Wide rows count, and rows of one width count again: commas in sentences give rows of every width.
    return (widths.total() + max(widths.values(), default=0)) / (2 * len(sample) or 1)


def _quotes_enclose_cells(text: str, separator: str) -> bool:
    """Between tabs or spaces, quotation marks are often ordinary characters, and then do not pair up."""
    swallowed = TAB if separator == TAB else "\n"
    try:
        rows = islice(_rows(text, separator, True, "#", strict=True), TABLE_ROWS)
        return '"' in text and not any(swallowed in cell for row in rows for cell in row.cells)
    except InputError:
        return False


def _rows(text: str, separator: str, quoted: bool, comment: str, *, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(re.sub("[\t\u00a0\u3000]", SPACE, text) if separator == SPACE else text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    start = 1
    try:
        for fields in in_turns(reader):
            cells = list(map(str.strip, fields))
            while cells and not cells[-1]:
                cells.pop()
            if cells and not MARKDOWN_RULE.fullmatch(cells[0] or cells[-1]):
                # In a spreadsheet, a cell that is only “#” heads the row numbers.
                numbers_rows = cells[0] == "#" and len(cells) > 1 and separator != SPACE
                yield Row(start, tuple(cells), comment=cells[0].startswith(comment) and not numbers_rows)
            start = reader.line_num + 1
            if start > 10 * TABLE_ROWS:
                raise InputError(say("too-many-lines", count=start - 1))
    except csv.Error:
        raise InputError(say("stray-quote", line=str(start))) from None


def _leading_blanks(row: Row) -> int:
    return next(position for position, cell in enumerate(row.cells) if cell)
