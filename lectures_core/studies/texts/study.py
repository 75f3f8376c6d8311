"""The five runs: each text, the shorter with another seed, and two shuffled mixtures of both."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.studies.running import Slices, Study, part, reseeded, training
from lectures_core.studies.texts.deck import Deck
from lectures_core.studies.texts.measures import Neighbourhoods, distances, limits, neighbourhoods
from lectures_core.studies.texts.moves import Moves, Side
from lectures_core.studies.texts.plan import Plan, plan
from lectures_core.text.corpus import Corpus

RUNS = ("first", "second", "seed", "first-shuffled", "second-shuffled")

say = phrases(__file__)


class Run(NamedTuple):
    """What is kept of a model: a row for each compared word, NaN if it has no vector."""

    rows: Floats
    counts: Ints
    near: Neighbourhoods


class TextStudy(Study):
    """Once it is done it holds `moves`, and neither text."""

    moves: Moves | None = None

    def __init__(self, first: Corpus, second: Corpus, floor: int, chosen: Mapping[str, Any]) -> None:
        self._texts, self._floor, self._chosen = [first, second], floor, chosen

    @property
    def nbytes(self) -> int:
        return self.moves.nbytes if self.moves else 0

    def _work(self) -> Slices[None]:
        (first, second), self._texts = self._texts, []
        deck = Deck(first, second, plan(first, second, self._floor, self._chosen).settings.seed)
        texts = [(yield from deck.deal(deck.texts[0])), (yield from deck.deal(deck.texts[1]))]
        planned = plan(texts[0], texts[1], self._floor, self._chosen)
        shorter = int(len(texts[1]) < len(texts[0]))
        runs = []
        for number, name in enumerate(RUNS):
            title = say(f"run.{name}")
            start, end = number / len(RUNS), (number + 1) / len(RUNS)
            if number < 3:
                corpus = texts[(0, 1, shorter)[number]]
            else:
                corpus = yield from part(deck.deal(deck.shuffled[number - 3]), start, start, title)
            runs.append((yield from part(_run(corpus, planned, number), start, end, title)))

        one, other, again, mixed, other_mixed = runs
        if np.count_nonzero(mixed.counts * other_mixed.counts) <= planned.settings.dim:
            raise InputError(say("no-measure-of-chance"))
        shuffled = distances(mixed.rows, other_mixed.rows)
        sides = [
            Side(len(whole), len(used), run.counts, *run.near)
            for whole, used, run in zip((first, second), texts, (one, other), strict=True)
        ]
        counts = np.array([run.counts for run in runs])
        self.moves = Moves(
            planned,
            sides,
            distance=distances(one.rows, other.rows),
            seeds=distances(runs[shorter].rows, again.rows),
            shuffled=shuffled,
            limit=limits(counts[:2], counts[3:], shuffled),
        )


def _run(corpus: Corpus, planned: Plan, number: int) -> Slices[Run]:
    """Each run has its own seed, so that every distance holds the same noise from seeds."""
    settings = reseeded(planned.settings, number)
    vectors = (yield from part(training(corpus, settings), 0, 0.95)).vectors
    assert vectors.counts is not None
    rows = np.array([vectors.index.get(word, -1) for word in planned.words])
    near: Neighbourhoods = [], np.empty(0)
    if number < 2:
        # Rarer neighbours would be there by chance.
        common = vectors.head(int(np.count_nonzero(vectors.counts >= planned.floor)))
        near = yield from part(neighbourhoods(common, planned.words), 0.95, 1)
    matrix = np.where(rows[:, None] >= 0, vectors.matrix[rows], np.nan)
    return Run(matrix, np.where(rows >= 0, vectors.counts[rows], 0), near)
