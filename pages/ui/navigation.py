"""Moving between pages without leaving the visitor's session."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from lectures_core.guide.places import ROUTES


def page(route: str) -> st.Page:
    """The page at a route, for `st.page_link` and `st.switch_page`."""
    return st.session_state["pages"][route]


def follow_link(message: Mapping[str, Any]) -> None:
    """Take a script's `{go, query}` message. A callback cannot switch pages, so the move waits its turn."""
    if message.get("go") in ROUTES:
        st.session_state["going"] = (message["go"], message.get("query") or {})


def move_on() -> None:
    if going := st.session_state.pop("going", None):
        route, query = going
        st.switch_page(page(route), query_params=query)


def just_arrived() -> bool:
    """True during the first run of a page, which is when its link's parameters are read."""
    return st.session_state["arrived"]


def came_from_another_page() -> bool:
    """False on the page that a link or a reload opened."""
    return st.session_state["moved"]


def note_arrival(route: str) -> None:
    st.session_state["moved"] = st.session_state.get("route", route) != route or st.session_state.get(
        "moved", False
    )
    st.session_state["arrived"] = st.session_state.get("route") != route
    st.session_state["route"] = route
