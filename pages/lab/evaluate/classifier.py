"""The extrinsic task: accuracy against the number of labelled sentences, for three kinds of input."""

from functools import partial
from typing import Any

import streamlit as st

from lectures_core.corpora import group_title
from lectures_core.evaluation.extrinsic import LearningCurves
from lectures_core.evaluation.reports import curves_csv
from lectures_core.lessonkit.writer import Html, listed
from pages.lab.charts import MUTED, PALETTE, new_figure, show_chart
from pages.lab.evaluate.answers import save_button
from pages.lab.meters import grouped, percent
from pages.ui.component import prose
from pages.ui.wording import Wording, one_paragraph

# Each input's colour, dash and marker.
STYLES = {
    "pretrained": (PALETTE[0], "solid", "circle"),
    "one-hot": (PALETTE[1], "dash", "square"),
    "random": (PALETTE[2], "dot", "diamond"),
}
QUOTED = 46

say = Wording(__file__)


def show_classifier(curves: LearningCurves) -> None:
    label, text = (each if len(each) <= QUOTED else f"{each[:QUOTED]}…" for each in curves.example)
    prose(say.html("classifier.task", text=text, label=group_title(label), held=curves.held_out), key="task")
    left, right = st.container(key="wide-narrow").columns([3, 2], gap="medium")
    with left:
        show_chart(_figure(curves), key="curves-chart", description=say("curves"))
    with right:
        prose(Html(f"<div class='verdict'>{_verdict(curves)}</div>{_table(curves)}"), key="verdict")
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(say("curves.seeds", count=len(curves.accuracy["random"])))
            save_button(partial(curves_csv, curves), "classifier")


def _verdict(curves: LearningCurves) -> Html:
    """The result as it came out, counting only the sizes at which all seeds agree."""
    clear = [
        (size, lead)
        for size, lead, sure in zip(curves.sizes, curves.lead, curves.lead_is_clear, strict=True)
        if sure
    ]
    ahead, behind = [size for size, lead in clear if lead > 0], [size for size, lead in clear if lead < 0]
    if not ahead:
        sentences = [say.html("verdict.no")]
    else:
        points = round(100 * max(lead for _, lead in clear))
        scarce = ahead[0] <= curves.sizes[(len(curves.sizes) - 1) // 2]
        sentences = [
            say.html("verdict.yes" if scarce else "verdict.later"),
            say.html("verdict.ahead", count=len(ahead), sizes=len(curves.sizes), points=points),
        ]
    if behind:
        sentences.append(say.html("verdict.behind", sizes=listed(behind, most=len(behind))))
    return one_paragraph(sentences)


def _table(curves: LearningCurves) -> str:
    head = "".join(f"<th class='number'>{say.html(f'column.{name}')}</th>" for name in ("examples", *STYLES))
    rows = "".join(
        f"<tr><td class='number'>{grouped(size, 'd')}</td>"
        + "".join(f"<td class='number'>{percent(curves.mean(kind)[column])}</td>" for kind in STYLES)
        + "</tr>"
        for column, size in enumerate(curves.sizes)
    )
    return f"<table class='dense'><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"


def _figure(curves: LearningCurves) -> Any:
    sizes, traces = list(curves.sizes), []
    for kind, (colour, dash, symbol) in STYLES.items():
        seeds = curves.accuracy[kind]
        band = {
            "x": sizes + sizes[::-1],
            "y": [*seeds.max(axis=0), *seeds.min(axis=0)[::-1]],
            "mode": "none",
            "fill": "toself",
            "fillcolor": colour,
            "opacity": 0.15,
            "hoverinfo": "skip",
            "showlegend": False,
        }
        mean = {
            "x": sizes,
            "y": curves.mean(kind).tolist(),
            "mode": "lines+markers",
            "name": say(f"curves.{kind}"),
            "line": {"color": colour, "dash": dash, "width": 2.5},
            "marker": {"symbol": symbol, "size": 8},
        }
        traces += [band, mean]
    majority = {
        "x": sizes,
        "y": [curves.majority] * len(sizes),
        "mode": "lines",
        "name": say("curves.majority"),
        "line": {"color": MUTED, "width": 1},
    }
    return new_figure(
        *({"type": "scatter", **trace} for trace in (*traces, majority)),
        xaxis={"type": "log", "tickvals": sizes, "title": {"text": say("curves.across")}},
        yaxis={"range": [0, 1.03], "tickformat": ".0%", "title": {"text": say("curves.up")}},
        height=400,
    )
