"""A map of words for a notebook, and what the lab's maps share with it. Only `plot_words` loads Plotly."""

import html
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from lectures_core.errors import InputError
from lectures_core.progress import progress_bar
from lectures_core.projection import Projection, pca, tsne
from lectures_core.vectors import Vectors, require_vectors, unit_length

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

METHODS: dict[str, Callable[..., Projection]] = {"pca": pca, "tsne": tsne}


def plain(text: str) -> str:
    """Text that Plotly shows as it is, though it reads <b>, <a> and entities as markup."""
    return html.escape(text, quote=False)


def map_axes(projection: Projection) -> dict[str, Any]:
    """Their numbers mean nothing, so they show none. Those of PCA say how much of the variance they keep."""
    titles = [f"Axis {n}: {share:.0%} of the variance" for n, share in enumerate(projection.explained, 1)]
    return {
        f"{letter}axis": {
            "title": {"text": title, "font": {"size": 13}},
            "showticklabels": False,
            "zeroline": False,
        }
        for letter, title in zip("xyz", titles or [""] * projection.points.shape[1], strict=False)
    }


def plot_words(vectors: Vectors, words: Iterable[str], method: str = "pca") -> "Figure":
    """These words' unit vectors on a plane, by "pca" or "tsne". A word that is listed twice has one point."""
    from plotly.graph_objects import Figure, Scatter

    require_vectors(vectors)
    project = METHODS.get(str(method).lower().replace("-", ""))
    if project is None:
        raise InputError(f'method must be "pca" or "tsne", not {method!r}.')
    shown = _distinct(words)
    rows = unit_length(vectors.stack(shown))
    with progress_bar("Arranging the words"):
        projection = project(rows)
    if projection.perplexity is None:
        title = f"PCA of {len(shown):,} words: it keeps {sum(projection.explained):.0%} of the variance"
    else:
        title = (
            f"t-SNE of {len(shown):,} words, perplexity {projection.perplexity:g}: "
            "the gaps between clusters mean nothing"
        )
    # Where MathJax is loaded, as in Jupyter, Plotly takes what stands between two dollars for LaTeX.
    labels = [plain(word).replace("$", "&#36;") if word.count("$") > 1 else plain(word) for word in shown]
    x, y = projection.points.T.tolist()
    points = Scatter(
        x=x,
        y=y,
        text=labels,
        mode="markers+text",
        textposition="top center",
        hoverinfo="text",
        cliponaxis=False,
    )
    return Figure(points, {"title": {"text": title}, "height": 520, **map_axes(projection)})


def _distinct(words: Iterable[str]) -> list[str]:
    listed = [words] if isinstance(words, str) or not isinstance(words, Iterable) else list(words)
    if not all(isinstance(word, str) for word in listed) or len(set(listed)) < 2:
        raise InputError('A map needs a list of at least two different words, such as ["tea", "coffee"].')
    return list(dict.fromkeys(listed))
