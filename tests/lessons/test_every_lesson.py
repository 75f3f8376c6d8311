"""What must hold for all lessons and primers, on their examples, on real paragraphs and on random inputs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from lectures_core.errors import InputError
from lectures_core.lessonkit import Refusal
from lectures_core.lessonkit.inputs import (
    SAMPLES,
    Changes,
    Choice,
    Numbers,
    Odometer,
    Pick,
    Slider,
    Text,
    Toggle,
    Typed,
)
from lectures_core.lessonkit.page.reading import example_of, experiment_link
from lectures_core.lessons import COURSE, LESSONS
from tests.lessons.checks import (
    PARAGRAPHS,
    WALKTHROUGHS,
    check_short_path,
    check_steps,
    check_text,
    everything_open,
    page,
    plain,
    steps_of,
)

HOSTILE = (
    "<b> <script>x</script> $x$ a_b 100% ![x](y) :smile: =1+1 1984 null "
    "\\frac{ @name [centre:x] ' \" &amp; { $x }"
)
AWKWARD = ["word", "a a a", "a\nb", "a b c d e", HOSTILE, "длинношеее " * 300, "x" * 90 + " y z", "."]
RESERVED = {
    "step",
    "present",
    "exercise",
    "embed",
    "examples",
    "guess",
    "answer",
    "help",
    "lang",
    "path",
    "kind",
    "why",
    "back",
}

pytestmark = pytest.mark.parametrize("route", WALKTHROUGHS)


def walk_or_refuse(route, parameters, *, ours=True):
    lesson = COURSE[route].lesson
    try:
        steps = lesson.walk(lesson.inputs(parameters))
    except InputError as error:
        said = COURSE[route].writer("en").text(error.message) if isinstance(error, Refusal) else str(error)
        assert len(said.split()) >= 4
    else:
        check_steps(route, steps, ours=ours)
        check_short_path(route, steps, ours=ours)


@pytest.mark.parametrize("examples", ["", "en"])
def test_the_whole_page_is_written_on_both_examples(route, examples):
    listing, link = COURSE[route], {"examples": examples} if examples else {}
    check_steps(route, listing.lesson.walk(listing.lesson.inputs({}, example_of(listing, link))))
    answer = page(route, **link, **everything_open(route))
    assert not (answer["notices"] or answer["refused"])
    check_text(
        re.sub("<script.*?</script>|<details class='source'>.*?</details>", "", answer["html"], flags=re.S)
    )
    assert ("You predicted it" in answer["html"]) == (route in LESSONS)


def test_the_english_example_has_no_foreign_words(route):
    markup = page(route, examples="en", **everything_open(route))["html"]
    shown = (
        re.search("<script.*?</script>", markup, re.S)[0]
        + re.search("<ul class='cards'>.*?</ul>", markup, re.S)[0]
    )
    assert not re.findall("[а-яёА-Я一-鿿]+", re.sub("data-open='[^']*'", "", shown))


def test_its_parameters_leave_room_for_the_pages(route):
    lesson = COURSE[route].lesson
    names = [*lesson.inputs.controls, *(name for each in lesson.sections for name in each.inputs.controls)]
    assert not RESERVED & set(names)
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("examples", ["", "en"])
def test_an_experiment_uses_its_settings_and_opens_its_step(route, examples):
    listing = COURSE[route]
    assert listing.lesson.experiments
    for experiment in listing.lesson.experiments:
        link = experiment_link(listing, experiment, {"examples": examples})
        assert set(link) <= {*listing.lesson.inputs.controls, "step", "examples"}
        check_steps(route, listing.lesson.walk(listing.lesson.inputs(link, example_of(listing, link))))
        answer = page(route, **link)
        assert (answer["step"], answer["notices"]) == (experiment.step, "")


def test_real_paragraphs_are_used_whole_and_awkward_texts_give_a_result_or_a_message(route):
    lesson = COURSE[route].lesson
    for name, control in lesson.inputs.controls.items():
        for text in AWKWARD if isinstance(control, Text | Typed) else ():
            walk_or_refuse(route, {name: text}, ours=text != HOSTILE)
        for text in (*SAMPLES.values(), *PARAGRAPHS.values()) if isinstance(control, Text) else ():
            steps = list(steps_of(route, text=text).values())
            check_steps(route, steps)
            check_short_path(route, steps)
            assert len(steps) <= 70
    if "text" in lesson.inputs.controls:
        assert "Computed on your whole text" in plain(page(route, text=PARAGRAPHS["en"])["html"])


def test_the_ends_of_every_slider_work(route):
    for name, control in COURSE[route].lesson.inputs.controls.items():
        for typed in [*control.options][:: len(control.options) - 1] if isinstance(control, Slider) else ():
            walk_or_refuse(route, {name: typed})


WORDS = ["a", "b", "c", "d", "мама", "茶", *(f"w{letter}" for letter in "efghijklmnopqrstuvwxyz")]


def typings(control):
    if isinstance(control, Slider | Choice):
        return some.sampled_from(list(control.options))
    if isinstance(control, Toggle):
        return some.sampled_from("01")
    if isinstance(control, Odometer):
        return some.integers(0, control.most).map(str)
    if isinstance(control, Changes):
        cell = some.tuples(
            some.integers(0, 3),
            some.integers(0, 1),
            some.sampled_from([0, 0, 1, control.largest, -control.largest]),
        )
        return some.lists(cell, max_size=4).map(
            lambda cells: " ".join(f"{i}.{j}:{value}" for i, j, value in cells)
        )
    if isinstance(control, Numbers):
        cell = some.sampled_from([0, 0, 1, -1, 0.5, 0.001, 3, control.largest, -control.largest]).map(str)
        shapes = some.tuples(some.sampled_from(control.rows), some.sampled_from(control.columns))
        return shapes.flatmap(
            lambda shape: some.lists(
                some.lists(cell, min_size=shape[1], max_size=shape[1]).map(" ".join),
                min_size=shape[0],
                max_size=shape[0],
            )
        ).map(";".join)
    if isinstance(control, Pick):
        return some.sampled_from(WORDS[:5])
    if isinstance(control, Text):
        tokens = some.sampled_from([*WORDS[:6], ".", "\n"]) | some.sampled_from(WORDS)
        return (some.lists(tokens, max_size=12) | some.lists(tokens, min_size=25, max_size=70)).map(" ".join)
    return some.lists(some.sampled_from(WORDS[:6]), max_size=4).map(" ".join) | some.text(
        "abcмя茶", max_size=14
    )


@settings(max_examples=settings.default.max_examples // 3)
@given(data=some.data())
def test_random_inputs_give_true_steps_or_a_message(route, data):
    optional = {name: typings(control) for name, control in COURSE[route].lesson.inputs.controls.items()}
    walk_or_refuse(route, data.draw(some.fixed_dictionaries({}, optional=optional)))


@settings(max_examples=settings.default.max_examples // 10)
@given(typed=some.text())
def test_any_characters_in_any_input_give_a_page(route, typed):
    names = [
        name for name, each in COURSE[route].lesson.inputs.controls.items() if isinstance(each, Text | Typed)
    ]
    for parameters in [{name: typed} for name in names] + [
        dict.fromkeys(COURSE[route].lesson.inputs.controls, typed)
    ]:
        assert "class='player'" in page(route, **parameters)["html"]
