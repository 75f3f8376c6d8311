"""Paragraphs of HTML, and text for Streamlit's Markdown."""

import re

from lectures_core.lessonkit.writer import Html
from pages.ui.wording import shown


def paragraphs(*sentences: Html) -> Html:
    return Html("".join(f"<p>{sentence}</p>" for sentence in sentences))


def markdown_text(text: str | Exception) -> str:
    """Text that Streamlit's Markdown (messages, captions, widget labels) shows exactly as it is."""
    # The word joiner keeps emoji codes, bare addresses and arrows from being recognised.
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", re.sub(r"[^\S\xa0]+", " ", shown(text)).strip())
    return re.sub(r"(\\[:@<=]|\\-(?=\\)|www)", "\\1\u2060", escaped)
