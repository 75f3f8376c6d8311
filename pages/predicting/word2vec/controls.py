"""Choosing a pair, a learning rate and the starting vectors."""

from typing import Any

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.text.windows import Window, windows
from pages.ui.lesson.controls import Control, Inputs, Slider
from pages.ui.widgets import settable


def vocabulary(inputs: Any) -> tuple[str, ...]:
    if len(inputs.text.vocabulary) < 2:
        raise InputError("The text has only one word, so there is nothing to predict. Add a different word.")
    return inputs.text.vocabulary.words


def text_windows(inputs: Any) -> list[Window]:
    found = [window for window in windows(inputs.text.ids, inputs.window) if window.context]
    if not found:
        raise InputError("No word has a neighbour, so there are no pairs. Put two words in one sentence.")
    return found


def centres(inputs: Any) -> list[str]:
    words = vocabulary(inputs)
    return list(dict.fromkeys(words[window.centre] for window in text_windows(inputs)))


def centre_windows(inputs: Any) -> list[Window]:
    c = inputs.text.vocabulary.index[inputs.centre]
    return [window for window in text_windows(inputs) if window.centre == c]


def neighbours(inputs: Any) -> list[str]:
    words = vocabulary(inputs)
    return list(dict.fromkeys(words[o] for window in centre_windows(inputs) for o in window.context))


def window_slider(default: int, **common: Any) -> Slider[int]:
    return Slider("Window m", default, range(1, 4), help="How many words count on each side.", **common)


def rate_slider(default: float, **common: Any) -> Slider[float]:
    return Slider("Learning rate η", default, (0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5), **common)


def seed_slider(default: int) -> Slider[int]:
    return Slider("Seed", default, range(1, 51), help="Each seed gives other random numbers.", advanced=True)


class Odometer(Control[int]):
    """A count, with buttons that add 1, 10 or 100 to it and one that rewinds it."""

    def __init__(self, label: str, most: int, **common: Any) -> None:
        super().__init__(label, "0", **common)
        self.most = most

    def parse(self, typed: str, inputs: Inputs) -> int:
        if not (typed.isascii() and typed.isdigit() and len(typed) < 9 and int(typed) <= self.most):
            raise self.refuse(f"use a whole number from 0 to {self.most}.")
        return int(typed)

    def to_widget(self, typed: str, inputs: Inputs) -> int:
        return int(typed)

    def widget(self, inputs: Inputs, **common: Any) -> None:
        key = common["key"]

        def add(more: int) -> None:
            st.session_state[key] = min(max(st.session_state[key] + more, 0), self.most)
            common["on_change"]()

        settable(st.number_input, self.label, 0, self.most, **common)
        with st.container(horizontal=True, gap="small", horizontal_alignment="distribute"):
            st.button("Rewind", on_click=add, args=(-self.most,), type="tertiary")
            for more in (1, 10, 100):
                st.button(f"+{more}", on_click=add, args=(more,), type="tertiary")
