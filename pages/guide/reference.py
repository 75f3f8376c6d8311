"""The reference's page: a tab for each of its tables."""

import streamlit as st

from lectures_core.guide.reference import TABLES
from pages.ui.component import prose
from pages.ui.navigation import follow_link
from pages.ui.wording import language


def show() -> None:
    st.title("Reference")
    tabs = st.tabs(list(TABLES), key="section", on_change="rerun")
    for tab, (name, table) in zip(tabs, TABLES.items(), strict=True):
        if tab.open:
            with tab:
                prose(table(language()), key=name, on_message=follow_link)
