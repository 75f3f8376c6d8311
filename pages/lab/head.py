"""The head of a lab page: its title, its question, and the switch if it has several.

It is made of Streamlit's own elements. A component arrives later than the controls, and would push them down.
"""

from collections.abc import Mapping

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.lab.links import linked
from pages.lab.widgets import settable
from pages.ui.wording import Wording, shown

say = Wording(__file__)


def show_head(title: str, question: str) -> None:
    _titled(title).markdown(shown(question))


def choose_view(title: str, labels: Mapping[str, str], key: str, questions: Mapping[str, str] = {}) -> str:
    """The link's `view`, or the one last chosen. Its question, if it has one, stands beside the switch."""
    if wanted := linked("view", labels):
        st.session_state[key] = wanted
    with _titled(title):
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
            st.markdown(shown(questions[view]))
    return view


def _titled(title: str) -> DeltaGenerator:
    head = st.container(key="lab-head", horizontal=True, vertical_alignment="center")
    head.title(shown(title), width="content", anchor=st.session_state["route"])
    return head
