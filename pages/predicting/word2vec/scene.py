"""Skip-gram and CBOW as three linked views: the network with both matrices, the outputs, and the arrows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import Weights
from lectures_core.formulas.softmax import FullSoftmax
from pages.predicting.word2vec.layout import HEIGHT, MIDDLE, Rows
from pages.predicting.word2vec.plane import Arrow, Moves, Plane
from pages.ui.draw.grid import Grid, legend, peak
from pages.ui.draw.network import connections, unit
from pages.ui.draw.svg import Drawing, Marks, group, rich
from pages.ui.markup import Html, Role, Tex, num, say
from pages.ui.steps import Panel

HIDDEN = ((258, MIDDLE - 30), (258, MIDDLE + 30))
RADIUS = 23


@dataclass(frozen=True)
class Notation:
    """The two models differ in what goes in and what is predicted."""

    input_role: Role
    target_role: Role
    expected_role: Role
    input: Tex
    hidden: Tex
    target: Tex
    given: Tex


SKIP_GRAM = Notation(
    "centre",
    "context",
    "result",
    Tex(r"\mathbf{1}_c"),
    Tex(r"\centre{v_c}"),
    Tex(r"\context{o}"),
    Tex(r"\centre{c}"),
)
CBOW = Notation(
    "context", "centre", "centre", Tex("b"), Tex(r"\result{h}"), Tex(r"\centre{c}"), Tex(r"\context{C}")
)


@dataclass(frozen=True)
class State:
    """The weights at one moment, and what the network computes from them."""

    weights: Weights
    hidden: Floats
    output: FullSoftmax


@dataclass(frozen=True)
class Scene:
    """One example before and after its update. `links` gives the step that computes each named result."""

    notation: Notation
    words: Sequence[str]
    shares: Floats
    target: int
    old: State
    new: State
    rate: float
    links: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def rows(self) -> Rows:
        return Rows(len(self.words))

    @cached_property
    def inputs(self) -> list[int]:
        return np.flatnonzero(self.shares).tolist()

    @cached_property
    def scale(self) -> float:
        return peak(self.old.weights.V, self.old.weights.U, self.new.weights.V, self.new.weights.U)

    @cached_property
    def plane(self) -> Plane:
        old, output = self.old.weights, self.old.output
        uphill: list[Floats] = [old.U + output.grad_U]
        if self.notation is CBOW:
            uphill.append((old.V + np.outer(self.shares, output.grad_v))[self.inputs])
        return Plane(
            *uphill, *(each for w in (self.old.weights, self.new.weights) for each in (w.V[self.inputs], w.U))
        )

    @cached_property
    def V(self) -> Grid:
        return self.rows.grid("V", 102, 2, 46)

    @cached_property
    def U(self) -> Grid:
        return self.rows.grid("U", 322, 2, 46)

    @cached_property
    def _input_layer(self) -> list[Drawing]:
        rows, role = self.rows, self.notation.input_role
        units = [
            unit(
                (85, rows.y(i)),
                min(14, rows.height / 2 - 1),
                str(Fraction(share).limit_denominator(12)),
                role=role if share else "muted",
                strong=share > 0,
                name=f"x:{i}",
            )
            for i, share in enumerate(self.shares.tolist())
        ]
        return [
            rows.words(66, self.words, dict.fromkeys(self.inputs, role)),
            units,
            rows.heading(82, "input", say("$@x$", x=self.notation.input)),
            rows.heading(148, "weights", say("$V$")),
            rows.heading(368, "weights", say("$U$")),
            rows.heading(258, "hidden", say("$@h$", h=self.notation.hidden)),
            self.V.shape_label(),
            self.U.shape_label(),
            legend(258, HEIGHT - 12, self.scale),
        ]

    def first_layer(self, state: State, *, picked: bool = True, summed: bool = True) -> list[Drawing]:
        """V, whose row i holds the weights of the two lines that leave input i."""
        V, active = self.V, self.shares > 0

        def marks(i: int, j: int) -> Marks:
            live, cell = picked and bool(active[i]), V.ref(i, j)
            role = self.notation.input_role if live else "muted"
            return Marks(role=role, faded=not live, name=f"line{cell}", sources=(cell,))

        starts = [(V.x + V.width, self.rows.y(i)) for i in range(len(self.words))]
        hidden = [
            unit(
                at,
                RADIUS,
                num(state.hidden[j]) if picked and summed else "",
                role="centre" if self.notation is SKIP_GRAM else "result",
                strong=True,
                faded=not picked,
                name="hidden",
                sources=[name for i in self.inputs for name in (f"x:{i}", V.ref(i, j), f"line{V.ref(i, j)}")],
                step=self.links.get("hidden"),
            )
            for j, at in enumerate(HIDDEN)
        ]
        return [
            connections(starts, [(x - RADIUS, y) for x, y in HIDDEN], state.weights.V, self.scale, marks),
            V.cells(
                state.weights.V,
                scale=self.scale,
                active=active[:, None] | (not picked),
                sources=lambda i, j: (f"line{V.ref(i, j)}", f"arrow{V.ref(i)}"),
            ),
            picked and [V.outline(i, 0, 1, 2, role=self.notation.input_role) for i in self.inputs],
            hidden,
        ]

    def second_layer(self, state: State, *, only_target: bool = False) -> list[Drawing]:
        U = self.U
        active = (np.arange(len(self.words)) == self.target) | (not only_target)

        def marks(i: int, j: int) -> Marks:
            role = self.notation.target_role if i == self.target else "muted"
            return Marks(role=role, faded=not active[i], name=f"line{U.ref(i, j)}", sources=(U.ref(i, j),))

        starts = [(U.x, self.rows.y(i)) for i in range(len(self.words))]
        return [
            connections(starts, [(x + RADIUS, y) for x, y in HIDDEN], state.weights.U, self.scale, marks),
            U.cells(
                state.weights.U,
                scale=self.scale,
                active=active[:, None],
                sources=lambda i, j: (f"line{U.ref(i, j)}", f"arrow{U.ref(i)}"),
            ),
            U.outline(self.target, 0, 1, 2, role=self.notation.target_role),
        ]

    @cached_property
    def old_first(self) -> list[Drawing]:
        return self.first_layer(self.old)

    @cached_property
    def old_second(self) -> list[Drawing]:
        return self.second_layer(self.old)

    @cached_property
    def idle_second(self) -> str:
        return group(self.old_second, faded=True)

    def network(self, first: Drawing = None, second: Drawing = None, *extra: Drawing) -> Panel:
        return Panel(
            418, HEIGHT, self._input_layer, first or self.old_first, second or self.old_second, extra
        )

    @cached_property
    def forward(self) -> Panel:
        return self.network()

    @cached_property
    def backward(self) -> Panel:
        """With the gradient written beside the hidden units that it has reached."""
        slopes = [
            rich(x, y + side * 36, say("[gradient:@slope]", slope=slope), size=15, name="slope")
            for (x, y), side, slope in zip(HIDDEN, (-1, 1), self.old.output.grad_v, strict=True)
        ]
        name = say(r"$\gradient{\partial J / \partial} @h$", h=self.notation.hidden)
        return self.network(None, None, slopes, rich(258, MIDDLE + 90, name, size=14))

    def arrows(self, V: State, U: State, moves: Moves = ()) -> list[str]:
        """The inputs as they are in one state, and the output vectors as they are in another."""
        role, alone = self.notation.input_role, self.notation is SKIP_GRAM
        inputs = [Arrow(V.weights.V[i], f"v({self.words[i]})", f"V:{i}:", role) for i in self.inputs]
        outputs = [
            Arrow(u, self.words[i], f"U:{i}:", self.notation.target_role if i == self.target else None)
            for i, u in enumerate(U.weights.U)
        ]
        # CBOW's inputs would crowd out the outputs, so their mean stands for them.
        return self.plane.arrows(
            [*(inputs if alone else [Arrow(V.hidden, "h", "hidden", "result")]), *outputs], moves
        )

    @cached_property
    def old_arrows(self) -> list[str]:
        return self.arrows(self.old, self.old)

    def space(self, arrows: Drawing = None, *extra: Drawing, key: Html | None = None) -> Panel:
        title = say("$@h$ and the rows of $U$ as arrows", h=self.notation.hidden)
        return self.plane.panel(title, arrows or self.old_arrows, extra, key=key)
