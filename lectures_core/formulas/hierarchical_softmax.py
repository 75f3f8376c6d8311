"""Hierarchical softmax: predict the path to a word, one left-or-right turn at a time."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.huffman import Tree
from lectures_core.formulas.softmax import log_sigmoid, sigmoid


@dataclass(frozen=True)
class HierarchicalSoftmax:
    """The arrays before the loss have one entry per fork on the path, from the root down."""

    forks: Ints
    signs: Floats  # +1 where the path turns left, −1 where it turns right
    scores: Floats
    lefts: Floats  # the probability of turning left
    turns: Floats  # the probability of the turn taken
    products: Floats  # the running product of the turns; the last is p(o|c)
    losses: Floats
    errors: Floats  # ∂loss/∂score
    loss: float
    grad_v: Floats
    grad_U: Floats


def hierarchical_softmax(v: Floats, U: Floats, tree: Tree, o: int) -> HierarchicalSoftmax:
    """The loss −log p(o|c), where p(o|c) = Π_j σ(±u_jᵀv_c) over the forks on the way to word o.

    U has a row for each of the n − 1 forks, and none for the words.

    >>> from lectures_core.formulas.huffman import huffman
    >>> tree = huffman(np.array([1, 1, 2]))
    >>> step = hierarchical_softmax(np.array([1.0, 0.0]), np.eye(2), tree, o=0)
    >>> step.turns.round(4).tolist(), round(step.loss, 4)
    ([0.5, 0.7311], 1.0064)
    """
    forks, signs = tree.path(o)
    scores = U[forks] @ v
    lefts = sigmoid(scores)
    turns = sigmoid(signs * scores)
    losses = -log_sigmoid(signs * scores)
    loss = float(losses.sum())

    errors = lefts - (signs > 0)
    grad_v = errors @ U[forks]
    grad_U = np.zeros_like(U)
    grad_U[forks] = np.outer(errors, v)
    return HierarchicalSoftmax(
        forks, signs, scores, lefts, turns, turns.cumprod(), losses, errors, loss, grad_v, grad_U
    )


@dataclass(frozen=True)
class Flow:
    """Per node: the probability of the turn into it (1 for the root), and of reaching it at all."""

    turns: Floats
    reached: Floats


def flow(v: Floats, U: Floats, tree: Tree) -> Flow:
    """Pour probability 1 in at the root. Each fork only splits what it gets, so the words sum to 1."""
    turns = np.append(sigmoid(tree.signs * (U @ v)[tree.forks_above]), 1.0)
    reached = turns.copy()
    for node in reversed(range(tree.root)):
        reached[node] *= reached[tree.leaves + tree.forks_above[node]]
    return Flow(turns, reached)
