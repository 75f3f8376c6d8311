"""A job on the page: its progress, its buttons, and then its result."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.phrases import phrases
from lectures_core.training.jobs import Job
from pages.server.jobs import drop_job, job_in, slot_of
from pages.server.visitor import POOL
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say = Wording(__file__)
phrase = phrases(__file__)

MOMENT_SECONDS = 0.5

T = TypeVar("T")


def when_ready(job: Job[T], draw: Callable[[T], object], label: str = "") -> None:
    """Draw the job's result, or else its progress until there is one. The visitor can cancel their own.

    A cancelled job stays in its slot, so that no rerun starts it anew.
    """
    slot = slot_of(job)
    if job.done:
        draw(cast(T, job.result))
    elif job.error:
        st.error(markdown_text(job.error))
    elif job.cancelled and slot:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(markdown_text(say("cancelled", work=label or say("status.training"))), width="content")
            st.button(say("start-again"), key=f"again {slot}", on_click=drop_job, args=[slot])
    else:
        st.fragment(_show_progress, run_every=refresh_seconds())(job, label)
        if slot:
            st.button(say("cancel"), key=f"cancel {slot}", on_click=POOL.cancel, args=[job])


def wait_for(job: Job[T], label: str = "") -> T | None:
    """The job's result, or None while its progress or its error is shown."""
    allow_a_moment(job)
    ready: list[T] = []
    when_ready(job, ready.append, label)
    return ready[0] if ready else None


def allow_a_moment(job: Job[Any]) -> None:
    """So that quick work appears without a progress bar flashing first."""
    job.wait(job.asked_at + MOMENT_SECONDS - time.monotonic())


def room_for_buttons() -> DeltaGenerator:
    """They stand above the settings but are drawn after them, and would push them down."""
    room = st.container(key="job-buttons")
    room.empty()  # A container with nothing in it is not drawn.
    return room


def job_buttons(slot: str, start: Callable[[], None] | None, *, keeps_part: bool = False) -> None:
    """Start, Pause or Resume, and Stop or Reset. With no `start`, that button is disabled.

    Work that `keeps_part` is a Study whose results so far are worth having, so it is stopped, not dropped.
    """
    # A button is true for one rerun, which the visitor's next change may cut short. So the press is kept.
    pressed: set[str] = st.session_state.setdefault("starts pressed", set())
    if start and slot in pressed:
        start()
    pressed.discard(slot)
    job = job_in(slot)
    look: dict[str, Any] = {"type": "primary", "width": "stretch"}
    with st.container(horizontal=True, gap="small"):
        if job is None or job.ended:
            press = partial(pressed.add, slot)
            st.button(say("start"), key=f"start {slot}", on_click=press, disabled=start is None, **look)
        elif "paused" in job.holds:
            st.button(say("resume"), key=f"resume {slot}", on_click=POOL.resume, args=(job,), **look)
        else:
            st.button(say("pause"), key=f"pause {slot}", on_click=POOL.pause, args=(job,), **look)
        if job and not job.ended and keeps_part:
            st.button(say("stop"), key=f"stop {slot}", on_click=_stop, args=(slot, job))
        else:
            st.button(
                say("reset"), key=f"reset {slot}", on_click=drop_job, args=(slot,), disabled=job is None
            )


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


def describe(job: Job[Any], label: str = "") -> str:
    """What an unfinished job is doing, in a few words. A page has yet to put them in its language."""
    if job.holds:
        return phrase("status.set-aside" if job.set_aside else "status.paused")
    if position := POOL.position(job):
        return phrase("status.queued", position=position)
    stage = getattr(job.result, "stage", "Training")
    return (label or phrase("status.training")) if stage == "Training" else stage


def _show_progress(job: Job[Any], label: str) -> None:
    if job.ended:
        st.rerun()
    st.progress(min(job.progress, 1.0), markdown_text(f"{shown(describe(job, label))}…"))
