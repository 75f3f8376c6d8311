"""What the server holds for each visitor, when it lets go, and what it tells them then."""

import math
import re
import secrets
import threading
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.studies.scripts import Code, call, training_call
from lectures_core.training.jobs import Job
from lectures_core.training.left_out import kept_words
from lectures_core.training.pool import Pool
from lectures_core.training.settings import Settings
from lectures_core.vectors import Vectors
from pages.server.source import Source

MODELS_EACH = 12
KEPT_BYTES = 400 * limits.MEGABYTE
CROWDED_SHARE = 0.75
# With no tab open, a visitor's jobs pause at once and are dropped after this long.
UNFINISHED_SECONDS = 60
KEPT_MINUTES = 10
# An emptied desk stays this long, to tell its owner what went.
LOSSES_HOURS = 24
LOSSES_EACH = 2 * MODELS_EACH
UPLOAD_AGAIN = "Upload it again."
OWN = "own-"


@dataclass(frozen=True, eq=False)
class Model:
    """Finished vectors and what made them. Its words may hold the visitor's own text."""

    name: str
    vectors: Vectors
    settings: Settings | None = None
    groups: Mapping[str, tuple[str, ...]] | None = None
    extra_bytes: int = 0  # Held beside the matrix, such as fastText's n-grams.
    note: str = ""  # Plain text, shown under the name.
    again: str = UPLOAD_AGAIN  # How to get it back.
    source: Source | None = None  # The text that it was trained on.
    diverged: bool = False
    file: Code | None = None  # Reads it in Python, if it came from a file.
    id: str = field(default_factory=lambda: OWN + secrets.token_hex(4))

    @property
    def summary(self) -> str:
        return f"{len(self.vectors):,} words × {self.vectors.dim} numbers. {self.note}"

    @property
    def code(self) -> Code:
        """These very vectors in Python."""
        if self.source and self.settings and not self.diverged:
            trained = training_call(self.source.corpus, self.source.code, self.settings)
            is_cut = len(self.vectors) < kept_words(self.source.corpus.vocabulary, self.settings)
            return trained.then("head", len(self.vectors)) if is_cut else trained
        saved = re.sub(r"\W+", "-", self.name.lower()).strip("-") + ".bin"
        advice = f"In Explore, save “{self.name}” as word2vec binary, and call the file {saved}."
        return self.file or call("load_vectors", saved).needing(advice)

    @property
    def nbytes(self) -> int:
        # The matrix, its unit-length copy, and the words with their index.
        return 2 * self.vectors.matrix.nbytes + 150 * len(self.vectors) + self.extra_bytes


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
        results = (task.job.result for task in list(self.tasks.values()) if task.job.ended)
        held = [*self.models, *results, *self.remembered.values()]
        held += [getattr(each, "source", None) for each in held]
        # Several models may share one text.
        return sum({id(each): getattr(each, "nbytes", 0) for each in held}.values())

    @property
    def next_to_go(self) -> Model | None:
        """The model that one more would push out."""
        return self.models[-1] if len(self.models) >= MODELS_EACH else None

    def free_name(self, name: str) -> str:
        taken = {model.name for model in self.models}
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in numbered if each not in taken)

    def note_loss(self, name: str, why: str, again: str) -> None:
        self.losses = [*self.losses, Loss(name, why, again)][-LOSSES_EACH:]


class Desks:
    def __init__(self, pool: Pool, budget: int = KEPT_BYTES) -> None:
        self.pool = pool
        self.budget = budget
        self._desks: dict[str, Desk] = {}
        self._lock = threading.RLock()

    def find(self, secret: str, session: str) -> Desk | None:
        with self._lock:
            if desk := self._desks.get(secret):
                desk.sessions.add(session)
                desk.left_at = math.inf
            return desk

    def open(self, secret: str, session: str) -> Desk:
        with self._lock:
            return self.find(secret, session) or self._desks.setdefault(secret, Desk(secret, {session}))

    @property
    def crowded(self) -> bool:
        """Whether visitors who are present may soon lose their older models."""
        with self._lock:
            present = (desk for desk in self._desks.values() if desk.left_at == math.inf)
            return sum(desk.nbytes for desk in present) > CROWDED_SHARE * self.budget

    def drop_job(self, desk: Desk, slot: str, why: str = "") -> None:
        """Without a `why`, the visitor asked for it."""
        if task := desk.tasks.pop(slot, None):
            # A finished run holds nothing but its model, which is reported by itself.
            if why and task.name and (not task.job.ended or hasattr(task.job.result, "nbytes")):
                desk.note_loss(task.name, why, task.again)
            self.pool.cancel(task.job)

    def keep(self, desk: Desk, model: Model) -> None:
        """It takes a name of its own, and on a full desk the place of the oldest."""
        with self._lock:
            if oldest := desk.next_to_go:
                self.drop_model(desk, oldest.id, f"a newer model took the last of your {MODELS_EACH} places")
            desk.models = [replace(model, name=desk.free_name(model.name)), *desk.models]
            self._shed(0)

    def rename(self, desk: Desk, id: str, name: str) -> None:
        with self._lock:
            desk.models = [
                replace(model, name=desk.free_name(name)) if model.id == id and model.name != name else model
                for model in desk.models
            ]

    def drop_model(self, desk: Desk, id: str, why: str = "") -> None:
        with self._lock:
            for model in [model for model in desk.models if model.id == id]:
                desk.models = [kept for kept in desk.models if kept is not model]
                if why:
                    desk.note_loss(model.name, why, model.again)
                for slot, task in list(desk.tasks.items()):
                    if getattr(task.job.result, "vectors", None) is model.vectors:  # The run that made it.
                        self.drop_job(desk, slot)

    def make_room(self, needed: int) -> None:
        """Called before new work, so that finished work is never turned away."""
        with self._lock:
            if not self._shed(min(needed, self.budget // 2)):
                raise InputError(
                    "The server's memory is full of other work. Try something smaller, or again later."
                )

    def sweep(self, is_connected: Callable[[str], bool], now: float) -> bool:
        """Pause, resume and forget as visitors come and go. Says whether memory was freed."""
        freed = False
        with self._lock:
            for desk in list(self._desks.values()):
                present = any(map(is_connected, desk.sessions))
                desk.left_at = math.inf if present else min(desk.left_at, now)
                away = now - desk.left_at
                for slot, task in list(desk.tasks.items()):
                    if away > UNFINISHED_SECONDS and not task.job.ended:
                        self.drop_job(desk, slot, f"no tab was open for {UNFINISHED_SECONDS} seconds")
                    else:
                        (self.pool.resume if present else self.pool.pause)(task.job, "away")
                if away > 60 * KEPT_MINUTES:
                    freed |= bool(desk.models or desk.tasks)
                    self._clear(desk, f"no tab was open for {KEPT_MINUTES} minutes")
                    if not desk.losses or away > 3600 * LOSSES_HOURS:
                        del self._desks[desk.secret]
        return freed

    def _shed(self, needed: int) -> bool:
        """Free memory: first of those who left, then the older models of whoever holds most."""
        desks, why = self._desks.values(), "the server's memory was full"
        while sum(desk.nbytes for desk in desks) + needed > self.budget:
            if gone := [desk for desk in desks if desk.left_at < math.inf and desk.nbytes]:
                self._clear(max(gone, key=lambda desk: desk.nbytes), why)
            elif several := [desk for desk in desks if len(desk.models) > 1]:
                desk = max(several, key=lambda desk: desk.nbytes)
                self.drop_model(desk, desk.models[-1].id, why)
            else:
                return False
        return True

    def _clear(self, desk: Desk, why: str) -> None:
        for slot in list(desk.tasks):
            self.drop_job(desk, slot, why)
        for model in desk.models:
            self.drop_model(desk, model.id, why)
        for kept in desk.remembered.values():
            if hasattr(kept, "name"):
                desk.note_loss(kept.name, why, UPLOAD_AGAIN)
        desk.remembered = {}
