"""The course map: every lesson in order. The browser adds the reader's progress."""

from functools import cache
from html import escape
from pathlib import Path

from lectures_core.guide.places import Place, chapters
from lectures_core.lessons import LESSONS

LAB_EMBLEMS = Path(__file__).with_name("emblems")


@cache
def course_map(language: str) -> str:
    sections = "".join(
        f"<section style='--stops:{len(places)}'><h2>{number}. {escape(name)}</h2>"
        f"<ol>{''.join(_card(each, language) for each in places)}</ol></section>"
        for number, (name, places) in enumerate(chapters(language).items(), 1)
    )
    return f"""<header>
<h1>Word Vectors Lab</h1>
<p>How does a word become a list of numbers that knows its meaning? Step through the maths with numbers
that you can change, then train your own.</p>
<a class="start" {_link(next(iter(LESSONS)), language)}>Start with lesson 1 →</a>
</header>{sections}
<footer><span class="marks"></span> <span class="tally"></span></footer>"""


def _link(route: str, language: str) -> str:
    """From here a lesson opens on the examples in the reader's language."""
    return f"href='{route}{f'?examples={language}' * (route in LESSONS)}' data-go='{route}'"


def _card(place: Place, language: str) -> str:
    listing = LESSONS.get(place.route)
    emblem = listing.folder / "emblem.svg" if listing else LAB_EMBLEMS / f"{place.route}.svg"
    number = f"<span class='number'>{list(LESSONS).index(place.route) + 1}</span>" if listing else ""
    return (
        f"<li><a {_link(place.route, language)} class='{'lesson' * bool(listing)}'>{number}"
        f"{emblem.read_text(encoding='utf-8')}<b>{escape(place.title)}</b>"
        f"<span class='idea'>{escape(place.idea)}</span></a></li>"
    )
