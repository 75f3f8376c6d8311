"""The task, the word vectors as they are trained, and the trained network's answer."""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.n_grams import n_grams, places_after
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.figures.axis import Axis
from lectures_core.lessonkit.figures.layout import Box, Label, Panel, Row, Sign
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, peak
from lectures_core.lessonkit.figures.part import Marks
from lectures_core.lessonkit.figures.plane import Chart, Plane, Scale
from lectures_core.lessonkit.figures.shapes import Line, Point, curve, row_of
from lectures_core.lessonkit.figures.table import Bars, Table
from lectures_core.lessonkit.figures.tokens import Chip
from lectures_core.lessons.nnlm.scene import ROOM, Example, Training
from lectures_core.lessons.shared.language_models import Gram, Place, gram_roles, spelt, training_text

TRAIL_STRIDE = 5


def task(training: Training, example: Example) -> Row:
    """A click on a word of the text makes it the one to predict."""
    text, gram = training.text, example.gram
    focus = next((s, t) for s, t in places_after(text.ids, gram.history) if text.ids[s][t] == gram.word)
    roles = gram_roles(focus, training.N)

    def marks(place: Place) -> Marks:
        s, t = place
        name = Gram(training.words, *n_grams([text.ids[s]], training.N)[t]).name
        return Marks(role=roles.get(place), pick=("gram", name) if t >= 0 else None)

    history = (Chip(word, role="centre", strong=True) for word in gram.h.items)
    box = Box(Message("a-network"), Sign("𝑓", role="result"), Message("with-weights"), role="result")
    machine = Row(Panel(Message("history"), *history), Sign(role="centre"), box, Sign(), gap="tight")
    answers = Table(example.outputs, Bars(example.before.p, sums=True), title=Message("untrained"))
    return Row(training_text(text, marks, focus, lines=6), machine, answers)


def word_map(training: Training, number: int, *, asking: bool = False) -> Plane:
    """While it is `asking`, a click on a word puts it into the history, if that history is on offer."""
    past = np.array([each.theta.C for each in training.run[::TRAIL_STRIDE]])
    C, shown, said = training.run[number].theta.C, training.rows.shown, spelt(training.words, training.asked)

    def point(row: int) -> Point:
        marks, word = Marks(key=f"word {row}", sources=[f"C:{row}:"]), training.labels[row]
        if asking:
            swaps = (" ".join([*said[:at], word, *said[at + 1 :]]) for at in range(len(said)))
            marks["pick"] = next((("unseen", swap) for swap in swaps if swap in training.offered), None)
            marks |= Marks(role="centre", strong=True) if row in training.used else Marks()
        return Point(C[row], word, drag=None if number else row_of("c", row), **marks)

    others = Point(np.delete(C, shown, axis=0), size=0.25, role="muted", faded=True)
    paths = np.array([*past[: number // TRAIL_STRIDE + 1], C])
    trails = [Line(paths[:, row], role="gradient", faded=True) for row in shown if not asking]
    return Plane(Message("map"), others, trails, map(point, shown), size=(21, 18), holding=past)


def learning(training: Training, number: int) -> Row:
    losses = [each.loss for each in training.run]
    table = Matrix(
        training.run[number].theta.C,
        Message("vectors"),
        rows=training.rows,
        name="C",
        edit=None if number else "c",
        scale=peak(training.theta.C),
        size="small",
        letters=6,
        shape=True,
    )
    across, up = Scale(Message("passes-axis"), (0, len(losses) - 1)), Scale(Message("loss-axis"))
    line = curve(range(number + 1), losses[: number + 1], role="result", strong=True)
    now, held = Point((number, losses[number]), role="result", key="loss"), [(0, 0), (0, peak(losses))]
    chart = Chart(None, across, up, line, now, size=(15, 15), holding=held)
    return Row(table, word_map(training, number), chart)


def answers(training: Training, counts: Ints, smoothed: Floats, best: int, *, answered: bool) -> Table:
    p, scale = training.answer.p, peak(training.answer.p, smoothed)
    title, frames = Label(Message("the-network"), faded=not answered), [Outline(best)]
    return Table(
        Axis(training.words, room=ROOM, keep=np.flatnonzero(counts)[:3], by=p),
        Bars(counts, Message("counts"), role="negative", sums=True, length="short"),
        Bars(smoothed, Message("add-one"), sums=True, scale=scale, outlines=frames * (not answered)),
        Bars(p, title, role="context", shown=answered, sums=True, scale=scale, outlines=frames * answered),
    )
