"""What every model's trainer does: advance a little, report, and hand out its vectors so far."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.text.vocabulary import OOV
from lectures_core.training.settings import Settings
from lectures_core.vectors import Vectors

say = phrases(__file__)

SLICE_SECONDS = 0.05
LOSS_INTERVALS = 100


class LossPoint(NamedTuple):
    """The mean loss over the interval that ended at this share of the run."""

    progress: float
    loss: float


class DivergenceError(InputError):
    """The weights ran off towards infinity. The trainer still holds the last finite ones."""

    def __init__(self, step: int, learning_rate: float) -> None:
        super().__init__(say("diverged", step=step, rate=f"{learning_rate:g}"))


class Trainer(ABC):
    """A run of `total_steps` steps that can stop after any of them. Slicing never changes the result.

    A subclass says what a step is (a centre word, a cell, a batch) and writes `_train` and `rows`.
    """

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        self.settings = settings
        self.corpus = trainable(corpus, settings)
        self.vocabulary = self.corpus.vocabulary
        self.total_steps = len(self.corpus) * settings.epochs
        self.steps_done = 0
        self.stage: str = say("stage.preparing")
        self.seconds = 0.0
        self.losses: list[LossPoint] = []
        self.metrics: dict[str, float] = {}
        self._preparation: Iterator[str] | None = self._prepare()
        self._slice_steps = 1
        self._loss_sum = self._loss_terms = 0.0

    @abstractmethod
    def rows(self, ids: Ints) -> Floats:
        """A copy of the current vectors of these words."""

    @abstractmethod
    def _train(self, steps: int) -> tuple[float, float]:
        """Take the steps that follow `steps_done`. Returns their summed loss and its number of terms."""

    def _prepare(self) -> Iterator[str]:
        """Slow set-up, in slices: yields the name of the stage that comes next. May set `total_steps`."""
        yield from ()

    def _guarded(self) -> Sequence[Floats]:
        """Weights to restore if a slice diverges. Kernels that stop by themselves in time need none."""
        return ()

    def advance(self, until: float = 1) -> None:
        """Do one bounded slice of work, stopping early if the progress reaches `until`."""
        if self._preparation is not None:
            stage = next(self._preparation, None)
            self.stage = stage or say("stage.training")
            if stage is None:
                self._preparation = None
        elif not self.done:
            self._train_slice(max(1, math.ceil(until * self.total_steps) - self.steps_done))

    def run(self) -> Vectors:
        """Train to the end."""
        while not self.done:
            self.advance()
        return self.snapshot()

    def snapshot(self) -> Vectors:
        """The vectors so far, which further training leaves alone."""
        matrix = self.rows(np.arange(len(self.vocabulary)))
        oov = self.vocabulary.index.get(OOV) if self.settings.oov else None
        unknown = None if oov is None else lambda _word: matrix[oov]
        return Vectors(self.vocabulary.words, matrix, counts=self.vocabulary.counts, unknown=unknown)

    @property
    def progress(self) -> float:
        return self.steps_done / self.total_steps

    @property
    def done(self) -> bool:
        return self.steps_done >= self.total_steps

    @property
    def words_done(self) -> int:
        epochs = self.settings.epochs if self.settings.uses("epochs") else 1
        return round(self.progress * len(self.corpus) * epochs)

    @property
    def words_per_second(self) -> float:
        """Over the time spent training: set-up, pauses and queues do not count."""
        return self.words_done / self.seconds if self.seconds else 0.0

    @property
    def seconds_left(self) -> float | None:
        """At the speed so far, or None before the first step."""
        return self.seconds * (1 / self.progress - 1) if self.steps_done else None

    def _train_slice(self, most: int) -> None:
        # A slice never crosses the end of a loss interval, so the curve does not depend on the clock.
        interval = self.steps_done * LOSS_INTERVALS // self.total_steps + 1
        interval_end = -(-interval * self.total_steps // LOSS_INTERVALS)
        steps = min(self._slice_steps, interval_end - self.steps_done, most)

        started = time.perf_counter()
        loss, terms = self._train_or_restore(steps)
        seconds = time.perf_counter() - started
        self.seconds += seconds
        self.steps_done += steps
        if steps == self._slice_steps or seconds > SLICE_SECONDS:
            self._slice_steps = max(1, int(steps * min(8, SLICE_SECONDS / max(seconds, 1e-9))))

        self._loss_sum += loss
        self._loss_terms += terms
        if self.steps_done == interval_end and self._loss_terms:
            self.losses.append(LossPoint(self.progress, self._loss_sum / self._loss_terms))
            self._loss_sum = self._loss_terms = 0.0

    def _train_or_restore(self, steps: int) -> tuple[float, float]:
        saved = [weights.copy() for weights in self._guarded()]
        loss, terms = self._train(steps)
        if math.isfinite(loss) and all(np.isfinite(weights).all() for weights in self._guarded()):
            return float(loss), float(terms)
        for weights, before in zip(self._guarded(), saved, strict=True):
            weights[...] = before
        raise DivergenceError(self.steps_done + steps, self.settings.learning_rate)


def trainable(corpus: Corpus, settings: Settings) -> Corpus:
    """The corpus without its rare words, if that leaves anything to learn from."""
    if len(corpus) == 0:
        raise InputError(say("no-words"))
    commonest = int(corpus.vocabulary.counts.max())
    if commonest < settings.min_count:
        raise InputError(say("all-rare", least=settings.min_count, commonest=commonest))
    oov = settings.oov and settings.uses("oov")
    kept = corpus.restrict(settings.min_count, oov=oov, max_words=settings.max_words)
    cut = len(kept) < len(corpus)
    if len(kept.vocabulary) < 2:
        raise InputError(say("one-word", cut=cut))
    if np.diff(kept.starts).max() < 2:
        raise InputError(say("no-pairs", cut=cut))
    return kept
