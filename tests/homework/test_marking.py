from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as some

from lectures_core.errors import InputError
from lectures_core.guide.homework.assignment import set_homework
from lectures_core.guide.homework.key import blank_csv, key_csv
from lectures_core.guide.homework.marking import Slip, mark
from lectures_core.guide.homework.marks import mark_answer
from lectures_core.guide.homework.problems import slip_answers
from lectures_core.guide.homework.report import report_text, scores_csv
from lectures_core.guide.homework.results import results_html
from lectures_core.guide.homework.roster import read_roster
from lectures_core.guide.homework.sheets import question
from lectures_core.guide.homework.words import explained, homework_writer
from lectures_core.lessonkit.writer import Html
from lectures_core.lessons import LESSONS, respond
from tests.homework.classes import NAMES, SECRET, homework, right_answers, rows_of, table, typed

HOMEWORK = homework()
RIGHT = {name: right_answers(HOMEWORK, sheet) for sheet, name in enumerate(NAMES, 1)}
ADA, PYOTR, CE, BO = NAMES
CLASS = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]


def scores(marked):
    return {script.name: script.score for script in marked.handed_in}


def told(marked):
    return report_text(marked, "http://localhost:8501")


def all_right(given, header=("Name", "SVD", "GloVe"), who=lambda student: [student.name]):
    return table(
        [header, *([*who(each), *right_answers(given, each.sheet)] for each in given.roster.students)]
    )


@given(
    delimiter=some.sampled_from(",;\t"),
    encoding=some.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gb18030"]),
    point=some.sampled_from(".,"),
    order=some.permutations(range(4)),
    headings=some.sampled_from(
        [("svd", "glove"), ("1", "2"), ("Q1", "Задача 2"), ("Your SVD answer", "2. GloVe")]
    ),
    cells=some.lists(some.sampled_from(["right", "wrong", "blank", "unreadable"]), min_size=8, max_size=8),
)
def test_any_layout_gives_the_same_marks(delimiter, encoding, point, order, headings, cells):
    others, outcomes = {"wrong": "-987.5", "blank": "", "unreadable": "no idea"}, iter(cells)
    rows = [["Student", "Group", *headings]]
    for name, answers in RIGHT.items():
        rows.append(
            [name, "A; B, C", *(others.get(next(outcomes), each).replace(".", point) for each in answers)]
        )
    data = table(([row[at] for at in order] for row in rows), delimiter, encoding)
    marked = mark(HOMEWORK, data, encoding if encoding == "gb18030" else None)
    assert [each.outcome for script in marked.scripts for each in script.marks.values()] == cells
    assert "not used: Group." in told(marked)


@given(
    some.lists(
        some.text("ab Ж测'\"=+-@<>&,;|#$*{}\\", min_size=1, max_size=8).map(lambda name: name + "x"),
        min_size=1,
        max_size=3,
    )
)
def test_the_blank_table_comes_back_with_any_names(endings):
    roster = read_roster(table([["Name", "ID"], *([name, f"s{at}"] for at, name in enumerate(endings))]))
    set_for = set_homework("svd", roster, SECRET, "en")
    rows = [
        [row["Student"], *right_answers(set_for, k)] for k, row in enumerate(rows_of(blank_csv(set_for)), 1)
    ]
    marked = mark(set_for, table([["Student", "1. SVD"], *rows]))
    assert [script.score for script in marked.scripts] == [1] * len(endings)
    assert not any(
        cell.startswith(tuple("=+-@")) for row in rows_of(scores_csv(marked)) for cell in row.values()
    )


def test_the_key_earns_full_marks():
    assert scores(mark(HOMEWORK, key_csv(HOMEWORK).encode())) == dict.fromkeys(NAMES, 2)


def test_a_google_form_with_repeated_submissions_sorted_newest_first():
    roster = read_roster(b"Name,Email\nAda Testova,ada@example.org\nBo Sample,bo@example.org")
    set_for = set_homework("svd,glove", roster, SECRET, "en")
    (svd, glove), bo = right_answers(set_for, 1), right_answers(set_for, 2)
    rows = [
        ["Timestamp", "Username", "Total score", "Who are you?", "1. SVD", "1. SVD [Score]", "2. GloVe"],
        ["2026/03/14 1:05:00 PM GMT+3", "ADA@example.org", "0 / 2", "testova, ada", svd, "-- / 1", ""],
        ["2026/03/14 9:00:00 AM GMT+3", "ada@example.org", "0 / 2", "Ada Testova", "-1", "-- / 1", glove],
        ["2026/03/14 8:00:00 AM GMT+3", "bo@example.org", "0 / 2", "Bobby", bo[0], "-- / 1", bo[1]],
    ]
    marked = mark(set_for, table(rows))
    assert scores(marked) == {"Ada Testova": 2, "Bo Sample": 2}
    assert "Ada Testova: Answers on line 3 give way to the later ones on line 2." in told(marked)
    assert "Bo Sample: Answers to this sheet came under another name: Bobby." in told(marked)
    assert "not used: Total score, 1. SVD [Score]." in told(marked)


def test_moodles_dash_is_no_answer_and_replaces_none():
    rows = [["Name", "Response 1", "Response 2"], [ADA, *RIGHT[ADA]], [ADA, "-", "'-"], [BO, "-", "—"]]
    marked = mark(HOMEWORK, table(rows))
    assert scores(marked) == {ADA: 2}
    assert "give way" not in told(marked) and "Retype" not in told(marked)


@pytest.mark.parametrize(
    ("later", "earlier", "is_read"),
    [
        ("1 October 2026  9:01 AM", "30 September 2026  9:01 PM", True),
        ("3 Oct 2026, 1:01 PM", "3 Oct 2026, 9:01 AM", True),
        ("1 октября 2026 г. 09:01", "30 сент. 2026 21:01", True),
        ("2026年10月1日 09:01", "2026年9月30日 21:01", True),
        ("1 Brumaire 2026 9:01", "30 Vendémiaire 2026 9:01", False),
        ("2/1/26 9:00", "1/2/26 9:00", False),
        ("", "", False),
    ],
)
def test_an_answer_is_called_later_only_if_its_time_was_read(later, earlier, is_read):
    rows = [["Name", "Started on", "SVD", "GloVe"], [ADA, later, *RIGHT[ADA]], [ADA, earlier, "-1", "-1"]]
    marked = mark(HOMEWORK, table(rows))
    assert scores(marked) == {ADA: 2 if is_read else 0}
    assert ("the later ones on line 2" if is_read else "those below, on line 3") in told(marked)


@pytest.mark.parametrize("parts", [("测", "试一"), ("试", "测一")])
@pytest.mark.parametrize("step", [1, -1])
def test_a_chinese_name_is_known_whole_and_in_parts(parts, step):
    whole, split = "".join(parts), parts[::step]
    for name, header, cells in ((whole, ["姓", "名"][::step], split), (" ".join(split), ["姓名"], [whole])):
        set_for = homework([name, ADA])
        marked = mark(set_for, table([[*header, "SVD", "GloVe"], [*cells, *right_answers(set_for, 1)]]))
        assert scores(marked) == {name: 2} and "another name" not in told(marked)


def test_microsoft_forms_own_numbers_are_not_taken_for_sheets():
    counted = homework(4)
    header = [
        "ID",
        "Start time",
        "Completion time",
        "Email",
        "Name",
        "Sheet code",
        "SVD",
        "GloVe",
        "Points - SVD",
    ]
    code = counted.code(counted.roster.students[2]).lower().replace("-", " ")
    rows = [
        [1, "3/4/26 9:00:00", "3/4/26 9:10:00", "anonymous", ADA, code, *right_answers(counted, 3), 0],
        [2, "3/4/26 9:00:00", "3/4/26 9:20:00", "anonymous", BO, "", *right_answers(counted, 4), 0],
    ]
    marked = mark(counted, table([header, *rows]))
    assert [(script.name, script.sheet, script.score) for script in marked.handed_in] == [(ADA, 3, 2)]
    assert [row.name for row in marked.unplaced] == [BO]


def test_without_a_roster_a_code_outranks_an_id_and_two_names_on_it_are_both_shown():
    counted = homework(4)
    code, answers = counted.code(counted.roster.students[2]), right_answers(counted, 3)
    rows = [["ID", "Name", "Code", "SVD", "GloVe"], [1, ADA, code, *answers], [2, BO, code, *answers]]
    marked = mark(counted, table(rows))
    assert scores(marked) == {BO: 2} and f"came under another name: {ADA}." in told(marked)


def test_each_question_may_be_its_own_heading():
    every, writer = homework(1, "all"), homework_writer("en")
    asked = [writer.text(Html(question(route, every.problem(route, 1), "en"))) for route in every.routes]
    rows = [["Sheet", *asked[::-1]], ["1", *right_answers(every, 1)[::-1]]]
    assert scores(mark(every, table(rows))) == {"Student 1": len(LESSONS)}


def test_nothing_is_dropped():
    rows = [
        ["Name", "SVD", "GloVe"],
        ["<i>Nobody</i>", "1", "2"],
        [ADA, "about three", RIGHT[ADA][1]],
        [PYOTR],
    ]
    marked = mark(HOMEWORK, table(rows) + f"{CE},1,5,2,5".encode())
    for said in (
        "Line 2, “<i>Nobody</i>”, was not marked. No student has",
        f"{ADA}: “about three” for SVD, on line 3, is not a number",
        f"Line 5, “{CE}”, was not marked. It has more cells",
        f"No answers from 3: {PYOTR}, {CE}, {BO}.",
    ):
        assert said in told(marked)
    exported = [(row["Student"], row["Score"], row["Answer 1"]) for row in rows_of(scores_csv(marked))]
    assert exported[0] == (ADA, "1", "about three") and exported[4] == ("<i>Nobody</i>", "", "1")
    assert [score for _, score, _ in exported[1:]] == [""] * 5
    assert "<i>Nobody" not in results_html(marked, anyway=False)


@pytest.mark.parametrize(
    "cell", ["2-Jan", "03.май", "Jan-50", "1/2/2026", "2026-01-02 00:00", "1月2日", "46024"]
)
def test_a_number_that_became_a_date_is_named_and_not_guessed(cell):
    assert f"“{cell}” for SVD, on line 2, looks like a number that a spreadsheet made into a date" in told(
        mark(HOMEWORK, table([["Name", "SVD", "GloVe"], [ADA, cell, ""]]))
    )


def test_a_row_that_points_to_two_students_is_given_to_neither():
    code = HOMEWORK.code(HOMEWORK.roster.students[0])
    marked = mark(HOMEWORK, table([["Name", "Code", "SVD", "GloVe"], [BO, code, *RIGHT[ADA]]]))
    assert not scores(marked) and f"any of {ADA}, {BO}" in told(marked)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,SVD\nAda,1", "No column is headed for GloVe"),
        ("Name,1. SVD,2. CBOW\nAda,1,2", "No column is headed for GloVe"),
        ("Name,SVD,SVD again,GloVe\nAda,1,2,3", "Several columns could hold the answers to SVD"),
        ("Name,Q1,Q2,Q3\nAda,1,2,3", "numbered up to 3"),
        ("SVD,GloVe\n1,2", "whose answers"),
        ("Name,SVD,GloVe\n", "nothing below"),
        ("%PDF-1.7\n", "PDF"),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(text, said):
    with pytest.raises(InputError) as caught:
        mark(HOMEWORK, text.encode())
    assert said in explained(caught.value, "en")


@pytest.mark.parametrize(
    "roster", [CLASS[::-1], ["Late", *CLASS], [*CLASS[:15], "Late", *CLASS[15:]], CLASS[9:]]
)
def test_a_changed_roster_is_harmless_with_codes_and_is_noticed_without(roster):
    set_for, changed = homework(CLASS), homework(roster)
    coded = mark(changed, all_right(set_for, ["Code", "1", "2"], lambda student: [set_for.code(student)]))
    assert scores(coded) == {name: 2 for name in roster if name in CLASS} and not coded.doubts
    (doubt,) = mark(changed, all_right(set_for)).doubts
    assert doubt.is_grave and "roster" in homework_writer("en").text(doubt.message)


def test_another_secret_or_other_lessons_hold_the_scores_back():
    set_for, mistaken = homework(CLASS), homework(CLASS, secret="Violet kettle")
    coded = all_right(set_for, ["Name", "Code", "1", "2"], lambda each: [each.name, set_for.code(each)])
    swapped = all_right(set_for, ["Code", "2", "1"], lambda student: [set_for.code(student)])
    for marked, doubt in (
        (mark(mistaken, coded), "doubt.codes"),
        (mark(mistaken, all_right(set_for)), "doubt.luck"),
        (mark(homework(CLASS, "svd,cbow"), coded), "doubt.column"),
        (mark(set_for, swapped), "doubt.column"),
    ):
        assert {(each.message.name, each.is_grave) for each in marked.doubts} == {(doubt, True)}
        assert "Save the scores" not in results_html(marked, anyway=False)
        assert "Save the scores" in results_html(marked, anyway=True)
        assert all(row["Remarks"] for row in rows_of(scores_csv(marked)))


def test_a_class_that_only_slips_raises_no_doubt_and_its_slips_are_counted():
    set_for = homework(CLASS, "svd")
    made = ["no root"] * 5 + ["plain sum"] * 15
    rows = (
        [name, typed(slip_answers(drawn)[slip])]
        for name, drawn, slip in zip(CLASS, set_for.problems["svd"], made, strict=True)
    )
    marked = mark(set_for, table([["Name", "Answer"], *rows]))
    assert [(slip.name, slip.students) for slip in marked.slips] == [("plain sum", 15), ("no root", 5)]
    assert "15 × SVD. You added" in told(marked) and not marked.doubts


@pytest.mark.parametrize("route", LESSONS)
def test_each_slip_links_to_a_step_of_the_lessons_own_example(route):
    set_for, links = homework(12, route), set()
    for sheet, drawn in enumerate(set_for.problems[route], 1):
        for slip, value in slip_answers(drawn).items():
            made = mark_answer(drawn, repr(value))
            assert made.slip == slip, sheet
            links.add(Slip(route, slip, 1, made.step).link("en"))
    for link in links:
        path, _, query = link.partition("?")
        parameters = dict(parse_qsl(query))
        page = respond({"route": path, "parameters": parameters, "language": "en", "part": "lesson"})
        assert (path, page["step"], page["notices"]) == (route, parameters["step"], "")
        assert parameters.keys() == {"examples", "step"}
