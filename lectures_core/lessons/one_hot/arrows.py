"""The working of a cosine, and the measures of a distance, beside the vectors as arrows."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.figures import (
    Angle,
    Arrow,
    Axis,
    Bars,
    Box,
    Chart,
    Column,
    Grid,
    Label,
    Level,
    Line,
    Marks,
    Matrix,
    Outline,
    Part,
    Plane,
    Point,
    Row,
    Scale,
    Sign,
    Table,
    cell_of,
    peak,
    row_of,
)
from lectures_core.lessonkit.figures.matrix import legend
from lectures_core.lessonkit.figures.part import element
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html, Writer
from lectures_core.lessons.one_hot.scene import DENSE_PLACES, ROLES, Comparison, Rivals

PAPER = 22.5, 15
# So many rulings across give squares of the size that the chart's own rulings have.
RULINGS = 9


class Aligned(Part):
    """Something small for each column that a matrix shows, to stand above or below it."""

    def __init__(self, matrix: Matrix, entry: Callable[[int], Content]) -> None:
        self.matrix, self.children = matrix, tuple(map(entry, matrix.across.shown))

    def draw(self, writer: Writer) -> str:
        style = f"grid-template-columns:{self.matrix.tracks(writer, self.matrix.down)};justify-items:center"
        return element(writer, "matrix", writer.html(self.children), {}, style)


class Gap(Arrow):
    """A line with no head, of which labels keep clear as they do of an arrow."""

    path = Line.path


def _paper(points: Floats, axes: tuple[int, int], *shapes: Any) -> Chart:
    """Squared paper: a chart with a plane's equal units."""
    plane = Plane(None, size=PAPER, holding=points)
    x, y = (
        Scale(Message("place-axis", k=k + 1), (low, high))
        for k, low, high in zip(axes, plane.low, plane.high, strict=True)
    )
    rulings = [
        Level(x=at, role="muted", faded=True, small=True)
        for at in x.marks(plane.low[0], plane.high[0], RULINGS)
    ]
    return Chart(None, x, y, rulings, shapes, size=PAPER)


@lru_cache(maxsize=2)
def _plane(pair: Comparison, comparing: bool, lengths: bool, done: bool) -> Chart:
    points, compared = pair.vectors[:, pair.axes], (0, pair.other)
    legs = [
        Line([(0, 0), (points[row, 0], 0), points[row]], role=ROLES[row], dashed=True) for row in compared
    ]
    arrows = [
        Arrow(
            points[row],
            word,
            drag=row_of(pair.edit, row) if pair.edit else None,
            role=ROLES[row],
            strong=True,
            faded=comparing and row not in compared,
            key=f"arrow {row}",
            sources=[f"vector{row}:0:"],
        )
        for row, word in enumerate(pair.words)
    ]
    return _paper(points, pair.axes, done and Angle(points[0], points[pair.other]), lengths and legs, arrows)


@lru_cache(maxsize=4)
def _gauge(value: float | None, faded: bool) -> Chart:
    names = {-1: "opposite", 0: "right-angle", 1: "same-way"}
    return Chart(
        Label(Message("cosine-is", value=value or 0), role="result", strong=True, hidden=value is None),
        Scale(None, (-1, 1), {at: Column(at, Message(name), gap="none") for at, name in names.items()}),
        Scale(None, (0, 1), {}),
        [Level(x=at, role="muted", small=True) for at in (0, 1)],
        value is not None and Point((value, 0), size=0.95, role="result", key="cosine"),
        size=(17, 0.5),
        faded=faded,
    )


def working(
    pair: Comparison, done: int, *, at: int | None = None, lengths: bool = False, finished: bool = False
) -> Row:
    """With the products of so many places worked out; `at` is the place in hand."""
    result, place = pair.result, np.arange(pair.places.size)
    numbers = np.array([result.a, result.b, result.products])
    letters = max(len(number(value)) for value in np.unique(numbers))
    cells = partial(
        Matrix,
        columns=pair.places.bare(),
        scale=peak(numbers),
        letters=max(letters + 1, 6 * (len(place) == 2)),
    )
    added = done == len(place) and at is None

    def vector(row: int, length: float) -> list[Content]:
        matrix = cells(
            pair.vectors[row],
            name=f"vector{row}",
            active=at is None or place == at,
            edit=(lambda _, k: cell_of("vectors", row, k)) if pair.edit else None,
            outlines=[at is not None and Outline(None, at, ROLES[row], f"place {row}")],
        )
        measured = Message("length-is", length=length)
        return [
            Label(pair.words[row], role=ROLES[row], strong=True),
            matrix,
            Label(measured, role=ROLES[row], hidden=not (lengths or finished), sources=[f"vector{row}:0:"]),
        ]

    def between(sign: str) -> list[Content]:
        signs = {faded: Label(sign, role="muted", faded=faded) for faded in (False, True)}
        return [None, Aligned(products, lambda k: signs[k >= done]), None]

    products = cells(
        result.products,
        name="products",
        shown=place < done,
        sources=lambda _, k: (f"vector0:0:{k}", f"vector{pair.other}:0:{k}"),
        steps=None if pair.places is DENSE_PLACES else lambda _, k: f"place-{k + 1}",
        outlines=[at is not None and Outline(None, at, key="product")],
    )
    total = Box(
        Label(result.dot, role="result", strong=True, hidden=not added),
        role="result",
        sources=["products:0:"],
    )
    small = partial(Label, small=True, role="muted")
    signed = (numbers < 0).any() and small(Html(legend(peak(numbers), signed=True)))
    layout = [
        [small(Message("place")), Aligned(products, lambda k: small(k + 1)), None],
        vector(0, result.norm_a),
        between("×"),
        vector(pair.other, result.norm_b),
        between("="),
        [Message("products"), products, Row(Sign("→", Message("add")), total, gap="tight", faded=not added)],
        [None, signed or None, Label(Message("dot-product"), small=True, role="result", faded=not added)],
    ]
    gauge = _gauge(result.value if finished else None, done > 0 and not finished)
    return Row(
        Column(Grid(layout), gauge),
        _plane(pair, done > 0 and len(pair.words) > 2, lengths, finished),
        gap="wide",
    )


def distances(rivals: Rivals, at: int, upto: int) -> Row:
    """The gap to rival `at`, beside the measures of all the rivals up to `upto`."""
    count = len(rivals.names)
    measures = {
        "distance": [each.distance for each in rivals.results],
        "dot-product": [each.dot for each in rivals.results],
        "cosine": [each.value for each in rivals.results],
    }
    bars = partial(
        Bars, shown=np.arange(count) <= upto, marks=lambda k: Marks(sources=["arrow:0", f"arrow:{k}"])
    )
    table = Table(
        Axis(rivals.names, roles=dict(enumerate(rivals.ROLES))),
        *(
            bars(
                values,
                Message(name),
                outlines=[name != "cosine" and Outline(at, key=name)],
                length="short" if name == "distance" else "normal",
            )
            for name, values in measures.items()
        ),
        title=Message("compared-with", word=rivals.names[0]),
    )
    # The doubled arrow covers the plain one, so only one of the two is drawn.
    arrows = [
        Arrow(
            rivals.points[k],
            rivals.names[k],
            drag=row_of(rivals.edit, row) if rivals.edit and k != rivals.DOUBLED else None,
            role=rivals.ROLES[k],
            strong=True,
            faded=k not in (0, at),
            name=f"arrow:{k}",
            key=f"arrow {row}",
        )
        for k, row in enumerate(rivals.rows)
        if k != (1 if at == rivals.DOUBLED else rivals.DOUBLED)
    ]
    gap = Gap(rivals.points[at], start=rivals.points[0], dashed=True, strong=True, key="gap")
    return Row(table, _paper(rivals.points, (0, 1), gap, arrows))
