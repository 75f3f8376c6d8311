"""A word's nearest neighbours, as a ranked list and on the map."""

import html
from collections.abc import Mapping
from functools import partial

from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.neighbours import advice, neighbours_of
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.numbers import number
from lectures_core.lessonkit.writer import Html
from lectures_core.trained.built_in import glosses
from lectures_core.vectors import Neighbours
from pages.lab.explore.query import Query, ask
from pages.lab.explore.steps import wording, written
from pages.lab.meters import button, meter
from pages.lab.word_map import word_map
from pages.ui.component import prose
from pages.ui.markup import say


def show_neighbours(query: Query, stage: DeltaGenerator) -> None:
    vectors = query.vectors
    query.text("word", "Word")
    word = query.answer(lambda typed: vectors.find(typed["word"]))
    if word is None:
        return
    neighbours = neighbours_of(vectors, word)
    if word not in vectors:
        note = say(
            "“@word” has no row of its own: the model made up this vector. @why",
            word=word,
            why=query.why_no_row(word),
        )
    else:
        note = written(advice(vectors, word))
    heading = written(Message("nearest-to", word=Html(html.escape(word)))) + _gloss(word)
    ranking, picture = stage.container(key="narrow-wide").columns([1, 3], gap="medium")
    with ranking:
        markup = (
            f"<div class='tight'><h2>{heading}</h2>{_ranked(neighbours)}<p class='legend'>{note}</p></div>"
        )
        prose(Html(markup), key="neighbours", on_message=partial(_follow, word, neighbours))
    with picture:
        word_map(
            vectors,
            key="explore-map",
            groups=query.model.groups,
            focus=word,
            on_click=lambda clicked: ask("neighbours", word=clicked),
            height=500,
        )


def _gloss(word: str) -> str:
    return f" <small class='muted'>{glosses()[word]}</small>" if word in glosses() else ""


def _ranked(neighbours: Neighbours) -> str:
    rows = "".join(
        f"<li>{button(html.escape(word) + _gloss(word), f'word {rank}', tip=word)}{meter((cosine, 'centre'))}"
        f"{button(number(cosine), f'cosine {rank}', tip=wording('input-cosine'))}</li>"
        for rank, (word, cosine) in enumerate(neighbours)
    )
    return f"<ol class='ranked'>{rows}</ol>"


def _follow(word: str, neighbours: Neighbours, message: Mapping[str, str]) -> None:
    for rank, (neighbour, _) in enumerate(neighbours):
        if message.get("choice") == f"word {rank}":
            ask("neighbours", word=neighbour)
        elif message.get("choice") == f"cosine {rank}":
            ask("cosine", word=word, other=neighbour)
