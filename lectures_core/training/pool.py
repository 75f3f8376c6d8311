"""The few cores that everyone's slow work shares.

Each started job has a thread, but only a few have a turn at once. Turns are short and go round the visitors,
so a long run slows the others but never blocks them. A job waits to start only while its memory is taken.
Kernels release the GIL, so pages stay responsive meanwhile.
"""

import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.training.jobs import Job, Work
from lectures_core.training.shares import fits, in_the_way
from lectures_core.turns import GIVING_WAY, Stopped

say = phrases(__file__)

TURN_SECONDS = 0.05
# A job that cannot give way for this long, as while it compiles, leaves its place to another.
OVERDUE_SECONDS = 0.5

T = TypeVar("T")
W = TypeVar("W", bound=Work)


class Pool:
    """
    >>> job = Pool(workers=1, memory=0).call(lambda: 6 * 7)
    >>> job.wait(), job.result
    (True, 42)
    """

    def __init__(self, workers: int, memory: int, capacity: int = limits.QUEUED_JOBS) -> None:
        self.workers = workers
        self.memory = memory
        self.capacity = capacity
        self._waiting: list[Job[Any]] = []
        self._started: list[Job[Any]] = []
        self._busy: set[Job[Any]] = set()
        self._lock = threading.Lock()
        self._ticking = False

    def __len__(self) -> int:
        return len(self._waiting) + len(self._started)

    @property
    def share(self) -> float:
        """How much of a core each visitor who has work to do gets at present."""
        now = time.monotonic()
        owners = {job.owner for job in self._started[:] if not job.holds and job.not_before <= now}
        return self.workers / max(len(owners), self.workers)

    def submit(self, make_work: Callable[[], W], *, memory: int = 0) -> Job[W]:
        """Make the work and advance it to its end. `memory` is the bytes it will need."""
        return self.add(Job(make_work, sliced=True, memory=memory))

    def call(self, function: Callable[[], T], *, memory: int = 0) -> Job[T]:
        """Run a function. Its long loops should give way."""
        return self.add(Job(function, memory=memory))

    def add(self, job: Job[T]) -> Job[T]:
        if job.memory > self.memory:
            needed, allowed = job.memory // limits.MEGABYTE, self.memory // limits.MEGABYTE
            raise InputError(say("job.too-large", needed=needed, allowed=allowed))
        with self._lock:
            if sum(each.owner == job.owner for each in (*self._waiting, *self._started)) >= limits.JOBS_EACH:
                raise InputError(say("job.too-many", count=limits.JOBS_EACH))
            if len(self) >= self.capacity:
                raise InputError(say("job.server-full", count=self.capacity))
            self._waiting.append(job)
            self._deal()
            if not self._ticking:
                self._ticking = True
                threading.Thread(target=self._tick, name="pool clock", daemon=True).start()
        return job

    def position(self, job: Job[Any]) -> int:
        """Its place in the queue, from 1; 0 once it has started, and while it is paused."""
        with self._lock:
            queue = [each for each in self._waiting if not each.holds]
            return queue.index(job) + 1 if job in queue else 0

    def pause(self, job: Job[Any], reason: str = "paused") -> None:
        with self._lock:
            job.holds.add(reason)

    def resume(self, job: Job[Any], reason: str = "paused") -> None:
        with self._lock:
            job.holds.discard(reason)

    def cancel(self, job: Job[Any]) -> None:
        """Stop the job where it next gives way, and let go of its work."""
        with self._lock:
            if not job.ended:
                job.cancelled = True
                job.woken.set()
                if job in self._waiting:
                    self._waiting.remove(job)
                    job.end()

    def _tick(self) -> None:
        """Rests end and turns fall overdue with no event to tell of it."""
        while True:
            time.sleep(TURN_SECONDS)
            with self._lock:
                if not len(self):
                    self._ticking = False
                    return
                self._deal()
                self._clear_the_way()

    def _deal(self) -> None:
        """Hand out the turns that are free."""
        now = time.monotonic()
        while sum(now - job.turn_began < OVERDUE_SECONDS for job in self._busy) < self.workers and (
            job := self._next(now)
        ):
            job.turn_began = now
            self._busy.add(job)
            if job.started:
                job.woken.set()
            else:
                job.started, job.set_aside = True, False
                self._waiting.remove(job)
                self._started.append(job)
                # Daemon threads do not hold up Ctrl-C.
                threading.Thread(target=self._run, args=[job], name="job", daemon=True).start()

    def _next(self, now: float) -> Job[Any] | None:
        """A job of the visitor who has waited longest. So a newcomer's goes first, and they see it start."""
        served: dict[Hashable, float] = {}
        for job in self._started:
            served[job.owner] = max(served.get(job.owner, 0), job.turn_began)
        busy = Counter(job.owner for job in self._busy)
        idle = [job for job in self._started if job not in self._busy and job.not_before <= now]
        ready = [job for job in (*self._waiting, *idle) if not job.holds and not job.cancelled]
        ready.sort(key=lambda job: (busy[job.owner], served.get(job.owner, 0), job.turn_began))
        return next((job for job in ready if job.started or fits(job, self._started, self.memory)), None)

    def _clear_the_way(self) -> None:
        if any(job.holds for job in self._started) and not any(job.cancelled for job in self._started):
            for job in self._waiting:
                if not job.holds and (paused := in_the_way(job, self._started, self.memory)):
                    paused.set_aside = True
                    paused.woken.set()

    def _run(self, job: Job[Any]) -> None:
        if sys.platform == "linux":  # There each thread has its own priority: pages go first.
            os.nice(max(0, 10 - os.nice(0)))  # It may have inherited another job's.
        GIVING_WAY.set(partial(self._give_way, job))
        with suppress(Stopped):
            job.run()
        with self._lock:
            self._busy.discard(job)
            self._started.remove(job)
            if job.done or job.error or job.cancelled:
                job.end()
            else:
                job.result, job.started, job.share_done = None, False, 0
                self._waiting.append(job)
            self._deal()

    def _give_way(self, job: Job[Any], share_done: float | None, memory: int) -> None:
        job.share_done = job.share_done if share_done is None else share_done
        if (memory := min(memory, self.memory)) > job.memory:
            with self._lock:
                job.memory = memory
                job.set_aside |= not fits(
                    job, [each for each in self._started if each is not job], self.memory
                )
        now = time.monotonic()
        if job.holds or not job.not_before <= now < job.turn_began + TURN_SECONDS:
            with self._lock:
                job.woken.clear()
                self._busy.remove(job)
                self._deal()
            if not (job.cancelled or job.set_aside):
                job.woken.wait()
        if job.cancelled or job.set_aside:
            raise Stopped
