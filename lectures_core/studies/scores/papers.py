"""One task's questions: how a model's answers are marked, and how the questions are drawn again."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.evaluation import score_analogies
from lectures_core.evaluation.questions import Analogy, Pair, rows_of
from lectures_core.formulas import bootstrap
from lectures_core.phrases import phrases
from lectures_core.studies.running import Slices
from lectures_core.vectors import Vectors

ROUNDS = 2000
# With fewer things to draw, the bootstrap's intervals are far too narrow.
FEWEST_ITEMS = 10
SLICE_CELLS, SLICE_ANALOGIES = 1 << 19, 500

say = phrases(__file__)


@dataclass(frozen=True, eq=False)
class Marks:
    """A run's score, and its score in each round. All runs meet the same rounds, which pairs them."""

    score: float
    rounds: Floats
    solved: Floats | None = None  # Each analogy's outcome.

    @property
    def nbytes(self) -> int:
        return self.rounds.nbytes + getattr(self.solved, "nbytes", 0)


class Paper(ABC):
    """The `questions` that all models can be asked, of a set that has `total`."""

    def __init__(self, questions: Sequence[Any], total: int) -> None:
        self.questions, self.total = questions, total

    @property
    def items(self) -> int:
        """How many things the bootstrap draws from."""
        return len(self.questions)

    @property
    def has_intervals(self) -> bool:
        return self.items >= FEWEST_ITEMS

    @property
    def can_be_scored(self) -> bool:
        return bool(self.questions)

    @abstractmethod
    def mark(self, vectors: Vectors) -> Slices[Marks]: ...

    @abstractmethod
    def _scores(self, drawn: Ints, answers: Floats) -> Floats: ...

    def _resampled(self, answers: Floats) -> Slices[tuple[float, Floats]]:
        rng, step = np.random.default_rng(0), max(1, SLICE_CELLS // len(answers))
        rounds = []
        for done in range(0, ROUNDS, step):
            yield say("stage.redrawing"), 0.5 + done / ROUNDS / 2
            rounds.append(self._scores(bootstrap.draw(rng, min(step, ROUNDS - done), self.items), answers))
        return float(self._scores(np.ones((1, self.items), int), answers)[0]), np.concatenate(rounds)


class Analogies(Paper):
    """Test sets cross each pair of words with many others, so one bad vector fails dozens of questions.

    Drawing questions would count that as dozens of pieces of evidence. So the pairs are drawn, and a question
    weighs as the product of its two. A pair that occurs only once ties no questions together.
    """

    questions: Sequence[Analogy]

    @cached_property
    def _depends_on(self) -> Ints:
        """The two items of each question, or its one item and −1."""
        halves = [(question[:2], question[2:4]) for question in self.questions]
        uses = Counter(half for both in halves for half in both)
        numbers: dict[tuple[str, ...], int] = {}
        depends = []
        for both in halves:
            items = [half for half in dict.fromkeys(both) if uses[half] > 1] or both[:1]
            depends.append([*(numbers.setdefault(item, len(numbers)) for item in items), -1][:2])
        return np.array(depends, int).reshape(-1, 2)

    @cached_property
    def items(self) -> int:
        return int(self._depends_on.max(initial=-1)) + 1

    def mark(self, vectors: Vectors) -> Slices[Marks]:
        """One whose words the model lacks counts as wrong."""
        right: list[bool] = []
        for start in range(0, len(self.questions), SLICE_ANALOGIES):
            yield say("stage.scoring"), start / len(self.questions) / 2
            score = score_analogies(vectors, self.questions[start : start + SLICE_ANALOGIES])
            right += [answer.right for answer in score.answers]
        solved = np.array(right)
        return Marks(*(yield from self._resampled(solved)), solved)

    def _scores(self, drawn: Ints, answers: Floats) -> Floats:
        weights = np.pad(drawn, [(0, 0), (0, 1)], constant_values=1)
        first, second = self._depends_on.T
        return bootstrap.share_right(weights[:, first] * weights[:, second], answers)


class Pairs(Paper):
    questions: Sequence[Pair]

    @cached_property
    def _ratings(self) -> Floats:
        return np.array([pair.rating for pair in self.questions])

    @property
    def can_be_scored(self) -> bool:
        return len(set(self._ratings)) > 1

    def mark(self, vectors: Vectors) -> Slices[Marks]:
        """One whose words the model lacks takes the middle of the ranking, and so earns nothing."""
        rows = rows_of(vectors, (word for pair in self.questions for word in pair[:2]), len(vectors))
        cosines = np.full(len(self.questions), np.nan)
        for number, (first, second, _) in enumerate(self.questions):
            if first in rows and second in rows:
                cosines[number] = vectors.unit[rows[first]] @ vectors.unit[rows[second]]
        lacking = np.isnan(cosines)
        cosines[lacking] = 0 if lacking.all() else np.median(cosines[~lacking])
        return Marks(*(yield from self._resampled(cosines.clip(-1, 1))))

    def _scores(self, drawn: Ints, answers: Floats) -> Floats:
        return bootstrap.spearman(drawn, self._ratings, answers)
