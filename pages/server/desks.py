"""What the server holds for each visitor, and when it lets go."""

import math
import secrets
import threading
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.training.jobs import Job
from lectures_core.training.pool import Pool
from lectures_core.training.settings import Settings
from lectures_core.vectors import Vectors

MODELS_EACH = 6
KEPT_BYTES = 400 * limits.MEGABYTE
# With no tab open, a visitor's jobs pause at once and are dropped after this long.
UNFINISHED_SECONDS = 60
KEPT_MINUTES = 10


@dataclass(frozen=True, eq=False)
class Model:
    """Finished vectors and what made them. `name` may hold the visitor's own text."""

    name: str
    vectors: Vectors
    settings: Settings | None = None
    groups: Mapping[str, tuple[str, ...]] | None = None
    extra_bytes: int = 0  # Held beside the matrix, such as fastText's n-grams.
    note: str = ""  # Plain text, shown under the name.

    @property
    def nbytes(self) -> int:
        # The matrix, its unit-length copy, and the words with their index.
        return 2 * self.vectors.matrix.nbytes + 150 * len(self.vectors) + self.extra_bytes


@dataclass(eq=False)
class Desk:
    """One browser's jobs and models. Only the secret, which stays out of links, leads to it."""

    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    sessions: set[str] = field(default_factory=set)
    jobs: dict[str, tuple[Hashable, Job[Any]]] = field(default_factory=dict)
    models: list[Model] = field(default_factory=list)  # Newest first.
    remembered: dict[str, Any] = field(default_factory=dict)
    runs: int = 0
    left_at: float = math.inf

    @property
    def nbytes(self) -> int:
        results = (job.result for _, job in list(self.jobs.values()) if job.ended)
        return sum(getattr(kept, "nbytes", 0) for kept in (*self.models, *results, *self.remembered.values()))


class Desks:
    def __init__(self, pool: Pool, budget: int = KEPT_BYTES) -> None:
        self.pool = pool
        self.budget = budget
        self._desks: dict[str, Desk] = {}
        self._lock = threading.RLock()

    def find(self, secret: str | None, session: str) -> Desk | None:
        with self._lock:
            if desk := self._desks.get(secret or ""):
                desk.sessions.add(session)
                desk.left_at = math.inf
            return desk

    def open(self, session: str) -> Desk:
        desk = Desk(sessions={session})
        with self._lock:
            self._desks[desk.secret] = desk
        return desk

    def drop_job(self, desk: Desk, slot: str) -> None:
        if entry := desk.jobs.pop(slot, None):
            self.pool.cancel(entry[1])

    def keep(self, desk: Desk, model: Model) -> None:
        """It replaces a model of the same name, or else the oldest of a full desk."""
        with self._lock:
            desk.models = [model, *(kept for kept in desk.models if kept.name != model.name)][:MODELS_EACH]
            self._shed(0)

    def make_room(self, needed: int) -> None:
        """Called before new work, so that finished work is never turned away."""
        with self._lock:
            if not self._shed(min(needed, self.budget // 2)):
                raise InputError(
                    "The server's memory is full of other work. Try something smaller, or again later."
                )

    def sweep(self, is_connected: Callable[[str], bool], now: float) -> bool:
        """Pause, resume and forget as visitors come and go. Says whether a desk was cleared."""
        with self._lock:
            before = len(self._desks)
            for desk in list(self._desks.values()):
                present = any(map(is_connected, desk.sessions))
                desk.left_at = math.inf if present else min(desk.left_at, now)
                for slot, (_, job) in list(desk.jobs.items()):
                    if now - desk.left_at > UNFINISHED_SECONDS and not job.ended:
                        self.drop_job(desk, slot)
                    else:
                        (self.pool.resume if present else self.pool.pause)(job, "away")
                if now - desk.left_at > 60 * KEPT_MINUTES:
                    self._clear(desk)
            return len(self._desks) < before

    def _shed(self, needed: int) -> bool:
        """Free memory: first of those who left, then the older models of whoever holds most."""
        while sum(desk.nbytes for desk in self._desks.values()) + needed > self.budget:
            if gone := [desk for desk in self._desks.values() if desk.left_at < math.inf]:
                self._clear(max(gone, key=lambda desk: desk.nbytes))
            elif several := [desk for desk in self._desks.values() if len(desk.models) > 1]:
                max(several, key=lambda desk: desk.nbytes).models.pop()
            else:
                return False
        return True

    def _clear(self, desk: Desk) -> None:
        for slot in list(desk.jobs):
            self.drop_job(desk, slot)
        desk.models = []
        del self._desks[desk.secret]
