"""A finished comparison: its sentence, the ranking, one word, and the small print."""

from collections.abc import Mapping

import streamlit as st

from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Html, Writer, sentences
from lectures_core.limits import TOKEN_CHARACTERS
from lectures_core.studies.texts.measures import MARGIN, PEERS
from lectures_core.studies.texts.moves import Moves
from pages.lab.compare.texts.pair import PairStudy, model_name
from pages.lab.compare.texts.ranking import ranking
from pages.lab.compare.texts.word import missing_word, one_word
from pages.lab.takeaway import offer_findings
from pages.lab.widgets import set_widget, settable
from pages.ui.component import prose
from pages.ui.navigation import just_arrived
from pages.ui.wording import language

WORD = "texts word"
METHOD = ("align", "seeds", "shuffled", "limit", "caution")


def word_in_link() -> str:
    if just_arrived() and "word" in st.query_params:
        set_widget(WORD, st.query_params["word"][:TOKEN_CHARACTERS])
    return st.session_state.get(WORD, "").strip()


def show_results(study: PairStudy) -> None:
    moves, writer = study.moves, Moves.writer(language())
    assert moves
    typed = st.session_state.get(WORD, "").strip()
    at = moves.find(typed) if typed else moves.order[0]

    reading, terms = writer.prose(moves.reading()), writer.say("terms")
    prose(Html(f"<p class='reading'>{reading}</p><p class='legend'>{terms}</p>"), key="texts reading")
    left, right = st.container(key="halves").columns(2, gap="medium")
    with left:
        prose(ranking(writer, moves, at), key="texts ranking", on_message=_choose)
    with right:
        settable(
            st.text_input,
            writer.text(Message("word-label")),
            key=WORD,
            placeholder=writer.text(Message("word-hint")),
            max_chars=TOKEN_CHARACTERS,
            label_visibility="collapsed",
            icon=":material/search:",
            persist_state="session",
        )
        card = missing_word(writer, moves, typed) if at is None else one_word(writer, moves, at, study.names)
        prose(card, key="texts card", on_message=_choose)
    with st.container(horizontal=True):
        prose(_small_print(writer, moves), key="texts-small-print")
        first, second = study.names
        offer_findings(moves, lambda: study.python, name="two-texts", first=first, second=second)


def _choose(message: Mapping[str, str]) -> None:
    st.session_state[WORD] = str(message.get("choice", ""))[:TOKEN_CHARACTERS]


def _small_print(writer: Writer, moves: Moves) -> Html:
    settings = moves.plan.settings
    values = {
        "model": model_name(settings.model),
        "dim": settings.dim,
        "window": settings.window,
        "margin": MARGIN,
        "peers": min(PEERS, len(moves.plan.words)),
    }
    steps = "".join(f"<p>{writer.say(f'method-{step}', **values)}</p>" for step in METHOD)
    return Html(
        f"<p class='legend'>{writer.prose(sentences(moves.small_print()))}</p>"
        f"<details class='how'><summary>{writer.say('method-title')}</summary>{steps}</details>"
    )
