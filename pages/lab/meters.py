"""Small bars in HTML, for lists whose rows can be clicked, tabbed to and read aloud."""

from pathlib import Path

import streamlit as st

from pages.ui.markup import Html, Role

STYLE = f"<style>{Path(__file__).with_name('scores.css').read_text(encoding='utf-8')}</style>"


def use_style() -> None:
    st.html(STYLE)


def meter(*parts: tuple[float, Role], mark: float | None = None) -> Html:
    """Shares of a whole, end to end, and a tick at `mark`. The numbers stand beside it, so it is not read aloud."""
    bars = "".join(f"<i class='{role}' style='width:{max(share, 0):.1%}'></i>" for share, role in parts)
    tick = "" if mark is None else f"<b style='left:{mark:.1%}'></b>"
    return Html(f"<span class='meter' aria-hidden='true'>{bars}{tick}</span>")
