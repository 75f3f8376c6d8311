"""Binary trees over a vocabulary. Huffman's gives frequent words the shortest paths."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.phrases import phrases

say = phrases(__file__)


@dataclass(frozen=True)
class Tree:
    """Nodes 0 … n−1 are the words. Node n + k is the fork made by merge k, and owns row k of U."""

    children: Ints  # (n − 1) × 2: the left and right child of each fork
    weights: Ints  # per node: the summed count of the words under it

    @property
    def leaves(self) -> int:
        return len(self.children) + 1

    @property
    def root(self) -> int:
        return len(self.weights) - 1

    @cached_property
    def forks_above(self) -> Ints:
        """For every node but the root, the fork that it hangs from."""
        return np.argsort(self.children.ravel()) // 2

    @cached_property
    def signs(self) -> Floats:
        """For every node but the root, +1 if it is a left child and −1 if it is a right one."""
        return np.where(self.children[self.forks_above, 0] == np.arange(self.root), 1.0, -1.0)

    @cached_property
    def depths(self) -> Ints:
        """For every node, the number of turns from the root."""
        depths = np.zeros_like(self.weights, dtype=np.int64)
        level, depth = np.array([self.root]), 0
        while len(level):
            depths[level] = depth
            level = self.children[level[level >= self.leaves] - self.leaves].ravel()
            depth += 1
        return depths

    @property
    def mean_code_length(self) -> float:
        """The turns needed to reach a word, on average over the text."""
        return float(np.average(self.depths[: self.leaves], weights=self.weights[: self.leaves]))

    def path(self, node: int) -> tuple[Ints, Floats]:
        """The forks from the root down to a node, and the turn at each: +1 left, −1 right."""
        below: list[int] = []
        while node != self.root:
            below.insert(0, node)
            node = self.leaves + int(self.forks_above[node])
        return self.forks_above[below], self.signs[below]

    def route(self, node: int) -> list[int]:
        """The nodes from the root down to this one."""
        return [*(self.path(node)[0] + self.leaves).tolist(), node]

    def below(self, fork: int) -> list[int]:
        """The left and right child of a node that is a fork."""
        return self.children[fork - self.leaves].tolist()

    def fringe(self, node: int, opened: Container[int] | None = None) -> list[int]:
        """From left to right, the words under a node. A fork that is not `opened` stands for all of its own.

        >>> tree = huffman(np.array([1, 1, 3]))
        >>> tree.fringe(tree.root), tree.fringe(tree.root, opened=[tree.root])
        ([0, 1, 2], [3, 2])
        """
        if node < self.leaves or (opened is not None and node not in opened):
            return [node]
        return [each for child in self.below(node) for each in self.fringe(child, opened)]

    def waiting(self, merges: int) -> list[int]:
        """The nodes that hang from nothing after so many merges, in the order in which they will be taken."""
        later = [*self.children[merges:].ravel().tolist(), self.root]
        return [node for node in later if node < self.leaves + merges]


def huffman(counts: Ints) -> Tree:
    """Join the two lightest nodes, the lighter on the left, until one is left.

    >>> huffman(np.array([2, 3, 3, 1, 3])).mean_code_length
    2.25
    """
    if len(counts) < 2:
        raise InputError(say("tree-too-small"))
    weights = counts.tolist()
    # Forks are made in order of weight, so the lightest node heads one of two sorted queues.
    words = deque(np.argsort(counts, kind="stable").tolist())
    forks: deque[int] = deque()

    def lightest() -> int:
        word_first = words and (not forks or weights[words[0]] <= weights[forks[0]])
        return (words if word_first else forks).popleft()

    children: list[int] = []
    while len(words) + len(forks) > 1:
        left, right = lightest(), lightest()
        children += left, right
        forks.append(len(weights))
        weights.append(weights[left] + weights[right])
    return Tree(np.array(children).reshape(-1, 2), np.array(weights))


def balanced(counts: Ints) -> Tree:
    """The tree that ignores the counts: every word is about log₂ n turns from the root.

    >>> balanced(np.array([8, 1, 1, 1])).depths[:4].tolist()
    [2, 2, 2, 2]
    """
    shape = huffman(np.ones_like(counts)).children
    # Unless n is a power of two, some words get an extra turn: the last ones in the vocabulary.
    shape = np.where(shape < len(counts), len(counts) - 1 - shape, shape)[:, ::-1]
    weights = counts.tolist()
    for left, right in shape.tolist():
        weights.append(weights[left] + weights[right])
    return Tree(shape, np.array(weights))
