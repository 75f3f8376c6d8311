"""Whose answers a row holds, and to which sheet."""

from collections import defaultdict
from dataclasses import dataclass

from lectures_core.guide.homework.assignment import CODE, Homework
from lectures_core.guide.homework.cells import plain
from lectures_core.guide.homework.roster import MOST_STUDENTS, Student
from lectures_core.guide.homework.words import all_of
from lectures_core.lessonkit import Refusal

SHEET_WORDS = {"student", "sheet", "variant", "no", "студент", "вариант"}


@dataclass(frozen=True)
class Sender:
    """A sheet `is_sure` if its code was given. Otherwise it follows from the order of the roster."""

    student: Student
    sheet: int
    is_sure: bool


class Register:
    """The students by everything that may stand for them."""

    def __init__(self, homework: Homework) -> None:
        self.homework, self.students = homework, homework.roster.students
        self._exactly, self._loosely = (
            defaultdict[str, set[Student]](set),
            defaultdict[str, set[Student]](set),
        )
        for student in self.students:
            for name in (student.name, *student.aliases):
                self._exactly[plain(name)].add(student)
                for spelling in _in_other_orders(name):
                    self._loosely[spelling].add(student)

    def named(self, cell: str) -> set[Student]:
        loosely = (self._loosely.get(spelling, set()) for spelling in _in_other_orders(cell))
        return self._exactly.get(plain(cell)) or set().union(*loosely)

    def numbered(self, cell: str) -> set[Student]:
        number = " ".join(word for word in plain(cell).split() if word not in SHEET_WORDS)
        return {student for student in self.students if str(student.sheet) == number}

    def knows(self, cell: str) -> bool:
        return bool(self.named(cell) or self.numbered(cell))

    def by_code(self, cell: str, likely: set[Student]) -> Sender | None:
        """A code holds for one name, wherever that now stands in the roster."""
        if not (found := CODE.fullmatch(plain(cell))) or (sheet := int(found[2])) > MOST_STUDENTS:
            return None
        owners = self.students[sheet - 1 : sheet]
        for student in [*likely, *owners, *self.students] if self.homework.roster.is_named else owners:
            if self.homework.code(student, sheet) == f"{found[1].upper()}-{sheet}":
                return Sender(student, sheet, is_sure=True)
        return None

    def sender(self, codes: list[str], names: list[str], numbers: list[str]) -> Sender:
        """All that is known of a row must point to one student."""
        claims = list(filter(None, [*map(self.named, names), *map(self.numbered, numbers)]))
        likely = set.intersection(*claims) if claims else set()
        coded = next(filter(None, (self.by_code(code, likely) for code in codes)), None)
        if coded and (coded.student in likely or not claims):
            return coded
        if not coded and len(likely) == 1:
            return Sender(student := likely.pop(), student.sheet, is_sure=False)
        if not claims:
            raise Refusal("sender.unknown")
        everyone = set.union(*claims) | ({coded.student} if coded else set())
        raise Refusal("sender.several", names=all_of(sorted(each.name for each in everyone)))


def _in_other_orders(name: str) -> set[str]:
    """With no spaces, since a Chinese name has none unless a form asked for its parts."""
    parts = plain(name).split()
    return {"".join(order) for order in (parts, reversed(parts), sorted(parts))}
