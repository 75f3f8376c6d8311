"""Two views of the whole model: its parameters as a times table, and every cell as a dot."""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal

import numpy as np

from lectures_core.formulas.glove import Fit
from pages.predicting.glove.scene import Scene
from pages.ui.draw.grid import Grid
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, circle, group, line, rich
from pages.ui.draw.word_matrix import FOOT, HEIGHT, TITLE, digits_for
from pages.ui.markup import Role, say
from pages.ui.steps import Panel

Part = Literal["v", "u", "b", "b_tilde"]
PARTS: tuple[Part, ...] = ("v", "u", "b", "b_tilde")
PLOT_TOP, PLOT_HEIGHT = 62, 228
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
    shown = {"none": np.zeros_like(followed), "one": followed, "all": scene.met}[predicted]
    return Panel(
        max(P.x + P.width + 14, 330),
        HEIGHT,
        rich(220, TITLE, say(r"The parameters $\theta$, and their predictions")),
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
        U.column_labels(scene.contexts, width=42, roles={j: "context"}),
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


def scatter_panel(scene: Scene, fit: Fit) -> Panel:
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
