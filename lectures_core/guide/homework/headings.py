"""Which problem a heading stands for: it may name the lesson, quote its question, or give its number."""

import re
from functools import cache

from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.cells import plain, role
from lectures_core.guide.homework.sheets import question
from lectures_core.guide.homework.words import homework_writer
from lectures_core.lessonkit.exercises import Exercise
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons import LESSONS

_BEFORE_A_NUMBER = (
    "(?:(?:q|p|a|no|problem|question|answer|response|task|exercise|to"
    "|задача|задание|вопрос|ответ|第|题|问题) ?)*"
)
_NUMBERED = re.compile(rf"{_BEFORE_A_NUMBER}(\d{{1,2}})(?: ?题| .*)?")
_LEAD_IN = re.compile(rf"{_BEFORE_A_NUMBER}[\d ]*")
# What a form in quiz mode puts beside each answer.
_REMARK = re.compile(r"(points|feedback) - .*|.*\[(score|feedback)\]", re.IGNORECASE | re.DOTALL)
# A heading quotes a question if it has so many words, and the question has this share of them.
QUESTION_WORDS, LIKENESS = 5, 0.75
SAMPLE_QUESTIONS = 8


def route_of(heading: str, homework: Homework) -> str | None:
    """It may be that of a lesson that was not set."""
    return route_in_words(heading, homework) or dict(enumerate(homework.routes, 1)).get(number_in(heading))


def number_in(heading: str) -> int:
    """
    >>> [number_in(heading) for heading in ("2", "Q2", "Problem 2: a loss", "Задача 2", "Group 2")]
    [2, 2, 2, 2, 0]
    """
    found = _NUMBERED.fullmatch(plain(heading))
    return int(found[1]) if found and not _REMARK.fullmatch(heading) else 0


def route_in_words(heading: str, homework: Homework) -> str | None:
    """A question may mention another lesson, as fastText's does n-grams. Only a leading name beats it."""
    if _REMARK.fullmatch(heading) or role(heading):
        return None
    words = plain(heading)
    named = [
        (found.start(), -found.end(), route)
        for route in LESSONS
        if (found := _name(route, homework.language).search(words))
    ]
    if not named:
        return _quoted(heading, homework)
    start, _, route = min(named)
    return route if _LEAD_IN.fullmatch(words[:start]) else _quoted(heading, homework) or route


def words_of(text: str) -> set[str]:
    return {word for word in plain(text).split() if word.isalpha()}


@cache
def _name(route: str, language: str) -> re.Pattern[str]:
    names = (" ?".join(plain(name).split()) for name in (LESSONS[route].title(language), route))
    return re.compile(rf"\b({'|'.join(names)})\b")


@cache
def _question_words(route: str, language: str) -> set[str]:
    samples = (Exercise(LESSONS[route].lesson.practice, number) for number in range(SAMPLE_QUESTIONS))
    questions = " ".join(question(route, drawn, language) for drawn in samples)
    return words_of(homework_writer(language).text(Html(questions)))


def _quoted(heading: str, homework: Homework) -> str | None:
    if len(words := words_of(heading)) < QUESTION_WORDS:
        return None
    shared = {route: len(words & _question_words(route, homework.language)) for route in homework.routes}
    most = max(shared.values())
    best = [route for route, count in shared.items() if count == most]
    return best[0] if len(best) == 1 and most >= LIKENESS * len(words) else None
