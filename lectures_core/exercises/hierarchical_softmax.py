"""The probability of one word in a tree of four."""

from dataclasses import dataclass

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.hierarchical_softmax import HierarchicalSoftmax, hierarchical_softmax
from lectures_core.formulas.huffman import Tree, huffman
from lectures_core.formulas.softmax import sigmoid
from lectures_core.lessonkit.problems import Problem


@dataclass(frozen=True)
class Given:
    v: Floats
    U: Floats
    tree: Tree
    o: int
    step: HierarchicalSoftmax


def generate(rng: np.random.Generator) -> Problem[Given]:
    tree = huffman(rng.integers(1, 10, size=4))
    v = rng.choice([-1.0, 1.0], size=2)
    U = rng.integers(-2, 3, size=(3, 2)).astype(float)
    o = int(rng.integers(4))
    step = hierarchical_softmax(v, U, tree, o)
    slips = {
        "sign-ignored": sigmoid(step.scores).prod(),
        "sides-swapped": sigmoid(-step.signs * step.scores).prod(),
        "last-turn-only": step.turns[-1],
    }
    return Problem(Given(v, U, tree, o, step), float(step.products[-1]), slips)
