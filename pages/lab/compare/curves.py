"""Scores against the amount of text, which tests the claim that CBOW suits small data."""

from typing import Any

import streamlit as st

from pages.lab.compare.contest import Contest
from pages.lab.compare.scoreboard import FIGURES, SCORES
from pages.ui.charts import PALETTE, SYMBOLS, new_figure, show_chart
from pages.ui.component import prose
from pages.ui.markup import Html, say

RIVALS = ("CBOW", "Skip-gram")


def show_curves(contest: Contest) -> None:
    scored = [name for name in SCORES if any(getattr(each, name) is not None for each in contest.outcomes)]
    if len(contest.sizes) < 2 or not scored:
        return
    about = say("The same settings on the opening part of the text. Whiskers span the seeds.")
    prose(Html(f"<h2>With less text</h2><p>{about} {_claim(contest, scored[0])}</p>"), key="less text")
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
                        "tickformat": ".0%" if figure == "analogies" else ".1f",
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
    if not set(RIVALS) <= set(contest.methods):
        return Html("")
    winners = [contest.winner(figure, *RIVALS, tokens) for tokens in contest.sizes]
    results = "; ".join(
        f"{winner or 'neither'} at {tokens:,}" for tokens, winner in zip(contest.sizes, winners, strict=True)
    )
    return say(
        "The lecture notes say that CBOW suits small data better than skip-gram. Which of the two won on @task "
        "with every seed, by number of tokens: **@results**.",
        task="analogies" if figure == "analogies" else "word pairs",
        results=results,
    )
