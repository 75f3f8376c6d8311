"""The homework's catalogue, and how an instructor's own text enters its sentences."""

from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from lectures_core.errors import InputError
from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.page.attempts import slip_message
from lectures_core.lessonkit.page.reading import reason
from lectures_core.lessonkit.writer import Html, Joined, Writer, listed
from lectures_core.lessons import LESSONS

FOLDER = Path(__file__).parent
LONGEST_QUOTE = 80


def homework_writer(language: str) -> Writer:
    return Writer(language, FOLDER)


def in_every_language(name: str, **values: int) -> list[str]:
    """Answers may come back under the headings of a language other than the one that they are marked in."""
    return [homework_writer(language).text(Message(name, **values)) for language in LANGUAGES]


def language_parameter(language: str) -> str:
    """What ends a link's query, so that it opens in the homework's language."""
    return "" if language == ENGLISH else f"&lang={language}"


def verbatim(text: str) -> Html:
    """A name or a cell, on one line. The writer would shorten it as it does a word in a picture."""
    line = " ".join(text.split())
    return Html(escape(line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}…"))


def all_of(texts: Iterable[str]) -> Joined:
    every = list(map(verbatim, texts))
    return listed(every, len(every))


def title(route: str, language: str) -> Html:
    return verbatim(LESSONS[route].title(language))


def advice(route: str, slip: str, language: str) -> Html:
    return LESSONS[route].writer(language).prose(slip_message(slip))


@cache
def slip_name(route: str, slip: str, language: str) -> str:
    """For a table. A slip's short name is English, so in other languages its advice stands for it."""
    return slip if language == ENGLISH else homework_writer(language).text(advice(route, slip, language))


def explained(error: InputError, language: str) -> str:
    return homework_writer(language).text(reason(error))
