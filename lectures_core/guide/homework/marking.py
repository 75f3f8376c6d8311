"""A class's answers, marked: the scores, the commonest slips, and all that someone should look at."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from lectures_core.archives import Source
from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.cells import plain
from lectures_core.guide.homework.doubts import Doubt, Fits, doubts
from lectures_core.guide.homework.marks import Mark, Script, mark_answer
from lectures_core.guide.homework.problems import problems
from lectures_core.guide.homework.roster import Student
from lectures_core.guide.homework.submissions import Collected, Submission, Unplaced, collect
from lectures_core.guide.homework.words import all_of, language_parameter, title, verbatim
from lectures_core.lessonkit import Message, listed
from lectures_core.lessonkit.exercises import Exercise


@dataclass(frozen=True)
class Slip:
    route: str
    name: str
    students: int
    step: str

    def link(self, language: str) -> str:
        """It opens the lesson's own example, so it gives no sheet away."""
        return f"{self.route}?examples={language}&step={self.step}{language_parameter(language)}"


@dataclass(frozen=True)
class Marked:
    """`scripts` has one for every student of the roster, blank if they sent nothing."""

    homework: Homework
    scripts: list[Script]
    unplaced: list[Unplaced]
    doubts: list[Doubt]
    notes: list[Message]

    @property
    def handed_in(self) -> list[Script]:
        return [script for script in self.scripts if not script.is_blank]

    @property
    def slips(self) -> list[Slip]:
        """The commonest first."""
        steps = defaultdict[tuple[str, str], Counter[str]](Counter)
        for route in self.homework.routes:
            for made in (script.marks[route] for script in self.scripts if script.marks[route].slip):
                steps[route, made.slip][made.step] += 1
        found = (
            Slip(route, name, at.total(), at.most_common(1)[0][0]) for (route, name), at in steps.items()
        )
        return sorted(found, key=lambda slip: -slip.students)


def mark(homework: Homework, table: Source, encoding: str | None = None) -> Marked:
    collected, students = collect(table, homework, encoding), homework.roster.students
    # A code may name a sheet past the end of a roster that has shrunk.
    sheets = max(
        [len(students), *(each.sender.sheet for sent in collected.submissions.values() for each in sent)]
    )
    drawn = {route: problems(homework.secret, route, sheets) for route in homework.routes}
    scripts = [_script(homework, student, collected, drawn) for student in students]
    fits = Fits(scripts, drawn)
    for at, script in enumerate(scripts):
        if sheet := fits.other_sheet(at):
            script.remarks.append(Message("remark.other-sheet", sheet=sheet, own=script.sheet))
    notes = [*homework.roster.notes, *collected.notes]
    if homework.roster.is_named and (unsure := sum(not (each.is_sure or each.is_blank) for each in scripts)):
        notes.append(Message("by-order", count=unsure))
    found = [*_doubts_of_codes(collected)] or [*doubts(fits, collected.unnamed_columns, homework.language)]
    return Marked(homework, scripts, collected.unplaced, found, notes)


def _doubts_of_codes(collected: Collected) -> Iterator[Doubt]:
    if 2 * len(collected.bad_codes) > collected.codes:
        yield Doubt(
            Message("doubt.codes", bad=len(collected.bad_codes), count=collected.codes), is_grave=True
        )


def _script(
    homework: Homework, student: Student, collected: Collected, drawn: Mapping[str, Sequence[Exercise]]
) -> Script:
    """Of several answers to a problem, the latest counts."""
    sent = collected.submissions.get(student, [])
    coded = next((each.sender for each in reversed(sent) if each.sender.is_sure), None)
    sheet = coded.sheet if coded else student.sheet
    latest = {route: each for each in sent for route in each.answers}
    marks = {
        route: mark_answer(drawn[route][sheet - 1], latest[route].answers[route] if route in latest else "")
        for route in homework.routes
    }
    names = list({plain(each.new_name): each.new_name for each in sent if each.new_name}.values())
    # Without a roster, the only name that a student has is the one that they gave.
    name = names.pop() if names and not homework.roster.is_named else student.name
    remarks = [
        *(
            Message("remark.bad-code", line=each.line, code=verbatim(collected.bad_codes[each.line]))
            for each in sent
            if each.line in collected.bad_codes
        ),
        *[Message("remark.other-name", names=all_of(names))] * bool(names),
        *_replaced(sent, latest, is_timed=student in collected.timed),
        *_unreadable(marks, latest, homework.language),
    ]
    return Script(student, name, sheet, bool(coded), marks, remarks)


def _replaced(
    sent: Sequence[Submission], latest: Mapping[str, Submission], *, is_timed: bool
) -> Iterator[Message]:
    name = "remark.replaced" if is_timed else "remark.replaced-by-lower"
    for each in sent:
        if later := sorted({latest[route].line for route in each.answers} - {each.line}):
            yield Message(name, line=each.line, later=listed(later, len(later)))


def _unreadable(
    marks: Mapping[str, Mark], latest: Mapping[str, Submission], language: str
) -> Iterator[Message]:
    for route, each in marks.items():
        if each.outcome == "unreadable":
            name = "remark.date" if each.is_date else "remark.unreadable"
            yield Message(
                name, line=latest[route].line, title=title(route, language), typed=verbatim(each.typed)
            )
