"""Two texts: the words that moved most between them, set against chance."""

from functools import partial
from pathlib import Path

import streamlit as st

from lectures_core.phrases import phrases
from lectures_core.training.cost import Estimate
from lectures_core.training.jobs import Job
from pages.lab.compare.texts.controls import USUAL, choices_in_link, choose_pair, price, show_price
from pages.lab.compare.texts.pair import Pair, PairStudy, example
from pages.lab.compare.texts.results import WORD, show_results, word_in_link
from pages.lab.widgets import set_widget
from pages.lab.workbench import workbench
from pages.server.jobs import job_in, shared_model, start_job
from pages.server.waiting import job_buttons, room_for_buttons, when_ready
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording

SLOT, SAW_EXAMPLE = "two texts", "texts example seen"
STYLE = f"<style>{Path(__file__).with_name('texts.css').read_text(encoding='utf-8')}</style>"

say, phrase = Wording(__file__), phrases(__file__)


def show() -> dict[str, str | None]:
    st.html(STYLE)
    stage, controls = workbench()
    notices = stage.container()
    with controls:
        buttons = room_for_buttons()
        pair = choose_pair()
    needs = price(pair) if pair else None
    start = partial(_start, pair, needs.bytes) if pair and isinstance(needs, Estimate) else None
    with buttons:
        job_buttons(SLOT, start)
        show_price(needs)

    word, job = word_in_link(), _job_to_show(pair)
    if isinstance(needs, str):
        notices.error(markdown_text(needs))
    elif job is None:
        notices.info(say("press-start" if pair else "no-price"))
    if job:
        if job.result and job.result.key != (pair and pair.key):
            notices.info(say("stale-own" if job is job_in(SLOT) else "stale-example"))
        with stage:
            if not job.ended:
                st.caption(say("working"))
            when_ready(job, show_results, say("starting"))
    return {**choices_in_link(), "word": word or None}


def _start(pair: Pair, memory: int) -> None:
    set_widget(WORD, "")
    start_job(
        SLOT,
        partial(PairStudy, pair),
        memory=memory,
        name=phrase("job-name", first=pair.first.name, second=pair.second.name),
        again=phrase("job-again"),
    )


def _job_to_show(pair: Pair | None) -> Job[PairStudy] | None:
    """The visitor's own, unless it is over and they have turned back to the example.

    The example stays while they choose other texts, but is not made for a link that asks for others.
    """
    own, is_example = job_in(SLOT), choices_in_link() == USUAL
    if own and not (own.done and is_example and own.result and pair and own.result.key != pair.key):
        return own
    st.session_state[SAW_EXAMPLE] = st.session_state.get(SAW_EXAMPLE) or is_example
    return shared_model("two texts example", example) if st.session_state[SAW_EXAMPLE] else None
