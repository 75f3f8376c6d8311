"""A marked class at a glance, for the page."""

from collections import Counter
from collections.abc import Iterable
from html import escape

from lectures_core.guide.homework.key import column_names, problem_headings
from lectures_core.guide.homework.marking import Marked, Slip
from lectures_core.guide.homework.marks import OUTCOMES, Mark
from lectures_core.guide.homework.report import COMMONEST, summary, to_check
from lectures_core.guide.homework.words import advice, homework_writer, title, verbatim
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Writer


def results_html(marked: Marked, *, anyway: bool) -> str:
    writer = homework_writer(marked.homework.language)
    doubts = "".join(
        f"<p class='verdict' role='alert'>{writer.prose(each.message)}</p>" for each in marked.doubts
    )
    if any(doubt.is_grave for doubt in marked.doubts) and not anyway:
        return f"{doubts}<button type='button' value='results-anyway'>{writer.say('form.anyway')}</button>"
    sections = {
        "problems": _problems(writer, marked) if marked.handed_in else "",
        "slips": _slips(writer, marked),
        "to-check": _list(map(writer.prose, to_check(marked))),
        "scores": _scores(writer, marked) if marked.handed_in else "",
        "notes": _list(map(writer.prose, marked.notes)),
    }
    return (
        f"{doubts}<p class='summary'><b>{writer.prose(summary(marked))}</b> "
        f"<button type='button' value='scores' class='primary'>{writer.say('form.scores')}</button></p>"
    ) + "".join(
        f"<section class='{name}'><h2>{writer.say(f'heading.{name}')}</h2>{body}</section>"
        for name, body in sections.items()
        if body
    )


def _list(items: Iterable[str]) -> str:
    markup = "".join(f"<li>{item}</li>" for item in items)
    return markup and f"<ul>{markup}</ul>"


def _outcome(writer: Writer, outcome: str, inside: object = "", style: str = "") -> str:
    """A patch in an outcome's colour, with its name for those who do not see colours."""
    name = writer.attribute(Message(f"outcome.{outcome}"))
    label = f"role='img' aria-label='{name} {inside}' title='{name}'"
    return f"<i data-outcome='{outcome}' {label} style='{style}'>{inside}</i>"


def _problems(writer: Writer, marked: Marked) -> str:
    rows, seen = "", set[str]()
    for route, heading in zip(marked.homework.routes, problem_headings(marked.homework), strict=True):
        counts = Counter(script.marks[route].outcome for script in marked.handed_in)
        seen.update(counts)
        shares = "".join(
            _outcome(writer, outcome, count, f"flex-grow: {count}")
            for outcome in OUTCOMES
            if (count := counts[outcome])
        )
        rows += f"<span>{escape(heading)}</span><span class='shares'>{shares}</span>"
    legend = "".join(
        f"<span>{_outcome(writer, outcome)} {writer.say(f'outcome.{outcome}')}</span>"
        for outcome in OUTCOMES
        if outcome in seen
    )
    return f"<div class='by-problem'>{rows}</div><p class='outcomes'>{legend}</p>"


def _slips(writer: Writer, marked: Marked) -> str:
    slips, language = marked.slips, writer.language
    bars = (
        _outcome(writer, "slip", style=f"width: {slip.students / slips[0].students:.0%}") for slip in slips
    )
    items = [
        f"<span class='tally'>{bar}</span><b>{slip.students}</b>"
        f"<span>{_advice(writer, slip)} "
        f"<a href='{escape(slip.link(language))}' target='_blank'>{writer.say('open-step')}</a></span>"
        for slip, bar in zip(slips, bars, strict=True)
    ]
    rarer = _list(items[COMMONEST:])
    more = writer.say("rarer-slips", count=len(items[COMMONEST:]))
    return _list(items[:COMMONEST]) + (rarer and f"<details><summary>{more}</summary>{rarer}</details>")


def _advice(writer: Writer, slip: Slip) -> str:
    route, language = slip.route, writer.language
    return writer.say("slip-advice", title=title(route, language), advice=advice(route, slip.name, language))


def _scores(writer: Writer, marked: Marked) -> str:
    def cell(mark: Mark) -> str:
        sign = "✓" if mark.outcome == "right" else "✗" * (mark.outcome != "blank")
        return f"<td>{_outcome(writer, mark.outcome, sign)} {verbatim(mark.typed)}</td>"

    headings = [*column_names(writer.language, "student", "score"), *problem_headings(marked.homework)]
    header = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    rows = "".join(
        f"<tr><th scope='row'>{escape(script.name)}</th><td>{script.score}</td>"
        f"{''.join(map(cell, script.marks.values()))}</tr>"
        for script in marked.handed_in
    )
    return f"<div class='table' tabindex='0'><table><tr>{header}</tr>{rows}</table></div>"
