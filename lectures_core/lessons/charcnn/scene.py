"""A word as the network reads it."""

from collections.abc import Sequence
from html import escape

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.charcnn import charcnn, random_filters, random_letters
from lectures_core.lessonkit.inputs import Changes, Inputs, Slider
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons.shared.spelling import Spelling

D = 5
HEIGHTS = range(1, 7)
PADDING, SPACE = "∅", "␣"


class CharCnnInputs(Inputs):
    word = Spelling("Грозного")
    other = Spelling("Грозный")
    k1 = Slider(3, HEIGHTS)
    k2 = Slider(5, HEIGHTS)
    k3 = Slider(4, HEIGHTS)
    short = Spelling("мама", advanced=True)
    long = Spelling("электричество", advanced=True)
    seed = Slider(4, range(1, 21), advanced=True)
    letters = Changes("word", "seed")
    filter1 = Changes("k1", "seed")
    filter2 = Changes("k2", "seed")
    filter3 = Changes("k3", "seed")
    target = Changes("seed")


def written(letters: str) -> str:
    """Characters in which a space can be seen, and a full stop is not a token with a name."""
    return Html(escape(letters.replace(" ", SPACE)))


class Reading:
    def __init__(self, word: str, alphabet: Sequence[str], E: Floats, filters: Sequence[Floats]) -> None:
        self.word, self.alphabet, self.E, self.filters = word, alphabet, E, filters
        self.letters = [alphabet.index(letter) for letter in word]
        self.result = charcnn(E, filters, self.letters)
        self.padded = word.replace(" ", SPACE).ljust(len(self.result.padded), PADDING)
        self.winners: list[int] = self.result.winners.tolist()

    def under(self, i: int, t: int | None = None) -> range:
        """The rows under filter i at position t, or else where it wins."""
        t = self.winners[i] if t is None else t
        return range(t, t + len(self.filters[i]))

    def gram(self, i: int, t: int | None = None) -> str:
        return written("".join(self.padded[row] for row in self.under(i, t)))


def read(inputs: CharCnnInputs, *words: str) -> list[Reading]:
    """All with the same weights: a letter that the reader has changed is changed in every word."""
    seeded = random_filters((inputs.k1, inputs.k2, inputs.k3), D, inputs.seed)
    changes = inputs.filter1, inputs.filter2, inputs.filter3
    filters = [changed.applied(K) for changed, K in zip(changes, seeded, strict=True)]
    own = sorted(set(inputs.word))
    others = sorted(set("".join(words)) - set(own))
    E = np.vstack(
        [inputs.letters.applied(random_letters(own, D, inputs.seed)), *random_letters(others, D, inputs.seed)]
    )
    return [Reading(word, own + others, E, filters) for word in words]
