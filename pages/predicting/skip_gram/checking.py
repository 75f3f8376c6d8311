"""The gradient's formula beside slopes that are measured by nudging."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.gradient_check import nudge
from lectures_core.formulas.softmax import full_softmax
from pages.predicting.skip_gram.example import Example
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, line, rich, text
from pages.ui.markup import Tex, num, say, tex, tex_num
from pages.ui.steps import Panel, Step

EPSILONS = (1.5, 0.5, 0.01)
REACH = 2.0
DIGITS = 4
CAPTIONS = (
    r"Is the formula right? Test it without calculus: move one number of $\centre{v_c}$ by $\varepsilon$ "
    "each way, and [result:measure] how the loss changes. So wide a nudge is only rough.",
    "A smaller nudge sees less of the curve's bend, so the [result:measured line] turns towards the "
    "[gradient:formula's slope].",
    r"With $\varepsilon = @epsilon$ the two lines lie on one another: the slopes differ by @gap. "
    "This is how to test any gradient that you derive.",
)
DIFFERENCE = (
    r"\gradient{\frac{\partial J}{\partial v_i}} \approx \result{\frac{J(v_i + \varepsilon) - J(v_i - "
    r"\varepsilon)}{2 \varepsilon}}"
)


class Check:
    def __init__(self, example: Example) -> None:
        self.step = example.predict(example.before)
        self.v, self.U, self.o = self.step.v, example.before.U, example.o
        self.nudges = [[nudge(self.loss, self.v, (i,), epsilon) for i in (0, 1)] for epsilon in EPSILONS]
        self.curves = [self._curve(i) for i in (0, 1)]

    def loss(self, v: Floats) -> float:
        return full_softmax(v, self.U, self.o).loss

    def _curve(self, i: int) -> tuple[Plot, Drawing]:
        reaches = np.linspace(0, REACH, 8)[1:]
        around = [nudge(self.loss, self.v, (i,), reach) for reach in reaches]
        xs = self.v[i] + np.concatenate([-reaches[::-1], [0], reaches])
        ys = [*(each.below for each in reversed(around)), self.step.loss, *(each.above for each in around)]
        margin = 0.3 * (max(ys) - min(ys)) + 0.05
        plot = Plot(48, 40, 280, 250, (xs[0], xs[-1]), (min(ys) - margin, max(ys) + margin))
        label = say(r"number @i of $\centre{v_c}$", i=i + 1)
        tangent = self._line(plot, i, self.step.loss, self.step.output.grad_v[i])
        return plot, [
            plot.axes(label, say("loss $J$")),
            plot.curve(xs, ys, role="muted", thickness=2),
            line(*tangent, role="gradient", strong=True),
            plot.dot((self.v[i], self.step.loss), 6, role="centre"),
        ]

    def _line(
        self, plot: Plot, i: int, height: float, slope: float, reach: float = 1
    ) -> list[tuple[float, float]]:
        room = min(height - plot.y_range[0], plot.y_range[1] - height)
        reach = min(reach, room / (abs(slope) + 1e-9))
        return [plot.at((self.v[i] + side * reach, height + side * reach * slope)) for side in (-1, 1)]

    def panels(self, k: int) -> list[Panel]:
        drawn, epsilon = [], EPSILONS[k]
        for i, ((plot, curve), each) in enumerate(zip(self.curves, self.nudges[k], strict=True)):
            secant = self._line(plot, i, (each.below + each.above) / 2, each.slope, max(EPSILONS))
            ends = (self.v[i] - epsilon, each.below), (self.v[i] + epsilon, each.above)
            measured = line(
                *secant, role="result", dashed=True, thickness=2.2, key=f"secant{i}", name=f"secant{i}"
            )
            drawn.append(Panel(340, HEIGHT, curve, measured, [plot.dot(end, role="result") for end in ends]))
        return [*drawn, self._table(k)]

    def _table(self, known: int) -> Panel:
        rows = Rows(len(EPSILONS) + 1, tallest=44)
        parts: list[Drawing] = [
            [rows.heading(x, "slope along", say("number @i", i=i + 1)) for i, x in enumerate((150, 245))],
            line((8, rows.bottom - rows.height), (290, rows.bottom - rows.height), role="muted", thickness=1),
            text(10, rows.y(3), "formula", anchor="start", role="gradient", strong=True),
        ]
        for i, x in enumerate((182, 277)):
            slope = num(self.step.output.grad_v[i], DIGITS)
            parts.append(text(x, rows.y(3), slope, anchor="end", role="gradient", strong=True))
            parts += [
                text(x, rows.y(k), num(both[i].slope, DIGITS), anchor="end", role="result", strong=k == known)
                for k, both in enumerate(self.nudges[: known + 1])
            ]
        parts += [
            rich(
                10,
                rows.y(k),
                say(r"$\varepsilon = @size$", size=Tex(str(epsilon))),
                anchor="start",
                faded=k > known,
            )
            for k, epsilon in enumerate(EPSILONS)
        ]
        return Panel(296, HEIGHT, parts)


def check_steps(example: Example) -> list[Step]:
    check = Check(example)
    steps = []
    for k, (epsilon, both) in enumerate(zip(EPSILONS, check.nudges, strict=True)):
        gap = np.abs([each.slope for each in both] - check.step.output.grad_v).max()
        numbers = tex(
            r"\result{\frac{@above - @below}{2 \cdot @epsilon}} \approx \result{@slope}, \quad \wrap "
            r"\text{formula: } \gradient{@exact}",
            above=tex_num(both[0].above, 6),
            below=tex_num(both[0].below, 6),
            epsilon=Tex(str(epsilon)),
            slope=tex_num(both[0].slope, DIGITS),
            exact=tex_num(check.step.output.grad_v[0], DIGITS),
        )
        caption = say(CAPTIONS[k], epsilon=epsilon, gap=num(gap, 6))
        steps.append(Step("Check", check.panels(k), caption, DIFFERENCE, numbers))
    return steps
