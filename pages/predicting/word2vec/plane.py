"""Vectors of two numbers, drawn as arrows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.softmax import sigmoid
from pages.predicting.word2vec.layout import HEIGHT
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, rich
from pages.ui.markup import Html, Role, say
from pages.ui.steps import Panel

Moves = Sequence[tuple[Floats, Floats]]


def moves(old: Floats, new: Floats) -> Moves:
    """Where each vector's tip is and where it goes, for those that move at all."""
    rows = zip(np.atleast_2d(old), np.atleast_2d(new), strict=True)
    return [(start, end) for start, end in rows if (start != end).any()]


@dataclass(frozen=True)
class Arrow:
    """`name` is that of the matrix row it shows, so that pointing at either lights the other."""

    end: Floats
    label: str
    name: str
    role: Role | None = None
    faded: bool = False


class Plane:
    """Its scale holds all these points, so that it stays put while the arrows move."""

    def __init__(self, *points: Floats, width: float = 290) -> None:
        self.width = width
        self.plot = Plot.around(2, 28, width - 4, 286, *points)
        self.cross = self.plot.cross()

    def arrows(self, arrows: Sequence[Arrow], moves: Moves = ()) -> list[str]:
        """Vectors from the origin, with `moves` drawn over them, and labels that keep off both."""
        important_first = sorted(arrows, key=lambda each: (each.faded, each.role is None))
        lines = [
            self.plot.arrow(
                each.end,
                role=each.role or "muted",
                strong=bool(each.role) and not each.faded,
                faded=each.faded,
                name=f"{each.name} arrow{each.name}",
                sources=(each.name,),
                key=each.name,
            )
            for each in reversed(important_first)
        ]
        labelled = [each for each in important_first if each.label]
        marks = [
            Marks(
                role=each.role,
                strong=bool(each.role),
                faded=each.faded,
                name=f"{each.name} arrow{each.name}",
                sources=(each.name,),
            )
            for each in labelled
        ]
        ends = np.array([each.end for each in labelled])
        shafts = [((0, 0), each.end) for each in labelled if not each.faded]
        return [
            *lines,
            *(self.plot.arrow(end, start, role="gradient", thickness=2.4) for start, end in moves),
            *self.plot.labels(ends, [each.label for each in labelled], marks, 14, avoid=[*shafts, *moves]),
        ]

    def panel(self, title: Html, *parts: Drawing, key: Html | None = None) -> Panel:
        return Panel(
            self.width,
            HEIGHT,
            rich(self.width / 2, 13, title, size=15),
            self.cross,
            *parts,
            key and rich(self.width / 2, HEIGHT - 12, key, size=14),
        )


def sigmoid_axes(width: float, scores: Floats, x_label: Html) -> tuple[Plot, list[str]]:
    """The curve of σ, wide enough for these scores."""
    reach = max(3.0, 1.15 * float(np.abs(scores).max()))
    plot = Plot(40, 62, width - 50, 220, (-reach, reach), (0, 1))
    xs = np.linspace(-reach, reach, 41)
    axes = plot.axes(x_label, say(r"The sigmoid $\sigma$"), y_ticks={0: "0", 0.5: "0.5", 1: "1"})
    return plot, [*axes, plot.curve(xs, sigmoid(xs), role="muted", thickness=2)]
