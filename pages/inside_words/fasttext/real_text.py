"""Any typed word, in a fastText model trained on the State of the Union addresses."""

from functools import lru_cache
from typing import TYPE_CHECKING, cast

import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.errors import InputError
from lectures_core.text.tokens import normalise
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.vectors import Vectors
from pages.inside_words.fasttext.letters_picture import HEIGHT, WIDTH, dictionary_panel, gram_name, seen_marks
from pages.ui.component import prose
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import rich, text
from pages.ui.markup import Html, say
from pages.ui.models import shared_model, when_ready
from pages.ui.player import figure
from pages.ui.steps import Panel

if TYPE_CHECKING:
    from lectures_core.training.fasttext import Subwords

# Large steps, so that three passes are enough.
SETTINGS = Settings(
    model="fasttext", dim=32, epochs=3, learning_rate=0.1, subsample=1e-4, min_count=5, min_n=3, max_n=6
)
EXAMPLES = {
    "taxpaying": "a compound",
    "unconstitutionally": "a new form",
    "presidnet": "a typo",
    "hamster": "a stranger",
    "asdfgh": "nonsense",
    "qzxwvk": "no known n-gram",
}
TYPED = "fasttext typed"


@lru_cache(maxsize=1)
def _vectors(trainer: Trainer) -> Vectors:
    return trainer.snapshot()


def show_real_text(_inputs: object) -> None:
    st.subheader("Ask a trained model", anchor=False)
    when_ready(shared_model("fasttext on sotu", lambda: create_trainer(sotu_corpus(), SETTINGS)), _ask)


@st.fragment
def _ask(trainer: Trainer) -> None:
    st.session_state.setdefault(TYPED, next(iter(EXAMPLES)))

    def use_example() -> None:
        st.session_state[TYPED] = st.session_state["fasttext example"]
        st.session_state["fasttext example"] = None

    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input("Any English word, real or not", key=TYPED, max_chars=30, width=260)
        st.pills(
            "Or try",
            EXAMPLES,
            format_func=EXAMPLES.__getitem__,
            key="fasttext example",
            on_change=use_example,
        )
    prose(neighbourhood(_vectors(trainer), typed), key="fasttext-real")


def neighbourhood(vectors: Vectors, typed: str) -> Html:
    word = normalise(typed.strip()).lower()
    if len(word.split()) != 1:
        return say("Type one word, with no spaces.")
    subwords = cast("Subwords", vectors.unknown)
    grams, seen = subwords.ngrams(word), subwords.seen(word)
    title = say(
        "[result:@seen of its @count n-grams] were seen in training", seen=len(seen), count=len(grams)
    )
    pieces = dictionary_panel(title, grams, lambda gram: seen_marks(gram in seen))
    try:
        neighbours, cosines = zip(*vectors.most_similar(word, 8), strict=True)
    except InputError as error:
        return figure(pieces, label=say("@reason", reason=str(error)))

    shared = [[gram for gram in seen if gram in subwords.ngrams(other)] for other in neighbours]
    bars = Bars(0, 44, WIDTH - 60, 1, row_height=35, label_width=160)
    nearest = Panel(
        WIDTH + 30,
        HEIGHT,
        rich(160, 18, say("Nearest words, by cosine"), anchor="start"),
        text(WIDTH + 26, 18, "shared n-grams", size=15, anchor="end", role="result"),
        bars.draw(
            neighbours, cosines, marks=lambda row: {"role": "centre", "sources": map(gram_name, shared[row])}
        ),
        [
            text(WIDTH - 20, bars.middle(row), str(len(each)), role="result", strong=True)
            for row, each in enumerate(shared)
        ],
    )
    caption = (
        "“@word” is one of the @size words of the State of the Union addresses, so its own vector joins "
        "those of its n-grams."
        if word in vectors
        else "“@word” is not among the @size words that this model learnt from the State of the Union "
        "addresses, so its vector is spelling alone. "
        "Even a meaningless string gets neighbours with high cosines."
    )
    return figure(
        pieces,
        nearest,
        label=say(caption + " Point at a neighbour to see what it shares.", word=word, size=len(vectors)),
    )
