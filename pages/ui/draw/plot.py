"""A pair of axes: for curves, and for 2-D vectors drawn as arrows."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from pages.ui.draw.svg import Marks, Point, arrow, box, circle, line, rich, shorten, text, text_width
from pages.ui.markup import Html, num

Rectangle = tuple[float, float, float, float]


def ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round values between `low` and `high`."""
    rough = ((high - low) or 1) / most
    power = 10 ** math.floor(math.log10(rough))
    gap = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    return [k * gap for k in range(math.ceil(low / gap - 1e-9), math.floor(high / gap + 1e-9) + 1)]


def _tick_label(value: float) -> str:
    return f"{value:zg}".replace("-", "−") if abs(value) < 1e4 else num(value)


def _share(value: float, low: float, high: float) -> float:
    share = (value - low) / ((high - low) or 1)
    return 0 if share < 0 else 1 if share > 1 else share


def _overlap(a: Rectangle, b: Rectangle) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _crosses(start: Point, end: Point, spot: Rectangle) -> bool:
    (x0, y0), (x1, y1) = start, end
    if not _overlap((min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)), spot):
        return False
    sides = {(x - x0) * (y1 - y0) > (y - y0) * (x1 - x0) for x in spot[::2] for y in spot[1::2]}
    return len(sides) == 2


@dataclass(frozen=True)
class Plot:
    """The box (x, y, width, height) of a panel, showing these ranges of data."""

    x: float
    y: float
    width: float
    height: float
    x_range: tuple[float, float]
    y_range: tuple[float, float]

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float, *points: ArrayLike) -> "Plot":
        """Equal units on both axes, holding the origin and all these 2-D points with room for labels."""
        everything = np.vstack([np.zeros(2), *(np.reshape(each, (-1, 2)) for each in points)])
        low, high = everything.min(axis=0), everything.max(axis=0)
        unit = max((high - low) / (width * 0.72, height * 0.78)) or 0.01
        (cx, cy), dx, dy = (low + high) / 2, unit * width / 2, unit * height / 2
        return cls(x, y, width, height, (cx - dx, cx + dx), (cy - dy, cy + dy))

    def at(self, point: ArrayLike) -> Point:
        """Where a data point is in the panel; one outside the ranges stops at the edge."""
        x, y = np.asarray(point).ravel().tolist()
        across, up = _share(x, *self.x_range), _share(y, *self.y_range)
        return self.x + across * self.width, self.y + (1 - up) * self.height

    def cross(self) -> list[str]:
        """A frame and the two lines through the origin, for a plane of vectors."""
        x0, y0 = self.at((0, 0))
        return [
            box(self.x, self.y, self.width, self.height, filled=False, role="muted", faded=True),
            line((self.x, y0), (self.x + self.width, y0), role="muted", faded=True, thickness=1),
            line((x0, self.y), (x0, self.y + self.height), role="muted", faded=True, thickness=1),
        ]

    def axes(
        self,
        x_label: Html,
        y_label: Html,
        *,
        x_ticks: dict[float, str] | None = None,
        y_ticks: dict[float, str] | None = None,
    ) -> list[str]:
        """Axes with ticks. They need 45 units to the left and below, and 28 above."""
        bottom, right = self.y + self.height, self.x + self.width
        drawn = [
            line((self.x, self.y), (self.x, bottom), (right, bottom), role="muted", thickness=1),
            rich(self.x + self.width / 2, bottom + 33, x_label, size=14, role="muted"),
            rich(self.x - 30, self.y - 18, y_label, size=14, anchor="start", role="muted"),
        ]
        for value, label in (x_ticks or {v: _tick_label(v) for v in ticks(*self.x_range)}).items():
            drawn.append(text(self.at((value, 0))[0], bottom + 13, label, size=13, role="muted"))
        for value, label in (y_ticks or {v: _tick_label(v) for v in ticks(*self.y_range)}).items():
            y = self.at((0, value))[1]
            drawn.append(line((self.x, y), (right, y), role="muted", faded=True, thickness=0.5))
            drawn.append(text(self.x - 6, y, label, size=13, anchor="end", role="muted"))
        return drawn

    def curve(
        self, xs: ArrayLike, ys: ArrayLike, *, thickness: float | None = None, **marks: Unpack[Marks]
    ) -> str:
        return line(*map(self.at, np.column_stack([xs, ys])), thickness=thickness, **marks)

    def dot(self, point: ArrayLike, radius: float = 4.5, **marks: Unpack[Marks]) -> str:
        marks.setdefault("strong", True)
        return circle(*self.at(point), radius, **marks)

    def arrow(
        self,
        end: ArrayLike,
        start: ArrayLike = (0, 0),
        *,
        thickness: float | None = None,
        **marks: Unpack[Marks],
    ) -> str:
        return arrow(self.at(start), self.at(end), thickness=thickness, **marks)

    def labels(
        self,
        points: ArrayLike,
        words: Sequence[str],
        marks: Sequence[Marks] = (),
        size: float = 15,
        avoid: Iterable[tuple[ArrayLike, ArrayLike]] = (),
    ) -> list[str]:
        """A word beside each point, clear of the others and inside the plot; earlier words choose first.

        Where there is room, the words also keep off the lines in `avoid`, each given by its two ends.
        """
        lines = [(self.at(start), self.at(end)) for start, end in avoid]
        places = [self.at(point) for point in np.reshape(points, (-1, 2))]
        taken: list[Rectangle] = [(x - 4, y - 4, x + 4, y + 4) for x, y in places]
        drawn = []
        for index, (place, word) in enumerate(zip(places, words, strict=True)):
            shown, style = shorten(word, 110, size), marks[index] if marks else Marks()
            half = text_width(shown, size) / 2 + 2, size * 0.62
            if found := self._free_spot(place, *half, taken, lines) or self._free_spot(place, *half, taken):
                (x, y), distance = found
                if distance > 12:
                    edge = (
                        min(max(place[0], taken[-1][0]), taken[-1][2]),
                        min(max(place[1], taken[-1][1]), taken[-1][3]),
                    )
                    drawn.append(line(place, edge, role="muted", faded=True, thickness=1))
                drawn.append(text(x, y, shown, size=size, **style))
        return drawn

    def _free_spot(
        self,
        place: Point,
        half_width: float,
        half_height: float,
        taken: list[Rectangle],
        lines: Sequence[tuple[Point, Point]] = (),
    ) -> tuple[Point, float] | None:
        """Search outwards from the origin first, so that a label continues its arrow; claim the spot."""
        origin = self.at((0, 0))
        outwards = math.atan2(place[1] - origin[1], place[0] - origin[0])
        for distance in (6, 20, 38) if lines else (6, 20, 38, 60, 85):
            for turn in (0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, 2.5, -2.5, math.pi):
                dx, dy = math.cos(outwards + turn), math.sin(outwards + turn)
                reach = distance + min(half_width / (abs(dx) + 1e-9), half_height / (abs(dy) + 1e-9))
                x, y = place[0] + dx * reach, place[1] + dy * reach
                spot = (x - half_width, y - half_height, x + half_width, y + half_height)
                inside = (
                    self.x <= spot[0]
                    and spot[2] <= self.x + self.width
                    and self.y <= spot[1]
                    and spot[3] <= self.y + self.height
                )
                if (
                    inside
                    and not any(_overlap(spot, other) for other in taken)
                    and not any(_crosses(*ends, spot) for ends in lines)
                ):
                    taken.append(spot)
                    return (x, y), distance
        return None
