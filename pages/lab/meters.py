"""Small bars and buttons in HTML, for lists whose rows can be clicked, tabbed to and read aloud."""

import html
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import streamlit as st

from lectures_core.lessonkit import Role
from lectures_core.lessonkit.messages import catalogue
from lectures_core.lessonkit.writer import Html
from pages.ui.component import prose
from pages.ui.wording import Wording, language, shown

say = Wording(__file__)

STYLE = f"<style>{Path(__file__).with_name('scores.css').read_text(encoding='utf-8')}</style>"


def use_style() -> None:
    st.html(STYLE)


def button(markup: str, choice: str, *, pressed: bool | None = None, tip: str = "") -> Html:
    """In `prose`, a click on it sends {"choice": choice}."""
    state = "" if pressed is None else f" aria-pressed='{str(pressed).lower()}'"
    title = tip and f" title='{html.escape(shown(tip))}'"
    return Html(f"<button data-choice='{choice}'{state}{title}>{markup}</button>")


def things_to_try(suggestions: Sequence[str], set_up: Callable[[int], None], *, anchor: str) -> None:
    """Cards whose links scroll back to the heading `anchor`, and call `set_up` with the card's number."""
    sentences = (each if isinstance(each, Html) else html.escape(shown(each)) for each in suggestions)
    cards = "".join(
        f"<li><p>{sentence}</p><a href='#{anchor}' data-choice='{number}'>{say('show-me')}</a></li>"
        for number, sentence in enumerate(sentences)
    )

    def choose(message: Mapping[str, str]) -> None:
        if message.get("choice", "") in map(str, range(len(suggestions))):
            set_up(int(message["choice"]))

    markup = Html(f"<h2>{say('things-to-try')}</h2><ul class='cards'>{cards}</ul>")
    prose(markup, key="experiments", on_message=choose)


def meter(*parts: tuple[float, Role], mark: float | None = None) -> Html:
    """Shares of a whole, end to end, and a tick at `mark`. It is not read aloud: numbers stand beside it."""
    bars = "".join(f"<i class='{role}' style='width:{max(share, 0):.1%}'></i>" for share, role in parts)
    tick = "" if mark is None else f"<b style='left:{mark:.1%}'></b>"
    return Html(f"<span class='meter' aria-hidden='true'>{bars}{tick}</span>")


def thousands_mark() -> str:
    return catalogue(language()).source("separator-thousands")


def grouped(value: float, format: str) -> str:
    """A fraction, with its thousands grouped as the visitor's language has them."""
    return f"{value:,{format}}".replace(",", thousands_mark())


def percent(share: float) -> str:
    """Whole percent, except where that would pass for none or all.

    >>> percent(0.754), percent(0.00462), percent(0.998), percent(0)
    ('75%', '0.46%', '99.8%', '0%')
    """
    if 0 < share < 0.01:
        return f"{np.format_float_positional(100 * share, 2, fractional=False, trim='-')}%"
    return f"{min(share, 0.999):.1%}" if 0.99 < share < 1 else f"{share:.0%}"
