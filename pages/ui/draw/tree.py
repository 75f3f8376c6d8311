"""A binary tree with its words along the bottom."""

from typing import Unpack

from lectures_core.formulas.huffman import Tree
from pages.ui.draw.svg import Marks, Point, box, group, path, text

FORK_RADIUS = 14
LEAF_HEIGHT = 28


class TreeLayout:
    """The root stands at height `top`, and the words' boxes begin at `bottom`."""

    def __init__(self, tree: Tree, width: float, top: float, bottom: float) -> None:
        self.tree, self.slot = tree, width / tree.leaves
        self.order = self.words_under(tree.root)
        self.places: list[Point] = [
            ((self.order.index(word) + 0.5) * self.slot, bottom) for word in range(tree.leaves)
        ]
        levels = [0] * tree.leaves
        for left, right in tree.children.tolist():
            levels.append(max(levels[left], levels[right]) + 1)
            x = (self.places[left][0] + self.places[right][0]) / 2
            self.places.append((x, bottom - (bottom - top) * levels[-1] / int(tree.depths.max())))

    def words_under(self, node: int) -> list[int]:
        """From left to right."""
        if node < self.tree.leaves:
            return [node]
        left, right = self.tree.children[node - self.tree.leaves].tolist()
        return self.words_under(left) + self.words_under(right)

    def _above(self, node: int) -> Point:
        return self.places[self.tree.leaves + self.tree.forks_above[node]]

    def branch(self, node: int, thickness: float | None = None, **marks: Unpack[Marks]) -> str:
        """The way into a node: sideways from its fork, then down, so that branches never cross."""
        (x0, y0), (x1, y1) = self._above(node), self.places[node]
        side = 1 if x1 > x0 else -1
        end = y1 - (2 if node < self.tree.leaves else FORK_RADIUS + 2)
        corner = f"H{x1 - side * 8:.1f}q{side * 8} 0 {side * 8} 8"
        outline = f"M{x0 + side * (FORK_RADIUS + 2):.1f} {y0:.1f}{corner}V{end:.1f}"
        return path(outline, thickness=thickness, **marks)

    def branch_label(self, node: int, label: str, **marks: Unpack[Marks]) -> str:
        x, (fork_x, y) = self.places[node][0], self._above(node)
        return text(x + (3 if x > fork_x else -3), y - 13, label, size=14, **marks)

    def leaf(self, word: int, label: str, **marks: Unpack[Marks]) -> str:
        width = min(self.slot - 3, 84)
        return group(
            box(-width / 2, 0, width, LEAF_HEIGHT),
            text(0, LEAF_HEIGHT / 2, label, width=width - 2),
            at=self.places[word],
            **marks,
        )

    def under_leaf(self, word: int, row: int, label: str, **marks: Unpack[Marks]) -> str:
        x, y = self.places[word]
        return text(x, y + LEAF_HEIGHT + 13 + 19 * row, label, size=15, width=self.slot - 2, **marks)
