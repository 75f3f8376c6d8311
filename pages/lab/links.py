"""Reading a lab page's link, and keeping the address equal to what is on screen."""

from collections.abc import Collection, Mapping
from urllib.parse import urlencode

import streamlit as st

from lectures_core.lessonkit.writer import Html
from lectures_core.limits import LINK_CHARACTERS
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived


def linked(name: str, allowed: Collection[str]) -> str | None:
    """On arrival, the link's value for this parameter, if it is one of those allowed."""
    value = st.query_params.get(name) if just_arrived() else None
    if value is None or value in allowed:
        return value
    complain(f"“{name}” can be {', '.join(allowed)}.")
    return None


def complain(problem: str) -> None:
    st.toast(markdown_text(f"Part of the link was left out. {problem}"), icon="⚠️", duration="infinite")


def write_link(parameters: Mapping[str, str | None]) -> None:
    """None removes a parameter. If they would make too long a link, all are removed."""
    fits = len(urlencode(parameters)) < LINK_CHARACTERS - 200
    prose(Html(""), key="lab-link", link=dict(parameters) if fits else dict.fromkeys(parameters))
