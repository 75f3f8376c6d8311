"""Several methods on one corpus, side by side, with the spread over seeds."""

import secrets
from functools import partial
from pathlib import Path

import streamlit as st

from lectures_core.training.jobs import Job
from pages.lab.compare.methods.contest import Contest, Plan, example, source_key
from pages.lab.compare.methods.controls import choose_plan
from pages.lab.compare.methods.curves import show_curves
from pages.lab.compare.methods.scoreboard import scoreboard
from pages.lab.compare.methods.side_by_side import show_side_by_side
from pages.lab.corpus_choice import choose_corpus, corpus_in_link
from pages.lab.shelf import offer_shelf, warn_if_full
from pages.lab.workbench import workbench
from pages.server.jobs import (
    describe,
    job_buttons,
    job_in,
    keep_model,
    own_job,
    own_models,
    refresh_seconds,
    shared_model,
)
from pages.server.source import Source
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.navigation import page

SLOT = "compare"
STYLE = Path(__file__).with_name("methods.css")


def show() -> dict[str, str | None]:
    st.html(STYLE)
    stage, controls = workbench()
    with controls:
        buttons = st.container()
        source = choose_corpus()
        plan = choose_plan(source) if source else None
        offer_shelf()
    with buttons:
        if plan and st.session_state.get(f"start {SLOT}"):
            _start(plan)
        job_buttons(SLOT, can_start=plan is not None)

    job = _job_to_show(source)
    ended = job.ended
    with stage:
        moving = not ended and "paused" not in job.holds
        st.fragment(_show_scores, run_every=2 * refresh_seconds() if moving else None)(job, ended, source)
        if ended and job.result and job.result.vectors:
            show_side_by_side(job.result)
            _offer_vectors(job.result)
            show_curves(job.result)
    return {"corpus": corpus_in_link()}


def _start(plan: Plan) -> None:
    methods = ", ".join(dict.fromkeys(trial.method for trial in plan.trials))
    job = own_job(
        SLOT,
        secrets.token_hex(8),
        partial(Contest, plan),
        memory=plan.bytes,
        name=f"Comparison on {plan.source.name}",
        again=f"To repeat it, choose that corpus on the Compare page, with {methods}.",
    )
    if job.error and not job.started:
        st.error(markdown_text(job.error))


def _job_to_show(source: Source | None) -> Job[Contest]:
    """The visitor's own, unless it is over and they have turned to a corpus that has an example."""
    own, choice = job_in(SLOT), corpus_in_link()
    has_example = choice.startswith("generated-")
    if own and not (has_example and own.done and _is_other(own.result, source)):
        return own
    language = choice.removeprefix("generated-") if has_example else "en"
    return shared_model(("compare example", language), partial(example, language))


def _is_other(contest: Contest | None, source: Source | None) -> bool:
    return contest is not None and (source is None or contest.source_key != source_key(source))


def _offer_vectors(contest: Contest) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        method = st.selectbox("Take the vectors of", list(contest.vectors), key="compare taken", width=230)
        asked = st.button("Ask them for neighbours and analogies", icon=":material/search:")
        scored = st.button("Score them", icon=":material/grading:")
    kept = next((model for model in own_models() if model.vectors is contest.vectors[method]), None)
    if not kept:
        warn_if_full()
    if asked or scored:
        if not kept:
            keep_model(kept := contest.model(method))
        st.switch_page(page("evaluate" if scored else "explore"), query_params={"vectors": kept.id})


def _show_scores(job: Job[Contest], ended: bool, source: Source | None) -> None:
    if job.ended and not ended:
        st.rerun()
    if contest := job.result:
        if _is_other(contest, source):
            whose = "an example" if contest.is_example else "your last comparison"
            st.info(
                f"These results are {whose}, on **{markdown_text(contest.corpus_name)}**. "
                "Press Start for those of the corpus that is chosen now."
            )
        prose(scoreboard(contest), key="scoreboard")
    if job.error:
        st.error(markdown_text(job.error))
    elif not ended:
        st.progress(min(job.progress, 1.0), markdown_text(describe(job, "Starting")))
