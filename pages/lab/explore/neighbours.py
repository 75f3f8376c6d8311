"""A word's nearest neighbours, as a ranked list that says how far to trust it, and on the map."""

import html
from collections.abc import Mapping
from functools import partial

from streamlit.delta_generator import DeltaGenerator

from lectures_core.corpora.generated import glosses
from lectures_core.explore.neighbours import advice
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html, Writer, as_text, sentences
from lectures_core.studies.neighbours import RARE_BELOW, Neighbourhood, count_of, is_rare
from lectures_core.vectors import Neighbours
from pages.lab.explore.query import Query, ask
from pages.lab.explore.steps import wording, written
from pages.lab.explore.twin import twin_code, twin_of, why_no_twin
from pages.lab.meters import button, meter
from pages.lab.takeaway import offer_findings
from pages.lab.word_map import word_map
from pages.ui.component import prose
from pages.ui.wording import Wording, language

say = Wording(__file__)


def show_neighbours(query: Query, stage: DeltaGenerator) -> None:
    model, vectors = query.model, query.vectors
    query.text("word", say("word"))
    word = query.answer(lambda typed: vectors.find(typed["word"]))
    if word is None:
        return
    ranking, picture = stage.container(key="narrow-wide").columns([1, 3], gap="medium")
    listing = ranking.container(key="neighbour-list", gap="xsmall")
    top = listing.container()
    with listing:
        found = Neighbourhood(vectors, word, model.settings, twin_of(model))
    with top:
        prose(_listing(query, found), key="neighbours", on_message=partial(_follow, word, found.listed))
    with picture:
        word_map(
            vectors,
            key="explore-map",
            groups=model.groups,
            focus=word,
            on_click=lambda clicked: ask("neighbours", word=clicked),
            height=500,
        )
    if found.listed:
        offer_findings(
            found, lambda: found.python(model.code, twin_code(model)), name="neighbours", vectors=model.name
        )


def _listing(query: Query, found: Neighbourhood) -> Html:
    vectors, word, writer = found.vectors, found.word, found.writer(language())
    heading = written(Message("nearest-to", word=Html(html.escape(word)))) + _gloss(word)
    has_text = bool(query.model.source) and word in vectors
    rows = "".join(_row(found, rank, writer, has_text) for rank in range(len(found.listed)))
    notes = [
        any(is_rare(vectors, each) for each, _ in found.listed) and Message("legend-rare", least=RARE_BELOW),
        why_no_twin(query.model),
        written(advice(vectors, word))
        if word in vectors
        else Message("made-up", word=word, why=as_text(query.why_no_row(word))),
    ]
    return Html(
        f"<div class='tight'><h2>{heading}</h2><ol class='ranked checked'>{rows}</ol>"
        f"<p class='trust'>{writer.prose(found.reading())}</p>"
        f"<p class='legend'>{writer.prose(sentences(notes))}</p></div>"
    )


def _gloss(word: str) -> str:
    gloss = glosses(language()).get(word)
    return f" <small class='muted'>{gloss}</small>" if gloss else ""


def _row(found: Neighbourhood, rank: int, writer: Writer, has_text: bool) -> str:
    word, cosine = found.listed[rank]
    name = button(html.escape(word) + _gloss(word), f"word {rank}", tip=word)
    rare = mark = why = ""
    if is_rare(found.vectors, word):
        tip = writer.attribute(Message("mark-rare.tip", word=word, count=count_of(found.vectors, word)))
        rare = f"<small class='result' title='{tip}'>{writer.say('mark-rare')}</small>"
    if found.survivors is not None:
        role, sign, meaning = (
            ("context", "✓", "survives") if word in found.survivors else ("muted", "–", "lost")
        )
        tip = writer.attribute(Message(f"mark-{meaning}"))
        mark = f"<b class='{role}' role='img' title='{tip}' aria-label='{tip}'>{sign}</b>"
    if has_text:
        tip = writer.text(Message("why.tip", word=found.word, other=word))
        why = button(writer.say("why"), f"why {rank}", tip=tip)
    return (
        f"<li><span class='name'>{name}{rare}</span><span>{mark}</span>{meter((cosine, 'centre'))}"
        f"{button(number(cosine), f'cosine {rank}', tip=wording('input-cosine'))}{why}</li>"
    )


def _follow(word: str, neighbours: Neighbours, message: Mapping[str, str]) -> None:
    for rank, (neighbour, _) in enumerate(neighbours):
        if message.get("choice") == f"word {rank}":
            ask("neighbours", word=neighbour)
        for view in ("cosine", "why"):
            if message.get("choice") == f"{view} {rank}":
                ask(view, word=word, other=neighbour)
