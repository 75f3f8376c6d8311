"""Four words' counts, the ratios of their probabilities, and the shape that the four make."""

from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.ratios import Ratios
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Axis,
    Chart,
    Level,
    Line,
    Marks,
    Matrix,
    Outline,
    Point,
    Row,
    Scale,
    Sign,
    peak,
)
from lectures_core.lessons.analogies.figures import parallelogram
from lectures_core.lessons.analogies.scene import CONTEXT_NAMES, CONTEXTS, COUNTED, ROLES

FOUR_ROLES: tuple[Role, ...] = (*ROLES, "result")
NAMES = [
    Message("lettered", word=word, letter=Tex(letter)) for word, letter in zip(COUNTED, "abcd", strict=True)
]


class Contexts(Axis):
    """The labels are translated, and a click picks the word that links use."""

    def __init__(self, o: int) -> None:
        super().__init__(CONTEXT_NAMES, roles={o: "gradient"})

    def marks(self, index: int) -> Marks:
        return super().marks(index) | Marks(pick=("context", CONTEXTS[index]))


def table(values: Floats, title: str, o: int, rows: range, *, labelled: bool = True, **more: Any) -> Matrix:
    """A row for each word and a column for each context, with a frame round `rows` of column o."""
    words = Axis(NAMES, roles=dict(enumerate(FOUR_ROLES)))
    return Matrix(
        values,
        Message(title),
        rows=words if labelled else words.bare(),
        columns=Contexts(o),
        outlines=[Outline(rows, o, "gradient")],
        **more,
    )


def shares(found: Ratios, o: int, rows: range, pairs: int) -> Row:
    """Counts, probabilities, and the ratios of so many `pairs`."""
    counts = table(found.counts, "counts-title", o, range(0), name="X", edit="counts")
    p = table(found.p, "p-title", o, rows, labelled=False, sources=lambda i, _: [f"X:{i}:"])
    return Row(counts, Sign(), p, _ratio_chart(found, pairs), gap="tight")


def _ratio_chart(found: Ratios, pairs: int) -> Chart:
    places, reach = np.arange(len(CONTEXTS)), 2 * np.exp(peak(np.log([found.first, found.second])))
    shown: list[tuple[Floats, float, Role]] = [(found.first, -0.17, "centre"), (found.second, 0.17, "result")]
    bars = [
        Arrow((k + side, ratio[k]), start=(k + side, 1), role=role, strong=True)
        for ratio, side, role in shown[:pairs]
        for k in places
    ]
    tips = [
        Point((k + side, ratio[k]), ratio[k], size=0.35, role=role, small=True)
        for ratio, side, role in shown[:pairs]
        for k in places
    ]
    return Chart(
        Message("ratios-title", pairs=pairs, **dict(zip("abcd", COUNTED, strict=True))),
        Scale(None, (-0.7, len(CONTEXTS) - 0.3), dict(enumerate(CONTEXT_NAMES))),
        Scale(Message("ratio-axis"), (1 / reach, reach), log=True),
        Level(y=1, role="muted"),
        bars,
        tips,
        size=(16, 14),
        faded=not pairs,
    )


def _four_points(points: Floats, title: str, across: Content, up: Content) -> Chart:
    a, b, c, d = points
    corners = np.vstack([points, b - a + c])
    margin = 0.22 * np.ptp(corners, axis=0) + 0.01
    x_ends, y_ends = zip(corners.min(axis=0) - margin, corners.max(axis=0) + margin, strict=True)
    return Chart(
        Message(title),
        Scale(across, x_ends),
        Scale(up, y_ends),
        parallelogram(a, b, c),
        Line([b - a + c, d], role="result", dashed=True),
        [
            Point(point, word, size=0.7, role=role, strong=True)
            for point, word, role in zip(points, COUNTED, FOUR_ROLES, strict=True)
        ],
        size=(13, 14),
    )


def logs(found: Ratios, o: int) -> Row:
    """Column o goes up, against a context of the other kind."""
    seen = [CONTEXTS.index("crown" if CONTEXTS[o] in ("he", "she") else "she"), o]
    axes = [CONTEXT_NAMES[k] for k in seen]
    return Row(
        table(found.logs, "logs-title", o, range(4), size="small"),
        _four_points(found.p[:, seen], "p-chart", *axes),
        _four_points(found.logs[:, seen], "log-chart", *axes),
    )


def trained(found: Ratios, o: int) -> Row:
    scale = peak(found.x)
    words = Matrix(
        found.x, Message("x-title"), rows=Axis(NAMES, roles=dict(enumerate(FOUR_ROLES))), scale=scale
    )
    contexts = Matrix(
        found.u,
        Message("u-title"),
        rows=Contexts(o),
        outlines=[Outline(o, role="gradient")],
        scale=scale,
    )
    # The first place mostly holds what all four words share.
    chart = _four_points(found.x[:, 1:3], "x-chart", Message("place", k=2), Message("place", k=3))
    return Row(words, contexts, chart)
