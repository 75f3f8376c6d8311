"""One cell up close: its parameters, their sum, and what its error costs."""

from collections.abc import Collection
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, Literal

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.glove import Parameters
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Angle,
    Arrow,
    Chart,
    Column,
    Grid,
    Label,
    Level,
    Line,
    Matrix,
    Outline,
    Panel,
    Plane,
    Point,
    Scale,
    Span,
    block,
    cell_of,
    curve,
    row_of,
)
from lectures_core.lessonkit.figures.matrix import line_up
from lectures_core.lessons.glove.figures import CHART
from lectures_core.lessons.glove.scene import Scene

Block = Literal["v", "u", "b", "b_tilde"]
BLOCKS: tuple[Block, ...] = ("v", "u", "b", "b_tilde")


def parameters(
    scene: Scene,
    theta: Parameters,
    lit: Collection[Block] = (),
    *,
    moved: bool = False,
    shown: Literal["none", "one", "all"] = "one",
) -> Panel:
    """A times table: words down the side, contexts along the top, predictions where they meet."""
    (rows, columns), i, j = scene.window, scene.i, scene.j
    matrix = partial(Matrix, size="small", scale=2.5, letters=5)

    def part(name: Block, values: Floats, **axes: Any) -> Matrix:
        is_row = name in ("v", "b")
        role: Role = "gradient" if moved else "centre" if is_row else "context"
        outline = Outline(i if is_row else None, None if is_row else j, role, aside=moved)
        edit = (lambda q, r: cell_of(name, *((q, r) if is_row else (r, q)))) if theta is scene.start else None
        return matrix(values, name=name, outlines=[name in lit and outline], edit=edit, **axes)

    followed = Outline(i, j, aside=True)
    predictions = matrix(
        theta.predictions,
        name="p",
        rows=rows.bare(),
        columns=columns.bare(),
        shown=scene.met if shown == "all" else shown == "one" and followed.mask(scene.X.shape),
        outlines=[shown != "none" and followed],
        sources=lambda q, r: (f"v:{q}:", f"b:{q}:", f"u::{r}", f"b_tilde::{r}", f"dot:{q}:{r}"),
    )

    contexts, biases = (
        part("u", theta.U.T, columns=columns),
        part("b_tilde", theta.b_tilde, columns=columns.bare()),
    )
    line_up(contexts, biases, predictions)

    def small(name: str) -> Label:
        return Label(Message(name), small=True)

    layout: list[list[Content]] = [
        [Span(small("as-context"), 2, align="end"), contexts],
        [Span(small("context-bias"), 2, align="end"), biases],
        [part("v", theta.V, rows=rows), part("b", theta.b[:, None], rows=rows.bare()), predictions],
        [Span(small("as-centre"), align="end"), Span(small("centre-bias")), Span(small("predictions"))],
    ]
    return Panel(Message("parameters"), Grid(layout, across="start", down="end"))


def arrows(scene: Scene, theta: Parameters) -> Plane:
    """The cell's two vectors. One that has moved keeps its old self as a dashed arrow."""
    old, new, now = (
        np.array([each.V[scene.i], each.U[scene.j]]) for each in (scene.start, scene.updated, theta)
    )
    sides: list[tuple[Role, str, int, str]] = [
        ("centre", "v", scene.i, f"v:{scene.i}:"),
        ("context", "u", scene.j, f"u::{scene.j}"),
    ]
    shapes: list[Any] = [Angle(*now)]
    for before, after, (role, name, row, source) in zip(old, now, sides, strict=True):
        if (before != after).any():
            shapes += Arrow(before, role="muted", dashed=True), Arrow(after, start=before, role="gradient")
        drag = row_of(name, row) if theta is scene.start else None
        shapes.append(
            Arrow(after, scene.names[role], drag=drag, role=role, strong=True, key=name, sources=[source])
        )
    return Plane(Message("arrows"), shapes, size=(13, 18), holding=[old, new])


def stack(scene: Scene, theta: Parameters, reached: int) -> Chart:
    """The first `reached` of: the dot product, each bias on top of it, and the error that is left."""

    def levels(theta: Parameters) -> list[float]:
        return [0, *accumulate((scene.term(theta).dot, theta.b[scene.i], theta.b_tilde[scene.j]))]

    term, (i, j) = scene.term(theta), (scene.i, scene.j)
    roles: tuple[Role | None, ...] = None, "centre", "context"
    sources = (f"v:{i}:", f"u::{j}"), (f"b:{i}:",), (f"b_tilde::{j}",)
    stairs = [
        (
            block((x - 0.35, low), (x + 0.35, high), role=roles[x], sources=sources[x]),
            Arrow((x, high), start=(x, low), role=roles[x], strong=True),
            Line([(x + 0.35, high), (x + 0.65 + 0.35 * (x == 2), high)], role="muted", small=True),
        )
        for x, (low, high) in enumerate(pairwise(levels(theta)))
    ]
    names = r"\centre{v}\T\context{u}", r"\centre{b_i}", r"\context{\tilde{b}_j}", r"\negative{e}"
    values = term.dot, theta.b[i], theta.b_tilde[j], term.error
    ticks = {
        x: Column(Tex(name), Label(value, strong=True, hidden=x >= reached), gap="none", faded=x >= reached)
        for x, (name, value) in enumerate(zip(names, values, strict=True))
    }
    return Chart(
        Message("one-cell", **scene.names),
        Scale(None, (-0.5, 3.5), ticks),
        Scale(Message("stack-key")),
        Level(y=0, role="muted", small=True),
        Level(y=term.target, dashed=True),
        stairs[:reached],
        reached > 3
        and Line([(3, term.prediction), (3, term.target)], role="negative", strong=True, key="error"),
        reached > 2
        and Point((3, term.prediction), size=0.85, role="result", key="top", sources=[f"p:{i}:{j}"]),
        size=(12, 14.5),
        holding=[(0, level) for each in (scene.start, scene.updated) for level in levels(each)],
    )


def bowl(scene: Scene, theta: Parameters, *, slope: bool = False) -> Chart:
    """The loss that every possible error would cost. Dashed: the same with a weight of 1."""
    term, first = scene.term(theta), scene.first
    reach = 1.25 * max(abs(first.error), abs(term.error), 0.3)
    errors, nearby = np.linspace(-reach, reach, 31), np.array([-0.18, 0.18]) * reach
    return Chart(
        Message("bowl"),
        Scale(Message("error-e"), (-reach, reach)),
        Scale(Message("bowl-key", f=term.f), (0, reach**2)),
        curve(errors, errors**2, role="muted", dashed=True, small=True),
        curve(errors, term.f * errors**2, role="negative"),
        Line([(term.error, 0), (term.error, term.loss)], role="negative", strong=True, key="loss"),
        slope
        and curve(term.error + nearby, term.loss + term.grad_bias * nearby, role="gradient", strong=True),
        Point((first.error, first.loss), role="result", faded=True),
        Point((term.error, term.loss), size=0.85, role="result", key="ball"),
        size=CHART,
    )
