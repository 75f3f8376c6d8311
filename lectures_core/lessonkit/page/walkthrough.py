"""The player's markup, with every frame that it will show."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape
from typing import Any

from lectures_core.lessonkit.messages import Catalogue, Message
from lectures_core.lessonkit.page.derivations import derivation
from lectures_core.lessonkit.steps import Step, frame
from lectures_core.lessonkit.writer import Content, Html, Writer

# All that HTML reacts to inside a <script>.
ENDS_A_SCRIPT = re.compile("<(?=!|/?[sS][cC])")
ICONS = {
    "previous": "M10 1l1.6 1.6L6.2 8l5.4 5.4L10 15 3 8z",
    "play": "M4 2l10 6-10 6z",
    "next": "M6 1L4.4 2.6 9.8 8l-5.4 5.4L6 15l7-7z",
}


def frames(writer: Writer, steps: Sequence[Step], *, short: bool = False) -> list[dict[str, Any]]:
    return [
        {
            **frame(writer, step, short=short),
            "count": writer.say("step-count", step=number, steps=len(steps)),
            "why": step.why and derivation(writer, step.why),
        }
        for number, step in enumerate(steps, 1)
    ]


def card(id: str, picture: str, caption: str = "") -> dict[str, Any]:
    """A frame that is all picture, such as a question. Only the presenter's notes show its caption."""
    picture = f"<div class='poster'>{picture}</div>"
    return {"id": id, "card": True, "picture": picture, "caption": caption, "symbols": "", "numbers": ""}


def script_data(data: Any) -> str:
    """JSON that can stand inside a <script>."""
    return ENDS_A_SCRIPT.sub(r"\\u003c", json.dumps(data, ensure_ascii=False, separators=(",", ":")))


@cache
def script_words(words: Catalogue, name: str) -> str:
    """A message's attributes, as an element's attribute for the scripts to read."""
    return f"data-words='{escape(json.dumps(words.attributes(name), ensure_ascii=False))}'"


def glosses(glossary: Mapping[str, str], words: Iterable[str]) -> str:
    known = dict.fromkeys(word.lower() for word in words if word.lower() in glossary)
    return " · ".join(f"<b>{escape(word)}</b>&nbsp;{escape(glossary[word])}" for word in known)


def player(
    writer: Writer,
    title: Content,
    shown: list[dict[str, Any]],
    parameter: str = "",
    tools: Sequence[str] = (),
    **more: Any,
) -> Html:
    """`parameter` keeps its step in the address. `tools` are further buttons: `add`, `image` or `share`.

    `more` may hold a `footnote`, an `alert`, the `opening` step, and the label of a `turn` off this path.
    """

    def label(name: str) -> str:
        return writer.attribute(Message(f"player.{name}"))

    data = script_data({"frames": shown, **more})
    buttons = "".join(
        f"<button class='{name}' aria-label='{label(name)}' data-names='{label(name)}|{label('pause')}'>"
        f"<svg viewBox='0 0 16 16' aria-hidden='true'><path d='{outline}'/></svg></button>"
        for name, outline in ICONS.items()
    )
    offered = "".join(
        f"<button class='{tool}' aria-label='{label(tool)}'>{label(tool)}</button>" for tool in tools
    )
    name = writer.attribute(title)
    return Html(f"""<div class='walkthrough' data-parameter='{parameter}'>
<script type='application/json'>{data}</script>
<section class='player' tabindex='-1' aria-label='{name}' {script_words(writer.catalogue, "room")}>
<div class='top-bar'><b class='title'>{name}</b>
<nav class='stages' aria-label='{label("stages")}'></nav>{offered}
<button class='keys'>{label("keys")}</button>
<button class='present' data-names='{label("present")}|{label("leave")}'>{label("present")}</button></div>
<p class='refusal' role='alert'></p><p class='notice' role='status'></p>
<div class='picture' role='group' aria-label='{label("picture")}'><div class='scene'></div></div>
<p class='footnote'></p>
<div class='caption'><div aria-live='polite' aria-atomic='true'></div></div>
<div class='formulas'>
<div class='formula symbols' role='group' aria-label='{label("symbols")}'
 data-names='{label("symbols")}|{label("rule")}'><div></div><button class='why' hidden
 data-names='{label("why")}|{label("why-over")}'></button></div>
<div class='formula numbers' role='group' aria-label='{label("numbers")}'><div></div></div></div>
<div class='transport'>{buttons}<input class='scrubber' type='range' min='1' aria-label='{label("step")}'>
<span class='count'></span><button class='turn' hidden></button></div></section></div>""")


def walkthrough(
    writer: Writer, title: Content, steps: Sequence[Step], parameter: str = "", opening: str = ""
) -> Html:
    """A player for steps other than a lesson's own, such as a worked solution."""
    return player(writer, title, frames(writer, steps), parameter, opening=opening)
