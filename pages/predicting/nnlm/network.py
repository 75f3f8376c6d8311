"""The network as wires: the table C, the concatenation, the hidden layer, the scores and the softmax."""

from collections.abc import Callable
from enum import IntEnum, auto

import numpy as np

from lectures_core.arrays import Floats
from pages.predicting.nnlm.scene import HEIGHT, D, Example, H
from pages.predicting.nnlm.wires import (
    NODE,
    SHAPES,
    TITLES,
    between,
    bundle,
    column,
    gradients,
    shape_label,
    signed,
    tag,
)
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.svg import Drawing, Marks, arrow, box, path, rich, text
from pages.ui.markup import Role, num, say
from pages.ui.steps import Panel


class Phase(IntEnum):
    """In the order of the steps."""

    TABLE = 0
    LOOKUP = auto()
    CONCATENATE = auto()
    ONE_UNIT = auto()
    HIDDEN = auto()
    TANH = auto()
    SCORES = auto()
    SOFTMAX = auto()
    LOSS = auto()
    PENALTY = auto()
    BACK_TO_S = auto()
    BACK_TO_Z = auto()
    BACK_TO_A = auto()
    BACK_TO_X = auto()
    UPDATE_C = auto()
    AGAIN = auto()


class Network:
    """`first_step` is the step that shows Phase.TABLE, if results are to link to their steps."""

    def __init__(self, example: Example, first_step: int | None = None) -> None:
        self.example, self.first_step = example, first_step
        n, inputs = len(example.words), len(example.before.x)
        row = min(36, 260 / (n + 1))
        self.C = column("C", 72, n + 1, row, columns=D)
        self.x = column("x", 232, inputs, min(52, 260 / inputs))
        self.a, self.z = column("a", 436, H, 64), column("z", 50, H, 64)
        self.s = column("s", 216, n, min(44, 260 / n))
        self.scale = peak(example.theta.C, example.before.a, example.before.s, 1)
        self.thickest = peak(example.theta.W, example.theta.U)

    def panels(self, phase: Phase) -> list[Panel]:
        return [
            Panel(494, HEIGHT, self._table(phase), self._first_layer(phase)),
            Panel(500, HEIGHT, self._second_layer(phase), self._output(phase)),
        ]

    def _table(self, phase: Phase) -> Drawing:
        example, C = self.example, self.C
        used = [word % len(example.rows) for word in example.history]
        roles: dict[int, Role] = dict.fromkeys(used, "centre") if phase >= Phase.LOOKUP else {}
        updated = phase >= Phase.UPDATE_C
        active = np.isin(np.arange(C.shape[0]), used)[:, None] | (phase == Phase.TABLE)
        role: Role = "gradient" if phase == Phase.UPDATE_C else "centre"
        drawn: list[Drawing] = [
            rich(C.x + C.width / 2 - 12, TITLES, say("Word vectors $C$")),
            C.row_labels(example.rows, width=64, roles=roles),
            C.cells((example.stepped if updated else example.theta).C, scale=self.scale, active=active),
            shape_label(C, f"{C.shape[0]} × {D}"),
            legend(110, HEIGHT - 10, self.scale),
        ]
        for place, row in enumerate(used if roles else ()):
            ends = (
                (C.x + C.width + 3, C.centre(row, 0)[1]),
                (self.x.x - 4, self.x.corner(place * D + 1, 0)[1]),
            )
            drawn.append(C.outline(row, 0, 1, D, role=role))
            if phase >= Phase.CONCATENATE:
                drawn.append(arrow(*(ends[::-1] if role == "gradient" else ends), role=role))
                drawn.append(self.x.outline(place * D, 0, D, 1, role=role))
        return drawn

    def _first_layer(self, phase: Phase) -> Drawing:
        example, x, a = self.example, self.x, self.a
        record = example.after if phase == Phase.AGAIN else example.before
        W = (example.stepped if phase == Phase.AGAIN else example.theta).W
        rows = [word % len(example.rows) for word in example.history]
        one = phase == Phase.ONE_UNIT
        lit = phase in (Phase.HIDDEN, Phase.PENALTY, Phase.BACK_TO_X, Phase.AGAIN)
        return [
            rich(x.x + NODE / 2, TITLES, say("Input $x$"), faded=phase < Phase.CONCATENATE),
            rich(361, TITLES, say("Weights $W$"), faded=phase < Phase.ONE_UNIT),
            rich(a.x + NODE / 2, TITLES, say("Sums $a$"), faded=phase < Phase.ONE_UNIT),
            self._wires("W", W, x, a, np.arange(H) == 0 if one else np.full(H, lit)),
            one and [tag(between(x, j, a, 0, 0.24), num(weight)) for j, weight in enumerate(W[0])],
            self._nodes(
                x,
                record.x,
                phase,
                Phase.CONCATENATE,
                lambda j: [self.C.ref(rows[j // D], j % D)],
            ),
            self._nodes(
                a,
                record.a,
                phase,
                Phase.HIDDEN,
                lambda i: [x.ref(column=0), f"W:{i}"],
                first=one,
            ),
            Phase.BACK_TO_X <= phase < Phase.AGAIN and gradients(x, record.d_x),
            Phase.BACK_TO_A <= phase < Phase.AGAIN and gradients(a, record.d_a),
            shape_label(x, f"{x.shape[0]}"),
            text(361, SHAPES, f"{H} × {x.shape[0]}", size=14, role="muted"),
            shape_label(a, f"{H}"),
            text(490, HEIGHT - 10, "dashed wire: negative weight", size=13, anchor="end", role="muted"),
        ]

    def _second_layer(self, phase: Phase) -> Drawing:
        example, z, s = self.example, self.z, self.s
        record = example.after if phase == Phase.AGAIN else example.before
        U = (example.stepped if phase == Phase.AGAIN else example.theta).U
        lit = phase in (Phase.PENALTY, Phase.BACK_TO_Z, Phase.AGAIN)
        followed = (np.arange(len(U)) == example.target) & (phase == Phase.SCORES)
        return [
            rich(z.x + 4, TITLES, say(r"$z = \tanh a$"), faded=phase < Phase.TANH),
            rich(162, TITLES, say("Weights $U$"), faded=phase < Phase.SCORES),
            rich(s.x + NODE / 2 + 6, TITLES, say("Scores $s$"), faded=phase < Phase.SCORES),
            [_squash(z.centre(i, 0)[1], phase) for i in range(H)],
            self._wires("U", U, z, s, followed | lit),
            followed.any()
            and [
                tag(between(z, j, s, example.target, 0.26), num(u)) for j, u in enumerate(U[example.target])
            ],
            self._nodes(z, record.z, phase, Phase.TANH, lambda i: [self.a.ref(i, 0)]),
            self._nodes(s, record.s, phase, Phase.SCORES, lambda w: [z.ref(column=0), f"U:{w}"]),
            Phase.BACK_TO_Z <= phase < Phase.AGAIN and gradients(z, record.d_z),
            shape_label(z, f"{H}"),
            text(162, SHAPES, f"{len(U)} × {H}", size=14, role="muted"),
            shape_label(s, f"{len(U)}"),
        ]

    def _output(self, phase: Phase) -> Drawing:
        example, s = self.example, self.s
        record = example.after if phase == Phase.AGAIN else example.before
        high = peak(example.before.p, example.after.p)
        bars = Bars(326, s.y, 174, high, row_height=s.cell_height, label_width=70, number_width=44)
        backwards = Phase.BACK_TO_S <= phase < Phase.AGAIN

        def marks(w: int) -> Marks:
            role: Role = "context" if w == example.target else "muted"
            return Marks(role=role, sources=[s.ref(column=0)], step=self._step(Phase.SOFTMAX))

        loss = (
            r"$\result{L \approx @loss}$" if phase >= Phase.PENALTY else r"$\result{-\ln p \approx @plain}$"
        )
        return [
            rich(416, TITLES, say("Probabilities $p$"), faded=phase < Phase.SOFTMAX),
            bars.draw(example.words, record.p, shown=phase >= Phase.SOFTMAX, marks=marks),
            box(
                s.x - 3,
                s.corner(example.target, 0)[1],
                500 - s.x + 2,
                s.cell_height,
                filled=False,
                role="context",
            ),
            [
                text(
                    s.x + NODE + 5,
                    s.centre(w, 0)[1],
                    signed(slope),
                    size=15,
                    anchor="start",
                    role="gradient",
                    strong=True,
                    width=50,
                )
                for w, slope in enumerate(record.d_s)
                if backwards
            ],
            phase == Phase.SOFTMAX
            and [
                arrow((s.x + NODE + 10, s.centre(w, 0)[1]), (318, s.centre(w, 0)[1]), role="muted")
                for w in range(s.shape[0])
            ],
            phase >= Phase.LOSS
            and rich(416, SHAPES + 8, say(loss, loss=record.loss, plain=record.cross_entropy), size=18),
            backwards
            and text(
                4, HEIGHT - 10, "± numbers: the gradient of L", size=13, anchor="start", role="gradient"
            ),
        ]

    def _wires(self, name: str, weights: Floats, start: Grid, end: Grid, lit: Floats) -> Drawing:
        """Row i of the weights is the bundle of wires into node i."""
        return [
            bundle(name, start, end, i, tuple(row), self.thickest, bool(lit[i]))
            for i, row in enumerate(weights.tolist())
        ]

    def _nodes(
        self,
        grid: Grid,
        values: Floats,
        phase: Phase,
        born: Phase,
        sources: Callable[[int], list[str]],
        first: bool = False,
    ) -> Drawing:
        shown = (np.arange(len(values))[:, None] == 0) if first else phase >= born
        return grid.cells(
            values,
            scale=self.scale,
            shown=shown,
            sources=lambda i, _: sources(i),
            step=lambda *_: self._step(born),
        )

    def _step(self, phase: Phase) -> int | None:
        return None if self.first_step is None else self.first_step + phase


def _squash(y: float, phase: Phase) -> str:
    """The S of tanh, between a sum and its unit."""
    role: Role = "gradient" if phase == Phase.BACK_TO_A else "result" if phase == Phase.TANH else "muted"
    return path(
        f"M2 {y + 12:.0f}C30 {y + 12:.0f} 14 {y - 12:.0f} 42 {y - 12:.0f}", role=role, strong=role != "muted"
    )
