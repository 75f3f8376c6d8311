"""A visitor's job on the page: its progress, and a way to cancel it and to start it again."""

from typing import TypeVar

import streamlit as st

from lectures_core.training.jobs import Job
from pages.lab.explore.steps import wording
from pages.server.jobs import drop_job, when_ready
from pages.server.visitor import POOL

T = TypeVar("T")


def follow(job: Job[T], slot: str) -> T | None:
    """The result, once there is one. A cancelled job stays in its slot, so that no rerun starts it anew."""
    ready: list[T] = []
    if not job.cancelled:
        when_ready(job, ready.append)
    if job.cancelled:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(wording("cancelled"), width="content")
            st.button(wording("start-again"), on_click=drop_job, args=[slot])
    elif not job.ended:
        st.button(wording("cancel"), on_click=POOL.cancel, args=[job])
    return ready[0] if ready else None
