"""Analogies: the score by section, and the answers."""

import html
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import streamlit as st

from lectures_core.evaluation.questions import Answer, Score
from lectures_core.lessonkit.writer import Html
from pages.lab.evaluate.answers import accuracy_line, browse, choose_answers, show_missing, word
from pages.lab.meters import button, meter, percent
from pages.ui.component import prose
from pages.ui.markup import say

MOST_SECTIONS = 40
SECTION = "evaluate section"
TASK = (
    r"$a$ is to $b$ as $c$ is to which word? The vectors answer "
    r"$\mathrm{argmax}_i\,\cos(x_b - x_a + x_c, x_i)$, "
    "with unit vectors and never $a$, $b$ or $c$. @accuracy"
)
LEGEND = (
    f"<p class='legend'>{meter((1, 'context'))} right &ensp; {meter((1, 'negative'))} wrong &ensp; "
    f"{meter()} a word is unknown. Click a section to list only its answers.</p>"
)


class Part(NamedTuple):
    name: str
    score: Score
    indented: bool = False


def show_analogies(score: Score) -> None:
    prose(say(TASK, accuracy=accuracy_line(score)), key="task")
    left, right = st.container(key="halves").columns(2, gap="medium")
    parts = list(_parts(score))
    chosen = next((part for part in parts if part.name == st.session_state.get(SECTION)), parts[0])

    def choose(message: Mapping[str, str]) -> None:
        names = {str(number): part.name for number, part in enumerate(parts)}
        st.session_state[SECTION] = names.get(message.get("choice", ""))

    with left:
        head = "<th>Section</th><td></td><th class='number'>Accuracy</th><th class='number'>Answerable</th>"
        body = "".join(_row(number, part, part is chosen) for number, part in enumerate(parts))
        table = f"<table class='dense'><thead><tr>{head}</tr></thead>{body}</table>"
        prose(Html(table + LEGEND), key="sections", on_message=choose)
    with right:
        answers = choose_answers(chosen.score, "analogies")
        browse(answers, ("b − a + c", "Expected", "Given"), _cells, _link, key="analogies")
        show_missing(chosen.score.missing)


def _parts(score: Score) -> Iterator[Part]:
    yield Part("All", score)
    if len(score.sections) > 1:
        for kind, whole in score.kinds.items():
            yield Part(kind.capitalize(), whole)
            for name, section in islice(whole.sections.items(), MOST_SECTIONS):
                yield Part(name.removeprefix("grammar: ") or "other", section, indented=True)


def _row(number: int, part: Part, pressed: bool) -> str:
    score = part.score
    name = button(html.escape(part.name), str(number), pressed=pressed)
    bar = meter((score.overall, "context"), (len(score.mistakes) / score.total, "negative"))
    return (
        f"<tr><th class='{'part' if part.indented else ''}'>{name}</th><td style='width:22%'>{bar}</td>"
        f"<td class='number'>{percent(score.accuracy) if score.answerable else '–'}</td>"
        f"<td class='number muted'>{score.answerable:,} of {score.total:,}</td></tr>"
    )


def _cells(answer: Answer) -> tuple[str, ...]:
    a, b, c = (word(answer, each) for each in answer.asked)
    role, mark = ("context", "✓") if answer.right else ("negative", "✗")
    given = "" if answer.missing else f"<span class='{role}'>{mark}&nbsp;{html.escape(answer.given)}</span>"
    return f"{b} − {a} + {c}", word(answer, answer.expected), given


def _link(answer: Answer) -> dict[str, str] | None:
    return None if answer.missing else {"view": "analogy", **dict(zip("abc", answer.asked, strict=True))}
