"""The homework's catalogue, and how an instructor's own text enters its sentences."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from lectures_core.errors import InputError
from lectures_core.lessonkit.page.reading import reason
from lectures_core.lessonkit.writer import Html, Joined, Writer, listed
from lectures_core.lessons import LESSONS

FOLDER = Path(__file__).parent
LONGEST_QUOTE = 80


def homework_writer(language: str) -> Writer:
    return Writer(language, FOLDER)


def verbatim(text: str) -> Html:
    """A name or a cell, on one line. The writer would shorten it as it does a word in a picture."""
    line = " ".join(text.split())
    return Html(escape(line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}…"))


def all_of(texts: Iterable[str]) -> Joined:
    every = list(map(verbatim, texts))
    return listed(every, len(every))


def title(route: str, language: str) -> Html:
    return verbatim(LESSONS[route].title(language))


def explained(error: InputError, language: str) -> str:
    return homework_writer(language).text(reason(error))
