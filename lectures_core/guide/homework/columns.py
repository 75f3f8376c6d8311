"""Which row of a table of answers is its header, and which column holds which problem."""

from dataclasses import dataclass, field

from lectures_core.evaluation.rows import Row
from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.cells import our_words, plain, role
from lectures_core.guide.homework.headings import number_in, route_in_words, route_of, words_of
from lectures_core.guide.homework.key import problem_headings
from lectures_core.guide.homework.words import all_of, title, verbatim
from lectures_core.lessonkit import Refusal

# The usual headings, besides those that the catalogues give these columns.
HEADINGS = {"lesson": ("problem", "question", "задача", "题目"), "answer": ("your answer", "response")}


@dataclass(frozen=True)
class Columns:
    """Each problem has a column among `answers`. The heading of an `unnamed` one does not say its lesson.

    A table may instead have a row for each answer, as the key has, with the problem and answer in `by_row`.
    """

    answers: dict[str, int]
    unnamed: list[str] = field(default_factory=list)
    by_row: tuple[int, int] | None = None

    @property
    def used(self) -> list[int]:
        return [*self.answers.values(), *(self.by_row or ())]


def likeness_to_header(row: Row, homework: Homework) -> int:
    """Only cells with letters count, since a row of answers such as 1 and 2 could pass for a header."""
    worded = [cell for cell in row.cells if any(map(str.isalpha, cell)) and "@" not in cell]
    problems = {route_of(cell, homework) for cell in worded} & {*homework.routes}
    return len(problems) + sum(bool(role(cell)) for cell in worded) + bool(_by_row(row))


def find_columns(header: Row, rows: list[Row], homework: Homework) -> Columns:
    if by_row := _by_row(header):
        return Columns({}, by_row=by_row)
    routes = [route_of(cell, homework) for cell in header.cells]
    if len(homework.routes) == 1 and not any(routes):
        routes = [homework.routes[0] if _heads(cell, "answer") else None for cell in header.cells]
    answers = {}
    for route, wanted in zip(homework.routes, problem_headings(homework), strict=True):
        found, name = [at for at, each in enumerate(routes) if each == route], title(route, homework.language)
        if len(found) > 1:  # The others may hold a student's working or comments.
            found = [at for at in found if _holds_numbers(rows, at)] or found
        if not found:
            seen = all_of(filter(None, header.cells))
            raise Refusal("no-column", title=name, line=header.line, seen=seen, wanted=verbatim(wanted))
        if len(found) > 1:
            raise Refusal("two-columns", title=name, headings=all_of(header.cells[at] for at in found))
        answers[route] = found[0]
    unnamed = [route for route, at in answers.items() if not route_in_words(header.cells[at], homework)]
    # Numbers alone stand for other problems as soon as a lesson is left out.
    if unnamed and (last := max(map(number_in, header.cells))) > len(answers):
        raise Refusal("more-problems", last=last, count=len(answers))
    return Columns(answers, unnamed)


def _heads(cell: str, column: str) -> bool:
    return plain(cell) in (*HEADINGS[column], *our_words(f"column.{column}"))


def _by_row(header: Row) -> tuple[int, int] | None:
    problem, answer = (
        [at for at, cell in enumerate(header.cells) if _heads(cell, column)]
        for column in ("lesson", "answer")
    )
    return (problem[-1], answer[0]) if problem and answer else None


def _holds_numbers(rows: list[Row], at: int) -> bool:
    cells = [row.cell(at) for row in rows if row.cell(at)]
    return 2 * sum(not words_of(cell) for cell in cells) > len(cells)
