"""Renders lesson pages in helper processes, since one process has only one core's worth of Python."""

import asyncio
import gc
import gzip
import json
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from threadpoolctl import threadpool_limits

from lectures_core.languages import ENGLISH
from lectures_core.lessonkit.page.trouble import unexpected
from lectures_core.lessons import COURSE, respond

Responder = Callable[[Mapping[str, Any]], Mapping[str, Any]]

# Two keep up with a class of 100, and each takes over 100 MB.
HELPERS = min(os.cpu_count() or 1, 2)


class _Helper:
    """A pool of one, since a pool ends all of its processes when any of them dies."""

    def __init__(self) -> None:
        self.pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
        self.greeted = self.pool.submit(os.getpid)  # The process starts with its first piece of work.
        self.requests = 0


class Helpers:
    """No process runs until they `start`. One that dies is replaced, and the rest do its work meanwhile."""

    def __init__(self) -> None:
        self._all: list[_Helper] = []

    @property
    def ready(self) -> list[_Helper]:
        return [helper for helper in self._all if helper.greeted.done()]

    def start(self) -> None:
        self._all = [_Helper() for _ in range(HELPERS)]

    def stop(self) -> None:
        while self._all:
            self._all.pop().pool.shutdown()

    async def packed(self, responder: Responder, request: Mapping[str, Any]) -> bytes:
        """It is rendered in this process while no helper is ready."""
        while ready := self.ready:
            helper = min(ready, key=lambda each: each.requests)
            helper.requests += 1
            try:
                return await asyncio.wrap_future(helper.pool.submit(packed_answer, responder, request))
            except BrokenExecutor:
                if helper in self._all:  # Every request under way hears of it.
                    logging.getLogger(__name__).warning("A drawing helper ended. Starting a new one.")
                    self._all[self._all.index(helper)] = _Helper()
            finally:
                helper.requests -= 1
        return await asyncio.to_thread(packed_answer, responder, request)


DRAWING = Helpers()


def packed_answer(responder: Responder, request: Mapping[str, Any]) -> bytes:
    """The answer as gzipped JSON."""
    try:
        answer = responder(request)
    except Exception:
        answer = unexpected(request)
    return gzip.compress(json.dumps(answer, ensure_ascii=False).encode(errors="replace"), compresslevel=1)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    threadpool_limits(1, user_api="blas")  # On matrices this small, more threads only wait for each other.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    for route in COURSE:  # It reads the catalogues and typesets the formulas.
        packed_answer(respond, {"route": route, "parameters": {}, "language": ENGLISH, "part": "lesson"})
    gc.freeze()
    gc.set_threshold(20_000)  # A page's objects die together, so collecting among them is wasted.


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
