"""The lesson again on two million words: counts and coverage, then an OOV vector that was really trained."""

from functools import cache, lru_cache

import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.coverage import coverage
from lectures_core.projection import pca
from lectures_core.text.held_out import HeldOut, hold_out_ending
from lectures_core.text.tokens import split_sentences
from lectures_core.text.vocabulary import OOV
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.vectors import Vectors, unit_length
from pages.inside_words.rare_words.kinds import HEIGHT, WIDTH, kind_of
from pages.inside_words.rare_words.real_counts import real_steps
from pages.inside_words.rare_words.vectors_picture import plane_panel
from pages.ui.component import prose
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import rich
from pages.ui.markup import Html, say
from pages.ui.models import shared_call, shared_model, when_ready
from pages.ui.player import figure, show_steps
from pages.ui.steps import Panel

SETTINGS = Settings(dim=32, epochs=2, learning_rate=0.05, min_count=5, oov=True)
LANDMARKS = ("france", "spain", "army", "navy", "tax", "debt", "three", "five")
MOST_TYPED = 8


@cache
def held_out() -> HeldOut:
    return hold_out_ending(sotu_corpus(), share=0.1)


def make_trainer() -> Trainer:
    return create_trainer(held_out().corpus.head(held_out().cut), SETTINGS)


@lru_cache(maxsize=1)
def _vectors(trainer: Trainer) -> Vectors:
    return trainer.snapshot()


def show_real_text(_inputs: object) -> None:
    st.subheader("On two million real words", anchor=False)
    survey = shared_call("rare words survey", lambda: list(real_steps(held_out())))
    when_ready(
        survey,
        lambda steps: show_steps(steps, key="rare-words-real", title="Rare words in real text"),
        "Counting",
    )
    st.subheader("A trained OOV vector", anchor=False)
    when_ready(shared_model("rare words skip-gram", make_trainer), _look_up)


@st.fragment
def _look_up(trainer: Trainer) -> None:
    typed = st.text_input(
        f"Words to look up (the first {MOST_TYPED} are shown)",
        "germany banana giraffe tiktok pandemic",
        max_chars=200,
        width=500,
    )
    prose(landing(_vectors(trainer), held_out(), typed), key="rare-words-oov")


def landing(vectors: Vectors, parts: HeldOut, typed: str) -> Html:
    words = list(dict.fromkeys(word for sentence in split_sentences(typed) for word in sentence))[:MOST_TYPED]
    kinds = {word: kind_of(parts.times_seen(word), SETTINGS.min_count) for word in words}
    unknown = {word: kind for word, kind in kinds.items() if kind != "known"}
    known = list(dict.fromkeys([*LANDMARKS, *(word for word in words if word not in unknown)]))
    view = pca(unit_length(vectors.stack([*known, OOV])))
    neighbours, cosines = zip(*vectors.most_similar(OOV, 8), strict=True)
    return figure(
        plane_panel(
            say("PCA, keeping @share% of the variance", share=round(100 * sum(view.explained))),
            known,
            view.points,
            unknown,
            lit=words,
        ),
        Panel(
            WIDTH - 60,
            HEIGHT,
            rich(4, 18, say("Neighbours of [result:OOV], and so of every unknown word"), anchor="start"),
            Bars(4, 44, WIDTH - 70, 1, row_height=33, label_width=120).draw(
                neighbours, cosines, marks=lambda _: {"role": "result"}
            ),
        ),
        label=say(
            "Skip-gram, trained on the earlier addresses with a min-count of @least. "
            "OOV learnt from @count tokens. It stands "
            "in for @unknown of your @words words, and gives them all the same neighbours and cosines.",
            least=SETTINGS.min_count,
            count=coverage(parts.training_counts, parts.new_counts, SETTINGS.min_count).oov_count,
            unknown=len(unknown),
            words=len(words),
        ),
    )
