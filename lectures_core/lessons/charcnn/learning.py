"""Back-propagation through the maximum: only the winning n-gram teaches a filter."""

from collections.abc import Iterator

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.charcnn import practise
from lectures_core.lessonkit import Case, Each, Equation, Message, Step, Symbol, Tex, leaders
from lectures_core.lessonkit.figures import (
    Axis,
    Chart,
    Column,
    Line,
    Marks,
    Matrix,
    Outline,
    Point,
    Row,
    Scale,
    block,
    cell_of,
    curve,
)
from lectures_core.lessonkit.functions import total
from lectures_core.lessons.charcnn.figures import weights, word_matrix
from lectures_core.lessons.charcnn.scene import Reading, written

LOSS = Tex(r"J = \tfrac{1}{2}\,\lVert \result{y} - \context{v} \rVert^2")
GRADIENT = Tex(r"\gradient{\frac{\partial J}{\partial K_{i,q}}} = (\result{y_i} - \context{v_i})\, X_{t+q-1}")
SLOPE = r"\frac{\partial J}{\partial K_i}"
ETA, STEPS = 0.005, 20


class Learning:
    """It follows filter i, which starts furthest from its target."""

    def __init__(self, reading: Reading, v: Floats) -> None:
        self.reading, self.v = reading, v
        self.attempts = practise(reading.E, reading.filters, reading.letters, v, ETA, STEPS)
        self.ys = np.array([attempt.result.word.y for attempt in self.attempts])
        self.losses = [attempt.result.loss for attempt in self.attempts]
        self.furthest = leaders(np.abs(self.attempts[0].result.d_y))
        self.i = self.furthest[0]
        self.slope = self.attempts[0].result.d_filters[self.i]

    def _aim(self, at: int) -> Column:
        """A bar for each number of y, and a line where it should end."""
        y, m = self.ys[at], len(self.v)
        bars = Chart(
            Message("aim"),
            Scale(ends=(0.4, m + 0.6), whole=True),
            Scale(),
            [
                block((i + 0.75, 0), (i + 1.25, y[i]), role="result", strong=True, key=f"bar {i}")
                for i in range(m)
            ],
            [Line([(i + 0.6, v), (i + 1.4, v)], role="context", strong=True) for i, v in enumerate(self.v)],
            size=(11, 11),
            holding=[(1, self.ys.min()), (1, self.ys.max())],
        )
        numbers = Matrix(
            [y, self.v],
            Message("y-and-v"),
            rows=Axis([Tex(r"\result{y}"), Tex(r"\context{v}")]),
            edit=lambda row, i: cell_of("target", i, 0) if row else None,
            size="small",
            letters=6,
        )
        return Column(bars, numbers, gap="tight")

    def _figure(self, at: int, *, traced: bool = True, frame: Outline | None = None) -> Row:
        reading, i, under = self.reading, self.i, self.reading.under(self.i)
        blamed = Outline(under, role="gradient", aside=True) if traced else None
        gradient = Matrix(
            self.slope,
            Message("first-gradient", i=i + 1),
            rows=Axis([written(reading.padded[t]) for t in under]),
            name="G",
            shown=traced,
            outlines=[frame],
            sources=lambda q, r: [f"X:{under[q]}:{r}"],
            size="small",
            letters=5,
            marks=Marks(faded=not traced),
        )
        filter_ = weights(
            reading,
            self.attempts[at].filters[i],
            Message("filter-now", i=i + 1),
            edit=None if at else f"filter{i + 1}",
            outlines=[bool(at) and frame],
            sources=lambda q, r: [f"G:{q}:{r}"],
            size="small",
            letters=5,
        )
        losses = Chart(
            Message("loss"),
            Scale(Message("steps-axis"), (0, STEPS), ticks={0: 0, STEPS: STEPS}),
            Scale(),
            curve(range(at + 1), self.losses[: at + 1], role="negative", strong=True),
            Point((at, self.losses[at]), self.losses[at], role="negative"),
            size=(7, 11),
            holding=[(0, 0), (0, max(self.losses))],
        )
        word = word_matrix(reading, under, blamed, Message("start-matrix"), size="small")
        return Row(self._aim(at), losses, word, Column(gradient, filter_, align="end"), align="start")

    def _loss(self, at: int) -> Equation:
        errors = Each("y", self.ys[at], "result") - Each("v", self.v, "context")
        return Equation(Symbol("J", self.losses[at], "negative"), total(errors**2) / 2)

    def steps(self) -> Iterator[Step]:
        i, slope, last = self.i, self.slope, len(self.attempts) - 1
        yield Step(
            "loss", "learn", self._figure(0, traced=False), Message("imitate"), self._loss(0), symbols=LOSS
        )

        error = Symbol("y", self.ys[0, i], "result") - Symbol("v", self.v[i], "context")
        row = Symbol(Tex(r"\frac{\partial J}{\partial K_{@i,1}}", i=i + 1), slope[0], "gradient")
        standing = "exact" if np.allclose(self.ys[0], self.v) else "tied" if self.furthest[1:] else "alone"
        yield Step(
            "gradient",
            "learn",
            self._figure(0, frame=Outline(0, role="gradient")),
            Message("blame", standing=Case(standing), i=i + 1, gram=self.reading.gram(i)),
            Equation(row, error * Symbol("X", self.reading.result.padded[self.reading.winners[i]])),
            symbols=GRADIENT,
        )

        q, r = np.unravel_index(np.abs(slope).argmax(), slope.shape)
        old, new = (attempt.filters[i][q, r] for attempt in self.attempts[:2])
        weight = Symbol("K_i", old, "centre", here=Tex("@weight", weight=Message("one-weight")))
        stride = Symbol(r"\eta", ETA) * Symbol(SLOPE, slope[q, r], "gradient")
        yield Step(
            "update",
            "learn",
            self._figure(1, frame=Outline(q, r, "gradient")),
            Message("update", eta=ETA, before=self.losses[0], after=self.losses[1]),
            Equation(weight.now(new), weight - stride, update=True),
        )
        caption = Message("practised", steps=last, before=self.losses[0], after=self.losses[last])
        yield Step("practised", "learn", self._figure(last), caption, self._loss(last), symbols=LOSS)
