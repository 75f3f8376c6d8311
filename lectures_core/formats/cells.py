"""The cells of a table's lines, as spreadsheets, R and pandas write them."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median_high

from lectures_core.formats.rows import is_number
from lectures_core.formats.streams import ASCII_SPACES, TOKEN_BYTES, Line

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", " ": "spaces"}

Record = tuple[int, list[str]]  # A line's number and its cells.


def holds_number(cell: str) -> bool:
    return is_number(cell.replace(",", "."))


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    padded: bool = False  # Whether spaces around the cells only line them up.

    def records(self, lines: Iterable[Line]) -> Iterator[Record]:
        """Without blank rows, or blank cells at the end of a row."""
        remaining = iter(lines)
        for number, line in remaining:
            # A quoted word may hold line breaks.
            while self._is_unfinished(line) and (more := next(remaining, None)):
                line += more[1]
            if line := line.rstrip(ASCII_SPACES + self.delimiter):
                yield number, self._split(line)

    def _is_unfinished(self, line: str) -> bool:
        """Whether it stops inside quotes. A lone quote before a row's numbers is a word."""
        if line.count('"') % 2 == 0 or len(line) > TOKEN_BYTES:
            return False
        return not holds_number(line.rstrip(ASCII_SPACES + self.delimiter).rpartition(self.delimiter)[2])

    def _split(self, line: str) -> list[str]:
        cells = self._unquoted(line) if '"' in line else None
        if cells is None:
            cells = re.split(" +", line.lstrip(" ")) if self.delimiter == " " else line.split(self.delimiter)
        return [cell.strip(" ") for cell in cells] if self.padded else cells

    def _unquoted(self, line: str) -> list[str] | None:
        """None for a line that a script wrote without quoting, in which a quote is just a character."""
        padded = self.padded or self.delimiter == " "
        # R's write.table puts a backslash before a quote inside a word. Everyone else doubles the quote.
        for text in (line, line.replace('\\"', '""')):
            try:
                return next(
                    csv.reader([text], delimiter=self.delimiter, skipinitialspace=padded, strict=True)
                )
            except csv.Error:
                continue
        return None


def find_dialect(opening: Sequence[Line]) -> Dialect | None:
    """The one that finds the most numbers in the lines, or None if none finds any.

    >>> find_dialect([(1, "tea;1,5;2,5")]).delimiter
    ';'
    """

    def numbers(dialect: Dialect) -> int:
        counts = [sum(map(holds_number, cells)) for _, cells in dialect.records(opening)]
        return median_high(counts[len(counts) // 2 :] or [0])  # Past any title and header.

    last = opening[-1][1]
    dialects = [Dialect(mark, bool(re.search(rf"{mark} +[-+.,eE\d]+\s*$", last))) for mark in DELIMITERS]
    best = max(dialects, key=numbers)
    return best if numbers(best) else None
