"""One set of questions for several models, so that their scores can stand side by side."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lectures_core.corpora import LANGUAGES
from lectures_core.evaluation import built_in_sets
from lectures_core.evaluation.questions import Analogy, Pair, missing_from, rows_of
from lectures_core.phrases import phrases
from lectures_core.studies.running import Slices, part
from lectures_core.studies.scores.papers import Analogies, Marks, Pairs, Paper
from lectures_core.vectors import Vectors

# Answers come from so many of the commonest words, and from those that the questions use.
ANSWER_WORDS = 30_000
SLICE_WORDS = 10_000

say = phrases(__file__)


class Sets(NamedTuple):
    """The test sets. One that is None is the built-in set in the language of the words."""

    analogies: Sequence[Analogy] | None = None
    pairs: Sequence[Pair] | None = None

    def filled(self, words: Sequence[str]) -> tuple[Sequence[Analogy], Sequence[Pair]]:
        known = {word.lower() for word in words[:ANSWER_WORDS]}
        usual = max(
            map(built_in_sets, LANGUAGES),
            key=lambda sets: sum(word in known for pair in sets.pairs for word in pair[:2]),
        )
        return (
            usual.analogies if self.analogies is None else self.analogies,
            usual.pairs if self.pairs is None else self.pairs,
        )


class Exam:
    """The questions within `words`, which all the models know. No other word may be given as an answer."""

    def __init__(self, words: Sequence[str], sets: Sets) -> None:
        analogies, pairs = sets.filled(words)
        asked = [word for each in analogies for word in each[:4]] + [w for each in pairs for w in each[:2]]
        rows = rows_of(Vectors(words, np.ones((len(words), 1))), asked, len(words)) if words else {}
        rarer = sorted({row for row in rows.values() if row >= ANSWER_WORDS})
        self.words = [*words[:ANSWER_WORDS], *(words[row] for row in rarer)]
        self.papers: dict[str, Paper] = {
            "analogies": Analogies([q for q in analogies if not missing_from(rows, q[:4])], len(analogies)),
            "pairs": Pairs([q for q in pairs if not missing_from(rows, q[:2])], len(pairs)),
        }
        self.tasks = [task for task, paper in self.papers.items() if paper.can_be_scored]

    @property
    def chance(self) -> float:
        """Of guessing an analogy's answer."""
        return 1 / max(1, len(self.words) - 3)

    def mark(self, vectors: Vectors) -> Slices[dict[str, Marks]]:
        rows = yield from part(rows_in(vectors, self.words), 0, 0)
        # A model of little text may know none of the words. A row that no question names keeps it a table.
        allowed = Vectors(rows, vectors.matrix[list(rows.values())]) if rows else Vectors([""], [[0]])
        marks = {}
        for number, task in enumerate(self.tasks):
            stretch = number / len(self.tasks), (number + 1) / len(self.tasks)
            marks[task] = yield from part(self.papers[task].mark(allowed), *stretch)
        return marks


def rows_in(vectors: Vectors, words: Sequence[str]) -> Slices[dict[str, int]]:
    """The rows of those words that the vectors know, under any spelling."""
    rows: dict[str, int] = {}
    for start in range(0, len(words), SLICE_WORDS):
        yield say("stage.matching"), start / len(words)
        rows |= rows_of(vectors, words[start : start + SLICE_WORDS], len(vectors))
    return rows
