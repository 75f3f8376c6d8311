"""Ranking word pairs: the scatter behind Spearman's ρ, and the pairs that are furthest out of place."""

import html
from functools import partial
from typing import Any

import streamlit as st

from lectures_core.evaluation.pairs import PairScore
from lectures_core.evaluation.reports import pairs_csv
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html
from pages.lab.charts import MUTED, PALETTE, new_figure, plain, show_chart
from pages.lab.evaluate.answers import browse, save_button, show_missing
from pages.ui.component import prose
from pages.ui.markup import say

PLOTTED = 3000
TASK = (
    r"Sort the pairs by their ratings, and again by their cosines. Spearman's $\rho$ is the correlation of "
    "the two ranks: 1 for the same order, −1 for the reverse. Random vectors land within ±@chance of 0 in "
    "95% of tries."
)


def show_pairs(score: PairScore) -> None:
    if score.spearman is None:
        st.info(
            f"These vectors know {score.answerable:,} of the {score.total:,} pairs. A correlation needs at "
            "least two, with different ratings and different cosines."
        )
        return show_missing(score.missing)
    prose(Html(f"<p>{say(TASK, chance=score.chance)}</p>"), key="task")
    left, right = st.container(key="halves").columns(2, gap="medium")
    with left:
        shown = st.segmented_control(
            "Scatter of", ["Values", "Ranks"], default="Values", required=True, label_visibility="collapsed"
        )
        show_chart(_scatter(score, shown == "Ranks"), key="pairs-chart", description="Cosine against rating")
    with right:
        with st.container(horizontal=True, vertical_alignment="center"):
            listed = st.toggle("List the pairs, worst ranked first", value=score.total < 100)
            save_button(partial(pairs_csv, score), "pairs")
        if listed:
            browse(
                score.worst_first,
                ("Pair", "Rating (rank)", "Cosine (rank)"),
                partial(_cells, score),
                lambda row: {
                    "view": "cosine",
                    "word": score.pairs[row].first,
                    "other": score.pairs[row].second,
                },
                key="pairs",
            )
        else:
            st.caption("A long set is not listed unasked: some hold words that are unfit for a projector.")
        return show_missing(score.missing)


def _cells(score: PairScore, row: int) -> tuple[str, ...]:
    first, second, rating = score.pairs[row]
    return (
        html.escape(f"{first} – {second}"),
        f"{rating:.4g} <span class='muted'>({score.rating_ranks[row]:g})</span>",
        f"{number(score.cosines[row])} <span class='muted'>({score.cosine_ranks[row]:g})</span>",
    )


def _scatter(score: PairScore, ranks: bool) -> Any:
    every = slice(None, None, score.answerable // PLOTTED + 1)
    pairs = score.pairs[every]
    points = {
        "type": "scatter",
        "mode": "markers",
        "x": score.rating_ranks[every].tolist() if ranks else [pair.rating for pair in pairs],
        "y": (score.cosine_ranks if ranks else score.cosines)[every].round(3).tolist(),
        "hovertext": [plain(f"{pair.first} – {pair.second}") for pair in pairs],
        "hoverinfo": "text+x+y",
        "marker": {"color": PALETTE[0], "size": 9 if len(pairs) < 100 else 6, "opacity": 0.7},
    }
    ends = [1, score.answerable]
    agreement = {"type": "scatter", "mode": "lines", "x": ends, "y": ends, "hoverinfo": "skip"}
    traces = (
        [agreement | {"line": {"color": MUTED, "dash": "dash", "width": 1}}, points] if ranks else [points]
    )
    titles = ("Rank by rating (dashed: ρ = 1)", "Rank by cosine") if ranks else ("Rating", "Cosine")
    x, y = ({"title": {"text": title}, "autorange": "reversed" if ranks else True} for title in titles)
    return new_figure(*traces, xaxis=x, yaxis=y, height=340, showlegend=False, margin={"t": 5})
