"""GloVe on the State of the Union addresses: one word's row of the fit, and its nearest words."""

from functools import lru_cache
from typing import TYPE_CHECKING, cast

import numpy as np
import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.training import Settings, Trainer, create_trainer
from pages.ui.component import prose
from pages.ui.draw.bars import Bars
from pages.ui.draw.plot import Plot
from pages.ui.draw.svg import Marks, path, rich
from pages.ui.markup import Html, num, say
from pages.ui.models import shared_model, when_ready
from pages.ui.player import figure
from pages.ui.steps import Panel

if TYPE_CHECKING:
    from lectures_core.training.glove import GloveTrainer

SETTINGS = Settings(model="glove", dim=50, window=5, max_words=5000)
WORDS = ("war", "tax", "school", "france", "army", "three", "health")
LABELLED = 7


def show_real_text(_inputs: object) -> None:
    st.subheader("The same fit on a real text", anchor=False)
    when_ready(shared_model("glove fit", lambda: create_trainer(sotu_corpus(), SETTINGS)), _draw)


@st.fragment
def _draw(trainer: Trainer) -> None:
    word = st.pills("Centre word", WORDS, default=WORDS[0], required=True, key="real-word")
    prose(fitted_row(cast("GloveTrainer", trainer), word), key="real-fit")


@lru_cache(maxsize=len(WORDS))
def fitted_row(trainer: "GloveTrainer", word: str) -> Html:
    words = trainer.vocabulary.words
    fit = trainer.fit_of_row(trainer.vocabulary.index[word])
    met = np.flatnonzero(np.isfinite(fit.targets[0]))
    points = np.column_stack([fit.targets[0, met], fit.predictions[0, met]])
    ends = float(points.min()) - 0.3, float(points.max()) + 0.8
    plot = Plot(46, 50, 440, 250, ends, ends)
    # One path of round dots is far smaller than thousands of circles.
    spots = sorted({(round(x), round(y)) for x, y in map(plot.at, points)})
    cloud = "".join(f"M{x} {y}h.1" for x, y in spots)
    biggest = np.argsort(-points[:, 0])[[*range(3), *range(5, 5 + 4 * (LABELLED - 3), 4)]]
    near, cosines = zip(*trainer.snapshot().most_similar(word, 8), strict=True)
    return figure(
        Panel(
            500,
            345,
            rich(266, 12, say("**The row of** [centre:@word]", word=word)),
            plot.axes(say(r"target $\log X_{ij}$"), say("prediction $p_{ij}$")),
            path(cloud, thickness=3.5, role="result", faded=True),
            plot.curve(ends, ends, dashed=True),
            [plot.dot(points[k], 3.5, role="context") for k in biggest],
            plot.labels(
                points[biggest], [words[j] for j in met[biggest]], [Marks(role="context")] * LABELLED
            ),
        ),
        Panel(
            360,
            345,
            rich(120, 12, say("**Nearest words**, by cosine"), anchor="start"),
            Bars(0, 50, 360, 1, row_height=32, label_width=120).draw(
                near, cosines, marks=lambda _: Marks(role="centre")
            ),
        ),
        label=say(
            "In the State of the Union addresses “@word” met @met of the @n commonest words, and each is a "
            "dot. The heavy cells on the right hug the diagonal, while the light ones may stray. Of the "
            "whole table, @zeros% is zeros, which training never visits.",
            word=word,
            met=f"{len(met):,}",
            n=f"{len(words):,}",
            zeros=num(100 * trainer.X.share_of_zeros, 0),
        ),
    )
