"""The bag on its way in and the gradient on its way out; one window in two orders, and under both models."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cbow import Cbow, cbow, running_mean
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Box,
    Chip,
    Grid,
    Label,
    Matrix,
    Note,
    Outline,
    Plane,
    Point,
    Row,
    Sign,
    Table,
    Tag,
    Unit,
    Wire,
    Wired,
)
from lectures_core.lessonkit.words import width
from lectures_core.lessons.cbow.scene import jumbled
from lectures_core.lessons.shared.word2vec import arrows
from lectures_core.lessons.shared.word2vec.network import head, probabilities
from lectures_core.lessons.shared.word2vec.scene import SHORT_WORD, Scene
from lectures_core.text.windows import Window


def shared_out(scene: Scene, values: Floats, title: Content, source: str, **options: Any) -> Matrix:
    """A matrix like V, in which only the inputs' rows matter."""
    return Matrix(
        values,
        title,
        active=scene.mask(scene.inputs)[:, None],
        sources=lambda i, j: (f"input:{i}", f"move:{i}", source.format(i=i, j=j)),
        scale=scene.scale,
        size="small",
        letters=5,
        **options,
    )


def bag(scene: Scene, record: Cbow, *, scaled: bool, framed: bool = False) -> Table:
    """A one-hot vector for each place of the window, and then each row of V at its share."""
    one_hots = Matrix(
        np.column_stack([scene.mask([w]) for w in scene.inputs]),
        head("one-hots", r"\mathbf{1}_{\context{w}}", faded=scaled),
        active=not scaled,
        sources=lambda i, _: [f"input:{i}"],
        size="small",
        letters=7 * (len(scene.inputs) == 1),
    )
    title, outlines = (
        head("scaled", r"b_w\,\context{v_w}", faded=not scaled),
        [framed and Outline(scene.followed)],
    )
    return Table(
        scene.input_axis,
        one_hots,
        shared_out(scene, record.parts, title, "V:{i}:{j}", shown=scaled, outlines=outlines),
    )


def order(scene: Scene, window: Window, *, is_jumbled: bool, solved: bool = True) -> Box:
    """The window's words, the walk that their vectors make, and what is predicted from its end."""
    V, U, orders = scene.old.V, scene.old.U, (scene.inputs, jumbled(scene.inputs))
    context, stops = orders[is_jumbled], running_mean(V, orders[is_jumbled])
    chips = [Chip(scene.words[w], role="context") for w in context]
    chips.insert(
        sum(at < window.position for at in window.context_positions), Chip(Message("gap"), role="centre")
    )
    walk = [
        Arrow(stops[-1], role="result", dashed=True),
        [
            arrows.labelled(*ends, scene.words[w], "context")
            for w, ends in zip(context, pairwise(stops), strict=True)
        ],
        Point(stops[-1], Tex("h"), size=0.75, role="result", strong=True),
    ]
    held = np.vstack([running_mean(V, each) for each in orders])
    plane = Plane(
        None,
        walk if solved else Tag(held.mean(axis=0), Message("gap"), strong=True),
        size=(14, 15),
        holding=held,
    )
    p = cbow(V, U, context, scene.target).output.softmax.probabilities
    bars = probabilities(scene, p, Tex(scene.notation.p("x")), shown=solved)
    return Box(
        Row(*chips, gap="tight", wrap=27),
        Row(plane, Table(scene.output_axis, bars)),
        role="muted",
        gap="tight",
    )


def flow(
    name: str,
    hidden: str,
    inputs: Sequence[str],
    outputs: Sequence[tuple[str, float]],
    roles: tuple[Role, Role],
    summary: Message,
    backward: bool,
) -> Box:
    """Inputs, the hidden layer and the predictions with their losses; `backward` turns the arrows round."""
    received = Message("received", inputs=len(inputs), outputs=len(outputs))
    left = [
        [
            Label(received, role="gradient", strong=True, hidden=not backward),
            Chip(word, role=roles[0], name=f"in:{k}"),
        ]
        for k, word in enumerate(inputs)
    ]
    right = [
        [
            Chip(word, role=roles[1], name=f"out:{k}"),
            Label(Message("loss-of", loss=loss), role="result", small=True),
        ]
        for k, (word, loss) in enumerate(outputs)
    ]
    links = [(f"in:{k}", "hub", 1 / len(inputs)) for k in range(len(inputs))]
    links += [("hub", f"out:{k}", 1) for k in range(len(outputs))]
    wires = [
        Wire(end, start, arrow=True, role="gradient", weight=0.3 * share)
        if backward
        else Wire(start, end, arrow=True, role="muted")
        for start, end, share in links
    ]
    spacer = all(width(word) <= SHORT_WORD for word in [*inputs, *dict(outputs)]) and Sign(hidden=True)
    hub = Row(spacer, Unit(Tex(hidden), name="hub"), spacer, gap="none")
    first, last = (Grid(side, across="stretch", gap="normal") for side in (left, right))
    layers = Row(first, hub, last, gap="wide")
    return Box(Label(Message(name), strong=True), Wired(layers, wires), Note(summary), role="muted")
