"""Taking a walkthrough elsewhere: a link with its QR code, or one HTML file that needs nothing else."""

import base64
import re
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import segno

from lectures_core.lessonkit.messages import KIT, Message
from lectures_core.lessonkit.page.walkthrough import script_data
from lectures_core.lessonkit.writer import Writer

STATIC = KIT / "static"
STYLES = ("theme.css", "figures.css", "player.css", "room.css", "slides.css", "page.css", "practice.css")
# In the order in which they need one another.
PLAYER_SCRIPTS = (
    *("dom", "files", "storage", "wires", "tags", "scene", "fitting", "cover", "present"),
    *("slides", "picture", "handouts", "visit", "keys", "notes", "room", "player"),
)
# Past this length the code is too dense to scan from a seat.
QR_CHARACTERS = 1200


def maths_font() -> Path:
    return Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")))


def share_card(writer: Writer, link: str) -> str:
    if len(link) <= QR_CHARACTERS:
        title = writer.text(Message("share.code"))
        card = segno.make_qr(link, error="l").svg_inline(omitsize=True, light="#fff", title=title)
    else:
        card = f"<p>{writer.say('share.too-dense')}</p>"
    card += f"<input readonly aria-label='{writer.attribute(Message('share.link'))}' value='{escape(link)}'>"
    if urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"):
        card += f"<p>{writer.say('share.only-here')}</p>"
    return f"{card}<form method='dialog'><button>{writer.say('share.close')}</button></form>"


def standalone_page(language: str, title: str, body: str) -> str:
    """A whole HTML document that carries its styles and the maths font, so that it works offline."""
    style = "".join((STATIC / name).read_text(encoding="utf-8") for name in STYLES)
    font = f"data:font/ttf;base64,{base64.b64encode(maths_font().read_bytes()).decode()}"
    body = re.sub("<a class='term'[^>]*>", "<a>", body)  # The primers are not in the file.
    return f"""<!doctype html>
<html lang="{language}" class="standalone"><meta charset="utf-8"><title>{escape(title)}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{style.replace("maths.ttf", font)}</style>
<body class="lab"><main class="prose">{body}</main></body></html>"""


def player_script(prediction: list[dict[str, Any]] | None = None) -> str:
    """It brings an exported player to life. In a plan, each frame names its lesson's prediction."""
    modules = "\n".join((STATIC / f"{name}.js").read_text(encoding="utf-8") for name in PLAYER_SCRIPTS)
    # Joined into one script, the modules no longer need to import one another.
    return f"""<script type="module">{re.sub("^import .*$", "", modules, flags=re.MULTILINE)}
const prediction = (frame, data) => data.predictions?.[frame.stop] ?? {script_data(prediction)};
const player = playerIn(document.querySelector(".walkthrough"), {{ prediction }});
const opening = new URLSearchParams(location.search);
player.load({{ step: opening.get("step"), why: opening.get("why") }});
player.present(opening.get("present") === "1");
</script>"""
