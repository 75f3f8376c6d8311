"""The layer as wires and as tables, and the way from a word's row to the answer and back."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message, Tex
from lectures_core.lessonkit.figures import (
    Box,
    Column,
    Entries,
    Grid,
    Label,
    Marks,
    Matrix,
    Note,
    Outline,
    Panel,
    Row,
    Sign,
    Span,
    Table,
    Unit,
    Wire,
    Wired,
    cell_of,
)
from lectures_core.lessonkit.figures.matrix import legend
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons.embedding_layer.scene import Scene

PREDICTED, BLAMED, SPREAD, UPDATED = range(4)


def _cells(scene: Scene) -> Callable[..., Matrix]:
    return partial(Matrix, scale=scene.scale, letters=6)


def _shaped(title: Content, values: Floats) -> Column:
    return Column(title, Label(len(values), " × ", values.shape[1], small=True, role="muted"), gap="none")


def _legend(scene: Scene, *, hidden: bool = False) -> Label:
    return Label(Html(legend(scene.scale, signed=True)), small=True, role="muted", hidden=hidden)


def _network(scene: Scene, done: int, at: int | None, weights: bool, added: bool) -> Wired:
    def wire(k: int, j: int) -> Wire:
        # A wire that has been multiplied by zero carries nothing.
        hot, dead = k == scene.i, k < done and k != scene.i
        marks = Marks(role="result" if k == at else "centre" if hot else "muted", dashed=dead)
        marks |= Marks(strong=k == at or (hot and k < done), faded=not weights or (dead and k != at))
        return Wire(f"in:{k}", f"out:{j}", **marks | Marks(name=f"wire:{k}:{j}", sources=[f"E:{k}:{j}"]))

    def neuron(k: int) -> Unit:
        role = scene.rows.roles.get(k, "muted")
        return Unit(scene.result.x[k], name=f"in:{k}", role=role, strong=k == scene.i)

    def output(j: int, value: float) -> Unit:
        shown = value if added else Tex("?")
        return Unit(shown, name=f"out:{j}", role="result", strong=True, sources=[f"terms::{j}"])

    outputs = Column(*(output(j, value) for j, value in enumerate(scene.result.e)), gap="wide")
    layout: list[list[Content]] = [
        [
            Table(scene.rows, Entries(neuron, _shaped(Message("input"), scene.result.x[:, None]))),
            None,
            Panel(Message("output"), outputs),
        ],
        [None, Note(Message("wires"), small=True, role="muted", faded=not weights), None],
    ]
    return Wired(Grid(layout, gap="none"), [wire(k, j) for k, j in np.ndindex(scene.model.E.shape)])


def layer(
    scene: Scene, done: int, *, at: int | None = None, weights: bool = True, added: bool = False
) -> Row:
    """With so many rows multiplied; `at` is the row in hand."""
    E, result, cells = scene.model.E, scene.result, _cells(scene)
    x, row = result.x[:, None], np.arange(len(E))[:, None]
    active = at is None or row == at

    def signs(sign: str) -> Entries:
        return Entries(lambda k: Label(sign, role="muted", faded=k >= done or at not in (None, k)))

    table = Table(
        scene.rows.bare(),
        cells(x, _shaped(Tex(r"\centre{x}"), x), name="x", active=active),
        signs("×"),
        cells(
            E,
            _shaped(Message("weights"), E),
            name="E",
            shown=weights,
            active=active,
            edit=scene.edit,
            sources=lambda k, j: [f"wire:{k}:{j}"],
            outlines=[added and Outline(scene.i, role="centre")],
        ),
        signs("="),
        cells(
            result.terms,
            Label(Tex(r"\centre{x_k} E_k"), faded=not done),
            name="terms",
            shown=row < done,
            active=active,
            sources=lambda k, j: (f"x:{k}:0", f"E:{k}:{j}", f"wire:{k}:{j}"),
            steps=lambda k, _: f"row-{k + 1}",
            outlines=[at is not None and Outline(at, key="term")],
        ),
    )
    e = cells(result.e, shown=added, sources=lambda _, j: [f"terms::{j}"], outlines=[added and Outline()])
    total = Column(Label(Message("add"), small=True, role="muted"), e, gap="tight", faded=not added)
    below = Row(_legend(scene, hidden=not weights), Row(Tex(r"\result{e}"), total, align="end"), align="end")
    return Row(
        _network(scene, done, at, weights, added),
        Column(table, below, align="end", gap="tight"),
        align="start",
    )


def lookup(scene: Scene, *, columns: bool) -> Row:
    E, e, i, cells = scene.model.E, scene.result.e, scene.i, _cells(scene)
    hot = np.arange(len(E)) == i
    row = cells(e, sources=lambda _, j: [f"E:{i}:{j}"], outlines=[Outline()])
    by_rows = Table(
        scene.rows,
        cells(
            E,
            _shaped(Tex("E"), E),
            name="E",
            active=hot[:, None],
            edit=scene.edit,
            outlines=[Outline(i, role="centre")],
        ),
        Entries(lambda k: k == i and Row(Sign("⟶", Message("copy"), role="centre"), row, gap="tight")),
        title=Message("by-rows"),
    )
    W = cells(
        E.T,
        _shaped(Tex("W"), E.T),
        name="W",
        columns=scene.rows,
        active=hot,
        edit=lambda j, k: cell_of("weights", k, j),
        outlines=[Outline(None, i, "centre")],
    )
    column = cells(e[:, None], sources=lambda j, _: [f"W:{j}:{i}"], outlines=[Outline()])
    # A copy under each word, of which one is shown, puts the result right under its column.
    copies = (Column(Sign("↓", role="centre"), column, hidden=not is_hot) for is_hot in hot)
    by_columns = Panel(Message("by-columns"), W, Row(*copies, gap="none"), faded=not columns)
    return Row(by_rows, by_columns, gap="wide", align="start")


def _classifier(scene: Scene, phase: int) -> Wired:
    result, cells, waiting = scene.result, _cells(scene), phase < BLAMED
    e = cells(result.e, name="e", sources=lambda _, j: [f"E:{scene.i}:{j}"])
    g = cells(
        result.grad_e,
        name="g",
        shown=not waiting,
        sources=lambda _, j: ["error", f"u:0:{j}"],
        outlines=[phase in (BLAMED, SPREAD) and Outline(role="gradient")],
    )
    p = Box(result.p, name="p", role="muted", sources=["e:0:", "u:0:"])
    error = Box(
        Label(result.error, hidden=waiting), name="error", role="gradient", sources=["p"], faded=waiting
    )
    label = Label(Message("label", y=scene.y), faded=waiting)
    layout: list[list[Content]] = [
        [
            Message("e-of", word=scene.rows.label(scene.i)),
            None,
            Message("classifier"),
            None,
            Message("answer"),
        ],
        [e, Sign("·"), cells(scene.model.u, name="u"), Sign("⟶", Tex(r"\sigma")), p],
        [Span(Column(Sign("↓", hidden=True), label, Sign("↓", hidden=True)), 4, align="end"), None],
        [g, None, None, None, error],
        [
            Label(Message("gradient"), faded=waiting),
            Span(Label(Message("times-u"), role="gradient", small=True, faded=waiting), 3),
            Label(Message("error"), faded=waiting),
        ],
    ]
    back = partial(Wire, arrow=True, role="gradient", faded=waiting)
    return Wired(Grid(layout), [back("p", "error", route="down"), back("error", "g:0:")])


def training(scene: Scene, phase: int) -> Row:
    E, i, cells = scene.model.E, scene.i, _cells(scene)

    def between(*sign: Content) -> Label:
        return Label(*sign, faded=phase < UPDATED)

    before = cells(
        E,
        _shaped(Tex("E"), E),
        name="E",
        edit=scene.edit,
        outlines=[Outline(i, role="centre", aside=phase in (BLAMED, SPREAD))],
        rows=scene.rows,
    )
    gradient = cells(
        scene.result.grad_E,
        _shaped(Tex(r"\gradient{\partial J / \partial E}"), E),
        name="dE",
        shown=phase >= SPREAD,
        sources=lambda k, j: [f"g:0:{j}"] * (k == i),
        outlines=[phase >= SPREAD and Outline(i, role="gradient")],
        marks=Marks(faded=phase < SPREAD),
    )
    after = cells(
        scene.after.E,
        _shaped(Message("new"), E),
        shown=phase >= UPDATED,
        active=(scene.result.x[:, None] == 1) | (phase < UPDATED),
        sources=lambda k, j: (f"E:{k}:{j}", f"dE:{k}:{j}"),
        outlines=[phase >= UPDATED and Outline(i, role="centre")],
        marks=Marks(faded=phase < UPDATED),
    )
    tables = Row(before, between("− ", scene.eta, " ×"), gradient, between("="), after, gap="tight")
    return Row(_classifier(scene, phase), Column(tables, _legend(scene)), gap="wide")
