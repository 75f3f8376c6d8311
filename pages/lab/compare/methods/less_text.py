"""Scores against the amount of text, which tests the claim that CBOW suits small data."""

import streamlit as st

from lectures_core.lessonkit import Case
from lectures_core.lessonkit.writer import Html
from lectures_core.phrases import joined
from pages.lab.compare.curves import show_curve
from pages.lab.compare.methods.contest import PlannedContest
from pages.lab.meters import grouped
from pages.ui.component import prose
from pages.ui.markup import paragraphs
from pages.ui.wording import Wording

RIVALS = ("CBOW", "Skip-gram")

say = Wording(__file__)


def show_less_text(contest: PlannedContest) -> None:
    tasks = contest.exam.tasks
    if len(contest.values) < 2 or not tasks:
        return
    about = paragraphs(say.html("less-text.about"), _claim(contest, tasks[0]))
    prose(Html(f"<h2>{say.html('less-text')}</h2>{about}"), key="less text")
    with st.container(horizontal=True):
        for task in tasks:
            with st.container():
                show_curve(contest, task, height=330)


def _claim(contest: PlannedContest, task: str) -> Html:
    if not set(RIVALS) <= set(contest.methods) or contest.design.seeds == 1:
        return Html("")
    wins = [
        say(
            "claim.won",
            method=rival,
            sizes=joined([grouped(size, "d") for size in sizes], "comma"),
        )
        for rival in RIVALS
        if (sizes := [size for size in contest.values if contest.winner(task, RIVALS, size) == rival])
    ]
    return say.html("claim", task=Case(task), results=joined(wins) or say("claim.neither"))
