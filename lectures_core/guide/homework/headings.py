"""Which problem a heading stands for: it may name the lesson, quote its question, or give its number."""

import re
from functools import cache

import regex

from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.cells import our_words, plain, role
from lectures_core.guide.homework.sheets import question
from lectures_core.guide.homework.words import homework_writer
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.exercises import Exercise
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons import LESSONS

_BEFORE_A_NUMBER = "q|p|a|no|problem|question|response|task|exercise|to|задача|задание|вопрос|第|题|问题"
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
    found = re.fullmatch(rf"{_before_a_number()}(\d{{1,2}})(?: ?题| .*)?", plain(heading))
    return int(found[1]) if found and not _REMARK.fullmatch(heading) else 0


def route_in_words(heading: str, homework: Homework) -> str | None:
    """A question may mention another lesson, as fastText's does n-grams. Only a leading name beats it."""
    if _REMARK.fullmatch(heading) or role(heading):
        return None
    words = plain(heading)
    named = [
        (found.start(), -found.end(), route) for route in LESSONS if (found := _name(route).search(words))
    ]
    if not named:
        return _quoted(heading, homework)
    start, _, route = min(named)
    leads = re.fullmatch(rf"{_before_a_number()}[\d 题]*", words[:start])
    return route if leads else _quoted(heading, homework) or route


def words_of(text: str) -> set[str]:
    """Chinese has no spaces, so each two neighbouring characters count as a word.

    >>> sorted(words_of("求 v 的长度 2"))
    ['v', '求', '的长', '长度']
    """
    runs = regex.findall(r"\p{Han}+|[^\p{Han} ]+", plain(text))
    pieces = (regex.findall(r"\p{Han}{2}", run, overlapped=True) or [run] for run in runs)
    return {word for words in pieces for word in words if word.isalpha()}


@cache
def _before_a_number() -> str:
    return f"(?:(?:{'|'.join([_BEFORE_A_NUMBER, *sorted(our_words('column.answer'))])}) ?)*"


@cache
def _name(route: str) -> re.Pattern[str]:
    """The lesson's route, or its title in any language."""
    names = sorted(
        {plain(name) for name in (route, *map(LESSONS[route].title, LANGUAGES))}, key=len, reverse=True
    )
    return re.compile(rf"(?:\b|(?<=题))({'|'.join(names).replace(' ', ' ?')})\b")


@cache
def _question_words(route: str, language: str) -> set[str]:
    samples = (Exercise(LESSONS[route].lesson.practice, number) for number in range(SAMPLE_QUESTIONS))
    questions = " ".join(question(route, drawn, language) for drawn in samples)
    return words_of(homework_writer(language).text(Html(questions)))


def _quoted(heading: str, homework: Homework) -> str | None:
    if len(words := words_of(heading)) < QUESTION_WORDS:
        return None
    for language in dict.fromkeys([homework.language, *LANGUAGES]):
        shared = {route: len(words & _question_words(route, language)) for route in homework.routes}
        most = max(shared.values())
        best = [route for route, count in shared.items() if count == most]
        if len(best) == 1 and most >= LIKENESS * len(words):
            return best[0]
    return None
