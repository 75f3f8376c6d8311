"""The models that lessons show on real text. They need numba, so a lesson asks its host for them by name.

The model `glove` is what `make()` in `glove.py` returns: a generator that yields its progress as it works.
The static site pickles it, so it must hold nothing that needs numba.
"""

from collections.abc import Generator
from importlib import import_module
from typing import Any, TypeVar

from lectures_core.training.jobs import Work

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
        self._recipe: Recipe[Any] = import_module(f"{__name__}.{name}").make()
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
