"""A training run that films itself, so that it can be watched live and replayed."""

from collections.abc import Sequence

import numpy as np

from lectures_core.corpora.generated import Topic
from lectures_core.training.settings import WORD2VEC
from lectures_core.training.trainer import DivergenceError, Trainer
from lectures_core.training.watching import Frame, Groups, Watcher
from lectures_core.vectors import Vectors

FRAMES = 28
EXCERPT_WORDS = 8


class Recording:
    """Frames come closest together early on, when the vectors change fastest.

    At the end the trainer is let go, and the figures and `vectors` remain.
    """

    def __init__(self, trainer: Trainer, groups: Groups, topics: Sequence[Topic] = ()) -> None:
        self.settings = trainer.settings
        self.watcher = Watcher(trainer.vocabulary, groups, topics)
        self.tokens, self.words = len(trainer.corpus), len(trainer.vocabulary)
        self.frames: list[Frame] = []
        self.excerpts: list[list[str]] = []  # What was being read at each frame.
        self.vectors: Vectors | None = None
        self.divergence: str | None = None
        self._trainer: Trainer | None = trainer
        self._next_mark = 0
        self._copy_figures(trainer)

    @property
    def done(self) -> bool:
        return self._trainer is None

    def epoch_at(self, progress: float) -> int:
        """The pass over the corpus that is under way, from 1."""
        return min(int(progress * self.settings.epochs) + 1, self.settings.epochs)

    def advance(self) -> None:
        if (trainer := self._trainer) is None:
            return
        try:
            trainer.advance(until=_mark(self._next_mark))
        except DivergenceError as error:
            self.divergence = str(error)
        self._copy_figures(trainer)
        over = trainer.done or self.divergence is not None
        if over or (trainer.stage == "Training" and trainer.progress >= _mark(self._next_mark)):
            self.excerpts.append(_excerpt(trainer))
            self.frames.append(self.watcher.look(trainer.rows, trainer.progress))
            while _mark(self._next_mark) <= trainer.progress:
                self._next_mark += 1
        if over:
            self.vectors = trainer.snapshot()
            self._trainer = None

    def _copy_figures(self, trainer: Trainer) -> None:
        self.stage, self.progress = trainer.stage, trainer.progress
        self.losses, self.metrics = trainer.losses, trainer.metrics
        self.seconds, self.words_per_second = trainer.seconds, trainer.words_per_second
        self.seconds_left = trainer.seconds_left


def _excerpt(trainer: Trainer) -> list[str]:
    """Part of the sentence that training has reached. Only word2vec reads the text in order."""
    if trainer.settings.model not in WORD2VEC or trainer.done:
        return []
    corpus = trainer.corpus
    position = trainer.steps_done % len(corpus)
    sentence = np.searchsorted(corpus.starts, position, side="right") - 1
    start, stop = corpus.starts[sentence : sentence + 2]
    start = max(start, min(position, stop - EXCERPT_WORDS))
    return [corpus.vocabulary.words[number] for number in corpus.ids[start:stop][:EXCERPT_WORDS]]


def _mark(number: int) -> float:
    """The share of the run at which a frame is due."""
    share = number / FRAMES
    return 0.1 * share + 0.9 * share**4.5
