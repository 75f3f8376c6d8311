"""Notation, terms, formulas, errata and papers, each linked to its lesson."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path

from lectures_core.guide.places import place
from lectures_core.guide.reference.terms import LECTURES, NOTATION, PAPERS, TERMS
from lectures_core.languages import ENGLISH
from lectures_core.lessonkit import Message, Tex
from lectures_core.lessonkit.steps import frame
from lectures_core.lessonkit.writer import Html, Writer, as_text, listed
from lectures_core.lessons import LESSONS


def _writer(language: str) -> Writer:
    return Writer(language, Path(__file__).parent)


def _table(language: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    """The headings are messages. The last cell of each row is a route, shown as a link."""
    head = "".join(f"<th>{_writer(language).say(name)}</th>" for name in (*headings, "column.lesson"))
    body = "".join(
        f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}"
        f"<td><a href='{route}' data-go='{route}'>{escape(place(route, language).title)}</a></td></tr>"
        for *cells, route in rows
    )
    return Html(
        f"<div class='table'><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


@cache
def notation(language: str) -> Html:
    writer = _writer(language)
    rows = (
        (writer.html(Tex(symbol, context=Message("context"))), writer.say(f"symbol.{name}"), route)
        for name, symbol, route in NOTATION
    )
    return _table(language, ("column.symbol", "column.meaning"), rows)


@cache
def terms(language: str) -> Html:
    """The reader's language comes first, and then English and the lectures' languages."""
    writer, others = _writer(language), [each for each in (ENGLISH, *LECTURES) if each != language]
    rows = []
    for name, *in_lectures, route in TERMS:
        printed = dict(zip(LECTURES, in_lectures, strict=True))
        cells = [_foreign_term(name, each, printed.get(each)) for each in others]
        own = _own_term(writer, name, printed.get(language))
        rows.append((own, *cells, writer.say(f"term-{name}.meaning"), route))
    headings = ("language-name", *(f"column.{each}" for each in others), "column.meaning")
    return Html(f"<p class='muted'>{writer.say('supplied')}</p>{_table(language, headings, rows)}")


def _usual_term(name: str, language: str, printed: str | None) -> str:
    """`printed` is the lecture's term: empty if it has none, and None in a language with no lecture."""
    return _writer(language).say(f"term-{name}") + "*" * (printed == "")


def _foreign_term(name: str, language: str, printed: str | None) -> str:
    return f"<span lang='{language}'>{escape(printed or '') or _usual_term(name, language, printed)}</span>"


def _own_term(writer: Writer, name: str, printed: str | None) -> str:
    """As the lessons say it, with the lecture's term below if that is another."""
    usual = _usual_term(name, writer.language, printed)
    if not printed or _letters(printed) == _letters(usual):
        return f"<b>{usual}</b>"
    theirs = writer.say("in-the-lecture", term=as_text(printed))
    return f"<b>{usual}</b><br><small class='muted'>{theirs}</small>"


def _letters(term: str) -> str:
    return "".join(filter(str.isalpha, term.replace("ё", "е")))


@cache
def formulas(language: str) -> Html:
    rows = []
    for route, listing in LESSONS.items():
        lesson, writer = listing.lesson, listing.writer(language)
        steps = {step.id: step for step in lesson.walk(lesson.inputs())}
        rows += [
            (writer.prose(Message(f"formula-{name}")), frame(writer, steps[name])["symbols"], route)
            for name in lesson.formulas
        ]
    return _table(language, ("column.name", "column.formula"), rows)


@cache
def errata(language: str) -> Html:
    rows = [
        (listing.writer(language).prose(erratum), route)
        for route, listing in LESSONS.items()
        for erratum in listing.lesson.errata(listing.lesson.inputs())
    ]
    return _table(language, ("column.erratum",), [*rows, (_writer(language).say("contested"), "compare")])


@cache
def papers(language: str) -> Html:
    rows = (
        (
            f"<a href='{address}' target='_blank' rel='noreferrer' lang='{ENGLISH}'>{escape(title)}</a>",
            _authors(_writer(language), authors),
            str(year),
            route,
        )
        for authors, year, title, address, route in PAPERS
    )
    return _table(language, ("column.title", "column.authors", "column.year"), rows)


def _authors(writer: Writer, names: str) -> Html:
    *first, last = names.split(", ")
    if not first:
        return writer.prose(last)
    name = "authors.and-others" if last == "…" else "authors"
    return writer.say(name, first=listed(first, len(first)), last=last)


TABLES = {"Notation": notation, "Terms": terms, "Formulas": formulas, "Errata": errata, "Papers": papers}


def table_titles(language: str) -> list[str]:
    return [_writer(language).text(Message(f"table.{name.lower()}")) for name in TABLES]
