"""A language changes a homework's words, and never its problems or its marks."""

import re
from itertools import product
from urllib.parse import parse_qsl
from xml.etree.ElementTree import fromstring

import pytest

from lectures_core.guide.homework.headings import route_of
from lectures_core.guide.homework.key import blank_csv, key_csv, key_html
from lectures_core.guide.homework.marking import Slip, mark
from lectures_core.guide.homework.marks import mark_answer
from lectures_core.guide.homework.moodle import moodle_xml
from lectures_core.guide.homework.problems import slip_answers
from lectures_core.guide.homework.report import report_text, scores_csv
from lectures_core.guide.homework.results import results_html
from lectures_core.guide.homework.sheets import question, sheets_html
from lectures_core.guide.homework.words import homework_writer
from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons import LESSONS, respond
from tests.homework.classes import NAMES, homework, right_answers, rows_of, table, typed

translations = pytest.mark.parametrize("language", LANGUAGES[1:])


def filled_in(given):
    """The blank table's header, and its rows with the right answers."""
    rows = rows_of(blank_csv(given))
    return [*rows[0]], [[*[*row.values()][:2], *right_answers(given, k)] for k, row in enumerate(rows, 1)]


@translations
def test_the_codes_problems_and_answers_are_the_english_ones(language):
    def numbers(given):
        quiz = fromstring(moodle_xml(given))
        return (
            [given.code(each) for each in given.roster.students],
            [[*row.values()][1:5] for row in rows_of(key_csv(given))],
            [drawn.number for problems in given.problems.values() for drawn in problems],
            [(each.findtext("text"), each.findtext("tolerance")) for each in quiz.iter("answer")],
        )

    assert numbers(homework(3, "all", language=language)) == numbers(homework(3, "all"))


@pytest.mark.parametrize("students", [NAMES, 3], ids=["named", "counted"])
@pytest.mark.parametrize(("set_in", "marked_in"), [*product(LANGUAGES, repeat=2)])
def test_homework_set_in_one_language_is_marked_in_any(set_in, marked_in, students):
    given, marking = (homework(students, "all", language=each) for each in (set_in, marked_in))
    header, rows = filled_in(given)
    commas = [[*row[:2], *(cell.replace(".", ",") for cell in row[2:])] for row in rows]
    # Without codes or numbers, only the names and the lessons' titles say what is what.
    bare = [[row[0], *(re.sub(r"^\d+\. ", "", cell) for cell in row[:1:-1])] for row in (header, *rows)]
    scores = scores_csv(mark(given, table([header, *rows])))
    for sent in (table([header, *commas], ";"), table(bare), key_csv(given).encode(), scores.encode()):
        marked = mark(marking, sent)
        assert [script.score for script in marked.scripts] == [len(LESSONS)] * len(rows)
        assert not (marked.doubts or marked.unplaced or any(script.remarks for script in marked.scripts))


@translations
def test_a_heading_may_quote_its_question_in_another_language(language):
    given = homework(1, "all")
    for route in LESSONS:
        asked = homework_writer(language).text(Html(question(route, given.problem(route, 1), language)))
        assert route_of(asked, given) == route, asked


@pytest.mark.parametrize(
    "heading", ["第2题", "第 2 题", "答案 2", "第1题GloVe", "Ответ 2", "Задача 1: GloVe"]
)
def test_a_heading_may_number_or_name_its_problem_as_the_language_does(heading):
    assert route_of(heading, homework()) == "glove"


@translations
def test_documents_name_their_language_and_their_links_carry_it(language):
    given = homework(language=language)
    assert all(f'<html lang="{language}"' in write(given) for write in (sheets_html, key_html))
    assert f"&amp;lang={language}</code>" in key_html(given)
    assert all([*row.values()][5].endswith(f"&lang={language}") for row in rows_of(key_csv(given)))
    slip, value = next(iter(slip_answers(given.problem("svd", 1)).items()))
    marked = mark(given, table([["Name", "SVD", "GloVe"], [NAMES[0], typed(value), "?"]]))
    assert f"&lang={language}" in report_text(marked, "http://lab")
    assert f"&amp;lang={language}'" in results_html(marked, anyway=True)
    assert slip not in scores_csv(marked) + key_csv(given)


@translations
@pytest.mark.parametrize("route", LESSONS)
def test_each_slip_links_to_a_step_of_the_languages_example(route, language):
    made = (
        mark_answer(drawn, repr(value))
        for drawn in homework(12, route).problems[route]
        for value in slip_answers(drawn).values()
    )
    for link in {Slip(route, each.slip, 1, each.step).link(language) for each in made}:
        parameters = dict(parse_qsl(link.partition("?")[2]))
        page = respond({"route": route, "parameters": parameters, "language": language, "part": "lesson"})
        assert (page["step"], page["notices"]) == (parameters["step"], "")
