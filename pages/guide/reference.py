"""Notation, terms, formulas, errata and papers, each linked to its lesson."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

import streamlit as st

from pages.guide.terms import NOTATION, PAPERS, SUPPLIED, TERMS
from pages.ui.component import prose
from pages.ui.course import LESSONS, STOPS
from pages.ui.markup import Html, mathml
from pages.ui.navigation import follow_link


def show() -> None:
    st.title("Reference")
    sections = {
        "Notation": notation,
        "Terms": terms,
        "Formulas": formulas,
        "Errata": errata,
        "Papers": papers,
    }
    for tab, (name, section) in zip(
        st.tabs(list(sections), key="section", on_change="rerun"), sections.items(), strict=True
    ):
        if tab.open:
            with tab:
                prose(section(), key=name, on_message=follow_link)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    """The last cell of each row is a route, shown as a link."""
    head = "".join(f"<th>{heading}</th>" for heading in (*headings, "Lesson"))
    body = "".join(
        f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}"
        f"<td><a href='{route}' data-go='{route}'>{STOPS[route].title}</a></td></tr>"
        for *cells, route in rows
    )
    return Html(
        f"<div class='table'><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


@cache
def notation() -> Html:
    return _table(
        ("Symbol", "Meaning"),
        ((mathml(symbol), escape(meaning), route) for symbol, meaning, route in NOTATION),
    )


@cache
def terms() -> Html:
    rows = (
        (
            f"<b>{escape(english)}</b>",
            f"<span lang='ru'>{escape(russian)}</span>",
            f"<span lang='zh'>{escape(chinese)}</span>",
            escape(meaning),
            route,
        )
        for english, russian, chinese, meaning, route in TERMS
    )
    return Html(
        f"<p class='muted'>{escape(SUPPLIED)}</p>"
        + _table(("English", "Russian slides", "Chinese notes", "Meaning"), rows)
    )


@cache
def formulas() -> Html:
    rows = (
        (escape(name), mathml(latex, display=True), route)
        for route, stop in LESSONS.items()
        for name, latex in stop.load().LESSON.formulas.items()
    )
    return _table(("Name", "Formula"), rows)


@cache
def errata() -> Html:
    rows = [(erratum, route) for route, stop in LESSONS.items() for erratum in stop.load().LESSON.errata()]
    rows += [
        (
            "The slides answer an analogy with the nearest of all words, "
            "which is usually one of the three in the "
            "question. Tools scale those three to length 1 and leave them out. Both ways are offered.",
            "explore",
        ),
        (
            "The notes state that CBOW suits small corpora. That is contested, and you can measure it.",
            "compare",
        ),
    ]
    return _table(("Where the app differs from the printed lectures",), rows)


@cache
def papers() -> Html:
    rows = (
        (
            f"<a href='{address}' target='_blank' rel='noreferrer'>{escape(title)}</a>",
            escape(authors),
            str(year),
            route,
        )
        for authors, year, title, address, route in PAPERS
    )
    return _table(("Title", "Authors", "Year"), rows)
