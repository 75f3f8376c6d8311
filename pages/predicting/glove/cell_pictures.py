"""One cell up close: its two vectors, its prediction as a stack, and the bowl of its loss."""

import numpy as np

from lectures_core.formulas.glove import Parameters
from pages.predicting.glove.pictures import PLOT_HEIGHT, PLOT_TOP
from pages.predicting.glove.scene import Scene, partial_sums
from pages.ui.draw.cosine import angle_mark
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, arrow, box, circle, group, line, rich, text
from pages.ui.draw.word_matrix import FOOT, HEIGHT, TITLE
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel

WIDTH = 280
# The stack's columns, in the order in which the steps reveal them.
COLUMNS: tuple[tuple[str, float, Role | None], ...] = (
    (r"$\centre{v_i}\T\context{u_j}$", 46, None),
    (r"$\centre{b_i}$", 106, "centre"),
    (r"$\context{\tilde{b}_j}$", 166, "context"),
    ("error $e$", 232, "negative"),
)


def vectors_panel(scene: Scene, theta: Parameters) -> Panel:
    """The cell's two vectors. One that has moved keeps its old self as a dashed arrow."""
    old, new, now = ((each.V[scene.i], each.U[scene.j]) for each in (scene.start, scene.updated, theta))
    plot = Plot.around(8, 36, WIDTH - 16, 290, old, new)
    marks = [
        Marks(role="centre", strong=True, sources=[f"v:{scene.i}:"]),
        Marks(role="context", strong=True, sources=[f"u::{scene.j}"]),
    ]
    return Panel(
        WIDTH,
        HEIGHT,
        rich(WIDTH / 2, TITLE, say(r"$\centre{v_i}$ and $\context{u_j}$ as arrows")),
        plot.cross(),
        angle_mark(plot.at((0, 0)), plot.at(now[0]), plot.at(now[1])),
        [
            (plot.arrow(before, role="muted", dashed=True), plot.arrow(after, before, role="gradient"))
            for before, after in zip(old, now, strict=True)
            if not np.array_equal(before, after)
        ],
        [
            plot.arrow(end, **(mark | Marks(key=f"{mark['role']} arrow")))
            for end, mark in zip(now, marks, strict=True)
        ],
        plot.labels(now, list(scene.names.values()), marks, avoid=[((0, 0), end) for end in (*old, *now)]),
    )


def stack_panel(scene: Scene, theta: Parameters, reached: int) -> Panel:
    """The first `reached` of COLUMNS, on a scale that holds them before and after the update."""
    term, before = scene.term(theta), scene.term(scene.start)
    values = [0, term.target, *partial_sums(scene.start, before)]
    values += partial_sums(scene.updated, scene.term(scene.updated))
    plot = Plot(14, PLOT_TOP + 6, WIDTH - 20, PLOT_HEIGHT - 12, (0, 1), (min(values), max(values)))
    levels = [plot.at((0, value))[1] for value in (0, *partial_sums(theta, term))]
    target, top, xs = plot.at((0, term.target))[1], levels[-1], [x for _, x, _ in COLUMNS]
    numbers = term.dot, theta.b[term.i], theta.b_tilde[term.j], term.error
    sources = (
        (f"v:{term.i}:", f"u::{term.j}"),
        (f"b:{term.i}:",),
        (f"b_tilde::{term.j}",),
        (f"prediction:{term.i}:{term.j}",),
    )
    shapes: list[Drawing] = [
        (
            box(x - 21, min(start, end), 42, abs(end - start), radius=2),
            arrow((x, start), (x, end), strong=True),
            line((x + 21, end), (following - 21, end), role="muted", thickness=1),
        )
        for x, following, start, end in zip(xs, (*xs[1:3], xs[3] + 21), levels, levels[1:], strict=False)
    ]
    shapes.append(line((xs[3], top), (xs[3], target), thickness=5, key="error"))
    return Panel(
        WIDTH,
        HEIGHT,
        rich(WIDTH / 2, TITLE, say("One cell: [centre:@centre], [context:@context]", **scene.names)),
        line((plot.x, levels[0]), (plot.x + plot.width, levels[0]), role="muted", thickness=1),
        text(6, levels[0], "0", size=13, role="muted"),
        line((plot.x, target), (plot.x + plot.width, target), dashed=True),
        line((30, 42), (56, 42), dashed=True),
        rich(62, 42, say(r"target $\log X_{ij}$"), size=14, anchor="start"),
        circle(178, 42, 5, role="result", strong=True),
        text(188, 42, "prediction", size=14, anchor="start"),
        [
            group(
                k < reached and (shapes[k], text(x, FOOT + 2, num(numbers[k]), width=56, strong=True)),
                rich(x, FOOT - 21, say(label), size=15),
                role=role,
                faded=k >= reached,
                sources=sources[k],
            )
            for k, (label, x, role) in enumerate(COLUMNS)
        ],
        reached >= 3 and group(circle(0, 0, 7, strong=True), at=(xs[3], top), role="result", key="top"),
    )


def bowl_panel(scene: Scene, theta: Parameters, *, slope: bool = False) -> Panel:
    """The loss that every possible error would cost. Dashed: the same with a weight of 1."""
    term, first = scene.term(theta), scene.term(scene.start)
    reach = 1.25 * max(abs(first.error), abs(term.error), 0.3)
    plot = Plot(46, PLOT_TOP, WIDTH - 60, PLOT_HEIGHT, (-reach, reach), (0, reach**2))
    errors, nearby = np.linspace(-reach, reach, 31), term.error + np.array([-0.18, 0.18]) * reach
    here = term.error, term.loss
    return Panel(
        WIDTH,
        HEIGHT,
        rich(156, TITLE, say("What a miss costs")),
        plot.axes(say("error $e$"), say("loss $J_{ij}$")),
        plot.curve(errors, errors**2, role="muted", dashed=True, thickness=1),
        plot.curve(errors, term.f * errors**2, role="negative"),
        text(156, PLOT_TOP + 14, "dashed: weight 1", size=14, role="muted"),
        text(156, PLOT_TOP + 34, f"solid: weight {num(term.f)}", size=14, role="negative"),
        line(plot.at((term.error, 0)), plot.at(here), role="negative", thickness=5, key="loss"),
        slope
        and plot.curve(
            nearby, term.loss + term.grad_bias * (nearby - term.error), role="gradient", thickness=4
        ),
        term.error != first.error and plot.dot((first.error, first.loss), 6, role="result", faded=True),
        group(circle(0, 0, 7, strong=True), at=plot.at(here), role="result", key="ball"),
    )
