"""The layer as wires and as tables, and the way from a word's row to the answer and back."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import Entries, Marks, Table, Wire, Wired
from lectures_core.lessonkit.figures.layout import (
    Box,
    Column,
    Grid,
    Label,
    Note,
    Panel,
    Row,
    Sign,
    Span,
    Unit,
)
from lectures_core.lessonkit.figures.matrix import Legend, Matrix, Outline, cell_of
from lectures_core.lessons.embedding_layer.scene import Scene

PREDICTED, BLAMED, SPREAD, UPDATED = range(4)

aside = partial(Label, small=True, role="muted")


def _cells(scene: Scene) -> Callable[..., Matrix]:
    return partial(Matrix, scale=scene.scale, letters=6)


def _shaped(title: Content, values: Floats) -> Column:
    return Column(title, aside(len(values), " × ", values.shape[1]), gap="none")


def _weights(scene: Scene) -> Callable[..., Matrix]:
    title = _shaped(Message("weight-table"), scene.model.E)
    return partial(_cells(scene), scene.model.E, title, name="E", edit=scene.edit)


def _network(scene: Scene, done: int, at: int | None, weights: bool, added: bool) -> Wired:
    x, wires = scene.result.x, []
    for k, j in np.ndindex(scene.model.E.shape):
        # A wire that has been multiplied by zero carries nothing.
        hot, dead = k == scene.i, k < done and k != scene.i
        marks = Marks(role="result" if k == at else "centre" if hot else "muted", dashed=dead)
        marks |= Marks(strong=k == at or (hot and k < done), faded=not weights or (dead and k != at))
        wires.append(
            Wire(f"in:{k}", f"out:{j}", **marks | Marks(name=f"wire:{k}:{j}", sources=[f"E:{k}:{j}"]))
        )
    neurons = Entries(
        lambda k: Unit(x[k], name=f"in:{k}", role="centre" if x[k] else "muted", strong=x[k]),
        _shaped(Message("the-input"), x[:, None]),
    )
    outputs = (
        Unit(
            value if added else Tex("?"), name=f"out:{j}", role="result", strong=True, sources=[f"terms::{j}"]
        )
        for j, value in enumerate(scene.result.e)
    )
    layers = [Table(scene.rows, neurons), None, Panel(Message("the-output"), Column(*outputs, gap="wide"))]
    note = Note(Message("wires"), small=True, role="muted", faded=not weights)
    return Wired(Grid([layers, [None, note, None]], gap="none"), wires)


def layer(
    scene: Scene, done: int, *, at: int | None = None, weights: bool = True, added: bool = False
) -> Row:
    """With so many rows multiplied; `at` is the row in hand."""
    x, row, cells = scene.result.x[:, None], np.c_[: scene.rows.size], _cells(scene)
    active, hot = at is None or row == at, added and Outline(scene.i, role="centre")

    def signs(sign: str) -> Entries:
        return Entries(lambda k: Label(sign, role="muted", faded=k >= done or at not in (None, k)))

    inputs = cells(x, _shaped(Tex(r"\centre{x}"), x), name="x", active=active)
    E = _weights(scene)(shown=weights, active=active, sources=lambda k, j: [f"wire:{k}:{j}"], outlines=[hot])
    terms = cells(
        scene.result.terms,
        Label(Tex(r"\centre{x_k} E_k"), faded=not done),
        name="terms",
        shown=row < done,
        active=active,
        sources=lambda k, j: (f"x:{k}:0", f"E:{k}:{j}", f"wire:{k}:{j}"),
        steps=lambda k, _: f"row-{k + 1}",
        outlines=[at is not None and Outline(at, key="term")],
    )
    table = Table(scene.rows.bare(), inputs, signs("×"), E, signs("="), terms)
    e = cells(
        scene.result.e, shown=added, sources=lambda _, j: [f"terms::{j}"], outlines=[added and Outline()]
    )
    total = Column(aside(Message("add")), e, gap="tight", faded=not added)
    key = aside(Legend(scene.scale), hidden=not weights)
    product = Column(table, Row(key, Tex(r"\result{e}"), total, align="end"), align="end", gap="tight")
    return Row(_network(scene, done, at, weights, added), product, align="start")


def lookup(scene: Scene, *, columns: bool) -> Row:
    W, e, i, hot, cells = scene.model.E.T, scene.result.e, scene.i, scene.result.x == 1, _cells(scene)
    E = _weights(scene)(active=hot[:, None], outlines=[Outline(i, role="centre")])
    row = cells(e, sources=lambda _, j: [f"E:{i}:{j}"], outlines=[Outline()])
    copy = Entries(lambda k: k == i and Row(Sign("⟶", Message("copy"), role="centre"), row, gap="tight"))
    transposed = cells(
        W,
        _shaped(Tex("W"), W),
        name="W",
        columns=scene.rows,
        active=hot,
        edit=lambda j, k: cell_of("weights", k, j),
        outlines=[Outline(None, i, "centre")],
    )
    column = cells(e[:, None], sources=lambda j, _: [f"W:{j}:{i}"], outlines=[Outline()])
    # A copy under each word, of which one is shown, puts the result right under its column.
    copies = (Column(Sign("↓", role="centre"), column, hidden=not is_hot) for is_hot in hot)
    by_columns = Panel(Message("by-columns"), transposed, Row(*copies, gap="none"), faded=not columns)
    return Row(Table(scene.rows, E, copy, title=Message("by-rows")), by_columns, gap="wide", align="start")


def _classifier(scene: Scene, phase: int) -> Wired:
    result, cells, waiting = scene.result, _cells(scene), phase < BLAMED
    later, back = partial(Label, faded=waiting), partial(Wire, arrow=True, role="gradient", faded=waiting)
    e = cells(result.e, name="e", sources=lambda _, j: [f"E:{scene.i}:{j}"])
    p = Box(result.p, name="p", role="muted", sources=["e:0:", "u:0:"])
    error = Box(
        Label(result.error, hidden=waiting), name="error", role="gradient", sources=["p"], faded=waiting
    )
    frames = [phase in (BLAMED, SPREAD) and Outline(role="gradient")]
    g = cells(
        result.grad_e,
        name="g",
        shown=not waiting,
        sources=lambda _, j: ["error", f"u:0:{j}"],
        outlines=frames,
    )
    label = Column(Sign("↓", hidden=True), later(Message("label", scene)), Sign("↓", hidden=True))
    times_u = later(Message("times-u"), role="gradient", small=True)
    layout: list[list[Content]] = [
        [Message("e-of", scene), None, Message("classifier"), None, Message("answer")],
        [e, Sign("·"), cells(scene.model.u, name="u"), Sign("⟶", Tex(r"\sigma")), p],
        [Span(label, 4, align="end"), None],
        [g, None, None, None, error],
        [later(Message("gradient-g")), Span(times_u, 3), later(Message("error"))],
    ]
    return Wired(Grid(layout), [back("p", "error", route="down"), back("error", "g:0:")])


def training(scene: Scene, phase: int) -> Row:
    i, sign = scene.i, partial(Label, faded=phase < UPDATED)

    def appearing(when: int, values: Floats, title: Content, role: Role) -> Callable[..., Matrix]:
        table = partial(_cells(scene), values, _shaped(title, values), marks=Marks(faded=phase < when))
        return partial(table, shown=phase >= when, outlines=[phase >= when and Outline(i, role=role)])

    used = Outline(i, role="centre", aside=phase in (BLAMED, SPREAD))
    old = _weights(scene)(rows=scene.rows, outlines=[used])
    gradient = appearing(SPREAD, scene.result.grad_E, Tex(r"\gradient{\partial J / \partial E}"), "gradient")(
        name="dE", sources=lambda k, j: [f"g:0:{j}"] * (k == i)
    )
    new = appearing(UPDATED, scene.after.E, Message("new"), "centre")(
        active=phase < UPDATED or np.c_[scene.result.x] == 1,
        sources=lambda k, j: (f"E:{k}:{j}", f"dE:{k}:{j}"),
    )
    tables = Row(old, sign("− ", scene.eta, " ×"), gradient, sign("="), new, gap="tight")
    key = aside(Legend(scene.scale))
    return Row(_classifier(scene, phase), Column(tables, key), gap="wide")
