"""The instructor's key, to print or as a table, and the blank table that answers are typed into."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from lectures_core.guide.homework.assignment import Homework
from lectures_core.guide.homework.problems import is_seed, numbers, slip_answers
from lectures_core.guide.homework.sheets import printable
from lectures_core.guide.homework.words import (
    homework_writer,
    language_parameter,
    slip_name,
    title,
    verbatim,
)
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.answers import tolerance
from lectures_core.lessonkit.exercises import Exercise
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessonkit.page.attempts import shown
from lectures_core.lessonkit.writer import sentences
from lectures_core.spreadsheets import csv_text

PROBLEMS_ACROSS = 10


def precise(value: float) -> float:
    """Without the arithmetic's noise, and near enough to mark by."""
    return 0.0 if abs(value) < NOISE else float(f"{value:.10g}")


def key_html(homework: Homework) -> str:
    writer, routes = homework_writer(homework.language), homework.routes
    across = math.ceil(len(routes) / math.ceil(len(routes) / PROBLEMS_ACROSS))
    tables = "".join(_table(homework, routes[at : at + across]) for at in range(0, len(routes), across))
    legend = writer.say(
        "key.legend", route=verbatim(routes[0]), language=verbatim(language_parameter(homework.language))
    )
    if repeats := list(_redrawn(homework)):
        tables += f"<p>{writer.prose(sentences([Message('key.old-sheets'), *repeats]))}</p>"
    body = f"<h2>{writer.say('key')}</h2><p class='legend'>{legend}</p>{tables}"
    return printable("key", f"<article class='homework-key'>{body}</article>", homework.language)


def _table(homework: Homework, routes: Sequence[str]) -> str:
    writer = homework_writer(homework.language)
    headings = "".join(
        f"<th class='problem'>{writer.prose(_heading(homework, route))}<small>/{route}</small></th>"
        for route in routes
    )
    rows = ""
    for student in homework.roster.students:
        cells = "".join(
            f"<td><output>{writer.html(shown(drawn.answer))}</output><small>{drawn.number}</small></td>"
            for drawn in (homework.problem(route, student.sheet) for route in routes)
        )
        rows += f"<tr><th>{escape(student.name)}</th><td>{homework.code(student)}</td>{cells}</tr>"
    return (
        f"<table><thead><tr><th>{writer.say('column.student')}</th><th>{writer.say('column.code')}</th>"
        f"{headings}</tr></thead><tbody>{rows}</tbody></table>"
    )


def _redrawn(homework: Homework) -> Iterator[Message]:
    """Sheets that printed their seed could repeat a problem. These are the answers that they had instead."""
    for route, problems in homework.problems.items() if is_seed(homework.secret) else ():
        for sheet, drawn in enumerate(problems, 1):
            if (first := next(numbers(homework.secret, route, sheet))) != drawn.number:
                answer = shown(Exercise(drawn.practice, first).answer)
                yield Message(
                    "key.old-answer", sheet=sheet, title=title(route, homework.language), answer=answer
                )


def _heading(homework: Homework, route: str) -> Message:
    return Message(
        "column.problem", number=homework.routes.index(route) + 1, title=title(route, homework.language)
    )


def problem_headings(homework: Homework) -> list[str]:
    writer = homework_writer(homework.language)
    return [writer.text(_heading(homework, route)) for route in homework.routes]


def column_names(language: str, *names: str) -> list[str]:
    return [homework_writer(language).text(Message(f"column.{name}")) for name in names]


def key_csv(homework: Homework) -> str:
    """A row for each student and problem. Each slip has three cells: its name, answer and tolerance."""
    rows = []
    for student in homework.roster.students:
        for route in homework.routes:
            drawn = homework.problem(route, student.sheet)
            row = [student.name, homework.code(student), route, *_within(drawn.answer)]
            row.append(f"/{route}?exercise={drawn.number}{language_parameter(homework.language)}")
            for slip, value in slip_answers(drawn).items():
                row += [slip_name(route, slip, homework.language), *_within(value)]
            rows.append(row)
    header = column_names(homework.language, "student", "code", "lesson", "answer", "tolerance", "solution")
    writer, width = homework_writer(homework.language), max(map(len, rows))
    for number in range(1, (width - len(header)) // 3 + 1):
        parts = ("slip", "slip-answer", "slip-tolerance")
        header += [writer.text(Message(f"column.{part}", number=number)) for part in parts]
    return csv_text(header, (row + [""] * (width - len(row)) for row in rows))


def _within(value: float) -> list[object]:
    return [precise(value), precise(tolerance(value))]


def blank_csv(homework: Homework) -> str:
    header = [*column_names(homework.language, "student", "code"), *problem_headings(homework)]
    blanks = [""] * len(homework.routes)
    return csv_text(header, ([each.name, homework.code(each), *blanks] for each in homework.roster.students))
