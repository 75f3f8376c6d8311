"""Horizontal bars, one per word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pages.ui.draw.svg import Marks, box, group, line, text
from pages.ui.markup import num


@dataclass(frozen=True)
class Bars:
    """Rows of label, bar and number, all inside `width`. Bars run from zero, on a scale `low` to `high`."""

    x: float
    y: float
    width: float
    high: float
    low: float = 0
    row_height: float = 28
    label_width: float = 80
    number_width: float = 52

    def position(self, value: float) -> float:
        share = (min(max(value, self.low), self.high) - self.low) / ((self.high - self.low) or 1)
        return self.x + self.label_width + share * (self.width - self.label_width - self.number_width)

    def middle(self, row: int) -> float:
        return self.y + (row + 0.5) * self.row_height

    def draw(
        self,
        labels: Sequence[str],
        values: ArrayLike,
        *,
        digits: int = 2,
        shown: ArrayLike = True,
        marks: Callable[[int], Marks] = lambda row: {},
    ) -> list[str]:
        zero, size = self.position(0), min(16, self.row_height * 0.68)
        rows = [
            line((zero, self.y), (zero, self.y + len(labels) * self.row_height), role="muted", thickness=1)
        ]
        is_shown = np.broadcast_to(shown, len(labels))
        for row, (label, value) in enumerate(zip(labels, np.ravel(values), strict=True)):
            y, end, thickness = self.middle(row), self.position(value), self.row_height * 0.62
            name = text(
                self.x + self.label_width - 7, y, label, size=size, anchor="end", width=self.label_width - 8
            )
            bar = box(min(zero, end), y - thickness / 2, abs(end - zero), thickness, radius=2, strong=True)
            number = text(
                max(zero, end) + 5,
                y,
                num(value, digits),
                size=size - 1,
                anchor="start",
                width=self.number_width - 5,
            )
            rows.append(
                group(
                    name if self.label_width else None, (bar, number) if is_shown[row] else None, **marks(row)
                )
            )
        return rows
