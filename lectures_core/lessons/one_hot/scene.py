"""The reader's text, and the words that the lesson follows through it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine, cosine_matrix
from lectures_core.formulas.one_hot import one_hot
from lectures_core.lessonkit import Content, Message, Role
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import Inputs, Numbers, Pick, Slider, Text
from lectures_core.lessons.shared.words import FEW_WORDS, telling_word, vocabulary

EXAMPLE = "Пушкин прибыл в Феодосию.\nПушкин приехал в Феодосию."
ROLES: tuple[Role, ...] = ("centre", "context", "negative")


def other_words(inputs: "OneHotInputs") -> list[str]:
    return [word for word in vocabulary(inputs) if word != inputs.first]


def second_word(inputs: "OneHotInputs") -> str:
    """In a few short sentences, such as the samples, the fourth word tends to be like the first."""
    options = other_words(inputs)
    return options[2 % len(options)] if len(options) < FEW_WORDS else telling_word(inputs.text, options)


class OneHotInputs(Inputs):
    text = Text(EXAMPLE, numbered=(16, 8))
    first = Pick("прибыл", vocabulary, fallback=lambda inputs: telling_word(inputs.text, vocabulary(inputs)))
    second = Pick("приехал", other_words, fallback=second_word)
    vectors = Numbers("4 3;3 4;-4 3", rows=range(3, 4), columns=range(2, 3), largest=20)
    n = Slider(50_000, (1000, 5000, 10_000, 50_000, 100_000, 500_000), advanced=True)
    d = Slider(100, (50, 100, 200, 300), advanced=True)


class Scene:
    """`followed` numbers the two words to compare and, if there is one, a third for contrast."""

    def __init__(self, inputs: OneHotInputs) -> None:
        self.text, self.words = inputs.text, inputs.text.vocabulary.words
        self.first, self.second = pair = inputs.first, inputs.second
        self.synonyms = set(pair) == {inputs.defaults["first"], inputs.defaults["second"]}
        self.names = [*pair, *[word for word in self.words if word not in pair][-1:]]
        self.followed = [self.words.index(word) for word in self.names]
        self.roles = dict(zip(self.followed[:2], ROLES, strict=False))
        self.n = len(self.words)
        self.rows = one_hot(range(self.n), self.n)
        self.cosines = cosine_matrix(self.rows)

    def choosing(self, pick: str) -> Axis:
        """The words, of which a click makes any but the other of the pair the `first` or `second`."""
        choices = set(self.words) - {self.second if pick == "first" else self.first}
        return Axis(self.words, keep=self.followed, roles=self.roles, pick=pick, choices=choices)


@dataclass(frozen=True, eq=False)
class Comparison:
    """Row 0 of `vectors` against row `other`. The plane shows the two places in `axes`."""

    words: Sequence[Content]
    vectors: Floats
    axes: Sequence[int] = (0, 1)
    other: int = 1
    editable: Container[int] = ()
    one_hot: bool = False

    @cached_property
    def result(self) -> Cosine:
        return cosine(self.vectors[0], self.vectors[self.other])

    @property
    def names(self) -> dict[str, Content]:
        return {"first": self.words[0], "second": self.words[self.other]}

    def rivals(self) -> list["Comparison"]:
        """The first word against itself, the second word, the second word doubled, and any third."""
        words, vectors = list(self.words), self.vectors.copy()
        words[1], vectors[1] = Message("twice", word=words[1]), 2 * vectors[1]
        editable = [row for row in (0, 2) if row in self.editable]
        itself, second, *third = (replace(self, other=row) for row in range(len(words)))
        return [itself, second, Comparison(words, vectors, editable=editable), *third]
