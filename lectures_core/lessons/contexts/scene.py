"""Two words of a text, their contexts of one kind, and the lines that there is room to show."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import get_args

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.contexts import Contexts, Kind, contexts, count_table, kinship, squeezed
from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.lessonkit.inputs import Choice, Inputs, Pick, Slider, Text
from lectures_core.lessons.shared.words import FEW_WORDS, vocabulary
from lectures_core.phrases import phrases
from lectures_core.text.passage import Passage, read_passage

say = phrases(__file__)

KINDS: tuple[Kind, ...] = get_args(Kind)
LINES_PER_WORD, DENSE = 3, 3

DRINKS = """пил крепкий кофе у себя
подаётся чёрный кофе без всякого
ведь не кофе пить зашёл
умеренно крепкий чай с лимоном
завариваем чёрный чай кипящим
чтоб мне чай всегда пить"""


def translatable(text: str, message: str) -> Passage:
    """A page shows each word as its attribute of `message`, so the counts are the same in every language."""
    passage = read_passage(text)
    words = tuple(say(f"{message}.{word}") for word in passage.vocabulary.words)
    sentences = tuple(tuple(words[k] for k in line) for line in passage.ids)
    return replace(passage, sentences=sentences, vocabulary=replace(passage.vocabulary, words=words))


@lru_cache(maxsize=4)
def neighbour_counts(text: Passage, m: int) -> Ints:
    return count_table(text.ids, m)


@lru_cache(maxsize=8)
def dense_vectors(text: Passage, m: int) -> Floats:
    return squeezed(neighbour_counts(text, m), min(DENSE, len(text.vocabulary) - 1))


def others(inputs: "ContextsInputs") -> list[str]:
    return [word for word in vocabulary(inputs) if word != inputs.first]


def telling_first(inputs: "ContextsInputs") -> str:
    """Most pairs in a paragraph share no context, so start from the pair that shares most."""
    if inputs.numbered or len(inputs.text.vocabulary) <= FEW_WORDS:
        return vocabulary(inputs)[0]
    return vocabulary(inputs)[kinship(neighbour_counts(inputs.text, 1)).max(axis=1).argmax()]


def telling_second(inputs: "ContextsInputs") -> str:
    options, first = others(inputs), inputs.text.vocabulary.index[inputs.first]
    if inputs.numbered or len(inputs.text.vocabulary) <= FEW_WORDS:
        return options[2 % len(options)]
    return options[np.delete(kinship(neighbour_counts(inputs.text, 1))[first], first).argmax()]


class ContextsInputs(Inputs):
    text = Text(DRINKS, numbered=(60, 30))
    first = Pick("кофе", vocabulary, fallback=telling_first)
    second = Pick("чай", others, fallback=telling_second)
    context = Choice(*KINDS)
    window = Slider(1, (1, 2, 3))


@dataclass(frozen=True, eq=False)
class Scene:
    """The words a and b, which are side 0 and side 1. `is_own` if the reader's inputs decide them."""

    text: Passage
    a: str
    b: str
    kind: Kind = "both"
    m: int = 1
    is_own: bool = False

    @classmethod
    def of(cls, inputs: ContextsInputs) -> "Scene":
        return cls(inputs.text, inputs.first, inputs.second, inputs.context, inputs.window, is_own=True)

    @property
    def ids(self) -> list[int]:
        return [self.text.vocabulary.index[word] for word in (self.a, self.b)]

    @cached_property
    def found(self) -> list[Contexts]:
        return [contexts(self.text.ids, word, self.kind, self.m) for word in self.ids]

    @cached_property
    def cosine(self) -> Cosine:
        return cosine(*(each.counts for each in self.found))

    @property
    def seen(self) -> int:
        return int(np.count_nonzero(self.cosine.a + self.cosine.b))

    @property
    def shared(self) -> int:
        return int(np.count_nonzero(self.cosine.products))

    @cached_property
    def lines(self) -> list[list[int]]:
        """For each side, the occurrences with most shared neighbours. One that recurs counts for less."""
        a, b = (contexts(self.text.ids, word, "both", self.m) for word in self.ids)
        shared, chosen = a.counts * b.counts > 0, []
        for side in (a, b):
            merits = [sum(shared[k] / side.counts[k] for k in around) for around in side.found]
            chosen.append(sorted(np.argsort(np.negative(merits), kind="stable")[:LINES_PER_WORD].tolist()))
        return chosen

    @cached_property
    def interest(self) -> Ints:
        """Which contexts to show first: those in the chosen lines, then the shared, then any that occur."""
        in_lines = sum(side.after(lines) for side, lines in zip(self.found, self.lines, strict=True))
        return 4 * (in_lines > 0) + 2 * (self.cosine.products > 0) + (self.cosine.a + self.cosine.b > 0)
