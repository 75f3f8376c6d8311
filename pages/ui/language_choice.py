"""Which language a visitor reads in, and the switch that changes it."""

import re

import streamlit as st

from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit.page.language_switch import language_switch
from pages.ui.component import component

COOKIE = "word-vectors-lab-language"


def choose_language() -> None:
    """The link's, or else the one chosen before, or else the browser's. The switch starts a new session."""
    if "language" not in st.session_state:
        accepted = re.findall(r"(?:^|,)\s*([a-z]+)", st.context.headers.get("Accept-Language", "").lower())
        wanted = [st.query_params.get("lang"), st.context.cookies.get(COOKIE), *accepted, st.context.locale]
        codes = ((each or "").partition("-")[0].lower() for each in wanted)
        st.session_state["language"] = next((code for code in codes if code in LANGUAGES), ENGLISH)


def show_switch() -> None:
    language = st.session_state["language"]
    data = {"markup": language_switch(language), "language": language, "cookie": COOKIE}
    component("language", data, key="language-switch")
