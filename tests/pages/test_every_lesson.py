"""What must hold for all lessons, checked without a browser."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from lectures_core.errors import InputError
from lectures_core.lessonkit.problems import draw, judge
from pages.ui.course import LESSONS
from pages.ui.glosses import PRESETS
from pages.ui.lesson.controls import Choice, Line, Matrix, Pick, Slider, Toggle
from pages.ui.lesson.text import Text
from pages.ui.markup import mathml, say
from pages.ui.steps import pack

HOSTILE = (
    "<b> <script>x</script> $x$ a_b 100% ![x](y) :smile: =1+1 1984 null \\frac{ @name [centre:x] ' \" &amp;"
)
TEXTS = [*PRESETS.values(), "word", "a a a", "a\nb", HOSTILE, "длинношеее " * 300, "x" * 90 + " y z", "."]


@pytest.fixture(params=LESSONS, scope="module")
def lesson(request):
    return LESSONS[request.param].load().LESSON


def check(steps):
    """Well-formed markup, with no trace of a failed computation and no link to a missing step."""
    assert steps
    assert all(step.caption and step.symbols and step.numbers and step.panels for step in steps)
    markup = "".join(json.loads(pack(steps))["pieces"])
    assert "<script" not in markup
    assert not re.search(r"='[^']*\b(nan|inf)\b[^']*'", re.sub(r"data-\w+='[^']*'", "", markup))
    assert all(int(step) < len(steps) for step in re.findall(r"data-step='(\d+)'", markup))
    ElementTree.fromstring(
        "<all>" + re.sub(r"<wbr>|<br>|&\w+;|[\x00-\x1f\ufffe\uffff]", "", markup) + "</all>"
    )


def walk_or_refuse(lesson, typed):
    try:
        steps = lesson.walk(lesson.inputs(**typed))
    except InputError as refusal:
        assert len(str(refusal).split()) >= 5
    else:
        check(steps)


def test_it_opens_and_its_prose_typesets(lesson):
    check(lesson.walk(lesson.inputs()))
    prediction, practice = lesson.prediction, lesson.practice
    templates = [
        lesson.question,
        prediction.question,
        *prediction.options,
        *lesson.notes,
        practice.hint,
        *practice.slips.values(),
    ]
    shown = [
        *map(say, templates),
        *map(mathml, lesson.formulas.values()),
        prediction.reveal(),
        *lesson.errata(),
    ]
    assert not any(re.search(r"\$|\\[a-z]{2}|\*\*", markup) for markup in shown)
    assert 0 <= prediction.right < len(prediction.options)


def test_its_parameters_leave_room_for_the_players(lesson):
    assert not {"step", "present", "exercise", "embed"} & set(lesson.inputs.controls)


def test_experiments_lead_to_their_stage(lesson):
    assert lesson.experiments
    for experiment in lesson.experiments:
        assert set(experiment.settings) <= set(lesson.inputs.controls)
        assert say(experiment.suggestion)
        steps = lesson.walk(lesson.inputs(**experiment.settings))
        check(steps)
        assert experiment.stage in {step.stage for step in steps}


def test_presets_work_and_awkward_texts_give_a_result_or_a_message(lesson):
    for name, control in lesson.inputs.controls.items():
        if isinstance(control, Text | Line):
            for text in TEXTS:
                walk_or_refuse(lesson, {name: text})
        if isinstance(control, Text):
            for text in PRESETS.values():
                assert lesson.walk(lesson.inputs(**{name: text}))


def typings(control):
    if isinstance(control, Slider | Choice):
        return some.sampled_from(list(control.options))
    if isinstance(control, Toggle):
        return some.sampled_from("01")
    if isinstance(control, Matrix):
        cell = some.sampled_from([0, 0, 1, -1, 0.5, 3, control.largest, -control.largest])
        shapes = some.tuples(some.sampled_from(control.rows), some.sampled_from(control.columns))
        return shapes.flatmap(
            lambda shape: some.lists(
                some.lists(cell, min_size=shape[1], max_size=shape[1]), min_size=shape[0], max_size=shape[0]
            )
        ).map(lambda rows: ";".join(" ".join(f"{value:g}" for value in row) for row in rows))
    if isinstance(control, Pick):
        return some.sampled_from(["a", "b", "c", "мама"])
    words = some.lists(
        some.sampled_from(["a", "b", "c", "d", "мама", "茶", ".", "\n"]) | some.text(max_size=6), max_size=30
    )
    return some.text() | words.map(" ".join)


@settings(max_examples=25)
@given(data=some.data())
def test_any_input_gives_a_result_or_a_message(lesson, data):
    optional = {name: typings(control) for name, control in lesson.inputs.controls.items()}
    walk_or_refuse(lesson, data.draw(some.fixed_dictionaries({}, optional=optional)))


@settings(max_examples=15)
@given(seed=some.integers(0, 10**9 - 1))
def test_an_exercise_tells_its_answer_from_each_slip(lesson, seed):
    practice = lesson.practice
    problem = draw(practice.generate, seed)
    assert draw(practice.generate, seed).answer == problem.answer
    assert judge(problem, f"{problem.answer:.2f}").kind == "right"
    assert problem.slips
    for slip, value in problem.slips.items():
        assert judge(problem, f"{value:.2f}").slip == slip
        assert slip in practice.slips
    assert practice.question(problem.given)
    check(practice.solution(problem.given))


def test_exercises_vary(lesson):
    assert len({round(draw(lesson.practice.generate, seed).answer, 2) for seed in range(30)}) >= 4
