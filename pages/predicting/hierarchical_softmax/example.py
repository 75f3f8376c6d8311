"""The reader's settings, and the tree and vectors that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lectures_core.arrays import Floats
from lectures_core.formulas.descent import descend, starting_weights
from lectures_core.formulas.hierarchical_softmax import HierarchicalSoftmax, hierarchical_softmax
from lectures_core.formulas.huffman import Tree, huffman
from pages.predicting.word2vec import controls
from pages.ui.draw.word_matrix import short_words
from pages.ui.glosses import MAMA
from pages.ui.lesson.controls import Inputs, Pick
from pages.ui.lesson.text import Text


class HierarchicalSoftmaxInputs(Inputs):
    text = Text(MAMA, punctuation=True, max_tokens=24, max_words=9)
    centre = Pick("Centre word", "мыла", controls.vocabulary, fallback=1)
    context = Pick("Word to predict", "мылом", controls.vocabulary)
    rate = controls.rate_slider(0.5)
    seed = controls.seed_slider(1)


@dataclass(frozen=True)
class Example:
    """U has a row for each fork of the tree."""

    words: Sequence[str]
    centre: str
    tree: Tree
    v: Floats
    U: Floats
    o: int

    @cached_property
    def step(self) -> HierarchicalSoftmax:
        return hierarchical_softmax(self.v, self.U, self.tree, self.o)

    def updated(self, rate: float) -> "Example":
        return replace(
            self, v=descend(self.v, self.step.grad_v, rate), U=descend(self.U, self.step.grad_U, rate)
        )


def chosen_example(inputs: HierarchicalSoftmaxInputs) -> Example:
    vocabulary, words = inputs.text.vocabulary, short_words(inputs.text.vocabulary.words)
    c, o = vocabulary.index[inputs.centre], vocabulary.index[inputs.context]
    weights = starting_weights(len(words), inputs.seed)
    return Example(words, words[c], huffman(vocabulary.counts), weights.V[c], weights.U[:-1], o)
