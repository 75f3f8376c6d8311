"""The association test on the reader's four lists: where the targets stand, and what chance would give."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.parameters import LISTS
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html, Writer, sentences
from lectures_core.queries import split_words
from lectures_core.studies.association import AssociationTest, association_test
from lectures_core.studies.association.examples import example_lists
from pages.lab.charts import MUTED, PALETTE, SYMBOLS, labelled_points, new_figure, plain, show_chart
from pages.lab.explore.query import Query
from pages.lab.takeaway import offer_findings
from pages.ui.component import prose
from pages.ui.wording import language

KEPT = "explore association"


class Tested(NamedTuple):
    """Kept in the session, so that a rerun neither shuffles nor builds the figure again."""

    asked: tuple[str, ...]
    test: AssociationTest
    figure: go.Figure


def show_association(query: Query, stage: DeltaGenerator) -> None:
    model, vectors, writer = query.model, query.vectors, AssociationTest.writer(language())
    query.examples |= dict(zip(LISTS, map(", ".join, example_lists(vectors, query.language)), strict=True))

    def work_out(typed: Mapping[str, str]) -> Tested:
        asked = (model.id, *(typed[name] for name in LISTS))
        if KEPT not in st.session_state or st.session_state[KEPT].asked != asked:
            test = association_test(vectors, *(split_words(vectors, typed[name]) for name in LISTS))
            st.session_state[KEPT] = Tested(asked, test, _figure(test, writer))
        return st.session_state[KEPT]

    with st.container(key="word-lists"):
        for name in LISTS:
            query.text(name, lines=2)
    with stage.container():  # Under four boxes, a refusal would be out of sight.
        tested = query.answer(work_out)
    if not tested:
        return
    _, test, figure = tested
    omissions = writer.prose(sentences(test.omissions()))
    reading = f"<p class='reading'>{writer.prose(test.verdict())}</p><p class='legend'>{omissions}</p>"
    with stage.container(key="association", gap="xsmall"):
        prose(Html(reading), key="association-reading", announce=True)
        picture, chance = st.container(key="wide-narrow").columns([3, 1], gap="medium")
        with picture:
            description = writer.text(Message("picture", words=len(test.s)))
            show_chart(figure, key="association-chart", description=description)
        with chance:
            prose(_shuffles(test, writer), key="association-shuffles")
            offer_findings(test, lambda: test.python(model.code), name="association-test", vectors=model.name)
        asides = "".join(f"<aside>{writer.say(name)}</aside>" for name in ("shows", "does-not-show"))
        prose(Html(f"<div class='asides tight'>{asides}</div>"), key="association-notes")


def _figure(test: AssociationTest, writer: Writer) -> go.Figure:
    """X above Y. Within its band, each word stands a little higher than the last, to leave its label room."""
    traces, means, notes = [], [], []
    groups = np.split(test.s, [len(test.lists["x"])])
    for at, (name, s, mean) in enumerate(zip("xy", groups, (test.mean_x, test.mean_y), strict=True)):
        words, colour, floor = test.lists[name], PALETTE[at], -at
        heights = floor + 0.08 + 0.74 * (s.argsort().argsort() + 0.5) / len(s)
        traces.append(labelled_points(words, np.c_[s, heights], colour=colour, symbol=SYMBOLS[at]))
        line = {"color": colour, "width": 1.5, "dash": "dot"}
        means.append({"type": "line", "x0": mean, "x1": mean, "y0": floor, "y1": floor + 0.9, "line": line})
        # As a point's label, it is kept clear of the words.
        label, top = writer.text(Message(f"mean-{name}", mean=mean)), np.array([[mean, floor + 0.9]])
        traces.append(labelled_points([label], top, colour=colour, symbol="triangle-down", weights=[1]))
    for name, x, side in (("b", 0, "left"), ("a", 1, "right")):
        end = plain(writer.text(Message(f"towards-{name}", words=test.list_name(name))))
        place = {"xref": "paper", "yref": "paper", "xanchor": side, "yanchor": "bottom"}
        notes.append({"x": x, "y": 1, "text": end, "showarrow": False, **place})
    low, high = test.s.min(), test.s.max()
    margin = 0.2 * (high - low) or 0.1
    title = {"text": writer.text(Message("axis")), "standoff": 8, "font": {"size": 14, "color": MUTED}}
    bands: dict[str, Any] = {"range": [-1, 1], "showticklabels": False, "showgrid": False, "fixedrange": True}
    return new_figure(
        *traces,
        shapes=means,
        annotations=notes,
        xaxis={"title": title, "range": [low - margin, high + margin]},
        yaxis=bands,
        height=410,
        margin={"t": 24},
    )


def _shuffles(test: AssociationTest, writer: Writer) -> Html:
    """The effect sizes of all the splits, with a line at the real one. Those that reach it are solid."""
    tallest = (test.histograms[0] + test.histograms[1]).max()
    bins = "".join(
        f"<span>{_bar('reaches', reaching / tallest)}{_bar('below', below / tallest)}</span>"
        for below, reaching in zip(*test.histograms, strict=True)
    )
    place = 0.5 + test.effect_size / (2 * test.reach)
    side = "left" if place > 0.5 else "right"
    real = f"<b style='left:{place:.1%}'><small class='to-{side}'>{writer.say('shuffles.real')}</small></b>"
    ticks = writer.say("shuffles.axis").join(f"<span>{number(end * test.reach)}</span>" for end in (-1, 1))
    return Html(
        f"<div class='shuffles'><h2>{writer.say('shuffles')}</h2>"
        f"<div aria-hidden='true'><div class='bins'>{bins}{real}</div><div class='ticks'>{ticks}</div></div>"
        f"<p>{writer.prose(Message('shuffles.count', test))}</p>"
        f"<p class='legend'>{writer.prose(test.method())}</p></div>"
    )


def _bar(kind: str, share: float) -> str:
    return f"<i class='{kind}' style='height:{share:.1%}'></i>" if share else ""
