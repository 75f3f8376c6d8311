"""The reader's inputs, the negatives that are drawn for their pair, and what the model makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lectures_core.formulas.negative_sampling import (
    NegativeSampling,
    draw_cells,
    negative_sampling,
    noise_distribution,
    table_size,
    unigram_table,
)
from lectures_core.lessonkit import Content, Role
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import MAMA, Changes, Inputs, Pick, Slider, Text
from lectures_core.lessons.shared.sigmoids import RATES, WHOLE, State, second_word
from lectures_core.lessons.shared.words import centres, neighbours, telling_word


class SamplingInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(24, WHOLE))
    window = Slider(1, range(1, 4), advanced=True)
    centre = Pick("мыла", centres, fallback=second_word(centres))
    context = Pick(
        "раму",
        neighbours,
        fallback=lambda inputs: telling_word(inputs.text, neighbours(inputs), inputs.centre),
    )
    negatives = Slider(3, range(1, 8))
    exponent = Slider(0.75, (0, 0.25, 0.5, 0.75, 1))
    rate = Slider(0.5, RATES, advanced=True)
    seed = Slider(28, range(1, 51), advanced=True)
    v, u = Changes(largest=3), Changes(largest=3)


@dataclass(frozen=True, eq=False)
class Pair:
    """The observed word `o` and its negatives, under these vectors."""

    words: Sequence[Content]
    state: State
    o: int
    negatives: Sequence[int]

    @cached_property
    def record(self) -> NegativeSampling:
        return negative_sampling(self.state.v, self.state.U, self.o, self.negatives)

    def updated(self, eta: float) -> "Pair":
        return replace(self, state=self.state.stepped(self.record.grad_v, self.record.grad_U, eta))

    @property
    def examples(self) -> list[int]:
        return [self.o, *self.negatives]

    @cached_property
    def roles(self) -> dict[int, Role]:
        return {word: "context" if word == self.o else "negative" for word in self.examples}

    @property
    def names(self) -> dict[str, Content]:
        return {"centre": self.state.centre, "context": self.words[self.o]}


class Scene:
    def __init__(self, inputs: SamplingInputs) -> None:
        vocabulary = inputs.text.vocabulary
        self.inputs, self.words, o = inputs, vocabulary.words, vocabulary.index[inputs.context]
        self.neighbours = [vocabulary.index[word] for word in neighbours(inputs)]
        self.noise = noise_distribution(vocabulary.counts, inputs.exponent)
        self.table = unigram_table(self.noise.probabilities, table_size(self.noise.probabilities))
        self.cells_per_word = np.bincount(self.table, minlength=len(self.words))
        self.cells = draw_cells(self.table, inputs.negatives, np.random.default_rng(inputs.seed), avoid=o)
        self.pair = Pair(self.words, State.of(inputs), o, self.table[self.cells].tolist())
        self.rare, self.common = int(vocabulary.counts.argmin()), int(vocabulary.counts.argmax())

    @cached_property
    def rows(self) -> Axis:
        """Of a large vocabulary: the commonest words, the observed one and a rare one, in that order."""
        keep, is_large = [self.pair.o, self.rare], len(self.words) > WHOLE
        return Axis(self.words, room=WHOLE, keep=keep, by=self.noise.counts, ranked=is_large)

    @cached_property
    def caught(self) -> list[str]:
        """The negatives that do stand near the centre word."""
        return [self.words[word] for word in self.pair.negatives if word in self.neighbours]
