"""A word as the network reads it."""

from html import escape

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
    """`E` has a row for each character of the `alphabet`. A worked solution is not `editable`."""

    def __init__(self, word: str, alphabet: str, E: Floats, filters: list[Floats], editable: bool) -> None:
        self.word, self.alphabet, self.E, self.filters, self.editable = word, alphabet, E, filters, editable
        self.letters = [alphabet.index(letter) for letter in word]
        self.result = charcnn(E, filters, self.letters)
        self.padded = word.replace(" ", SPACE).ljust(len(self.result.padded), PADDING)
        self.n, self.d, self.m = len(word), E.shape[1], len(filters)

    def under(self, i: int, t: int | None = None) -> range:
        """The rows under filter i at position t, or else where it wins."""
        t = int(self.result.winners[i]) if t is None else t
        return range(t, t + len(self.filters[i]))

    def gram(self, i: int, t: int | None = None) -> str:
        return "".join(self.padded[row] for row in self.under(i, t))


def read(inputs: CharCnnInputs, *words: str) -> list[Reading]:
    """All with the same weights: a letter that the reader has changed is changed in every word."""
    seeded = random_filters((inputs.k1, inputs.k2, inputs.k3), D, inputs.seed)
    changes = inputs.filter1, inputs.filter2, inputs.filter3
    filters = [changed.applied(K) for changed, K in zip(changes, seeded, strict=True)]
    alphabet = "".join(dict.fromkeys([*sorted(inputs.word), *"".join(words)]))
    E = inputs.letters.applied(random_letters(alphabet, D, inputs.seed))
    return [Reading(word, alphabet, E, filters, editable=True) for word in words]
