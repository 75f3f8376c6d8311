"""What any host answers when it has no page to give."""

import logging
from collections.abc import Mapping
from typing import Any

from lectures_core.languages import ENGLISH, LANGUAGES
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.writer import Writer


def trouble(name: str, language: str | None) -> dict[str, str]:
    return {"error": Writer(language if language in LANGUAGES else ENGLISH).text(Message(f"trouble.{name}"))}


def unexpected(request: Mapping[str, Any]) -> dict[str, str]:
    """Call it while handling the exception, which goes to the log."""
    logging.getLogger(__name__).exception("A page could not be rendered")
    return trouble("unexpected", request.get("language"))
