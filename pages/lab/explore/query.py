"""What the reader has typed. Whatever they have not typed is an example that suits the vectors."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.evaluation import guess_language
from lectures_core.explore.examples import examples_for
from lectures_core.explore.parameters import APP_TEXTS, CHARACTERS, SWITCHES, TEST, TEXTS
from lectures_core.phrases import joined, phrases
from lectures_core.training.left_out import why_left_out
from pages.lab.explore.steps import wording
from pages.lab.links import complain, linked
from pages.lab.widgets import set_widget, settable
from pages.server.model import Model
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived

T = TypeVar("T")

VIEW = "explore view"
BOXES = (*TEXTS, *APP_TEXTS)
TOGGLES = dict.fromkeys(SWITCHES, "1") | {TEST: "0"}  # With their defaults.

say = phrases(__file__)


def _typed() -> dict[str, str]:
    return st.session_state.setdefault("explore typed", {})


def ask(view: str, **typed: str) -> None:
    """Go to a view with these words."""
    st.session_state[VIEW] = view
    _typed().update(typed)


def reset() -> None:
    _typed().clear()
    st.session_state.pop("explore language", None)


def reset_words() -> None:
    """The reader stays with the question that they have chosen."""
    kept = {name: value for name, value in _typed().items() if name == TEST}
    reset()
    _typed().update(kept)


def read_link() -> None:
    if not just_arrived() or not st.query_params.keys() & {"view", *BOXES, *TOGGLES}:
        return
    reset()
    for name, value in st.query_params.to_dict().items():
        if name in BOXES and len(value) > CHARACTERS:
            complain(say("too-long", name=name, most=CHARACTERS))
        elif name in BOXES or (name in TOGGLES and linked(name, ("0", "1"))):
            _typed()[name] = value


def link_parameters() -> dict[str, str | None]:
    return {name: _typed().get(name) for name in (*BOXES, *TOGGLES)}


class Query:
    def __init__(self, model: Model) -> None:
        self.model, self.vectors = model, model.vectors
        language = guess_language(self.vectors)
        # Typed words stay when the vectors change, for comparison, unless the language changes too.
        if st.session_state.get("explore language", language) != language:
            reset_words()
        st.session_state["explore language"] = self.language = language
        self.examples = examples_for(self.vectors, language) | TOGGLES

    def value(self, name: str) -> str:
        return _typed().get(name, self.examples.get(name, ""))

    def text(self, name: str, label: str = "", *, lines: int = 1) -> None:
        widget = st.text_input if lines == 1 else partial(st.text_area, height=44 + 24 * lines)
        _field(partial(widget, max_chars=CHARACTERS), name, self.value(name), label)

    def switch(self, name: str) -> bool:
        is_on = self.value(name) == "1"
        _field(st.toggle, name, is_on)
        return is_on

    def answer(self, work_out: Callable[[Mapping[str, str]], T]) -> T | None:
        """The result for what was typed. If that fails: the reason, and the last result that can be had."""
        slot, problem = f"explore last good {st.session_state[VIEW]} {self.value(TEST)}", ""
        for typed in (dict(_typed()), st.session_state.get(slot, {}), {}):
            try:
                result = work_out(self.examples | typed)
            except InputError as error:
                problem = problem or str(error)
                continue
            if problem:
                st.error(markdown_text(joined([*self._causes(problem), problem, say("other-words")])))
            st.session_state[slot] = typed
            return result
        st.error(markdown_text(problem))
        return None

    def why_no_row(self, word: str) -> str:
        """For a model trained here, the word's count and the setting that removed it."""
        source, settings = self.model.source, self.model.settings
        return why_left_out(word.lower(), source.corpus.vocabulary, settings) if source and settings else ""

    def _causes(self, problem: str) -> list[str]:
        """Of the words that the problem quotes. As a string it is English, whatever the page's language."""
        typed = dict.fromkeys(word for text in _typed().values() for word in text.replace(",", " ").split())
        return [self.why_no_row(word) for word in typed if f"“{word}”" in problem]


def _field(widget: Any, name: str, value: str | bool, label: str = "") -> None:
    key, advice = f"explore-{name}", wording(f"input-{name}.help") or None
    set_widget(key, value)
    settable(
        widget, label or wording(f"input-{name}"), key=key, help=advice, on_change=_keep, args=(name, key)
    )


def _keep(name: str, key: str) -> None:
    value = st.session_state[key]
    _typed()[name] = str(int(value)) if name in TOGGLES else value
