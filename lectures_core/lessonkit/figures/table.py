"""Bars, cells and words that share their rows, so that one word can be followed across a calculation."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.lessonkit.figures.axis import Axis
from lectures_core.lessonkit.figures.layout import titled
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, peak
from lectures_core.lessonkit.figures.part import Marks, Part, element
from lectures_core.lessonkit.maths import Role
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Content, Writer

Length = Literal["short", "normal", "long"]
LENGTHS: dict[Length, float] = {"short": 3, "normal": 6, "long": 11}


@dataclass(eq=False)
class Bars(Part):
    """A column of a table: a bar and a number for each row. Bar i is named `name:i`.

    With `sums`, the remainder carries the sum of the rows that it folds. `before` draws the earlier values
    as ticks. A row that its axis colours keeps that colour.
    """

    values: ArrayLike
    title: Content = None
    _: KW_ONLY
    role: Role = "muted"
    name: str = ""
    outlines: Sequence[Outline | Literal[False] | None] = ()
    shown: ArrayLike = True
    before: ArrayLike | None = None
    marks: Callable[[int], Marks] | None = None
    sums: bool = False
    scale: float | None = None
    signed: bool = False  # leave room for negative bars, even if there is none yet
    digits: int = 2
    unit: str = ""
    length: Length = "normal"

    def __post_init__(self) -> None:
        self.array = np.asarray(self.values, float)

    def outlined(self) -> list[np.ndarray]:
        claimed = (each for each in self.outlines if each and not each.aside)
        return [self.array[each.places((len(self.array), 1))[0]] for each in claimed]

    def cells(self, writer: Writer, rows: Axis) -> list[str]:
        values, shown = self.array, np.broadcast_to(self.shown, self.array.shape)
        earlier = values if self.before is None else np.asarray(self.before, float)
        visible = np.append(values[rows.shown], earlier[rows.shown])
        high = self.scale or peak(visible)
        low = -high if self.signed or (visible < 0).any() else 0
        rest = [float(np.delete(values, rows.shown).sum())] if rows.folded and self.sums else []
        letters = max(len(number(value, self.digits) + self.unit) for value in [*values[rows.shown], *rest])

        def at(value: float) -> float:
            return 100 * (min(max(value, low), high) - low) / (high - low)

        def bar(value: float, marks: Marks, was: float | None = None) -> str:
            start, end = sorted((at(0), at(value)))
            kind = "beyond" if abs(value) > 1.001 * high else ""
            shape = f"<i class='{kind}' style='left:{start:.1f}%;width:{end - start:.1f}%'></i>"
            shape += "" if was is None else f"<u style='left:{at(was):.1f}%'></u>"
            across = f"--across:{LENGTHS[self.length]}em"
            track = f"<span class='track{' signed' * bool(low)}' style='{across}'>{shape}</span>"
            written = writer.number(value, self.digits) + self.unit
            figure = f"<span style='min-width:{letters - 0.5}ch'>{written}</span>"
            return element(writer, "bar", track + figure, marks)

        cells = []
        for i in rows.shown:
            marks = Marks(role=rows.roles.get(i, self.role), strong=i in rows.roles, hidden=not shown[i])
            marks |= Marks(name=self.name and f"{self.name}:{i}") | (self.marks(i) if self.marks else Marks())
            cells.append(bar(float(values[i]), marks, None if self.before is None else earlier[i]))
        return cells + [bar(value, Marks(role="muted", hidden=not shown.all())) for value in rest]

    def draw(self, writer: Writer) -> str:
        return Table(Axis(len(self.array), rest="more"), self).draw(writer)


@dataclass(eq=False)
class Entries:
    """A column of a table that holds any content for each row, and perhaps for the remainder."""

    entry: Callable[[int], Content]
    title: Content = None
    rest: Content = None

    def cells(self, writer: Writer, rows: Axis) -> list[str]:
        entries = [*map(self.entry, rows.shown), *[self.rest] * bool(rows.folded)]
        return [f"<div class='entry'>{writer.html(each)}</div>" for each in entries]


class Table(Part):
    """The rows' labels, then the columns. With `glide`, rows slide to their new places when they reorder."""

    def __init__(
        self,
        rows: Axis,
        *columns: Bars | Entries | Matrix | Literal[False] | None,
        title: Content = None,
        glide: bool = False,
        **marks: Unpack[Marks],
    ) -> None:
        self.rows, self.title, self.glide, self.marks = rows, title, glide, marks
        self.children = tuple(column for column in columns if column)

    def draw(self, writer: Writer) -> str:
        rows, tracks, heads, frames, line = self.rows, ["auto"], ["<div></div>"], "", 2
        count = len(rows.shown) + bool(rows.folded)
        labels = [writer.html(rows.label(i)) if rows.labelled else "" for i in rows.shown]
        sides = [
            element(writer, "side", label, rows.marks(i)) for i, label in zip(rows.shown, labels, strict=True)
        ]
        body = [[*sides, f"<div class='side rest'>{writer.html(rows.labelled and rows.remainder)}</div>"]]
        for column in self.children:
            cells, span, filler = column.cells(writer, rows), 1, "<div></div>"
            if isinstance(column, Matrix):
                span = len(column.across.shown) + bool(column.across.folded)
                filler = "<div class='fold below'>⋮</div>" * span
                frames += column.frames(writer, rows, 2, line + 1)
            elif isinstance(column, Bars):
                frames += "".join(
                    each.draw(writer, rows, Axis(1), 2, line + 1) for each in column.outlines if each
                )
            tracks += ["0.6em", column.tracks(writer, rows) if isinstance(column, Matrix) else "auto"]
            title = f"<span>{writer.html(column.title)}</span>"
            heads.append(f"<div></div><div class='head' style='grid-column:span {span}'>{title}</div>")
            body.append([f"<div></div>{each}" for each in [*cells, filler]])
            line += span + 1
        inside = "".join(heads)
        for at in range(count):
            key = f"row {rows.label(rows.shown[at])}" if self.glide and at < len(rows.shown) else ""
            inside += element(writer, "line", "".join(cells[at] for cells in body), Marks(key=key))
        height = min(2.3, max(1.55, 15 / count))
        style = f"grid-template-columns:{' '.join(tracks)};--line:{height:.2f}em"
        return titled(writer, self.title, element(writer, "table-of", inside + frames, {}, style), self.marks)


def ranking(
    title: Content, words: Sequence[Content], scores: ArrayLike, role: Role = "muted", room: int = 9
) -> Table:
    """The words with the highest scores, best first."""
    rows = Axis(words, room=room, by=scores, ranked=True)
    return Table(rows, Bars(scores, role=role, length="long"), title=title)
