"""The reader's inputs, and the tree and vectors that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lectures_core.formulas.hierarchical_softmax import Flow, HierarchicalSoftmax, flow, hierarchical_softmax
from lectures_core.formulas.huffman import Tree, huffman
from lectures_core.lessonkit.inputs import MAMA, Changes, Inputs, Pick, Slider, Text
from lectures_core.lessons.shared.sigmoids import RATES, WHOLE, State, second_word
from lectures_core.lessons.shared.words import telling_word, vocabulary

# A large tree gets a step for only so many of its merges, and of its leaves.
FIRST_FEW = 3


class TreeInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(24, WHOLE))
    centre = Pick("мыла", vocabulary, fallback=second_word(vocabulary))
    context = Pick(
        "мылом",
        vocabulary,
        fallback=lambda inputs: telling_word(inputs.text, vocabulary(inputs), inputs.centre),
    )
    rate = Slider(0.5, RATES)
    seed = Slider(1, range(1, 51), advanced=True)
    v, u = Changes(largest=3), Changes(largest=3)


@dataclass(frozen=True, eq=False)
class Scene:
    """U has a row for each fork of the tree, and `o` is the word to predict."""

    words: Sequence[str]
    tree: Tree
    state: State
    o: int

    @classmethod
    def of(cls, inputs: TreeInputs) -> "Scene":
        words, state = inputs.text.vocabulary, State.of(inputs)
        return cls(
            words.words, huffman(words.counts), replace(state, U=state.U[:-1]), words.index[inputs.context]
        )

    @cached_property
    def path(self) -> HierarchicalSoftmax:
        return hierarchical_softmax(self.state.v, self.state.U, self.tree, self.o)

    @cached_property
    def flow(self) -> Flow:
        return flow(self.state.v, self.state.U, self.tree)

    def updated(self, eta: float) -> "Scene":
        return replace(self, state=self.state.stepped(self.path.grad_v, self.path.grad_U, eta))

    @property
    def is_whole(self) -> bool:
        return self.tree.leaves <= WHOLE

    @cached_property
    def route(self) -> list[int]:
        return self.tree.route(self.o)

    @cached_property
    def opened(self) -> Sequence[int]:
        """The forks that are drawn, from the root down. In a large tree the others fold into leaves."""
        return range(self.tree.root, self.tree.leaves - 1, -1) if self.is_whole else self.route[:-1]

    @cached_property
    def pieces(self) -> list[int]:
        """The leaves that are drawn, from left to right."""
        return self.tree.fringe(self.tree.root, self.opened)

    @cached_property
    def sizes(self) -> dict[int, int]:
        """How many words each of the pieces holds."""
        return {node: len(self.tree.fringe(node)) for node in self.pieces}

    @property
    def names(self) -> dict[str, str]:
        return {"centre": self.state.centre, "word": self.words[self.o]}
