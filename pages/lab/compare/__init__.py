"""Four comparisons: of methods, of one setting's values, of finished models, and of two texts."""

from importlib import import_module
from pathlib import Path

import streamlit as st

from pages.lab.head import choose_view
from pages.lab.links import link_names, write_link
from pages.lab.meters import use_style
from pages.ui.assets import STATIC
from pages.ui.navigation import just_arrived
from pages.ui.wording import Wording

VIEW = "compare view"
# Each is a package, whose show() returns its part of the link.
VIEWS = ("methods", "sweep", "models", "texts")
SHEETS = STATIC / "series.css", Path(__file__).with_name("compare.css")
STYLE = f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in SHEETS)}</style>"

say = Wording(__file__)


def show() -> None:
    use_style()
    st.html(STYLE)
    # A link with no view means the first, whichever was open last.
    if just_arrived() and link_names():
        st.session_state[VIEW] = "methods"
    labels = {view: say(f"view.{view}") for view in VIEWS}
    questions = {view: say(f"question.{view}") for view in VIEWS}
    view = choose_view(say("title"), labels, VIEW, questions)
    asked = import_module(f"{__name__}.{view}").show()
    stale = dict.fromkeys(st.session_state.get("compare link", ()))
    st.session_state["compare link"] = {*stale, *asked}
    write_link(stale | {"view": None if view == "methods" else view} | asked)
