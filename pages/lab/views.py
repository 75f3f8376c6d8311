"""The head of a page that answers several questions: its title, and the switch between them."""

from collections.abc import Mapping

import streamlit as st

from lectures_core.lessonkit.writer import Html
from pages.lab.links import linked
from pages.lab.widgets import settable
from pages.ui.component import prose
from pages.ui.wording import Wording, shown

say = Wording(__file__)


def choose_view(title: str, labels: Mapping[str, str], key: str, questions: Mapping[str, Html] = {}) -> str:
    """The link's `view`, or the one last chosen. Its question, if it has one, stands beside the switch."""
    if wanted := linked("view", labels):
        st.session_state[key] = wanted
    with st.container(key="views-header", horizontal=True, vertical_alignment="center"):
        st.title(shown(title), width="content", anchor=st.session_state["route"])
        view = settable(
            st.segmented_control,
            say("question"),
            labels,
            default=next(iter(labels)),
            required=True,
            format_func={name: shown(label) for name, label in labels.items()}.__getitem__,
            key=key,
            label_visibility="collapsed",
            persist_state="session",
        )
        if view in questions:
            prose(Html(f"<p class='asks'>{questions[view]}</p>"), key="question")
    return view
