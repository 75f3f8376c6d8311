"""The rows of E as points, on either side of the classifier's border."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Case, Message, Role, Tex
from lectures_core.lessonkit.figures import Axis, Bars, Entries, Label, Marks, Note, Panel, Plane, Table, peak
from lectures_core.lessonkit.figures.shapes import Area, Arrow, Line, Point, Project, row_of
from lectures_core.lessons.embedding_layer.scene import LABELS, WORDS, Run

PHASES = START, TRAINED, TESTED = range(3)
CLASS_ROLES: tuple[Role, Role] = ("result", "context")
CORNERS = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
# A plane holds at least this much, so that it keeps still while a point is dragged about in it.
REACH = 3.2, 2.2


class Square(Point):
    """A food. A `strong` one is solid."""

    kind, rim = "area", 3.2 * CORNERS

    def path(self, project: Project) -> str:
        return Area(project(self.points) + self.rim).path(lambda corners: corners)


class Disc(Square):
    """An animal."""

    rim = 4.5 * np.array([(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 17)])


def _animal_side(high: Floats, u: Floats) -> list[Line]:
    """The part of the plane from −high to high in which uᵀe > 0, and its border."""
    along = np.array([-u[1], u[0]])
    end = along / peak(along / high)
    inside = sorted(
        (corner for corner in high * CORNERS if corner @ u > 0), key=lambda corner: corner @ along
    )
    return [Area([-end, *inside, end], role="context"), Line([-end, end], role="context", dashed=True)]


def _marks(run: Run, k: int, phase: int) -> Marks:
    wrong = phase == TESTED and k not in run.right
    return Marks(role="negative" if wrong else CLASS_ROLES[LABELS[k]], strong=k in run.labels)


def points(run: Run, phase: int) -> Panel:
    model = run.before if phase == START else run.after
    shapes: list[Line] = [Arrow(model.u, Tex("u"), role="muted", key=f"{run.name} u")]
    shapes += [Arrow(model.E[k], start=run.before.E[k], role="gradient") for k in run.labels if phase > START]
    for k, y in LABELS.items():
        verdict = "untested" if phase < TESTED else "right" if k in run.right else "wrong"
        label = Message("marked", word=WORDS[k], verdict=Case(verdict))
        is_input = run.name == "arbitrary" and (phase == START or k not in run.labels)
        drag = row_of("weights", k) if is_input else None
        marks = _marks(run, k, phase) | Marks(key=f"{run.name} {k}", name=f"{run.name}:{k}")
        shapes.append((Disc if y else Square)(model.E[k], label, size=0.14, drag=drag, **marks))

    reach = np.abs(np.vstack([REACH, run.before.E, run.after.E, run.after.u])).max(axis=0)
    plane = Plane(None, shapes, size=(26, 17.5), holding=[-reach, reach])
    plane.shapes[:0] = _animal_side(plane.high, model.u)
    title = Message(run.name + ".tested" * (phase == TESTED), right=len(run.right), n=len(WORDS))
    return Panel(title, plane, Note(Message("key"), small=True, role="muted"))


def scores(run: Run, phase: int) -> Table:
    labels = [Label(Message("no-label"), role="muted")] * len(WORDS)
    for k, y in run.labels.items():
        labels[k] = Label(Message("class", y=y), **_marks(run, k, START))
    bars = Bars(
        (run.before if phase == START else run.after).scores,
        Message("sides"),
        marks=lambda k: _marks(run, k, phase) | Marks(sources=[f"{run.name}:{k}"]),
        scale=peak(run.before.scores, run.after.scores),
        signed=True,
        length="long",
    )
    known = Entries(labels.__getitem__, Message("labels"))
    return Table(Axis(WORDS, pick="word"), known, bars, title=Message("scores"))
