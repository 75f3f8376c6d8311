"""The tables of counts and parameters, and one cell up close."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, Literal

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.glove import Fit, Parameters, weight
from lectures_core.lessonkit import Content, Message, Role, Tex, listed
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
    Row,
    Scale,
    Sign,
    Span,
    block,
    cell_of,
    curve,
    peak,
    row_of,
)
from lectures_core.lessons.glove.scene import EPOCHS, Scene

Block = Literal["v", "u", "b", "b_tilde"]
BLOCKS: tuple[Block, ...] = ("v", "u", "b", "b_tilde")
CHART = 12, 15
# With more cells than this, the scatter plot is a cloud and not a dot for each.
SINGLE_DOTS = 60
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

    def small(name: str) -> Label:
        return Label(Message(name), small=True)

    layout: list[list[Content]] = [
        [Span(small("as-context"), 2, align="end"), part("u", theta.U.T, columns=columns)],
        [Span(small("context-bias"), 2, align="end"), part("b_tilde", theta.b_tilde, columns=columns.bare())],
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


def losses(history: Sequence[Fit], epoch: int) -> Chart:
    J = [fit.J for fit in history]
    return Chart(
        Message("all-cells", J=J[epoch]),
        Scale(Message("epoch-axis"), (0, EPOCHS), {k: k for k in range(0, EPOCHS + 1, 4)}),
        Scale(Message("loss-axis"), (0, 1.08 * peak(J))),
        curve(range(epoch + 1), J[: epoch + 1], role="negative", strong=True),
        Point((epoch, J[epoch]), role="negative", key="J"),
        size=CHART,
    )


def scatter(scene: Scene, fit: Fit) -> Chart:
    """Predicted against log count. Cells with equal counts stand side by side, on one shelf."""
    shelves, shelf, sizes = np.unique(fit.targets.round(6), return_inverse=True, return_counts=True)
    width = min([0.2 * np.ptp(shelves) or 0.4, *(0.8 * np.diff(shelves))])
    place = np.argsort(np.argsort(shelf, kind="stable")) - (sizes.cumsum() - sizes)[shelf]
    points = np.column_stack([fit.targets + width * ((place + 0.5) / sizes[shelf] - 0.5), fit.predictions])
    shapes: list[Any] = [
        Line([(target - width / 2, target), (target + width / 2, target)]) for target in shelves[:SINGLE_DOTS]
    ]
    is_single = (fit.cells == (scene.i, scene.j)).all(axis=1) | (len(points) <= SINGLE_DOTS)
    shapes.append(Point(points[~is_single], size=0.22, role="result", faded=True))
    for (i, j), (x, p), target, f in zip(
        *(each[is_single] for each in (fit.cells, points, fit.targets, fit.f)), strict=True
    ):
        is_followed, pair = (i, j) == (scene.i, scene.j), listed([scene.words[i], scene.contexts[j]])
        shapes += [
            Line(
                [(x, p), (x, target)],
                role="negative",
                small=not is_followed,
                strong=is_followed,
                key=f"e {i} {j}",
            ),
            Point(
                (x, p),
                size=0.25 + 0.5 * f**0.5,
                role="result",
                key=f"{i} {j}",
                name=f"dot:{i}:{j}",
                sources=[f"p:{i}:{j}"],
                tip=pair,
            ),
        ]
    ends = shelves[[0, -1]] + np.array([-width, width])
    held = [(shelves[0], extreme(scene.fit.predictions)) for extreme in (np.min, np.max)]
    x, y = Scale(Message("target-axis")), Scale(Message("prediction-axis"))
    return Chart(
        Message("every-cell"),
        x,
        y,
        curve(ends, ends, dashed=True, role="muted"),
        shapes,
        size=CHART,
        holding=held,
    )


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
