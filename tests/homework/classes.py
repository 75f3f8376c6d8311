"""Small classes, and the tables that they would send in."""

import csv
import io

from lectures_core.guide.homework.assignment import set_homework
from lectures_core.guide.homework.roster import counted_roster, read_roster
from lectures_core.lessonkit.page.attempts import shown
from lectures_core.lessonkit.writer import Writer

SECRET = "violet kettle"
NAMES = ["Ada Testova", "Пётр Примеров", "测 试", "Bo O'Sample"]


def homework(students=NAMES, lessons="svd,glove", secret=SECRET, language="en"):
    if isinstance(students, int):
        return set_homework(lessons, counted_roster(str(students), language), secret, language)
    return set_homework(lessons, read_roster(table([name] for name in students)), secret, language)


def typed(value):
    """As a student would round it."""
    return Writer("en").html(shown(value)).replace("−", "-").replace(",", "")


def right_answers(given, sheet):
    return [typed(given.problem(route, sheet).answer) for route in given.routes]


def table(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
