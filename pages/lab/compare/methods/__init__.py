"""Several methods on one corpus, side by side, with the spread over seeds."""

from functools import partial

import streamlit as st

from lectures_core.studies.scores.trials import method_name
from lectures_core.training.jobs import Job
from pages.lab.compare.methods.contest import PlannedContest, example
from pages.lab.compare.methods.controls import choose_plan
from pages.lab.compare.methods.less_text import show_less_text
from pages.lab.compare.methods.scoreboard import scoreboard
from pages.lab.compare.methods.side_by_side import show_side_by_side
from pages.lab.compare.plans import offer_results, offer_start, show_live
from pages.lab.corpus_choice import choose_corpus, corpus_in_link
from pages.lab.shelf import offer_shelf, warn_if_full
from pages.lab.widgets import outlive_reload, settable
from pages.lab.workbench import workbench
from pages.server.jobs import job_in, keep_model, own_models, shared_model
from pages.server.source import Source
from pages.server.waiting import room_for_buttons
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.navigation import page
from pages.ui.wording import Wording, shown

SLOT, TAKEN = "compare", "compare taken"

say = Wording(__file__)


def show() -> dict[str, str | None]:
    stage, controls = workbench()
    with controls:
        buttons = room_for_buttons()
        source = choose_corpus()
        plan = choose_plan(source) if source else None
        offer_shelf()
    with buttons:
        offer_start(SLOT, PlannedContest, plan)
    job = _job_to_show(source)
    with stage:
        if show_live(job, partial(_show_scores, source=source)) and job.result and job.result.vectors:
            show_side_by_side(job.result, partial(offer_results, job.result, "methods"))
            _offer_vectors(job.result)
            show_less_text(job.result)
    return {"corpus": corpus_in_link()}


def _job_to_show(source: Source | None) -> Job[PlannedContest]:
    """The visitor's own, unless it is over and they have turned to a corpus that has an example."""
    own, choice = job_in(SLOT), corpus_in_link()
    has_example = choice.startswith("generated-")
    if own and not (has_example and own.done and own.result and _is_other(own.result, source)):
        return own
    language = choice.removeprefix("generated-") if has_example else "en"
    return shared_model(("compare example", language), partial(example, language))


def _is_other(contest: PlannedContest, source: Source | None) -> bool:
    return source is None or (source.name, len(source.corpus)) != (contest.source.name, len(contest.corpus))


def _offer_vectors(contest: PlannedContest) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        outlive_reload(TAKEN)
        names = {method: shown(method_name(method)) for method in contest.vectors}
        method = settable(
            st.selectbox, say("take"), names, format_func=names.__getitem__, key=TAKEN, width=230
        )
        asked = st.button(say("take.explore"), icon=":material/search:")
        scored = st.button(say("take.evaluate"), icon=":material/grading:")
    kept = next((model for model in own_models() if model.vectors is contest.vectors[method]), None)
    if not kept:
        warn_if_full()
    if asked or scored:
        if not kept:
            keep_model(kept := contest.model(method))
        st.switch_page(page("evaluate" if scored else "explore"), query_params={"vectors": kept.id})


def _show_scores(contest: PlannedContest, source: Source | None) -> None:
    if _is_other(contest, source):
        st.info(say("other-corpus", example=contest.is_example, corpus=markdown_text(contest.source.name)))
    prose(scoreboard(contest), key="scoreboard")
