"""A word's neighbours in the State of the Union addresses, by count and by PPMI."""

from typing import TYPE_CHECKING

import numpy as np
import streamlit as st

from lectures_core.arrays import Floats
from lectures_core.corpora import sotu_corpus
from lectures_core.text.corpus import Corpus
from pages.ui.draw.bars import Bars
from pages.ui.draw.grid import peak
from pages.ui.draw.svg import Marks, text
from pages.ui.markup import Role, say
from pages.ui.models import shared_call, when_ready
from pages.ui.player import show_figure
from pages.ui.steps import Panel

if TYPE_CHECKING:
    from lectures_core.training.counts import HalfMatrix

WINDOW = 2
# A pair that met once or twice gets a high PPMI by luck.
FEWEST_MEETINGS = 5
WORDS = ("war", "tax", "school", "health", "gold", "oil", "river", "peace")


def show_real_text(_inputs: object) -> None:
    st.subheader("The same on a real text", anchor=False)
    when_ready(shared_call("co-occurrence counts", _count), _draw, "Counting")


def _count() -> tuple[Corpus, "HalfMatrix"]:
    from lectures_core.training.counts import HalfMatrix  # Brings numba with it.

    corpus = sotu_corpus()
    X = HalfMatrix(len(corpus.vocabulary))
    list(X.count(corpus, WINDOW, by_distance=False))
    return corpus, X


@st.fragment
def _draw(counted: tuple[Corpus, "HalfMatrix"]) -> None:
    corpus, X = counted
    word = st.pills("Centre word", WORDS, default=WORDS[0], required=True, key="real-centre")
    i = corpus.vocabulary.index[word]
    counts = X.row(i)

    def leaders(title: str, scores: Floats, role: Role) -> Panel:
        best = np.argsort(-scores, kind="stable")[:8]
        bars = Bars(0, 32, 420, peak(scores), label_width=120).draw(
            [corpus.vocabulary.words[j] for j in best], scores[best], marks=lambda _: Marks(role=role)
        )
        return Panel(420, 262, text(120, 14, title, anchor="start", strong=True), bars)

    show_figure(
        leaders("Biggest counts", counts, "muted"),
        leaders("Highest PPMI", np.where(counts >= FEWEST_MEETINGS, X.ppmi_row(i), 0), "context"),
        label=say(
            "Neighbours of “@word” in @tokens words of State of the Union addresses, with a window of "
            "@window. Try other words: the left list hardly changes, so it says little about any of them. "
            "On the right, pairs that met fewer than @fewest times are left out.",
            word=word,
            tokens=len(corpus),
            window=WINDOW,
            fewest=FEWEST_MEETINGS,
        ),
        key="real-neighbours",
    )
