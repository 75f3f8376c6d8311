"""The reader's words, their vectors and the question, with every answer that the steps compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.analogy import Analogy, analogy
from lectures_core.lessonkit import Content, Message, Refusal, Role
from lectures_core.lessonkit.inputs import Changes, Choice, Inputs, Numbers, Pick, Typed
from lectures_core.limits import TOKEN_CHARACTERS
from lectures_core.text.tokens import normalise

# Made up so that, as with real vectors, an input word wins unless it is excluded.
START = np.array([(4, 2), (-1, 4), (4, 4), (0.5, 6.5), (3, 5.5), (-4, -1)])
FEWEST_WORDS = 4
ROLES: tuple[Role, Role, Role] = ("negative", "centre", "context")
CONTEXTS = ("crown", "farm", "he", "she")
# The rows and columns of the counts, as the reader's language calls them.
COUNTED = [Message(f"counted.{word}") for word in ("man", "king", "woman", "queen")]
CONTEXT_NAMES = [Message(f"input-context.is-{word}") for word in CONTEXTS]


class Words(Typed[tuple[str, ...]]):
    def parse(self, typed: str, inputs: Any) -> tuple[str, ...]:
        words = tuple(normalise(typed).replace(",", " ").split())
        if not FEWEST_WORDS <= len(set(words)) == len(words) <= len(START):
            raise Refusal("wrong-words", fewest=FEWEST_WORDS, most=len(START))
        if max(map(len, words)) > TOKEN_CHARACTERS:
            raise Refusal("long-word", most=TOKEN_CHARACTERS)
        return words


class Counts(Numbers):
    def parse(self, typed: str, inputs: Any) -> Floats:
        if ((counts := super().parse(typed, inputs)) < 1).any():
            raise Refusal("count-too-small")
        return counts


class AnalogyInputs(Inputs):
    words = Words("man king woman queen girl apple")
    a = Pick("man", lambda inputs: inputs.words)
    b = Pick("king", lambda inputs: [word for word in inputs.words if word != inputs.a])
    c = Pick("woman", lambda inputs: [word for word in inputs.words if word not in (inputs.a, inputs.b)])
    x = Changes("words", largest=20)
    counts = Counts(
        "8 64 96 32;32 4 48 16;4 32 32 132;15 2 17 66", rows=range(4, 5), columns=range(4, 5), advanced=True
    )
    context = Choice(*CONTEXTS, advanced=True)


@dataclass(frozen=True, eq=False)
class Scene:
    words: Sequence[Content]
    x: Floats
    asked: tuple[int, int, int]  # the rows of a, b and c
    editable: bool = False

    @classmethod
    def of(cls, inputs: AnalogyInputs) -> "Scene":
        words = inputs.words
        # What is too small to print as other than 0 must also count as 0.
        x = inputs.x.applied(START[: len(words)]).round(9)
        return cls(words, x, (words.index(inputs.a), words.index(inputs.b), words.index(inputs.c)), True)

    def solved(self, *, normalise: bool = False, exclude: bool = False) -> Analogy:
        return analogy(self.x, *self.asked, normalise=normalise, exclude=exclude)

    @cached_property
    def stretched(self) -> "Scene":
        """With x_c twice as long."""
        x = self.x.copy()
        x[self.asked[2]] *= 2
        return Scene(self.words, x, self.asked)

    @property
    def named(self) -> dict[str, Content]:
        return {letter: self.words[i] for letter, i in zip("abc", self.asked, strict=True)}

    def roles(self, result: int | None = None) -> dict[int, Role]:
        """An input keeps its own colour, even as the result."""
        found: dict[int, Role] = {} if result is None else {result: "result"}
        return found | dict(zip(self.asked, ROLES, strict=True))
