"""Every lesson and primer in every translation."""

import re

import pytest
from fluent.syntax import ast

from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.course import LESSON_FOLDERS
from lectures_core.lessonkit.messages import KIT
from lectures_core.lessonkit.page.reading import example_of, experiment_link, glossary
from lectures_core.lessons import COURSE, LESSONS
from tests.catalogues import entries, nodes
from tests.lessons.checks import (
    WALKTHROUGHS,
    check_short_path,
    check_steps,
    check_text,
    everything_open,
    page,
)

pytestmark = [
    pytest.mark.parametrize("route", WALKTHROUGHS),
    pytest.mark.parametrize("language", LANGUAGES[1:]),
]
LATIN = re.compile("[a-z]{4,}")
SCRIPTS = {"ru": "[а-яё]+", "zh": "[一-鿿]+"}


def test_the_whole_page_is_written_on_the_lectures_example_and_the_languages_own(route, language):
    listing = COURSE[route]
    for link in ({}, {"examples": language}):
        steps = listing.lesson.walk(listing.lesson.inputs({}, example_of(listing, link)))
        check_steps(route, steps, language=language)
        check_short_path(route, steps, language=language)
        answer = page(route, lang=language, **link, **everything_open(route))
        assert not (answer["notices"] or answer["refused"])
        check_text(
            re.sub(
                "<script.*?</script>|<details class='source'>.*?</details>", "", answer["html"], flags=re.S
            )
        )


def test_it_has_an_example_of_its_own_with_no_foreign_words(route, language):
    own, english = (COURSE[route].writer(each).catalogue.attributes("example") for each in (language, "en"))
    assert own or not english
    markup = page(route, lang=language, examples=language, **everything_open(route))["html"]
    shown = re.search("<script.*?</script>", markup, re.S)[0]
    for other in SCRIPTS.keys() - {language}:
        assert not re.findall(SCRIPTS[other], re.sub("data-open='[^']*'", "", shown))


def test_only_foreign_words_are_glossed(route, language):
    glossed = glossary(COURSE[route].writer(language))
    assert not [word for word in glossed if re.search(SCRIPTS.get(language, "$^"), word)]


def test_an_experiment_opens_its_step_on_the_languages_example(route, language):
    listing = COURSE[route]
    for experiment in listing.lesson.experiments:
        link = experiment_link(listing, experiment, {"examples": language})
        assert set(link) <= {*listing.lesson.inputs.controls, "step", "examples"}
        answer = page(route, lang=language, **link)
        assert (answer["step"], answer["notices"], answer["refused"]) == (experiment.step, "", [])


def test_no_english_bypasses_the_catalogues(route, language):
    """Outside formulas and code, each word in Latin letters is one that the translation itself uses."""
    folders = (COURSE[route].folder, KIT, *(LESSON_FOLDERS / "shared").iterdir())
    files = (folder / f"{language}.ftl" for folder in folders)
    texts = (nodes(entry, ast.TextElement) for file in files if file.exists() for entry in entries(file))
    known = set(LATIN.findall(" ".join(each.value for text in texts for each in text).lower()))
    for kind in ("guided", "wrong-line") if route in LESSONS else ("guided",):
        markup = page(route, lang=language, examples=language, kind=kind, **everything_open(route))["html"]
        markup = re.sub("<p class='onward'>.*?</p>", "", markup)  # Another lesson's title.
        markup = re.sub(r"<(code|pre|mi|select)\b.*?</\1>", " ", markup, flags=re.S)
        shown = re.sub(
            r'"(?:id|opening)":"[^"]*"|"\w+":|\\n|null|true|false|&#?\w+;',
            " ",
            re.sub("<[^>]*>", " ", markup),
        )
        assert not set(LATIN.findall(shown.lower())) - known
