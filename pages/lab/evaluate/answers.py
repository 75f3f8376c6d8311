"""Browsing a task's answers a page at a time, and following one to its walkthrough."""

import html
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import starmap
from typing import TypeVar

import streamlit as st

from lectures_core.evaluation.questions import Answer, Score
from lectures_core.evaluation.reports import answers_csv
from lectures_core.lessonkit.writer import Html
from lectures_core.phrases import joined
from pages.lab.meters import button, grouped
from pages.lab.widgets import outlive_reload, settable
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.navigation import follow_link
from pages.ui.wording import Wording

T = TypeVar("T")

ROWS = 7
MISSING_WORDS = 6

say = Wording(__file__)


def accuracy_line(score: Score) -> Html:
    counts = {name: grouped(getattr(score, name), "d") for name in ("correct", "answerable", "total")}
    return say.html("accuracy", **counts)


def choose_answers(score: Score, key: str) -> Sequence[Answer]:
    """The answers of one kind, with a button that saves them all."""
    kinds = {
        "mistakes": score.mistakes,
        "right": [answer for answer in score.answers if answer.right],
        "unanswerable": [answer for answer in score.answers if answer.missing],
    }
    counts = {kind: len(answers) for kind, answers in kinds.items() if answers}
    outlive_reload(chooser := f"{key} {counts}")
    with st.container(horizontal=True, vertical_alignment="center"):
        kind = settable(
            st.segmented_control,
            say("answers"),
            counts,
            default=next(iter(counts)),
            required=True,
            format_func=lambda kind: say(f"answers.{kind}", count=counts[kind]),
            key=chooser,
            label_visibility="collapsed",
        )
        save_button(partial(answers_csv, score), key)
    return kinds[kind]


def save_button(make_csv: Callable[[], bytes], name: str) -> None:
    st.download_button(
        "CSV",
        make_csv,
        f"{name}.csv",
        "text/csv",
        on_click="ignore",
        icon=":material/download:",
        type="tertiary",
    )


def browse(
    items: Sequence[T],
    columns: Sequence[str],
    cells: Callable[[T], Sequence[str]],
    link: Callable[[T], Mapping[str, str] | None],
    *,
    key: str,
) -> None:
    """`cells` gives an item's row as HTML. `link` gives the explore page's parameters that work it out."""
    table, pages = st.container(), -(-len(items) // ROWS)
    outlive_reload(pager := f"{key} page {len(items)}")
    page = st.pagination(pages, max_visible_pages=5, key=pager) if pages > 1 else 1
    shown = items[(page - 1) * ROWS : page * ROWS]
    head = "".join(f"<th>{column}</th>" for column in columns)

    def row(number: int, item: T) -> str:
        why = button(say.html("why"), str(number), tip=say("why.tip")) if link(item) else ""
        return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells(item))}<td class='number'>{why}</td></tr>"

    body = "".join(starmap(row, enumerate(shown)))

    def follow(message: Mapping[str, str]) -> None:
        for number, item in enumerate(shown):
            if message.get("choice") == str(number):
                follow_link({"go": "explore", "query": link(item)})

    with table:
        markup = f"<table class='dense'><thead><tr>{head}<td></td></tr></thead><tbody>{body}</tbody></table>"
        prose(Html(markup), key=f"{key}-answers", on_message=follow)


def word(answer: Answer, text: str) -> str:
    """A question's word, struck out if it has no vector."""
    return f"<s class='muted'>{html.escape(text)}</s>" if text in answer.missing else html.escape(text)


def show_missing(missing: Counter[str]) -> None:
    if missing:
        words = joined([word for word, _ in missing.most_common(MISSING_WORDS)], "comma")
        st.caption(markdown_text(say("missing", words=words, more=max(len(missing) - MISSING_WORDS, 0))))
