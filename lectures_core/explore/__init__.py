"""Explore: queries on any vectors, worked out with the lesson kit. `page.py` hosts them with no server."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lectures_core.lessonkit import Message, Step
from lectures_core.lessonkit.page.walkthrough import frames, glosses, player
from lectures_core.lessonkit.writer import Html, Writer


def explore_writer(language: str) -> Writer:
    return Writer(language, Path(__file__).parent)


def walkthrough(title: str, steps: Sequence[Step], language: str, glossary: Mapping[str, str]) -> Html:
    writer = explore_writer(language)
    shown = frames(writer, steps)
    return player(writer, Message(title), shown, footnote=glosses(glossary, writer.words))
