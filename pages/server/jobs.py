"""Slow work for pages: the visitor's own, or shared by all. `waiting.py` shows it until it is ready."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.training.jobs import Job, Work
from pages.server.desk import Task
from pages.server.model import Model
from pages.server.visitor import DESKS, POOL, own_desk, returning_desk
from pages.ui.markup import markdown_text

SHARED_JOBS = 24

T = TypeVar("T")
W = TypeVar("W", bound=Work)

_shared: OrderedDict[Hashable, Job[Any]] = OrderedDict()
_sharing = threading.Lock()


def shared_model(key: Hashable, make_trainer: Callable[[], W]) -> Job[W]:
    """Trained once per server. `make_trainer` runs in the pool, so it may not use Streamlit."""
    return _share(key, lambda: POOL.submit(make_trainer))


def shared_call(key: Hashable, function: Callable[[], T]) -> Job[T]:
    """Computed once per server."""
    return _share(key, lambda: POOL.call(function))


def own_job(slot: str, key: Hashable, make_work: Callable[[], W], *, memory: int = 0, **about: str) -> Job[W]:
    """The visitor's own work. A new key cancels what the slot held; so does closing the tab.

    `about` is its `name` and how to do it `again`, which the visitor is told if the server drops it.
    """
    return _own(slot, key, Job(make_work, sliced=True, memory=memory), about)


def own_call(slot: str, key: Hashable, function: Callable[[], T], *, memory: int = 0, **about: str) -> Job[T]:
    """As own_job, for one function call. Its long loops should give way (`lectures_core/turns.py`)."""
    return _own(slot, key, Job(function, memory=memory), about)


def start_job(
    slot: str, make_work: Callable[[], Work], *, memory: int, kind: Hashable = None, **about: str
) -> None:
    """As own_job, for a press of Start: it begins afresh, or the page says why it was refused."""
    job = _own(slot, object(), Job(make_work, sliced=True, memory=memory, kind=kind), about)
    if job.error and not job.started:
        st.error(markdown_text(job.error))


def task_in(slot: str) -> Task | None:
    desk = returning_desk()
    return desk.tasks.get(slot) if desk else None


def job_in(slot: str) -> Job[Any] | None:
    return task.job if (task := task_in(slot)) else None


def slot_of(job: Job[Any]) -> str | None:
    """None for a job that is not the visitor's own."""
    tasks = dict(desk.tasks) if (desk := returning_desk()) else {}
    return next((slot for slot, task in tasks.items() if task.job is job), None)


def drop_job(slot: str) -> None:
    DESKS.drop_job(own_desk(), slot)


def own_models() -> list[Model]:
    """What this visitor has trained or loaded, newest first."""
    desk = returning_desk()
    return list(desk.models) if desk else []


def keep_model(model: Model) -> None:
    DESKS.keep(own_desk(), model)


def _share(key: Hashable, start: Callable[[], Job[T]]) -> Job[T]:
    with _sharing:
        if key not in _shared:
            try:
                _shared[key] = start()
            except InputError as error:
                return Job.refused(str(error))
        _shared.move_to_end(key)
        if len(_shared) > SHARED_JOBS:
            POOL.cancel(_shared.popitem(last=False)[1])
        return _shared[key]


def _own(slot: str, key: Hashable, job: Job[T], about: dict[str, str]) -> Job[T]:
    desk = own_desk()
    if (task := desk.tasks.get(slot)) and task.key == key:
        return task.job
    job.owner = desk
    try:
        DESKS.start(desk, slot, Task(key, job, **about))
    except InputError as error:
        return Job.refused(str(error))
    return job
