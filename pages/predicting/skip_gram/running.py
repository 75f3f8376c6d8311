"""Training goes on, by 1, 10 and 100 pairs."""

from itertools import accumulate

import numpy as np

from lectures_core.formulas.descent import Weights
from lectures_core.formulas.skip_gram import best_probabilities, lowest_loss, text_loss
from pages.predicting.skip_gram.example import STRIDES, Example
from pages.predicting.skip_gram.one_pair import LOSS
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.predicting.word2vec.plane import Arrow, Plane
from pages.ui.draw.grid import legend, peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, rich, text
from pages.ui.markup import Role, say, tex
from pages.ui.steps import Panel, Step

CAPTIONS = (
    "Run on by **1** pair: [centre:@c] → [context:@o] gets the same treatment. One pair may help or harm the "
    "others, so we watch the [result:loss] of the whole text.",
    "Run on by **10** pairs. Each moves one row of $V$ and all of $U$. Step back, or click a dot on the "
    "curve, to rewind.",
    "Run on by **100** pairs, reading the text again and again. Training aims each bar at the thin one: "
    "how often that word really stands near [centre:@centre].",
    "Another **100** pairs. The dashed line is the loss if every bar met its aim: a word with several "
    "neighbours cannot be sure of any. Two numbers a word are seldom enough to get there.",
)
RUNAWAY = (
    "At pair @next the vectors run away, so training stops with the last weights that can be drawn. Each "
    "step overshoots by more than the last: lower the learning rate."
)


def matrices(example: Example, weights: Weights, scale: float, *, both: bool = False) -> list[Drawing]:
    """V and U with the centre's row of V framed, and if `both`, its row of U too."""
    rows = Rows(len(example.words))
    V, U = rows.grid("V", 68, 2, 44), rows.grid("U", 164, 2, 44)
    return [
        rows.words(62, example.words, {example.c: "centre"}),
        rows.heading(112, "as centre", say(r"$\centre{V}$")),
        rows.heading(208, "as context", say(r"$\context{U}$")),
        V.cells(weights.V, scale=scale, sources=lambda i, _: (f"arrowV:{i}:",)),
        U.cells(weights.U, scale=scale, sources=lambda i, _: (f"arrowU:{i}:",)),
        V.outline(example.c, 0, 1, 2, role="centre"),
        both and U.outline(example.c, 0, 1, 2, role="context"),
        V.shape_label(),
        U.shape_label(),
        legend(160, HEIGHT - 12, scale),
    ]


def vector_arrows(
    example: Example, matrix: np.ndarray, name: str, role: Role, *, labelled: bool = True
) -> list[Arrow]:
    return [
        Arrow(
            row,
            word if labelled else "",
            f"{name}:{i}:",
            role if i == example.c or not labelled else None,
            not labelled,
        )
        for i, (word, row) in enumerate(zip(example.words, matrix, strict=True))
    ]


class Run:
    def __init__(self, example: Example, first_step: int) -> None:
        self.example, self.first_step = example, first_step
        self.last = len(example.history) - 1
        wanted = list(accumulate(STRIDES, initial=example.inputs.trained + 1))[1:]
        self.stops = [stop for stop in wanted if stop <= self.last]
        self.captions = list(CAPTIONS[: len(self.stops)])
        if self.last < wanted[-1]:
            self.stops.append(self.last)
            self.captions.append(RUNAWAY)
        shown = [
            matrix for stop in self.stops for matrix in (example.history[stop].V, example.history[stop].U)
        ]
        self.plane, self.scale = Plane(*shown, width=280), peak(*shown)
        self.aims = best_probabilities(example.counts)[example.c]
        self.predicted = {
            stop: example.predict(example.history[stop]).output.softmax.probabilities for stop in self.stops
        }
        self.highest = peak(self.aims, *self.predicted.values())
        self.times = sorted({*np.linspace(0, self.last, 25).astype(int).tolist(), *self.stops})
        self.losses = {
            time: text_loss(example.history[time].V, example.history[time].U, example.counts)
            for time in self.times
        }
        self.floor = lowest_loss(example.counts)
        self.plot = Plot(44, 48, 210, 236, (0, self.last), (0, 1.1 * max(self.losses.values())))
        self.axes = self.plot.axes(say("pairs trained"), say(r"[result:Loss] of the text, $J(\theta)$"))

    def panels(self, stop: int) -> list[Panel]:
        example, weights = self.example, self.example.history[stop]
        arrows = [
            *vector_arrows(example, weights.V, "V", "centre"),
            *vector_arrows(example, weights.U, "U", "context", labelled=False),
        ]
        space = self.plane.panel(
            say("The rows of $V$ as arrows"),
            self.plane.arrows(arrows),
            key=say("[context:faint:] the rows of $U$"),
        )
        return [
            Panel(446, HEIGHT, matrices(example, weights, self.scale), self._bars(stop)),
            space,
            self._curve(stop),
        ]

    def _bars(self, stop: int) -> list[Drawing]:
        example, rows = self.example, Rows(len(self.example.words))
        bars, aims, p = rows.bars(266, 180, self.highest), self.aims, self.predicted[stop]
        return [
            rows.heading(346, "predicted", say(r"$p(x \mid \centre{@c})$", c=example.words[example.c])),
            bars.draw(
                example.words,
                p,
                marks=lambda i: Marks(
                    role="context" if aims[i] else "muted", sources=(f"V:{example.c}:", f"U:{i}:")
                ),
            ),
            [rows.underline(bars, i, aim) for i, aim in enumerate(aims) if aim],
            text(346, rows.bottom + 14, "thin: share in the text", size=13, role="result"),
        ]

    def _curve(self, stop: int) -> Panel:
        plot, past = self.plot, [time for time in self.times if time <= stop]
        return Panel(
            272,
            HEIGHT,
            self.axes,
            plot.curve((0, self.last), (self.floor, self.floor), role="muted", dashed=True),
            plot.curve(past, [self.losses[time] for time in past], role="result", thickness=2.2),
            [
                plot.dot(
                    (time, self.losses[time]),
                    7 if time == stop else 5,
                    role="result",
                    step=self.first_step + k,
                )
                for k, time in enumerate(self.stops)
                if time <= stop
            ],
            rich(plot.x + plot.width, plot.y + 4, say("**@stop** pairs", stop=stop), anchor="end"),
        )


def run_steps(example: Example, first_step: int) -> list[Step]:
    run, steps = Run(example, first_step), []
    for caption, stop in zip(run.captions, run.stops, strict=True):
        c, o = (example.words[word] for word in example.schedule[stop - 1])
        numbers = tex(
            r"\text{at the start } @start, \quad \wrap \text{now } \result{@now}, \quad \wrap \text{at best "
            "} @floor",
            start=run.losses[0],
            now=run.losses[stop],
            floor=run.floor,
        )
        words = say(caption, c=c, o=o, centre=example.words[example.c], next=stop + 1)
        steps.append(Step("Run on", run.panels(stop), words, LOSS, numbers))
    return steps
