"""What must hold of any steps, and short ways to get at a lesson's."""

import re
import tomllib
from html import unescape
from pathlib import Path

import numpy as np
import pytest

from lectures_core.languages import LANGUAGES
from lectures_core.lessonkit.figures import Bars, Matrix
from lectures_core.lessonkit.figures.part import parts_of
from lectures_core.lessonkit.page import respond
from lectures_core.lessonkit.page.derivations import derivation
from lectures_core.lessonkit.steps import formula, frame
from lectures_core.lessons import COURSE, LESSONS
from tests.lessons.reader import recompute

PARAGRAPHS = tomllib.loads(Path(__file__).with_name("paragraphs.toml").read_text(encoding="utf-8"))
ROUTES, WALKTHROUGHS = list(LESSONS), list(COURSE)

NOUNS = (
    "numbers|words|tokens|times|pairs|cells|rows|columns|steps|turns|forks|vectors|documents|sentences|letters"
    "|grams|epochs|contexts|neighbours|layers|windows|negatives|positions|outputs|others|places|zeros|draws"
)
BROKEN = re.compile(
    rf"(?<![\d.,/−])(?<!× )\b1 (?!for )(?:\w+[ -])?(?:{NOUNS})\b|(?<![\d.,])0\.0+(?![\d%])|[\ue000-\ue004‹›]"
)
RAW = re.compile(r"\$|\\[a-z]{2}|\*\*|\[[a-z?/-]+:")


def every_third(routes):
    """As parameters. The others run with `--sweep`."""
    return [pytest.param(route, marks=[pytest.mark.sweep] * (at % 3 != 2)) for at, route in enumerate(routes)]


def languages_in_turn(routes, languages=LANGUAGES):
    """Each route with one language, as parameters. The other pairs run with `--sweep`."""
    return [
        pytest.param(route, language, marks=[pytest.mark.sweep] * (at % len(languages) != turn))
        for at, route in enumerate(routes)
        for turn, language in enumerate(languages)
    ]


def steps_of(route, **parameters):
    """The steps by id."""
    lesson = COURSE[route].lesson
    return {step.id: step for step in lesson.walk(lesson.inputs(parameters))}


def plain(markup):
    return unescape(re.sub("<[^>]*>", "", re.sub("</(?:div|span|math|p|mn)>", " ", markup)))


def caption(route, step):
    return " ".join(map(COURSE[route].writer("en").text, step.caption))


def result(step, equation=0):
    return step.equations[equation].result.value


def page(route, part="lesson", models=None, lang="en", **parameters):
    return respond(COURSE, {"route": route, "parameters": parameters, "language": lang, "part": part}, models)


def everything_open(route):
    return {"guess": LESSONS[route].lesson.prediction.right, "help": "2"} if route in LESSONS else {}


def check_text(markup, *, ours=True):
    """No "1 words" and no small number shown as 0.00; and, if all the words are `ours`, no raw markup."""
    assert "<script>" not in markup
    assert not re.search(r"(?:style|d)='[^']*\b(?:nan|inf)\b", markup)
    if ours:
        prose = unescape(re.sub("<[^>]*>", "", re.sub("</(?:div|math|p|mn|small)>|<span", "| <", markup)))
        assert not (found := BROKEN.search(prose)), prose[max(0, found.start() - 60) : found.end() + 30]
        assert not (found := RAW.search(prose)), prose[found.start() :][:60]


def check_outlines(step):
    """What a picture frames is among the numbers that the step's maths uses."""
    used = [symbol.value.ravel() for equation in step.equations for symbol in equation.symbols()]
    numbers = np.concatenate([[], *used])
    for part in parts_of(step.figure):
        for block in part.outlined() if isinstance(part, Matrix | Bars) else ():
            values = np.unique(block[~np.isnan(block)])
            assert np.isclose(values[:, None], np.unique(numbers)).any(axis=1).all(), (
                f"{step.id} frames {block}"
            )


def check_why(writer, why, *, ours):
    """Each line comes to the record's value, unless the numbers are extreme, and marks what changed."""
    shown = derivation(writer, why)
    check_text(
        " | ".join([shown["picture"], *(part for line in shown["lines"] for part in line.values())]),
        ours=ours,
    )
    forms = [line.form.print(writer, None).markup for line in why.lines]
    assert 2 <= len(set(forms)) == len(forms) <= 8
    assert all("class='changed'" in form for form in forms[1:]), why.name
    sizes = np.abs(np.concatenate([symbol.value.ravel() for symbol in why.symbols()]))
    is_extreme = not (sizes < 1e6).all() or ((sizes > 1e-300) & (sizes < 1e-9)).any()
    for equation in why.equations if why.holds or not is_extreme else ():
        recompute(formula(writer, equation, numbers=True))


def check_steps(route, steps, *, ours=True, language="en"):
    writer, ids = COURSE[route].writer(language), [step.id for step in steps]
    assert len(set(ids)) == len(ids) > 0
    for step in steps:
        assert re.fullmatch("[a-z][a-z0-9-]*", step.id)
        shown = frame(writer, step)  # It checks each equation against the formula's record.
        assert all(shown.values()), f"{step.id} has an empty box"
        check_text(" | ".join(shown.values()), ours=ours)
        check_outlines(step)
        if step.why:
            check_why(writer, step.why, ours=ours)
        for equation in step.equations:
            if equation.forms:
                recompute(formula(writer, equation, numbers=True))


def check_short_path(route, steps, *, ours=True, language="en"):
    if route in LESSONS:
        writer, short = LESSONS[route].writer(language), LESSONS[route].lesson.short
        kept = [step for step in steps if step.id in short]
        assert 4 <= len(kept) <= 10
        for step in kept:
            if f"short-{step.id}" in writer.catalogue:
                check_text(frame(writer, step, short=True)["caption"], ours=ours)
