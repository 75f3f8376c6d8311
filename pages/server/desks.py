"""All visitors' desks: what there is room for, when the server lets go, and what it tells them then."""

import math
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import Phrase, phrases
from lectures_core.training.jobs import Job
from lectures_core.training.pool import Pool
from pages.server.desk import MODELS_EACH, Desk, Task, bytes_on, readings
from pages.server.model import Model

say = phrases(__file__)

KEPT_BYTES = 400 * limits.MEGABYTE
# A visitor may hold more than this only while nobody else needs the room.
BYTES_EACH = 50 * limits.MEGABYTE
CROWDED_SHARE = 0.75
# With no tab open, a visitor's jobs pause at once and are dropped after this long.
UNFINISHED_SECONDS = 60
KEPT_MINUTES = 10
# An emptied desk stays this long, to tell its owner what went.
LOSSES_HOURS = 24


class Desks:
    def __init__(self, pool: Pool, budget: int = KEPT_BYTES, share: int = BYTES_EACH) -> None:
        self.pool = pool
        self.budget, self.share = budget, share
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
            present = (desk for desk in self._desks.values() if desk.is_present)
            return bytes_on(present) > CROWDED_SHARE * self.budget

    def start(self, desk: Desk, slot: str, task: Task) -> None:
        """The task takes the slot. If it is refused, nobody has lost anything for it."""
        with self._lock:
            self._require_room(desk, task.job)
            self.pool.add(task.job)
            self.drop_job(desk, slot)
            desk.tasks[slot] = task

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
                self.drop_model(desk, oldest.id, _because("replaced", MODELS_EACH))
            desk.models = [replace(model, name=desk.free_name(model.name)), *desk.models]
            self._shed()

    def rename(self, desk: Desk, id: str, name: str) -> None:
        with self._lock:
            desk.models = [
                replace(model, name=desk.free_name(name))
                if model.id == id and name not in readings(model.name)
                else model
                for model in desk.models
            ]

    def drop_model(self, desk: Desk, id: str, why: str = "") -> None:
        with self._lock:
            for model in [model for model in desk.models if model.id == id]:
                desk.models = [kept for kept in desk.models if kept is not model]
                if why:
                    desk.note_loss(model.name, why, model.again)
                for slot, task in list(desk.tasks.items()):
                    if getattr(task.job.result, "model_id", None) == id:  # The run that made it, or its twin.
                        self.drop_job(desk, slot)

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
                        self.drop_job(desk, slot, _because("seconds-away", UNFINISHED_SECONDS))
                    else:
                        (self.pool.resume if present else self.pool.pause)(task.job, "away")
                if away > 60 * KEPT_MINUTES:
                    freed |= bool(desk.models or desk.tasks)
                    self._clear(desk, _because("minutes-away", KEPT_MINUTES))
                    if not desk.losses or away > 3600 * LOSSES_HOURS:
                        del self._desks[desk.secret]
            return self._shed() or freed

    def _require_room(self, desk: Desk, job: Job[Any]) -> None:
        """Work within one's share may push out whatever can go.

        Larger work must fit beside everyone else's, but for that of those who hold over twice as much.
        """
        if not (needed := _kept_by(job)):
            return
        others = [each for each in self._desks.values() if each is not desk]
        taken = bytes_on([desk], models=1)
        if (mine := taken + needed) <= self.share:
            taken += bytes_on((each for each in others if each.is_present and each.nbytes <= self.share), 1)
        else:
            others = [each for each in others if each.nbytes + _coming([each], job) <= 2 * mine]
            taken += bytes_on(others) + _coming(others, job)
        if taken + needed > self.budget:
            free = max(0, self.budget - taken)
            raise InputError(say("no-room", needed=_megabytes(needed), free=_megabytes(free)))

    def _shed(self) -> bool:
        """Keep within the budget. Says whether anything went."""
        desks, why, shed = self._desks.values(), _because("memory"), False
        while bytes_on(desks) > self.budget:
            holders = sorted((desk for desk in desks if desk.nbytes), key=lambda desk: -desk.nbytes)
            greedy = [desk for desk in holders if desk.nbytes > self.share]
            can_give = [
                *(desk for desk in greedy if len(desk.models) > 1 or holders[1:]),
                *(desk for desk in holders if not desk.is_present),
                *(desk for desk in holders if len(desk.models) > 1),
            ]
            if not can_give:
                break
            desk, shed = can_give[0], True
            if desk.is_present and len(desk.models) > 1:
                self.drop_model(desk, desk.models[-1].id, why)
            else:
                self._clear(desk, why)
        return shed

    def _clear(self, desk: Desk, why: str) -> None:
        for slot in list(desk.tasks):
            self.drop_job(desk, slot, why)
        for model in desk.models:
            self.drop_model(desk, model.id, why)
        for kept in desk.remembered.values():
            if hasattr(kept, "name"):
                desk.note_loss(kept.name, why, say("upload-again"))
        desk.remembered = {}


def _kept_by(job: Job[Any]) -> int:
    """About half of what a job works with is still there when it ends."""
    return job.memory // 2


def _coming(desks: list[Desk], beside: Job[Any]) -> int:
    """What their jobs will add. A paused one may never end, so nothing is held open for it."""
    jobs = (task.job for desk in desks for task in list(desk.tasks.values()))
    kinds = {job.kind: _kept_by(job) for job in jobs if not (job.ended or job.holds)}
    return sum(kinds.values()) - kinds.get(beside.kind, 0)


def _megabytes(size: int) -> int:
    return math.ceil(size / limits.MEGABYTE)


@cache
def _because(reason: str, count: int = 0) -> Phrase:
    """Every sweep asks for these."""
    return say(f"because.{reason}", count=count)
