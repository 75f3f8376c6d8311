"""Which language a visitor reads in, and the switch that changes it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit.messages import catalogue
from lectures_core.lessonkit.page.language_switch import language_switch
from lectures_core.lessonkit.page.trouble import trouble
from pages.ui.component import component
from pages.ui.wording import language

COOKIE = "word-vectors-lab-language"


def choose_language() -> None:
    """The link's, or else the one chosen before, or else the browser's. The switch starts a new session."""
    if "language" not in st.session_state:
        accepted = re.findall(r"(?:^|,)\s*([a-z]+)", st.context.headers.get("Accept-Language", "").lower())
        wanted = [st.query_params.get("lang"), st.context.cookies.get(COOKIE), *accepted, st.context.locale]
        codes = ((each or "").partition("-")[0].lower() for each in wanted)
        st.session_state["language"] = next((code for code in codes if code in LANGUAGES), ENGLISH)


def show_switch() -> None:
    component("language", _switch(language()), key="language-switch")


@cache
def _switch(code: str) -> dict[str, Any]:
    english, own = (
        catalogue(each, Path(__file__).parent).attributes("streamlit") for each in (ENGLISH, code)
    )
    return {
        "markup": language_switch(code),
        "cookie": COOKIE,
        "noAnswer": trouble("no-answer", code)["error"],
        "streamlitWords": [(english[name], own[name]) for name in english if english[name] != own[name]],
    }
