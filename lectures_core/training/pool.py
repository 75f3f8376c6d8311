"""A few threads that everyone's training shares.

Jobs take short turns in a ring, so a long run slows the others but never blocks them. A job waits to start
only while the memory it needs is taken. Kernels release the GIL, so pages stay responsive meanwhile.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.training.jobs import Job, Work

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
        self._ring: list[Job[Any]] = []
        self._busy: set[Job[Any]] = set()
        self._threads = 0
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._waiting) + len(self._ring)

    @property
    def share(self) -> float:
        """How much of a worker's time each running job gets at present."""
        now = time.monotonic()
        running = sum(not job.holds and job.not_before <= now for job in self._ring[:])
        return self.workers / max(running, self.workers)

    def submit(self, make_work: Callable[[], W], *, memory: int = 0) -> Job[W]:
        """Make the work on a worker and advance it to its end. `memory` is the bytes it will need."""
        return self._enqueue(Job(make_work, sliced=True, memory=memory))

    def call(self, function: Callable[[], T], *, memory: int = 0) -> Job[T]:
        """Run a function that cannot be sliced. Such calls always leave one worker to the sliced jobs."""
        return self._enqueue(Job(function, sliced=False, memory=memory))

    def position(self, job: Job[Any]) -> int:
        """Its place in the queue, from 1; 0 once it has started."""
        with self._changed:
            return self._waiting.index(job) + 1 if job in self._waiting else 0

    def pause(self, job: Job[Any], reason: str = "paused") -> None:
        with self._changed:
            job.holds.add(reason)

    def resume(self, job: Job[Any], reason: str = "paused") -> None:
        with self._changed:
            if reason in job.holds:
                job.holds.remove(reason)
                self._changed.notify_all()

    def cancel(self, job: Job[Any]) -> None:
        """Stop the job after its current slice and let go of its work."""
        with self._changed:
            if not job.ended:
                job.cancelled = True
                if job not in self._busy:
                    self._remove(job)

    def _enqueue(self, job: Job[T]) -> Job[T]:
        if job.memory > self.memory:
            raise InputError(
                f"This needs about {job.memory // limits.MEGABYTE:,} MB, and the app allows "
                f"{self.memory // limits.MEGABYTE:,} MB. Use less text, fewer words or a smaller dimension, "
                "or the command line."
            )
        with self._changed:
            if len(self) >= self.capacity:
                raise InputError(f"The server already has {self.capacity} jobs. Try again in a minute.")
            self._waiting.append(job)
            self._changed.notify()
            if self._threads < self.workers:
                self._threads += 1
                # Daemon threads do not hold up Ctrl-C.
                threading.Thread(target=self._serve, name="pool", daemon=True).start()
        return job

    def _serve(self) -> None:
        if sys.platform == "linux":  # There each thread has its own priority: pages go first.
            os.nice(10)
        while True:
            self._give_turn(self._claim())

    def _claim(self) -> Job[Any]:
        with self._changed:
            while True:
                now = time.monotonic()
                idle = [job for job in self._ring if job not in self._busy and not job.holds]
                job = self._newcomer() or next((job for job in idle if job.not_before <= now), None)
                if job:
                    (self._ring if job.started else self._waiting).remove(job)
                    job.started = True
                    self._ring.append(job)
                    self._busy.add(job)
                    return job
                self._changed.wait(min((job.not_before - now for job in idle), default=None))

    def _newcomer(self) -> Job[Any] | None:
        """The first waiting job that there is room for. It goes next, so that its visitor sees it start."""
        free = self.memory - sum(job.memory for job in self._ring)
        may_call = sum(not job.sliced for job in self._busy) < max(1, self.workers - 1)
        for job in self._waiting:
            # Each job leaves half its size free, so that large ones never shut out the small.
            if min(1.5 * job.memory, self.memory) <= free and (job.sliced or may_call) and not job.holds:
                return job
        return None

    def _give_turn(self, job: Job[Any]) -> None:
        over = job.take_turn()
        with self._changed:
            self._busy.remove(job)
            if over or job.cancelled:
                self._remove(job)
            else:
                self._changed.notify()

    def _remove(self, job: Job[Any]) -> None:
        (self._ring if job.started else self._waiting).remove(job)
        job.end()
        self._changed.notify_all()
