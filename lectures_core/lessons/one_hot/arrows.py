"""The working of a cosine, and the measures of a distance, beside the vectors as arrows."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.figures import Axis, Bars, Chart, Chip, Marks, Scale, Table
from lectures_core.lessonkit.figures.layout import Box, Column, Grid, Label, Row, Sign
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, cell_of, peak
from lectures_core.lessonkit.figures.shapes import Angle, Arrow, Level, Line, Point, row_of
from lectures_core.lessonkit.numbers import number
from lectures_core.lessons.one_hot.scene import ROLES, Comparison

# The corners of the squared paper. They are fixed, so that it keeps still while an arrow is dragged on it.
UNIT, DENSE, ROOMY = [(-0.5, -0.25), (1.5, 1.25)], [(-7, -5.25), (7, 5.25)], [(-8, -4), (10, 9.5)]
ZOOMS = (0.2, 1, 2, 4, 8, 16)
GAUGE = {-1: "opposite", 0: "right-angle", 1: "same-way"}


class Gap(Arrow):
    """A line with no head, of which labels keep clear as they do of an arrow."""

    path = Line.path


def _paper(
    pair: Comparison, corners: ArrayLike, holding: ArrayLike, *shapes: Content, all_lit: bool
) -> Chart:
    """The vectors as arrows. The paper changes its scale only for points `holding` that do not fit it."""
    zoom = next(zoom for zoom in ZOOMS if (np.divide(holding, np.array(corners)[:, None]) <= zoom).all())
    (left, low), (right, high) = zoom * np.array(corners)
    x = Scale(Message("place-axis", k=pair.axes[0] + 1), (left, right))
    y = Scale(Message("place-axis", k=pair.axes[1] + 1), (low, high))
    lines: list[Line] = [Level(x=at, role="muted", faded=True, small=True) for at in x.marks(left, right, 8)]
    for row, (word, tip) in enumerate(zip(pair.words, pair.vectors[:, pair.axes], strict=True)):
        marks = Marks(role=ROLES[row], strong=True, faded=not all_lit and row not in (0, pair.other))
        marks |= Marks(name=f"arrow:{row}", key=f"arrow {row}", sources=[f"vector{row}:0:"])
        lines.append(Arrow(tip, word, drag=row_of("vectors", row) if row in pair.editable else None, **marks))
    return Chart(None, x, y, shapes, lines, size=(22, 16.5))


def _gauge(value: float, *, shown: bool, faded: bool) -> Chart:
    return Chart(
        Label(Message("cosine-is", value=value), role="result", strong=True, hidden=not shown),
        Scale(None, (-1, 1), {at: Column(at, Message(name), gap="none") for at, name in GAUGE.items()}),
        Scale(None, (0, 1), {}),
        [Level(x=at, role="muted", small=True) for at in (0, 1)],
        shown and Point((value, 0), size=0.95, role="result", key="cosine"),
        size=(17, 0.5),
        faded=faded,
    )


def working(
    pair: Comparison, done: int, *, at: int | None = None, lengths: bool = False, finished: bool = False
) -> Row:
    """With the products of so many places worked out; `at` is the place in hand."""
    result, place, compared = pair.result, np.arange(len(pair.result.a)), (0, pair.other)
    numbers, added = np.array([result.a, result.b, result.products]), done == len(place) and at is None
    letters = max(len(number(value)) + 1 for value in np.unique(numbers))
    cells = partial(Matrix, scale=peak(numbers), letters=max(letters, 6 * (len(place) == 2)))

    def headed(labels: Sequence[Content]) -> Axis:
        return Axis(labels, keep=pair.axes, roles={} if at is None else {at: "result"}, rest="more")

    def vector(row: int, heads: Sequence[Content], length: float) -> list[Content]:
        matrix = cells(
            pair.vectors[row],
            row == 0 and Label(Message("places"), small=True, role="muted"),
            rows=Axis([pair.words[row]], roles={0: ROLES[row]}),
            columns=headed(heads),
            name=f"vector{row}",
            active=at is None or place == at,
            edit=lambda _, k: cell_of("vectors", row, k) if row in pair.editable else None,
            outlines=[at is not None and Outline(None, at, ROLES[row], f"place {row}")],
        )
        marks = Marks(role=ROLES[row], hidden=not (lengths or finished), sources=[f"vector{row}:0:"])
        return [matrix, Chip(Message("length-is", length=length), bare=True, **marks)]

    products = cells(
        result.products,
        rows=Axis([Message("products")]),
        columns=headed("=" * len(place)),
        name="products",
        shown=place < done,
        sources=lambda _, k: [f"vector{row}:0:{k}" for row in compared],
        steps=lambda _, k: f"place-{k + 1}" if pair.one_hot else None,
        outlines=[at is not None and Outline(None, at, key="product")],
        legend=True,
        signed=bool((numbers < 0).any()),
    )
    dot = Label(result.dot, role="result", strong=True, hidden=not added)
    total = Row(Sign("→", Message("add")), Box(dot, role="result", sources=["products:0:"]), gap="tight")
    name = Label(Message("dot-product"), small=True, role="result")
    first = vector(0, range(1, len(place) + 1), result.norm_a)
    second = vector(pair.other, "×" * len(place), result.norm_b)
    third = [products, Column(total, name, gap="tight", faded=not added)]
    gauge = _gauge(result.value, shown=finished, faded=done > 0 and not finished)

    tips = pair.vectors[:, pair.axes]
    legs = [Line([(0, 0), (tips[row, 0], 0), tips[row]], role=ROLES[row], dashed=True) for row in compared]
    angle = finished and Angle(tips[0], tips[pair.other])
    paper = _paper(pair, UNIT if pair.one_hot else DENSE, tips, angle, lengths and legs, all_lit=not done)
    return Row(Column(Grid([first, second, third], across="end", down="end"), gauge), paper, gap="wide")


def distances(rivals: Sequence[Comparison], at: int, upto: int) -> Row:
    """The gap to rival `at`, beside the measures of all the rivals up to `upto`."""
    results, words = [each.result for each in rivals], [each.words[each.other] for each in rivals]
    bars = partial(
        Bars,
        shown=np.arange(len(rivals)) <= upto,
        marks=lambda k: Marks(sources=["arrow:0", f"arrow:{rivals[k].other}"]),
    )
    gaps, dots, cosines = zip(*((each.distance, each.dot, each.value) for each in results), strict=True)
    table = Table(
        Axis(words, roles={k: ROLES[each.other] for k, each in enumerate(rivals)}),
        bars(gaps, Message("distance"), outlines=[Outline(at, key="distance")], length="short"),
        bars(dots, Message("dot-product"), outlines=[Outline(at, key="dot")]),
        bars(cosines, Message("cosine-column")),
        title=Message("compared-with", word=words[0]),
    )
    gap = Gap(results[at].b, start=results[at].a, dashed=True, strong=True, key="gap")
    return Row(table, _paper(rivals[at], ROOMY, [each.b for each in results], gap, all_lit=False))
