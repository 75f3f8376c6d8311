"""The pages that are not lessons. Routes are permanent."""

from dataclasses import dataclass
from pathlib import Path

from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons import CHAPTERS, COURSE, PRIMERS


@dataclass(frozen=True)
class Place:
    route: str
    title: str
    idea: str


HOME = Place("home", "Course map", "Where to start, and how far you have come")
REVIEW = Place("review", "Review", "Mixed problems, weakest first")
LAB = (
    Place("train", "Train", "Watch a model sort real words"),
    Place("explore", "Explore", "Neighbours, analogies and axes"),
    Place("evaluate", "Evaluate", "Are the vectors any good?"),
    Place("compare", "Compare", "Methods side by side"),
)
TEACHING = (
    Place("plan", "Plans", "A lecture's stops, for the clicker and for print"),
    Place("worksheet", "Worksheets", "Homework with other numbers for each student, and its marking"),
)
GUIDE = (Place("reference", "Reference", "Notation, terms, formulas, errata and papers"),)


def guide_writer(language: str) -> Writer:
    return Writer(language, Path(__file__).parent)


def place(route: str, language: str) -> Place:
    if route in COURSE:
        return Place(route, COURSE[route].title(language), COURSE[route].idea(language))
    return next(each for each in (HOME, REVIEW, *LAB, *TEACHING, *GUIDE) if each.route == route)


def chapters(language: str) -> dict[str, tuple[Place, ...]]:
    """The lessons by the title of their chapter, and then the lab."""
    writer = Writer(language)
    titled = {
        writer.text(Message(f"chapter.{name}")): tuple(place(route, language) for route in routes)
        for name, routes in CHAPTERS.items()
    }
    return titled | {"Lab": LAB}


def primers(language: str) -> dict[str, tuple[Place, ...]]:
    return {Writer(language).text(Message("primers")): tuple(place(route, language) for route in PRIMERS)}


def menu(language: str) -> dict[str, tuple[Place, ...]]:
    """Every page, by the heading that it stands under."""
    taught = chapters(language) | primers(language)
    return {"": (HOME, REVIEW), **taught, "Teaching": TEACHING, "Reference": GUIDE}
