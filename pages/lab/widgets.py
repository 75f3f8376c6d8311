"""Widgets whose value the page may set, from a link or an experiment, without the browser undoing it."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from pages.server.visitor import remembered


def set_widget(key: str, value: Any) -> None:
    # Writing an unchanged value would still reach the browser, and undo what is being typed there.
    if st.session_state.get(key) != value:
        st.session_state[key] = value


def outlive_reload(*keys: str) -> None:
    """Call it before these widgets: a new session starts from what the visitor's last one had."""
    kept = remembered()
    for key in keys:
        if key in st.session_state:
            kept[key] = st.session_state[key]
        elif key in kept:
            st.session_state[key] = kept[key]


def settable(widget: Callable[..., Any], label: str, *options: Any, key: str, **keywords: Any) -> Any:
    """Call a Streamlit widget with its present value as its default.

    A value that the page sets travels only once. On a slow network the widget's script may load after the
    next rerun, and it then starts from its default and reports that as the reader's choice.
    """
    value = st.session_state.get(key)
    if widget is st.selectbox:
        keywords["index"] = next((at for at, option in enumerate(options[0]) if option == value), 0)
    elif value is not None:
        keywords["default" if widget in (st.segmented_control, st.pills, st.multiselect) else "value"] = value
    return widget(label, *options, key=key, **keywords)
