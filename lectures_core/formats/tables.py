"""Vectors in a table: CSV, TSV, or what R and pandas write, with or without a header."""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from lectures_core.errors import InputError
from lectures_core.formats.cells import DELIMITERS, Dialect, find_dialect, holds_number
from lectures_core.formats.columns import (
    Column,
    choose_words,
    columns_of,
    report_columns,
    value_columns,
    word_candidates,
)
from lectures_core.formats.headers import Start, find_start
from lectures_core.formats.notes import Notes
from lectures_core.formats.rows import Row, Rows, is_number
from lectures_core.formats.streams import File
from lectures_core.phrases import phrases, quoted

say = phrases(__file__)


@dataclass(frozen=True)
class Table:
    """Its shape is told from its opening lines."""

    file: File
    dialect: Dialect
    start: Start

    @cached_property
    def columns(self) -> list[Column]:
        records = self.dialect.records(self.file.opening)
        rows = [
            row for line, row in records if line >= self.start.first_line and len(row) <= self.start.width
        ]
        return columns_of(self.start.header, rows, self.start.width)

    @property
    def has_words(self) -> bool:
        return bool(word_candidates(self.columns))

    @property
    def has_decimal_commas(self) -> bool:
        cells = [cell for column in self.columns[1:] for cell in column.cells if holds_number(cell)]
        return any("," in cell for cell in cells) and not any("." in cell for cell in cells)

    @property
    def is_bare(self) -> bool:
        """Whether it has nothing that GloVe text lacks: a header, quoted words or decimal commas."""
        is_quoted = all(re.match(r'".*"\s', line) for _, line in self.file.opening)
        return not (self.start.header or is_quoted or self.has_decimal_commas)

    @property
    def marks(self) -> str:
        """What the delimiters are called."""
        return say(f"delimiters.{DELIMITERS[self.dialect.delimiter]}")

    def rows(self, notes: Notes) -> Rows:
        start = self.start
        if start.in_doubt:
            question = say("what-line", line=str(start.first_line - 1))
            remedy = say("what-line.remedy")
            if notes.choose(question, [say("what-line.header"), say("what-line.row")], remedy):
                return Table(self.file, self.dialect, Start(start.width, start.first_line - 1)).rows(notes)
        words = choose_words(word_candidates(self.columns), notes)
        if not (values := value_columns(self.columns, words)):
            raise InputError(say("no-column-of-numbers"))
        commas, header = self.has_decimal_commas, bool(start.header)
        notes.remarks.append(say("read-as-table", commas=commas, marks=self.marks, header=header))
        report_columns(self.columns, words, values, notes)
        lines_before = sum(line < start.first_line for line, _ in self.dialect.records(self.file.opening))
        if above := lines_before - header:
            notes.warn(say("skipped-above", lines=above))
        return Rows(self.each_row(words, values), len(values))

    def each_row(self, words: Column | None, values: Sequence[Column]) -> Iterator[Row]:
        width, places = len(self.columns), [column.place for column in values]
        # In a table that has decimal points, “1,234” is no number.
        commas = not any("." in cell and is_number(cell) for column in values for cell in column.cells)
        lines = (line for line in self.file.lines() if line[0] >= self.start.first_line)
        for number, cells in self.dialect.records(lines):
            if len(cells) > width:
                raise InputError(
                    say("too-many-cells", line=str(number), cells=len(cells), columns=width, marks=self.marks)
                )
            cells += [""] * (width - len(cells))
            written = [cells[place] for place in places]
            if commas:
                written = [cell.replace(",", ".") for cell in written]
            try:
                row = array("f", map(float, written))
            except ValueError:
                column = next(each for each, cell in zip(values, written, strict=True) if not is_number(cell))
                cell, blank = quoted(cells[column.place]), not cells[column.place].strip()
                raise InputError(
                    say("cell-not-a-number", line=str(number), column=str(column), cell=cell, blank=blank)
                ) from None
            yield number, cells[words.place] if words else "", row.tobytes()


def find_table(file: File) -> Table | None:
    if not (dialect := find_dialect(file.opening)):
        return None
    records = list(dialect.records(file.opening))
    return Table(file, dialect, find_start(records, is_spaced=dialect.delimiter == " "))
