"""Two words of a text, their contexts of one kind, and the lines and places that there is room to show."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import get_args

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.contexts import Contexts, Kind, contexts, count_table, kinship, squeezed
from lectures_core.formulas.cosine import Cosine, cosine, unit_rows
from lectures_core.lessonkit.inputs import Choice, Inputs, Pick, Slider, Text
from lectures_core.lessons.shared.words import FEW_WORDS, vocabulary
from lectures_core.text.passage import Passage

KINDS: tuple[Kind, ...] = get_args(Kind)
LINES_PER_WORD = 3
MOST_PLACES = 10
DENSE = 3

DRINKS = """пил крепкий кофе у себя
подаётся чёрный кофе без всякого
ведь не кофе пить зашёл
умеренно крепкий чай с лимоном
завариваем чёрный чай кипящим
чтоб мне чай всегда пить"""


@lru_cache(maxsize=4)
def neighbour_counts(text: Passage, m: int) -> Ints:
    return count_table(text.ids, m)


@lru_cache(maxsize=8)
def dense_vectors(text: Passage, m: int) -> Floats:
    return squeezed(neighbour_counts(text, m), min(DENSE, len(text.vocabulary) - 1))


@lru_cache(maxsize=2)
def _kinship(text: Passage) -> Floats:
    # Always with a window of 1, so that the two words stay when the reader changes it.
    return kinship(neighbour_counts(text, 1))


def others(inputs: "ContextsInputs") -> list[str]:
    return [word for word in vocabulary(inputs) if word != inputs.first]


def _goes_by_place(inputs: "ContextsInputs") -> bool:
    return inputs.numbered or len(inputs.text.vocabulary) <= FEW_WORDS


def telling_first(inputs: "ContextsInputs") -> str:
    """Most pairs in a paragraph share no context, so start from the pair that shares most."""
    return vocabulary(inputs)[0 if _goes_by_place(inputs) else _kinship(inputs.text).max(axis=1).argmax()]


def telling_second(inputs: "ContextsInputs") -> str:
    options, first = others(inputs), inputs.text.vocabulary.index[inputs.first]
    if _goes_by_place(inputs):
        return options[2 % len(options)]
    return options[np.delete(_kinship(inputs.text)[first], first).argmax()]


class ContextsInputs(Inputs):
    text = Text(DRINKS, numbered=(60, 30))
    first = Pick("кофе", vocabulary, fallback=telling_first)
    second = Pick("чай", others, fallback=telling_second)
    context = Choice(*KINDS)
    window = Slider(1, (1, 2, 3))


@dataclass(frozen=True, eq=False)
class Scene:
    """A side is 0 for the first word and 1 for the second. `is_own` if the reader's inputs decide it."""

    text: Passage
    pair: tuple[str, str]
    kind: Kind = "both"
    m: int = 1
    is_own: bool = False
    origin: "Scene | None" = None

    @classmethod
    def of(cls, inputs: ContextsInputs) -> "Scene":
        return cls(inputs.text, (inputs.first, inputs.second), inputs.context, inputs.window, is_own=True)

    @cached_property
    def kinds(self) -> dict[Kind, "Scene"]:
        """The same lines with each kind of context, this one first."""
        if self.origin:
            return self.origin.kinds
        return {self.kind: self} | {k: replace(self, kind=k, origin=self) for k in KINDS if k != self.kind}

    @property
    def names(self) -> dict[str, str]:
        return {"a": self.pair[0], "b": self.pair[1]}

    @property
    def ids(self) -> list[int]:
        return [self.text.vocabulary.index[word] for word in self.pair]

    @cached_property
    def found(self) -> list[Contexts]:
        return [contexts(self.text.ids, word, self.kind, self.m) for word in self.ids]

    @cached_property
    def cosine(self) -> Cosine:
        return cosine(*(each.counts for each in self.found))

    @cached_property
    def seen(self) -> list[int]:
        """The contexts of either word, in the order of the text."""
        return list(dict.fromkeys(k for each in self.found for around in each.found for k in around))

    @cached_property
    def shared(self) -> list[int]:
        return [k for k in self.seen if self.cosine.products[k]]

    @cached_property
    def lines(self) -> list[list[int]]:
        """For each side, the occurrences to show: those that do most to show what the two words share."""
        if self.origin:
            return self.origin.lines
        chosen: list[list[int]] = [[], []]
        wanted = set(self.shared)
        for lines, each in zip(chosen, self.found, strict=True):
            left, unseen = dict(enumerate(map(set, each.found))), set(wanted)
            while left and len(lines) < LINES_PER_WORD:
                merits = {at: (len(ks & unseen), len(ks & set(self.shared))) for at, ks in left.items()}
                lines.append(max(merits, key=merits.__getitem__))
                unseen -= left.pop(lines[-1])
            wanted -= unseen
        return [sorted(lines) for lines in chosen]

    @cached_property
    def in_lines(self) -> list[int]:
        sides = zip(self.found, self.lines, strict=True)
        return list(dict.fromkeys(k for each, lines in sides for at in lines for k in each.found[at]))

    @cached_property
    def places(self) -> list[int]:
        """The rows of the count vectors to show. Left and right keep those of both sides."""
        source = self if self.kind == "document" else self.kinds["both"]
        met = list(dict.fromkeys([*source.in_lines, *source.seen]))
        best = sorted(met, key=lambda k: (k not in source.in_lines, k not in source.shared))[:MOST_PLACES]
        return [k for k in met if k in best]

    @cached_property
    def likeness(self) -> Floats:
        """The first word's cosine with every word, by their neighbours on both sides."""
        directions = unit_rows(neighbour_counts(self.text, self.m))
        return directions @ directions[self.ids[0]]
