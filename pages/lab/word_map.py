"""The map of a model's words with its controls: PCA or t-SNE, 2-D or 3-D, and search."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.phrases import joined
from lectures_core.projection import Projection, pca, tsne
from lectures_core.vectors import Vectors, unit_length
from pages.lab.charts import Groups, map_figure, show_chart
from pages.lab.widgets import outlive_reload, settable
from pages.server.jobs import own_call
from pages.server.waiting import allow_a_moment, when_ready
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording

say = Wording(__file__)

FREQUENT_WORDS = 300
AROUND_WORDS = 60
NEIGHBOURS = 8
SEARCHED_WORDS = 10

T = TypeVar("T")


def word_map(
    vectors: Vectors,
    *,
    key: str,
    groups: Groups | None = None,
    focus: str | None = None,
    on_click: Callable[[str], None] | None = None,
    height: int = 480,
) -> None:
    """The `focus` word is ringed and joined to its neighbours. `on_click` gets a clicked word."""
    grouped = [
        vectors.find(word) for members in (groups or {}).values() for word in members if word in vectors
    ]
    choices = {name: say(f"map.{name}") for name in ("groups", "around", "frequent")}
    offered = [name for name in choices if (name != "groups" or grouped) and (name != "around" or focus)]
    outlive_reload(*(f"{key}-{control}" for control in ("method", "dims", "words", "search")))
    with st.container(horizontal=True, vertical_alignment="bottom", gap="small"):
        method = _switch(say("map.projection"), {name: name for name in ("PCA", "t-SNE")}, f"{key}-method")
        dims = _switch(say("map.dimensions"), {n: say("map.dims", dims=n) for n in (2, 3)}, f"{key}-dims")
        shown = settable(
            st.selectbox,
            say("map.words"),
            offered,
            format_func=choices.__getitem__,
            key=f"{key}-words",
            label_visibility="collapsed",
            width=170,
            persist_state="session",
        )
        typed = settable(
            st.text_input,
            say("map.find"),
            key=f"{key}-search",
            placeholder=say("map.find-placeholder"),
            max_chars=300,
            label_visibility="collapsed",
            icon=":material/search:",
            persist_state="session",
        )

    highlight = _search(
        vectors, [*([focus] if focus else []), *typed.replace(",", " ").split()[:SEARCHED_WORDS]]
    )
    near = [word for word, _ in vectors.most_similar(highlight[0], AROUND_WORDS)] if highlight else []
    backdrop = {"groups": grouped, "around": near, "frequent": vectors.words[:FREQUENT_WORDS]}[shown]
    words = list(dict.fromkeys([*backdrop, *highlight, *near[:NEIGHBOURS]])) or list(
        vectors.words[:FREQUENT_WORDS]
    )
    rows = unit_length(vectors.stack(words))
    # A zero vector is no nearer to one word than to another.
    hubs = [word for word in highlight[:1] if vectors[word].any()]
    spokes = near[:NEIGHBOURS] if hubs else []

    def draw(projection: Projection) -> None:
        figure = map_figure(
            words, projection, groups=groups, highlight=highlight, neighbours=spokes, height=height
        )
        description = say("map", method=method, count=len(words))
        show_chart(figure, key=f"{key}-chart-{dims}", description=description, on_click=on_click)
        st.caption(markdown_text(_caption(projection, vectors.dim, len(words), hubs)))

    if method == "PCA":
        draw(pca(rows, dims))
    else:
        job = own_call(f"{key}-t-SNE", (hash(rows.tobytes()), rows.shape, dims), partial(tsne, rows, dims))
        allow_a_moment(job)
        with st.container(height="content" if job.ended else height, border=False):
            when_ready(job, draw, label=say("map.arranging"))


def _switch(label: str, options: Mapping[T, str], key: str) -> T:
    return settable(
        st.segmented_control,
        label,
        options,
        default=next(iter(options)),
        format_func=options.__getitem__,
        required=True,
        key=key,
        label_visibility="collapsed",
        persist_state="session",
    )


def _search(vectors: Vectors, typed: Sequence[str]) -> list[str]:
    found = []
    for word in typed:
        try:
            found.append(vectors.find(word))
        except InputError as error:
            st.warning(markdown_text(str(error)))
    return found


def _caption(projection: Projection, dim: int, count: int, focus: Sequence[str]) -> str:
    dims = projection.points.shape[1]
    if projection.perplexity is None:
        sentences = [say("map-note.pca", share=f"{sum(projection.explained):.0%}", count=count)]
    else:
        sentences = [say("map-note.tsne", count=count, perplexity=f"{projection.perplexity:g}")]
    if dim < dims:
        sentences.append(say("map-note.flat", dim=dim))
    sentences += [say("map-note.lines", word=word, dim=dim) for word in focus]
    return joined([*sentences, say("map-note.zoom" if dims == 2 else "map-note.turn")])
