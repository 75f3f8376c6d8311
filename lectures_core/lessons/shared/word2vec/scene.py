"""One example on its way through the network, under either model's names."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cbow import Cbow
from lectures_core.formulas.descent import Weights, starting_weights, update
from lectures_core.formulas.skip_gram import SkipGram
from lectures_core.formulas.softmax import FullSoftmax
from lectures_core.lessonkit import Role, leaders
from lectures_core.lessonkit.figures import Axis, peak
from lectures_core.lessonkit.words import width
from lectures_core.lessons.shared.words import centres, telling_word

RATES = (0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5)
ROOM = 8
SHORT_WORD = 6


def first_centre(inputs: Any) -> str:
    """In a short text the second word, which has a neighbour on each side."""
    first, *others = centres(inputs)
    return telling_word(inputs.text, [*others, first])


def start_of(inputs: Any) -> Weights:
    drawn = starting_weights(len(inputs.text.vocabulary), inputs.seed)
    return Weights(inputs.v.applied(drawn.V), inputs.u.applied(drawn.U))


@dataclass(frozen=True)
class Notation:
    """Colours and LaTeX. The target's role is also the name of the input that picks it."""

    input_role: Role
    hidden_role: Role
    target_role: Role
    input: str
    hidden: str
    target: str
    given: str

    def p(self, word: str) -> str:
        return rf"p({word} \mid {self.given})"


@dataclass(frozen=True)
class Scene:
    """The words numbered `inputs` predict `target`. `choices` holds what a click may give to each pick."""

    notation: Notation
    words: Sequence[str]
    inputs: Sequence[int]
    target: int
    predict: Callable[[Weights], SkipGram | Cbow]
    old: Weights
    eta: float
    choices: Mapping[str, Container[str]] = field(default_factory=dict)
    editable: bool = False

    def hidden(self, weights: Weights) -> Floats:
        record = self.predict(weights)
        return record.v if isinstance(record, SkipGram) else record.h

    @cached_property
    def h(self) -> Floats:
        return self.hidden(self.old)

    @cached_property
    def record(self) -> SkipGram | Cbow:
        return self.predict(self.old)

    @property
    def output(self) -> FullSoftmax:
        return self.record.output

    @property
    def p(self) -> Floats:
        return self.output.softmax.probabilities

    @cached_property
    def new(self) -> Weights:
        return update(self.old, self.record, self.eta)

    @cached_property
    def input_rows(self) -> list[int]:
        return list(dict.fromkeys(self.inputs))

    @property
    def followed(self) -> int:
        """The input that the steps work out: the one with the largest share."""
        return max(self.inputs, key=self.inputs.count)

    @cached_property
    def rivals(self) -> list[int]:
        """The wrong answers that the model believes in most."""
        return leaders(np.where(self.mask([self.target]), -np.inf, self.output.softmax.scores))

    @cached_property
    def scale(self) -> float:
        return peak(self.old.V, self.old.U, self.new.V, self.new.U)

    @cached_property
    def is_roomy(self) -> bool:
        """Short words leave room for longer lines between the layers."""
        return all(width(self.words[row]) <= SHORT_WORD for row in self.shown)

    def mask(self, rows: Sequence[int]) -> np.ndarray:
        chosen = np.zeros(len(self.words), bool)
        chosen[list(rows)] = True
        return chosen

    def link(self, step: str) -> str | None:
        """A worked solution has only some of the steps, and nothing to pick."""
        return step if self.choices else None

    def _axis(self, roles: Mapping[int, Role], pick: str) -> Axis:
        """The words that matter, and then those that the text brings in near the target."""
        keep = {self.target, self.rivals[0], *self.inputs}
        return Axis(
            self.words,
            room=max(ROOM, len(keep) + 1),
            keep=keep,
            by=-np.abs(np.arange(len(self.words)) - self.target),
            roles=roles,
            pick=pick,
            choices=self.choices.get(pick, ()),
            rest="more",
        )

    @cached_property
    def input_axis(self) -> Axis:
        return self._axis(dict.fromkeys(self.inputs, self.notation.input_role), "centre")

    @cached_property
    def output_axis(self) -> Axis:
        return self._axis({self.target: self.notation.target_role}, self.notation.target_role)

    @property
    def shown(self) -> list[int]:
        return self.output_axis.shown
