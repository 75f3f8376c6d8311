"""The words of the views that score models."""

from typing import Any

from lectures_core.lessonkit import Content, Message
from lectures_core.lessonkit.writer import Html
from lectures_core.studies.scores.sweeps import Sweep
from pages.ui.markup import LANGUAGE


def written(content: Content) -> Html:
    return Sweep.writer(LANGUAGE).prose(content)


def wording(name: str, /, **values: Any) -> str:
    """A message as plain text, for a widget or a chart."""
    return Sweep.writer(LANGUAGE).text(Message(name, **values))
