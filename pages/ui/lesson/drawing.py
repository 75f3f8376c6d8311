"""Draws walkthroughs in helper processes, since one process has only one core's worth of Python."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress

from pages.ui.course import LESSONS
from pages.ui.steps import pack

_ready: list[ProcessPoolExecutor] = []


def draw(route: str, typed: Mapping[str, str]) -> str:
    """A lesson's packed steps. They are drawn in this process until a helper is ready, or if it dies."""
    for helpers in _ready:
        with suppress(BrokenExecutor):
            return helpers.submit(_draw, route, typed).result()
    return _draw(route, typed)


def _draw(route: str, typed: Mapping[str, str]) -> str:
    lesson = LESSONS[route].load().LESSON
    return pack(lesson.walk(lesson.inputs(**typed)), lesson.glosses)


@contextmanager
def drawing_helpers() -> Iterator[ProcessPoolExecutor]:
    """No process runs until `start` is called with them."""
    # The server hands out work about as fast as two helpers do it.
    count = 2 if (os.cpu_count() or 1) > 2 else 1
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare) as helpers:
        try:
            yield helpers
        finally:
            _ready.clear()


def start(helpers: ProcessPoolExecutor) -> None:
    def employ(_: Future[int]) -> None:
        _ready.append(helpers)

    helpers.submit(os.getpid).add_done_callback(employ)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    for stop in LESSONS.values():
        stop.load()
    gc.freeze()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
