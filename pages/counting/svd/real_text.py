"""Nearest neighbours in the State of the Union addresses, at three ranks."""

from functools import lru_cache

import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.vectors import Vectors
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import Marks, rich
from pages.ui.markup import say
from pages.ui.models import shared_model, when_ready
from pages.ui.player import show_figure
from pages.ui.steps import Panel

RANKS = (2, 10, 100)
SETTINGS = Settings(model="svd", recipe="lecture", dim=RANKS[-1], window=2, max_words=6000)
WORDS = ("france", "three", "army", "cotton", "children", "tax", "january")


def show_real_text(_inputs: object) -> None:
    st.subheader("How many patterns does a real text need?", anchor=False)
    when_ready(
        shared_model("svd ranks", lambda: create_trainer(sotu_corpus(), SETTINGS)), _draw, "Factorising"
    )


@lru_cache(maxsize=len(WORDS))
def _neighbours(trainer: Trainer, word: str) -> list[Panel]:
    """The vectors of a lower rank are the first columns of those of a higher one."""
    vectors, panels = trainer.snapshot(), []
    for k in RANKS:
        words, cosines = zip(
            *Vectors(vectors.words, vectors.matrix[:, :k]).most_similar(word, 6), strict=True
        )
        bars = Bars(0, 32, 310, 1, label_width=120).draw(
            words, cosines, marks=lambda _: Marks(role="context")
        )
        panels.append(Panel(310, 205, rich(120, 14, say("**Rank** $k = @k$", k=k), anchor="start"), bars))
    return panels


@st.fragment
def _draw(trainer: Trainer) -> None:
    word = st.pills("Word", WORDS, default=WORDS[0], required=True, key="real-word")
    show_figure(
        *_neighbours(trainer, word),
        label=say(
            "The nearest words to “@word” by cosine, from the PPMI matrix of @n words in the State of the "
            "Union addresses. Two numbers are too few: unrelated words point the same way. A hundred can "
            "tell them apart, in place of @n.",
            word=word,
            n=f"{len(trainer.vocabulary):,}",
        ),
        key="real-neighbours",
    )
