"""The map of a model's words with its controls: PCA or t-SNE, 2-D or 3-D, and search."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from lectures_core.errors import InputError
from lectures_core.projection import Projection, pca, tsne
from lectures_core.vectors import Vectors, unit_length
from pages.lab.charts import Groups, map_figure, show_chart
from pages.server.jobs import own_call
from pages.server.waiting import allow_a_moment, when_ready
from pages.ui.markup import markdown_text

FREQUENT_WORDS = 300
AROUND_WORDS = 60
NEIGHBOURS = 8
SEARCHED_WORDS = 10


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
    choices = {"groups": "Word groups", "around": "Neighbourhood", "frequent": "Frequent words"}
    offered = [name for name in choices if (name != "groups" or grouped) and (name != "around" or focus)]
    with st.container(horizontal=True, vertical_alignment="bottom", gap="small"):
        method = _switch("Projection", ["PCA", "t-SNE"], f"{key}-method")
        dims = int(_switch("Dimensions", ["2-D", "3-D"], f"{key}-dims")[0])
        shown = st.selectbox(
            "Words on the map",
            offered,
            format_func=choices.__getitem__,
            key=f"{key}-words",
            label_visibility="collapsed",
            width=170,
            persist_state="session",
        )
        typed = st.text_input(
            "Find on the map",
            key=f"{key}-search",
            placeholder="Find words on the map",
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
    joined = [word for word in highlight[:1] if vectors[word].any()]
    spokes = near[:NEIGHBOURS] if joined else []

    def draw(projection: Projection) -> None:
        figure = map_figure(
            words, projection, groups=groups, highlight=highlight, neighbours=spokes, height=height
        )
        description = f"{method} map of {len(words)} words"
        show_chart(figure, key=f"{key}-chart-{dims}", description=description, on_click=on_click)
        st.caption(markdown_text(_caption(projection, vectors.dim, len(words), joined)))

    if method == "PCA":
        draw(pca(rows, dims))
    else:
        job = own_call(f"{key}-t-SNE", (hash(rows.tobytes()), rows.shape, dims), partial(tsne, rows, dims))
        allow_a_moment(job)
        with st.container(height="content" if job.ended else height, border=False):
            when_ready(job, draw, label="Arranging the words")


def _switch(label: str, options: list[str], key: str) -> str:
    return st.segmented_control(
        label,
        options,
        default=options[0],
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
        sentences = [
            f"This view keeps {sum(projection.explained):.0%} of the variance of these {count} unit vectors."
        ]
    else:
        sentences = [
            f"t-SNE of {count} words, perplexity {projection.perplexity:g}. "
            "It keeps neighbours together; the sizes "
            "of clusters and the gaps between them mean nothing."
        ]
    if dim < dims:
        sentences.append(f"The vectors are only {dim}-dimensional, so the other axes add nothing.")
    sentences += [f"Lines join “{word}” to its neighbours in all {dim} dimensions." for word in focus]
    return " ".join([*sentences, "Zoom in for more labels." if dims == 2 else "Drag to turn."])
