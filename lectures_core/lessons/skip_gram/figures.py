"""The gradient measured by nudging, training as it goes on, and the trained model."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import Weights
from lectures_core.formulas.gradient_check import nudge
from lectures_core.formulas.skip_gram import best_probabilities, lowest_loss
from lectures_core.formulas.softmax import full_softmax
from lectures_core.lessonkit import Message, Number, Role, Tex
from lectures_core.lessonkit.figures import (
    Bars,
    Chart,
    Chip,
    Column,
    Grid,
    Label,
    Level,
    Marks,
    Matrix,
    Outline,
    Panel,
    Plane,
    Point,
    Row,
    Scale,
    Table,
    curve,
    peak,
)
from lectures_core.lessons.shared.word2vec.arrows import vector
from lectures_core.lessons.shared.word2vec.network import colour_key, head, row_name
from lectures_core.lessons.shared.word2vec.scene import Scene
from lectures_core.lessons.skip_gram.scene import Training

EPSILONS = (1.5, 0.5, 0.01)
DIGITS = 4


class Check:
    """The loss along each number of v_c, with the formula's slope and the measured ones."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.offsets = scene, np.linspace(-2, 2, 17)
        self.nudges = [[nudge(self._loss, scene.h, (i,), epsilon) for i in (0, 1)] for epsilon in EPSILONS]
        self.curves = [[self._loss(scene.h + offset * axis) for offset in self.offsets] for axis in np.eye(2)]
        slopes = [[each.slope for each in both] for both in self.nudges]
        self.misses = np.abs(slopes - scene.output.grad_v).max(axis=1)

    def _loss(self, v: Floats) -> float:
        return full_softmax(v, self.scene.old.U, self.scene.target).loss

    def _chart(self, k: int, i: int) -> Chart:
        x, output, measured, sides = self.scene.h[i], self.scene.output, self.nudges[k][i], np.array([-1, 1])
        reach, middle = max(EPSILONS) * sides, (measured.below + measured.above) / 2
        ends = np.column_stack([x + EPSILONS[k] * sides, (measured.below, measured.above)])
        return Chart(
            None,
            Scale(Message("number-of-v", i=i + 1)),
            Scale(Message("loss-axis")),
            curve(x + self.offsets, self.curves[i], role="muted"),
            curve(x + sides, output.loss + output.grad_v[i] * sides, role="gradient", strong=True),
            curve(
                x + reach,
                middle + measured.slope * reach,
                role="result",
                strong=True,
                dashed=True,
                key=f"secant {i}",
            ),
            Point((x, output.loss), size=0.75, role="centre"),
            [Point(end, role="result", key=f"end {i} {side}") for side, end in enumerate(ends)],
            size=(15, 15),
            holding=np.column_stack([x + reach, output.loss + output.grad_v[i] * reach]),
        )

    def picture(self, k: int) -> Row:
        def slopes(values: Any, **marks: Any) -> list[Label]:
            return [Label(Number(value, DIGITS), **marks) for value in values]

        rows = [
            [
                Label(Tex(r"\varepsilon = @size", size=EPSILONS[row]), faded=row > k),
                *slopes((each.slope for each in both), role="result", hidden=row > k, faded=row < k),
            ]
            for row, both in enumerate(self.nudges)
        ]
        heads = [None, *(Label(Message("number", i=i), role="muted", small=True) for i in (1, 2))]
        formula = [
            Label(Message("by-formula"), role="gradient"),
            *slopes(self.scene.output.grad_v, role="gradient", strong=True),
        ]
        table = Panel(Message("slopes"), Grid([heads, *rows, formula], across="end", gap="normal"))
        return Row(self._chart(k, 0), self._chart(k, 1), table)


def _matrices(weights: Weights, scale: float, *frames: Sequence[Outline]) -> list[Matrix]:
    def matrix(name: str, role: Role, values: Floats, outlines: Sequence[Outline]) -> Matrix:
        return Matrix(
            values,
            head(f"as-{role}", rf"\{role}{{{name}}}"),
            name=name,
            outlines=outlines,
            sources=lambda i, _: [f"arrow-{name}:{i}"],
            scale=scale,
            size="small",
            letters=6,
        )

    return [matrix("V", "centre", weights.V, frames[0]), matrix("U", "context", weights.U, frames[1])]


def _vectors(training: Training, name: str, values: Floats, role: Role) -> list[Any]:
    """Arrows for the rows that are listed, and dots for the rest."""
    rows, words = training.rows, training.words
    return [
        rows.folded and Point(np.delete(values, rows.shown, axis=0), size=0.2, role="muted", faded=True),
        [vector(name, i, values[i], words[i], role if i == training.c else None) for i in rows.shown],
    ]


class Run:
    """One scale for all the stops, so that only the vectors move."""

    def __init__(self, training: Training) -> None:
        self.training, states = training, {stop: training.history[stop] for stop in training.stops.values()}
        self.held = np.vstack([matrix for each in states.values() for matrix in (each.V, each.U)])
        self.p = {stop: training.predict(each).output.softmax.probabilities for stop, each in states.items()}
        self.aims, self.floor = best_probabilities(training.counts)[training.c], lowest_loss(training.counts)

    def picture(self, stop: int) -> Row:
        training, weights, scale = self.training, self.training.history[stop], peak(self.held)
        bars = Bars(
            self.p[stop],
            head("predicted", r"p(x \mid \centre{c})"),
            before=self.aims,
            sums=True,
            scale=peak(self.aims, *self.p.values()),
            marks=lambda i: Marks(
                role="context" if self.aims[i] else "muted",
                strong=False,
                sources=(row_name("V", training.c), row_name("U", i)),
            ),
        )
        table = Table(
            training.rows,
            *_matrices(weights, scale, [Outline(training.c, role="centre", aside=True)], ()),
            bars,
        )
        key = Row(colour_key(scale, len(training.words)), Label(Message("aims"), role="muted", small=True))
        faint = [vector("U", i, weights.U[i], None, "context", faded=True) for i in training.rows.shown]
        plane = Plane(
            Message("rows-of-v"),
            faint,
            _vectors(training, "V", weights.V, "centre"),
            size=(15, 17),
            holding=self.held,
        )
        return Row(Column(table, key, gap="tight"), plane, self._curve(stop), align="start")

    def _curve(self, stop: int) -> Chart:
        training, losses = self.training, self.training.losses
        past = [time for time in losses if time <= stop]
        return Chart(
            Message("trained-on", count=stop),
            Scale(Message("pairs-axis"), (0, training.last), whole=True),
            Scale(Message("text-loss"), (0, 1.1 * peak([*losses.values()]))),
            Level(y=self.floor, role="muted", dashed=True),
            curve(past, [losses[time] for time in past], role="result", strong=True),
            [
                Point((time, losses[time]), size=0.9 if time == stop else 0.65, role="result", step=name)
                for name, time in training.stops.items()
                if time <= stop
            ],
            size=(10.5, 13),
        )


def positions(training: Training) -> Row:
    """The last model's prediction at each place of the window, with the word that really stands there."""
    window, words = training.window, training.words
    p = training.predict(training.history[-1]).output.softmax.probabilities

    def bars(position: int, o: int) -> Bars:
        title = Column(
            Tex("j = @offset", offset=position - window.position), Chip(words[o], role="context"), gap="tight"
        )
        return Bars(
            p,
            title,
            sums=True,
            length="normal" if training.inputs.window < 3 else "short",
            marks=lambda i: Marks(role="context" if i == o else "muted", strong=i == o),
        )

    columns = list(map(bars, window.context_positions, window.context))
    gap = sum(position < window.position for position in window.context_positions)
    before, after = (
        bool(side) and Table(training.rows.marked({}), *side) for side in (columns[:gap], columns[gap:])
    )
    centre = Column(
        Label(Tex("j = 0"), small=True),
        Chip(words[training.c], role="centre", strong=True, small=True),
        gap="tight",
    )
    return Row(before, centre, after, align="start")


def two_vectors(training: Training) -> Row:
    weights, c = training.history[-1], training.c
    scale, held = peak(weights.V, weights.U), np.vstack([weights.V, weights.U])
    table = Table(
        training.rows, *_matrices(weights, scale, [Outline(c, role="centre")], [Outline(c, role="context")])
    )
    return Row(
        Column(table, colour_key(scale, len(training.words)), gap="tight"),
        Plane(Message("kept"), _vectors(training, "V", weights.V, "centre"), holding=held),
        Plane(Message("dropped"), _vectors(training, "U", weights.U, "context"), holding=held),
        align="start",
    )
