"""What Huffman's short paths save, against a balanced tree and the full softmax."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lectures_core.formulas.huffman import Tree, balanced
from lectures_core.formulas.output_cost import zipf_cost
from pages.predicting.hierarchical_softmax.building import MEAN_LENGTH, WIDTH, mean_length, tree_panel
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, line, rich, text
from pages.ui.markup import Role, say, tex, tex_num
from pages.ui.steps import Panel, Step

SIZES = (10, 100, 1_000, 10_000)


@cache
def _growth() -> tuple[Panel, Panel]:
    costs, xs = [zipf_cost(size) for size in SIZES], np.log10(SIZES)
    series: tuple[tuple[str, Role, list[float]], ...] = (
        ("softmax", "negative", [cost.softmax for cost in costs]),
        ("balanced", "centre", [cost.balanced_tree for cost in costs]),
        ("Huffman", "context", [cost.huffman_tree for cost in costs]),
    )
    ticks = {x: f"{size:,}" for x, size in zip(xs, SIZES, strict=True)}
    plot = Plot(44, 44, 360, 250, (xs[0] - 0.2, xs[-1] + 0.1), (0, 20))
    chart: list[Drawing] = [
        plot.axes(say("words in the vocabulary, $n$"), say("scores per pair"), x_ticks=ticks)
    ]
    for name, role, values in series[1:]:
        x, y = plot.at((xs[-1], values[-1]))
        chart += [
            plot.curve(xs, values, role=role, strong=True),
            [plot.dot(point, role=role) for point in zip(xs, values, strict=True)],
            text(x + 10, y, name, anchor="start", role=role, strong=True),
        ]
    few = np.linspace(SIZES[0], plot.y_range[1], 8)
    x, y = plot.at((np.log10(few[-1]), few[-1]))
    chart += [
        plot.curve(np.log10(few), few, role="negative", strong=True),
        plot.dot((xs[0], SIZES[0]), role="negative"),
        text(x + 10, y + 16, "softmax: off the chart", anchor="start", role="negative", strong=True),
    ]
    rows = Rows(len(SIZES), tallest=46)
    table: list[Drawing] = [
        rich(80, rows.top - 16, say("$n$"), anchor="end"),
        line((10, rows.top), (420, rows.top), role="muted", thickness=1),
        [text(80, rows.y(k), f"{size:,}", anchor="end", size=17) for k, size in enumerate(SIZES)],
    ]
    for x, (name, role, values) in zip((195, 305, 415), series, strict=True):
        table.append(text(x, rows.top - 16, name, anchor="end", role=role, strong=True))
        shown = [f"{value:,}" if name == "softmax" else f"{value:.1f}" for value in values]
        table += [text(x, rows.y(k), each, anchor="end", size=17, role=role) for k, each in enumerate(shown)]
    return Panel(WIDTH, HEIGHT, chart), Panel(430, HEIGHT, table)


def cost_steps(tree: Tree, words: Sequence[str]) -> list[Step]:
    even, largest = balanced(tree.weights[: tree.leaves]), zipf_cost(SIZES[-1])
    means = {"huffman": tree.mean_code_length, "even": even.mean_code_length}
    return [
        Step(
            "Cost",
            [
                tree_panel(tree, words, say("**Huffman:** [result:@huffman] turns on average", **means)),
                tree_panel(even, words, say("**Balanced:** [result:@even] turns on average", **means)),
            ],
            say(
                "Any binary tree gives true probabilities; its shape decides the work, one score per turn. "
                "A balanced tree ignores the counts, and needs @even turns where Huffman's needs @huffman.",
                **means,
            ),
            MEAN_LENGTH,
            tex(r"\text{balanced: } @mean", mean=mean_length(even)),
        ),
        Step(
            "Cost",
            _growth(),
            say(
                "Now grow the vocabulary, with counts that fall as 1/rank, as in real text. Ten times the "
                "words means ten times the work for the softmax, but only a few more turns for a tree."
            ),
            r"\negative{n} \quad \text{against} \quad \centre{\log_2 n} \quad \wrap \context{\text{or less}}",
            tex(
                r"n = @n: \quad \negative{@n} \text{ scores against } \context{@turns}",
                n=SIZES[-1],
                turns=tex_num(largest.huffman_tree, 1),
            ),
        ),
    ]
