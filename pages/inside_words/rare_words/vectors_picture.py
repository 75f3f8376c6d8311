"""The table that a new text is looked up in, and the plane on which unknown words share one point."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from pages.inside_words.rare_words.kinds import HEIGHT, MARKS, SIGNS, WIDTH, Kind
from pages.inside_words.rare_words.scene import Scene
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, arrow, box, circle, group, rich, text
from pages.ui.draw.tokens import Chip
from pages.ui.markup import Html
from pages.ui.steps import Panel


def plane_panel(
    title: Html,
    words: Sequence[str],
    points: Floats,
    unknown: Mapping[str, Kind],
    *,
    lit: Collection[str] = (),
    also_holding: ArrayLike = (),
) -> Panel:
    """`points` has a row for each word and a last one for OOV, which the `unknown` words are sent to."""
    plot = Plot.around(4, 36, 370, HEIGHT - 42, points, also_holding)
    oov_x, oov_y = plot.at(points[-1])
    marks = [Marks(role="context" if word in lit else "muted", strong=word in lit) for word in words]
    marks.append(Marks(role="result", strong=True))
    top = min(max(oov_y - 17 * len(unknown), 40), HEIGHT - 34 * len(unknown))
    senders: list[Drawing] = []
    for number, (word, kind) in enumerate(unknown.items()):
        chip = Chip(word, 400, top + 34 * number, 116, 28)
        start = chip.x, chip.y + 14
        short = 12 / max(math.dist(start, (oov_x, oov_y)), 12)
        end = oov_x + (start[0] - oov_x) * short, oov_y + (start[1] - oov_y) * short
        senders += [
            arrow(start, end, thickness=1.2, **MARKS[kind]),
            chip.draw(**(MARKS[kind] | Marks(sources=(f"point:{len(words)}",)))),
        ]
    return Panel(
        WIDTH + 30,
        HEIGHT,
        rich(4, 18, title, anchor="start"),
        box(plot.x, plot.y, plot.width, plot.height, filled=False, role="muted", faded=True),
        senders,
        [
            group(
                circle(0, 0, 6 if row == len(words) else 5, strong=True),
                at=plot.at(point),
                key=f"point:{row}",
                name=f"point:{row}",
                role=marks[row]["role"],
            )
            for row, point in enumerate(points)
        ],
        _labels(plot, points[::-1], ["OOV", *words[::-1]], marks[::-1]),
    )


def _labels(plot: Plot, points: Floats, words: Sequence[str], marks: Sequence[Marks]) -> list[str]:
    """Labels lean away from the origin. With the origin on the right edge, they keep clear of the arrows."""
    (left, right), (low, high), level = plot.x_range, plot.y_range, points[0, 1]
    moved = replace(plot, x_range=(left - right, 0), y_range=(low - level, high - level))
    return moved.labels(points - (right, level), words, marks, size=16)


def lookup_panel(scene: Scene, done: Collection[Kind], active: Collection[Kind]) -> Panel:
    model, new = scene.model, scene.new
    rows = [model.row(word) for word in new]
    grid = Grid(322, 40, (len(new), 2), 60, 32)
    scale = peak(model.V)
    kinds = [scene.kind(word) for word in new]
    lines = []
    for number, (word, kind) in enumerate(zip(new, kinds, strict=True)):
        y = grid.centre(number, 0)[1]
        verdict = (
            text(122, y, str(scene.counts.get(word, 0))),
            text(152, y, f"{SIGNS[kind]} {kind}", size=15, anchor="start", **MARKS[kind]),
            text(282, y, "own" if kind == "known" else "OOV", size=15, strong=kind != "known"),
        )
        lines.append(
            group(
                text(4, y, word, anchor="start", width=100, strong=True),
                kind in done and verdict,
                faded=kind not in active,
                sources=(f"point:{rows[number]}",),
            )
        )
    return Panel(
        WIDTH - 40,
        HEIGHT,
        text(4, 22, "New text", anchor="start"),
        [
            text(x, 22, heading, size=14, role="muted")
            for x, heading in ((122, "count"), (282, "row"), (382, "vector"))
        ],
        lines,
        grid.cells(
            model.V[rows],
            scale=scale,
            shown=[[kind in done] for kind in kinds],
            active=[[kind in active] for kind in kinds],
            sources=lambda i, _: (f"point:{rows[i]}",),
        ),
        legend(345, HEIGHT - 14, scale),
    )
