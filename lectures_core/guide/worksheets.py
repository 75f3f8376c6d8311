"""The Worksheets page: its form, and the answer to each of its buttons."""

import base64
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from lectures_core.errors import InputError
from lectures_core.guide.homework.assignment import Homework, set_homework
from lectures_core.guide.homework.key import blank_csv, key_csv, key_html
from lectures_core.guide.homework.marking import mark
from lectures_core.guide.homework.moodle import moodle_xml
from lectures_core.guide.homework.report import scores_csv
from lectures_core.guide.homework.results import results_html
from lectures_core.guide.homework.roster import MOST_STUDENTS, counted_roster, read_roster
from lectures_core.guide.homework.sheets import paper_style, sheet, sheets_html
from lectures_core.guide.homework.words import explained, homework_writer, title
from lectures_core.lessonkit import Message, Refusal
from lectures_core.lessonkit.page.reading import reason
from lectures_core.lessons import LESSONS
from lectures_core.limits import REQUEST_BYTES

CHOSEN_AT_FIRST = 4
STUDENTS_AT_FIRST = 30
SAMPLE_SECRET = "sample"
# A roster and a table of answers travel in one request, and grow by a third on the way.
FILE_BYTES = REQUEST_BYTES // 3
DOCUMENTS: dict[str, tuple[str, Callable[[Homework], str]]] = {
    "sheets": ("homework-sheets.html", sheets_html),
    "moodle": ("homework-moodle.xml", moodle_xml),
    "key": ("homework-key.html", key_html),
    "csv": ("homework-key.csv", key_csv),
    "blank": ("homework-answers.csv", blank_csv),
}


def form(language: str) -> str:
    writer = homework_writer(language)

    def say(name: str) -> str:
        return writer.say(f"form.{name}")

    def buttons(*values: str) -> str:
        return "".join(f"<button type='button' value='{value}'>{say(value)}</button>" for value in values)

    def file(name: str) -> str:
        return (
            f"<div class='field file'><label for='{name}'>{say(name)}</label><span>"
            f"<input type='file' id='{name}' name='{name}'>{buttons('remove')}</span></div>"
        )

    lessons = "".join(
        f"<label><input type='checkbox' name='lessons' value='{route}'{' checked' * (at < CHOSEN_AT_FIRST)}>"
        f"{title(route, language)}</label>"
        for at, route in enumerate(LESSONS)
    )
    return f"""{paper_style()}<header><h1>{writer.say("form")}</h1><p>{say("idea")}</p></header>
<form class='inline' data-most-bytes='{FILE_BYTES}'
 data-too-large='{writer.attribute(Message("form.too-large"))}'>
<div class='field lessons'><span id='label-lessons'>{say("lessons")}</span>
<div class='segments' role='group' aria-labelledby='label-lessons'>{lessons}</div></div>
<div class='field count'><label for='students'>{say("students")}</label>
<input type='number' id='students' name='students' min='1' max='{MOST_STUDENTS}'
 value='{STUDENTS_AT_FIRST}'></div>
{file("roster")}<div class='field secret'><label for='secret'>{say("secret")}</label>
<span><input id='secret' name='secret' autocomplete='off' autocapitalize='off' spellcheck='false'
>{buttons("invent")}</span></div>
<div class='documents'><span class='muted'>{say("hand-out")}</span>{buttons("sheets")}
<span class='muted'>{say("keep")}</span>{buttons("key", "csv", "moodle", "blank")}</div>
{file("answers")}<span class='muted' role='status' hidden>{say("busy")}</span></form>
<p class='verdict wrong' role='alert' hidden></p><div class='shown'></div>"""


def respond(request: Mapping[str, Any]) -> dict[str, str]:
    """A `file` with its `text`, the `html` to show under the form, or an `error`. Files come in base64."""
    try:
        return _answer(request["part"], request["parameters"], request["language"])
    except InputError as error:
        return {"error": explained(error, request["language"])}


def _answer(part: str, parameters: Mapping[str, str], language: str) -> dict[str, str]:
    if "roster" in parameters:
        with _file(parameters, "roster") as data:
            roster = read_roster(data)
    else:
        roster = counted_roster(parameters.get("students", ""), language)
    secret = parameters.get("secret", "").strip()
    is_sample = not secret and part not in DOCUMENTS and "answers" not in parameters
    homework = set_homework(
        parameters.get("lessons", ""), roster, SAMPLE_SECRET if is_sample else secret, language
    )
    if part in DOCUMENTS:
        name, write = DOCUMENTS[part]
        return {"file": name, "text": write(homework)}
    if "answers" not in parameters:
        return {"html": _preview(homework, is_sample=is_sample)}
    with _file(parameters, "answers") as data:
        marked = mark(homework, data)
    if part == "scores":
        return {"file": "homework-scores.csv", "text": scores_csv(marked)}
    return {"html": results_html(marked, anyway=part == "results-anyway")}


@contextmanager
def _file(parameters: Mapping[str, str], name: str) -> Iterator[bytes]:
    """With two files on the page, a message must say which one it is about."""
    try:
        yield base64.b64decode(parameters[name])
    except InputError as error:
        raise Refusal(f"in-{name}", reason=reason(error)) from None


def _preview(homework: Homework, *, is_sample: bool) -> str:
    writer, first = homework_writer(homework.language), homework.roster.students[0]
    alone = replace(homework, roster=replace(homework.roster, students=[first]))
    lines = [*homework.notes, Message("form.sample-sheet" if is_sample else "form.first-sheet")]
    return (
        "".join(f"<p class='muted'>{writer.prose(line)}</p>" for line in lines)
        + f"<div class='preview'>{sheet(alone, first)}</div>"
    )
