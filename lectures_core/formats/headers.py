"""Where a table begins, and whether with a header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode

from lectures_core.formats.cells import Record, holds_number
from lectures_core.formats.columns import OTHER_NAME, WORD_NAME, Column, columns_of

WHOLE = re.compile(r"\s*[-+]?\d+\s*")
# Up to this many values, “0, 1, 2” could be a vector as well as the names of columns.
FEW = 3


@dataclass(frozen=True)
class Start:
    width: int
    first_line: int  # Of the rows.
    header: list[str] | None = None
    in_doubt: bool = False  # The header, on the line before, may be a row after all.


def find_start(records: Sequence[Record], is_spaced: bool) -> Start:
    """From a table's opening records, some of which hold numbers.

    >>> find_start([(1, ["V1", "V2"]), (2, ["tea", "1", "0"])], is_spaced=True)
    Start(width=3, first_line=2, header=['', 'V1', 'V2'], in_doubt=False)
    """
    numeric = [record for record in records if any(map(holds_number, record[1]))]
    width = mode(len(cells) for _, cells in reversed(numeric))
    (line, first), rows = numeric[0], [cells for _, cells in numeric[1:]]
    for number, cells in reversed(records):
        if number < line and _could_be_names(cells, width, is_spaced):
            return Start(max(width, len(cells)), number + 1, _widened(cells, width))

    # pandas names its columns 0, 1, 2 and so on.
    if rows and len(first) in (width - 1, width) and _counts_up(first):
        header = _widened(first, width)
        columns = columns_of(header, rows, width)
        labels = [column for column in columns if column.is_text or not holds_number(header[column.place])]
        values = (cell for column in columns if column not in labels for cell in column.cells)
        stands_out = not all(map(WHOLE.fullmatch, values))
        # In GloVe text, “word 0 1” is a row like any other.
        if any(_has_a_name(column) and (stands_out or not is_spaced or not column.name) for column in labels):
            return Start(width, line + 1, header)
        if labels and stands_out and not is_spaced:
            return Start(width, line + 1, header, in_doubt=width - len(labels) <= FEW)
    return Start(width, min(number for number, cells in records if number == line or len(cells) == width))


def _could_be_names(cells: list[str], width: int, is_spaced: bool) -> bool:
    """A title fills one cell, and “tea,NA,NA” is a row without values."""
    names = [cell for cell in cells if cell.strip()]
    fits = width - 1 <= len(cells) and (len(cells) <= width or not is_spaced)
    return fits and len(set(names)) == len(names) >= min(2, width - 1)


def _widened(header: list[str], width: int) -> list[str]:
    """R leaves out the name of the first column."""
    return [""] * (width - len(header)) + header


def _counts_up(cells: list[str]) -> bool:
    numbers = [cell.strip() for cell in cells if holds_number(cell)]
    return any(numbers == [str(start + step) for step in range(len(numbers))] for start in (0, 1))


def _has_a_name(column: Column) -> bool:
    is_numbered = column.is_text and holds_number(column.name or "")
    return is_numbered or column.is_named(WORD_NAME) or column.is_named(OTHER_NAME)
