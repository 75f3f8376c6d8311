"""The task, the word vectors as they are trained, and where the work of a prediction goes."""

from itertools import accumulate, pairwise

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.n_grams import n_grams, places_after
from lectures_core.formulas.nnlm import Operations
from lectures_core.lessonkit import Content, Message, Role, Tex, percent
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Box,
    Chart,
    Chip,
    Column,
    Label,
    Line,
    Marks,
    Matrix,
    Outline,
    Panel,
    Plane,
    Point,
    Row,
    Scale,
    Sign,
    Table,
    Wire,
    Wired,
    block,
    curve,
    peak,
    row_of,
)
from lectures_core.lessons.nnlm.scene import ROOM, Example, Training
from lectures_core.lessons.shared.language_models import Place, Sketch, gram_roles, spelt, training_text
from lectures_core.text.passage import Passage

LAYER_ROLES: tuple[Role, ...] = "centre", "gradient", "result"
# The notes' sentence for word2vec, around the word to be guessed.
PAST, TARGET, FUTURE = ("is", "an"), "apple", ("on", "the")
TRAIL_STRIDE = 5


def task(text: Passage, example: Example) -> Row:
    N, places = len(example.history) + 1, places_after(text.ids, example.history)
    focus = next((s, t) for s, t in places if text.ids[s][t] == example.target)
    roles = gram_roles(focus, N)

    def marks(place: Place) -> Marks:
        if place[1] < 0:
            return Marks(role=roles.get(place))
        history, word = n_grams([text.ids[place[0]]], N)[place[1]]
        return Marks(role=roles.get(place), pick=("gram", " ".join(spelt(example.words, (*history, word)))))

    history = (Chip(word, role="centre", strong=True) for word in spelt(example.words, example.history))
    machine = Row(
        Panel(Message("history"), *history),
        Sign(role="centre"),
        Box(
            Label(Message("a-network"), role="result"),
            Sign("𝑓", role="result"),
            Label(Message("with-weights"), role="result"),
            role="result",
        ),
        Sign(),
        gap="tight",
    )
    answers = Table(example.outputs, Bars(example.before.p, sums=True), title=Message("untrained"))
    return Row(training_text(text, marks, focus, room=19, lines=6), machine, answers)


def word_map(training: Training, number: int, *, asking: bool = False) -> Plane:
    """While it is `asking`, a click on a word puts that word into the history, if that history is on offer."""
    C, shown = training.run[number].theta.C, training.rows.shown
    trails = np.array(
        [each.theta.C[shown] for each in (*training.run[:number:TRAIL_STRIDE], training.run[number])]
    )

    def point(row: int) -> Point:
        marks = Marks(key=f"word {row}", sources=[f"C:{row}:"])
        if asking:
            said, word = spelt(training.words, training.asked), training.labels[row]
            swaps = (" ".join([*said[:at], word, *said[at + 1 :]]) for at in range(len(said)))
            marks["pick"] = next((("unseen", swap) for swap in swaps if swap in training.offered), None)
            marks |= Marks(role="centre", strong=True) if row in training.used else Marks()
        return Point(C[row], training.labels[row], drag=None if number else row_of("c", row), **marks)

    return Plane(
        Message("map"),
        Point(np.delete(C, shown, axis=0), size=0.25, role="muted", faded=True),
        [
            Line(trails[:, at], role="gradient", faded=True)
            for at in range(len(shown))
            if number and not asking
        ],
        [point(row) for row in shown],
        size=(21, 18),
        holding=np.vstack([each.theta.C for each in training.run[::TRAIL_STRIDE]]),
    )


def learning(training: Training, number: int) -> Row:
    run, losses = training.run, [each.loss for each in training.run]
    table = Matrix(
        run[number].theta.C,
        Message("vectors"),
        rows=training.rows,
        name="C",
        edit=None if number else "c",
        scale=peak(run[-1].theta.C),
        size="small",
        letters=6,
        shape=True,
    )
    chart = Chart(
        None,
        Scale(Message("passes-axis"), (0, len(run) - 1)),
        Scale(Message("loss-axis"), (0, 1.05 * peak(losses))),
        curve(range(number + 1), losses[: number + 1], role="result", strong=True),
        Point((number, losses[number]), role="result", key="loss"),
        size=(15, 15),
    )
    return Row(table, word_map(training, number), chart)


def answers(training: Training, smoothed: Floats, best: int, *, answered: bool) -> Table:
    p, scale = training.answer.p, peak(training.answer.p, smoothed)
    return Table(
        Axis(training.words, room=ROOM, keep=np.flatnonzero(training.counts)[:3], by=p),
        Bars(training.counts, Message("counts"), role="negative", sums=True, length="short"),
        Bars(smoothed, Message("add-one"), sums=True, scale=scale, outlines=[not answered and Outline(best)]),
        Bars(
            p,
            Label(Message("the-network"), faded=not answered),
            role="context",
            shown=answered,
            sums=True,
            scale=scale,
            outlines=[answered and Outline(best)],
        ),
    )


def costs(work: Operations, n: int, d: int, N: int, H: int) -> Row:
    """Each layer's operations, and one square of work cut in their proportions."""
    shapes = (N - 1, d), (H, (N - 1) * d), (n, H)
    layers, slices, shares = [], [], []
    levels = pairwise([0, *accumulate(work.shares)])
    for name, count, share, (rows, columns), (top, bottom), role in zip(
        work._fields, work, work.shares, shapes, levels, LAYER_ROLES, strict=True
    ):
        lines = [
            [Label(Message(f"layer.{name}"), role=role, strong=True), Label(count, role=role, strong=True)],
            [
                Label(Tex(r"@rows \times @columns", rows=rows, columns=columns)),
                Label(Message(f"work.{name}"), small=True),
            ],
        ]
        layers.append(
            Box(*(Row(*line, gap="wide") for line in lines), role=role, gap="tight", sources=[name])
        )
        slices.append(block((0, 1 - top), (1, 1 - bottom), role=role, strong=True, name=name, key=name))
        shares.append(Chip(percent(share, 1), role=role, strong=True, name=f"share-{name}"))
    wires = (
        Wire(name, f"share-{name}", role=role) for name, role in zip(work._fields, LAYER_ROLES, strict=True)
    )
    square = Wired(
        Row(Sketch((1, 1), slices, size=(14, 14)), Column(*shares, gap="wide", align="start"), gap="wide"),
        wires,
    )
    sizes = Tex(r"n = @n,\ \ N = @N,\ \ d = @d,\ \ H = @H", n=n, N=N, d=d, H=H)
    return Row(
        Column(sizes, *layers, align="stretch"), Panel(Message("shares"), square), gap="wide", align="start"
    )


def design(name: str, changes: int, work: Operations) -> Box:
    """The model after so many of word2vec's three changes, read from the bottom up."""
    used = (*PAST, *FUTURE) if changes >= 3 else PAST
    words = (
        Chip(
            word,
            role="centre" if word in used else "muted",
            strong=word in used,
            faded=word not in used,
            name=word,
        )
        for word in (*PAST, *FUTURE)
    )
    chips: list[Content] = list(words)
    chips.insert(len(PAST), Chip("?", role="context"))
    layers = Column(
        Chip(Message("softmax-layer", word=TARGET), role="result", name="output"),
        Chip(
            Message("hidden-layer"),
            role="muted" if changes else "gradient",
            struck=bool(changes),
            dashed=changes,
            name="hidden",
        ),
        Chip(Message("mean-layer" if changes >= 2 else "joined-layer"), role="centre", name="input"),
        Row(*chips),
        gap="wide",
    )
    links = pairwise(("input", "output") if changes else ("input", "hidden", "output"))
    wires = [
        *(Wire(word, "input", route="down", role="centre") for word in used),
        *(Wire(*link, route="down", arrow=True, role="muted") for link in links),
    ]
    heading = Row(
        Label(Message(f"design.{name}"), strong=True),
        Label(Message("operations", count=sum(work)), role="result", strong=True),
    )
    return Box(heading, Wired(layers, wires), role="muted", gap="wide")
