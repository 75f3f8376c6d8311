"""Three views of one state: the parameters, one cell's prediction as a stack, and every cell as a dot.

The last two share their vertical scale, so the top of the stack is level with its dot.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal

import numpy as np

from lectures_core.formulas.glove import Fit, Parameters
from pages.predicting.glove.scene import Scene, partial_sums
from pages.ui.draw.grid import Grid
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, arrow, box, circle, group, line, rich, text
from pages.ui.draw.word_matrix import FOOT, HEIGHT, TITLE, digits_for
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel

Part = Literal["v", "u", "b", "b_tilde"]
PARTS: tuple[Part, ...] = ("v", "u", "b", "b_tilde")
PLOT_TOP, PLOT_HEIGHT = 62, 228
# The stack's columns, in the order in which the steps reveal them.
COLUMNS = (
    (r"$\centre{v_i}\T\context{u_j}$", 30),
    (r"$\centre{b_i}$", 80),
    (r"$\context{\tilde{b}_j}$", 130),
    ("error $e$", 188),
    ("loss $J_{ij}$", 254),
)
STACK_WIDTH = 296
COLOUR_SCALE = 2.5


def table_panel(
    scene: Scene,
    fit: Fit,
    *,
    used: Collection[Part] = (),
    moved: Collection[Part] = (),
    predicted: Literal["none", "one", "all"] = "one",
) -> Panel:
    """A times table: words down the side, contexts along the top, predictions where they meet."""
    n, theta, i, j = len(scene.words), fit.theta, scene.i, scene.j
    P = Grid(198, 146, (n, n), min(45 if n > 1 else 70, 245 / n), min(34, 170 / n), "prediction")
    V = Grid(64, P.y, (n, 2), 42, P.cell_height, "v")
    b = Grid(151, P.y, (n, 1), 42, P.cell_height, "b")
    U = Grid(P.x, 66, (2, n), P.cell_width, 24, "u")
    b_tilde = Grid(P.x, 117, (1, n), P.cell_width, 24, "b_tilde")
    blocks: dict[Part, tuple[Grid, np.ndarray, tuple[int, int, int, int], Role]] = {
        "v": (V, theta.V, (i, 0, 1, 2), "centre"),
        "b": (b, theta.b, (i, 0, 1, 1), "centre"),
        "u": (U, theta.U.T, (0, j, 2, 1), "context"),
        "b_tilde": (b_tilde, theta.b_tilde, (0, j, 1, 1), "context"),
    }
    followed = np.zeros((n, n), bool)
    followed[i, j] = True
    shown = {"none": False, "one": followed, "all": scene.met}[predicted]
    return Panel(
        max(P.x + P.width + 14, 330),
        HEIGHT,
        rich(8, TITLE, say(r"The parameters $\theta$"), anchor="start"),
        [
            grid.cells(values, digits=digits_for(grid), scale=COLOUR_SCALE)
            for grid, values, _, _ in blocks.values()
        ],
        P.cells(
            fit.predictions,
            digits=digits_for(P),
            scale=COLOUR_SCALE,
            shown=shown,
            active=scene.met,
            sources=lambda q, r: (V.ref(q), b.ref(q), U.ref(column=r), b_tilde.ref(column=r), f"dot:{q}:{r}"),
        ),
        [
            grid.outline(*block, role="gradient" if part in moved else role)
            for part, (grid, _, block, role) in blocks.items()
            if part in used or part in moved
        ],
        predicted != "none" and P.outline(i, j, role="result"),
        V.row_labels(scene.words, width=56, roles={i: "centre"}),
        U.column_labels(scene.contexts, width=50, roles={j: "context"}),
        rich(P.x - 8, U.centre(0.5, 0)[1], say(r"as context: $\context{u_j}$"), size=15, anchor="end"),
        rich(
            P.x - 8, b_tilde.centre(0, 0)[1] - 2, say(r"bias $\context{\tilde{b}_j}$"), size=15, anchor="end"
        ),
        rich(V.x + V.width - 14, _under(P), say(r"as centre: $\centre{v_i}$"), size=15, anchor="end"),
        rich(b.centre(0, 0)[0], _under(P), say(r"bias $\centre{b_i}$"), size=15),
        rich(P.x + max(P.width / 2, 50), _under(P), say(r"predictions $\result{p_{ij}}$"), size=15),
    )


def _under(grid: Grid) -> float:
    return min(grid.y + grid.height + 14, FOOT)


def stack_panel(scene: Scene, theta: Parameters, reached: int, *, pull: bool = False) -> Panel:
    """The first `reached` of COLUMNS. With `pull`, an arrow shows which way the step will go."""
    term = scene.term(theta)
    plot = Plot(4, PLOT_TOP, STACK_WIDTH - 8, PLOT_HEIGHT, (0, 1), scene.heights)
    levels = [plot.at((0, value))[1] for value in (0, *partial_sums(theta, term))]
    target, top, xs = plot.at((0, term.target))[1], levels[-1], [x for _, x in COLUMNS]
    values = term.dot, theta.b[term.i], theta.b_tilde[term.j], term.error, term.loss
    roles: tuple[Role | None, ...] = (None, "centre", "context", "negative", "negative")
    sources = (
        (f"v:{term.i}:", f"u::{term.j}"),
        (f"b:{term.i}:",),
        (f"b_tilde::{term.j}",),
        (f"dot:{term.i}:{term.j}",),
        (f"dot:{term.i}:{term.j}",),
    )
    shapes: list[Drawing] = [
        (
            box(x - 17, min(start, end), 34, abs(end - start), radius=2),
            arrow((x, start), (x, end), strong=True),
            line((x + 17, end), (following - 17, end), role="muted", thickness=1),
        )
        for x, following, start, end in zip(xs, (*xs[1:3], xs[3] + 17), levels, levels[1:], strict=False)
    ]
    shapes.append(line((xs[3], top), (xs[3], target), thickness=4, key="error"))
    shapes.append(_loss_curve(scene, plot, theta, xs[3]))
    return Panel(
        STACK_WIDTH,
        HEIGHT,
        rich(STACK_WIDTH / 2, TITLE, say("One cell: [centre:@centre], [context:@context]", **scene.names)),
        line((plot.x, levels[0]), (xs[2] + 20, levels[0]), role="muted", thickness=1),
        text(plot.x, levels[0] + (9 if levels[1] < levels[0] else -9), "0", size=13, role="muted"),
        line((plot.x, target), (plot.x + plot.width, target), dashed=True),
        line((40, 44), (66, 44), dashed=True),
        rich(72, 44, say(r"target $\log X_{ij}$"), size=14, anchor="start"),
        circle(184, 44, 5, role="result", strong=True),
        text(194, 44, "prediction", size=14, anchor="start"),
        [
            group(
                k < reached
                and (shapes[k], text(x, FOOT + 2, num(values[k]), size=15, width=52, strong=True)),
                rich(x, FOOT - 21, say(label), size=15),
                role=roles[k],
                faded=k >= reached,
                sources=sources[k],
            )
            for k, (label, x) in enumerate(COLUMNS)
        ],
        pull and arrow((xs[3] - 14, top), (xs[3] - 14, (top + target) / 2), role="gradient", strong=True),
        reached >= 3 and group(circle(0, 0, 6.5, strong=True), at=(xs[3], top), role="result", key="top"),
    )


def _loss_curve(scene: Scene, plot: Plot, theta: Parameters, left: float) -> Drawing:
    """The loss of every possible prediction, measured to the right. Dashed: the same with a weight of 1."""
    term, first = scene.term(theta), scene.term(scene.start)
    reach = max(abs(first.error), abs(term.error), 0.3) * 1.08
    unit = (plot.x + plot.width - left) / reach**2
    errors = np.linspace(
        max(-reach, plot.y_range[0] - term.target), min(reach, plot.y_range[1] - term.target), 25
    )
    heights = [plot.at((0, term.target + error))[1] for error in errors]
    end = left + unit * term.loss, plot.at((0, term.prediction))[1]
    return (
        line(*zip(left + unit * errors**2, heights, strict=True), role="muted", dashed=True, thickness=1),
        line(*zip(left + unit * term.f * errors**2, heights, strict=True)),
        line((left, end[1]), end, thickness=4, key="loss"),
    )


def scatter_panel(scene: Scene, fit: Fit, *, others: bool, followed: bool = True) -> Panel:
    """Predicted against log count. Cells with equal counts stand side by side, on one shelf."""
    shelves: dict[float, list[tuple[int, int]]] = defaultdict(list)
    for cell in scene.cells:
        shelves[round(float(fit.targets[cell]), 6)].append(cell)
    low, high = min(shelves), max(shelves)
    margin = 0.22 * (high - low) or 0.5
    plot = Plot(40, PLOT_TOP, 226, PLOT_HEIGHT, (low - margin, high + margin), scene.heights)
    room = min([56, *(0.8 * np.diff([plot.at((target, 0))[0] for target in sorted(shelves)]))])
    ends = max(low - margin, scene.heights[0]), min(high + margin, scene.heights[1])
    drawn: list[Drawing] = []
    for target, cells in shelves.items():
        middle, shelf = plot.at((target, target))
        pitch = min(9, room / len(cells))
        half = pitch * len(cells) / 2
        drawn.append(line((middle - half, shelf), (middle + half, shelf)))
        for k, (i, j) in enumerate(cells):
            is_followed = (i, j) == (scene.i, scene.j)
            if not (followed if is_followed else others):
                continue
            x, y = middle - half + pitch * (k + 0.5), plot.at((0, fit.predictions[i, j]))[1]
            drawn += (
                line(
                    (x, y), (x, shelf), role="negative", thickness=3 if is_followed else 1, key=f"e {i} {j}"
                ),
                group(
                    circle(0, 0, 2 + 4.5 * fit.f[i, j] ** 0.5, strong=is_followed),
                    at=(x, y),
                    role="result",
                    key=f"dot {i} {j}",
                    name=f"dot:{i}:{j}",
                    sources=[f"prediction:{i}:{j}"],
                    tip=f"{scene.words[i]}, {scene.contexts[j]}",
                ),
            )
    return Panel(
        272,
        HEIGHT,
        rich(150, TITLE, say("Every cell as a dot")),
        plot.axes(say(r"target $\log X_{ij}$"), say("prediction $p_{ij}$")),
        plot.curve(ends, ends, dashed=True, role="muted"),
        drawn,
    )
