"""The reference's page: a tab for each of its tables."""

import streamlit as st

from lectures_core.guide.places import REFERENCE, place
from lectures_core.guide.reference import TABLES, table_titles
from pages.ui.component import prose
from pages.ui.navigation import follow_link
from pages.ui.wording import language


def show() -> None:
    st.title(place(REFERENCE, language()).title)
    tabs = st.tabs(table_titles(language()), key="section", on_change="rerun")
    for tab, (name, table) in zip(tabs, TABLES.items(), strict=True):
        if tab.open:
            with tab:
                prose(table(language()), key=name, on_message=follow_link)
