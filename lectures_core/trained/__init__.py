"""The models that lessons show on real text. They need numba, so a lesson asks its host for them by name.

The model `glove` is what `make()` in `glove.py` returns: a generator that yields its progress as it works.
What follows a dot in a name, as in `built_in.toy`, is its argument.
The static site pickles each model, so it must hold nothing that needs numba.
"""

from collections.abc import Generator
from importlib import import_module
from typing import Any, TypeVar

from lectures_core.lessonkit.page.sections import Pending
from lectures_core.training.jobs import Job, Work

Model = TypeVar("Model")
Recipe = Generator[float, None, Model]


def finishing(work: Work, start: float = 0, end: float = 1) -> Recipe[None]:
    """Advances a trainer to its end, as the share of a recipe from `start` to `end`."""
    while not work.done:
        work.advance()
        yield start + (end - start) * work.progress


class Making:
    """A recipe as work that advances in short slices."""

    def __init__(self, name: str) -> None:
        module, *arguments = name.split(".")
        self._recipe: Recipe[Any] = import_module(f"{__name__}.{module}").make(*arguments)
        self.progress, self.done = 0.0, False
        self.model: Any = None

    def advance(self) -> None:
        try:
            self.progress = next(self._recipe)
        except StopIteration as finished:
            self.model, self.done = finished.value, True

    def run(self) -> Any:
        while not self.done:
            self.advance()
        return self.model


def model_so_far(job: Job[Making]) -> Any:
    """What a host gives a section that asks: the model, or how its making stands."""
    return job.result.model if job.done and job.result else Pending(job.progress, job.error or "")
