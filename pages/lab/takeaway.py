"""What a reader takes away from a result: its table, and the Python that repeats it."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from lectures_core.studies.findings import Findings


def offer_findings(findings: Findings, python: Callable[[], str], *, name: str, **about: Any) -> None:
    """`about` adds what only the page knows, such as the corpus's name, to the file's settings."""
    with st.container(horizontal=True, gap="medium", width="content", key=f"takeaway-{name}"):
        st.download_button(
            "CSV",
            lambda: findings.csv(**about),
            f"{name}.csv",
            "text/csv",
            on_click="ignore",
            icon=":material/download:",
            type="tertiary",
            key=f"{name} as CSV",
        )
        menu = st.popover(
            "Python", icon=":material/code:", type="tertiary", on_change="rerun", key=f"{name} in Python"
        )
    if menu.open:
        menu.code(python(), "python", wrap_lines=True, width=680)
