"""What stands under a walkthrough: experiments, notes, the prediction, the source and the closing words."""

import inspect
from functools import cache
from html import escape
from string import ascii_uppercase
from typing import Any
from urllib.parse import urlencode

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from lectures_core.lessonkit.course import Listing
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.page.reading import example_of, experiment_link, glossary
from lectures_core.lessonkit.page.walkthrough import card, glosses
from lectures_core.lessonkit.writer import Writer


@cache
def experiments(listing: Listing, language: str, examples: str) -> str:
    lesson, writer, cards = listing.lesson, listing.writer(language), ""
    for each in lesson.experiments:
        link = experiment_link(listing, each, {"examples": examples})
        values = each.values(lesson.inputs(link, example_of(listing, link))) if each.values else {}
        button = f"<button data-open='{escape(urlencode(link))}'>{writer.say('show-me')}</button>"
        cards += f"<li><p>{writer.say(f'try-{each.name}', **values)}</p>{button}</li>"
    return f"<h2>{writer.say('try-heading')}</h2><ul class='cards'>{cards}</ul>"


@cache
def asides(listing: Listing, language: str, *, folded: bool) -> str:
    """Errata and notes on other tools, which are `folded` out of a beginner's way."""
    lesson, writer = listing.lesson, listing.writer(language)
    kinds = {
        "errata-heading": list(map(writer.prose, lesson.errata(lesson.inputs()))),
        "notes-heading": [writer.say(f"notes.{name}") for name in writer.catalogue.attributes("notes")],
    }
    notes = "".join(
        f"<aside><h3>{writer.say(heading)}</h3>{''.join(f'<p>{item}</p>' for item in items)}</aside>"
        for heading, items in kinds.items()
        if items
    )
    shown = f"<div class='asides'>{notes}</div>"
    if folded and notes:
        return f"<details class='further'><summary>{writer.say('further-heading')}</summary>{shown}</details>"
    return shown


@cache
def closing(listing: Listing, language: str) -> str:
    writer = listing.writer(language)
    points = "".join(
        f"<li>{writer.say(f'remember.{name}')}</li>" for name in writer.catalogue.attributes("remember")
    )
    return (
        f"<h2>{writer.say('remember-heading')}</h2><section class='closing'><ul>{points}</ul>"
        f"<p>{writer.say('next-question-given', question=Message('next-question'))}</p></section>"
    )


@cache
def prediction(listing: Listing, language: str, examples: str, guess: str | None) -> str:
    lesson, writer = listing.lesson, listing.writer(language)
    right, options, verdict = lesson.prediction.right, "", ""
    for option in writer.catalogue.attributes("prediction"):
        state = "right" if guess and option == right else "wrong" if option == guess else ""
        options += (
            f"<button class='{state}' data-pick='guess' data-value='{option}' "
            f"aria-pressed='{str(option == guess).lower()}'>{writer.say(f'prediction.{option}')}</button>"
        )
    if guess:
        kind = "right" if guess == right else "wrong"
        evidence = _evidence(listing, writer, examples)
        footnote = f"<p class='footnote'>{glosses(glossary(writer), writer.words)}</p>"
        verdict = (
            f"<div class='verdict {kind}'><p>{writer.say(f'predicted.{kind}')}</p>{evidence}{footnote}</div>"
        )
    return (
        f"<h2>{writer.say('prediction-heading')}</h2>"
        f"<section class='prediction'><p>{writer.say('prediction')}</p>"
        f"<div class='options'>{options}</div><div aria-live='polite'>{verdict}</div></section>"
    )


@cache
def prediction_cards(listing: Listing, language: str, examples: str) -> list[dict[str, Any]]:
    """The prediction as two frames for a room: options to vote on, and then the evidence."""
    writer = listing.writer(language)
    options = {
        option: f"<p class='option'><b>{letter}</b><span>{writer.say(f'prediction.{option}')}</span></p>"
        for letter, option in zip(ascii_uppercase, writer.catalogue.attributes("prediction"), strict=False)
    }
    question, right = writer.say("prediction"), options[listing.lesson.prediction.right]
    asked = f"<p class='asked'>{question}</p>{''.join(options.values())}"
    answered = f"<div class='answered'>{right}{_evidence(listing, writer, examples)}</div>"
    return [
        card("ask", asked, right) | {"footnote": "", "count": writer.say("room.asking")},
        card("answer", f"<p class='muted'>{question}</p>{answered}", right)
        | {"footnote": glosses(glossary(writer), writer.words), "count": writer.say("room.answering")},
    ]


def _evidence(listing: Listing, writer: Writer, examples: str) -> str:
    inputs = listing.lesson.inputs({}, example_of(listing, {"examples": examples}))
    return writer.prose(listing.lesson.prediction.reveal(inputs))


@cache
def source(listing: Listing, language: str) -> str:
    code = "\n\n".join(map(inspect.getsource, listing.lesson.sources))
    coloured = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    summary = listing.writer(language).say("source-heading")
    return f"<details class='source'><summary>{summary}</summary><pre tabindex='0'>{coloured}</pre></details>"
