"""Taking a walkthrough elsewhere: a link with its QR code, or one HTML file that needs nothing else."""

import html
import re
from urllib.parse import urlsplit

import segno

from lectures_core.limits import LINK_CHARACTERS
from pages.ui.assets import STATIC, standalone_page
from pages.ui.markup import Html

# Past this length the code is too dense to scan from a seat.
QR_CHARACTERS = 1200


def share_card(link: str | None) -> Html:
    if link is None or len(link) > LINK_CHARACTERS:
        return Html("<p>The text is too long for a link. Shorten it, or use “Save as HTML”.</p>")
    if len(link) <= QR_CHARACTERS:
        code = segno.make_qr(link, error="l").svg_inline(
            omitsize=True, light="#fff", title="QR code of the link"
        )
    else:
        code = "<p>This link is too long for a QR code that a phone could read. Copy it instead.</p>"
    card = f"{code}<input readonly aria-label='Link to this step' value='{html.escape(link)}'>"
    if urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"):
        card += (
            "<p>This address works only on this computer. For a room, start the app with "
            "<code>--host 0.0.0.0</code> and open it by the computer's network address.</p>"
        )
    return Html(card)


def export_walkthrough(title: str, question: Html, steps: str) -> str:
    modules = "\n".join(
        (STATIC / name).read_text(encoding="utf-8")
        for name in ("fit.js", "pointing.js", "present.js", "player.js")
    )
    # Joined into one script, the modules no longer need to import one another.
    script = re.sub("^import .*$", "", modules, flags=re.MULTILINE)
    frames = steps.replace("<", "\\u003c")
    body = f"""<div class="prose"><header><h1>{title}</h1><p>{question}</p></header></div>
<div id="walkthrough"></div>
<script type="module">{script}
const player = createPlayer(document.getElementById("walkthrough"), {{}});
player.load(document.title, {frames});
player.open(new URLSearchParams(location.search));
</script>"""
    return standalone_page(title, Html(body), "prose.css", "walkthrough.css")
