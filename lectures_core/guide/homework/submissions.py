"""A table of answers, as a spreadsheet or a form saves it, sorted by student."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from lectures_core.archives import Source
from lectures_core.evaluation.rows import Row
from lectures_core.guide.homework.assignment import CODE, Homework
from lectures_core.guide.homework.cells import HEADER_WITHIN, around, full_name, plain, readings, role, tidy
from lectures_core.guide.homework.columns import find_columns, likeness_to_header
from lectures_core.guide.homework.headings import route_of, words_of
from lectures_core.guide.homework.roster import Student
from lectures_core.guide.homework.senders import Register, Sender
from lectures_core.guide.homework.times import order_sent
from lectures_core.guide.homework.words import all_of, verbatim
from lectures_core.lessonkit import Message, Refusal

# Moodle writes a dash for a question that was not answered, and so do people.
BLANKS = ("", "-", "–", "—")


@dataclass(frozen=True)
class Submission:
    """One row. `new_name` is one that it gives and the roster lacks, and `answers` has no blanks."""

    line: int
    sender: Sender
    new_name: str
    answers: dict[str, str]
    sent_at: str


@dataclass(frozen=True)
class Unplaced:
    """A row that cannot be marked."""

    line: int
    name: str
    answers: dict[str, str]
    reason: Message


@dataclass
class Collected:
    """Each student's submissions: the latest last for those who are `timed`, and else as in the table.

    `codes` counts the rows with one, and `bad_codes` fail.
    """

    notes: list[Message]
    unnamed_columns: list[str]
    submissions: dict[Student, list[Submission]] = field(default_factory=lambda: defaultdict(list))
    timed: set[Student] = field(default_factory=set)
    unplaced: list[Unplaced] = field(default_factory=list)
    codes: int = 0
    bad_codes: dict[int, str] = field(default_factory=dict)


def collect(source: Source, homework: Homework, encoding: str | None = None) -> Collected:
    cuts, notes = readings(source, encoding)
    separator, header = max(
        ((separator, row) for separator, rows in cuts.items() for row in rows[:HEADER_WITHIN]),
        key=lambda pair: (likeness_to_header(pair[1], homework), -pair[1].line, len(pair[1].cells)),
    )
    titles, rows = around(header, cuts[separator])
    table = _Table(header, rows, separator, homework)
    collected = Collected([*notes, *titles, *table.notes()], table.columns.unnamed)
    for row in table.rows:
        table.add(row, collected)
    for student, submissions in collected.submissions.items():
        if order := order_sent([each.sent_at for each in submissions]):
            submissions[:] = [submissions[at] for at in order]
            collected.timed.add(student)
    return collected


class _Table:
    def __init__(self, header: Row, rows: list[Row], separator: str, homework: Homework) -> None:
        self.header, self.rows, self.homework, self.register = header, rows, homework, Register(homework)
        self.separator, self.columns = separator, find_columns(header, rows, homework)
        if not rows:
            raise Refusal("no-rows", line=header.line)
        width = max(len(row.cells) for row in (header, *rows))
        self.roles = ["" if at in self.columns.used else self._role(at) for at in range(width)]
        if self.roles[0] == "id" and plain(header.cell(1)) == "start time":
            self.roles[0] = ""  # Microsoft Forms counts its responses there.
        if not {*self.roles} - {"", "time"}:
            raise Refusal("no-students", line=header.line)

    def _role(self, at: int) -> str:
        """Under any other heading, a column of codes or of the roster's names is known by its cells."""
        if named := role(self.header.cell(at)):
            return named
        cells = [row.cell(at) for row in self.rows if row.cell(at)]
        if 2 * sum(bool(CODE.fullmatch(plain(cell))) for cell in cells) > len(cells):
            return "code"
        known = sum(bool(self.register.named(cell)) and not cell.isdecimal() for cell in cells)
        return "alias" * (2 * known > len(cells))

    def _cells(self, row: Row, *roles: str) -> list[str]:
        return [tidy(row.cell(at)) for at, each in enumerate(self.roles) if each in roles and row.cell(at)]

    def notes(self) -> list[Message]:
        unused = [
            self.header.cell(at) or str(at + 1)
            for at, each in enumerate(self.roles)
            if not each
            and at not in self.columns.used
            and any(row.cell(at) for row in (self.header, *self.rows))
        ]
        return [Message("unused-columns", count=len(unused), headings=all_of(unused))] * bool(unused)

    def add(self, row: Row, collected: Collected) -> None:
        name = full_name(row, self.roles)
        mails = [cell for cell in self._cells(row, "mail") if "@" in cell]  # A form may put “anonymous”.
        names = [*filter(None, [name]), *self._cells(row, "name", "alias"), *mails, *self._cells(row, "id")]
        known_as = [*names, *self._cells(row, "code", "sheet")]
        codes = [cell for cell in known_as if CODE.fullmatch(plain(cell))]
        # With neither a roster nor a code, a student's number is that of their sheet.
        numbers = self._cells(row, "sheet") if codes or self.homework.roster.is_named else known_as
        answers, is_sure = dict[str, str](), False
        try:
            answers = self._answers(row)
            if self._is_shifted(row):
                raise Refusal("sender.shifted")
            sender = self.register.sender(codes, names, numbers)
        except Refusal as refusal:
            collected.unplaced.append(Unplaced(row.line, _first(known_as), answers, refusal.message))
        else:
            given = [name or _first(self._cells(row, "alias"))] if self.homework.roster.is_named else names
            new_name = _first(each for each in given if each not in codes and not self.register.knows(each))
            submission = Submission(row.line, sender, new_name, answers, _first(self._cells(row, "time")))
            collected.submissions[sender.student].append(submission)
            is_sure = sender.is_sure
        if code := _first([*codes, *self._cells(row, "code")]):
            collected.codes += 1
            if not (is_sure or self.register.by_code(code, set())):
                collected.bad_codes[row.line] = code

    def _is_shifted(self, row: Row) -> bool:
        """A stray comma pushes the last cell past the header. A note beside the answers stands there too."""
        width = len(self.header.cells)
        is_note = width - 1 in self.columns.used and (not row.cell(width) or words_of(row.cell(width)))
        return self.separator == "," and len(row.cells) > width and not is_note

    def _answers(self, row: Row) -> dict[str, str]:
        columns = self.columns.answers
        if self.columns.by_row:
            problem, answer = self.columns.by_row
            if (route := route_of(row.cell(problem), self.homework)) not in self.homework.routes:
                raise Refusal("sender.other-problem", problem=verbatim(row.cell(problem)))
            columns = {str(route): answer}
        typed = {route: tidy(row.cell(at)) for route, at in columns.items()}
        return {route: answer for route, answer in typed.items() if answer not in BLANKS}


def _first(cells: Iterable[str]) -> str:
    return next(iter(cells), "")
