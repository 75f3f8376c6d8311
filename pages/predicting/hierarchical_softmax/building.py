"""Huffman's tree, merge by merge, and what its short paths save."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lectures_core.formulas.huffman import Tree, balanced
from lectures_core.formulas.output_cost import zipf_cost
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.network import unit
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Drawing, Marks, box, group, line, rich, text
from pages.ui.draw.tree import FORK_RADIUS, TreeLayout
from pages.ui.markup import Html, Role, Tex, equals, say, tex, tex_num, total
from pages.ui.steps import Panel, Step

WIDTH = 496
MEAN_LENGTH = r"\text{mean turns} = \frac{\sum_w f(w) \cdot \text{turns}(w)}{\sum_w f(w)}"
SIZES = (10, 100, 1_000, 10_000)


def tree_panel(tree: Tree, words: Sequence[str], title: Html, *, merges: int | None = None) -> Panel:
    """The tree after so many merges, or the finished one with its turns counted."""
    layout, finished = TreeLayout(tree, WIDTH, 56, 262), merges is None
    made = tree.children.tolist()[:merges]
    latest = [] if finished or not made else [*made[-1], tree.leaves + len(made) - 1]

    def marks(node: int) -> Marks:
        return Marks(role="centre" if node in latest else None, strong=node in latest, name=f"node:{node}")

    parts: list[Drawing] = [rich(WIDTH / 2, 13, title, size=15)]
    for fork, children in enumerate(made, tree.leaves):
        parts += [layout.branch(child, **marks(fork)) for child in children]
        parts += [
            finished and layout.branch_label(child, side, role="muted")
            for child, side in zip(children, "LR", strict=True)
        ]
        sources = [f"node:{child}" for child in children]
        parts.append(
            unit(layout.places[fork], FORK_RADIUS, str(tree.weights[fork]), sources=sources, **marks(fork))
        )
    for word, label in enumerate(words):
        parts += [
            layout.leaf(word, label, **marks(word)),
            layout.under_leaf(word, 0, f"× {tree.weights[word]}", role="muted"),
        ]
        code = "".join("L" if sign > 0 else "R" for sign in tree.path(word)[1]) if finished else ""
        parts.append(finished and layout.under_leaf(word, 1, code, role="result", strong=True))
    return Panel(WIDTH, HEIGHT, parts)


def _queue(tree: Tree, words: Sequence[str], merges: int) -> Panel:
    """The nodes that still hang from nothing, lightest first: Huffman takes them in just this order."""
    layout, rows = TreeLayout(tree, WIDTH, 0, 1), Rows(tree.leaves)
    taken = [*tree.children.ravel().tolist(), tree.root]
    waiting = [node for node in taken[2 * merges :] if node < tree.leaves + merges]
    unit_width = 170 / tree.weights[tree.root]
    parts: list[Drawing] = [rich(220, rows.top - 24, say("Still to be joined, lightest first"), size=15)]
    for row, node in enumerate(waiting):
        is_new = merges > 0 and node == tree.leaves + merges - 1
        label, width = (
            " + ".join(words[word] for word in layout.words_under(node)),
            unit_width * tree.weights[node],
        )
        entry = (
            text(214, 0, label, anchor="end", width=205),
            box(222, -rows.height * 0.3, width, rows.height * 0.6, strong=True, radius=2),
            text(228 + width, 0, str(tree.weights[node]), anchor="start"),
        )
        parts.append(
            group(
                entry,
                at=(0, rows.y(row)),
                role="centre" if is_new else "muted",
                strong=is_new,
                key=f"queue{node}",
                sources=(f"node:{node}",),
            )
        )
    if len(waiting) > 1:
        parts += [
            box(2, rows.top, 426, 2 * rows.height, filled=False, dashed=True, role="result"),
            text(422, rows.top + rows.height, "next", anchor="end", size=14, role="result"),
        ]
    return Panel(430, HEIGHT, parts)


def _mean_length(tree: Tree) -> Tex:
    counts, turns = tree.weights[: tree.leaves], tree.depths[: tree.leaves]
    terms = total(
        (tex(r"@f \cdot \result{@turns}", f=f, turns=k) for f, k in zip(counts, turns, strict=True)), most=9
    )
    return tex(
        r"(@terms) / @tokens \wrap @equals \result{@mean}",
        terms=terms,
        tokens=counts.sum(),
        equals=equals(tree.mean_code_length),
        mean=tree.mean_code_length,
    )


def build_steps(tree: Tree, words: Sequence[str]) -> list[Step]:
    title = say("The words and their counts")
    steps = [
        Step(
            "Build",
            [tree_panel(tree, words, title, merges=0), _queue(tree, words, 0)],
            say(
                "The softmax scores all $n = @n$ words for every pair. Instead, hang the words on a binary tree, and predict "
                "only the **path** to the right one. Frequent words should get short paths.",
                n=tree.leaves,
            ),
            r"f(w) = \text{how often } w \text{ occurs}",
            tex("f = @counts", counts=tree.weights[: tree.leaves]),
        )
    ]
    for merges, (left, right) in enumerate(tree.children, 1):
        weights = {
            "a": tree.weights[left],
            "b": tree.weights[right],
            "sum": tree.weights[tree.leaves + merges - 1],
        }
        if merges == tree.leaves - 1:
            caption = "Join the last two, and we have the **root**. Every merge made one [centre:fork], so a tree of $n$ words has $n - 1$ of them."
        elif merges == 1:
            caption = "Huffman's rule: join the two lightest under a new [centre:fork]. It weighs @sum, as much as both together, and goes back into the queue."
        else:
            caption = "The two lightest now weigh @a and @b, and make a [centre:fork] of @sum. Whatever is joined early ends up deep in the tree."
        panels = [tree_panel(tree, words, title, merges=merges), _queue(tree, words, merges)]
        symbols = r"\centre{f(\text{fork})} = f(\text{left}) + f(\text{right})"
        steps.append(
            Step(
                "Build", panels, say(caption, **weights), symbols, tex(r"@a + @b = \centre{@sum}", **weights)
            )
        )
    caption = say(
        "Each word now has a [result:code]: its turns from the root, **L**eft or **R**ight. A word of this text is "
        "@mean turns away on average, and no binary tree can do better.",
        mean=tree.mean_code_length,
    )
    return [
        *steps,
        Step(
            "Build",
            [tree_panel(tree, words, title), steps[-1].panels[1]],
            caption,
            MEAN_LENGTH,
            _mean_length(tree),
        ),
    ]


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
                "Any binary tree gives true probabilities; its shape decides the work, one score per turn. A balanced tree "
                "ignores the counts, and needs @even turns where Huffman's needs @huffman.",
                **means,
            ),
            MEAN_LENGTH,
            tex(r"\text{balanced: } @mean", mean=_mean_length(even)),
        ),
        Step(
            "Cost",
            _growth(),
            say(
                "Now grow the vocabulary, with counts that fall as 1/rank, as in real text. Ten times the words means ten "
                "times the work for the softmax, but only a few more turns for a tree."
            ),
            r"\negative{n} \quad \text{against} \quad \centre{\log_2 n} \quad \wrap \context{\text{or less}}",
            tex(
                r"n = @n: \quad \negative{@n} \text{ scores against } \context{@turns}",
                n=SIZES[-1],
                turns=tex_num(largest.huffman_tree, 1),
            ),
        ),
    ]
