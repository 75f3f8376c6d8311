"""What to compare, and what that will cost."""

from collections.abc import Mapping

import streamlit as st

from lectures_core import limits
from lectures_core.comparison import METHODS, cost, plan_trials
from lectures_core.downloads import ANALOGIES, PAIRS, Download
from lectures_core.errors import InputError
from lectures_core.training.cost import PATIENCE_SECONDS, Estimate, duration
from pages.lab.compare.methods.contest import SHARES, USUAL_METHODS, USUAL_SEEDS, Plan
from pages.lab.downloads import offer_download
from pages.lab.widgets import outlive_reload, settable
from pages.server.source import Source
from pages.ui.markup import markdown_text

DIMENSIONS = (None, 2, 8, 32, 100, 300)
SETS = {"Analogies": ANALOGIES, "Word pairs": PAIRS}


def choose_plan(source: Source) -> Plan | None:
    outlive_reload(*(f"compare {name}" for name in ("methods", "seeds", "shares", "dimension", *SETS)))
    methods = settable(
        st.pills,
        "Methods",
        list(METHODS),
        selection_mode="multi",
        default=USUAL_METHODS,
        wrap=True,
        key="compare methods",
        persist_state="session",
    )
    seeds = settable(
        st.slider, "Seeds", 1, 5, value=USUAL_SEEDS, key="compare seeds", persist_state="session"
    )
    less_text = settable(
        st.toggle, "Also with less text", value=True, key="compare shares", persist_state="session"
    )
    with st.popover("More settings", width="stretch"):
        dim = settable(
            st.selectbox,
            "Dimension",
            DIMENSIONS,
            format_func=lambda dim: str(dim or "Each method's default"),
            placeholder="Each method's default",
            key="compare dimension",
            persist_state="session",
        )
        analogies, pairs = sets = [_choose_set(label, downloads) for label, downloads in SETS.items()]

    if missing := [download for download in sets if download and not download.cached]:
        offer_download(missing[0], key="download test set")
        return None
    if len(methods) < 2:
        st.info("Pick at least two methods.")
        return None
    try:
        chosen = [method for method in METHODS if method in methods]
        trials = plan_trials(source.corpus, chosen, seeds, SHARES if less_text else (1,), dim=dim)
        needs = Estimate(*cost(source.corpus, trials))
        needs.require_memory(limits.SERVED_MODEL_BYTES)
    except InputError as error:
        st.error(markdown_text(str(error)))
        return None
    price = f"{len(trials)} runs take {duration(needs.seconds)} of computing."
    if needs.seconds > PATIENCE_SECONDS:
        st.warning(f"{price} Fewer methods, seeds or dimensions are quicker.")
    else:
        st.caption(price)
    return Plan(source, trials, needs.bytes, analogies, pairs)


def _choose_set(label: str, downloads: Mapping[str, Download]) -> Download | None:
    titles = {"built-in": "Built in"} | {name: download.title for name, download in downloads.items()}
    choice = settable(
        st.selectbox,
        label,
        titles,
        format_func=titles.__getitem__,
        key=f"compare {label}",
        persist_state="session",
    )
    return downloads.get(choice)
