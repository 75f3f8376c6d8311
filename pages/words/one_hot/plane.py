"""Vectors of two numbers, drawn as arrows on squared paper."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pages.ui.draw.plot import Plot, ticks
from pages.ui.draw.svg import Drawing, Marks, line, text
from pages.ui.markup import num
from pages.words.one_hot.words import HEIGHT

WIDTH = 470


def plane_around(*points: ArrayLike) -> Plot:
    return Plot.around(58, 8, WIDTH - 66, HEIGHT - 52, *points)


def paper(plot: Plot, across: str = "place 1", up: str = "place 2", *, rulings: int = 8) -> Drawing:
    """Squares of one size on both axes, numbered along the edges."""
    right, bottom = plot.x + plot.width, plot.y + plot.height
    first, second, *_ = ticks(*plot.x_range, rulings)
    gap = second - first
    drawn: list[Drawing] = [plot.cross()]
    for value in _multiples(gap, *plot.x_range):
        x = plot.at((value, 0))[0]
        drawn.append(line((x, plot.y), (x, bottom), role="muted", faded=True, thickness=0.4))
        drawn.append(text(x, bottom + 12, num(value), size=13, role="muted"))
    for value in _multiples(gap, *plot.y_range):
        y = plot.at((0, value))[1]
        drawn.append(line((plot.x, y), (right, y), role="muted", faded=True, thickness=0.4))
        drawn.append(text(plot.x - 5, y, num(value), size=13, anchor="end", role="muted"))
    drawn.append(text(plot.x + plot.width / 2, bottom + 32, across, size=14, role="muted"))
    drawn.append(text(10, plot.y + plot.height / 2, up, size=14, role="muted", turn=-90))
    return drawn


def _multiples(gap: float, low: float, high: float) -> list[float]:
    """Those that keep clear of the corners, where two numbers would meet."""
    margin = (high - low) / 50
    return [
        k * gap for k in range(int(low / gap), int(high / gap) + 1) if low + margin < k * gap < high - margin
    ]


def arrows(plot: Plot, points: Sequence[ArrayLike], words: Sequence[str], marks: Sequence[Marks]) -> Drawing:
    bold = [Marks(strong=True) | each for each in marks]
    return (
        [plot.arrow(point, **each) for point, each in zip(points, bold, strict=True)],
        plot.labels(np.array(points), words, bold, size=17),
    )
