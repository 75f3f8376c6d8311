"""The end of a lesson: a prediction to commit to, and a calculation to do by hand."""

import secrets
from dataclasses import dataclass
from functools import cache
from typing import Any

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.lessonkit.problems import Problem, draw, judge
from pages.ui.component import prose
from pages.ui.lesson.parts import Lesson, Practice, Prediction
from pages.ui.markup import Html, Tex, equals, say
from pages.ui.navigation import just_arrived
from pages.ui.player import show_steps

SEEDS = 1_000_000


def show_prediction(route: str, prediction: Prediction) -> None:
    options = "".join(
        f"<button data-guess='{'right' if number == prediction.right else 'wrong'}'>{say(option)}</button>"
        for number, option in enumerate(prediction.options)
    )
    markup = (
        f"<h2>Predict, then see</h2><section class='prediction' data-route='{route}'>"
        f"<p>{say(prediction.question)}</p><div class='options'>{options}</div>"
        f"<div aria-live='polite'></div><template>{_reveal(prediction.reveal)}</template></section>"
    )
    prose(Html(markup), key=f"prediction-{route}")


@cache
def _reveal(reveal: Any) -> Html:
    return reveal()


@dataclass
class Attempt:
    seed: int
    answer: str | None = None
    # 0: none, 1: the hint, 2: the worked solution too.
    help_given: int = 0


def question(practice: Practice[Any], problem: Problem[Any]) -> Html:
    return Html(f"<div class='question'>{practice.question(problem.given)}</div>")


def show_practice(route: str, lesson: Lesson[Any]) -> None:
    linked = st.query_params.get("exercise") if just_arrived() else None
    if linked is not None:
        if linked.isascii() and linked.isdigit() and len(linked) <= 9:
            st.session_state[f"attempt {route}"] = Attempt(int(linked))
        else:
            st.toast(
                "Part of the link was left out. Exercise: use a whole number of up to 9 digits.", icon="⚠️"
            )
    st.session_state.setdefault(f"attempt {route}", Attempt(secrets.randbelow(SEEDS)))
    _show_exercise(route, lesson)


@st.fragment
def _show_exercise(route: str, lesson: Lesson[Any]) -> None:
    practice, attempt = lesson.practice, st.session_state[f"attempt {route}"]
    problem = draw(practice.generate, attempt.seed)
    box = f"answer-{route}-{attempt.seed}"

    def check() -> None:
        attempt.answer = st.session_state[box]

    def give_help() -> None:
        attempt.help_given += 1

    def start_again() -> None:
        st.session_state[f"attempt {route}"] = Attempt(secrets.randbelow(SEEDS))

    prose(
        Html(f"<h2>Your turn</h2>{question(practice, problem)}"),
        key="exercise",
        link={"exercise": attempt.seed},
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "Your answer (two decimals are enough)",
            key=box,
            max_chars=40,
            on_change=check,
            width=270,
            autocomplete="off",
        )
        st.button("Check", on_click=check, type="primary")
        st.button(
            "Worked solution" if attempt.help_given else "Hint",
            key="help",
            on_click=give_help,
            disabled=attempt.help_given > 1,
        )
        st.button("New numbers", on_click=start_again)

    kind, response = _respond(practice, problem, attempt.answer)
    hint = f"<p class='verdict hint'><b>Hint.</b> {say(practice.hint)}</p>" if attempt.help_given else ""
    verdict = f"<p class='verdict {kind}'>{response}</p>" if response else ""
    prose(Html(verdict + hint), key="verdict", announce=True, solved=route if kind == "right" else None)
    if attempt.help_given > 1:
        show_steps(
            practice.solution(problem.given),
            key=f"solution-{attempt.seed}",
            title="Worked solution",
            glosses=lesson.glosses,
        )


def _respond(practice: Practice[Any], problem: Problem[Any], answer: str | None) -> tuple[str, Html]:
    if answer is None:
        return "none", Html()
    try:
        verdict = judge(problem, answer)
    except InputError as error:
        return "unreadable", say("@message", message=str(error))
    responses = {
        "right": "**Right.** The answer is $@sign @answer$.",
        "slip": "**A known slip.** @slip",
        "too-rounded": "**Close.** That is rounded too far: give two decimal places.",
        "wrong": "**Not yet.** Check each term, or ask for a hint.",
    }
    slip = say(practice.slips.get(verdict.slip, ""))
    sign = Tex("" if equals(problem.answer) == "=" else r"\approx")
    return verdict.kind, say(responses[verdict.kind], sign=sign, answer=problem.answer, slip=slip)
