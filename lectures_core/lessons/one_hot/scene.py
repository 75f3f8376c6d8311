"""The reader's text, and the words that the lesson follows through it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import Cosine, cosine, cosine_matrix
from lectures_core.formulas.one_hot import one_hot
from lectures_core.lessonkit import Content, Message, Role
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import Inputs, Numbers, Pick, Slider, Text
from lectures_core.lessons.shared.words import FEW_WORDS, telling_word, vocabulary
from lectures_core.text.passage import Passage

EXAMPLE = "Пушкин прибыл в Феодосию.\nПушкин приехал в Феодосию."
ROLES: tuple[Role, ...] = ("centre", "context", "negative")
DENSE_PLACES = Axis((1, 2))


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


@dataclass(frozen=True)
class Scene:
    """`followed` numbers the two words to compare and, if there is one, a third for contrast."""

    text: Passage
    followed: Sequence[int]
    synonyms: bool

    @classmethod
    def of(cls, inputs: OneHotInputs) -> "Scene":
        pair, words = (inputs.first, inputs.second), inputs.text.vocabulary
        others = [word for word in words.words if word not in pair]
        synonyms = set(pair) == {inputs.defaults["first"], inputs.defaults["second"]}
        return cls(inputs.text, [words.index[word] for word in (*pair, *others[-1:])], synonyms)

    @property
    def words(self) -> tuple[str, ...]:
        return self.text.vocabulary.words

    @property
    def names(self) -> list[str]:
        return [self.words[i] for i in self.followed]

    @cached_property
    def roles(self) -> dict[int, Role]:
        return dict(zip(self.followed[:2], ROLES, strict=False))

    @cached_property
    def rows(self) -> Floats:
        return one_hot(range(len(self.words)), len(self.words))

    @cached_property
    def cosines(self) -> Floats:
        return cosine_matrix(self.rows)

    @cached_property
    def places(self) -> Axis:
        return Axis(range(1, len(self.words) + 1), keep=self.roles, rest="more")

    def choosing(self, pick: str) -> Axis:
        """The words, of which a click makes any but the other of the pair the `first` or `second`."""
        choices = set(self.words) - {self.names[pick == "first"]}
        return Axis(self.words, keep=self.followed, roles=self.roles, pick=pick, choices=choices)


@dataclass(frozen=True, eq=False)
class Comparison:
    """Row 0 of `vectors` against row `other`. The plane shows the two places in `axes`.

    `edit` names the input that holds the vectors, if one does.
    """

    words: Sequence[Content]
    vectors: Floats
    places: Axis = DENSE_PLACES
    axes: tuple[int, int] = (0, 1)
    other: int = 1
    edit: str | None = None

    @cached_property
    def result(self) -> Cosine:
        return cosine(self.vectors[0], self.vectors[self.other])

    @property
    def names(self) -> dict[str, Content]:
        return {"first": self.words[0], "second": self.words[self.other]}


class Rivals:
    """The first word against itself, the second word, the second word doubled, and the third."""

    ROLES: tuple[Role, ...] = ("centre", "context", "context", "negative")
    DOUBLED = 2

    def __init__(self, pair: Comparison) -> None:
        self.edit, self.rows = pair.edit, [0, 1, 1, 2][: len(pair.words) + 1]
        self.points, self.names = pair.vectors[self.rows], [pair.words[row] for row in self.rows]
        self.points[self.DOUBLED] *= 2
        self.names[self.DOUBLED] = Message("twice", word=pair.words[1])
        self.results = [cosine(self.points[0], point) for point in self.points]
