"""Test sets from files, in three steps: a table, a role for each column, and a question from each row."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from lectures_core.archives import Source
from lectures_core.errors import InputError
from lectures_core.evaluation import layouts
from lectures_core.evaluation.columns import number
from lectures_core.evaluation.layouts import Layout, RepeatedAnswer, Role
from lectures_core.evaluation.questions import Analogy, OddOne, Pair, Synonym
from lectures_core.evaluation.roles import Assignment, ColumnError, assign_roles, chosen_roles
from lectures_core.evaluation.rows import TABLE_COLUMNS, Row
from lectures_core.evaluation.tables import Skipped, Table, read_table
from lectures_core.turns import in_turns

PREVIEW_ROWS = 3


@dataclass(frozen=True)
class Choices:
    """What the reader has settled. Whatever is None is worked out from the file."""

    encoding: str | None = None
    header: bool | None = None
    columns: tuple[int | str | None, ...] | None = None


@dataclass(frozen=True)
class Reading:
    table: Table
    assignment: Assignment
    questions: tuple[Any, ...] = field(repr=False)
    skipped: list[Skipped]
    preview: list[tuple[Row, list[str]]]  # the first rows that were used, and their cells role by role


def read_set(source: Source, layout: Layout, choices: Choices) -> Reading:
    """
    >>> reading = read_set(b"id,w1,w2,score\\n1,tea,coffee,8\\n2,,,", layouts.PAIRS, Choices())
    >>> reading.questions, reading.assignment, str(reading.skipped[0])
    ((Pair(first='tea', second='coffee', rating=8.0),), (1, 2, 3), 'Line 3 is empty in the columns used.')
    """
    return read_rows(read_table(source, layout, choices.encoding, choices.header), choices.columns)


def read_rows(table: Table, columns: Sequence[int | str | None] | None = None) -> Reading:
    """A few faulty rows are skipped and listed. If most are faulty, the table itself is misunderstood."""
    layout = table.layout
    assignment = assign_roles(table) if columns is None else chosen_roles(table, columns)
    roles = [*layout.roles, *layout.roles[-1:] * (len(assignment) - len(layout.roles))]
    widest = _widest_row(table, assignment)
    items, skipped = [], []
    preview: list[tuple[Row, list[str]]] = []
    for row in in_turns(table.rows):
        cells = ["" if index is None else row.cell(index) for index in assignment]
        if skip := _reason_to_skip(row, cells, roles, layout, widest):
            skipped.append(skip)
            continue
        if layout.has_sections:
            cells[-1] = cells[-1] or row.section
        elif roles[-1].many:
            cells = list(filter(None, cells))
        try:
            items.append(layout.item(*cells))
        except RepeatedAnswer:
            skipped.append(Skipped(row, "repeated-answer"))
        else:
            if len(preview) < PREVIEW_ROWS:
                preview.append((row, cells))
    faults = [skip for skip in skipped if skip.is_fault]
    if len(faults) > len(items) or not items:
        raise ColumnError(str((faults or skipped)[0]), assignment)
    skipped = sorted(table.skipped + skipped, key=lambda skip: (skip.row.file, skip.row.line))
    return Reading(table, assignment, tuple(layout.questions(items)), skipped, preview)


def _widest_row(table: Table, assignment: Assignment) -> int:
    """In a wider row a separator has slipped into a cell, unless rows end in a list of words or marks."""
    last = table.columns[min(table.width, len(table.columns)) - 1]
    marks = not table.header and last.numeric and last.index not in assignment
    if table.layout.roles[-1].many or marks:
        return TABLE_COLUMNS
    return max(table.width, *(index + 1 for index in assignment if index is not None))


def _reason_to_skip(
    row: Row, cells: list[str], roles: list[Role], layout: Layout, widest: int
) -> Skipped | None:
    if not any(cells):
        return Skipped(row, "empty")
    if len(row.cells) > widest:
        if layout is layouts.PAIRS and all(cell.lstrip("-").isdigit() for cell in row.cells[-2:]):
            return Skipped(row, "commas")
        return Skipped(row, "wide", values={"count": len(row.cells), "widest": widest})
    for cell, role in zip(cells, roles, strict=False):
        if role.least and not role.many and not cell and len(row.cells) >= layout.least:
            return Skipped(row, "empty-cell", role)
        if role.numeric and cell and number(cell) is None:
            return Skipped(row, "no-number", role, {"cell": cell[:30]})
        if layout.words and "\n" in cell:
            return Skipped(row, "runs-on")
    filled = sum(bool(cell) for cell, role in zip(cells, roles, strict=False) if role.least)
    if filled < layout.least or len(row.cells) < layout.least:
        return Skipped(row, "narrow", values={"wanted": layout.wanted, "count": filled})
    return None


def read_questions(source: Source, layout: Layout, encoding: str | None = None) -> tuple[Any, ...]:
    """A caller that gets only the questions cannot be told of a faulty row, so one refuses the file."""
    reading = read_set(source, layout, Choices(encoding))
    if fault := next((skip for skip in reading.skipped if skip.is_fault), None):
        raise InputError(str(fault))
    return reading.questions


def read_analogies(source: Source, encoding: str | None = None) -> tuple[Analogy, ...]:
    """Rows of a, b, c and d, or of related pairs. A line such as “: capitals” names a section.

    >>> read_analogies(b": family\\nman king woman queen\\n")[0][:5]
    ('man', 'king', 'woman', 'queen', 'family')
    """
    return read_questions(source, layouts.ANALOGIES, encoding)


def read_pairs(source: Source, encoding: str | None = None) -> tuple[Pair, ...]:
    """Rows of two words and a rating.

    >>> read_pairs(b"Ratings\\nword 1;word 2;score\\ntea;coffee;7,5\\n")
    (Pair(first='tea', second='coffee', rating=7.5),)
    """
    return read_questions(source, layouts.PAIRS, encoding)


def read_synonyms(source: Source, encoding: str | None = None) -> tuple[Synonym, ...]:
    """Rows of a word, its synonym, and one or more wrong options."""
    return read_questions(source, layouts.SYNONYMS, encoding)


def read_odd_ones(source: Source, encoding: str | None = None) -> tuple[OddOne, ...]:
    """Rows of the odd word, then two or more words that belong together."""
    return read_questions(source, layouts.ODD_ONES, encoding)
