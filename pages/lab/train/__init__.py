"""Train any model on any corpus, and watch its words sort themselves."""

from functools import partial

import streamlit as st

from lectures_core.training.jobs import Job
from pages.lab.corpus_choice import choose_corpus, corpus_in_link
from pages.lab.head import show_head
from pages.lab.links import write_link
from pages.lab.shelf import offer_shelf, warn_if_full
from pages.lab.train.controls import Plan, choose_model, choose_plan
from pages.lab.train.live import show_live
from pages.lab.train.notes import show_notes
from pages.lab.train.results import show_results
from pages.lab.train.run import SLOT, Run, about_run, request
from pages.lab.widgets import outlive_reload, settable
from pages.lab.workbench import workbench
from pages.server.jobs import job_in, start_job
from pages.server.source import Source
from pages.server.visitor import own_desk
from pages.server.waiting import job_buttons, room_for_buttons
from pages.ui.wording import Wording

say = Wording(__file__)

WATCHING_FRAME_SECONDS = 0.35


def show() -> None:
    show_head(say("title"), say("question"))
    stage, controls = workbench()
    with controls:
        buttons = room_for_buttons()
        source = choose_corpus()
        model = choose_model()
        plan = choose_plan(source, model) if source else None
        outlive_reload("train slowly")
        slowly = settable(
            st.toggle,
            say("slowly"),
            value=True,
            key="train slowly",
            persist_state="session",
            help=say("slowly.help"),
        )
        offer_shelf()
    frame_seconds = WATCHING_FRAME_SECONDS if slowly else 0.0

    with buttons:
        job_buttons(SLOT, partial(_start, source, plan, frame_seconds) if source and plan else None)
        warn_if_full()
    job: Job[Run] | None = job_in(SLOT)
    if job and job.result:
        job.result.frame_seconds = frame_seconds
    # Read once: the run may end at any moment, and the live view must then ask for the results.
    ended = job is None or job.ended
    with stage:
        show_live(job, source, ended)
    if job and job.result and ended:
        show_results(job.result)
    show_notes()
    write_link({"corpus": corpus_in_link(), "model": model})


def _start(source: Source, plan: Plan, frame_seconds: float) -> None:
    make_run = partial(Run, source, plan, own_desk(), frame_seconds)
    about = about_run(source, plan.settings)
    start_job(SLOT, make_run, memory=plan.estimate.bytes, kind=hash(request(source, plan)), **about)
