"""Controls that hold matrices, which can also be changed where they are drawn."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.lessonkit.answers import read_number
from lectures_core.lessonkit.inputs.declaration import Control
from lectures_core.lessonkit.messages import Message, Refusal
from lectures_core.lessonkit.writer import Writer
from lectures_core.limits import LESSON_TEXT_CHARACTERS, MATRIX_CHARACTERS, MATRIX_SIDE

SIDES = range(1, MATRIX_SIDE + 1)
_ROW_END = re.compile(r"[;\n]|[\])]\s*,?\s*[\[(]")
_BRACKETS = re.compile(r"[\[\]()]")


def read_cell(typed: str, largest: float) -> float:
    try:
        value = read_number(typed)
    except InputError:
        raise Refusal("not-a-cell", typed=typed[:20]) from None
    if abs(value) > largest:
        raise Refusal("cell-too-large", typed=typed[:20], largest=largest)
    return value


def _written(value: float) -> str:
    return f"{value:z.12g}"


class Numbers(Control[Floats]):
    """Numbers separated by spaces or commas, with a line, a semicolon or brackets for each row."""

    is_typed = True

    def __init__(
        self,
        default: str,
        *,
        rows: range = SIDES,
        columns: range = SIDES,
        largest: float = 999,
        advanced: bool = False,
    ) -> None:
        super().__init__(default, advanced=advanced)
        self.rows, self.columns, self.largest = rows, columns, largest

    def parse(self, typed: str, inputs: Any) -> Floats:
        """A comma is a decimal mark or a separator. If both readings make a matrix, neither is guessed."""
        if len(typed) > MATRIX_CHARACTERS:
            raise Refusal("too-long", most=MATRIX_CHARACTERS)
        rows = [row for each in _ROW_END.split(typed) if (row := _BRACKETS.sub(" ", each).strip(" \t\r,"))]
        by_spaces = [[cell for each in row.split() if (cell := each.strip(","))] for row in rows]
        by_commas = [[cell.strip() for cell in row.split(",")] for row in rows]
        if by_commas == by_spaces or any(len(cell.split()) != 1 for row in by_commas for cell in row):
            return self._matrix(by_spaces)
        if _BRACKETS.search(typed) or (decimals := self._attempt(by_spaces)) is None:
            return self._matrix(by_commas)
        if (separated := self._attempt(by_commas)) is None:
            return decimals
        raise Refusal("two-readings", decimals=_as_text(decimals), separated=_as_text(separated))

    def _attempt(self, rows: list[list[str]]) -> Floats | None:
        try:
            return self._matrix(rows)
        except Refusal:
            return None

    def _matrix(self, rows: list[list[str]]) -> Floats:
        sizes = ("rows", len(rows), self.rows), ("columns", max(map(len, rows), default=0), self.columns)
        for side, size, allowed in sizes:
            if size not in allowed:
                wanted = Message("range", low=allowed[0], high=allowed[-1]) if allowed[1:] else allowed[0]
                raise Refusal(f"wrong-{side}", size=size, wanted=wanted)
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise Refusal("ragged", row=number, length=len(row), first=len(rows[0]))
        return np.array([[read_cell(cell, self.largest) for cell in row] for row in rows])

    def with_cells(self, typed: str, cells: Mapping[tuple[int, int], str], inputs: Any) -> str:
        try:
            rows = [list(map(_written, row)) for row in self.parse(typed, inputs)]
        except Refusal:  # This edit may be the one that corrects it.
            rows = [row.split() for row in typed.split(";")]
        for (i, j), cell in cells.items():
            if i < len(rows) and j < len(rows[i]):
                try:
                    rows[i][j] = _written(read_cell(cell, self.largest))
                except Refusal:  # It goes into the box, where it is refused and can be corrected.
                    rows[i][j] = re.sub(r"[\s;,()\[\]]", "_", cell) or "_"
        return ";".join(map(" ".join, rows))

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        lines = typed.split(";")
        common = f"{self.identity} class='numbers' spellcheck='false' autocomplete='off'"
        if self.rows[-1] == 1:
            return f"<input {common} value='{escape(typed)}'>"
        shown = escape("\n".join(lines))
        return f"<textarea {common} rows='{min(len(lines), MATRIX_SIDE)}'>\n{shown}</textarea>"


def _as_text(matrix: Floats) -> str:
    return "; ".join(" ".join(map(_written, row)) for row in matrix)


class Changed(dict[tuple[int, int], float]):
    def applied(self, start: Floats) -> Floats:
        """A copy of `start` with the reader's numbers. A vector counts as one column."""
        changed = np.array(start, float).reshape(len(start), -1)
        for (i, j), value in self.items():
            if i < changed.shape[0] and j < changed.shape[1]:
                changed[i, j] = value
        return changed.reshape(start.shape)


class Changes(Control[Changed]):
    """The numbers that a reader has typed or dragged over random starting values, as `row.column:value`.

    It has no box of its own, and is forgotten when one of the inputs that it `follows` changes.
    """

    def __init__(self, *follows: str, largest: float = 9) -> None:
        super().__init__("")
        self.follows, self.largest = follows or ("text", "seed"), largest

    def parse(self, typed: str, inputs: Any) -> Changed:
        if len(typed) > LESSON_TEXT_CHARACTERS:
            raise Refusal("too-long", most=LESSON_TEXT_CHARACTERS)
        entries = [re.fullmatch(r"([0-9]{1,5})\.([0-9]{1,5}):(.*)", entry) for entry in typed.split()]
        if not all(entries):
            raise Refusal("not-a-cell", typed=typed[:20])
        return Changed(
            {(int(each[1]), int(each[2])): read_cell(each[3], self.largest) for each in entries if each}
        )

    def with_cells(self, typed: str, cells: Mapping[tuple[int, int], str], inputs: Any) -> str:
        changed = self.parse(typed, inputs)
        for place, cell in cells.items():
            try:
                changed[place] = read_cell(cell, self.largest)
            except Refusal as refusal:  # One bad cell must not cost the reader their other changes.
                inputs.refusals[self.name] = refusal
        return " ".join(f"{i}.{j}:{_written(value)}" for (i, j), value in sorted(changed.items()))

    def field(self, writer: Writer, typed: str, inputs: Any) -> str:
        return f"<input type='hidden' name='{self.name}' data-follows='{' '.join(self.follows)}'>"
