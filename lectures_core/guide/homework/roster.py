"""The class: a number of students, or their names. The first gets sheet 1, and so on."""

from collections import Counter
from dataclasses import dataclass, field

from lectures_core.archives import Source
from lectures_core.evaluation.rows import Row
from lectures_core.guide.homework.cells import (
    HEADER_WITHIN,
    NAME_PARTS,
    around,
    full_name,
    plain,
    readings,
    role,
    tidy,
)
from lectures_core.guide.homework.words import homework_writer, in_every_language, verbatim
from lectures_core.lessonkit import Message, Refusal

MOST_STUDENTS = 500
NAMING = (*NAME_PARTS, "mail", "id")


@dataclass(frozen=True)
class Student:
    """`aliases` are what a table may give in place of the name: addresses, ids, or its translations."""

    sheet: int
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    is_named: bool
    notes: list[Message] = field(default_factory=list)


def counted_roster(typed: str, language: str) -> Roster:
    if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= MOST_STUDENTS):
        raise Refusal("bad-count", most=MOST_STUDENTS)
    writer, students = homework_writer(language), []
    for sheet in range(1, int(typed) + 1):
        name = writer.text(Message("student-number", number=sheet))
        students.append(Student(sheet, name, tuple(in_every_language("student-number", number=sheet))))
    return Roster(students, False)


def read_roster(source: Source, encoding: str | None = None) -> Roster:
    """A name a line, or a table whose header says where the names, e-mail addresses and ids are."""
    cuts, notes = readings(source, encoding)
    separator = max(cuts, key=lambda each: _fit(cuts[each]))
    rows = cuts[separator]
    if header := _header(rows):
        roles, (titles, below) = list(map(role, header.cells)), around(header, rows)
        notes += titles
        people = {row.line: _under_header(row, roles, separator) for row in below}
    else:
        people = {row.line: _unheaded(row, separator) for row in rows}
    if not 1 <= len(people) <= MOST_STUDENTS:
        raise Refusal("roster-size", count=len(people), most=MOST_STUDENTS)
    students = _told_apart(people)
    first, last = verbatim(students[0].name), verbatim(students[-1].name)
    return Roster(
        students, True, [Message("roster-read", count=len(students), first=first, last=last), *notes]
    )


def _naming(row: Row) -> int:
    return sum(role(cell) in NAMING for cell in row.cells if "@" not in cell)


def _header(rows: list[Row]) -> Row | None:
    best = max(rows[:HEADER_WITHIN], key=_naming, default=None)
    return best if best and _naming(best) else None


def _fit(rows: list[Row]) -> tuple[int, int]:
    header = _header(rows)
    return _naming(header) if header else 0, sum(len(row.cells) > 1 for row in rows)


def _under_header(row: Row, roles: list[str], separator: str) -> tuple[str, ...]:
    """A student's name, and then their aliases."""
    if len(roles) == 1:  # In a lone column, nothing puts quotation marks around “Surname, Name”.
        return _unheaded(row, separator)
    if separator == "," and len(row.cells) > len(roles) and roles[-1] in NAMING:
        raise Refusal("roster-shifted", line=row.line)
    aliases = [tidy(row.cell(at)) for at, each in enumerate(roles) if each in ("mail", "id")]
    if not (names := tuple(filter(None, [full_name(row, roles), *aliases]))):
        raise Refusal("roster-nameless", line=row.line)
    return names


def _unheaded(row: Row, separator: str) -> tuple[str, ...]:
    cells = [tidy(cell) for cell in row.cells if cell]
    aliases = [cell for cell in cells if cell.isdecimal() or ("@" in cell[1:] and " " not in cell)]
    name = (", " if separator == "," else " ").join(cell for cell in cells if cell not in aliases)
    return tuple(filter(None, [name, *aliases]))


def _told_apart(people: dict[int, tuple[str, ...]]) -> list[Student]:
    """Namesakes get an alias after their name."""
    bearers, students, lines = Counter(plain(name) for name, *_ in people.values()), [], dict[str, int]()
    for sheet, (line, (name, *aliases)) in enumerate(people.items(), 1):
        if bearers[plain(name)] > 1 and aliases:
            name, aliases = f"{name} ({aliases[0]})", [name, *aliases]
        if (first := lines.setdefault(plain(name), line)) != line:
            raise Refusal("roster-twice", name=verbatim(name), first=first, second=line)
        students.append(Student(sheet, name, tuple(aliases)))
    return students
