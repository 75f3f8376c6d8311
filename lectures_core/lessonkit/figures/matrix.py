"""A matrix or vector as cells on a zero-centred colour scale."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from html import escape
from itertools import chain
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.lessonkit.figures.axis import Axis
from lectures_core.lessonkit.figures.layout import titled
from lectures_core.lessonkit.figures.part import Marks, Part, element
from lectures_core.lessonkit.maths import Role
from lectures_core.lessonkit.numbers import NOISE, number
from lectures_core.lessonkit.writer import Content, Writer

Size = Literal["large", "normal", "small", "strip", "tiny"]
# A cell's height and least width in em. The last two have colour and no digits.
CELLS: dict[Size, tuple[float, float]] = {
    "large": (3.3, 3.3),
    "normal": (2.3, 2.5),
    "small": (1.55, 1.9),
    "strip": (1.55, 0.55),
    "tiny": (0.9, 0.9),
}
DIGITLESS = ("strip", "tiny")
# The most letters that a column widens for. Longer labels slant.
LEVEL_LETTERS = 6
Places = int | np.integer | range | None


def peak(*arrays: ArrayLike) -> float:
    """The largest finite size in these arrays: a scale that they can share."""
    return max(float(np.abs(each).max(initial=0, where=np.isfinite(each))) for each in arrays) or 1.0


@dataclass(frozen=True)
class Outline:
    """A frame round some rows and columns (None is all of them) that says: the step's maths uses these.

    The tests hold it to that, unless it is an `aside`. With a `key` it slides from step to step.
    """

    rows: Places = None
    columns: Places = None
    role: Role = "result"
    key: str = ""
    aside: bool = False

    def places(self, shape: tuple[int, ...]) -> list[range]:
        return [
            range(size)
            if places is None
            else places
            if isinstance(places, range)
            else range(places, places + 1)
            for places, size in zip((self.rows, self.columns), shape, strict=True)
        ]

    def mask(self, shape: tuple[int, ...]) -> np.ndarray:
        """True inside the frame, for `shown` and `active`."""
        inside = np.zeros(shape, bool)
        inside[np.ix_(*self.places(shape))] = True
        return inside

    def draw(self, writer: Writer, rows: Axis, columns: Axis, top: int, left: int) -> str:
        """`top` and `left` are the grid lines at which the cells begin."""
        spans = []
        for axis, wanted in zip((rows, columns), self.places((rows.size, columns.size)), strict=True):
            inside = [at for at, index in enumerate(axis.shown) if index in wanted]
            spans.append(inside + [len(axis.shown)] * bool(axis.folded and len(wanted) == axis.size))
        down, across = spans
        if not (down and across):
            return ""
        area = f"grid-area:{top + down[0]}/{left + across[0]}/{top + down[-1] + 1}/{left + across[-1] + 1}"
        return element(writer, "outline", "", Marks(role=self.role, key=self.key), area)


@dataclass(eq=False)
class Matrix(Part):
    """Always given whole: its axes choose what is shown. A vector stands as a row.

    Cell (i, j) is named `name:i:j`, and also `name:i:` and `name::j`. `shown` and `active` are masks: a cell
    that is not shown is empty, and one that is not active fades. `edit` names the input that the cells are
    typed into, or gives each cell's `cell_of(...)`. `notes` go in small type above a large cell's number.
    """

    values: ArrayLike
    title: Content = None
    _: KW_ONLY
    rows: Axis | None = None
    columns: Axis | None = None
    name: str = ""
    outlines: Sequence[Outline | Literal[False] | None] = ()
    shown: ArrayLike = True
    active: ArrayLike = True
    sources: Callable[[int, int], Iterable[str]] | None = None
    steps: Callable[[int, int], str | None] | None = None
    notes: Callable[[int, int], Content] | None = None
    edit: str | Callable[[int, int], str | None] | None = None
    size: Size | None = None
    scale: float | None = None
    digits: int = 2
    letters: int = 0  # the least width of a column, for matrices that must line up
    level_letters: int = LEVEL_LETTERS
    discs: bool = False  # sizes as areas, in place of colours
    shape: bool = False
    legend: bool = False
    signed: bool = False  # the legend has a negative half, even if no cell here needs it
    marks: Marks = field(default_factory=Marks)

    def __post_init__(self) -> None:
        self.array = np.atleast_2d(np.asarray(self.values, float))
        self.down = self.rows or Axis(self.array.shape[0], room=10, rest="more")
        self.across = self.columns or Axis(self.array.shape[1], room=10, rest="more")
        assert self.array.shape == (self.down.size, self.across.size), "the axes must fit the whole matrix"

    @cached_property
    def peak(self) -> float:
        return self.scale or peak(self.array)

    def outlined(self) -> list[np.ndarray]:
        """The values that the picture says the step uses."""
        claimed = (each for each in self.outlines if each and not each.aside)
        return [self.array[np.ix_(*each.places(self.array.shape))] for each in claimed]

    def cell_size(self, rows: Axis) -> Size:
        return self.size or ("normal" if max(len(rows.shown), len(self.across.shown)) <= 6 else "small")

    def most_figures(self, rows: Axis) -> int:
        values = set(chain(*self._window(self.array, rows)))
        return max(len(number(value, self.digits).replace(".", "")) for value in values)

    def tracks(self, writer: Writer, rows: Axis) -> str:
        """The columns' widths. They allow for cells yet to be shown, so that nothing jumps."""
        size = self.cell_size(rows)
        widths = [f"{CELLS[size][1]}em"]
        if size not in DIGITLESS:
            widths.append(f"{max(self.most_figures(rows), self.letters - 1) + 1.3}ch")
        if size not in DIGITLESS and (label := self._label_letters(writer)) <= self.level_letters:
            widths.append(f"{0.55 * label + 0.2:.1f}em")
        return f"repeat({len(self.across.shown)},max({','.join(widths)}))" + " 1.3em" * bool(
            self.across.folded
        )

    def _window(self, table: Any, rows: Axis) -> list[list[Any]]:
        """The part on show of the values, or of a mask."""
        if isinstance(table, bool):
            return [[table] * len(self.across.shown)] * len(rows.shown)
        whole = table if np.shape(table) == self.array.shape else np.broadcast_to(table, self.array.shape)
        return np.asarray(whole).take(rows.shown, 0).take(self.across.shown, 1).tolist()

    def _label_letters(self, writer: Writer) -> int:
        return max(writer.letters(self.across.label(j)) for j in self.across.shown)

    def cells(self, writer: Writer, rows: Axis) -> list[str]:
        """The markup of each row that is shown."""
        values, shown, active = (self._window(each, rows) for each in (self.array, self.shown, self.active))
        size = self.cell_size(rows)
        return [
            "".join(
                self._cell(writer, i, j, value if is_shown else math.nan, is_active, size)
                for j, value, is_shown, is_active in zip(self.across.shown, *row, strict=True)
            )
            + "<div class='fold'>⋯</div>" * bool(self.across.folded)
            for i, *row in zip(rows.shown, values, shown, active, strict=True)
        ]

    def _cell(self, writer: Writer, i: int, j: int, value: float, active: bool, size: Size) -> str:
        looks = " minus" * (value <= -NOISE) + " faded" * (not active) + " disc" * self.discs
        written = f"<div class='cell {size}-cell{looks}'"
        if name := self.name:
            written += f" data-name='{name}:{i}:{j} {name}:{i}: {name}::{j}'"
        if self.steps and (step := self.steps(i, j)):
            written += f" data-step='{step}'"
        if math.isnan(value):
            return f"{written}></div>"
        if self.sources:
            written += f" data-sources='{escape(' '.join(self.sources(i, j)))}'"
        shown, share = writer.number(value, self.digits), min(abs(value) / self.peak, 1)
        written += f" style='--share:{share**0.5 if self.discs else share:.2f}'"
        if size in DIGITLESS:
            return f"{written} title='{shown}'></div>"
        if (
            target := cell_of(self.edit, i, j)
            if isinstance(self.edit, str)
            else self.edit and self.edit(i, j)
        ):
            row, column = (
                writer.attribute(axis.label(k) or k + 1) for axis, k in ((self.down, i), (self.across, j))
            )
            label = f"{self.name or target.partition('.')[0]} ({row}, {column})"
            shown = f"<span data-edit='{target}' aria-label='{label}'>{shown}</span>"
        note = self.notes and self.notes(i, j)
        return f"{written}>{f'<small>{writer.html(note)}</small>' if note else ''}{shown}</div>"

    def frames(self, writer: Writer, rows: Axis, top: int, left: int) -> str:
        return "".join(each.draw(writer, rows, self.across, top, left) for each in self.outlines if each)

    def _column_labels(self, writer: Writer) -> tuple[str, str]:
        """The labels, and the room that they need if they slant."""
        letters, axis = self._label_letters(writer), self.across
        kind = "top" if letters <= self.level_letters and self.size not in DIGITLESS else "top slanted"
        labels = "".join(
            element(
                writer, kind, f"<span>{writer.html(axis.label(j))}</span>", self._label(axis, j, f"::{j}")
            )
            for j in axis.shown
        )
        room = f"--slant:{0.37 * letters + 0.8:.1f}em;" * (kind != "top")
        return "<div></div>" + labels + "<div></div>" * bool(axis.folded), room

    def _label(self, axis: Axis, index: int, place: str) -> Marks:
        return axis.marks(index) | Marks(name=self.name and self.name + place)

    def draw(self, writer: Writer) -> str:
        rows, columns = self.down, len(self.across.shown) + bool(self.across.folded)
        inside, style = self._column_labels(writer) if self.across.labelled else ("", "")
        for i, cells in zip(rows.shown, self.cells(writer, rows), strict=True):
            label = writer.html(rows.label(i)) if rows.labelled else ""
            inside += element(writer, "side", label, self._label(rows, i, f":{i}:") if label else {}) + cells
        if rows.folded:
            rest = writer.html(rows.remainder) if rows.labelled else ""
            inside += f"<div class='side rest'>{rest}</div>" + "<div class='fold below'>⋮</div>" * columns
        inside += self.frames(writer, rows, 1 + self.across.labelled, 2)
        style += f"grid-template-columns:auto {self.tracks(writer, rows)}"
        grid = element(writer, "matrix", inside + self._foot(writer), {}, style)
        return titled(writer, self.title, grid, self.marks)

    def _foot(self, writer: Writer) -> str:
        shape = "<span>{} × {}</span>".format(*self.array.shape) * self.shape
        scale = ""
        if self.legend:
            scale = Legend(self.peak, self.signed or bool((self.array <= -NOISE).any())).draw(writer)
        return f"<div class='foot'>{shape}{scale}</div>" if shape or scale else ""


def line_up(*matrices: Matrix) -> None:
    """Gives matrices that stand one under another columns of the same width."""
    letters = 1 + max(4, *(each.most_figures(each.down) for each in matrices))
    for each in matrices:
        each.letters = letters


def cell_of(input_name: str, row: int, column: int) -> str:
    """The parameter that sets one number of a matrix input."""
    return f"{input_name}.{row}.{column}"


@dataclass(frozen=True)
class Legend:
    """The colour scale, with the numbers at its ends."""

    scale: float
    signed: bool = True

    def draw(self, writer: Writer) -> str:
        low, kind = (writer.number(-self.scale), "ramp signed") if self.signed else ("0", "ramp")
        return f"<span class='legend'>{low}<i class='{kind}'></i>{writer.number(self.scale)}</span>"
