"""The tree, with probability flowing down it."""

from collections.abc import Collection
from functools import cache

from lectures_core.formulas.hierarchical_softmax import flow
from pages.predicting.hierarchical_softmax.example import Example
from pages.predicting.word2vec.layout import HEIGHT
from pages.ui.draw.network import unit
from pages.ui.draw.svg import rich
from pages.ui.draw.tree import FORK_RADIUS, TreeLayout
from pages.ui.markup import Role, equals, num, say
from pages.ui.steps import Panel

TOP, BOTTOM = 56, 272


def fork_symbol(fork: int) -> str:
    return "u" + "₁₂₃₄₅₆₇₈"[fork]


class FlowPicture:
    def __init__(self, example: Example, *, first_leaf_step: int | None = None) -> None:
        self.example, self.tree, self.first_leaf_step = example, example.tree, first_leaf_step
        self.width = min(max(58 * self.tree.leaves, 380), 490)
        self.layout = TreeLayout(self.tree, self.width, TOP, BOTTOM)
        self.flow = flow(example.v, example.U, self.tree)
        title = say(
            r"The centre: $\centre{v_{@centre} @equals @v}$",
            centre=example.centre,
            equals=equals(example.v),
            v=example.v,
        )
        self.title = rich(self.width / 2, 13, title, size=15)
        self._branches = cache(self._branch)
        self._nodes = cache(self._node)

    def route(self, node: int) -> list[int]:
        """The nodes from the root down to this one."""
        return [*(self.tree.path(node)[0] + self.tree.leaves).tolist(), node]

    def _branch(self, node: int, known: bool, chosen: bool) -> str:
        layout, name = self.layout, f"branch:{node}"
        if not known:
            return layout.branch(node, role="context" if chosen else "muted", dashed=chosen, name=name)
        role: Role = "context" if chosen else "muted"
        sources = (f"fork:{self.tree.forks_above[node]}", f"U:{self.tree.forks_above[node]}:")
        return layout.branch(
            node, 1 + 11 * self.flow.reached[node], role=role, name=name
        ) + layout.branch_label(
            node, num(self.flow.turns[node]), role=role, strong=chosen, name=name, sources=sources
        )

    def _node(self, node: int, chosen: bool, reached: bool) -> str:
        layout, fork = self.layout, node - self.tree.leaves
        role: Role | None = "context" if chosen else None
        if fork >= 0:
            label = fork_symbol(fork)
            return unit(
                layout.places[node],
                FORK_RADIUS,
                label,
                role=role,
                strong=chosen,
                name=f"fork:{fork}",
                sources=(f"U:{fork}:",),
            )
        sources = [f"branch:{each}" for each in self.route(node)]
        step = None if self.first_leaf_step is None else self.first_leaf_step + layout.order.index(node)
        leaf = layout.leaf(
            node,
            self.example.words[node],
            role=role,
            strong=chosen,
            sources=sources,
            step=step,
            name=f"leaf:{node}",
        )
        p = layout.under_leaf(
            node, 0, num(self.flow.reached[node], 3), role="result", strong=chosen, sources=sources
        )
        return leaf + p * reached

    def panel(self, word: int | None, *, forks: Collection[int], leaves: Collection[int] = ()) -> Panel:
        """The path to `word` stands out; the turns at `forks` and the probabilities of `leaves` are shown."""
        chosen = [] if word is None else self.route(word)
        branches = [
            self._branches(node, self.tree.forks_above[node] in forks, node in chosen)
            for node in range(self.tree.root)
        ]
        nodes = [self._nodes(node, node in chosen, node in leaves) for node in range(self.tree.root + 1)]
        return Panel(self.width, HEIGHT, self.title, branches, nodes)
