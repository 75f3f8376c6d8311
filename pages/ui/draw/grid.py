"""Matrices and vectors as grids of coloured numbers."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from pages.ui.draw.svg import Marks, Point, box, element, group, rich, text, text_width
from pages.ui.markup import Html, Role, num

# Numbers stay readable on top of the strongest tint in both themes.
STRONGEST_TINT = 0.6


def peak(*arrays: ArrayLike) -> float:
    """The largest magnitude in these arrays: the end of a colour scale that they can share."""
    return max(float(np.abs(array).max(initial=0, where=np.isfinite(array))) for array in arrays) or 1.0


@lru_cache(maxsize=4096)
def _cell(x: float, y: float, width: float, height: float, shown: str, tint: float) -> str:
    sign = "plus" if tint > 0 else "minus"
    square = (
        f"<rect class='{sign}' x='{x:.1f}' y='{y:.1f}' width='{width:.1f}' height='{height:.1f}' "
        f"fill-opacity='{abs(tint) * STRONGEST_TINT:.2f}'/>"
    )
    size = min(18, height * 0.6, (width - 4) / text_width(shown or " ", 1))
    if not shown or size < 8:
        return square
    middle = f"x='{x + width / 2:.1f}' y='{y + height / 2:.1f}'"
    return f"{square}<text {middle} font-size='{size:.1f}'>{shown}</text>"


# Most cells are the same from one step to the next.
@lru_cache(maxsize=8192)
def _marked_cell(
    place: tuple[float, float, float, float, str],
    i: int,
    j: int,
    value: float | None,
    digits: int,
    scale: float,
    faded: bool,
    sources: tuple[str, ...],
    step: int | None,
) -> str:
    left, top, width, height, name = place
    label = "" if value is None else num(value, digits)
    tint = 0 if value is None or math.isnan(value) else round(max(-1, min(1, value / scale)), 2)
    names = name and f"{name}:{i}:{j} {name}:{i}: {name}::{j}"
    content = _cell(left + j * width, top + i * height, width, height, label, tint)
    return element("g", "cell", "", content, Marks(name=names, faded=faded, sources=sources, step=step))


@dataclass(frozen=True)
class Grid:
    """Where a matrix stands. Its cell (i, j) is named `name:i:j`, and also `name:i:` and `name::j`."""

    x: float
    y: float
    shape: tuple[int, ...]
    cell_width: float = 44
    cell_height: float = 36
    name: str = ""

    @property
    def width(self) -> float:
        return self.shape[1] * self.cell_width

    @property
    def height(self) -> float:
        return self.shape[0] * self.cell_height

    def corner(self, row: float, column: float) -> Point:
        return self.x + column * self.cell_width, self.y + row * self.cell_height

    def centre(self, row: float, column: float) -> Point:
        return self.corner(row + 0.5, column + 0.5)

    def ref(self, row: int | None = None, column: int | None = None) -> str:
        """The name of a cell, or of a whole row or column, for `sources`."""
        return f"{self.name}:{'' if row is None else row}:{'' if column is None else column}"

    def cells(
        self,
        values: ArrayLike,
        *,
        digits: int = 2,
        scale: float | None = None,
        shown: ArrayLike = True,
        active: ArrayLike = True,
        sources: Callable[[int, int], Iterable[str]] | None = None,
        step: Callable[[int, int], int | None] | None = None,
    ) -> list[str]:
        """The numbers on a zero-centred colour scale; cells too small for digits keep only their colour.

        `shown` and `active` are masks: a cell that is not shown is empty, one that is not active fades.
        """
        numbers = np.reshape(values, self.shape)
        scale = scale or peak(numbers)
        is_shown, is_active = (np.full(self.shape, mask).tolist() for mask in (shown, active))
        place = self.x, self.y, self.cell_width, self.cell_height, self.name
        return [
            _marked_cell(
                place,
                i,
                j,
                value if is_shown[i][j] else None,
                digits,
                scale,
                not is_active[i][j],
                tuple(sources(i, j)) if sources else (),
                step(i, j) if step else None,
            )
            for i, row in enumerate(numbers.tolist())
            for j, value in enumerate(row)
        ]

    def outline(self, row: int, column: int, rows: int = 1, columns: int = 1, **marks: Unpack[Marks]) -> str:
        """A frame round a block of cells. Give it a `key` and it slides from step to step."""
        frame = box(
            0, 0, columns * self.cell_width, rows * self.cell_height, filled=False, radius=3, strong=True
        )
        return group(frame, at=self.corner(row, column), **marks)

    def title(self, words: Html, *, above: float = 18) -> str:
        return rich(self.x + self.width / 2, self.y - above, words)

    def shape_label(self) -> str:
        shape = " × ".join(map(str, self.shape))
        return text(self.x + self.width / 2, self.y + self.height + 14, shape, size=14, role="muted")

    def row_labels(
        self, words: Sequence[str], *, width: float = 80, roles: dict[int, Role] | None = None
    ) -> list[str]:
        """Words to the left of the rows; `roles` colours some of them."""
        size = min(16, self.cell_height * 0.7)
        return [
            text(
                self.x - 7,
                self.centre(i, 0)[1],
                word,
                size=size,
                anchor="end",
                width=width,
                **self._label(roles, i, self.ref(row=i)),
            )
            for i, word in enumerate(words)
        ]

    def column_labels(
        self, words: Sequence[str], *, width: float = 70, roles: dict[int, Role] | None = None
    ) -> list[str]:
        """Words above the columns: level if they all fit, else slanted, rising 0.75 × `width`."""
        level = all(text_width(word, 13) <= self.cell_width - 2 for word in words)
        return [
            text(x, self.y - 12, word, size=15, width=self.cell_width - 2, **marks)
            if level
            else text(
                x - 4,
                self.y - 8,
                word,
                size=min(15, self.cell_width * 0.6),
                anchor="start",
                width=width,
                turn=-45,
                **marks,
            )
            for j, word in enumerate(words)
            for x, marks in [(self.centre(0, j)[0], self._label(roles, j, self.ref(column=j)))]
        ]

    def _label(self, roles: dict[int, Role] | None, index: int, name: str) -> Marks:
        role = (roles or {}).get(index)
        return Marks(role=role, strong=role is not None, name=name if self.name else "")


def legend(x: float, y: float, scale: float, *, signed: bool = True) -> list[str]:
    """The colour scale of `Grid.cells`, centred on (x, y): about 190 wide, or 130 when not `signed`."""
    tints = np.linspace(-1, 1, 9) if signed else np.linspace(0, 1, 5)
    half = 6 * len(tints)
    return [
        *(
            f"<g class='cell'>{_cell(x - half + 12 * k, y - 6, 12, 12, '', tint)}</g>"
            for k, tint in enumerate(tints)
        ),
        text(x - half - 6, y, num(-scale if signed else 0), size=13, anchor="end", role="muted"),
        text(x + half + 6, y, num(scale), size=13, anchor="start", role="muted"),
    ]
