"""The network as wires: the table C, the concatenation, the hidden layer, the scores and the softmax."""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures.layout import Column, Grid, Label, Note, Row, Sign, Span
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, peak
from lectures_core.lessonkit.figures.part import Marks
from lectures_core.lessonkit.figures.plane import Sketch
from lectures_core.lessonkit.figures.shapes import curve
from lectures_core.lessonkit.figures.table import Bars, Entries, Table
from lectures_core.lessonkit.figures.wires import Wire, Wired
from lectures_core.lessons.nnlm.scene import DIMENSIONS, HIDDEN, Example

INWARD = "table", "look-up", "concatenate", "one-unit", "hidden"
FORWARD = *INWARD, "tanh", "scores", "softmax", "loss", "penalty"
PHASES = *FORWARD, "back-to-s", "back-to-z", "back-to-a", "back-to-x", "update", "again"
SYMBOLS = {"z": r"z = \tanh a", "d_s": r"\gradient{\partial J / \partial s}"}
BEND = np.linspace(-2.5, 2.5, 13)
# Room for a layer's wires. It is as tall as any column, which keeps the picture's two halves level.
WIRES = Sketch([(0, 0), (1, 1)], (5, 15.6))


class Network:
    """The picture in one phase. Its halves stand side by side, or on a phone one above the other."""

    def __init__(self, example: Example, phase: str) -> None:
        self.example, self.phase, self.reached = example, phase, PHASES[: PHASES.index(phase) + 1]
        self.theta, self.record = example.theta, example.before
        if phase == "again":  # A new forward pass, which has no gradients yet.
            self.theta, self.record, self.reached = example.stepped, example.after, (*FORWARD, "update")
        self.scale = peak(example.theta.C, example.before.a, example.before.s, 1)

    def column(self, name: str, born: str, body: Content, foot: Content = None) -> list[Content]:
        """A heading, which is faded until the phase `born`; the part; and its shape."""
        words = Label(Message(f"column.{name}"), small=True), Tex(SYMBOLS.get(name, name))
        shape = np.shape((vars(self.record) | self.theta._asdict())[name])
        foot = foot or Label(" × ".join(map(str, shape)), role="muted", small=True)
        return [Column(*words, gap="none", faded=born not in self.reached), body, foot]

    def slope(self, name: str, i: int) -> Label:
        value, is_known = getattr(self.record, f"d_{name}")[i], f"back-to-{name}" in self.reached
        return Label(value, role="gradient", strong=True, small=True, hidden=not is_known)

    def layer(self, name: str, born: str, sources: Callable[[int], list[str]]) -> Matrix:
        return Matrix(
            getattr(self.record, name)[:, None],
            name=name,
            shown=born in self.reached,
            sources=lambda i, _: sources(i),
            steps=lambda *_: born,
            notes=lambda i, _: self.slope(name, i),
            size="large",
            scale=self.scale,
            letters=6,
        )

    def wires(self, name: str, rows: Iterable[int], lit: Container[int]) -> Iterator[Wire]:
        """Row i of the weights is the bundle of wires into unit i. A bundle that is lit alone is labelled."""
        start, end = ("x", "a") if name == "W" else ("z", "s")
        thickest = 4.5 * peak(self.theta.W, self.theta.U)
        for i in rows:
            marks = Marks(name=f"{name}:{i}", faded=i not in lit, role=None if i in lit else "muted")
            for j, weight in enumerate(getattr(self.theta, name)[i].tolist()):
                label = weight if i in lit and self.phase in ("one-unit", "scores") else None
                marks["dashed"] = weight < 0
                yield Wire(f"{start}:{j}:0", f"{end}:{i}:0", label, weight=abs(weight) / thickest, **marks)

    def first_half(self, edit: str | None) -> Wired:
        example, phase, d = self.example, self.phase, DIMENSIONS
        role: Role = "gradient" if phase == "update" else "centre"
        used = example.used if "look-up" in self.reached else []
        C = Matrix(
            (example.stepped if "update" in self.reached else example.theta).C,
            rows=example.rows.marked(dict.fromkeys(used, "centre")),
            name="C",
            outlines=[Outline(row, None, role, aside=phase not in ("look-up", "update")) for row in used],
            active=np.isin(np.arange(example.rows.size), used)[:, None] | (not used),
            edit=None if "update" in self.reached else edit,
            scale=self.scale,
            size="small",
            letters=5,
            legend=True,
        )
        copied = range(len(self.record.x) if "concatenate" in self.reached else 0)
        x = self.layer("x", "concatenate", lambda j: [f"C:{example.used[j // d]}:{j % d}"])
        x.outlines = [Outline(range(j, j + d), None, role, aside=True) for j in copied[::d]]
        summed = range(HIDDEN if "hidden" in self.reached else phase == "one-unit")
        a = self.layer("a", "hidden", lambda i: ["x::0", f"W:{i}"])
        a.shown = Outline(summed).mask((HIDDEN, 1))

        ends = [(f"C:{used[j // d]}:{d - 1}", f"x:{j}:0") for j in copied]
        copies = [Wire(*(pair[::-1] if phase == "update" else pair), arrow=True, role=role) for pair in ends]
        lit = summed if phase in ("one-unit", "hidden", "penalty", "back-to-x", "again") else ()
        columns = [
            self.column("C", "table", C),
            [Sign(hidden=True), None, None],
            self.column("x", "concatenate", x),
            self.column("W", "one-unit", WIRES),
            self.column("a", "one-unit", a),
        ]
        key = Note(Message("wires-key"), role="muted", small=True)
        return half(columns, key, [*copies, *self.wires("W", range(HIDDEN), lit)])

    def second_half(self) -> Wired:
        example, record, phase = self.example, self.record, self.phase
        rows, w = example.outputs, example.gram.word
        role: Role = "gradient" if "back-to-a" in self.reached else "result" if phase == "tanh" else "muted"
        tanh = curve(BEND, np.tanh(BEND), role=role, strong=role != "muted")
        bends = Column(*[Sketch([(-2.5, -2), (2.5, 2)], (1.6, 3.3), tanh)] * HIDDEN, gap="none")
        s = self.layer("s", "scores", lambda w: ["z::0", f"U:{w}"])
        s = replace(s, size="small", notes=None, outlines=[Outline(w, None, "context", aside=True)])
        p = Bars(
            record.p,
            shown="softmax" in self.reached,
            sums=True,
            scale=peak(example.before.p, example.after.p),
            before=example.before.p if phase == "again" else None,
            marks=lambda _: {"sources": ["s::0"], "step": "softmax"},
            outlines=[Outline(w, None, "context", aside=phase not in ("softmax", "loss", "again"))],
            length="short",
        )
        latex = r"J \approx @J" if "penalty" in self.reached else r"-\log p \approx @surprise"
        loss = Tex(latex, J=record.loss, surprise=record.cross_entropy)
        foot = Label(loss, role="result", hidden="loss" not in self.reached)
        columns = [
            [None, bends, None],
            self.column("z", "tanh", self.layer("z", "tanh", lambda i: [f"a:{i}:0"])),
            self.column("U", "scores", WIRES),
            self.column("s", "scores", Table(rows.bare(), s)),
            self.column("d_s", "back-to-s", Table(rows.bare(), Entries(partial(self.slope, "s")))),
            [Sign(hidden=True), None, None],
            self.column("p", "softmax", Table(rows, p), foot),
        ]
        key = Note(Message("slopes-key"), role="gradient", small=True, hidden="back-to-s" not in self.reached)
        lit = rows.shown if phase in ("penalty", "back-to-z", "again") else [w] * (phase == "scores")
        return half(columns, key, self.wires("U", rows.shown, lit))


def half(columns: list[list[Content]], key: Content, wires: Iterable[Wire]) -> Wired:
    rows = [*zip(*columns, strict=True), [Span(key, len(columns), align="stretch")]]
    return Wired(Grid(rows), wires)


def pictures(example: Example, edit: str | None) -> Iterator[Row]:
    """One for each phase. A half in which nothing happens is not drawn again."""
    for phase in PHASES:
        if phase not in ("scores", "softmax", "loss", "back-to-z"):
            first = Network(example, phase).first_half(edit)
        if phase not in (*INWARD[1:], "back-to-x", "update"):
            second = Network(example, phase).second_half()
        yield Row(first, second, gap="tight", align="start")
