"""The same words as each method sees them: aligned maps, and one word's neighbours."""

import html
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import streamlit as st

from lectures_core.errors import InputError
from lectures_core.lessonkit.writer import Html
from lectures_core.projection import Projection
from lectures_core.studies.neighbours import RARE_BELOW, is_rare
from lectures_core.studies.scores.methods import aligned_maps
from lectures_core.studies.scores.trials import method_name
from pages.lab.charts import group_name
from pages.lab.compare.methods.contest import PlannedContest
from pages.lab.widgets import outlive_reload, settable
from pages.ui.component import prose
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, language, shown

WORD = "compare word"
NEIGHBOURS = 5
WIDTH, HEIGHT, MARGIN = 240, 170, 12
LONGEST_LABEL = 14

say = Wording(__file__)


def show_side_by_side(contest: PlannedContest, beside: Callable[[], None]) -> None:
    group_of = {word: number for number, words in enumerate(contest.groups.values()) for word in words}
    words, maps = aligned_maps(contest.vectors, list(group_of))
    first = next(iter(contest.vectors.values()))
    usual = words[0] if words else first.words[0]
    with st.container(horizontal=True, vertical_alignment="center"):
        outlive_reload(WORD)
        typed = settable(
            st.text_input,
            say("nearest"),
            key=WORD,
            placeholder=say("nearest.placeholder", word=usual),
            max_chars=100,
            label_visibility="collapsed",
            icon=":material/search:",
            width=230,
            persist_state="session",
        )
        legend = (
            f"<span class='group-{n}'>{'●◆'[n % 2]} {group_name(name)}</span>"
            for n, name in enumerate(contest.groups)
        )
        prose(Html(f"<div class='groups'>{' '.join(legend)}</div>"), key="compare legend")
        beside()

    word = typed.strip() or usual
    near: dict[str, Sequence[tuple[str, float]]] = {}
    problem = ""
    for method, vectors in contest.vectors.items():
        try:
            word = vectors.find(word)
            near[method] = vectors.most_similar(word, NEIGHBOURS)
        except InputError as error:
            problem = str(error)
    if not near:
        st.warning(markdown_text(problem))
    listed = [{neighbour for neighbour, _ in each} for each in near.values()]
    agreed = set.intersection(*listed) if len(listed) > 1 else set()
    named = (word, *(neighbour for each in listed for neighbour in each))
    rare = {each for each in named if any(is_rare(vectors, each) for vectors in contest.vectors.values())}
    remarks = contest.source.glosses_for(language()) | dict.fromkeys(rare, say("rare"))
    if word in rare:
        st.warning(markdown_text(say("rare.warning", word=word, least=RARE_BELOW)))
    cards = (
        f"<section><h3>{shown(method_name(method))}</h3>"
        f"{_map(words, maps[method], group_of, word) if maps else ''}"
        f"{_neighbours(word, near.get(method), agreed, group_of, remarks)}</section>"
        for method in contest.vectors
    )
    note = say.html("cards", least=RARE_BELOW)
    markup = f"<div class='methods'>{''.join(cards)}</div><figcaption>{note}</figcaption>"
    prose(Html(markup), key="side by side", on_message=_choose)


def _choose(message: Mapping[str, str]) -> None:
    st.session_state[WORD] = str(message.get("choice", ""))[:100]


def _map(words: Sequence[str], projection: Projection, group_of: Mapping[str, int], chosen: str) -> str:
    points, frame = projection.points, np.array([WIDTH, HEIGHT])
    scale = ((frame - 2 * MARGIN) / np.maximum(np.ptp(points, axis=0), 1e-9)).min()
    pixels = (frame / 2 + scale * (points - (points.min(axis=0) + points.max(axis=0)) / 2)).round(1).tolist()
    marks = [
        f"<path class='group-{group_of[word]}' data-choice='{html.escape(word)}' d='M{x},{y}"
        f"{'m-5,0l5,-5l5,5l-5,5z' if group_of[word] % 2 else 'm-4,0a4,4 0 1,0 8,0a4,4 0 1,0 -8,0'}'>"
        f"<title>{html.escape(word)}</title></path>"
        for word, (x, y) in zip(words, pixels, strict=True)
    ]
    if chosen in words:
        x, y = pixels[words.index(chosen)]
        anchor, shift = ("start", 12) if x < WIDTH / 2 else ("end", -12)
        label = html.escape(chosen[:LONGEST_LABEL])
        marks.append(f"<circle cx='{x}' cy='{y}' r='8'/>")
        marks.append(f"<text x='{x + shift}' y='{y}' text-anchor='{anchor}'>{label}</text>")
    name, kept = say("map", count=len(words)), say("map.variance", share=f"{sum(projection.explained):.0%}")
    return (
        f"<svg viewBox='0 0 {WIDTH} {HEIGHT}' role='img' aria-label='{html.escape(name)}'>"
        f"{''.join(marks)}</svg><small>{html.escape(kept)}</small>"
    )


def _neighbours(
    word: str,
    near: Sequence[tuple[str, float]] | None,
    agreed: set[str],
    group_of: Mapping[str, int],
    remarks: Mapping[str, str],
) -> str:
    if near is None:
        return f"<p class='muted'>{say.html('no-vector', word=word)}</p>"
    rows = (
        f"<li><button class='group-{group_of.get(other)}{' agreed' * (other in agreed)}' "
        f"data-choice='{html.escape(other)}' style='--cosine:{max(cosine, 0):.0%}'>"
        f"<span>{html.escape(other)} <small>{remarks.get(other, '')}</small></span>"
        f"<data>{f'{cosine:z.2f}'.replace('-', '−')}</data></button></li>"
        for other, cosine in near
    )
    return f"<ol>{''.join(rows)}</ol>"
