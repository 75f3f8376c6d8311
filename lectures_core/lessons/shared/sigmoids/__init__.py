"""In hierarchical softmax and negative sampling, v_c meets a few rows of U, each through a sigmoid."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import descend, starting_weights
from lectures_core.formulas.softmax import sigmoid
from lectures_core.lessonkit import Content, Each, Equation, Message, Role, Symbol, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Chart,
    Marks,
    Matrix,
    Plane,
    Scale,
    cell_of,
    curve,
    peak,
    row_of,
)
from lectures_core.lessonkit.functions import Collapsed, total
from lectures_core.lessons.shared.words import telling_word

RATES = (0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5)
# A text of no more different words than this is drawn whole.
WHOLE = 9


@dataclass(frozen=True, eq=False)
class State:
    """`c` is the centre's row of the input `v`. Only the starting state has it, and so can be changed."""

    centre: Content
    v: Floats
    U: Floats
    c: int | None = None

    @classmethod
    def of(cls, inputs: Any) -> "State":
        vocabulary = inputs.text.vocabulary
        drawn, c = starting_weights(len(vocabulary), inputs.seed), vocabulary.index[inputs.centre]
        return cls(inputs.centre, inputs.v.applied(drawn.V)[c], inputs.u.applied(drawn.U), c)

    @property
    def is_start(self) -> bool:
        return self.c is not None

    def stepped(self, grad_v: Floats, grad_U: Floats, eta: float) -> "State":
        return State(self.centre, descend(self.v, grad_v, eta), descend(self.U, grad_U, eta))

    def with_rows(self, U: Floats) -> "State":
        return State(self.centre, self.v, U)

    @property
    def symbol(self) -> Symbol:
        return Symbol("v_c", self.v, "centre")


def second_word(options: Callable[[Any], Sequence[str]]) -> Callable[[Any], str]:
    """A centre to start from, with a word before it."""
    return lambda inputs: telling_word(inputs.text, options(inputs)[1:] or options(inputs))


def count_of(word: str, count: float) -> Symbol:
    return Symbol("f(w)", count, here=Tex("f(@word)", word=word))


def centre_update(old: State, new: State, eta: float, errors: Floats, rows: Floats, over: str) -> Equation:
    """v_c ← v_c − η Σ δ u, with the sum worked out."""
    slope = total(Each(rf"\delta_{over}", errors, "gradient") * Each(f"u_{over}", rows), over)
    return Equation(new.symbol, old.symbol - Symbol(r"\eta", eta) * Collapsed(slope, "gradient"), update=True)


def centre_vector(state: State, scale: float) -> Matrix:
    c = state.c
    return Matrix(
        state.v,
        Message("sigmoids-centre", centre=state.centre),
        name="v",
        edit=None if c is None else lambda _, j: cell_of("v", c, j),
        size="small",
        letters=5,
        scale=scale,
        legend=True,
        signed=True,
    )


def sigmoid_chart(
    scores: Floats, *shapes: Any, faded: bool = False, size: tuple[float, float] = (11, 15)
) -> Chart:
    """The curve, wide enough for all these scores."""
    reach = max(3, 1.15 * peak(scores))
    xs = reach * np.linspace(-1, 1, 41) * np.abs(np.linspace(-1, 1, 41))
    return Chart(
        None,
        Scale(Message("sigmoids-score"), (-reach, reach)),
        Scale(Message("sigmoids-curve"), (0, 1), {0: 0, 0.5: 0.5, 1: 1}),
        curve(xs, sigmoid(xs), role="muted", strong=True),
        shapes,
        size=size,
        faded=faded,
    )


def arrows(
    rows: Mapping[int, tuple[Content, Role | None]],
    now: State,
    before: State,
    held: Sequence[State],
    height: float = 18,
) -> Plane:
    """v_c and these rows of U, by label and role, with the step that each has made since `before`."""
    vectors: list[tuple[str, int | None, Floats, Floats, Content, Role | None]] = [
        ("v", now.c, before.v, now.v, Tex("v_c"), "centre"),
        *(("u", row, before.U[row], now.U[row], label, role) for row, (label, role) in rows.items()),
    ]
    shapes = []
    for name, row, old, new, label, role in vectors:
        source = "v:0:" if name == "v" else f"u:{row}:"
        drag = row_of(name, row) if now.is_start and row is not None else None
        marks = Marks(role=role, strong=bool(role), faded=not role, key=source, name=source, sources=[source])
        shapes.append(Arrow(new, label, drag=drag, **marks))
        if (old != new).any():
            shapes.append(Arrow(new, start=old, role="gradient", strong=True))
    holding = np.vstack([vector for state in held for vector in (state.v, state.U[list(rows)])])
    title = Message("sigmoids-arrows" if now is before else "sigmoids-moved")
    return Plane(title, shapes, size=(14, height), holding=holding)
