"""A real network, trained on the State of the Union addresses, beside the trigram models."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

import numpy as np
import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.errors import InputError
from lectures_core.training.next_word import Continuation, NextWord, small_trainer
from pages.predicting.language_models import small_text
from pages.ui.draw.bars import Bars
from pages.ui.draw.svg import Marks, box, group, text
from pages.ui.markup import Role, markdown_text, say
from pages.ui.models import shared_call, shared_model, when_ready
from pages.ui.player import show_figure
from pages.ui.steps import Panel

if TYPE_CHECKING:
    from lectures_core.training.nnlm import NnlmTrainer

LIKELIEST = 6

# Every change in the lesson above asks the same question again.
_answer = lru_cache(maxsize=16)(NextWord.ask)


def show_real_text(_inputs: object) -> None:
    st.subheader("A real one, against counting", anchor=False)
    when_ready(shared_model("nnlm", lambda: small_trainer(sotu_corpus())), _score, "Training the network")


def _score(trainer: "NnlmTrainer") -> None:
    when_ready(shared_call("nnlm questions", partial(NextWord, trainer)), _show, "Scoring")


def _role(model: str) -> Role:
    return "context" if model == "NNLM" else "muted"


def _perplexities(title: str, scores: dict[str, float]) -> Panel:
    bars = Bars(0, 32, 440, max(scores.values()), row_height=32, label_width=130, number_width=64)
    names = list(scores)
    labels = [name if name == "NNLM" else f"{name} trigram" for name in names]
    drawn = bars.draw(
        labels, list(scores.values()), digits=0, marks=lambda row: Marks(role=_role(names[row]))
    )
    return Panel(440, 136, text(0, 14, title, anchor="start", strong=True), drawn)


def _show(models: NextWord) -> None:
    show_figure(
        _perplexities("Perplexity of new sentences (lower is better)", models.perplexity),
        _perplexities("Only on their trigrams that training never saw", models.unseen_perplexity),
        label=say(
            "All three learnt from the same @tokens words of State of the Union addresses, with the same "
            "vocabulary of @words, and were scored on sentences kept back. Add-$k$ has its best $k$.",
            tokens=models.tokens,
            words=len(models.vocabulary),
        ),
        key="nnlm-scores",
    )
    _ask(models)


@st.fragment
def _ask(models: NextWord) -> None:
    typed = st.selectbox(
        "Pick a trigram that training never saw, or type any three words",
        models.best_cases[:12],
        accept_new_options=True,
        help="The list holds the held-out trigrams on which the network gains most over back-off.",
        key="nnlm-trigram",
        width=440,
    )
    try:
        found = _answer(models, typed or "")
    except InputError as error:
        st.warning(markdown_text(str(error)))
        return
    *history, word = (models.vocabulary.words[w] for w in found.gram)
    neighbours = [other for other, _ in models.vectors.most_similar(history[-1], 5)]
    show_figure(
        *(_likeliest(models, found, name) for name in found.p),
        label=say(
            "Each model's favourites after [centre:“@history”], and then [context:“@word”]. Counts in "
            "training: @total for the history, @count for the trigram. The rows of $C$ nearest to “@last”: "
            "@near.",
            history=" ".join(history),
            word=word,
            total=found.history_count,
            count=found.count,
            last=history[-1],
            near=", ".join(neighbours),
        ),
        key="nnlm-next",
    )


def _likeliest(models: NextWord, found: Continuation, name: str) -> Panel:
    p, asked = found.p[name], found.gram[-1]
    rows = [*(w for w in np.argsort(-p, kind="stable")[: LIKELIEST + 1] if w != asked and p[w]), asked]
    rows[LIKELIEST:-1] = []
    high = max(each.max() for each in found.p.values())
    bars = Bars(0, 30, 280, high, row_height=26, label_width=110, number_width=64)
    drawn = []
    for place, w in enumerate(rows):
        row = LIKELIEST + 0.3 if w == asked else place
        y, end = bars.middle(0) + row * bars.row_height, bars.position(p[w])
        role: Role = "muted" if w != asked else "context" if p[w] else "negative"
        drawn.append(
            group(
                text(103, y, models.vocabulary.words[w], anchor="end", width=102),
                box(110, y - 8, end - 110, 16, radius=2, strong=True),
                text(end + 5, y, small_text(p[w]), size=15, anchor="start"),
                role=role,
                strong=w == asked,
            )
        )
    return Panel(280, 226, text(110, 14, name, anchor="start", strong=True), drawn)
