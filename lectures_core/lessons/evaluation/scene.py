"""Eight words with made-up vectors, the tests that they sit, and how they do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.luck import SmallTests, small_tests
from lectures_core.formulas.multiple_choice import DECIMALS, Chosen, closest, odd_one
from lectures_core.formulas.spearman import Spearman, spearman
from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.inputs import Choice, Inputs, Numbers, Slider

WORDS = ("good", "fine", "bad", "awful", "tea", "coffee", "juice", "cocoa")
PAIRS = (
    ("tea", "coffee"),
    ("good", "fine"),
    ("coffee", "cocoa"),
    ("good", "tea"),
    ("bad", "awful"),
    ("fine", "cocoa"),
    ("tea", "juice"),
)
# In each question the right answer comes first.
SYNONYMS = {
    "awful": ("bad", "cocoa", "fine", "tea"),
    "good": ("fine", "bad", "coffee", "juice"),
    "fine": ("good", "awful", "cocoa", "tea"),
}
GROUPS = {
    "drinks": ("good", "coffee", "juice", "tea"),
    "opinions": ("tea", "bad", "fine", "good"),
    "hot-drinks": ("awful", "cocoa", "coffee", "tea"),
}
# One review of each kind for the program to go by, and new ones with the example of their own kind.
PRAISE, COMPLAINT = EXAMPLES = "good coffee", "bad tea"
REVIEWS = {"fine tea": PRAISE, "good juice": PRAISE, "bad coffee": COMPLAINT, "awful juice": COMPLAINT}

SIMULATED_PAIRS, SIMULATED_TESTS, LARGER = 3000, 200, 20
# How far each simulated model strays from ratings between 0 and 10.
NOISES = 3, 4


def _table(default: str) -> Numbers:
    return Numbers(default, rows=range(8, 9), columns=range(2, 3), largest=9, advanced=True)


class EvaluationInputs(Inputs):
    ratings = Numbers("8 10 7 3 9 1 6", rows=range(1, 2), columns=range(7, 8), largest=10)
    synonym = Choice(*SYNONYMS)
    group = Choice(*GROUPS)
    unknown = Choice(*reversed(WORDS))
    size = Slider(7, (5, 7, 10, 15, 20, 30, 50))
    seed = Slider(1, range(1, 21), advanced=True)
    vectors = _table("5 2;4 0;4 3;3 4;-3 4;-1 5;-5 2;4 -2")
    rival = _table("5 0;4 3;-5 -1;-4 3;2 4;1 -3;0 4;-1 -4")


@dataclass(frozen=True, eq=False)
class Question:
    """`prompt` is the word or review that is asked about, or else the name of a group."""

    prompt: str
    options: Sequence[str]
    expected: str
    chosen: Chosen

    @property
    def given(self) -> str:
        return self.options[self.chosen.index]

    @property
    def right(self) -> bool:
        return self.given == self.expected

    @property
    def answers(self) -> dict[str, Message]:
        return {"given": named(self.given), "expected": named(self.expected)}


@dataclass(frozen=True, eq=False)
class Ranking:
    """Pairs and their ρ. `places` says where each stands among the reader's ratings, if it does."""

    labels: Sequence[Content]
    result: Spearman
    places: Sequence[int] = ()


@dataclass(frozen=True, eq=False)
class Model:
    """Vectors that the input called `name` holds."""

    name: str
    matrix: Floats

    def __getitem__(self, text: str) -> Floats:
        """A word's vector, or the mean of a review's."""
        return self.rows(text.split()).mean(axis=0)

    def rows(self, words: Sequence[str]) -> Floats:
        return self.matrix[[WORDS.index(word) for word in words]]

    def synonym(self, word: str) -> Question:
        options = sorted(SYNONYMS[word])
        return Question(word, options, SYNONYMS[word][0], closest(self[word], self.rows(options)))

    def odd_one(self, group: str) -> Question:
        options = sorted(GROUPS[group])
        return Question(group, options, GROUPS[group][0], odd_one(self.rows(options)))

    @property
    def reviews(self) -> list[Question]:
        examples = [self[example] for example in EXAMPLES]
        return [Question(new, EXAMPLES, kind, closest(self[new], examples)) for new, kind in REVIEWS.items()]

    def ranking(self, ratings: Floats, without: str = "") -> Ranking:
        places = [k for k, pair in enumerate(PAIRS) if without not in pair]
        cosines = np.round([cosine(*self.rows(PAIRS[k])).value for k in places], DECIMALS)
        return Ranking([pair_label(k) for k in places], spearman(ratings[places], cosines), places)


def named(text: str) -> Message:
    """A word or a review in the reader's language. Links and the code know it by its English."""
    return Message(f"word.{text.replace(' ', '-')}")


def pair_label(place: int) -> Message:
    first, second = map(named, PAIRS[place])
    return Message("pair", first=first, second=second)


def accuracy(questions: Sequence[Question]) -> float:
    return float(np.mean([question.right for question in questions]))


class Scene:
    """Model A is the reader's, B is A without the `unknown` word, and C is the `rival`."""

    def __init__(self, inputs: EvaluationInputs) -> None:
        self.inputs, self.ratings, self.unknown = inputs, inputs.ratings[0], inputs.unknown
        self.model, self.rival = Model("vectors", inputs.vectors), Model("rival", inputs.rival)
        self.ranking = self.model.ranking(self.ratings)
        self.reduced = self.model.ranking(self.ratings, without=self.unknown)

    @property
    def with_a_tie(self) -> Ranking:
        """The reader's ranking if it has a tie. Otherwise the second pair is rated like the first."""
        result = self.ranking.result
        if result.tied:
            return self.ranking
        ratings = np.where(result.r == 2, self.ratings.max(), self.ratings)
        return Ranking(self.ranking.labels, spearman(ratings, result.cosines))


@lru_cache(maxsize=32)
def simulated(size: int, seed: int) -> SmallTests:
    """Two models whose similarities are the ratings plus noise. Only the drawing of tests takes the seed."""
    rng = np.random.default_rng(0)
    ratings = rng.uniform(0, 10, SIMULATED_PAIRS)
    models = np.array([rng.normal(ratings, noise) for noise in NOISES])
    return small_tests(ratings, models, size, SIMULATED_TESTS, seed)
