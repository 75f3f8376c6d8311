"""The reference on links lists what the lessons really accept."""

import re
from pathlib import Path

import pytest

from lectures_core.lessonkit.inputs import Choice
from lectures_core.lessons import COURSE

GUIDE = (Path(__file__).parents[2] / "docs" / "links.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("route", COURSE)
def test_the_table_lists_a_lessons_parameters_and_choices(route):
    row = re.search(rf"^\| `{route}` \| (.*) \|$", GUIDE, re.MULTILINE)[1]
    listed = dict(re.findall(r"`(\w+)`(?: \((.*?)\))?", row))
    lesson = COURSE[route].lesson
    controls = dict(lesson.inputs.controls)
    for section in lesson.sections:
        controls |= dict.fromkeys(section.inputs.controls)
    assert listed == {
        name: ", ".join(each.options) if isinstance(each, Choice) else "" for name, each in controls.items()
    }
