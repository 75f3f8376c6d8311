"""Huffman's tree, merge by merge."""

from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Ints
from lectures_core.formulas.huffman import Tree
from pages.predicting.word2vec.layout import HEIGHT, Rows
from pages.ui.draw.network import unit
from pages.ui.draw.svg import Drawing, Marks, box, circle, group, rich, text
from pages.ui.draw.tree import FORK_RADIUS, TreeLayout
from pages.ui.markup import Html, Role, Tex, equals, say, tex, total
from pages.ui.steps import Panel, Step

WIDTH = 496
MEAN_LENGTH = r"\text{mean turns} = \frac{\sum_w f(w) \cdot \text{turns}(w)}{\sum_w f(w)}"


def tree_panel(tree: Tree, words: Sequence[str], title: Html, *, merges: int | None = None) -> Panel:
    """The tree after so many merges, or the finished one with its turns counted."""
    layout, finished = TreeLayout(tree, WIDTH, 56, 262), merges is None
    made = tree.children.tolist()[:merges]
    latest = [] if finished or not made else [*made[-1], tree.leaves + len(made) - 1]

    def marks(node: int) -> Marks:
        return Marks(role="result" if node in latest else None, strong=node in latest, name=f"node:{node}")

    parts: list[Drawing] = [rich(WIDTH / 2, 13, title, size=15)]
    for fork, children in enumerate(tree.children.tolist()[len(made) :], tree.leaves + len(made)):
        parts += [layout.branch(child, 1, role="muted", faded=True, dashed=True) for child in children]
        parts.append(circle(*layout.places[fork], FORK_RADIUS, filled=False, role="muted", faded=True))
    for fork, children in enumerate(made, tree.leaves):
        newest = marks(fork) if fork in latest[-1:] else Marks(name=f"node:{fork}")
        parts += [layout.branch(child, **newest) for child in children]
        parts += [
            finished and layout.branch_label(child, side, role="muted")
            for child, side in zip(children, "LR", strict=True)
        ]
        linked = marks(fork) | Marks(sources=[f"node:{child}" for child in children])
        parts.append(unit(layout.places[fork], FORK_RADIUS, str(tree.weights[fork]), **linked))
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
    layout, rows = TreeLayout(tree, WIDTH, 0, 1), Rows(tree.leaves, tallest=46)
    taken = [*tree.children.ravel().tolist(), tree.root]
    waiting = [node for node in taken[2 * merges :] if node < tree.leaves + merges]
    unit_width = 170 / tree.weights[tree.root]
    parts: list[Drawing] = [
        rich(
            220,
            rows.top - 24,
            say("Still to be joined, lightest first" if len(waiting) > 1 else "Nothing is left to join"),
            size=15,
        )
    ]
    for row, node in enumerate(waiting):
        is_new = merges > 0 and node == tree.leaves + merges - 1
        label, width = (
            "all the words" if node == tree.root else " + ".join(words[w] for w in layout.words_under(node)),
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
                role="result" if is_new else "muted",
                strong=is_new,
                key=f"queue{node}",
                sources=(f"node:{node}",),
            )
        )
    if len(waiting) > 1:
        parts += [
            box(2, rows.top, 426, 2 * rows.height, filled=False, dashed=True, role="muted"),
            text(422, rows.top + rows.height, "next", anchor="end", size=14, role="muted"),
        ]
    return Panel(430, HEIGHT, parts)


def _turns(tree: Tree, words: Sequence[str]) -> Panel:
    """Each word's count beside the length of its path, the most frequent first."""
    order, rows = np.argsort(-tree.weights[: tree.leaves], kind="stable"), Rows(tree.leaves, tallest=46)
    labels = [words[word] for word in order]

    def column(x: float, values: Ints, role: Role) -> list[str]:
        bars = rows.bars(x, 160, values.max())
        return bars.draw(labels, values, marks=lambda k: Marks(role=role, sources=(f"node:{order[k]}",)))

    return Panel(
        430,
        HEIGHT,
        rows.words(96, labels, {}),
        rows.heading(160, "count", say("$f(w)$")),
        column(104, tree.weights[order], "muted"),
        rows.heading(324, "length of the code", say(r"$\result{\text{turns}(w)}$")),
        column(268, tree.depths[order], "result"),
    )


def mean_length(tree: Tree) -> Tex:
    order = TreeLayout(tree, WIDTH, 0, 1).order
    counts, turns = tree.weights[order], tree.depths[order]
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
                "Which tree? Frequent words are predicted most often, so they should get the shortest "
                "paths. Count the words, and queue them up with the rarest, or **lightest**, first."
            ),
            r"f(w) = \text{how often } w \text{ occurs}",
            tex("f = @counts", counts=tree.weights[TreeLayout(tree, WIDTH, 0, 1).order]),
        )
    ]
    for merges, (left, right) in enumerate(tree.children, 1):
        weights = {
            "a": tree.weights[left],
            "b": tree.weights[right],
            "sum": tree.weights[tree.leaves + merges - 1],
        }
        if merges == tree.leaves - 1:
            caption = (
                "Join the last two, and we have the **root**. Every merge made one [result:fork], so a "
                "tree of $n$ words has $n - 1$ of them."
            )
        elif merges == 1:
            caption = (
                "Huffman's rule: join the two lightest under a new [result:fork]. It weighs @sum, as much "
                "as both together, and goes back into the queue."
            )
        elif max(left, right) >= tree.leaves:
            caption = (
                "A fork is joined just like a word: @a and @b make a [result:fork] of @sum. Every word "
                "under it sinks one turn deeper."
            )
        else:
            caption = (
                "The two lightest now weigh @a and @b, and make a [result:fork] of @sum. Whatever is "
                "joined early ends up deep in the tree."
            )
        panels = [tree_panel(tree, words, title, merges=merges), _queue(tree, words, merges)]
        symbols = r"\result{f(\text{fork})} = f(\text{left}) + f(\text{right})"
        steps.append(
            Step(
                "Build", panels, say(caption, **weights), symbols, tex(r"@a + @b = \result{@sum}", **weights)
            )
        )
    caption = say(
        "Each word now has a [result:code]: its turns from the root, **L**eft or **R**ight. A word of this "
        "text is @mean turns away on average, and no binary tree can do better.",
        mean=tree.mean_code_length,
    )
    return [
        *steps,
        Step(
            "Build",
            [tree_panel(tree, words, title), _turns(tree, words)],
            caption,
            MEAN_LENGTH,
            mean_length(tree),
        ),
    ]
