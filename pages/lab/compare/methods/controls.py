"""Which methods to compare, and how thoroughly."""

import streamlit as st

from lectures_core.studies.scores.methods import contest_design
from pages.lab.compare.methods.contest import SHARES, USUAL_METHODS, USUAL_SEEDS
from pages.lab.compare.plans import Plan, choose_methods, priced
from pages.lab.compare.questions import choose_sets
from pages.lab.widgets import outlive_reload, settable
from pages.server.source import Source
from pages.ui.wording import Wording

DIMENSIONS = (None, 2, 8, 32, 100, 300)

say = Wording(__file__)


def choose_plan(source: Source) -> Plan | None:
    outlive_reload(*(f"compare {name}" for name in ("seeds", "shares", "dimension")))
    methods = choose_methods("compare methods", USUAL_METHODS)
    with st.popover(say("more-settings"), width="stretch"):
        seeds = settable(
            st.slider, say("seeds"), 1, 5, value=USUAL_SEEDS, key="compare seeds", persist_state="session"
        )
        dim = settable(
            st.selectbox,
            say("dimension"),
            DIMENSIONS,
            format_func=lambda dim: str(dim or say("dimension.default")),
            placeholder=say("dimension.default"),
            key="compare dimension",
            persist_state="session",
        )
    sets = choose_sets()
    less_text = settable(
        st.toggle, say("less-text.switch"), value=True, key="compare shares", persist_state="session"
    )
    if len(methods) < 2:
        st.info(say("too-few-methods"))
        return None
    design = contest_design(source.corpus, methods, seeds, SHARES if less_text else (1,), dim=dim)
    return priced(Plan(source, design, sets)) if sets else None
