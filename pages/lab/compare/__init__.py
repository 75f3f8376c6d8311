"""Several methods on one corpus, side by side, with the spread over seeds."""

import secrets
from functools import partial
from pathlib import Path

import streamlit as st

from lectures_core.lessonkit.writer import Html
from lectures_core.training.jobs import Job
from pages.lab.compare.contest import Contest, example
from pages.lab.compare.controls import choose_plan
from pages.lab.compare.curves import show_curves
from pages.lab.compare.scoreboard import scoreboard
from pages.lab.compare.side_by_side import show_side_by_side
from pages.lab.corpus_choice import choose_corpus, corpus_in_link
from pages.lab.links import write_link
from pages.server.jobs import describe, job_buttons, job_in, own_job, refresh_seconds, shared_model
from pages.ui.assets import STATIC
from pages.ui.component import prose
from pages.ui.markup import markdown_text

SLOT = "compare"
HEADER = Html(
    "<header><h1>Compare</h1><p>Which method makes the best vectors? Each is trained on the same text from "
    "several random starts, because a gap smaller than the spread over seeds may be luck.</p></header>"
)
STYLE = "".join(
    sheet.read_text(encoding="utf-8")
    for sheet in (STATIC / "series.css", Path(__file__).with_name("compare.css"))
)


def show() -> None:
    st.html(f"<style>{STYLE}</style>")
    prose(HEADER, key="lesson-header")
    stage, controls = st.container(key="workbench").columns([4, 1])
    with controls:
        buttons = st.container()
        source = choose_corpus()
        plan = choose_plan(source) if source else None
    with buttons:
        if plan and st.session_state.get(f"start {SLOT}"):
            started = own_job(SLOT, secrets.token_hex(8), partial(Contest, plan), memory=plan.bytes)
            if started.error and not started.started:
                st.error(markdown_text(started.error))
        job_buttons(SLOT, can_start=plan is not None)

    job: Job[Contest] = job_in(SLOT) or shared_model("compare example", example)
    ended = job.ended
    with stage:
        moving = not ended and "paused" not in job.holds
        st.fragment(_show_scores, run_every=2 * refresh_seconds() if moving else None)(job, ended)
        if ended and job.result and job.result.vectors:
            show_side_by_side(job.result)
            show_curves(job.result)
    write_link({"corpus": corpus_in_link()})


def _show_scores(job: Job[Contest], ended: bool) -> None:
    if job.ended and not ended:
        st.rerun()
    if contest := job.result:
        prose(scoreboard(contest), key="scoreboard")
    if job.error:
        st.error(markdown_text(job.error))
    elif not ended:
        st.progress(min(job.progress, 1.0), markdown_text(describe(job, "Starting")))
