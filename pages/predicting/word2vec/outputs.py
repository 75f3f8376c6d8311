"""The output layer of a scene, a row per word: on the way forward, on the way back, and after the update."""

from functools import cached_property

import numpy as np

from pages.predicting.word2vec.layout import HEIGHT
from pages.predicting.word2vec.scene import Scene
from pages.ui.draw.grid import peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, rich, text
from pages.ui.markup import equals, num, say
from pages.ui.steps import Panel

WIDTH = 304


class Outputs:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.rows, self.step = scene, scene.rows, scene.old.output
        self.is_target = np.arange(len(scene.words)) == scene.target
        self.words = self.rows.words(62, scene.words, {scene.target: scene.notation.target_role})
        self.p_symbol = say(r"$p(x \mid @given)$", given=scene.notation.given)
        self.highest = peak(self.step.softmax.probabilities, scene.new.output.softmax.probabilities)

    def _loss(self, template: str) -> str:
        losses = {"old": self.step.loss, "new": self.scene.new.output.loss}
        return rich(
            WIDTH / 2 + 20,
            HEIGHT - 10,
            say(template, **losses),
            role="result",
            sources=(f"p:{self.scene.target}",),
        )

    def _bar_marks(self, i: int) -> Marks:
        return Marks(
            role=self.scene.notation.target_role if i == self.scene.target else "muted",
            name=f"p:{i}",
            sources=(f"exp:{i}:", "total"),
            step=self.scene.links.get("softmax"),
        )

    def _scores(self, shown: np.ndarray | bool) -> list[str]:
        return self.rows.grid("score", 68, width=52).cells(
            self.step.softmax.scores,
            shown=np.reshape(shown, (-1, 1)),
            sources=lambda i, _: ("hidden", f"U:{i}:", f"lineU:{i}:0", f"lineU:{i}:1"),
            step=lambda i, _: self.scene.links.get("scores"),
        )

    def _exps(self, shown: bool) -> list[str]:
        exps = self.step.softmax.exps
        return self.rows.grid("exp", 126, width=56).cells(
            exps,
            digits=2 if exps.max() < 100 else 0,
            shown=shown,
            sources=lambda i, _: (f"score:{i}:",),
            step=lambda i, _: self.scene.links.get("exp"),
        )

    @cached_property
    def _columns(self) -> list[tuple[Drawing, Drawing]]:
        """Each column while it is empty, and once it is filled."""
        rows, softmax = self.rows, self.step.softmax
        words, bars = self.scene.words, rows.bars(192, WIDTH - 192, self.highest)
        total = say(r"$\Sigma @equals @total$", equals=equals(softmax.total), total=softmax.total)
        headings = (
            (94, "score", say("$s_x$")),
            (154, "exp", say("$e^{s_x}$")),
            (240, "softmax", self.p_symbol),
        )
        empty = self._scores(False), self._exps(False), bars.draw(words, softmax.probabilities, shown=False)
        filled: tuple[Drawing, ...] = (
            self._scores(True),
            [
                self._exps(True),
                rich(148, rows.bottom + 15, total, size=14, name="total", sources=("exp::0",)),
            ],
            [
                bars.draw(words, softmax.probabilities, marks=self._bar_marks),
                rich(244, rows.bottom + 15, say(r"$\Sigma = 1$"), size=14),
            ],
        )
        return [
            ([rows.heading(*heading, faded=True), before], [rows.heading(*heading), after])
            for heading, before, after in zip(headings, empty, filled, strict=True)
        ]

    def forward(self, filled: int, *, target_score: bool = False, loss: bool = False) -> Panel:
        columns: list[Drawing] = [pair[k < filled] for k, pair in enumerate(self._columns)]
        if target_score:
            columns[0] = [self.rows.heading(94, "score", say("$s_x$")), self._scores(self.is_target)]
        return Panel(WIDTH, HEIGHT, self.words, columns, loss and self._loss(r"**loss** $J \approx @old$"))

    @cached_property
    def _errors(self) -> list[Drawing]:
        rows, h = self.rows, self.scene.notation.hidden
        return [
            self.words,
            rows.heading(90, "said", say("$p_x$")),
            rows.grid("p", 66, width=46).cells(self.step.softmax.probabilities, scale=1),
            rows.heading(130, "true", say("$y_x$")),
            rows.grid("y", 116, width=28).cells(self.is_target.astype(float), scale=1),
            rows.heading(174, "error", say(r"$\gradient{\delta_x}$")),
            rows.grid("error", 148, width=52).cells(
                self.step.errors, scale=1, sources=lambda i, _: (f"p:{i}:", f"y:{i}:")
            ),
            rows.heading(255, "gradient of U", say(r"$\gradient{\delta_x}\, @h$", h=h)),
        ]

    def backward(self, shown: np.ndarray | bool = False) -> Panel:
        """`shown` says which rows of the gradient of U are known."""
        grid = self.rows.grid("gradient", 208, 2, 47)
        cells = grid.cells(
            self.step.grad_U,
            scale=self.scene.scale,
            shown=np.reshape(shown, (-1, 1)),
            sources=lambda i, _: (f"error:{i}:", "hidden"),
        )
        return Panel(WIDTH, HEIGHT, self._errors, cells, grid.shape_label())

    def surprise(self) -> Panel:
        """The curve of −log p, with this prediction on it."""
        p, loss = self.step.softmax.probabilities[self.scene.target], self.step.loss
        plot = Plot(40, 52, 236, 240, (0, 1), (0, max(4.0, 1.1 * loss)))
        losses = np.linspace(0, plot.y_range[1], 40)
        return Panel(
            self.scene.plane.width,
            HEIGHT,
            plot.axes(say("probability of the true word"), say(r"[result:loss] $J = -\log p$")),
            plot.curve(np.exp(-losses), losses, role="muted", thickness=2),
            plot.curve((p, p, 0), (0, loss, loss), role="result", dashed=True),
            plot.dot((p, loss), 6, role="result", sources=(f"p:{self.scene.target}",)),
        )

    def after(self) -> Panel:
        rows, bars = self.rows, self.rows.bars(122, WIDTH - 122, self.highest)
        old, new = self.step.softmax.probabilities, self.scene.new.output.softmax.probabilities
        return Panel(
            WIDTH,
            HEIGHT,
            self.words,
            rows.heading(90, "before", say("$p_x$")),
            [text(90, rows.y(i), num(p), size=15, role="result") for i, p in enumerate(old)],
            rows.heading(190, "after", self.p_symbol),
            bars.draw(self.scene.words, new, marks=self._bar_marks),
            [rows.underline(bars, i, p) for i, p in enumerate(old)],
            self._loss(r"**loss** $J$: $@old \to @new$"),
        )
