"""Analogies: the score by section, and the answers."""

import html
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import streamlit as st

from lectures_core.evaluation.questions import Answer, Score
from lectures_core.lessonkit.writer import Html
from lectures_core.phrases import phrases
from pages.lab.evaluate.answers import accuracy_line, browse, choose_answers, show_missing, word
from pages.lab.meters import button, meter, percent
from pages.lab.widgets import outlive_reload
from pages.ui.component import prose
from pages.ui.wording import Wording, shown

MOST_SECTIONS = 40
SECTION = "evaluate section"
# Those of the built-in sets. Any other keeps the name that its file gives it.
SECTIONS = (
    "capitals",
    "family",
    "transport",
    "plurals",
    "comparatives",
    "nationalities",
    "past tense",
    "participles",
    "other",
)

say, phrase = Wording(__file__), phrases(__file__)


class Part(NamedTuple):
    name: str
    score: Score
    indented: bool = False


def show_analogies(score: Score) -> None:
    prose(say.html("analogies.task", accuracy=accuracy_line(score)), key="task")
    left, right = st.container(key="halves").columns(2, gap="medium")
    outlive_reload(SECTION)
    parts = list(_parts(score))
    chosen = next((part for part in parts if part.name == st.session_state.get(SECTION)), parts[0])

    def choose(message: Mapping[str, str]) -> None:
        names = {str(number): part.name for number, part in enumerate(parts)}
        st.session_state[SECTION] = names.get(message.get("choice", ""))

    with left:
        name, accuracy, answerable = (
            say.html(f"sections.{each}") for each in ("name", "accuracy", "answerable")
        )
        head = (
            f"<th>{name}</th><td></td><th class='number'>{accuracy}</th><th class='number'>{answerable}</th>"
        )
        body = "".join(_row(number, part, part is chosen) for number, part in enumerate(parts))
        table = f"<table class='dense'><thead><tr>{head}</tr></thead>{body}</table>"
        keys = {"right": meter((1, "context")), "wrong": meter((1, "negative")), "unknown": meter()}
        legend = f"<p class='legend'>{say.html('sections.legend', **keys)}</p>"
        prose(Html(table + legend), key="sections", on_message=choose)
    with right:
        answers = choose_answers(chosen.score, "analogies")
        browse(
            answers,
            ("b − a + c", say("analogies.expected"), say("analogies.given")),
            _cells,
            _link,
            key="analogies",
        )
        show_missing(chosen.score.missing)


def _parts(score: Score) -> Iterator[Part]:
    yield Part(phrase("section.all"), score)
    if len(score.sections) > 1:
        for kind, whole in score.kinds.items():
            yield Part(phrase(f"section.{kind}"), whole)
            for name, section in islice(whole.sections.items(), MOST_SECTIONS):
                yield Part(_title(name.removeprefix("grammar: ") or "other"), section, indented=True)


def _title(section: str) -> str:
    return phrase(f"section.{section.replace(' ', '-')}") if section in SECTIONS else section


def _row(number: int, part: Part, pressed: bool) -> str:
    score = part.score
    name = button(html.escape(shown(part.name)), str(number), pressed=pressed)
    share = say("sections.share", count=score.answerable, total=score.total)
    bar = meter((score.overall, "context"), (len(score.mistakes) / score.total, "negative"))
    return (
        f"<tr><th class='{'part' if part.indented else ''}'>{name}</th><td style='width:22%'>{bar}</td>"
        f"<td class='number'>{percent(score.accuracy) if score.answerable else '–'}</td>"
        f"<td class='number muted'>{share}</td></tr>"
    )


def _cells(answer: Answer) -> tuple[str, ...]:
    a, b, c = (word(answer, each) for each in answer.asked)
    role, mark = ("context", "✓") if answer.right else ("negative", "✗")
    given = "" if answer.missing else f"<span class='{role}'>{mark}&nbsp;{html.escape(answer.given)}</span>"
    return f"{b} − {a} + {c}", word(answer, answer.expected), given


def _link(answer: Answer) -> dict[str, str] | None:
    return None if answer.missing else {"view": "analogy", **dict(zip("abc", answer.asked, strict=True))}
