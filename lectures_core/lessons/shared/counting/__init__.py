"""Two vectors of counts or weights, compared: their products, their angle and their cosine."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Unpack

import numpy as np

from lectures_core.formulas.cosine import Cosine
from lectures_core.lessonkit import Content, Equation, Message, Number, Symbol, Tex, functions
from lectures_core.lessonkit.figures import (
    Angle,
    Arrow,
    Axis,
    Bars,
    Column,
    Line,
    Marks,
    Matrix,
    Table,
    Tag,
    peak,
)
from lectures_core.lessonkit.figures.layout import titled
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.figures.plane import Canvas, Size
from lectures_core.lessonkit.writer import Writer

SIDES: tuple[Literal["centre"], Literal["context"]] = "centre", "context"
POSES = {
    "centred": "translate:-50% -50%",
    "before": "translate:-100% -50%",
    "slanted": "translate:-100% -50%;rotate:-55deg;transform-origin:100% 50%",
}
Corner = tuple[float, float]


class Pin(Tag):
    """A label of a sketch, which stays at its point."""

    def __init__(self, point: Corner, label: Content, pose: str = "centred", **marks: Unpack[Marks]):
        super().__init__(point, label, **marks)
        self.pose = pose


class Sketch(Canvas):
    """Shapes and pins between two corners, with no axes."""

    def __init__(self, title: Content, low: Corner, high: Corner, size: Size, *shapes: Any) -> None:
        super().__init__(title, (), size, (), {})
        self.low, self.high, self.shapes = np.array(low), np.array(high), [each for each in shapes if each]

    def _tag(self, writer: Writer, shape: Line) -> str:
        assert isinstance(shape, Pin)
        left, top = 10 * shape.anchor(self.project) / self.size
        style = f"position:absolute;left:{left:.1f}%;top:{top:.1f}%;{POSES[shape.pose]}"
        return element(writer, shape.pose, writer.html(shape.label), shape.marks, style)

    def draw(self, writer: Writer) -> str:
        return titled(writer, self.title, self._canvas(writer, "sketch", ()), self.marks)


def strut(width: float) -> Sketch:
    """Holds a column at this many em, whatever else it shows."""
    return Sketch(None, (0, 0), (1, 1), (width, 0))


def paired(
    pair: Cosine,
    titles: Sequence[Content],
    sources: Callable[[int, int], Iterable[str]],
    *,
    digits: int = 2,
) -> list[Matrix]:
    """Three columns for a table: the two vectors and their products. `sources` takes a side and a row."""

    def column(side: int) -> Matrix:
        return Matrix(
            (pair.a, pair.b)[side][:, None],
            titles[side],
            name=SIDES[side],
            scale=1.5 * peak(pair.a, pair.b),
            sources=lambda row, _: sources(side, row),
        )

    products = Matrix(
        pair.products[:, None],
        Message("counting-product"),
        active=pair.products[:, None] > 0,
        sources=lambda row, _: [*(f"{name}:{row}:" for name in SIDES), *sources(0, row), *sources(1, row)],
        digits=digits,
    )
    return [column(0), column(1), products]


def angle(pair: Cosine, title: Message, rows: Axis, cosines: Bars) -> Column:
    """The angle between two vectors without negative numbers, above the cosines that it is one of."""
    first, second = (1, 0), (pair.value, np.sqrt(1 - pair.value**2))
    shapes = [
        Angle(first, second),
        Arrow(first, role="centre", strong=True),
        Arrow(second, role="context", strong=True, key="angle"),
        Pin((0.5, -0.16), Number(pair.degrees, 0, "°"), role="result", strong=True),
    ]
    if not pair.defined:
        shapes = [Pin((0.5, 0.4), Message("counting-no-angle"), role="muted", small=True)]
    sketch = Sketch(Message("counting-angle"), (-0.4, -0.3), (1.4, 1.05), (10, 7.5), *shapes)
    return Column(sketch, Table(rows, cosines, title=title))


def cosine_equation(pair: Cosine, letters: Sequence[str], names: Sequence[Content]) -> Equation:
    """The two vectors go by `letters` in symbols, and by `names` among the numbers."""
    a, b = Symbol(letters[0], pair.a, "centre"), Symbol(letters[1], pair.b, "context")
    form = r"\cos(\centre{@a}, \context{@b})"
    here = Tex(form, a=names[0], b=names[1])
    result = Symbol(Tex(form, a=a.name, b=b.name), pair.value, "result", here=here)
    return Equation(result, functions.cosine(a, b))
