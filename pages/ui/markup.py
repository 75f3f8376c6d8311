"""The lab's sentences, in the kit's markup, and text for Streamlit's Markdown."""

import html
import re
from typing import Any

from lectures_core.lessonkit.maths import slot
from lectures_core.lessonkit.writer import Html, Writer
from pages.ui.wording import language, shown


def say(template: str, **values: Any) -> Html:
    """One of our own sentences, with each `@name` filled. A value that is a string stays text."""
    escaped = {
        name: Html(html.escape(value)) if type(value) is str else value for name, value in values.items()
    }
    return Html(Writer(language()).fill(re.sub(r"@(\w+)", lambda found: slot(found[1]), template), escaped))


def paragraphs(*sentences: Html) -> Html:
    return Html("".join(f"<p>{sentence}</p>" for sentence in sentences))


def markdown_text(text: str | Exception) -> str:
    """Text that Streamlit's Markdown (messages, captions, widget labels) shows exactly as it is."""
    # The word joiner keeps emoji codes, bare addresses and arrows from being recognised.
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", re.sub(r"[^\S\xa0]+", " ", shown(text)).strip())
    return re.sub(r"(\\[:@<=]|\\-(?=\\)|www)", "\\1\u2060", escaped)
