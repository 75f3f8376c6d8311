"""Printable exercises in any number of variants, with the answer key as a file of its own."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import streamlit as st

from lectures_core.lessonkit.problems import draw
from pages.ui.assets import standalone_page
from pages.ui.component import prose
from pages.ui.course import LESSONS
from pages.ui.lesson.practice import SEEDS
from pages.ui.markup import Html, num, say

MOST_VARIANTS = 200


def show() -> None:
    st.title("Worksheets")
    st.write(
        "One exercise per lesson, with other numbers in every variant. Each variant prints on its own pages."
    )
    routes = st.multiselect(
        "Lessons",
        LESSONS,
        default=list(LESSONS)[:4],
        format_func=lambda route: LESSONS[route].title,
        key="worksheet lessons",
        persist_state="session",
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        variants = st.number_input(
            "Variants", 1, MOST_VARIANTS, 2, key="variants", width=160, persist_state="session"
        )
        seed = st.number_input(
            "Seed",
            0,
            SEEDS,
            1,
            key="worksheet seed",
            width=160,
            persist_state="session",
            help="The same seed gives the same sheets again.",
        )
        for label, name, write in (
            ("Worksheet", "worksheet", worksheet),
            ("Answer key", "answer-key", answer_key),
        ):
            st.download_button(
                label,
                partial(_document, label, partial(write, routes, variants, seed)),
                f"{name}-{seed}.html",
                "text/html",
                icon=":material/download:",
                on_click="ignore",
                disabled=not routes,
            )
    if routes:
        st.caption("Open a downloaded file in a browser and print it. The first variant looks like this:")
        with st.container(border=True):
            prose(worksheet(routes, 1, seed), key="preview")
    else:
        st.info("Choose at least one lesson.")


def _document(title: str, write: partial[Html]) -> str:
    return standalone_page(title, Html(f"<div class='prose'>{write()}</div>"), "prose.css")


def exercise_seed(seed: int, variant: int, route: str) -> int:
    """It depends on nothing else, so adding a lesson or a variant leaves the others as they were."""
    return int(np.random.default_rng([seed, variant, *route.encode()]).integers(SEEDS))


def worksheet(routes: Sequence[str], variants: int, seed: int) -> Html:
    def item(route: str, variant: int) -> str:
        practice = LESSONS[route].load().LESSON.practice
        question = practice.question(draw(practice.generate, exercise_seed(seed, variant, route)).given)
        return f"<li><h3>{LESSONS[route].title}</h3>{question}<p class='blank'>Answer:</p></li>"

    return Html(
        "".join(
            f"<article class='sheet'><h2>Word vectors: variant {variant} of set {seed}</h2>"
            "<p>Name: ______________________________ Give each answer to two decimal places.</p>"
            f"<ol>{''.join(item(route, variant) for route in routes)}</ol></article>"
            for variant in range(1, variants + 1)
        )
    )


def answer_key(routes: Sequence[str], variants: int, seed: int) -> Html:
    def item(route: str, variant: int) -> str:
        practice, number = LESSONS[route].load().LESSON.practice, exercise_seed(seed, variant, route)
        problem = draw(practice.generate, number)
        slips = "".join(
            f"<div>{num(value)}: {say(practice.slips[slip])}</div>" for slip, value in problem.slips.items()
        )
        return (
            f"<li><h3>{LESSONS[route].title}: <output>{num(problem.answer)}</output></h3>"
            f"<div class='muted'>{slips}Worked solution: <code>/{route}?exercise={number}</code></div></li>"
        )

    return Html(
        "".join(
            f"<article class='key'><h2>Answer key: variant {variant} of set {seed}</h2>"
            f"<ol>{''.join(item(route, variant) for route in routes)}</ol></article>"
            for variant in range(1, variants + 1)
        )
    )
