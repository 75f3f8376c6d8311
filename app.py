"""Word Vectors Lab: navigation and page set-up. Start it with `streamlit run app.py`."""

from functools import partial

import streamlit as st

from lectures_core import lessons
from pages import lesson
from pages.lesson import api
from pages.ui.assets import ROUTES, STATIC
from pages.ui.course import CHAPTERS, GUIDE, HOME, LAB, LESSONS, STOPS, Stop
from pages.ui.lesson.page import show_lesson
from pages.ui.lifespan import lifespan
from pages.ui.navigation import move_on, note_arrival
from pages.ui.visitor import attend

PAGE_STYLE = f"<style>{(STATIC / 'page.css').read_text(encoding='utf-8')}</style>"


def show(stop: Stop) -> None:
    note_arrival(stop.route)
    if stop.route in LESSONS and (lessons.LESSONS[stop.route].folder / "lesson.py").exists():
        lesson.show_lesson(stop.route)
    elif stop.route in LESSONS:
        show_lesson(stop, stop.load().LESSON)
    else:
        stop.load().show()


def main() -> None:
    if "pages" not in st.session_state:
        st.session_state["pages"] = {
            route: st.Page(partial(show, stop), title=stop.title, url_path=route, default=stop is HOME)
            for route, stop in STOPS.items()
        }
    pages = st.session_state["pages"]
    menu = {"": (HOME,), **CHAPTERS, "Lab": LAB, "Reference": GUIDE}
    current = st.navigation(
        {section: [pages[stop.route] for stop in stops] for section, stops in menu.items()}, position="top"
    )
    st.set_page_config(page_title=f"{current.title} · Word Vectors Lab", page_icon="🧭", layout="wide")
    move_on()
    st.html(PAGE_STYLE)
    current.run()
    attend()


app = st.App(main, routes=[*ROUTES, api.ROUTE], lifespan=lifespan)
