"""How a long loop shares the server: it gives way now and then. Anywhere else, that does nothing.

A job may stand still at such a point for as long as it is paused, so a lock is taken `undisturbed`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

# The pool sets it in each job's thread.
GIVING_WAY: ContextVar[Callable[[float | None, int], None]] = ContextVar(
    "giving way", default=lambda *_: None
)


class Stopped(BaseException):
    """Unwinds a job that is no longer wanted. Like KeyboardInterrupt, it passes `except Exception`."""


def give_way(share_done: float | None = None, *, memory: int = 0) -> None:
    """Here the work may wait for its next turn, or be stopped.

    If it turns out to need more `memory` than there is room for, it goes back to the queue and starts again.
    """
    GIVING_WAY.get()(share_done, memory)


def in_turns(items: Iterable[T]) -> Iterator[T]:
    """The same items, giving way before each.

    >>> list(in_turns("ab"))
    ['a', 'b']
    """
    for item in items:
        give_way()
        yield item


@contextmanager
def undisturbed(lock: AbstractContextManager[Any]) -> Iterator[None]:
    """Hold the lock without giving way, since others may be waiting for it."""
    before = GIVING_WAY.set(lambda *_: None)
    try:
        with lock:
            yield
    finally:
        GIVING_WAY.reset(before)
