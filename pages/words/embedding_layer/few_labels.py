"""The same few labels, from arbitrary rows and from pretrained ones."""

from itertools import pairwise

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.embedding_layer import Classifier
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import peak
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, box, circle, group, line, path, rich, text
from pages.ui.markup import Html, Role, Tex, say, tex
from pages.ui.steps import Panel, Step
from pages.words.embedding_layer.example import (
    CLASSES,
    HEIGHT,
    LABELS,
    START_U,
    UNLABELLED,
    WORDS,
    pretrained_rows,
)

PASSES = 10
DRAWS = 10_000
CLASS_ROLES: tuple[Role, Role] = ("result", "context")
VERDICT = r"\text{animal if } u \cdot E_k > 0"
START, TRAINED, TESTED = range(3)


def _marker(y: int, place: tuple[float, float], *, solid: bool, key: str = "") -> str:
    """A disc for an animal and a square for a food; solid when the word has a label."""
    shape = (
        circle(0, 0, 7, filled=solid, strong=solid)
        if y
        else box(-6, -6, 12, 12, radius=1, filled=solid, strong=solid)
    )
    return group(shape, at=place, role=CLASS_ROLES[y], key=key)


def _animal_side(plot: Plot, u: Floats) -> Drawing:
    """The part of the plot in which u · e > 0, shaded."""
    (left, right), (low, high) = plot.x_range, plot.y_range
    corners = np.array([(left, low), (right, low), (right, high), (left, high), (left, low)])
    outline, border = [], []
    for a, b in pairwise(corners):
        if a @ u > 0:
            outline.append(plot.at(a))
        if (a @ u > 0) != (b @ u > 0):
            border.append(plot.at(a + (b - a) * (a @ u) / ((a - b) @ u)))
            outline.append(border[-1])
    shade = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in outline) + "Z"
    return (
        (path(shade, filled=True, thickness=0, role="context"), line(*border, role="context", dashed=True))
        if border
        else None
    )


class Run:
    def __init__(self, title: str, E: Floats, labels: dict[int, int], rate: float) -> None:
        self.title, self.labels = title, labels
        self.before = Classifier(E, START_U)
        self.after = self.before.trained(labels, rate, PASSES)
        self.right = self.after.right(LABELS)
        self.plot = Plot.around(8, 30, 464, HEIGHT - 62, self.before.E, self.after.E)

    def panel(self, phase: int) -> Panel:
        plot, model = self.plot, self.after if phase >= TRAINED else self.before
        title = text(8, 13, self.title, anchor="start", strong=True)
        names, marks = (
            list(WORDS),
            [Marks(role=CLASS_ROLES[y], strong=k in self.labels) for k, y in LABELS.items()],
        )
        if phase == TESTED:
            names = [f"{word} {'✓' if k in self.right else '✗'}" for k, word in enumerate(WORDS)]
            marks = [
                each if k in self.right else Marks(role="negative", strong=True)
                for k, each in enumerate(marks)
            ]
        return Panel(
            480,
            HEIGHT,
            title,
            phase == TESTED
            and text(472, 13, f"{len(self.right)} of {len(WORDS)} right", anchor="end", strong=True),
            plot.cross(),
            _animal_side(plot, model.u),
            [
                plot.arrow(model.E[k], self.before.E[k], role="gradient")
                for k in self.labels
                if phase >= TRAINED
            ],
            [
                _marker(y, plot.at(model.E[k]), solid=k in self.labels, key=f"{self.title} {k}")
                for k, y in LABELS.items()
            ],
            plot.labels(model.E, names, marks, size=16),
            self._key(HEIGHT - 14),
        )

    def score_bars(self, phase: int) -> Panel:
        scores, reach = (
            (self.after if phase >= TRAINED else self.before).scores,
            peak(self.before.scores, self.after.scores),
        )
        bars = Bars(4, 54, 470, reach, -reach, row_height=42, label_width=170)

        def marks(k: int) -> Marks:
            wrong = phase == TESTED and k not in self.right
            return Marks(role="negative" if wrong else CLASS_ROLES[LABELS[k]], strong=k in self.labels)

        names = [
            f"{word}: {CLASSES[self.labels[k]] if k in self.labels else 'no label'}"
            for k, word in enumerate(WORDS)
        ]
        return Panel(
            480,
            HEIGHT,
            rich(bars.position(0), 13, say("The classifier's score $u \\cdot E_k$")),
            text(bars.position(0) - 10, 40, "← food", size=14, anchor="end", role=CLASS_ROLES[0]),
            text(bars.position(0) + 10, 40, "animal →", size=14, anchor="start", role=CLASS_ROLES[1]),
            bars.draw(names, scores, marks=marks),
        )

    def _key(self, y: float) -> Drawing:
        entries = ((16, "animal"), (96, "food"), (164, "no label"), (262, "shaded: classed as an animal"))
        return (
            _marker(1, (16, y), solid=True),
            _marker(0, (96, y), solid=True),
            circle(164, y, 7, filled=False, role="muted"),
            box(254, y - 8, 16, 16, role="context", radius=2),
            [text(x + 13, y, meaning, size=14, anchor="start", role="muted") for x, meaning in entries],
        )

    def moved(self) -> Tex:
        moved = int(np.any(self.after.E != self.before.E, axis=1).sum())
        return tex(
            r"\text{rows moved: } \gradient{@moved} \text{ of } @n, \quad \wrap u \approx @u",
            moved=moved,
            n=len(WORDS),
            u=self.after.u,
        )

    def score(self) -> Tex:
        return tex(r"u \cdot E_k \approx @scores", scores=self.after.scores)


def few_labels_steps(E: Floats, labelled: int, rate: float) -> list[Step]:
    labels = {k: LABELS[k] for pair in zip(range(labelled // 2), range(3, 6), strict=False) for k in pair}
    unlabelled = {k: y for k, y in LABELS.items() if k not in labels}
    scratch, head_start = (
        Run("Arbitrary rows", E, labels, rate),
        Run("Pretrained rows", pretrained_rows(), labels, rate),
    )
    names = {"labelled": labelled, "n": len(WORDS), "passes": PASSES}

    def step(left: int, right: int | None, caption: Html, symbols: str, numbers: str) -> Step:
        stage = "Few labels" if right is None else "Pretrain"
        beside = scratch.score_bars(left) if right is None else head_start.panel(right)
        return Step(stage, [scratch.panel(left), beside], caption, symbols, numbers)

    if unlabelled:
        luck = scratch.after.share_right_by_luck(unlabelled, DRAWS, np.random.default_rng(0))
        tested = say(
            "Test all the words: @right of @n are right. Those without a label are right only by luck. Draw "
            "their rows afresh @draws times, and they score @luck%, like a tossed coin.",
            right=len(scratch.right),
            draws=DRAWS,
            luck=round(100 * luck),
            **names,
        )
        trained = (
            "Train for @passes passes over the labels. The labelled rows [gradient:move], and the border "
            "turns with $u$. The other rows get no gradient, and stay where they began."
        )
    else:
        tested = say(
            "Test all the words: @right of @n are right. But this took a label for every word, and few real "
            "tasks have that many.",
            right=len(scratch.right),
            **names,
        )
        trained = (
            "Train for @passes passes over the labels. Every word has one, so every row "
            "[gradient:moves], and the border turns with $u$."
        )
    update = r"E_i \leftarrow E_i - \eta \, \gradient{g} \quad \text{for labelled } i"
    return [
        step(
            START,
            None,
            say(
                "Draw each row of $E$ as a point. Labels cost human work, so they are usually scarce. Here "
                "@labelled of the @n words have one: the solid marks.",
                **names,
            ),
            VERDICT,
            tex(r"u = @u", u=START_U),
        ),
        step(TRAINED, None, say(trained, **names), update, scratch.moved()),
        step(TESTED, None, tested, VERDICT, scratch.score()),
        step(
            TESTED,
            START,
            say(
                "The remedy is to start from **pretrained** rows. These came from counting neighbours in "
                "@count made-up phrases, such as “@phrase”. Similar words already lie together.",
                count=len(UNLABELLED),
                phrase=UNLABELLED[1],
            ),
            r"E \leftarrow \text{vectors learnt from plain text}",
            tex(
                r"E_{@a} \approx @one, \quad \wrap E_{@b} \approx @other",
                a=WORDS[0],
                b=WORDS[1],
                one=head_start.before.E[0],
                other=head_start.before.E[1],
            ),
        ),
        step(
            TESTED,
            TRAINED,
            say(
                "Train on the same @labelled labels, in the same way. As the border turns to suit a labelled "
                "word, it suits that word's neighbours too.",
                **names,
            ),
            update,
            head_start.moved(),
        ),
        step(
            TESTED,
            TESTED,
            say(
                "Pretrained rows get @good of @n right, and arbitrary rows @poor. Plain text is plentiful, "
                "so the next lessons learn word vectors from text alone.",
                good=len(head_start.right),
                poor=len(scratch.right),
                **names,
            ),
            VERDICT,
            head_start.score(),
        ),
    ]
