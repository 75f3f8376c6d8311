"""Scores against the amount of text, which tests the claim that CBOW suits small data."""

from typing import Any

import streamlit as st

from lectures_core.lessonkit.writer import Html
from pages.lab.charts import PALETTE, SYMBOLS, new_figure, show_chart
from pages.lab.compare.methods.contest import Contest
from pages.lab.compare.methods.scoreboard import FIGURES, TASKS
from pages.ui.component import prose
from pages.ui.markup import say

RIVALS = ("CBOW", "Skip-gram")


def show_curves(contest: Contest) -> None:
    scored = [figure for figure in TASKS if contest.measured(figure)]
    if len(contest.sizes) < 2 or not scored:
        return
    about = say(
        "The same questions, after training on the opening part of the text with the defaults for that size; "
        "whiskers span the seeds. An analogy whose words drop out counts as wrong, and such a pair takes the "
        "middle of the ranking."
    )
    prose(Html(f"<h2>With less text</h2><p>{about}</p><p>{_claim(contest, scored[0])}</p>"), key="less text")
    with st.container(horizontal=True):
        for figure in scored:
            with st.container():
                traces = [_trace(contest, figure, number) for number in range(len(contest.methods))]
                chart = new_figure(
                    *traces,
                    height=330,
                    xaxis={
                        "type": "log",
                        "title": {"text": "Tokens"},
                        "tickvals": contest.sizes,
                        "tickformat": ",",
                    },
                    yaxis={
                        "title": {"text": FIGURES[figure].title},
                        "tickformat": ".0%" if figure == "analogies" else ".2f",
                    },
                )
                show_chart(
                    chart, key=f"curve {figure}", description=f"{FIGURES[figure].title} against tokens"
                )


def _trace(contest: Contest, figure: str, number: int) -> dict[str, Any]:
    method, colour = contest.methods[number], PALETTE[number % len(PALETTE)]
    spreads = {
        tokens: spread for tokens in contest.sizes if (spread := contest.spread(figure, method, tokens))
    }
    return {
        "type": "scatter",
        "name": method,
        "x": list(spreads),
        "y": [spread.mean for spread in spreads.values()],
        "mode": "lines+markers",
        "line": {"color": colour, "dash": "solid" if number < len(PALETTE) else "dash"},
        "marker": {"symbol": SYMBOLS[number % len(SYMBOLS)], "size": 8},
        "error_y": {
            "array": [spread.high - spread.mean for spread in spreads.values()],
            "arrayminus": [spread.mean - spread.low for spread in spreads.values()],
            "thickness": 1.2,
        },
    }


def _claim(contest: Contest, figure: str) -> Html:
    if not set(RIVALS) <= set(contest.methods) or contest.seeds == 1:
        return Html("")
    wins = [
        f"{rival} won with every seed at {', '.join(f'{tokens:,}' for tokens in sizes)} tokens."
        for rival in RIVALS
        if (sizes := [size for size in contest.sizes if contest.winner(figure, *RIVALS, size) == rival])
    ]
    return say(
        "The lecture notes say that CBOW suits small data better than skip-gram. "
        "Here, on @task: **@results**",
        task=TASKS[figure],
        results=" ".join(wins) or "neither won with every seed at any size.",
    )
