"""Analogies: the score by section, and the answers."""

import html
from collections.abc import Iterator

import streamlit as st

from lectures_core.evaluation.questions import Answer, Score, section_kind
from pages.lab.evaluate.answers import accuracy_line, browse, choose_answers, show_missing, word
from pages.lab.meters import meter, percent
from pages.ui.component import prose
from pages.ui.markup import Html, say

MOST_SECTIONS = 40
TASK = (
    r"$a$ is to $b$ as $c$ is to which word? The vectors answer $\arg\max_i \cos(x_b - x_a + x_c, x_i)$, with "
    "unit vectors and never $a$, $b$ or $c$. @accuracy"
)
LEGEND = (
    f"<p class='legend'>{meter((1, 'context'))} right &ensp; {meter((1, 'negative'))} wrong &ensp; "
    f"{meter()} a word is unknown</p>"
)


def show_analogies(score: Score) -> None:
    prose(Html(f"<p>{say(TASK, accuracy=accuracy_line(score))}</p>"), key="task")
    left, right = st.container(key="halves").columns(2, gap="medium")
    sections = dict(list(score.sections.items())[:MOST_SECTIONS])
    with left:
        head = "<th>Section</th><td></td><th class='number'>Accuracy</th><th class='number'>Answerable</th>"
        body = "".join(_section_rows(score, sections))
        prose(
            Html(f"<table class='dense'><thead><tr>{head}</tr></thead>{body}</table>{LEGEND}"), key="sections"
        )
        show_missing(score.missing)
    with right:
        answers = choose_answers(score, "analogies")
        present = [name for name in sections if any(answer.section == name for answer in answers)]
        table = st.container()
        if len(present) > 1:
            section = st.selectbox(
                "Section", present, index=None, placeholder="All sections", label_visibility="collapsed"
            )
            answers = [answer for answer in answers if section in (None, answer.section)]
        with table:
            browse(answers, ("b − a + c", "Expected", "Given"), _cells, _link, key="analogies", rows=7)


def _section_rows(score: Score, sections: dict[str, Score]) -> Iterator[str]:
    if list(sections) == [""]:
        yield _row("<th>All</th>", score)
        return
    for kind, whole in score.kinds.items():
        yield _row(f"<th>{kind.capitalize()}</th>", whole)
        for name, part in sections.items():
            if section_kind(name) == kind:
                yield _row(
                    f"<th class='part'>{html.escape(name.removeprefix('grammar: ')) or 'other'}</th>", part
                )


def _row(name: str, score: Score) -> str:
    bar = meter((score.overall, "context"), (len(score.mistakes) / score.total, "negative"))
    accuracy = percent(score.accuracy) if score.answerable else "–"
    return (
        f"<tr>{name}<td style='width:26%'>{bar}</td><td class='number'>{accuracy}</td>"
        f"<td class='number muted'>{score.answerable:,} of {score.total:,}</td></tr>"
    )


def _cells(answer: Answer) -> tuple[str, ...]:
    a, b, c = (word(answer, each) for each in answer.asked)
    role, mark = ("context", "✓") if answer.right else ("negative", "✗")
    given = "" if answer.missing else f"<span class='{role}'>{mark}&nbsp;{html.escape(answer.given)}</span>"
    return f"{b} − {a} + {c}", word(answer, answer.expected), given


def _link(answer: Answer) -> dict[str, str] | None:
    return None if answer.missing else {"view": "analogy", **dict(zip("abc", answer.asked, strict=True))}
