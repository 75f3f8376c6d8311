"""CSV and TSV: telling a table from prose with commas, and reading its rows."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any

import regex

from lectures_core import limits
from lectures_core.text.records import MOST_COLUMNS, SAMPLE_ROWS, TEXT_NAME, WORD_GAP, Records, Row, word_gaps

# A spreadsheet quotes its cells. Elsewhere between tabs, a quotation mark is only that.
_DIALECTS = [("\t", csv.QUOTE_NONE), *((mark, csv.QUOTE_MINIMAL) for mark in "\t,;|")]
_TITLE_ROWS = 8
_KEY = regex.compile(r"(?V1)[[\w./:@+-]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]{1,60}")  # An id or label.
_NUMBER = regex.compile(r"[-+]?\d[\d.,:/ -]*")
_NUMBER_OR_PROSE = regex.compile(f"^{_NUMBER.pattern}$|{WORD_GAP.pattern}")
_COMMA_OF_PROSE = regex.compile(r"[^,]*(, |\d,\d{3} |$)")  # The first comma has a space, or is in 1,000.

csv.field_size_limit(limits.UNPACKED_BYTES)  # A cell may hold a whole book.


def find_table(opening: str, *, certain: bool = False) -> Records | None:
    """The table that this opens. Unless one is `certain`, it takes more than commas to make a table.

    >>> find_table("id,label,text\\n1,good,Green tea\\n").columns
    ('id', 'label', 'text')
    >>> find_table("Well, tea is good.\\nYes, it is.\\n")
    """
    lines = [f"{line}\n" for line in opening.split("\n")]
    layouts = [_Layout(lines, mark, quoting) for mark, quoting in _DIALECTS if mark in opening]
    tables = [layout for layout in layouts if layout.rest and (certain or layout.is_table())]
    if not tables:
        return None
    best = max(tables, key=lambda layout: (_names_text(layout.first), layout.regularity))
    return Records("table", best.names, list(islice(best.rows(lines), SAMPLE_ROWS)), best.rows)


class _Layout:
    """One way of cutting lines into cells, and how well it suits the first of them."""

    def __init__(self, lines: Sequence[str], delimiter: str, quoting: Any) -> None:
        self.delimiter = delimiter
        self.cells = partial(_cells, delimiter=delimiter, quoting=quoting)
        rows = list(islice(self.cells(lines), SAMPLE_ROWS))
        self.titles = _title_rows(rows)
        self.first, *rest = rows[self.titles :] or [[]]
        self.width = len(self.first)
        self.rest = rest if 1 < self.width <= MOST_COLUMNS else []
        self.regularity = sum(len(row) == self.width for row in rest) / max(len(rest), 1)
        self.columns = list(
            zip(*(self._fitted(row) for row in self.rest if len(row) >= self.width), strict=True)
        )

    def is_table(self) -> bool:
        named = _names_text(self.first)
        filled = [column for column in self.columns if _mostly(map(str.strip, column))]
        # Writers put a space after a comma, and programs do not. It then takes a header and numbers.
        if self.delimiter != "\t" and self.first[1].startswith(" "):
            numbered = any(_mostly(_NUMBER.fullmatch(cell.strip()) for cell in column) for column in filled)
            return named and numbered
        if named:
            return not self.titles or self.regularity >= 0.5
        if self.regularity < 0.5 or not any(2 * word_gaps(column) >= len(column) for column in filled):
            return False
        if self.delimiter == "\t":
            return len(filled) > 1
        has_keys = any(_mostly(map(_KEY.fullmatch, cells)) for cells in (self.first, *filled))
        return has_keys and _mostly(not _COMMA_OF_PROSE.match(",".join(row)) for row in self.rest)

    @cached_property
    def has_header(self) -> bool:
        """Whether the first row holds names: a few words each, over numbers or over longer text."""
        return _names_text(self.first) or (
            all(map(_is_name, self.first))
            and any(
                _mostly(map(_NUMBER.fullmatch if word_gaps([name]) else _NUMBER_OR_PROSE.search, column))
                for name, column in zip(self.first, self.columns, strict=False)
                if name.strip()
            )
        )

    @cached_property
    def names(self) -> tuple[str, ...]:
        """A column with no name of its own goes by its number."""
        names = [cell.strip().strip('"') if self.has_header else "" for cell in self.first]
        return tuple(
            name if name and name not in names[:at] else str(at + 1) for at, name in enumerate(names)
        )

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        cells = self.cells(lines)
        yield from ({} for _ in islice(cells, self.titles))
        # Unquoted commas in the last column can be put back. In any other, they shift the cells.
        whole = [row for row in self.rest if len(row) == self.width]
        ends_in_text = TEXT_NAME.fullmatch(self.names[-1]) or (
            word_gaps(row[-1] for row in whole) > word_gaps(cell for row in whole for cell in row[:-1])
        )
        for row in cells:
            if self.has_header and row == self.first:  # Files that were joined repeat it.
                continue
            fits = len(row) >= self.width and (ends_in_text or not any(row[self.width :]))
            yield dict(zip(self.names, self._fitted(row), strict=True)) if fits else {}

    def _fitted(self, row: list[str]) -> list[str]:
        last = self.width - 1
        return [*row[:last], self.delimiter.join(row[last:]).rstrip(self.delimiter)]


def _cells(lines: Iterable[str], delimiter: str, quoting: Any) -> Iterator[list[str]]:
    """The rows that are not blank. A stray quotation mark does not swallow the rows after it."""
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=delimiter, quoting=quoting, strict=True)
    while True:
        try:
            rows = [next(reader)]
        except StopIteration:
            return
        except csv.Error:
            rows = [line.rstrip("\n").split(delimiter) for line in taken]
        taken.clear()
        yield from (row for row in rows if "".join(row).strip())


def _title_rows(rows: list[list[str]]) -> int:
    """How many rows stand above the table."""
    widths = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual = max(Counter(map(len, rows)).items(), key=lambda pair: pair[::-1], default=(0,))[0]
    top = list(enumerate(rows[:_TITLE_ROWS]))
    starts = [at for at, row in top if _names_text(row)]
    starts += [at for at, row in top if len(row) == usual and widths[at] > 1]
    return starts[0] if starts else 0


def _names_text(cells: list[str]) -> bool:
    names = [cell.strip().strip('"') for cell in cells]
    return len(names) > 1 and all(map(_is_name, names)) and any(map(TEXT_NAME.fullmatch, names))


def _is_name(cell: str) -> bool:
    return len(cell) <= 40 and len(cell.split()) <= 4 and not _NUMBER.fullmatch(cell) and cell[-1:] != "."


def _mostly(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return sum(results) >= 0.8 * len(results)
