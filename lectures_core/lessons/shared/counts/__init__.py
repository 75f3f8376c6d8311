"""The co-occurrence matrix of the reader's text, and ways to draw tables like it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.co_occurrence import CoOccurrence, co_occurrence
from lectures_core.lessonkit import Content, Message, Refusal, Role, Symbol, Tex
from lectures_core.lessonkit.figures import Axis, Grid, Label, Matrix, Panel, Span
from lectures_core.lessonkit.figures.matrix import line_up
from lectures_core.lessonkit.writer import LONGEST_VECTOR
from lectures_core.text.passage import Passage
from lectures_core.text.windows import Direction

Cell = tuple[int, int]


@lru_cache(maxsize=8)
def counted(text: Passage, m: int, direction: Direction = "both", by_distance: bool = False) -> CoOccurrence:
    counts = co_occurrence(text.ids, len(text.vocabulary), m, direction, by_distance)
    if not counts.tallies:
        raise Refusal("no-pairs")
    return counts


def cell_symbol(name: str, words: Sequence[str], at: Cell, value: Any, role: Role | None = None) -> Symbol:
    """name_ij, which among the numbers has its two words for a subscript."""
    here = Tex(name + r"_{\centre{@row},\,\context{@column}}", row=words[at[0]], column=words[at[1]])
    return Symbol(name + "_{ij}", value, role, here=here)


def sparseness(row: Floats) -> list[Message]:
    """A remark on a row that is too long to be written out."""
    remark = Message("counts-above-zero", met=np.count_nonzero(row), n=len(row))
    return [remark] if len(row) > LONGEST_VECTOR else []


class Excerpt(Axis):
    """The same window, for a matrix of only the cells shown, so that steps keep no n × n arrays."""

    def __init__(self, whole: Axis) -> None:
        self.whole, self.place = whole, {index: at for at, index in enumerate(whole.shown)}
        roles = {self.place[index]: role for index, role in whole.roles.items() if index in self.place}
        labels = [whole.label(index) for index in whole.shown]
        super().__init__(labels, room=len(labels), roles=roles, pick=whole.pick, choices=whole.choices)

    @property
    def folded(self) -> int:
        return self.whole.folded


def table(values: ArrayLike, title: Content, rows: Axis, columns: Axis, **options: Any) -> Matrix:
    """Its cells are as tall as its rows allow, and the labels of many columns slant sooner."""
    options = {
        "size": "normal" if len(rows.shown) + bool(rows.folded) <= 6 else "small",
        "level_letters": 5 if len(columns.shown) <= 5 else 4,
    } | options
    return Matrix(values, title, rows=rows, columns=columns, **options)


def times_table(
    title: Content, corner: Content, top: Matrix, side: Matrix, products: Matrix, rule: Content
) -> Panel:
    """Each product stands level with one of its factors, and under the other."""
    line_up(top, products)
    grid = Grid([[Span(corner, align="end"), top], [side, products]], across="start", down="end")
    return Panel(title, grid, Label(rule, role="muted", small=True))
