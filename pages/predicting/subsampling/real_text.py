"""The same rule on two million words, and on a few real sentences from them."""

import numpy as np
import streamlit as st

from lectures_core.corpora import sotu_corpus
from lectures_core.formulas.subsampling import subsample
from lectures_core.formulas.thinning import thin
from lectures_core.text.corpus import Corpus
from lectures_core.text.excerpt import excerpt
from pages.predicting.subsampling.scene import HEIGHT, WIDTH, threshold
from pages.predicting.subsampling.word_pictures import counts_panel
from pages.ui.component import prose
from pages.ui.draw.svg import Marks, rich
from pages.ui.draw.tokens import flow_within
from pages.ui.markup import Html, num, say
from pages.ui.models import shared_call, when_ready
from pages.ui.player import figure
from pages.ui.steps import Panel

THRESHOLDS = {1e-5: "10⁻⁵ (the lecture)", 1e-4: "10⁻⁴", 1e-3: "10⁻³ (gensim)", 1e-2: "10⁻²"}
LISTED = ("the", "of", "and", "we", "country", "difficulty", "anew")

Reading = tuple[Corpus, list[list[int]]]


def read_excerpt() -> Reading:
    corpus = sotu_corpus()
    return corpus, excerpt(corpus, "the dogmas of the quiet past", sentences=4)


def show_real_text(_inputs: object) -> None:
    st.subheader("On two million real words", anchor=False)
    when_ready(shared_call("subsampling excerpt", read_excerpt), _explore, "Counting")


@st.fragment
def _explore(reading: Reading) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        t = st.segmented_control(
            "Threshold on real text",
            THRESHOLDS,
            default=1e-5,
            format_func=THRESHOLDS.__getitem__,
            required=True,
        )
        if st.button("Next pass", icon=":material/casino:"):
            st.session_state["real pass"] = st.session_state.get("real pass", 1) + 1
    prose(thinned_excerpt(*reading, t, st.session_state.get("real pass", 1)), key="subsampling-real")


def thinned_excerpt(corpus: Corpus, ids: list[list[int]], t: float, number: int) -> Html:
    vocabulary = corpus.vocabulary
    result = subsample(vocabulary.counts, t)
    drawn = thin(ids, result.drop, np.random.default_rng(number))
    laid = flow_within(
        [[vocabulary.words[word] for word in sentence] for sentence in ids], 6, 44, WIDTH - 12, HEIGHT - 50
    )
    chips = [
        chip.draw(
            struck=not kept,
            **((Marks(role="context") if kept else Marks()) | Marks(tip=f"P = {num(result.drop[word])}")),
        )
        for chip, word, kept in zip(
            (chip for line in laid for chip in line), drawn.words, drawn.kept, strict=True
        )
    ]
    listed = [vocabulary.index[word] for word in LISTED]
    return figure(
        Panel(
            WIDTH,
            HEIGHT,
            rich(6, 18, say("Lincoln, 1862: pass @number", number=number), anchor="start"),
            chips,
        ),
        counts_panel(
            say("In all the addresses: before → [context:after]"),
            LISTED,
            result.counts[listed],
            result.expected[listed],
            digits=0,
        ),
        label=say(
            "The State of the Union addresses have @tokens tokens. "
            "With $t = @t$ only @thinned of their @size different "
            "words are thinned, yet @share% of the tokens go. "
            "In this excerpt and pass, windows of ±2 make @after "
            "pairs where they made @before.",
            tokens=len(corpus),
            t=threshold(t),
            thinned=np.count_nonzero(result.drop),
            size=len(vocabulary),
            share=round(100 * (1 - result.surviving_share)),
            before=len(drawn.pairs(2, thinned=False)),
            after=len(drawn.pairs(2)),
        ),
    )
