"""A marked class in words and as a table of scores."""

from collections.abc import Iterator
from statistics import fmean

from lectures_core.guide.homework.key import column_names, problem_headings
from lectures_core.guide.homework.marking import Marked
from lectures_core.guide.homework.marks import Mark
from lectures_core.guide.homework.words import (
    advice,
    all_of,
    homework_writer,
    slip_name,
    title,
    verbatim,
)
from lectures_core.lessonkit import Content, Message, Number
from lectures_core.lessonkit.writer import Html, Writer, as_text, sentences
from lectures_core.spreadsheets import csv_text

COMMONEST = 8


def summary(marked: Marked) -> Message:
    scores = [script.score for script in marked.handed_in]
    counts = {"sent": len(scores), "students": len(marked.scripts), "problems": len(marked.homework.routes)}
    return Message("summary", mean=Number(fmean(scores or [0]), 1), **counts)


def to_check(marked: Marked) -> Iterator[Message]:
    for row in marked.unplaced:
        yield Message("unplaced", line=row.line, name=verbatim(row.name), reason=row.reason)
    for script in marked.scripts:
        yield from (Message("of-student", name=verbatim(script.name), remark=each) for each in script.remarks)
    if silent := [script.name for script in marked.scripts if script.is_blank]:
        yield Message("sent-nothing", count=len(silent), names=all_of(silent))


def report_text(marked: Marked, address: str) -> str:
    """For a terminal. The links lead to the app at `address`."""
    language, writer = marked.homework.language, homework_writer(marked.homework.language)
    problems, out_of = marked.homework.routes, len(marked.homework.routes)
    rights = [sum(each.marks[route].outcome == "right" for each in marked.scripts) for route in problems]
    sections: dict[str, list[Content]] = {
        "scores": [
            Message("text.score", name=verbatim(each.name), score=each.score, problems=out_of)
            for each in marked.handed_in
        ],
        "problems": [
            Message("text.problem", title=verbatim(heading), right=right, sent=len(marked.handed_in))
            for heading, right in zip(problem_headings(marked.homework), rights, strict=True)
        ],
        "slips": [
            Message(
                "text.slip",
                slip,
                title=title(slip.route, language),
                advice=advice(slip.route, slip.name, language),
                link=Html(f"{verbatim(address.rstrip('/'))}/{verbatim(slip.link(language))}"),
            )
            for slip in marked.slips[:COMMONEST]
        ],
        "to-check": [*(doubt.message for doubt in marked.doubts), *to_check(marked)],
        "notes": [*marked.notes],
    }
    lines = [writer.text(summary(marked))]
    for name, items in sections.items():
        if items:
            lines += [
                "",
                writer.text(Message(f"heading.{name}")),
                *(f"  {writer.text(item)}" for item in items),
            ]
    return "\n".join(lines)


def _outcome(writer: Writer, route: str, mark: Mark) -> str:
    outcome = Message(f"outcome.{mark.outcome}")
    if not mark.slip:
        return writer.text(outcome)
    slip = as_text(slip_name(route, mark.slip, writer.language))
    return writer.text(Message("slip-made", outcome=outcome, slip=slip))


def scores_csv(marked: Marked) -> str:
    """A row for each student, and for each row that was not marked. No answers give no score, and not 0."""
    homework, writer = marked.homework, homework_writer(marked.homework.language)
    headings, doubts = problem_headings(homework), [doubt.message for doubt in marked.doubts]
    header = [
        *column_names(homework.language, "student", "code", "score", "out-of"),
        *headings,
        *(writer.text(Message("column.typed", number=number)) for number in range(1, len(headings) + 1)),
        *column_names(homework.language, "remarks"),
    ]
    rows: list[list[object]] = []
    for script in marked.scripts:
        marks = script.marks.values()
        outcomes = [_outcome(writer, route, each) for route, each in script.marks.items()]
        remarks = [Message("remark.silent")] if script.is_blank else [*doubts, *script.remarks]
        rows.append(
            [
                script.name,
                homework.code(script.student, script.sheet),
                "" if script.is_blank else script.score,
                len(headings),
                *outcomes,
                *(each.typed if each.value is None else each.value for each in marks),
                writer.text(sentences(remarks)),
            ]
        )
    for row in marked.unplaced:
        typed = [row.answers.get(route, "") for route in homework.routes]
        remark = writer.text(Message("remark.unplaced", line=row.line, reason=row.reason))
        rows.append([row.name, "", "", len(headings), *[""] * len(headings), *typed, remark])
    return csv_text(header, rows)
