"""What can be drawn in a plane or a chart. Every coordinate here is the data's own."""

import math
from collections.abc import Callable
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.lessonkit.figures.part import Marks
from lectures_core.lessonkit.writer import Content

# Takes rows of data coordinates to tenths of an em.
Project = Callable[[Floats], Floats]


def _through(points: Floats) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points.tolist())


class Line:
    """A line through points. Its `label` stands near the last one, wherever the browser finds room.

    A `thickness`, in em, is for a line whose weight shows a number.
    """

    kind = "stroke"
    drag: tuple[str, str] | None = None

    def __init__(
        self, points: ArrayLike, label: Content = None, *, thickness: float = 0, **marks: Unpack[Marks]
    ) -> None:
        self.thickness = thickness
        self.points, self.label, self.marks = np.asarray(points, float).reshape(-1, 2), label, marks

    @property
    def extent(self) -> Floats:
        """The points that the picture must hold."""
        return self.points

    def path(self, project: Project) -> str:
        return _through(project(self.points))

    def anchor(self, project: Project) -> Floats:
        return project(self.points[-1:])[0]


def curve(xs: ArrayLike, ys: ArrayLike, label: Content = None, **marks: Unpack[Marks]) -> Line:
    return Line(np.column_stack([xs, ys]), label, **marks)


class Level(Line):
    """A line right across the picture, at a height `y` or at a place `x`."""

    def __init__(
        self, label: Content = None, *, x: float = math.nan, y: float = math.nan, **marks: Unpack[Marks]
    ):
        ends = [(x, -math.inf), (x, math.inf)] if math.isnan(y) else [(-math.inf, y), (math.inf, y)]
        super().__init__(ends, label, **marks)


class Tag(Line):
    """A label with nothing drawn."""

    def path(self, project: Project) -> str:
        return ""


class Pin(Tag):
    """A label that stays at its point: on it, before it, or slanting up to it."""

    def __init__(self, point: ArrayLike, label: Content, pose: str = "centred", **marks: Unpack[Marks]):
        super().__init__(point, label, **marks)
        self.pose = pose


class Arrow(Line):
    """With `drag`, the two parameters (see `row_of`) that its tip sets when it is moved."""

    def __init__(
        self,
        end: ArrayLike,
        label: Content = None,
        *,
        start: ArrayLike = (0, 0),
        drag: tuple[str, str] | None = None,
        **marks: Unpack[Marks],
    ) -> None:
        super().__init__(np.vstack([start, end]), label, **marks)
        self.drag = drag

    def path(self, project: Project) -> str:
        (x0, y0), (x1, y1) = project(self.points).tolist()
        back, barb = math.atan2(y0 - y1, x0 - x1), min(6, math.hypot(x1 - x0, y1 - y0) / 2)
        left, right = (
            f"{x1 + barb * math.cos(back + turn):.1f} {y1 + barb * math.sin(back + turn):.1f}"
            for turn in (-0.45, 0.45)
        )
        return f"M{x0:.1f} {y0:.1f}L{x1:.1f} {y1:.1f}M{left}L{x1:.1f} {y1:.1f}L{right}"


class Point(Line):
    """One dot, or many that look alike. `size` is a dot's width in em."""

    kind = "dots"

    def __init__(
        self,
        points: ArrayLike,
        label: Content = None,
        *,
        size: float = 0.6,
        drag: tuple[str, str] | None = None,
        **marks: Unpack[Marks],
    ) -> None:
        super().__init__(points, label, thickness=size, **marks)
        self.drag = drag

    def path(self, project: Project) -> str:
        return "".join(dict.fromkeys(f"M{x:.0f} {y:.0f}h.1" for x, y in project(self.points).tolist()))


class Area(Line):
    """A filled shape with these corners."""

    kind = "area"

    def path(self, project: Project) -> str:
        return super().path(project) + "Z"


def block(corner: ArrayLike, opposite: ArrayLike, label: Content = None, **marks: Unpack[Marks]) -> Area:
    (x0, y0), (x1, y1) = np.asarray(corner), np.asarray(opposite)
    return Area([(x0, y0), (x0, y1), (x1, y1), (x1, y0)], label, **marks)


class Angle(Area):
    """The wedge between two vectors from the origin."""

    RADIUS = 17

    def __init__(self, a: ArrayLike, b: ArrayLike, label: Content = None, **marks: Unpack[Marks]) -> None:
        super().__init__(np.vstack([(0, 0), a, b]), label, **(Marks(role="result") | marks))

    def _arc(self, project: Project) -> Floats:
        origin, *ends = project(self.points)
        first, second = (math.atan2(*(end - origin)[::-1]) for end in ends)
        turns = first + np.linspace(0, (second - first + math.pi) % math.tau - math.pi, 13)
        return np.vstack([origin, origin + self.RADIUS * np.column_stack([np.cos(turns), np.sin(turns)])])

    def path(self, project: Project) -> str:
        return _through(self._arc(project)) + "Z" if self.points[1:].any(axis=1).all() else ""

    def anchor(self, project: Project) -> Floats:
        return self._arc(project)[7]


def row_of(input_name: str, row: int) -> tuple[str, str]:
    """The parameters that set a 2-D row of a matrix input."""
    return f"{input_name}.{row}.0", f"{input_name}.{row}.1"
