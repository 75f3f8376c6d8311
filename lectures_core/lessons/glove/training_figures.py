"""All cells at once: the loss by epoch, and each prediction beside its target."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lectures_core.formulas.glove import Fit
from lectures_core.lessonkit import Message, listed
from lectures_core.lessonkit.figures import (
    Chart,
    Line,
    Point,
    Scale,
    curve,
    peak,
)
from lectures_core.lessons.glove.figures import CHART
from lectures_core.lessons.glove.scene import EPOCHS, Scene

# With more cells than this, the scatter plot is a cloud and not a dot for each.
SINGLE_DOTS = 60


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
