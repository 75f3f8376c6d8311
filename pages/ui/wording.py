"""The visitor's language, and the pages' sentences in it."""

import html
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import streamlit as st

from lectures_core.languages import ENGLISH
from lectures_core.lessonkit.writer import Html, Writer, sentences
from lectures_core.phrases import formatted, translated


def language() -> str:
    """Only a page's own run knows it. Elsewhere, make a `Phrase`, and have the page `show` it."""
    return st.session_state.get("language", ENGLISH)


def shown(text: object) -> str:
    """One of the core's phrases, or an error that holds one, in the visitor's language."""
    return translated(str(text), language())


def one_paragraph(written: Iterable[Html]) -> Html:
    return Writer(language()).prose(sentences(written))


class Wording:
    """The catalogue beside a page: `say = Wording(__file__)`."""

    def __init__(self, file: str) -> None:
        self._folder = Path(file).parent

    def __call__(self, name: str, /, **values: Any) -> str:
        """Plain text, for a widget or a chart."""
        return formatted(language(), self._folder, name, values)

    def html(self, name: str, /, **values: Any) -> Html:
        """With the kit's markup and numbers. A value that is a string stays text, however long."""
        whole = {
            key: Html(html.escape(value)) if type(value) is str else value for key, value in values.items()
        }
        return Writer(language(), self._folder).say(name, **whole)
