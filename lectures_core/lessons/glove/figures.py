"""The table of counts, and the tables made from it: targets, weights and estimates."""

from functools import partial
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.glove import weight
from lectures_core.lessonkit import Message, Tex
from lectures_core.lessonkit.figures import (
    Chart,
    Line,
    Matrix,
    Outline,
    Point,
    Row,
    Scale,
    Sign,
    curve,
    peak,
)
from lectures_core.lessons.glove.scene import Scene

CHART = 12, 15
LOWEST_LOG = -2.2


def table(scene: Scene, values: Floats, title: str, **options: Any) -> Matrix:
    """A table like X, linked to it cell by cell."""
    rows, columns = scene.window
    linked = partial(Matrix, name=title, sources=lambda i, j: [f"counts:{i}:{j}"], size="normal")
    return linked(values, Message(title), rows=rows, columns=columns, **options)


def _counts(scene: Scene, *, zeros: bool = False) -> Matrix:
    outline = not zeros and Outline(scene.i, scene.j)
    return table(
        scene, scene.X, "counts", outlines=[outline], active=~scene.met | (not zeros), shape=True, legend=True
    )


def _dots(scene: Scene, heights: Floats, followed: float, table_name: str, bottom: float) -> list[Line]:
    """A dot on a curve for each count in the window, and guide lines to that of the followed cell."""
    (rows, columns), x = scene.window, scene.first.X_ij
    cells = [(i, j) for i in rows.shown for j in columns.shown if scene.met[i, j]]
    return [
        Line([(x, bottom), (x, followed), (0, followed)], role="result", dashed=True),
        *(
            Point(
                (count, height),
                sources=[
                    f"{name}:{i}:{j}"
                    for i, j in cells
                    if scene.X[i, j] == count
                    for name in ("counts", table_name)
                ],
            )
            for count, height in {scene.X[cell]: heights[cell] for cell in cells}.items()
        ),
        Point((x, followed), size=0.85, role="result", key="followed"),
    ]


def _right_edge(scene: Scene, least: float) -> float:
    rows, columns = scene.window
    return 1.25 * max(scene.X[np.ix_(rows.shown, columns.shown)].max(), least)


def targets(scene: Scene, *, shown: bool = True, zeros: bool = False) -> Row:
    logs, right = scene.as_table(scene.fit.targets, -np.inf), _right_edge(scene, 2)
    xs, followed = np.geomspace(np.exp(LOWEST_LOG), right, 30), shown and not zeros
    chart = Chart(
        Message("logarithm"),
        Scale(Message("count-x"), (0, right)),
        Scale(Tex(r"\log x"), (LOWEST_LOG, np.log(right) + 0.3)),
        curve(xs, np.log(xs), role="muted", strong=True),
        followed and _dots(scene, logs, scene.first.target, "targets", LOWEST_LOG),
        zeros and Point((xs[0], LOWEST_LOG), Message("no-floor"), role="negative", strong=True),
        size=CHART,
        faded=not shown,
    )
    outlines = [followed and Outline(scene.i, scene.j)]
    matrix = table(
        scene,
        logs,
        "targets",
        shown=shown & (scene.met | zeros),
        active=scene.met != zeros,
        outlines=outlines,
    )
    return Row(
        _counts(scene, zeros=zeros), Sign(faded=not shown), chart, Sign(faded=not shown), matrix, gap="tight"
    )


def weight_curve(scene: Scene, *, straight: bool = False) -> Chart:
    """With `straight`, the line that α = 1 would give stands behind it."""
    right = _right_edge(scene, scene.x_max)
    xs = np.append(scene.x_max * np.linspace(0, 1, 25) ** 2, right)
    return Chart(
        Message("weight-curve", alpha=scene.alpha),
        Scale(Message("count-x"), (0, right)),
        Scale(Tex("f(x)"), (0, 1.15)),
        Line([(scene.x_max, 0), (scene.x_max, 1)], Tex(r"x_{\max}"), role="muted", dashed=True),
        straight and Line([(0, 0), (scene.x_max, 1)], role="negative", dashed=True),
        curve(xs, [weight(x, scene.x_max, scene.alpha) for x in xs], strong=True),
        _dots(scene, scene.as_table(scene.fit.f, 0), scene.first.f, "weights", 0),
        size=CHART,
    )


def weights(scene: Scene, *, straight: bool) -> Row:
    f = scene.as_table(scene.fit.f, np.nan)
    discs = table(scene, f, "weights", discs=True, scale=1, outlines=[Outline(scene.i, scene.j)])
    return Row(_counts(scene), Sign(), weight_curve(scene, straight=straight), Sign(), discs, gap="tight")


def upshot(scene: Scene, at: tuple[int, int]) -> Row:
    """The counts beside what the trained parameters make of them."""
    zeros, p = not scene.met[at], scene.history[-1].theta.predictions
    (rows, columns), outline = scene.axes(*at), Outline(*at, "negative" if zeros else "result")
    matrix = partial(
        Matrix, columns=columns, outlines=[outline], active=scene.met != zeros, scale=peak(scene.X)
    )
    predicted = partial(matrix, rows=rows.bare(), shown=scene.met | zeros)
    return Row(
        matrix(scene.X, Message("counts"), rows=rows, name="counts"),
        Sign("≠"),
        predicted(p, Message("trained"), name="p", sources=lambda i, j: [f"counts:{i}:{j}"]),
        Sign(),
        predicted(np.exp(p), Message("back"), sources=lambda i, j: [f"p:{i}:{j}"]),
        gap="tight",
    )
