"""The network with both its matrices, and the tables that continue its rows."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import Weights
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Bars,
    Column,
    Entries,
    Label,
    Marks,
    Matrix,
    Outline,
    Row,
    Table,
    Unit,
    Wire,
    Wired,
    peak,
)
from lectures_core.lessonkit.figures.matrix import Legend
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons.shared.word2vec.scene import Scene

Rows = Sequence[int]
# The hidden layer is about as tall as a table of so many words.
HIDDEN_ROWS = 5


@cache
def head(word: str, symbol: str, *, faded: bool = False) -> Column:
    return Column(Label(Message(f"word2vec-head.{word}"), role="muted"), Tex(symbol), gap="none", faded=faded)


def colour_key(scale: float, words: int) -> Row:
    return Row(Tex(r"@n \times 2", n=words), Legend(scale), role="muted", small=True)


def row_name(name: str, row: int) -> str:
    return f"{name}:{row}:"


def _matrix(scene: Scene, name: str, values: Floats, lit: Rows, framed: Rows, role: Role) -> Matrix:
    return Matrix(
        values,
        head("weights", name),
        name=name,
        active=scene.mask(lit)[:, None],
        outlines=[Outline(row, role=role) for row in framed],
        sources=lambda i, j: (f"line-{name}:{i}:{j}", f"arrow-{name}:{i}"),
        edit=name.lower() if scene.editable and values is getattr(scene.old, name) else None,
        scale=scene.scale,
        size="small",
        letters=5,
    )


def _lines(scene: Scene, name: str, values: Floats, lit: Rows, coloured: Rows, role: Role) -> list[Wire]:
    """Row i of a matrix holds the weights of the two lines between word i and the hidden layer."""
    return [
        Wire(
            row_name(name, i),
            f"hidden:{j}",
            weight=0.14 * abs(weight) / scene.scale,
            role=role if i in coloured and i in lit else "muted",
            faded=i not in lit,
            dashed=weight < 0,
            name=f"line-{name}:{i}:{j}",
            sources=[f"{name}:{i}:{j}"],
        )
        for i in scene.shown
        for j, weight in enumerate(values[i].tolist())
    ]


def _hidden_layer(scene: Scene, h: Floats, filled: bool, slope: bool) -> Column:
    notation = scene.notation
    units = [
        Unit(
            Label(h[j], hidden=not filled),
            role=notation.hidden_role,
            strong=True,
            faded=not filled,
            name=f"hidden hidden:{j}",
            sources=[f"{each}:{i}:{j}" for i in scene.input_rows for each in ("V", "line-V")],
            step=scene.link("hidden"),
        )
        for j in (0, 1)
    ]
    above, below, name = (
        Label(each, role="gradient", strong=True, hidden=not slope, name="slope")
        for each in (*scene.output.grad_v, Tex(rf"\partial J / \partial {notation.hidden}"))
    )
    title = Label(head("hidden", notation.hidden), small=True)
    return Column(title, above, *units, below, name, gap="tight")


def network(
    scene: Scene,
    weights: Weights | None = None,
    *,
    v: Rows | None = (),
    u: Rows = (),
    frame_v: Rows = (),
    frame_u: Rows = (),
    filled: bool = True,
    slope: bool = False,
) -> Column:
    """`v` and `u` are the rows in focus, and the others fade. With v=None it begins at the hidden layer."""
    weights, notation = weights or scene.old, scene.notation

    def share(i: int) -> Unit:
        part = Fraction(scene.inputs.count(i), len(scene.inputs))
        role = notation.input_role if part else "muted"
        return Unit(Html(part), role=role, strong=part, small=True, name=f"input:{i}")

    second = Table(scene.output_axis.bare(), _matrix(scene, "U", weights.U, u, frame_u, notation.target_role))
    layers = [_hidden_layer(scene, scene.hidden(weights), filled, slope), second]
    lines = _lines(scene, "U", weights.U, u, [scene.target], notation.target_role)
    if v is not None:
        V = _matrix(scene, "V", weights.V, v, frame_v, notation.input_role)
        layers.insert(0, Table(scene.input_axis, Entries(share, head("input", notation.input), rest=0), V))
        lines += _lines(scene, "V", weights.V, v, scene.inputs, notation.input_role)
    # The tables beside the network continue its rows, so a taller hidden layer must not push them down.
    is_low = len(scene.shown) < HIDDEN_ROWS
    row = Row(*layers, gap="wide" if scene.is_roomy else "normal", align="start" if is_low else "center")
    return Column(
        Wired(row, lines),
        colour_key(scene.scale, len(scene.words)),
        gap="tight",
    )


def _column(values: Floats, title: Content, name: str, **options: Any) -> Matrix:
    return Matrix(values[:, None], title, name=name, size="small", letters=6, **options)


def probabilities(scene: Scene, p: Floats, title: Content, **options: Any) -> Bars:
    options.setdefault("length", "short")
    return Bars(p, title, name="p", sums=True, **options)


def forward(scene: Scene, reached: int, scored: Rows, framed: Rows = ()) -> Column:
    """The first `reached` of: scores, their exponentials, and probabilities. The newest has the frame."""
    softmax = scene.output.softmax
    frames = {reached: [Outline(row) for row in framed]}
    scores = _column(
        softmax.scores,
        head("score", "s_x", faded=reached < 1),
        "s",
        shown=scene.mask(scored)[:, None],
        outlines=frames.get(1, ()),
        sources=lambda i, _: ("hidden", row_name("U", i), f"line-U:{i}:0", f"line-U:{i}:1", f"arrow-U:{i}"),
        steps=lambda *_: scene.link("scores"),
    )
    exps = _column(
        softmax.exps,
        head("exp", r"e^{s_x - \max s}" if softmax.shift else "e^{s_x}", faded=reached < 2),
        "exp",
        shown=reached >= 2,
        sources=lambda i, _: [row_name("s", i)],
        steps=lambda *_: scene.link("exp"),
    )
    bars = probabilities(
        scene,
        scene.p,
        head("softmax", scene.notation.p("x"), faded=reached < 3),
        shown=reached >= 3,
        outlines=frames.get(3, ()),
        marks=lambda i: Marks(sources=(row_name("exp", i), "total"), step=scene.link("softmax")),
    )
    total = Message("word2vec-total", total=softmax.total)
    return Column(
        Table(scene.output_axis, scores, exps, bars),
        Label(total, name="total", sources=["exp::0"], hidden=reached < 2, small=True),
        gap="tight",
    )


def backward(scene: Scene, focus: str, rows: Rows, framed: Rows = ()) -> Table:
    """Only the `focus` has full colour: the errors, the expected vector's terms, or U's gradient."""
    output, lit, notation = scene.output, scene.mask(rows)[:, None], scene.notation
    frames = [Outline(row, role="gradient") for row in framed]
    is_errors, is_expected, is_gradient = (focus == each for each in ("errors", "expected", "gradient"))
    said = probabilities(
        scene,
        scene.p,
        head("said", notation.p("x"), faded=is_gradient or not rows),
        marks=lambda i: Marks(faded=is_gradient or i not in rows),
    )
    truth = _column(
        scene.mask([scene.target]), head("true", "y_x", faded=not is_errors), "y", active=lit & is_errors
    )
    errors = _column(
        output.errors,
        head("error", r"\gradient{\delta_x}", faded=is_expected),
        "error",
        active=lit & (not is_expected),
        outlines=frames * is_errors,
        scale=1,
        sources=lambda i, _: (f"p:{i}", row_name("y", i)),
    )
    products = Matrix(
        output.grad_U if is_gradient else scene.p[:, None] * scene.old.U,
        head("gradient-u", rf"\gradient{{\delta_x}}\,{notation.hidden}")
        if is_gradient
        else head("weighted", rf"\negative{{{notation.p('x')}\,u_x}}", faded=is_errors or not rows),
        name="product",
        shown=lit if is_gradient else is_expected,
        active=lit,
        outlines=frames * is_gradient,
        sources=lambda i, _: (
            f"move:{i}",
            *((row_name("error", i), "hidden") if is_gradient else (f"p:{i}", row_name("U", i))),
        ),
        scale=scene.scale,
        size="small",
        letters=7,
    )
    return Table(scene.output_axis, said, truth, errors, products)


def outcome(scene: Scene, *, after: bool) -> Column:
    """The probabilities, before the update or `after` it."""
    now = scene.predict(scene.new).output
    p = now.softmax.probabilities
    bars = probabilities(
        scene,
        p if after else scene.p,
        head("after" if after else "before", scene.notation.p("x")),
        before=scene.p if after else None,
        scale=peak(np.maximum(p, scene.p)),
        length="normal",
    )
    return Column(
        Table(scene.output_axis, bars, faded=not after),
        Label(Message("word2vec-ticks"), role="muted", small=True, hidden=not after),
        gap="tight",
    )
