"""The reader's inputs, and the counts and parameters that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from lectures_core.arrays import Floats, steady
from lectures_core.formulas.co_occurrence import co_occurrence, require_pairs
from lectures_core.formulas.glove import (
    Fit,
    Parameters,
    Term,
    descend,
    glove_fit,
    glove_term,
    starting_parameters,
    train,
)
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import MAMA, Changes, Inputs, Pick, Slider, Text, Toggle
from lectures_core.lessons.shared.words import telling_word
from lectures_core.text.passage import Passage

EPOCHS = 16
ROOM = 6


@lru_cache(maxsize=4)
def _counts(text: Passage, m: int, by_distance: bool) -> Floats:
    return require_pairs(co_occurrence(text.ids, len(text.vocabulary), m, by_distance=by_distance)).X


def counts(inputs: "GloveInputs") -> Floats:
    return _counts(inputs.text, inputs.window, inputs.distance)


def centres(inputs: "GloveInputs") -> list[str]:
    return [inputs.text.vocabulary.words[i] for i in np.flatnonzero(counts(inputs).any(axis=1))]


def company(inputs: "GloveInputs") -> list[str]:
    vocabulary = inputs.text.vocabulary
    return [vocabulary.words[j] for j in np.flatnonzero(counts(inputs)[vocabulary.index[inputs.centre]])]


class GloveInputs(Inputs):
    text = Text(MAMA, punctuation=True, numbered=(60, 7))
    window = Slider(2, range(1, 5), advanced=True)
    distance = Toggle(advanced=True)
    x_max = Slider(3, (1, 2, 3, 4, 5, 10, 20, 100))
    alpha = Slider(0.75, (0.25, 0.5, 0.75, 1.0))
    centre = Pick("мама", centres, fallback=lambda inputs: telling_word(inputs.text, centres(inputs)))
    context = Pick(
        "мыла", company, fallback=lambda inputs: telling_word(inputs.text, company(inputs), inputs.centre)
    )
    rate = Slider(0.1, (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0), advanced=True)
    seed = Slider(7, range(1, 51), advanced=True)
    v, u, b, b_tilde = Changes(largest=3), Changes(largest=3), Changes(largest=3), Changes(largest=3)


@dataclass(frozen=True)
class Scene:
    """The counts with the words of their rows and columns, the settings, and the cell (i, j) to follow."""

    words: Sequence[str]
    contexts: Sequence[str]
    X: Floats
    x_max: float
    alpha: float
    eta: float
    start: Parameters
    i: int = 0
    j: int = 0

    @classmethod
    def of(cls, inputs: GloveInputs) -> "Scene":
        words, index = inputs.text.vocabulary.words, inputs.text.vocabulary.index
        changes, drawn = (
            (inputs.v, inputs.u, inputs.b, inputs.b_tilde),
            starting_parameters(len(words), inputs.seed),
        )
        start = Parameters(
            *(changed.applied(array) for changed, array in zip(changes, drawn.arrays, strict=True))
        )
        settings = inputs.x_max, inputs.alpha, inputs.rate
        return cls(
            words, words, counts(inputs), *settings, start, index[inputs.centre], index[inputs.context]
        )

    def term(self, theta: Parameters) -> Term:
        return glove_term(theta, self.X, self.i, self.j, self.x_max, self.alpha)

    @cached_property
    def first(self) -> Term:
        return self.term(self.start)

    @cached_property
    def updated(self) -> Parameters:
        """After one step on the followed cell."""
        return descend(self.start, self.first, self.eta)

    @cached_property
    def fit(self) -> Fit:
        return glove_fit(self.start, self.X, self.x_max, self.alpha)

    @cached_property
    def history(self) -> list[Fit]:
        return train(self.start, self.X, self.x_max, self.alpha, self.eta, EPOCHS)

    @cached_property
    def met(self) -> np.ndarray:
        return self.X > 0

    def as_table(self, values: Floats, elsewhere: float) -> Floats:
        """A value for each cell that has a term, laid out like X."""
        table = np.full(self.X.shape, elsewhere, float)
        table[self.met] = values
        return table

    def axes(self, i: int, j: int) -> tuple[Axis, Axis]:
        """A window on the cell (i, j) and the company of its two words."""
        centres = set(compress(self.words, self.X.sum(axis=1)))
        company = set(compress(self.contexts, self.met[self.i]))
        return (
            Axis(
                self.words,
                room=ROOM,
                keep=[i],
                by=self.X[:, j],
                roles={i: "centre"},
                pick="centre",
                choices=centres,
            ),
            Axis(
                self.contexts,
                room=ROOM,
                keep=[j],
                by=self.X[i],
                roles={j: "context"},
                pick="context",
                choices=company,
            ),
        )

    @cached_property
    def window(self) -> tuple[Axis, Axis]:
        return self.axes(self.i, self.j)

    @property
    def names(self) -> dict[str, str]:
        return {"centre": self.words[self.i], "context": self.contexts[self.j]}

    @cached_property
    def boldest_zero(self) -> tuple[int, int]:
        """Of the pairs that never met, one with the highest trained prediction."""
        predictions = np.where(self.met, -np.inf, self.history[-1].theta.predictions)
        return divmod(int(steady(predictions).argmax()), len(self.contexts))
