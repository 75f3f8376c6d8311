"""Four comparisons: of methods, of one setting's values, of finished models, and of two texts."""

from importlib import import_module
from pathlib import Path

import streamlit as st

from pages.lab.links import write_link
from pages.lab.meters import use_style
from pages.lab.views import choose_view
from pages.ui.assets import STATIC
from pages.ui.markup import say
from pages.ui.navigation import just_arrived

VIEW = "compare view"
# Each is a package, whose show() returns its part of the link.
VIEWS = {
    "methods": ("Methods", "**Which method makes the best vectors** from one text?"),
    "sweep": ("One setting", "**What does this setting do**, and what does it cost?"),
    "models": ("Any models", "**Is the difference real**, or the luck of the questions?"),
    "texts": ("Two texts", "**How do two texts differ** in their use of words?"),
}
LABELS = {view: label for view, (label, _) in VIEWS.items()}
QUESTIONS = {view: say(question) for view, (_, question) in VIEWS.items()}
SHEETS = STATIC / "series.css", Path(__file__).with_name("compare.css")
STYLE = f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in SHEETS)}</style>"


def show() -> None:
    use_style()
    st.html(STYLE)
    # A link with no view means the first, whichever was open last.
    if just_arrived() and st.query_params:
        st.session_state[VIEW] = "methods"
    view = choose_view("Compare", LABELS, VIEW, QUESTIONS)
    asked = import_module(f"{__name__}.{view}").show()
    stale = dict.fromkeys(st.session_state.get("compare link", ()))
    st.session_state["compare link"] = {*stale, *asked}
    write_link(stale | {"view": None if view == "methods" else view} | asked)
