"""The reader's inputs, the factors of their matrix, and the windows through which it is seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.formulas.ppmi import ppmi
from lectures_core.formulas.svd import Svd, Truncation, svd, truncate
from lectures_core.lessonkit import Refusal, Role
from lectures_core.lessonkit.figures import Axis, peak
from lectures_core.lessonkit.inputs import MAMA, Choice, Inputs, Pick, Slider, Text
from lectures_core.lessonkit.numbers import same
from lectures_core.lessonkit.words import width
from lectures_core.lessons.shared.counts import Cell, counted
from lectures_core.lessons.shared.words import FEW_WORDS, telling_word, vocabulary
from lectures_core.text.passage import Passage

# Up to this size a matrix shows every row, and every layer has a step.
MOST_WORDS = 9
# Labels of more letters than this take the room of a column.
LONG_LABEL = 8


@lru_cache(maxsize=4)
def factorised(text: Passage, m: int, weighting: str) -> Svd:
    """The one costly calculation, which neither the rank nor the choice of words repeats."""
    X = counted(text, m).X
    if weighting == "ppmi" and (X := ppmi(X).ppmi).max() < 1e-6:
        raise Refusal("no-ppmi")
    return svd(X)


def other_words(inputs: "SvdInputs") -> list[str]:
    return [word for word in vocabulary(inputs) if word != inputs.first]


def likely_partner(inputs: "SvdInputs") -> str:
    """In a paragraph most words have no neighbour in common, so look among those that have."""
    others, index = other_words(inputs), inputs.text.vocabulary.index
    if len(index) <= FEW_WORDS:
        return others[2 % len(others)]
    X = counted(inputs.text, 1).X
    in_common = X @ X[index[inputs.first]]
    return telling_word(inputs.text, [word for word in others if in_common[index[word]]] or others)


class SvdInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(40, MOST_WORDS))
    rank = Slider(2, (*range(1, 10), 20, 50, 100))
    first = Pick("мама", vocabulary, fallback=lambda inputs: telling_word(inputs.text, vocabulary(inputs)))
    second = Pick("раму", other_words, fallback=likely_partner)
    weighting = Choice("raw", "ppmi", advanced=True)
    window = Slider(1, range(1, 5), advanced=True)
    angle = Slider(120, range(15, 360, 15), advanced=True)


@dataclass(frozen=True)
class Scene:
    """The factors, the rank that the reader asked for, and the two words to compare."""

    words: Sequence[str]
    factors: Svd
    wanted_rank: int
    first: int
    second: int

    @classmethod
    def of(cls, inputs: SvdInputs) -> "Scene":
        words, index = inputs.text.vocabulary.words, inputs.text.vocabulary.index
        factors = factorised(inputs.text, inputs.window, inputs.weighting)
        return cls(words, factors, inputs.rank, index[inputs.first], index[inputs.second])

    @property
    def n(self) -> int:
        return len(self.words)

    @property
    def k(self) -> int:
        return min(self.wanted_rank, self.n)

    @cached_property
    def best(self) -> Truncation:
        return truncate(self.factors, self.k)

    @cached_property
    def two(self) -> Truncation:
        """The mix of two patterns that the lesson opens with, whatever the rank."""
        return self.best if self.k == 2 else truncate(self.factors, 2)

    @cached_property
    def cosines(self) -> list[Cosine]:
        """Of the two words' long vectors, and of their short ones."""
        return [cosine(rows[self.first], rows[self.second]) for rows in (self.factors.X, self.best.vectors)]

    def is_tied(self, r: int) -> bool:
        """Whether patterns r and r + 1, counted from 1, are equally strong."""
        return 0 < r < self.factors.rank and same(*self.factors.sigma[r - 1 : r + 1])

    @cached_property
    def followed(self) -> Cell:
        """The cell whose arithmetic is written out: the biggest in the first word's row."""
        return self.first, self.biggest(self.first)

    def biggest(self, i: int) -> int:
        """In a long row, the cell must also be one that the strongest patterns say something about."""
        weights = 1e-6 + np.abs(self.two.X_hat[i]) if self.n > MOST_WORDS else 1
        return int(np.argmax(self.factors.X[i] * weights))

    @property
    def names(self) -> dict[str, str]:
        return {"first": self.words[self.first], "second": self.words[self.second]}

    @property
    def roles(self) -> dict[int, Role]:
        return {self.first: "centre", self.second: "context"}

    @cached_property
    def rows(self) -> Axis:
        """The two words, and those in like company whose arrows would not dwarf theirs."""
        X, pair, lengths = self.factors.X, list(self.roles), np.linalg.norm(self.two.vectors, axis=1)
        return Axis(
            self.words,
            room=MOST_WORDS if self.n <= MOST_WORDS else 8,
            keep=self.roles,
            by=(1 + X @ X[pair].sum(axis=0)) * (lengths <= 2 * lengths[pair].max()),
            roles={self.first: "centre"},
            pick="first",
        )

    def contexts(self, room: int) -> Axis:
        """The two words' own contexts, then those that the strongest patterns give them."""
        pair, followed = list(self.roles), self.followed[1]
        by = self.factors.X[pair].sum(axis=0) + 0.5 * np.abs(self.two.X_hat[pair]).sum(axis=0)
        return Axis(self.words, room=room, keep=[followed, self.biggest(self.second)], by=by)

    @cached_property
    def room(self) -> int:
        """For columns, where three or four matrices stand side by side."""
        shown = {*self.rows.shown, *self.contexts(5).shown}
        return 5 if max(width(self.words[i]) for i in shown) <= LONG_LABEL else 4

    @cached_property
    def columns(self) -> Axis:
        return self.contexts(self.room).marked({self.followed[1]: "context"})

    def patterns(self, count: int, room: int) -> Axis:
        """The first ones, and the first that is dropped."""
        keep = [0, self.k] if self.k < count else []
        return Axis(range(1, count + 1), room=room, keep=keep, rest="more")

    @cached_property
    def block(self) -> Svd:
        """The cells that are shown."""
        return self.factors.block(self.rows.shown, self.columns.shown)

    @cached_property
    def scale(self) -> float:
        """One colour scale for X and for everything that is compared with it."""
        return peak(self.block.X)
