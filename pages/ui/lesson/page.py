"""The page of a lesson: question, walkthrough and controls, experiments, prediction, practice, source."""

import inspect
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import Any

import streamlit as st

from lectures_core.errors import InputError
from pages.ui.component import component, prose
from pages.ui.course import LESSONS, Stop, neighbours
from pages.ui.lesson.controls import Inputs
from pages.ui.lesson.drawing import draw
from pages.ui.lesson.parts import Lesson
from pages.ui.lesson.practice import show_practice, show_prediction
from pages.ui.lesson.sharing import export_walkthrough, share_card
from pages.ui.lesson.state import LessonState
from pages.ui.markup import Html, markdown_text, say
from pages.ui.navigation import follow_link, just_arrived, move_on, page


def show_lesson(stop: Stop, lesson: Lesson[Any]) -> None:
    state = LessonState(stop.route, lesson.inputs)
    prose(Html(f"<header><h1>{stop.title}</h1><p>{say(lesson.question)}</p></header>"), key="lesson-header")
    complaints = state.read_link(st.query_params.to_dict()) if just_arrived() else []
    _show_walkthrough(stop, lesson, state)
    for complaint in complaints:
        st.toast(markdown_text(f"Part of the link was left out. {complaint}"), icon="⚠️", duration="infinite")
    show_prediction(stop.route, lesson.prediction)
    show_practice(stop.route, lesson)
    _show_source(lesson)
    _, following = neighbours(stop.route)
    with st.container(key="next-lesson", horizontal_alignment="right"):
        st.page_link(page(following.route), label=f"Next: **{following.title}**. {following.idea} →")


@lru_cache(maxsize=96)
def _walk(route: str, lesson: Lesson[Any], typed: tuple[tuple[str, str], ...]) -> tuple[Inputs, str]:
    """A class tries the same few settings, so most of its walkthroughs are drawn once."""
    return lesson.inputs(**dict(typed)), draw(route, dict(typed))


@st.fragment
def _show_walkthrough(stop: Stop, lesson: Lesson[Any], state: LessonState) -> None:
    move_on()
    typed, refusal, last_good = state.typed(), "", f"last good {stop.route}"
    try:
        inputs, steps = _walk(stop.route, lesson, tuple(typed.items()))
        st.session_state[last_good] = typed
    except InputError as error:
        typed, refusal = st.session_state.get(last_good, {}), str(error)
        inputs, steps = _walk(stop.route, lesson, tuple(typed.items()))

    link = state.link(typed)
    before, after = neighbours(stop.route)
    player = {
        "title": stop.title,
        "steps": steps,
        "refusal": refusal,
        "route": stop.route,
        "link": link or dict.fromkeys(lesson.inputs.controls),
        "previous": before and before.route,
        "next": after.route if after.route in LESSONS else None,
        "request": st.session_state.pop("player request", None),
    }
    with st.container(key="workbench"):
        picture, controls = st.columns([4, 1])
        with picture:
            component(
                "walkthrough",
                player,
                key=f"walkthrough-{stop.route}",
                on_message=partial(_answer, link is not None),
            )
        with controls:
            state.show_controls(inputs)
            with st.container(horizontal=True, gap="small"):
                st.button(
                    "Reset",
                    on_click=state.replace,
                    args=({},),
                    icon=":material/restart_alt:",
                    type="tertiary",
                )
                st.download_button(
                    "Save as HTML",
                    partial(export_walkthrough, stop.title, say(lesson.question), steps),
                    f"{stop.route}.html",
                    "text/html",
                    on_click="ignore",
                    icon=":material/download:",
                    type="tertiary",
                )
    prose(_experiments_and_notes(lesson), key="experiments", on_message=partial(_set_up, lesson, state))
    if lesson.extra:
        lesson.extra(inputs)


def _request(**what: Any) -> None:
    """Ask the player to do something once."""
    st.session_state["requests"] = number = st.session_state.get("requests", 0) + 1
    st.session_state["player request"] = {"number": number, **what}


def _answer(linkable: bool, message: Mapping[str, Any]) -> None:
    if "share" in message:
        _request(card=share_card(str(message["share"]) if linkable else None))
    follow_link(message)


def _set_up(lesson: Lesson[Any], state: LessonState, message: Mapping[str, Any]) -> None:
    for number, experiment in enumerate(lesson.experiments):
        if message.get("choice") == str(number):
            state.replace(experiment.settings)
            _request(stage=experiment.stage)


@cache
def _experiments_and_notes(lesson: Lesson[Any]) -> Html:
    cards = "".join(
        f"<li><p>{say(each.suggestion)}</p><button data-choice='{number}'>Show me</button></li>"
        for number, each in enumerate(lesson.experiments)
    )
    asides = [
        ("In the printed lecture", lesson.errata()),
        ("Good to know", [say(note) for note in lesson.notes]),
    ]
    notes = "".join(
        f"<aside><h3>{heading}</h3>{''.join(f'<p>{item}</p>' for item in items)}</aside>"
        for heading, items in asides
        if items
    )
    return Html(f"<h2>Things to try</h2><ul class='cards'>{cards}</ul><div class='asides'>{notes}</div>")


@st.fragment
def _show_source(lesson: Lesson[Any]) -> None:
    source = st.expander("The code that computed these numbers", key="source", on_change="rerun")
    if source.open:
        source.code("\n\n".join(map(inspect.getsource, lesson.sources)), language="python")
