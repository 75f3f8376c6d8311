"""A piece of work as the pool and the pages see it."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from lectures_core.errors import InputError

TURN_SECONDS = 0.05

T = TypeVar("T")


class Work(Protocol):
    """Anything that advances in short slices. It may have `not_before`, a monotonic time to rest until."""

    def advance(self) -> None: ...

    @property
    def done(self) -> bool: ...

    @property
    def progress(self) -> float: ...


class Job(Generic[T]):
    """`make` runs on a worker. What it returns is the `result`, which is then advanced if `sliced`.

    A job that fails has an `error` in plain words, and keeps the result as far as it got.
    """

    def __init__(self, make: Callable[[], T] | None, *, sliced: bool = False, memory: int = 0) -> None:
        self.sliced = sliced
        self.memory = memory
        self.result: T | None = None
        self.error: str | None = None
        self.started = self.done = self.cancelled = False
        self.holds: set[str] = set()  # Why it is paused; it runs on when no reason is left.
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
        return 1.0 if self.done else getattr(self.result, "progress", 0.0)

    @property
    def not_before(self) -> float:
        return getattr(self.result, "not_before", 0.0)

    def wait(self, seconds: float | None = None) -> bool:
        return self._ended.wait(seconds)

    def take_turn(self) -> bool:
        """Work for a short while, and say whether the job is over. No exception reaches the worker."""
        try:
            self.done = self._work()
        except InputError as error:
            self.error = str(error)
        except MemoryError:
            self.error = "The server ran out of memory. Use less text or a smaller dimension."
        except Exception:
            logging.getLogger(__name__).exception("A job failed")
            self.error = "Something went wrong in the app itself. The server's log has the details."
        return self.done or self.error is not None

    def end(self) -> None:
        self._make = None
        if self.cancelled:
            self.result, self.done = None, False
        self._ended.set()

    def _work(self) -> bool:
        deadline = time.monotonic() + TURN_SECONDS
        if self._make is not None:
            self.result = self._make()
            self._make = None
        work: Any = self.result
        while self.sliced and not work.done:
            work.advance()
            now = time.monotonic()
            if now > deadline or now < self.not_before or self.holds or self.cancelled:
                return work.done
        return True
