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
from pages.lab.widgets import outlive_reload, settable
from pages.ui.component import prose
from pages.ui.wording import Wording

PLOTTED = 3000
SCATTER = "pairs scatter"

say = Wording(__file__)


def show_pairs(score: PairScore) -> None:
    if score.spearman is None:
        st.info(say("pairs.too-few", count=score.answerable, total=score.total))
        return show_missing(score.missing)
    prose(Html(f"<p>{say.html('pairs.task', chance=score.chance)}</p>"), key="task")
    outlive_reload(SCATTER, listing := f"pairs listed {score.total}")
    left, right = st.container(key="halves").columns(2, gap="medium")
    with left:
        of = settable(
            st.segmented_control,
            say("scatter"),
            ["values", "ranks"],
            default="values",
            required=True,
            format_func=lambda of: say(f"scatter.{of}"),
            key=SCATTER,
            label_visibility="collapsed",
        )
        show_chart(_scatter(score, of == "ranks"), key="pairs-chart", description=say("scatter.about"))
    with right:
        with st.container(horizontal=True, vertical_alignment="center"):
            listed = settable(st.toggle, say("pair-list"), value=score.total < 100, key=listing)
            save_button(partial(pairs_csv, score), "pairs")
        if listed:
            browse(
                score.worst_first,
                [say(f"pair-list.{column}") for column in ("pair", "rating", "cosine")],
                partial(_cells, score),
                lambda row: {
                    "view": "cosine",
                    "word": score.pairs[row].first,
                    "other": score.pairs[row].second,
                },
                key="pairs",
            )
        else:
            st.caption(say("pair-list.hidden"))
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
    titles = (say(f"scatter.{axis}{'-rank' * ranks}") for axis in ("rating", "cosine"))
    x, y = ({"title": {"text": title}, "autorange": "reversed" if ranks else True} for title in titles)
    return new_figure(*traces, xaxis=x, yaxis=y, height=340, showlegend=False, margin={"t": 5})
