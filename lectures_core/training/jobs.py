"""A piece of work as the pool and the pages see it."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from typing import Any, Generic, Protocol, TypeVar

from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.turns import give_way

say = phrases(__file__)

T = TypeVar("T")


class Work(Protocol):
    """Anything that advances in short slices. It may have `not_before`, a monotonic time to rest until."""

    def advance(self) -> None: ...

    @property
    def done(self) -> bool: ...

    @property
    def progress(self) -> float: ...


class Job(Generic[T]):
    """What `make` returns is the `result`, which is then advanced to its end if it is `sliced` Work.

    `memory` is the bytes that it needs, which jobs with the same `kind` need only once between them.
    A job that fails has an `error` in plain words, and keeps the result as far as it got.
    """

    def __init__(
        self,
        make: Callable[[], T] | None,
        *,
        sliced: bool = False,
        memory: int = 0,
        owner: Hashable = None,
        kind: Hashable = None,
    ) -> None:
        self.sliced, self.memory = sliced, memory
        self.owner, self.kind = owner or object(), kind or object()
        self.result: T | None = None
        self.error: str | None = None
        self.started = self.done = self.cancelled = False
        self.set_aside = False  # It has given up its memory, and will start again.
        self.holds: set[str] = set()  # Why it is paused; it runs on when no reason is left.
        self.share_done = 0.0
        self.asked_at = time.monotonic()
        self.turn_began = 0.0
        self.woken = threading.Event()
        self._make = make
        self._ended = threading.Event()

    @classmethod
    def refused(cls, error: str) -> "Job[T]":
        """A job that there was no room for."""
        job = cls(None)
        job.error = error
        job.end()
        return job

    @property
    def ended(self) -> bool:
        """Done, failed or cancelled."""
        return self._ended.is_set()

    @property
    def progress(self) -> float:
        return 1.0 if self.done else getattr(self.result, "progress", self.share_done)

    @property
    def not_before(self) -> float:
        return getattr(self.result, "not_before", 0.0)

    def wait(self, seconds: float | None = None) -> bool:
        return self._ended.wait(seconds)

    def run(self) -> None:
        """Do all of the work. Only Stopped gets out."""
        assert self._make
        try:
            work: Any = self._make()
            self.result = work
            while self.sliced and not work.done:
                give_way()
                work.advance()
            self.done = True
        except InputError as error:
            self.error = str(error)
        except MemoryError:
            self.error = say("job.out-of-memory")
        except Exception:
            logging.getLogger(__name__).exception("A job failed")
            self.error = say("job.failed")

    def end(self) -> None:
        self._make = None
        if self.cancelled:
            self.result, self.done = None, False
        self._ended.set()
