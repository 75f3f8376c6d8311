"""The menu of languages that every host puts on every page. `static/language.js` works it."""

from functools import cache

from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.messages import KIT, Message, heading
from lectures_core.lessonkit.writer import Html, Writer

GLOBE = "M8 1a7 7 0 100 14A7 7 0 008 1C4 4 4 12 8 15c4-3 4-11 0-14M1 8h14"


@cache
def language_switch(language: str) -> Html:
    writer = Writer(language)
    options = "".join(
        f"<button lang='{code}' aria-pressed='{str(code == language).lower()}'>"
        f"{heading(code, KIT)['language-name']}</button>"
        for code in LANGUAGES
    )
    return Html(
        f"<details class='languages' data-unknown='{writer.attribute(Message('left-out.lang'))}'>"
        f"<summary aria-label='{writer.attribute(Message('language'))}'>"
        f"<svg viewBox='0 0 16 16' aria-hidden='true'><path d='{GLOBE}'/></svg>{language.upper()}</summary>"
        f"<div>{options}<p class='unknown' role='status'></p><p>{writer.say('language.translated')}</p></div>"
        "</details>"
    )
