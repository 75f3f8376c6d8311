"""A sentence as a table, as a fan of weights, and as arrows."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats, steady
from lectures_core.formulas.attention import Attention
from lectures_core.formulas.cosine import cosine
from lectures_core.lessonkit import Content, Message, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Axis,
    Bars,
    Chart,
    Chip,
    Column,
    Entries,
    Label,
    Line,
    Marks,
    Matrix,
    Outline,
    Plane,
    Point,
    Row,
    Scale,
    Sentences,
    Sign,
    Table,
    Tag,
    Unit,
    Wire,
    Wired,
    curve,
    peak,
    row_of,
)
from lectures_core.lessonkit.figures.table import Length
from lectures_core.lessonkit.words import width
from lectures_core.lessons.attention.scene import ROWS, Scene, Sentence, shared_words

PLANE = (20, 19)
# A piece of a sum that is shorter than this share of the longest has no room for a label.
LABELLED_PIECE = 0.3
# Past so many letters, a fan has room for fewer words.
FAN_LETTERS = 28


def heading(name: str, latex: str, *, faded: bool = False) -> Column:
    return Column(Label(Message(f"head.{name}"), small=True), Tex(latex), gap="none", faded=faded)


def arrows(*sentences: Sentence, only_clues: bool = False, faded: bool = False) -> list[Line]:
    """An arrow for each different word on show. The words that a table folds away are dots."""
    drawn: dict[str, Line] = {}
    dots = []
    for sentence in sentences:
        roles = sentence.axis.roles
        shown = list(roles) if only_clues else [*roles, *sentence.axis.shown]
        dots.append(np.delete(sentence.X, shown, axis=0))
        for j in shown:
            word = sentence.words[j]
            if word not in drawn or j in roles:
                drawn[word] = Arrow(
                    sentence.X[j],
                    word,
                    drag=row_of("v", sentence.rows[j]) if sentence.rows else None,
                    role=roles.get(j, "muted"),
                    strong=j in roles and not faded,
                    faded=faded and j not in roles,
                    name=f"arrow:{j}",
                    sources=[f"v:{j}:"],
                )
    rest = np.vstack(dots)
    return [*[Point(rest, size=0.25, role="muted", faded=True)] * bool(len(rest)), *drawn.values()]


def plane(title: str, holding: ArrayLike, *shapes: Any, size: tuple[float, float] = PLANE) -> Plane:
    return Plane(Message(f"plane.{title}"), shapes, holding=holding, size=size)


def outcome(h: Floats, name: str = "h") -> list[Line]:
    return [
        Arrow(h, role="result", strong=True),
        Point(h, Tex(name), role="result", strong=True, key=f"{name} dot"),
    ]


def pieces(sentence: Sentence, attention: Attention) -> list[Line]:
    """The terms of the weighted sum, head to tail. Those of the folded words make one arrow."""
    axis = sentence.axis
    order = list(dict.fromkeys([sentence.c, sentence.clue, *axis.shown]))
    stops = np.vstack([(0, 0), attention.parts[order].cumsum(axis=0)])
    lengths = np.hypot(*attention.parts.T)
    chain: list[Line] = [Arrow(attention.h, start=stops[-1], role="muted")] * bool(axis.folded)
    for j, (tail, tip) in zip(order, pairwise(stops), strict=True):
        chain.append(Arrow(tip, start=tail, role="result", strong=True, sources=[f"a:{j}", f"v:{j}:"]))
        if lengths[j] > LABELLED_PIECE * lengths.max() and j in axis.roles:
            label = Message("piece", weight=attention.weights[j])
            chain.append(Tag((tail + tip) / 2, label, role=axis.roles[j], small=True))
    return [*chain, Point(attention.h, Tex("h"), size=0.7, role="result", strong=True, key="h dot")]


def vectors(sentence: Sentence) -> Matrix:
    return Matrix(sentence.X, heading("vector", "v_j"), name="v", edit=sentence.cell, size="small", letters=5)


def weight_bars(weights: Floats, title: Content, length: Length = "short", **options: Any) -> Bars:
    return Bars(weights, title, name="a", sums=True, length=length, **options)


def shares(axis: Axis, weights: Floats) -> dict[str, float]:
    """The weight of each row on show, and of the remainder."""
    shown = {str(j): float(weights[j]) for j in axis.shown}
    rest = float(np.delete(weights, axis.shown).sum())
    return shown | ({"rest": rest} if axis.folded else {})


def gathered(sentence: Sentence, weights: Floats, *columns: Bars | Matrix, wired: bool = True) -> Wired:
    """A table whose rows flow into h, each along a wire as thick as its weight."""
    ends = Entries(lambda j: Label(name=f"end:{j}"), rest=Label(name="end:rest"))
    hub = Unit(Tex("h"), role="result", name="hub", hidden=not wired)
    wires = [
        Wire(f"end:{row}", "hub", weight=weight, role="result", hidden=not wired)
        for row, weight in shares(sentence.axis, weights).items()
    ]
    return Wired(Row(Table(sentence.axis, *columns, ends), hub, gap="wide"), wires)


def calculation(sentence: Sentence, upto: int) -> Wired:
    """Scores (1), then weights (2), then their sum (3)."""
    attention, framed = sentence.attention, [Outline(sentence.clue)]
    scores = Bars(
        attention.scores,
        heading("score", "s_j"),
        name="s",
        outlines=framed * (upto == 1),
        marks=lambda j: Marks(sources=[f"v:{j}:", f"v:{sentence.c}:", f"arrow:{j}"]),
        length="short",
    )
    exps = Matrix(
        attention.exps[:, None],
        heading("exp", r"\exp(s_j)", faded=upto < 2),
        shown=upto >= 2,
        sources=lambda j, _: [f"s:{j}"],
        size="small",
        letters=6,
    )
    title = heading("weight", "a_j", faded=upto < 2)
    weights = weight_bars(attention.weights, title, shown=upto >= 2, outlines=framed * (upto == 2))
    return gathered(sentence, attention.weights, vectors(sentence), scores, exps, weights, wired=upto == 3)


def fan(sentence: Sentence, attention: Attention, name: str, *, numbered: bool = False) -> Wired:
    """The words in their order, each with its weight, and the vector that they make."""
    letters = sum(width(sentence.words[j]) for j in sentence.axis.shown)
    axis = sentence.heaviest(ROWS if letters <= FAN_LETTERS else ROWS - 2)
    weights = shares(axis, attention.weights)
    chips = [
        Chip(
            [Tex("{}_{@j}\\,", j=j + 1) if numbered else None, sentence.words[j]],
            role=axis.roles.get(j),
            name=f"word:{j}",
        )
        for j in axis.shown
    ]
    chips += [Chip(Message("more", count=axis.folded), role="muted", name="word:rest")] * bool(axis.folded)
    words = (
        Column(Label(weight, small=True), chip, gap="none")
        for weight, chip in zip(weights.values(), chips, strict=True)
    )
    hub = Chip(Tex(rf"{name} \approx @h", h=attention.h), role="result", name="hub")
    wires = [Wire(f"word:{row}", "hub", route="down", weight=a, role="result") for row, a in weights.items()]
    return Wired(Column(Row(*words, gap="tight"), Sign(hidden=True), hub), wires)


def lookup(scene: Scene) -> Wired:
    """Both sentences lead to one row."""
    choices, a = shared_words(scene.inputs), scene.a

    def line(sentence: Sentence) -> Row:
        def chip(_: int, j: int, word: str) -> Chip:
            pick = ("word", word) if word in choices else None
            name = sentence.name * (j == sentence.c)
            return Chip(word, role=sentence.axis.roles.get(j), name=name, pick=pick)

        words = Sentences([sentence.words], chip, focus=(0, sentence.c), room=27, lines=1)
        return Row(Label(sentence.name, strong=True), words)

    row = Matrix(
        scene.v, edit=lambda _, k: a.cell(a.c, k), size="large", scale=peak(scene.V), marks=Marks(name="row")
    )
    middle = Column(Sign(hidden=True), row, Sign(hidden=True), gap="none")
    name = Tex(r"\centre{v_c}")
    wires = [Wire(each.name, "row", route="down", arrow=True, role="centre") for each in scene.both]
    return Wired(
        Column(line(scene.a), Row(name, middle, Label(name, hidden=True)), line(scene.b), gap="wide"), wires
    )


def compromise(scene: Scene) -> Chart:
    """The cosine with each clue word, for every direction that the word's vector could take."""
    now = np.degrees(np.arctan2(*scene.v[::-1]))
    degrees = np.linspace(-180, 180, 91)
    directions = np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    shapes: list[Line] = []
    for sentence in scene.both:
        clue = sentence.X[sentence.clue]
        cosines = np.array([cosine(each, clue).value for each in directions])
        shapes += [
            curve(degrees, cosines, role="context", strong=True, dashed=sentence is scene.b),
            Tag(
                (degrees[steady(cosines).argmax()], cosines.max()),
                sentence.clue_word,
                role="context",
                strong=True,
            ),
        ]
        if scene.v.any():
            shapes.append(Point((now, cosine(scene.v, clue).value), size=0.7, role="centre"))
    return Chart(
        Message("compromise"),
        Scale(
            Message("direction", word=scene.word), (-180, 180), {turn: turn for turn in range(-180, 181, 90)}
        ),
        Scale(Message("cosine"), (-1.1, 1.4), {-1: -1, 0: 0, 1: 1}),
        shapes,
        Line([(now, -1.1), (now, 1)], role="centre") if scene.v.any() else None,
        size=(25, 14.5),
    )


def everyone(sentence: Sentence, holding: Floats, attentions: Sequence[Attention]) -> Row:
    """A row of weights for each word, and where it takes that word."""
    axis, weights = sentence.axis, np.array([each.weights for each in attentions])
    table = Matrix(
        weights,
        Message("who-attends"),
        rows=axis,
        columns=axis,
        outlines=[Outline(sentence.c)],
        scale=1,
        name="w",
    )
    moves = [
        Arrow(attentions[j].h, start=sentence.X[j], role="result", dashed=True, sources=[f"w:{j}:"])
        for j in axis.shown
    ]
    ends = Point([each.h for each in attentions], role="result", strong=True)
    return Row(table, plane("everyone", holding, arrows(sentence, faded=True), moves, ends), gap="wide")


def two_senses(scene: Scene) -> Row:
    fans = (fan(each, each.attention, f"h_{each.name}") for each in scene.both)
    moves = [
        [
            Arrow(each.attention.h, start=scene.v, role="result", dashed=True),
            outcome(each.attention.h, f"h_{each.name}"),
        ]
        for each in scene.both
    ]
    shapes = arrows(*scene.both, only_clues=True), moves
    return Row(Column(*fans, gap="wide"), plane("senses", scene.V, shapes), gap="wide")
