"""Sparsity and smoothing, measured on the State of the Union addresses."""

import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.n_grams import DISCOUNT
from lectures_core.training.n_grams import Survey, survey
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import Marks, text
from pages.ui.markup import say
from pages.ui.models import shared_call, when_ready
from pages.ui.player import show_figure
from pages.ui.steps import Panel


def show_real_text(_inputs: object) -> None:
    st.subheader("Does a big text help?", anchor=False)
    when_ready(shared_call("n-gram survey", lambda: survey(sotu_corpus().head(1_000_000))), _draw, "Counting")


def _draw(found: Survey) -> None:
    orders = [f"N = {N}" for N in range(1, len(found.unseen) + 1)]
    unseen = Bars(0, 36, 430, 100, row_height=34, label_width=60).draw(
        orders, [100 * share for share in found.unseen], digits=1, marks=lambda _: Marks(role="negative")
    )
    scores = {"N = 1": found.scores[0].add_k}
    for N, order in enumerate(found.scores[1:], 2):
        scores |= {f"N = {N}, add-k": order.add_k, f"N = {N}, back-off": order.back_off}
    perplexities = Bars(0, 36, 470, max(scores.values()), row_height=34, label_width=140).draw(
        list(scores),
        list(scores.values()),
        digits=0,
        marks=lambda row: Marks(role="result" if row % 2 else "context"),
    )
    show_figure(
        Panel(
            430, 215, text(0, 14, "New N-grams that were never seen, %", anchor="start", strong=True), unseen
        ),
        Panel(
            470,
            215,
            text(0, 14, "Perplexity of the new sentences", anchor="start", strong=True),
            perplexities,
        ),
        label=say(
            "Counted on @tokens words of State of the Union addresses, and tried on sentences that were kept "
            "back. Even so, @share% of their trigrams are new. Add-$k$, with its best $k$, scores @added on "
            "trigrams and back-off ($D = @D$) "
            "@backed, over a vocabulary of @words words.",
            tokens=found.tokens,
            D=DISCOUNT,
            share=round(100 * found.unseen[2]),
            added=round(found.scores[2].add_k),
            backed=round(found.scores[2].back_off),
            words=found.words,
        ),
        key="n-gram-survey",
    )
