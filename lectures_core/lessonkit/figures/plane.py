"""A plane of vectors, and a chart with axes. Their sizes are in em, so they grow with the type."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.lessonkit.figures.layout import titled
from lectures_core.lessonkit.figures.part import Marks, Part, attributes, element
from lectures_core.lessonkit.figures.shapes import Arrow, Level, Line, Pin, Point
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.numbers import Number
from lectures_core.lessonkit.writer import Content, Writer

# Width and height. Three narrow pictures fit side by side, or a wide one beside a table.
Size = tuple[float, float]
NARROW: Size = (14, 16)
SQUARE: Size = (18, 18)
WIDE: Size = (25, 16)
# How far a label keeps from a tip that can be dragged.
HANDLE = 0.5
RULE = Marks(role="muted", faded=True, small=True)
CROSS = Level(x=0, **RULE), Level(y=0, **RULE)


def _flat(shapes: Any) -> list[Line]:
    return [shapes] if isinstance(shapes, Line) else [line for each in shapes or () for line in _flat(each)]


class Canvas(Part):
    """Shapes (in any nesting; None and False draw nothing) between the corners `low` and `high`."""

    low: Floats
    high: Floats

    def __init__(self, title: Content, shapes: Any, size: Size, holding: ArrayLike, marks: Marks) -> None:
        self.title, self.shapes, self.size, self.marks = title, _flat(shapes), np.array(size, float), marks
        self.held = np.concatenate([np.reshape(holding, (-1, 2)), *(shape.extent for shape in self.shapes)])

    @cached_property
    def _mapping(self) -> tuple[Floats, Floats]:
        """The top left corner, and the tenths of an em that one unit takes."""
        return np.array([self.low[0], self.high[1]]), (10, -10) * self.size / (self.high - self.low)

    def project(self, points: Floats) -> Floats:
        """A point outside the picture stops at its edge."""
        corner, unit = self._mapping
        return (np.minimum(np.maximum(points, self.low), self.high) - corner) * unit

    def _canvas(self, writer: Writer, kind: str, background: Sequence[Line]) -> str:
        paths, tags = "", ""
        for shape in (*background, *self.shapes):
            width = f" style='stroke-width:{10 * shape.thickness:.1f}'" if shape.thickness else ""
            tip = f"<title>{writer.attribute(shape.marks['tip'])}</title>" if "tip" in shape.marks else ""
            marks = shape.marks | Marks(pick=None, tip=None)
            solid = " data-solid" * (isinstance(shape, Arrow | Point) and len(shape.points) in (1, 2))
            solid += " data-curve" * (type(shape) is Line and shape not in background)
            outline = f"d='{shape.path(self.project)}'{width}{solid}"
            paths += f"<path {attributes(writer, shape.kind, marks)} {outline}>{tip}</path>"
            if shape.label is not None or shape.drag:
                tags += self._tag(writer, shape)
        width, height = self.size
        drawing = f"<svg viewBox='0 0 {10 * width:g} {10 * height:g}' aria-hidden='true'>{paths}</svg>"
        size = f"--across:{width:g}em;--down:{height:g}em"
        return f"<div class='canvas {kind}' style='{size}'>{drawing}{tags}</div>"

    def _tag(self, writer: Writer, shape: Line) -> str:
        place = "left:{:.1f}%;top:{:.1f}%".format(*(10 * shape.anchor(self.project) / self.size).tolist())
        if isinstance(shape, Pin):
            return element(writer, f"pin {shape.pose}", writer.html(shape.label), shape.marks, place)
        (x0, y0), (x1, y1) = self.project(
            shape.points[[0, -1]] if isinstance(shape, Arrow) else np.array([(0, 0), shape.points[-1]])
        ).tolist()
        marks = shape.marks | Marks(key=shape.marks.get("key", "") and f"tag {shape.marks['key']}")
        tag = ""
        if shape.label is not None:
            away, radius = math.atan2(y1 - y0, x1 - x0), HANDLE if shape.drag else shape.thickness / 2
            tag = (
                f"<span {attributes(writer, 'tag', marks)} data-away='{away:.2f}' data-radius='{radius}' "
                f"style='{place}'>{writer.html(shape.label)}</span>"
            )
        if shape.drag:
            (x, y), (across, up) = shape.points[-1], self.high - self.low
            label = writer.attribute(Message("handle", name=shape.label or "", x=x, y=y))
            tag += (
                f"<span class='handle {marks.get('role') or ''}' role='button' aria-label='{label}' "
                f"title='{label}' data-drag='{' '.join(shape.drag)}' "
                f"data-view='{x:.4g} {y:.4g} {across:.4g} {up:.4g}' style='{place}'></span>"
            )
        return tag


class Plane(Canvas):
    """Equal units on both axes, round the origin. `holding` more points keeps it still from step to step."""

    def __init__(
        self,
        title: Content,
        *shapes: Any,
        size: Size = SQUARE,
        holding: ArrayLike = (),
        cross: bool = True,
        **marks: Unpack[Marks],
    ) -> None:
        super().__init__(title, shapes, size, holding, marks)
        self.cross = cross
        held = np.vstack([(0, 0), np.nan_to_num(self.held, posinf=0, neginf=0)])
        low, high = held.min(axis=0), held.max(axis=0)
        unit = ((high - low) / (self.size - (4.5, 4))).max() or 0.2
        self.low, self.high = ((low + high + side * unit * self.size) / 2 for side in (-1, 1))

    def draw(self, writer: Writer) -> str:
        return titled(
            writer, self.title, self._canvas(writer, "plane", CROSS if self.cross else ()), self.marks
        )


class Sketch(Canvas):
    """Shapes between two corners, with no axes."""

    def __init__(self, corners: ArrayLike, size: Size, *shapes: Any, **marks: Unpack[Marks]) -> None:
        super().__init__(None, shapes, size, (), marks)
        self.low, self.high = np.array(corners, float)

    def draw(self, writer: Writer) -> str:
        return titled(writer, None, self._canvas(writer, "sketch", []), self.marks)


@dataclass(frozen=True)
class Scale:
    """An axis of a chart. Without `ends` it holds all the shapes; without `ticks` it finds round ones."""

    label: Content = None
    ends: tuple[float, float] | None = None
    ticks: Mapping[Any, Content] | None = None
    log: bool = False
    whole: bool = False

    def warp(self, values: Floats) -> Floats:
        return np.log10(np.maximum(values, 1e-300)) if self.log else values

    def limits(self, values: Floats) -> tuple[float, float]:
        warped = self.warp(np.array(self.ends, float) if self.ends else values[np.isfinite(values)])
        low, high = (warped.min(), warped.max()) if len(warped) else (0, 1)
        margin = 0.5 if high - low < 1e-12 else 0 if self.ends else 0.07 * (high - low)
        return low - margin * (low != 0), high + margin

    def marks(self, low: float, high: float, most: int) -> Mapping[float, Content]:
        if self.ticks is not None:
            return self.ticks
        rough = (high - low) / most
        power = 10.0 ** math.floor(math.log10(rough))
        gap = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
        gap = max(gap, 1) if self.log or self.whole else gap
        found = [k * gap for k in range(math.ceil(low / gap - 1e-9), math.floor(high / gap + 1e-9) + 1)]
        return {value: Number(value, 6) for value in (10.0**each if self.log else each for each in found)}


class Chart(Canvas):
    def __init__(
        self,
        title: Content,
        x: Scale,
        y: Scale,
        *shapes: Any,
        size: Size = NARROW,
        holding: ArrayLike = (),
        **marks: Unpack[Marks],
    ) -> None:
        super().__init__(title, shapes, size, holding, marks)
        self.x, self.y = x, y
        self.low, self.high = np.transpose([x.limits(self.held[:, 0]), y.limits(self.held[:, 1])])

    def project(self, points: Floats) -> Floats:
        if self.x.log or self.y.log:
            points = np.column_stack([self.x.warp(points[:, 0]), self.y.warp(points[:, 1])])
        return super().project(points)

    def draw(self, writer: Writer) -> str:
        across = self.x.marks(self.low[0], self.high[0], max(2, int(self.size[0] / 2.5)))
        up = self.y.marks(self.low[1], self.high[1], max(2, int(self.size[1] / 2.3)))
        rules = [Level(y=value, **RULE) for value in up]

        def ticks(marks: Mapping[float, Content], side: str, axis: int) -> str:
            places = (
                self.project(np.repeat(np.array([*marks], float)[:, None], 2, 1))[:, axis]
                * 10
                / self.size[axis]
            )
            return "".join(
                f"<span style='{side}:{place:.1f}%'>{writer.html(label)}</span>"
                for place, label in zip(places.tolist(), marks.values(), strict=True)
            )

        spacer = f"<div class='hidden'>{writer.html(next(iter(across.values()), None))}</div>"
        margin = max(map(writer.letters, up.values()), default=0)
        inside = (
            f"<div class='y-label'><span>{writer.html(self.y.label)}</span></div>"
            f"<div class='y-ticks' style='width:{margin + 0.6}ch'>{ticks(up, 'top', 1)}</div>"
            f"{self._canvas(writer, 'axes', rules)}"
            f"<div class='x-ticks'>{ticks(across, 'left', 0)}{spacer}</div>"
            f"<div class='x-label'>{writer.html(self.x.label)}</div>"
        )
        return titled(writer, self.title, f"<div class='chart'>{inside}</div>", self.marks)
