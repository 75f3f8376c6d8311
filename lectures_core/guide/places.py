"""The pages that are not lessons. Routes are permanent."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons import CHAPTERS, COURSE, PRIMERS

HOME, REVIEW, REFERENCE = "home", "review", "reference"
LAB = ("train", "explore", "evaluate", "compare")
TEACHING = ("plan", "worksheet")
ROUTES = (HOME, REVIEW, *COURSE, *LAB, *TEACHING, REFERENCE)


@dataclass(frozen=True)
class Place:
    route: str
    title: str
    idea: str


Menu = dict[str, tuple[Place, ...]]


def guide_writer(language: str) -> Writer:
    return Writer(language, Path(__file__).parent)


def place(route: str, language: str) -> Place:
    if route in COURSE:
        return Place(route, COURSE[route].title(language), COURSE[route].idea(language))
    text = guide_writer(language).text
    return Place(route, text(Message(f"place-{route}")), text(Message(f"place-{route}.idea")))


def _section(heading: str, routes: tuple[str, ...], language: str) -> Menu:
    return {guide_writer(language).text(Message(heading)): tuple(place(route, language) for route in routes)}


def chapters(language: str) -> Menu:
    """The lessons by the title of their chapter, and then the lab."""
    titled: Menu = {}
    for name, routes in CHAPTERS.items():
        titled |= _section(f"chapter.{name}", routes, language)
    return titled | _section("section.lab", LAB, language)


def primers(language: str) -> Menu:
    return _section("primers", tuple(PRIMERS), language)


@cache
def menu(language: str) -> Menu:
    """Every page, by the heading that it stands under."""
    return (
        {"": (place(HOME, language), place(REVIEW, language))}
        | chapters(language)
        | primers(language)
        | _section("section.teaching", TEACHING, language)
        | _section(f"place-{REFERENCE}", (REFERENCE,), language)
    )
