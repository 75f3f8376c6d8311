"""One window in two orders, and one window under both models."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from lectures_core.formulas.cbow import cbow, running_mean
from lectures_core.formulas.skip_gram import skip_gram
from pages.predicting.cbow.example import Example
from pages.predicting.cbow.one_window import MEAN
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.bars import Bars
from pages.ui.draw.network import unit
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, Point, arrow, box, rich, text
from pages.ui.draw.tokens import Chip
from pages.ui.markup import Html, Role, equals, factor, num, say, tex, total
from pages.ui.steps import Panel, Step

WIDTH = 490


def jumbled(context: tuple[int, ...]) -> tuple[int, ...]:
    return context[::-1] if context != context[::-1] else (*context[1:], context[0])


def _frame(*parts: Drawing) -> Panel:
    return Panel(
        WIDTH,
        HEIGHT,
        box(1, 1, WIDTH - 2, HEIGHT - 2, filled=False, role="muted", faded=True, radius=10),
        parts,
    )


def order_panels(example: Example) -> list[Panel]:
    """The window as it is, jumbled, and jumbled with its result still hidden."""
    V, U, words = example.weights.V, example.weights.U, example.words
    orders = example.context, jumbled(example.context)
    plot = Plot.around(12, 56, 272, 278, *(running_mean(V, order) for order in orders))
    gap = sum(position < example.window.position for position in example.window.context_positions)

    def phrase(order: Sequence[int]) -> list[str]:
        shown = [words[w] for w in order]
        shown.insert(gap, "?")
        left = (WIDTH - 68 * len(shown)) / 2
        return [
            Chip(word, left + 68 * k, 14, 64, 28).draw(role="centre" if k == gap else "context")
            for k, word in enumerate(shown)
        ]

    def worked(order: Sequence[int]) -> list[Drawing]:
        stops, rows = running_mean(V, order), Rows(len(words), tallest=30)
        p = cbow(V, U, order, example.c).output.softmax.probabilities
        bars = Bars(290, 82, 194, p.max(), row_height=rows.height, label_width=64, number_width=42)
        places = np.vstack([stops[-1], (stops[:-1] + stops[1:]) / 2])
        marks = [Marks(role="result", strong=True), *(Marks(role="context") for _ in order)]
        return [
            plot.arrow(stops[-1], role="result", dashed=True),
            [plot.arrow(end, start, role="context", thickness=2.4) for start, end in pairwise(stops)],
            plot.dot(stops[-1], 6, role="result"),
            plot.labels(
                places,
                ["h", *(words[w] for w in order)],
                marks,
                avoid=[*pairwise(stops), (stops[0], stops[-1])],
            ),
            rich(390, 66, say(r"$p(x \mid \context{C})$")),
            bars.draw(words, p, marks=lambda i: Marks(role="centre" if i == example.c else "muted")),
        ]

    unknown = text(386, 190, "?", size=40, role="muted")
    return [
        _frame(phrase(orders[0]), plot.cross(), worked(orders[0])),
        _frame(phrase(orders[1]), plot.cross(), worked(orders[1])),
        _frame(phrase(orders[1]), plot.cross(), unknown),
    ]


def order_steps(example: Example) -> list[Step]:
    orders = example.context, jumbled(example.context)
    captions = [
        "Back to the starting weights. The mean is a walk from the origin: $1/@N$ of each word's vector, "
        "tip to tail. On the right the same words are jumbled. Where will that walk end?",
        "Another route, the same end. Addition ignores order, so $h$, the probabilities and the loss are all "
        "unchanged. To CBOW a window is only a **bag of words**.",
    ]
    if orders[0] == orders[1]:
        captions = [
            "The mean is a walk from the origin: $1/@N$ of each word's vector, tip to tail.",
            "This context has only one different word, so there is nothing to jumble. Choose a centre with "
            "two different neighbours.",
        ]
    steps, (plain, shown, hidden) = [], order_panels(example)
    for both, order, caption in zip((False, True), orders, captions, strict=True):
        step = cbow(example.weights.V, example.weights.U, order, example.c)
        numbers = tex(
            r"\frac{1}{@N} (@terms) \wrap @equals \result{@h}, \quad \wrap J \approx @loss",
            N=len(order),
            terms=total(tex(r"\context{v_{@word}}", word=example.words[w]) for w in order),
            equals=equals(step.h),
            h=step.h,
            loss=step.loss,
        )
        symbols = r"\context{v_a} + \context{v_b} = \context{v_b} + \context{v_a}" if both else MEAN
        steps.append(
            Step("Order", [plain, shown if both else hidden], say(caption, N=len(order)), symbols, numbers)
        )
    return steps


def _flow(
    title: Html,
    inputs: Sequence[str],
    outputs: Sequence[tuple[str, float]],
    roles: tuple[Role, Role],
    hidden: str,
    backward: bool,
    summary: Html,
) -> Panel:
    """Inputs, the hidden layer and the predictions with their losses; `backward` turns the arrows round."""
    hub = 222.0, 172.0

    def heights(count: int) -> list[float]:
        return [hub[1] + (k - (count - 1) / 2) * min(54, 236 / count) for k in range(count)]

    def link(start: Point, end: Point, share: float = 1) -> str:
        if backward:
            return arrow(end, start, role="gradient", thickness=0.6 + 4 * share)
        return arrow(start, end, role="muted")

    # What each input gets of the predictions' gradients.
    received = f"1/{len(inputs)}" if len(inputs) > 1 else f"all {len(outputs)}" if len(outputs) > 1 else "all"
    parts: list[Drawing] = [
        rich(WIDTH / 2, 24, title, size=18),
        unit(hub, 26, ""),
        rich(*hub, say(hidden), size=18),
    ]
    for word, y in zip(inputs, heights(len(inputs)), strict=True):
        parts += [
            Chip(word, 54, y - 15, 76, 30).draw(role=roles[0]),
            link((136, y), (hub[0] - 30, hub[1] + (y - hub[1]) / 5), 1 / len(inputs)),
            backward and text(48, y, received, anchor="end", size=15, role="gradient", strong=True),
        ]
    for (word, loss), y in zip(outputs, heights(len(outputs)), strict=True):
        parts += [
            Chip(word, 318, y - 15, 76, 30).draw(role=roles[1]),
            link((hub[0] + 30, hub[1] + (y - hub[1]) / 5), (312, y)),
            text(402, y, f"loss {num(loss)}", anchor="start", size=15, role="result"),
        ]
    return _frame(parts, rich(WIDTH / 2, HEIGHT - 24, summary))


def compare_steps(example: Example) -> list[Step]:
    V, U, c, context = example.weights.V, example.weights.U, example.c, example.context
    centre, around = example.words[c], [example.words[w] for w in context]
    pair_losses, window_loss = [skip_gram(V, U, c, o).loss for o in context], cbow(V, U, context, c).loss
    sizes = {"N": len(context), "rows": len(set(context))}

    def panels(backward: bool, left: str, right: str) -> list[Panel]:
        predictions = list(zip(around, pair_losses, strict=True))
        return [
            _flow(
                say("**CBOW**"),
                around,
                [(centre, window_loss)],
                ("context", "centre"),
                r"$\result{h}$",
                backward,
                say(left, **sizes),
            ),
            _flow(
                say("**Skip-gram**"),
                [centre],
                predictions,
                ("centre", "context"),
                r"$\centre{v_c}$",
                backward,
                say(right, **sizes),
            ),
        ]

    return [
        Step(
            "Compare",
            panels(False, "predictions: **1**", "predictions: **@N**"),
            say(
                "The same window and the same weights under both models. CBOW makes one prediction; "
                "skip-gram makes one for each neighbour. That is why CBOW gets through a text faster."
            ),
            r"-\log p(\centre{c} \mid \context{C}) \quad \wrap \text{or} \quad -\sum_{\context{o} \in "
            r"\context{C}} \log p(\context{o} \mid \centre{c})",
            tex(
                r"\text{CBOW: } \result{@one}, \quad \wrap \text{skip-gram: } @terms \wrap \approx "
                r"\result{@sum}",
                one=window_loss,
                terms=total(map(factor, pair_losses)),
                sum=sum(pair_losses),
            ),
        ),
        Step(
            "Compare",
            panels(True, "rows of $V$ that move: **@rows**", "rows of $V$ that move: **1**"),
            say(
                "On the way back, CBOW splits one gradient among its inputs. Skip-gram gives the centre a "
                "whole gradient from each neighbour. That is one reason why it is often preferred for rare "
                "words."
            ),
            r"\frac{1}{N} \gradient{\frac{\partial J}{\partial h}} \quad \wrap \text{or} \quad "
            r"\sum_{\context{o} \in \context{C}} \gradient{\frac{\partial J_o}{\partial v_c}}",
            tex(
                r"\text{gradients per input:} \quad \wrap \text{CBOW } \frac{1}{@N}, \quad \text{skip-gram "
                "} @N",
                **sizes,
            ),
        ),
    ]
