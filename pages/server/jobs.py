"""Slow work for pages: it starts in the pool, and the page fills in when it is ready."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.training.jobs import Job, Work
from pages.server.desks import Model, Task
from pages.server.visitor import DESKS, POOL, own_desk, returning_desk
from pages.ui.markup import markdown_text

SHARED_JOBS = 24
# What is ready this quickly appears without a progress bar flashing first.
MOMENT_SECONDS = 0.5

T = TypeVar("T")
W = TypeVar("W", bound=Work)

_shared: OrderedDict[Hashable, Job[Any]] = OrderedDict()
_sharing = threading.Lock()


def shared_model(key: Hashable, make_trainer: Callable[[], W]) -> Job[W]:
    """Trained once per server. `make_trainer` runs on a worker, so it may not use Streamlit."""
    return _share(key, lambda: POOL.submit(make_trainer))


def shared_call(key: Hashable, function: Callable[[], T]) -> Job[T]:
    """Computed once per server."""
    return _share(key, lambda: POOL.call(function))


def own_job(slot: str, key: Hashable, make_work: Callable[[], W], *, memory: int = 0, **about: str) -> Job[W]:
    """The visitor's own work. A new key cancels what the slot held; so does closing the tab.

    `about` is its `name` and how to do it `again`, which the visitor is told if the server drops it.
    """
    return _own(slot, key, memory, lambda: POOL.submit(make_work, memory=memory), about)


def own_call(slot: str, key: Hashable, function: Callable[[], T], *, memory: int = 0, **about: str) -> Job[T]:
    """As own_job, for one function call."""
    return _own(slot, key, memory, lambda: POOL.call(function, memory=memory), about)


def start_job(slot: str, make_work: Callable[[], Work], *, memory: int, **about: str) -> None:
    """As own_job, for a press of Start: it begins afresh, or the page says why it was refused."""
    job = own_job(slot, object(), make_work, memory=memory, **about)
    if job.error and not job.started:
        st.error(markdown_text(job.error))


def task_in(slot: str) -> Task | None:
    desk = returning_desk()
    return desk.tasks.get(slot) if desk else None


def job_in(slot: str) -> Job[Any] | None:
    return task.job if (task := task_in(slot)) else None


def drop_job(slot: str) -> None:
    DESKS.drop_job(own_desk(), slot)


def own_models() -> list[Model]:
    """What this visitor has trained or loaded, newest first."""
    desk = returning_desk()
    return list(desk.models) if desk else []


def keep_model(model: Model) -> None:
    DESKS.keep(own_desk(), model)


def when_ready(job: Job[T], draw: Callable[[T], object], label: str = "Training") -> None:
    """Draw the job's result, or else its progress until there is one."""
    if job.done:
        draw(cast(T, job.result))
    elif job.error:
        st.error(markdown_text(job.error))
    else:
        st.fragment(_show_progress, run_every=refresh_seconds())(job, label)


def wait_for(job: Job[T], label: str) -> T | None:
    """The job's result, or None while its progress or its error is shown."""
    if not job.started:
        job.wait(MOMENT_SECONDS)
    ready: list[T] = []
    when_ready(job, ready.append, label)
    return ready[0] if ready else None


def job_buttons(slot: str, *, can_start: bool, keeps_part: bool = False) -> None:
    """Start, Pause or Resume, and Stop or Reset. Start shows as st.session_state["start <slot>"].

    Work that `keeps_part` is a Study whose results so far are worth having, so it is stopped, not dropped.
    """
    job = job_in(slot)
    look: dict[str, Any] = {"type": "primary", "width": "stretch"}
    with st.container(horizontal=True, gap="small"):
        if job is None or job.ended:
            st.button("Start", key=f"start {slot}", disabled=not can_start, **look)
        elif "paused" in job.holds:
            st.button("Resume", key=f"resume {slot}", on_click=POOL.resume, args=(job,), **look)
        else:
            st.button("Pause", key=f"pause {slot}", on_click=POOL.pause, args=(job,), **look)
        if job and not job.ended and keeps_part:
            st.button("Stop", key=f"stop {slot}", on_click=_stop, args=(slot, job))
        else:
            st.button("Reset", key=f"reset {slot}", on_click=drop_job, args=(slot,), disabled=job is None)


def _stop(slot: str, job: Job[Any]) -> None:
    if job.result is None:
        drop_job(slot)
    else:
        job.result.stop()
        POOL.resume(job)
        job.wait(MOMENT_SECONDS)


def refresh_seconds() -> float:
    """How often a live view asks for news: less often when many are asking."""
    return 0.5 if len(POOL) < 8 else 1.25


def describe(job: Job[Any], label: str = "Training") -> str:
    """What an unfinished job is doing, in a few words."""
    if job.holds:
        return "Paused"
    if position := POOL.position(job):
        return f"Waiting for the server: number {position} in the queue"
    stage = getattr(job.result, "stage", "Training")
    return label if stage == "Training" else stage


def _show_progress(job: Job[Any], label: str) -> None:
    if job.ended:
        st.rerun()
    st.progress(min(job.progress, 1.0), markdown_text(f"{describe(job, label)}…"))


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


def _own(slot: str, key: Hashable, memory: int, start: Callable[[], Job[T]], about: dict[str, str]) -> Job[T]:
    desk = own_desk()
    task = desk.tasks.get(slot)
    if task and task.key == key:
        return task.job
    try:
        DESKS.make_room(memory)
        job = start()
    except InputError as error:
        return Job.refused(str(error))
    DESKS.drop_job(desk, slot)
    desk.tasks[slot] = Task(key, job, **about)
    return job
