"""A real CharCNN, trained to imitate skip-gram vectors of the State of the Union addresses."""

from functools import lru_cache, partial

import streamlit as st

from lectures_core import limits
from lectures_core.corpora import sotu_corpus
from lectures_core.errors import InputError
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.training.jobs import Job
from lectures_core.training.spelling import FILTERS, Speller, create_speller
from lectures_core.vectors import Vectors
from pages.inside_words.charcnn.trained_pictures import PER_PAGE, portraits, scoreboard, typed_word
from pages.ui.component import prose
from pages.ui.markup import Html, markdown_text, say
from pages.ui.models import describe, drop_job, job_in, own_job, refresh_seconds, shared_model, when_ready

TEACHER = Settings(dim=32, epochs=5, subsample=1e-3, min_count=5)
SIZES = (16, 64, 256, FILTERS)
# Studying the filters holds a response and a position for each of them in every word.
BYTES_PER_FILTER = limits.MEGABYTE // 10
EXAMPLES = {
    "zorbed": "a made-up verb",
    "unconstitutionally": "a new form",
    "cyberterrorism": "a compound",
    "presidnet": "a typo",
    "hamster": "a stranger",
}
SLOT, TYPED, EXAMPLE = "charcnn", "charcnn typed", "charcnn example"

# Every visitor starts with the same pictures.
_typed_word, _portraits = lru_cache(maxsize=8)(typed_word), lru_cache(maxsize=4)(portraits)


def make_teacher() -> Trainer:
    return create_trainer(sotu_corpus(), TEACHER)


@lru_cache(maxsize=1)
def _vectors(teacher: Trainer) -> Vectors:
    return teacher.snapshot()


@lru_cache(maxsize=4)
def _scoreboard(speller: Speller, passes: int) -> Html:
    """Drawn once a pass, however many are watching."""
    return scoreboard(speller.trainer)


def show_trained(_inputs: object) -> None:
    st.subheader("Train a real one", anchor=False)
    when_ready(shared_model("charcnn teacher", make_teacher), _train, "Training the vectors to imitate")


@st.fragment
def _train(teacher: Trainer) -> None:
    def make(filters: int) -> Speller:
        return create_speller(_vectors(teacher), filters)

    prose(
        say(
            r"Skip-gram has given the words of the State of the Union addresses vectors $\context{v}$ of "
            r"@dim numbers. A CharCNN learns to guess them from spelling as $W\result{y}$, where a matrix "
            "$W$ brings its $m$ maxima down to @dim numbers. A tenth of the words are **held out**: it "
            "never learns from them.",
            dim=TEACHER.dim,
        ),
        key="charcnn-task",
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        filters = st.segmented_control(
            "Filters m", SIZES, default=FILTERS, required=True, key="charcnn filters"
        )
        again = st.button("Train from scratch", type="primary", key="charcnn again")
    if again:
        drop_job(SLOT)
        job = own_job(SLOT, filters, partial(make, filters), memory=filters * BYTES_PER_FILTER)
    else:
        job = job_in(SLOT) or shared_model("charcnn", partial(make, FILTERS))
    if job.ended:
        when_ready(job, _show)
    else:
        st.fragment(_watch, run_every=refresh_seconds())(job)


def _watch(job: Job[Speller]) -> None:
    speller = job.result
    if job.ended:
        st.rerun()
    if speller:
        prose(_scoreboard(speller, len(speller.trainer.scores)), key="charcnn-live")
    st.progress(min(job.progress, 1.0), markdown_text(f"{describe(job, 'Back-propagating')}…"))


def _show(speller: Speller) -> None:
    prose(_scoreboard(speller, len(speller.trainer.scores)), key="charcnn-scores")
    _ask(speller)
    _browse(speller)


@st.fragment
def _ask(speller: Speller) -> None:
    st.subheader("Try it on a word that it never saw", anchor=False)
    st.session_state.setdefault(TYPED, next(iter(EXAMPLES)))

    def use_example() -> None:
        st.session_state[TYPED], st.session_state[EXAMPLE] = st.session_state[EXAMPLE], None

    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input("Any English word, real or not", key=TYPED, max_chars=24, width=260)
        st.pills("Or try", EXAMPLES, format_func=EXAMPLES.__getitem__, key=EXAMPLE, on_change=use_example)
    try:
        prose(_typed_word(speller, speller.read(typed)), key="charcnn-word")
    except InputError as error:
        st.warning(markdown_text(str(error)))


@st.fragment
def _browse(speller: Speller) -> None:
    st.subheader("What each filter learnt", anchor=False)
    pages = len(speller.ranking) // PER_PAGE
    page = st.number_input(f"Page, of {pages}", 1, pages, key=f"charcnn page of {pages}", width=160)
    prose(_portraits(speller, (page - 1) * PER_PAGE), key="charcnn-filters")
