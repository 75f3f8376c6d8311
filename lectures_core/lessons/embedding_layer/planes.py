"""The rows of E as points, on either side of the classifier's border."""

from itertools import pairwise
from typing import Unpack

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Case, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Area,
    Arrow,
    Axis,
    Bars,
    Entries,
    Label,
    Line,
    Marks,
    Note,
    Panel,
    Plane,
    Point,
    Table,
    peak,
    row_of,
)
from lectures_core.lessonkit.figures.shapes import Project
from lectures_core.lessons.embedding_layer.scene import LABELS, WORDS, Run

START, TRAINED, TESTED = range(3)
CLASS_ROLES: tuple[Role, Role] = ("result", "context")


class Marker(Point):
    """A disc for an animal and a square for a food. A `strong` one is solid."""

    kind = "area"
    RADIUS = 4.5

    def __init__(
        self, row: Floats, label: Message, y: int, drag: tuple[str, str] | None, **marks: Unpack[Marks]
    ):
        super().__init__(row, label, size=0.14, drag=drag, **marks)
        self.turns = np.linspace(0, 2 * np.pi, 16 if y else 4, endpoint=False) + np.pi / 4

    def path(self, project: Project) -> str:
        rim = self.RADIUS * np.column_stack([np.cos(self.turns), np.sin(self.turns)])
        return Area(project(self.points) + rim).path(lambda corners: corners)


def _animal_side(plane: Plane, u: Floats) -> list[Line]:
    """The part of the plane in which uᵀe > 0, and its border."""
    (left, low), (right, high) = plane.low, plane.high
    outline, border = [], []
    for a, b in pairwise(np.array([(left, low), (right, low), (right, high), (left, high), (left, low)])):
        if a @ u > 0:
            outline.append(a)
        if (a @ u > 0) != (b @ u > 0):
            border.append(a + (b - a) * (a @ u) / ((a - b) @ u))
            outline.append(border[-1])
    return [Area(outline, role="context"), Line(border, role="context", dashed=True)] if border else []


def _marks(run: Run, k: int, phase: int) -> Marks:
    wrong = phase == TESTED and k not in run.right
    return Marks(role="negative" if wrong else CLASS_ROLES[LABELS[k]], strong=k in run.labels)


def points(run: Run, phase: int) -> Panel:
    model = run.before if phase == START else run.after

    def marker(k: int) -> Marker:
        verdict = "untested" if phase < TESTED else "right" if k in run.right else "wrong"
        is_input = run.name == "arbitrary" and (phase == START or k not in run.labels)
        return Marker(
            model.E[k],
            Message("marked", word=WORDS[k], verdict=Case(verdict)),
            LABELS[k],
            row_of("weights", k) if is_input else None,
            **_marks(run, k, phase) | Marks(key=f"{run.name} {k}", name=f"{run.name}:{k}"),
        )

    plane = Plane(
        None,
        Arrow(model.u, Tex("u"), role="muted", key=f"{run.name} u"),
        [Arrow(model.E[k], start=run.before.E[k], role="gradient") for k in run.labels if phase > START],
        map(marker, LABELS),
        size=(26, 17),
        holding=[*run.before.E, *run.after.E, run.before.u, run.after.u],
    )
    plane.shapes[:0] = _animal_side(plane, model.u)
    title = Message(run.name, tested=phase == TESTED, right=len(run.right), n=len(WORDS))
    return Panel(title, plane, Note(Message("key"), small=True, role="muted"))


def scores(run: Run, phase: int) -> Table:
    def label(k: int) -> Label:
        known = Message("class", y=LABELS[k]) if k in run.labels else Message("no-label")
        return Label(known, **_marks(run, k, START) if k in run.labels else Marks(role="muted"))

    bars = Bars(
        (run.before if phase == START else run.after).scores,
        Message("sides"),
        marks=lambda k: _marks(run, k, phase) | Marks(sources=[f"{run.name}:{k}"]),
        scale=peak(run.before.scores, run.after.scores),
        signed=True,
        length="long",
    )
    return Table(Axis(WORDS, pick="word"), Entries(label, Message("labels")), bars, title=Message("scores"))
