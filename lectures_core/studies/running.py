"""A study as the pool runs it for a page, and as a script runs it to the end."""

import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple, Self, TypeAlias, TypeVar

from lectures_core.phrases import phrases
from lectures_core.progress import progress_bar
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer, warm_up
from lectures_core.training.settings import OPTIONS
from lectures_core.vectors import Vectors

T = TypeVar("T")

# Work that pauses often, to tell its stage and the share that is done. It returns a T.
Slices: TypeAlias = Generator[tuple[str, float], None, T]

say = phrases(__file__)


class Study(ABC):
    """Work in short slices. Once it is stopped it counts as done, and keeps what it has found."""

    progress, done, stopped = 0.0, False, False
    _stopping = False

    @abstractmethod
    def _work(self) -> Slices[None]: ...

    @cached_property
    def stage(self) -> str:
        """Until the work reports its own."""
        return say("preparing")

    @cached_property
    def _slices(self) -> Iterator[tuple[str, float]]:
        return self._work()

    def advance(self) -> None:
        if not self._stopping and (report := next(self._slices, None)):
            self.stage, self.progress = report
            return
        self._slices = iter(())  # Lets go of a half-trained model.
        self.stopped, self.done = self._stopping, True

    def stop(self) -> None:
        """Any thread may ask. It takes effect after the present slice."""
        self._stopping = True

    def finish(self) -> Self:
        with progress_bar(self.stage) as bar:
            while not self.done:
                self.advance()
                bar.stage, bar.share = self.stage, self.progress
        return self


def part(slices: Slices[T], start: float, end: float, title: str = "") -> Slices[T]:
    """Some work as the stretch from `start` to `end` of a larger one."""
    while True:
        try:
            stage, share = next(slices)
        except StopIteration as finished:
            return finished.value
        yield say("part", title=title, stage=stage) if title else stage, start + (end - start) * share


def outcome(slices: Slices[T]) -> T:
    """What the work returns, with no pauses."""
    while True:
        try:
            next(slices)
        except StopIteration as finished:
            return finished.value


def reseeded(settings: Settings, later: int = 1) -> Settings:
    """The last seed is followed by the first."""
    return replace(settings, seed=(settings.seed + later) % (int(OPTIONS["seed"].high) + 1))


class Trained(NamedTuple):
    vectors: Vectors
    seconds: float  # Of one core, without compiling.


@cache
def _load(model: str) -> None:
    """Or else the first run would seem to cost more than the others."""
    warm_up([model])


def training(corpus: Corpus, settings: Settings) -> Slices[Trained]:
    yield say("compiling"), 0
    _load(settings.model)
    # A thread's own clock leaves out the time that other visitors take.
    started = time.thread_time()
    trainer = create_trainer(corpus, settings)
    seconds = time.thread_time() - started
    while not trainer.done:
        yield trainer.stage, trainer.progress
        compiling, started = trainer.stage == "Compiling", time.thread_time()
        trainer.advance()
        seconds += 0 if compiling else time.thread_time() - started
    return Trained(trainer.snapshot(), seconds)
