"""The course map: every lesson in order. The browser adds the reader's progress."""

from functools import cache
from html import escape
from pathlib import Path

from lectures_core.guide.places import REVIEW, Place, chapters, guide_writer, place, primers
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Html, Writer
from lectures_core.lessons import LESSONS

EMBLEMS = Path(__file__).with_name("emblems")
SIGNS = {"watched": "▶", "predicted": "?", "solved": "✓", "mastered": "★"}


@cache
def course_map(language: str) -> str:
    writer = guide_writer(language)
    *taught, lab = (
        _section(writer, f"{number}. {escape(name)}", places)
        for number, (name, places) in enumerate(chapters(language).items(), 1)
    )
    return f"""<header><h1>{writer.say("map-title")}</h1><p>{writer.say("map-idea")}</p>
<a class="start" {link(next(iter(LESSONS)), language)} data-continue="{writer.attribute(Message("continue"))}"
>{writer.say("start")}</a></header>
{"".join(taught)}{_section(writer, writer.say("practice"), (place(REVIEW, language),))}
{lab}{_primers(writer)}{_footer(writer)}"""


def link(route: str, language: str) -> str:
    """From here a lesson opens on its short path, with the examples in the reader's language."""
    return f"href='{route}{f'?examples={language}&amp;path=short' * (route in LESSONS)}' data-go='{route}'"


def _section(writer: Writer, heading: str, places: tuple[Place, ...]) -> str:
    cards = "".join(_card(writer, each) for each in places)
    return f"<section style='--stops:{len(places)}'><h2>{heading}</h2><ol>{cards}</ol></section>"


def _card(writer: Writer, place: Place) -> str:
    listing, number, marks = LESSONS.get(place.route), "", ""
    emblem = listing.folder / "emblem.svg" if listing else EMBLEMS / f"{place.route}.svg"
    if listing:
        number = f"<span class='number'>{list(LESSONS).index(place.route) + 1}</span>"
        marks = f"<span class='marks'>{''.join(_mark(writer, name) for name in SIGNS)}</span>"
    return (
        f"<li><a {link(place.route, writer.language)} class='{'lesson' * bool(listing)}'>{number}"
        f"{emblem.read_text(encoding='utf-8')}<b>{escape(place.title)}</b>"
        f"<span class='idea'>{escape(place.idea)}</span>{marks}</a></li>"
    )


def _mark(writer: Writer, achievement: str) -> str:
    meaning = Message(f"achievement.{achievement}")
    return (
        f"<i role='img' data-achievement='{achievement}' data-earned='{writer.attribute(meaning)}' "
        f"title='{writer.attribute(Message('not-yet', achievement=meaning))}'>{SIGNS[achievement]}</i>"
    )


def _primers(writer: Writer) -> str:
    ((heading, places),) = primers(writer.language).items()
    links = "".join(
        f"<a {link(each.route, writer.language)}><b>{escape(each.title)}</b>"
        f"<span class='idea'>{escape(each.idea)}</span></a>"
        for each in places
    )
    heading = f"<h2>{escape(heading)} <small>{writer.say('primers-idea')}</small></h2>"
    return f"<section style='--stops:4'>{heading}<div class='primers'>{links}</div></section>"


def _footer(writer: Writer) -> str:
    legend = "".join(
        f"<span><i class='earned' aria-hidden='true'>{sign}</i> {writer.say(f'achievement.{name}')}</span>"
        for name, sign in SIGNS.items()
    )
    outcomes = "".join(
        f"<p data-outcome='{name}' hidden>{writer.say(f'loading.{name}')}</p>"
        for name in writer.catalogue.attributes("loading")
    )
    tally = writer.say("tally", mastered=Html("<span class='tally'></span>"), lessons=len(LESSONS))
    return f"""<footer><span class="marks">{legend}</span><span>{tally}
<button class="save">{writer.say("save-progress")}</button>
<button class="load">{writer.say("load-progress")}</button><input type="file" hidden></span>
<div role="alert">{outcomes}</div></footer>"""
