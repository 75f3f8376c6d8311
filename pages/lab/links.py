"""Reading a lab page's link, and keeping the address equal to what is on screen."""

from collections.abc import Collection, Mapping
from urllib.parse import urlencode

import streamlit as st

from lectures_core.corpora import LANGUAGES
from lectures_core.languages import ENGLISH
from lectures_core.lessonkit.writer import Html
from lectures_core.limits import LINK_CHARACTERS
from lectures_core.phrases import joined
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.navigation import came_from_another_page, just_arrived
from pages.ui.wording import Wording, language

say = Wording(__file__)


def linked(name: str, allowed: Collection[str]) -> str | None:
    """On arrival, the link's value for this parameter, if it is one of those allowed."""
    value = st.query_params.get(name) if just_arrived() else None
    if value is None or value in allowed:
        return value
    complain(say("link.allowed", name=name, allowed=joined(list(allowed), "comma")))
    return None


def link_names() -> set[str]:
    """The link's parameters. The language's is left out, because it must change no result."""
    return st.query_params.keys() - {"lang"}


def preselect_own_language(key: str, usual: str) -> None:
    """From the menu, a choice not yet made opens on the generated corpus of the visitor's language.

    That is no choice of theirs, so a link that they follow later finds the `usual` one, as anyone's would.
    """
    state, offered = st.session_state, f"{key} preselected"
    if not just_arrived():
        return
    if came_from_another_page() and not link_names():
        if key not in state and language() != ENGLISH and language() in LANGUAGES:
            state[key] = state[offered] = f"generated-{language()}"
    elif offered in state and state.pop(offered) == state.get(key):
        state[key] = usual


def complain(problem: str) -> None:
    st.toast(markdown_text(joined([say("link.left-out"), problem])), icon="⚠️", duration="infinite")


def write_link(parameters: Mapping[str, str | None]) -> None:
    """None removes a parameter. If they would make too long a link, all are removed."""
    fits = len(urlencode(parameters)) < LINK_CHARACTERS - 200
    prose(Html(""), key="lab-link", link=dict(parameters) if fits else dict.fromkeys(parameters))
