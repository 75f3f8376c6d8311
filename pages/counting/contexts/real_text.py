"""Neighbours against substitutes in the State of the Union addresses, where opposites rank high."""

import numpy as np
import streamlit as st

from lectures_core.arrays import Floats
from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.contexts import frequent_table
from lectures_core.formulas.cosine import unit_rows
from lectures_core.formulas.ppmi import ppmi
from pages.ui.component import prose
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Marks, text
from pages.ui.markup import Html, say
from pages.ui.models import shared_call, when_ready
from pages.ui.player import figure
from pages.ui.steps import Panel

WINDOW, FREQUENT, LISTED = 2, 1500, 8
OPPOSITES = {"north": "south", "imports": "exports", "more": "less", "large": "small", "before": "after"}


def show_real_text(_inputs: object) -> None:
    st.subheader("The same on a real text", anchor=False)
    when_ready(shared_call("contexts in real text", comparisons), _draw, "Counting")


def _leaders(title: str, words: tuple[str, ...], scores: Floats, word: str) -> Panel:
    best = [k for k in np.argsort(-scores, kind="stable")[: LISTED + 1] if words[k] != word][:LISTED]
    opposite = [words[k] == OPPOSITES[word] for k in best]
    bars = Bars(0, 32, 420, peak(scores[best]), label_width=120).draw(
        [words[k] for k in best],
        scores[best],
        marks=lambda row: Marks(role="negative" if opposite[row] else "muted", strong=opposite[row]),
    )
    return Panel(420, 262, text(120, 14, title, anchor="start", strong=True), bars)


def comparisons() -> dict[str, Html]:
    corpus = sotu_corpus()
    words = corpus.vocabulary.words[:FREQUENT]
    table = frequent_table(corpus.ids, corpus.starts, FREQUENT, WINDOW)
    directions = unit_rows(ppmi(table.astype(float)).ppmi)
    figures = {}
    for word, opposite in OPPOSITES.items():
        i, j = words.index(word), words.index(opposite)
        cosines = directions @ directions[i]
        label = say(
            "“@word” in @tokens words of State of the Union addresses, with a window of @window. Of the "
            "@frequent most frequent words, its opposite [negative:@opposite] is **number @rank** by cosine. "
            "For the cosines, each count is weighed against chance by PPMI, which the next lesson explains.",
            word=word,
            opposite=opposite,
            tokens=len(corpus),
            window=WINDOW,
            frequent=FREQUENT,
            rank=np.count_nonzero(cosines > cosines[j]),  # The word itself comes first, and is not ranked.
        )
        figures[word] = figure(
            _leaders("Most often beside it", words, table[i].astype(float), word),
            _leaders("Most alike in their contexts", words, cosines, word),
            label=label,
        )
    return figures


@st.fragment
def _draw(figures: dict[str, Html]) -> None:
    word = st.pills("Word", list(figures), default=next(iter(figures)), required=True, key="real-word")
    prose(figures[word], key="real-contexts")
