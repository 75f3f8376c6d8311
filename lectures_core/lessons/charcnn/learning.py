"""Back-propagation through the maximum: only the winning n-gram teaches a filter."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from lectures_core.arrays import Floats, steady
from lectures_core.formulas.charcnn import Attempt, practise
from lectures_core.lessonkit import Case, Each, Equation, Message, Stage, Step, Symbol, Tex, descent, leaders
from lectures_core.lessonkit.figures import Axis, Chart, Column, Line, Marks, Point, Row, Scale, block, curve
from lectures_core.lessonkit.figures.matrix import Matrix, Outline, cell_of
from lectures_core.lessonkit.functions import total, word_for
from lectures_core.lessons.charcnn.derivations import through_the_max
from lectures_core.lessons.charcnn.figures import cells, word_matrix
from lectures_core.lessons.charcnn.scene import Reading, written

LOSS = Tex(r"J = \tfrac{1}{2}\,\lVert \result{y} - \context{v} \rVert^2")
GRADIENT = Tex(
    r"\gradient{\frac{\partial J}{\partial K_{i,q}}} = (\result{y_i} - \context{v_i})\, X_{t^*+q-1}"
)
ETA, STEPS = 0.005, 20


def _progress(attempts: Sequence[Attempt], at: int, v: Floats) -> tuple[Column, Chart]:
    """A bar for each number of y, with a line where it should end; and the loss so far."""
    ys, losses = np.array([each.result.word.y for each in attempts]), [each.result.loss for each in attempts]
    shapes: list[Line] = []
    for i, (y, aim) in enumerate(zip(ys[at], v, strict=True), 1):
        shapes.append(block((i - 0.25, 0), (i + 0.25, y), role="result", strong=True, key=f"bar {i}"))
        shapes.append(Line([(i - 0.4, aim), (i + 0.4, aim)], role="context", strong=True))
    across, held = Scale(ends=(0.4, len(v) + 0.6), whole=True), [(1, ys.min()), (1, ys.max())]
    bars = Chart(Message("aim"), across, Scale(), shapes, size=(11, 12), holding=held)
    numbers = Matrix(
        [ys[at], v], rows=Axis([Tex(r"\result{y}"), Tex(r"\context{v}")]), size="small", letters=6
    )
    numbers.edit = lambda row, i: cell_of("target", i, 0) if row else None
    return Column(bars, numbers, gap="tight"), Chart(
        Message("losses"),
        Scale(Message("steps-axis"), (0, STEPS), ticks={0: 0, STEPS: STEPS}),
        Scale(),
        curve(range(at + 1), losses[: at + 1], role="negative", strong=True),
        Point((at, losses[at]), losses[at], role="negative"),
        size=(7, 12),
        holding=[(0, 0), (0, max(losses))],
    )


def learning(reading: Reading, v: Floats) -> Iterator[Step]:
    """It follows filter i, which starts furthest from its target."""
    attempts = practise(reading.E, reading.filters, reading.letters, v, ETA, STEPS)
    first, last = attempts[0].result, len(attempts) - 1
    i, *tied = leaders(np.abs(first.d_y))
    slope, under = first.d_filters[i], reading.under(i)
    step = Stage("learn", i=i + 1, gram=written(reading.gram(i)), eta=ETA, steps=last, before=first.loss)

    def figure(at: int, frame: Outline | None = None, *, traced: bool = True) -> Row:
        blamed = Outline(under, role="gradient", aside=True) if traced else None
        word = word_matrix(reading, under, blamed, "start-matrix", size="small")
        weights = partial(cells, reading, size="small", letters=5)
        gradient = weights(
            slope,
            Message("first-gradient", i=i + 1),
            rows=Axis(list(map(written, reading.gram(i)))),
            name="G",
            shown=traced,
            outlines=[frame],
            sources=lambda q, r: [f"X:{under[q]}:{r}"],
            scale=None,
            marks=Marks(faded=not traced),
        )
        K = weights(
            attempts[at].filters[i],
            Message("filter-now", i=i + 1),
            edit=None if at else f"filter{i + 1}",
            outlines=[at and frame],
            sources=lambda q, r: [f"G:{q}:{r}"],
        )
        return Row(*_progress(attempts, at, v), word, Column(gradient, K, align="end"), align="start")

    def loss(at: int) -> Equation:
        errors = Each("y", attempts[at].result.word.y, "result") - Each("v", v, "context")
        return Equation(Symbol("J", attempts[at].result.loss, "negative"), total(errors**2) / 2)

    yield step("loss", figure(0, traced=False), loss(0), symbols=LOSS)

    error = Symbol("y", first.word.y[i], "result") - Symbol("v", v[i], "context")
    row = Symbol(Tex(r"\frac{\partial J}{\partial K_{@i,1}}", i=i + 1), slope[0], "gradient")
    copying = Equation(row, error * Symbol("X", first.word.padded[under.start]))
    standing = Case("exact" if np.allclose(first.d_y, 0) else "tied" if tied else "alone")
    picture, why = figure(0, Outline(0, role="gradient")), through_the_max(reading, i, v, slope[0])
    yield step("gradient", picture, copying, symbols=GRADIENT, why=why, standing=standing)

    q, r = np.unravel_index(steady(np.abs(slope)).argmax(), slope.shape)
    old, new = (attempt.filters[i][q, r] for attempt in attempts[:2])
    weight = Symbol("K_i", old, "centre", here=word_for("one-weight"))
    stepping = descent(weight, new, ETA, Symbol(r"\frac{\partial J}{\partial K_i}", slope[q, r], "gradient"))
    yield step("update", figure(1, Outline(q, r, "gradient")), stepping, after=attempts[1].result.loss)
    yield step("practised", figure(last), loss(last), symbols=LOSS, after=attempts[last].result.loss)
