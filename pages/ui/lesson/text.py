"""The one text that flows through every lesson that takes a text."""

from typing import Any

import streamlit as st

from lectures_core.limits import LESSON_TEXT_CHARACTERS
from lectures_core.text.passage import Passage, first_words, read_passage
from pages.ui.glosses import PRESETS
from pages.ui.lesson.controls import Control, Inputs
from pages.ui.widgets import settable

EXAMPLE, OWN = "The lesson's example", "Your own"


class Text(Control[Passage]):
    """Declare it as `text`. Until the reader chooses a text, each lesson shows its own `example`."""

    def __init__(
        self,
        example: str,
        *,
        label: str = "Text",
        punctuation: bool = False,
        max_tokens: int = 40,
        max_words: int = 10,
        **common: Any,
    ) -> None:
        super().__init__(label, example, **common)
        self.punctuation, self.max_tokens, self.max_words = punctuation, max_tokens, max_words

    def parse(self, typed: str, inputs: Inputs) -> Passage:
        if len(typed) > LESSON_TEXT_CHARACTERS:
            raise self.refuse(
                f"a lesson takes up to {LESSON_TEXT_CHARACTERS:,} characters. Shorten it, "
                "or paste it on the Train page."
            )
        return first_words(read_passage(typed, punctuation=self.punctuation), self.max_tokens, self.max_words)

    def widget(self, inputs: Inputs, **common: Any) -> None:
        texts = {EXAMPLE: self.default, **PRESETS}
        current = st.session_state[common["key"]]
        if current not in texts.values():
            st.session_state["own text"] = current
        if "own text" in st.session_state:
            texts[OWN] = st.session_state["own text"]
        st.session_state["preset"] = next(name for name, text in texts.items() if text == current)

        def use_preset() -> None:
            st.session_state[common["key"]] = texts[st.session_state["preset"]]
            common["on_change"]()

        settable(st.selectbox, self.label, texts, key="preset", on_change=use_preset, help=self.help)
        settable(st.text_area, "Edit the text", height=112, label_visibility="collapsed", **common)
        passage = inputs.values[self.name]
        if passage.shortened:
            st.caption(
                f"The picture has room for the first {len(passage.tokens)} of {passage.total_tokens:,} "
                "tokens."
            )
