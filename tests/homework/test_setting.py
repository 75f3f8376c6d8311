import re
from html import escape, unescape
from xml.etree import ElementTree

import pytest

from lectures_core.errors import InputError
from lectures_core.guide.homework.key import blank_csv, key_csv, key_html
from lectures_core.guide.homework.moodle import moodle_xml
from lectures_core.guide.homework.problems import problems
from lectures_core.guide.homework.roster import MOST_STUDENTS, read_roster
from lectures_core.guide.homework.sheets import question, sheet, sheets_html
from lectures_core.guide.homework.words import explained
from lectures_core.lessonkit.exercises import Exercise, Verdict
from lectures_core.lessonkit.page.attempts import slip_message
from lectures_core.lessons import LESSONS
from tests.homework.classes import SECRET, homework, rows_of

# The lessons with the fewest problems. The benchmark draws the largest class for all of them.
SCARCE = ("one-hot", "svd", "subsampling")


@pytest.mark.parametrize("route", LESSONS)
def test_every_student_gets_another_problem_than_their_own_number_opens(route):
    students = MOST_STUDENTS if route in SCARCE else 12
    asked = [question(route, drawn, "en") for drawn in problems(SECRET, route, students)]
    assert len(set(asked)) == students
    for number, text in enumerate(asked, 1):
        assert text != question(route, Exercise(LESSONS[route].lesson.practice, number), "en")


def test_a_secret_always_gives_the_same_problems_and_codes():
    given = homework(2, secret=" kettle ")
    assert [drawn.number for drawn in given.problems["svd"]] == [3114720485, 7437914964]
    assert [drawn.answer**2 for drawn in given.problems["svd"]] == pytest.approx([34, 161])
    assert [given.code(student) for student in given.roster.students] == ["XJNN-1", "FCNZ-2"]


def test_more_lessons_and_students_change_no_problem_but_another_secret_does():
    def numbers(given):
        return [drawn.number for drawn in given.problems["svd"][:4]]

    assert numbers(homework(4, "svd")) == numbers(homework(9, "glove,one-hot,svd")) == numbers(homework())
    assert not {*numbers(homework(4))} & {*numbers(homework(4, secret="another"))}
    assert homework(lessons="GloVe, svd, glove").routes == ("svd", "glove")


def test_a_number_gives_the_key_of_sheets_that_printed_it_as_their_seed():
    given = homework(13, secret="7")
    assert [drawn.number for drawn in given.problems["svd"][:2]] == [926993, 189116]
    assert [drawn.answer for drawn in given.problems["glove"][:2]] == pytest.approx([13.837, 5.554], abs=1e-3)
    assert "Variant 13, SVD: 3.16." in key_html(given)  # It repeated an earlier variant's problem.


def test_nothing_that_students_get_holds_the_secret_or_opens_a_solution():
    given = homework(6, "svd,subsampling,one-hot")
    for text in (sheets_html(given), moodle_xml(given), blank_csv(given)):
        assert SECRET not in text and "exercise=" not in text and "<output>" not in text
        assert not any(str(drawn.number) in text for each in given.problems.values() for drawn in each)
    for student in given.roster.students:
        numbers = re.findall(r"\d+", re.sub("<[^>]*>", " ", sheet(given, student)))
        for route in given.routes:
            opened = (Exercise(LESSONS[route].lesson.practice, int(number)) for number in set(numbers))
            assert not any(question(route, drawn, "en") in sheet(given, student) for drawn in opened)


def test_the_key_holds_what_the_app_accepts_for_its_link():
    rows = rows_of(key_csv(homework()))
    assert len(rows) == 8
    for row in rows:
        route, number = re.fullmatch(r"/(.*)\?exercise=(\d+)", row["Worked solution"]).groups()
        drawn, answer = Exercise(LESSONS[route].lesson.practice, int(number)), float(row["Answer"])
        assert drawn.judge(str(answer + 0.99 * float(row["Tolerance"]))) == Verdict("right")
        assert drawn.judge(str(answer + 1.01 * float(row["Tolerance"]))) != Verdict("right")
        assert drawn.judge(row["Slip 2 answer"]).slip == row["Slip 2"]


def test_moodle_gets_a_category_of_variants_that_judge_as_the_app_does():
    given = homework(2, "all")
    entries = iter(ElementTree.fromstring(moodle_xml(given)))
    for route in given.routes:
        assert next(entries).findtext("category/text").endswith(LESSONS[route].title("en"))
        for drawn in given.problems[route]:
            variant = next(entries)
            right, *slips, near = variant.findall("answer")
            assert [each.get("fraction") for each in (right, *slips, near)] == ["100", *"0" * len(slips), "0"]
            assert drawn.judge(right.findtext("text")) == Verdict("right")
            for answer in slips:
                advice = (
                    LESSONS[route].writer("en").text(slip_message(drawn.judge(answer.findtext("text")).slip))
                )
                assert unescape(re.sub("<[^>]*>", "", answer.findtext("feedback/text"))) == advice
            # Moodle would put its answer box in place of the first, and read the next as TeX or a link.
            texts = "".join(variant.itertext()).replace('<span class="nolink">', "")
            assert not re.search(r"_____|\$\$|\\[(\[]|\{|<a |class=", texts)
    assert next(entries, None) is None


@pytest.mark.parametrize("route", LESSONS)
def test_no_line_of_a_question_can_begin_with_the_comma_after_a_formula(route):
    asked = question(route, homework(1, route).problem(route, 1), "en")
    assert not re.search(r"</math>,(?!</span>)", asked)


def test_names_stay_text():
    names = ["<b>Bold</b> & Co", "=1+1", "@sum", "$x$ **y**"]
    given = homework(names)
    for page in (sheets_html(given), key_html(given)):
        assert all(escape(name) in page for name in names) and names[0] not in page
    for text in (key_csv(given), blank_csv(given)):
        assert {row["Student"] for row in rows_of(text)} == {names[0], "'=1+1", "'@sum", names[3]}
        assert text.startswith("\ufeff")
    assert [student.name for student in read_roster(blank_csv(given).encode()).students] == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada Testova\n\n Bo  Sample \n", ["Ada Testova", "Bo Sample"]),
        ("Testova, Ada\nSample, Bo", ["Testova, Ada", "Sample, Bo"]),
        ("Name\nTestova, Ada\nBo", ["Testova, Ada", "Bo"]),
        ("1\tAda Testova\tada@example.org\n2\tBo\tbo@example.org", ["Ada Testova", "Bo"]),
        ('Class A\nName,Group\n"Testova, Ada",A\nBo,B', ["Testova, Ada", "Bo"]),
        ("First name;Surname;Email address\nAda;Testova;ada@example.org", ["Ada Testova"]),
        ("Name,First name,Last name\nAda Testova,Ada,Testova", ["Ada Testova"]),
        ("First name,Last name\nAli,Sample Ali\nLi,Li", ["Ali Sample Ali", "Li Li"]),
        ("№;Фамилия;Имя;Отчество\n1;Примеров;Пётр;Петрович", ["Примеров Пётр Петрович"]),
        ("学号,姓名\n1,测试\n2,测试", ["测试 (1)", "测试 (2)"]),
        ("Email\nada@example.org\nbo@example.org", ["ada@example.org", "bo@example.org"]),
    ],
)
def test_rosters_as_people_keep_them(text, names):
    assert [student.name for student in read_roster(text.encode()).students] == names


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n", "empty"),
        ("Name\n", "0 students"),
        ("Ada\nBo\nADA", "Lines 1 and 3 both name"),
        ("Name,Group\nAda,A\n,B", "Line 3 has no name"),
        ("Name,Email\nTestova, Ada,ada@example.org", "Line 2 has more cells"),
        ("\n".join(f"Pupil {k}" for k in range(MOST_STUDENTS + 1)), "501 students"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_roster_is_refused_with_its_cause(text, said):
    with pytest.raises(InputError) as caught:
        read_roster(text.encode())
    assert said in explained(caught.value, "en")
