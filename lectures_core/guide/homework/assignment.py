"""One homework: its lessons, its class and its secret, and the code that ties a sheet to them."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from lectures_core.guide.homework.cells import plain
from lectures_core.guide.homework.problems import digest, is_seed, problems
from lectures_core.guide.homework.roster import Roster, Student
from lectures_core.guide.homework.words import all_of, verbatim
from lectures_core.lessonkit import Message, Refusal
from lectures_core.lessonkit.exercises import Exercise
from lectures_core.lessons import LESSONS

# Without vowels a code spells no word, and no month that a spreadsheet would make a date of.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4
CODE = re.compile(rf"([{CODE_LETTERS}]{{{CODE_LENGTH}}}) ?0*([1-9]\d{{0,2}})", re.IGNORECASE)


@dataclass(frozen=True)
class Homework:
    routes: tuple[str, ...]
    roster: Roster
    secret: str
    language: str

    @cached_property
    def problems(self) -> dict[str, list[Exercise]]:
        return {route: problems(self.secret, route, len(self.roster.students)) for route in self.routes}

    @property
    def notes(self) -> list[Message]:
        return [*self.roster.notes, *[Message("numeric-secret")] * is_seed(self.secret)]

    def problem(self, route: str, sheet: int) -> Exercise:
        return self.problems[route][sheet - 1]

    def code(self, student: Student, sheet: int | None = None) -> str:
        """It says which sheet a student was given, even if the roster has changed since."""
        sheet = sheet or student.sheet
        return f"{self.letters(sheet, plain(student.name) if self.roster.is_named else '')}-{sheet}"

    def letters(self, *about: str | int) -> str:
        number, base = digest(self.secret, "code", *about), len(CODE_LETTERS)
        return "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def set_homework(lessons: str, roster: Roster, secret: str, language: str) -> Homework:
    """The problems come in the order of the course, however the `lessons` are listed."""
    asked = lessons.lower().replace(",", " ").split()
    for route in asked:
        if route not in ("all", *LESSONS):
            choices = get_close_matches(route, LESSONS, 1) or LESSONS
            raise Refusal("no-such-lesson", lesson=verbatim(route), choices=all_of(choices))
    if not asked:
        raise Refusal("no-lessons")
    if not (secret := unicodedata.normalize("NFC", secret.strip())):
        raise Refusal("no-secret")
    return Homework(tuple(route for route in LESSONS if {route, "all"} & {*asked}), roster, secret, language)
