"""What the server holds for one visitor."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from lectures_core.languages import LANGUAGES
from lectures_core.phrases import phrases, translated
from lectures_core.training.jobs import Job
from pages.server.model import Model

say = phrases(__file__)

MODELS_EACH = 12
LOSSES_EACH = 2 * MODELS_EACH


class Task(NamedTuple):
    """A job on a desk. One with no `name` starts again by itself, so its loss needs no word."""

    key: Hashable
    job: Job[Any]
    name: str = ""
    again: str = ""


class Loss(NamedTuple):
    name: str
    why: str
    again: str


@dataclass(eq=False)
class Desk:
    """One browser's jobs and models. Only the secret, which stays out of links, leads to it."""

    secret: str
    sessions: set[str] = field(default_factory=set)
    tasks: dict[str, Task] = field(default_factory=dict)
    models: list[Model] = field(default_factory=list)  # Newest first.
    remembered: dict[str, Any] = field(default_factory=dict)
    losses: list[Loss] = field(default_factory=list)
    left_at: float = math.inf

    @property
    def nbytes(self) -> int:
        return bytes_on([self])

    def held(self, models: int = MODELS_EACH) -> list[Any]:
        """What takes memory here, with only so many of the newest models."""
        results = (task.job.result for task in list(self.tasks.values()) if task.job.ended)
        return [*self.models[:models], *results, *list(self.remembered.values())]

    @property
    def is_present(self) -> bool:
        return self.left_at == math.inf

    @property
    def next_to_go(self) -> Model | None:
        """The model that one more would push out."""
        return self.models[-1] if len(self.models) >= MODELS_EACH else None

    def free_name(self, name: str) -> str:
        """One that tells a model from the others in any language."""
        taken = {reading for model in self.models for reading in readings(model.name)}
        numbered = (say("numbered", name=name, number=number) if number > 1 else name for number in count(1))
        return next(each for each in numbered if taken.isdisjoint(readings(each)))

    def note_loss(self, name: str, why: str, again: str) -> None:
        self.losses = [*self.losses, Loss(name, why, again)][-LOSSES_EACH:]


def readings(name: str) -> set[str]:
    return {translated(name, language) for language in LANGUAGES}


def bytes_on(desks: Iterable[Desk], models: int = MODELS_EACH) -> int:
    """Models may share a text, and those of one run share their vectors."""
    held = [each for desk in desks for each in desk.held(models)]
    held += [getattr(each, "source", None) for each in held]
    distinct = {id(each.vectors if isinstance(each, Model) else each): each for each in held}
    return sum(getattr(each, "nbytes", 0) for each in distinct.values())
