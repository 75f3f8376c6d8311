"""The task, training on the whole text, and a history that the text never had."""

import numpy as np

from lectures_core.formulas.n_grams import History, add_k, count_next, n_grams
from lectures_core.formulas.nnlm import Pass, Weights, closest_rows, nnlm
from lectures_core.text.passage import Passage
from pages.predicting.language_models import START_MARK, phrase, small
from pages.predicting.nnlm.passes import LOSS, NETWORK
from pages.predicting.nnlm.scene import HEIGHT, PASSES, D, Example
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import Grid
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, arrow, box, circle, group, rich, text
from pages.ui.draw.tokens import flow_within
from pages.ui.markup import Html, Role, say, tex, tex_num, total
from pages.ui.steps import Panel, Step

TASK = r"f(\context{w_t}, \centre{w_{t-1}, \dots, w_{t-N+1}}) = P(\context{w_t} \mid \centre{\text{context}})"
SHOWN_PASSES = (0, 10, 30, PASSES)


def _text(passage: Passage, example: Example) -> Panel:
    N = len(example.history) + 1
    s, t = next(
        (s, t)
        for s, sentence in enumerate(passage.ids)
        for t, gram in enumerate(n_grams([sentence], N))
        if gram == (example.history, example.target)
    )
    roles: dict[tuple[int, int], Role] = {(s, place): "centre" for place in range(t + 2 - N, t + 1)}
    roles[s, t + 1] = "context"
    lines = flow_within([(START_MARK, *words) for words in passage.sentences], 4, 44, 330, 280)
    return Panel(
        340,
        HEIGHT,
        text(4, 16, "Training text", anchor="start"),
        text(
            4,
            HEIGHT - 10,
            f"{START_MARK} marks the start of a sentence",
            anchor="start",
            size=13,
            role="muted",
        ),
        [chip.draw(role=roles.get((i, j))) for i, chips in enumerate(lines) for j, chip in enumerate(chips)],
    )


def distribution(
    title: Html, words: tuple[str, ...], p: np.ndarray, role: Role, *, shown: bool = True, high: float = 1
) -> Panel:
    bars = Bars(0, 44, 216, high, row_height=min(38, 280 / len(words)), label_width=72, number_width=50)
    return Panel(
        220,
        HEIGHT,
        rich(116, 16, title, faded=not shown),
        bars.draw(
            words,
            p,
            digits=2 if min(p) > 0.005 else 3,
            shown=shown,
            marks=lambda _: Marks(role=role, faded=not shown),
        ),
    )


def task_step(passage: Passage, example: Example) -> Step:
    p, history = example.before.p, [example.rows[word] for word in example.history]
    tops = [170 + 46 * (place - len(history) / 2) + 6 for place in range(len(history))]
    machine = Panel(
        340,
        HEIGHT,
        text(58, 16, "Context", role="centre"),
        [
            (
                box(4, y, 108, 34, role="centre"),
                text(58, y + 17, word, size=18, width=100, role="centre", strong=True),
                arrow((118, y + 17), (152, y + 17), role="centre"),
            )
            for y, word in zip(tops, history, strict=True)
        ],
        box(158, 90, 130, 160, radius=14, role="result"),
        rich(223, 155, say("$f$"), size=40, role="result"),
        text(223, 205, "a network", role="result"),
        arrow((294, 170), (336, 170), role="muted"),
    )
    return Step(
        "Task",
        [
            _text(passage, example),
            machine,
            distribution(say("Next word, untrained"), example.words, p, "context", high=p.max()),
        ],
        say(
            "The task is the $N$-gram model's: guess the [context:next word] from the [centre:$N - 1$ "
            "words before]. But a network $f$ replaces the counts. Two rules: every answer is above 0, and "
            "they add up to 1.",
        ),
        TASK,
        tex(
            r"f > 0, \quad \sum_{i=1}^{|V|} f(i, \centre{@said}) \wrap \approx @terms \approx 1",
            said=example.said,
            terms=total(map(tex_num, p)),
        ),
    )


class Training:
    """A run of training, watched from a history that may not be in the text."""

    def __init__(self, passage: Passage, run: list[Pass], asked: History) -> None:
        self.passage, self.run, self.asked = passage, run, asked
        self.words = passage.vocabulary.words
        self.rows, self.said = (*self.words, START_MARK), phrase(self.words, asked)
        self.plane = Plot.around(4, 34, 392, HEIGHT - 38, *(each.theta.C for each in run[::5]))

    def map(self, number: int, *, trails: bool) -> Panel:
        plot, C = self.plane, self.run[number].theta.C
        asked = {word % len(C) for word in self.asked}
        roles: list[Role | None] = [
            "centre" if row in asked and not trails else None for row in range(len(C))
        ]
        paths = np.array([each.theta.C for each in (*self.run[: number + 1 : 5], self.run[number])])
        return Panel(
            400,
            HEIGHT,
            rich(200, 16, say("Each word's row of $C$, as a point")),
            plot.cross(),
            [plot.curve(*paths[:, row].T, role="gradient", faded=True) for row in range(len(C)) if trails],
            [
                group(circle(0, 0, 5, strong=True), at=plot.at(point), role=roles[row], key=f"word {row}")
                for row, point in enumerate(C)
            ],
            plot.labels(C, self.rows, [Marks(role=role, strong=bool(role)) for role in roles], size=16),
        )

    def _curve(self, number: int) -> Panel:
        losses = [each.loss for each in self.run]
        plot = Plot(48, 44, 290, 240, (0, PASSES), (0, 1.05 * max(*losses, 0.1)))
        return Panel(
            356,
            HEIGHT,
            plot.axes(say("passes over the text"), say("loss $L$")),
            plot.curve(range(number + 1), losses[: number + 1], role="result", strong=True),
            group(
                circle(0, 0, 6, strong=True), at=plot.at((number, losses[number])), role="result", key="loss"
            ),
        )

    def _table(self, number: int) -> Panel:
        C = self.run[number].theta.C
        grid = Grid(80, 40, C.shape, 56, min(36, 272 / len(C)))
        scale = float(np.abs(self.run[-1].theta.C).max())
        return Panel(
            200,
            HEIGHT,
            rich(126, 16, say("Word vectors $C$")),
            grid.row_labels(self.rows, width=72),
            grid.cells(C, scale=scale),
            grid.shape_label(),
        )

    def steps(self) -> list[Step]:
        captions = (
            "Start again from the random weights, and learn from all $T = @T$ words of the text at once: "
            "the loss is their mean. With $D = @D$, each row of $C$ can be drawn as a point.",
            "After @number passes, each one a step against the mean gradient. A word's point is pulled "
            "wherever it helps to predict what follows it.",
            "After @number passes. Words that are followed by the same words get the same pulls. Watch for "
            "points that travel together.",
            "After @number passes. The closest two points are **“@one”** and **“@other”**. Nobody said which "
            "words are alike: the network has only tried to guess what comes next.",
        )
        one, other = (self.rows[row] for row in closest_rows(self.run[-1].theta.C))
        return [
            Step(
                "Train",
                [self._table(number), self.map(number, trails=True), self._curve(number)],
                say(caption, number=number, T=len(self.passage.tokens), D=D, one=one, other=other),
                LOSS,
                tex(
                    r"\text{pass }@number\colon\quad L \approx \result{@loss}",
                    number=number,
                    loss=self.run[number].loss,
                ),
            )
            for number, caption in zip(SHOWN_PASSES, captions, strict=True)
        ]

    def unseen_steps(self) -> list[Step]:
        counts = count_next(self.passage.ids, self.asked, len(self.words))
        theta = self.run[-1].theta
        added, p = add_k(counts, 1), nnlm(theta, self.asked, 0).p
        best = int(p.argmax())
        values = {
            "said": self.said,
            "best": self.words[best],
            "p": small(p[best]),
            "n": len(self.words),
            "c": counts[best],
            "total": counts.sum(),
            "added": added.p[best],
        }
        given = r"P(\context{@best} \mid \centre{@said})"

        def panels(answered: bool) -> list[Panel]:
            high = max(p.max(), added.p.max())
            counted = distribution(say("Counts"), self.words, counts, "negative", high=max(counts.max(), 1))
            return [
                self.map(PASSES, trails=False),
                counted if counts.any() else Panel(150, HEIGHT, counted.parts),
                distribution(say("Add-1 smoothing"), self.words, added.p, "muted", high=high),
                distribution(say("The network"), self.words, p, "context", shown=answered, high=high),
            ]

        return [
            Step(
                "Unseen",
                panels(False),
                say(
                    "What follows [centre:“@said”]? This text offers no new history, so counting "
                    "has an answer too. Use $N = 3$ and sentences that open in different ways to get one."
                    if counts.any()
                    else "What follows [centre:“@said”]? Nothing in the text does, so every count is 0. "
                    "Smoothing can only shrug, and gives all @n words the same.",
                    **values,
                ),
                r"P(\context{w} \mid \centre{h}) = \frac{c(\centre{h}, \context{w}) + 1}{c(\centre{h}) + "
                "|V|}",
                tex(given + r" = \frac{@c + 1}{@total + @n} \approx @added", **values),
            ),
            Step(
                "Unseen",
                panels(True),
                say(
                    "The network never sees words, only their [centre:points], and near points give near "
                    "answers. So it borrows from the histories that lie close by, and gives "
                    "[context:“@best”] $@p$.",
                    **values,
                ),
                NETWORK,
                tex(given + r" \approx \result{@p}", **values),
            ),
        ]


def kept_and_thrown(words: tuple[str, ...], theta: Weights, word: int) -> list[Panel]:
    """A word's vector beside what the network puts out for that word."""
    grid = Grid(80, 44, (len(words), D), 56, min(38, 280 / len(words)))
    frame: Drawing = grid.outline(word, 0, 1, D, role="centre")
    return [
        Panel(
            260,
            HEIGHT - 20,
            rich(136, 16, say("[centre:✓ Its vector:] a row of $C$")),
            grid.row_labels(words, width=72, roles={word: "centre"}),
            grid.cells(theta.C[:-1], active=np.arange(len(words))[:, None] == word),
            frame,
        ),
        distribution(say("[negative:✗ The output] for it"), words, nnlm(theta, [word], 0).p, "muted"),
    ]
