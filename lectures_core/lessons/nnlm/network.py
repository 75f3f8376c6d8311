"""The network as wires: the table C, the concatenation, the hidden layer, the scores and the softmax."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Bars,
    Column,
    Entries,
    Grid,
    Label,
    Matrix,
    Note,
    Outline,
    Row,
    Sign,
    Span,
    Table,
    Wire,
    Wired,
    curve,
    peak,
)
from lectures_core.lessons.nnlm.scene import DIMENSIONS, HIDDEN, Example
from lectures_core.lessons.shared.language_models import Sketch

FORWARD = (
    "table",
    "look-up",
    "concatenate",
    "one-unit",
    "hidden",
    "tanh",
    "scores",
    "softmax",
    "loss",
    "penalty",
)
BACKWARD = "back-to-s", "back-to-z", "back-to-a", "back-to-x", "update", "again"
PHASES = FORWARD + BACKWARD
# A half of the picture is not drawn again in a phase in which it looks as it does in another.
LEFT_AS_IN = dict.fromkeys(("scores", "softmax", "loss", "back-to-s", "back-to-z"), "tanh")
RIGHT_AS_IN = dict.fromkeys(FORWARD[1:5], "table") | dict.fromkeys(("back-to-x", "update"), "back-to-a")
BEND = np.linspace(-2.5, 2.5, 13)


class Half:
    """What the two halves of the picture share, in one phase."""

    def __init__(self, example: Example, phase: str, *, editable: bool) -> None:
        self.example, self.phase, self.editable = example, phase, editable
        self.record = example.after if phase == "again" else example.before
        self.theta = example.stepped if phase == "again" else example.theta
        self.scale = peak(example.theta.C, example.before.a, example.before.s, 1)

    def reached(self, phase: str) -> bool:
        return PHASES.index(self.phase) >= PHASES.index(phase)

    def title(self, name: str, born: str) -> Label:
        return Label(Message(name), faded=not self.reached(born))

    def slope(self, value: float, born: str) -> Label:
        is_shown = self.reached(born) and self.phase != "again"
        return Label(value, role="gradient", strong=True, hidden=not is_shown, small=True)

    def layer(
        self, name: str, values: Floats, born: str, sources: Callable[[int], Iterable[str]], **options: Any
    ) -> Matrix:
        usual = {"shown": self.reached(born), "size": "large", "scale": self.scale, "letters": 6}
        return Matrix(
            values[:, None],
            name=name,
            sources=lambda i, _: sources(i),
            steps=lambda *_: born,
            **(usual | options),
        )

    def wires(
        self, name: str, start: str, end: str, rows: Iterable[int], lit: Container[int], labelled: int | None
    ) -> Iterator[Wire]:
        """Row i of the weights is the bundle of wires into unit i."""
        weights, thickest = getattr(self.theta, name), 4.5 * peak(self.theta.W, self.theta.U)
        for i in rows:
            for j, weight in enumerate(weights[i].tolist()):
                yield Wire(
                    f"{start}:{j}:0",
                    f"{end}:{i}:0",
                    weight if i == labelled else None,
                    weight=abs(weight) / thickest,
                    name=f"{name}:{i}",
                    dashed=weight < 0,
                    faded=i not in lit,
                    role=None if i in lit else "muted",
                )


def _shapes(*shapes: Sequence[int] | None) -> list[Content]:
    return [shape and Label(" × ".join(map(str, shape)), role="muted", small=True) for shape in shapes]


def first_layer(half: Half) -> Wired:
    example, record, phase, d = half.example, half.record, half.phase, DIMENSIONS
    role: Role = "gradient" if phase == "update" else "centre"
    used = example.used if half.reached("look-up") else []
    C = Matrix(
        (example.stepped if half.reached("update") else example.theta).C,
        rows=example.rows.marked(dict.fromkeys(used, "centre")),
        name="C",
        outlines=[Outline(row, None, role, aside=phase not in ("look-up", "update")) for row in used],
        active=np.isin(np.arange(example.rows.size), used)[:, None] | (not used),
        edit="c" if half.editable and not half.reached("update") else None,
        scale=half.scale,
        size="small",
        letters=5,
        legend=True,
    )
    parts = [range(d * place, d * place + d) for place in range(len(used) * half.reached("concatenate"))]
    x = half.layer(
        "x",
        record.x,
        "concatenate",
        lambda j: [f"C:{example.used[j // d]}:{j % d}"],
        notes=lambda j, _: half.slope(record.d_x[j], "back-to-x"),
        outlines=[Outline(part, None, role, aside=True) for part in parts],
    )
    summed = range(HIDDEN if half.reached("hidden") else phase == "one-unit")
    a = half.layer(
        "a",
        record.a,
        "hidden",
        lambda i: ["x::0", f"W:{i}"],
        notes=lambda i, _: half.slope(record.d_a[i], "back-to-a"),
        shown=np.isin(range(HIDDEN), summed)[:, None],
    )
    ends = [(f"C:{row}:{d - 1}", f"x:{j}:0") for row, part in zip(used, parts, strict=False) for j in part]
    copies = [Wire(*(pair[::-1] if phase == "update" else pair), arrow=True, role=role) for pair in ends]
    lit = summed if phase in ("one-unit", "hidden", "penalty", "back-to-x", "again") else ()
    titles = ("vectors", "table"), ("input", "concatenate"), ("weights-w", "one-unit"), ("sums", "one-unit")
    first, *others = (half.title(*each) for each in titles)
    layout = [
        [first, Sign(hidden=True), *others],
        [C, None, x, None, a],
        _shapes(C.array.shape, None, record.x.shape, half.theta.W.shape, record.a.shape),
        [Span(Note(Message("wires-key"), role="muted", small=True), 5, align="stretch")],
    ]
    return Wired(
        Grid(layout),
        [*copies, *half.wires("W", "x", "a", range(HIDDEN), lit, 0 if phase == "one-unit" else None)],
    )


def second_layer(half: Half) -> Wired:
    example, record, phase, rows = half.example, half.record, half.phase, half.example.outputs
    role: Role = (
        "gradient"
        if half.reached("back-to-a") and phase != "again"
        else "result"
        if phase == "tanh"
        else "muted"
    )
    bend = Sketch(
        (1, 1),
        curve(np.linspace(0, 1, len(BEND)), 0.5 + np.tanh(BEND) / 4, role=role, strong=role != "muted"),
        size=(1.6, 3.3),
    )
    z = half.layer(
        "z",
        record.z,
        "tanh",
        lambda i: [f"a:{i}:0"],
        notes=lambda i, _: half.slope(record.d_z[i], "back-to-z"),
    )
    frame = Outline(example.target, None, "context", aside=True)
    s = half.layer("s", record.s, "scores", lambda w: ["z::0", f"U:{w}"], size="small", outlines=[frame])
    slopes = Entries(lambda w: half.slope(record.d_s[w], "back-to-s"))
    p = Bars(
        record.p,
        shown=half.reached("softmax"),
        sums=True,
        scale=peak(example.before.p, example.after.p),
        before=example.before.p if phase == "again" else None,
        marks=lambda _: {"sources": ["s::0"], "step": "softmax"},
        outlines=[Outline(example.target, None, "context", aside=phase not in ("softmax", "loss", "again"))],
        length="short",
    )
    loss = (
        Tex(r"J \approx @J", J=record.loss)
        if half.reached("penalty")
        else Tex(r"-\log p \approx @J", J=record.cross_entropy)
    )
    lit = rows.shown if phase in ("penalty", "back-to-z", "again") else [example.target] * (phase == "scores")
    titles = ("bent", "tanh"), ("weights-u", "scores"), ("scores-s", "scores"), ("probabilities", "softmax")
    key = Note(
        Message("slopes-key"),
        role="gradient",
        small=True,
        hidden=not half.reached("back-to-s") or phase == "again",
    )
    layout = [
        [half.title(*each) for each in titles],
        [
            Row(Column(*[bend] * HIDDEN, gap="none"), z, gap="tight"),
            None,
            Table(rows.bare(), s, slopes),
            Table(rows, p),
        ],
        [
            *_shapes(record.z.shape, half.theta.U.shape, record.s.shape),
            Label(loss, role="result", hidden=not half.reached("loss")),
        ],
        [Span(key, 4, align="stretch")],
    ]
    return Wired(
        Grid(layout),
        half.wires("U", "z", "s", rows.shown, lit, example.target if phase == "scores" else None),
    )


def pictures(example: Example, phases: Sequence[str], *, editable: bool = True) -> dict[str, Row]:
    def halves(draw: Callable[[Half], Wired], as_in: dict[str, str]) -> list[Wired]:
        looks = [as_in.get(phase, phase) for phase in phases]
        drawn = {look: draw(Half(example, look, editable=editable)) for look in set(looks)}
        return [drawn[look] for look in looks]

    sides = zip(phases, halves(first_layer, LEFT_AS_IN), halves(second_layer, RIGHT_AS_IN), strict=True)
    return {phase: Row(left, right, gap="tight") for phase, left, right in sides}
