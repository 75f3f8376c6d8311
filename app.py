"""Word Vectors Lab: navigation and page set-up. Start it with `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib import import_module

import streamlit as st
from starlette.middleware import Middleware

from lectures_core.guide.places import HOME, LAB, menu
from lectures_core.lessons import COURSE
from pages.lesson import show_lesson
from pages.server.address import announce, ask_nobody
from pages.server.api import API
from pages.server.cookie import GiveCookie
from pages.server.lifespan import lifespan
from pages.server.uploads import TakeUploads
from pages.server.visitor import returning_desk
from pages.ui.assets import ROUTES, STATIC
from pages.ui.language_choice import choose_language, show_switch
from pages.ui.navigation import move_on, note_arrival
from pages.ui.wording import language

PAGE_STYLE = f"<style>{(STATIC / 'page.css').read_text(encoding='utf-8')}</style>"


def show(route: str) -> None:
    note_arrival(route)
    if route in COURSE:
        show_lesson(route)
    else:
        # Importing on the first visit keeps Plotly and scikit-learn off the home page.
        import_module(f"pages.{'lab' if route in LAB else 'guide'}.{route}").show()


def main() -> None:
    choose_language()
    sections = menu(language())
    if "pages" not in st.session_state:
        st.session_state["pages"] = {
            each.route: st.Page(
                partial(show, each.route), title=each.title, url_path=each.route, default=each.route == HOME
            )
            for places in sections.values()
            for each in places
        }
    pages = st.session_state["pages"]
    current = st.navigation(
        {section: [pages[place.route] for place in places] for section, places in sections.items()},
        position="top",
    )
    st.set_page_config(page_title=f"{current.title} · Word Vectors Lab", page_icon="🧭", layout="wide")
    move_on()
    st.html(PAGE_STYLE)
    show_switch()
    current.run()
    returning_desk()  # Any page that is open keeps the visitor's work alive.


@asynccontextmanager
async def serving(app: st.App) -> AsyncIterator[None]:
    ask_nobody()
    async with lifespan(app):
        announce()
        yield


app = st.App(
    main,
    routes=[*ROUTES, *API],
    middleware=[Middleware(GiveCookie), Middleware(TakeUploads)],
    lifespan=serving,
)
