"""Scores against the amount of text, which tests the claim that CBOW suits small data."""

import streamlit as st

from lectures_core.lessonkit.writer import Html
from pages.lab.compare.curves import show_curve
from pages.lab.compare.methods.contest import PlannedContest
from pages.lab.compare.methods.scoreboard import TASKS
from pages.ui.component import prose
from pages.ui.markup import say

RIVALS = ("CBOW", "Skip-gram")


def show_less_text(contest: PlannedContest) -> None:
    tasks = contest.exam.tasks
    if len(contest.values) < 2 or not tasks:
        return
    about = say(
        "The same questions, after training on the opening part of the text with the defaults for that size; "
        "a band spans the seeds. An analogy whose words drop out counts as wrong, and such a pair takes the "
        "middle of the ranking."
    )
    prose(Html(f"<h2>With less text</h2><p>{about}</p><p>{_claim(contest, tasks[0])}</p>"), key="less text")
    with st.container(horizontal=True):
        for task in tasks:
            with st.container():
                show_curve(contest, task, height=330)


def _claim(contest: PlannedContest, task: str) -> Html:
    if not set(RIVALS) <= set(contest.methods) or contest.design.seeds == 1:
        return Html("")
    wins = [
        f"{rival} was clearly better at {', '.join(f'{tokens:,}' for tokens in sizes)} tokens."
        for rival in RIVALS
        if (sizes := [size for size in contest.values if contest.winner(task, RIVALS, size) == rival])
    ]
    return say(
        "The lecture notes say that CBOW suits small data better than skip-gram. "
        "Here, on @task: **@results**",
        task=TASKS[task],
        results=" ".join(wins) or "neither was clearly better at any size.",
    )
