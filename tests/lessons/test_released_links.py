"""Links made with release c3abd10. `released/` records what its lessons accepted and opened."""

import json
import re
from pathlib import Path

import pytest

from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.exercises import Exercise
from lectures_core.lessonkit.page.reading import opening_step, walk
from lectures_core.lessons import LESSONS
from tests.lessons.checks import ROUTES, page, steps_of

RECORDS = {
    file.stem: json.loads(file.read_text(encoding="utf-8"))
    for file in Path(__file__).with_name("released").iterdir()
}

pytestmark = pytest.mark.parametrize("route", [route for route in ROUTES if route in RECORDS])


def test_every_parameter_keeps_its_name_and_its_values(route):
    controls = LESSONS[route].lesson.inputs.controls
    for name, values in RECORDS[route]["parameters"].items():
        assert set(values or ()) <= set(getattr(controls[name], "options", ()) if values else ())
        assert name in controls


def test_an_exercise_number_is_the_same_problem(route):
    for number, answer in RECORDS[route]["exercises"].items():
        assert Exercise(LESSONS[route].lesson.practice, int(number)).answer == pytest.approx(answer, rel=1e-4)


def test_a_numbered_step_opens_what_it_opened(route):
    listing = LESSONS[route]
    lesson, writer = listing.lesson, listing.writer("en")
    for link in RECORDS[route]["links"]:
        parameters = link["parameters"]
        then = [stage for stage, count in link["stages"] for _ in range(count)]
        counted = lesson.walk(lesson.inputs(parameters, numbered=True))
        assert [writer.text(Message(f"stage-{step.stage}")) for step in counted] == then, parameters

        now = steps_of(route, **parameters)
        for k in {1, len(then) // 3, 2 * len(then) // 3, len(then)} - {0}:
            opened = opening_step(listing, parameters | {"step": str(k)}, list(now))
            assert opened == counted[k - 1].id or counted[k - 1].id not in now
            assert now[opened].stage == counted[k - 1].stage, (parameters, k)
    assert page(route, step="999")["step"] == list(steps_of(route))[-1]


def test_a_link_shows_the_same_numbers_in_every_language(route):
    def numbers(language, parameters):
        frames = walk(LESSONS[route], parameters, language).frames
        worked = (re.findall("<mn>([^<]*)", frame["numbers"]) for frame in frames)
        return [sorted(re.sub("[,\xa0]", "", each) for each in shown) for shown in worked]

    for link in RECORDS[route]["links"][:2]:
        english, *others = (numbers(language, link["parameters"]) for language in LANGUAGES)
        assert any(english) and all(other == english for other in others)
