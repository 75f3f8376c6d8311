"""Plotly figures: how they are shown, how words stay text in them, and the map of words."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import plotly.graph_objects as go

from lectures_core.arrays import Floats
from lectures_core.corpora import group_title
from lectures_core.languages import ENGLISH
from lectures_core.lessonkit.messages import catalogue
from lectures_core.plotting import map_axes, plain
from lectures_core.projection import Projection
from lectures_core.training.watching import ALL, CHOSEN, COMMON
from pages.lab.meters import thousands_mark
from pages.ui.component import component
from pages.ui.wording import Wording, language, shown

say = Wording(__file__)

Groups = Mapping[str, Sequence[str]]

# The browser fills these in for its theme. The role colours, such as var(--muted), work as well.
PALETTE = tuple(f"var(--series-{number})" for number in range(1, 9))
MUTED = "var(--muted)"
# Shapes tell the groups apart without colour. Only these exist in 3-D too.
SYMBOLS = ("circle", "square", "diamond", "cross", "circle-open", "square-open", "diamond-open", "x")


def show_chart(
    figure: go.Figure, *, key: str, description: str = "", on_click: Callable[[str], None] | None = None
) -> None:
    """Draw a figure, in place if the key was there before. `on_click` gets the label of a clicked point."""
    data = {
        "figure": figure.to_json(),
        "description": shown(description) or say("chart"),
        "clickable": on_click is not None,
        "save": say("chart.save"),
        "separators": f".{thousands_mark()}",
        "plotlyWords": _plotly_words(language()),
    }
    component("chart", data, key=key, on_message=on_click and (lambda label: on_click(str(label))))


@cache
def _plotly_words(code: str) -> dict[str, str]:
    english, own = (catalogue(each, Path(__file__).parent).attributes("plotly") for each in (ENGLISH, code))
    return {english[name]: own[name] for name in english if english[name] != own[name]}


def group_name(name: str) -> str:
    """What a legend calls a group of words."""
    if name in (ALL, COMMON, CHOSEN):
        return say(f"group.{name.replace(' ', '-')}")
    return shown(group_title(name))


def new_figure(*traces: Any, **layout: Any) -> go.Figure:
    """A figure without Plotly's own template, which is slow to copy and which the browser replaces."""
    return go.Figure(list(traces), {"template": {}, **layout})


def labelled_points(
    labels: Sequence[str],
    points: Floats,
    *,
    name: str = "",
    colour: str = MUTED,
    symbol: str = "circle",
    weights: Sequence[int] = (),
) -> dict[str, Any]:
    """A trace whose labels never overlap. Weight 1 is bold, 2 also large; heavy labels go first."""
    weights = list(weights) or [0] * len(labels)
    markup = [plain(label) for label in labels]
    solid = points.shape[1] == 3
    return {
        "type": "scatter3d" if solid else "scatter",
        **dict(zip("xyz", points.T.round(5).tolist(), strict=False)),
        "mode": "markers",
        "name": plain(shown(name)),
        "showlegend": bool(name),
        "marker": {"color": colour, "symbol": symbol, "size": 4 if solid else 7},
        "hovertext": markup,
        "hoverinfo": "text",
        "meta": {"labels": list(labels), "markup": markup, "weights": weights},
    }


def grouped_points(
    words: Sequence[str], points: Floats, groups: Groups | None, weights: Mapping[str, int] | None = None
) -> list[dict[str, Any]]:
    """One trace per group, in its own colour and shape, and a grey one for the other words."""
    group_of = {word.casefold(): name for name, members in (groups or {}).items() for word in members}
    styles = {
        name: (PALETTE[n % len(PALETTE)], SYMBOLS[n % len(SYMBOLS)]) for n, name in enumerate(groups or {})
    }
    traces = []
    for name, (colour, symbol) in {**styles, "": (MUTED, "circle")}.items():
        if rows := [row for row, word in enumerate(words) if group_of.get(word.casefold(), "") == name]:
            labels = [words[row] for row in rows]
            heavy = [(weights or {}).get(label, 0) for label in labels]
            traces.append(
                labelled_points(
                    labels, points[rows], name=group_name(name), colour=colour, symbol=symbol, weights=heavy
                )
            )
    return traces


def map_figure(
    words: Sequence[str],
    projection: Projection,
    *,
    groups: Groups | None = None,
    highlight: Collection[str] = (),
    neighbours: Collection[str] = (),
    height: int = 480,
) -> go.Figure:
    """Words at their points. Highlighted words are ringed, and lines join the first to its `neighbours`."""
    points, dims = projection.points, projection.points.shape[1]
    rows = {word: row for row, word in enumerate(words)}
    ringed = [rows[word] for word in highlight if word in rows]
    spokes = [row for word in neighbours if ringed and word in rows for row in (ringed[0], rows[word])]
    marks = [
        _unlabelled(points[spokes], mode="lines", line={"color": "var(--rule)", "width": 1.5}),
        _unlabelled(
            points[ringed],
            mode="markers",
            marker={
                "symbol": "circle-open",
                "size": 10 if dims == 3 else 17,
                "color": "var(--ink)",
                "line": {"width": 2},
            },
        ),
    ]
    weights = dict.fromkeys(neighbours, 1) | dict.fromkeys(highlight, 2)
    axes = map_axes(projection)
    for number, (axis, share) in enumerate(zip(axes.values(), projection.explained, strict=False), 1):
        axis["title"]["text"] = say("chart.axis", number=number, share=f"{share:.0%}")
    if dims == 3:
        layout: dict[str, Any] = {
            "scene": {**axes, "aspectmode": "cube", "camera": {"eye": {"x": 1.1, "y": -1.35, "z": 0.6}}}
        }
    else:
        layout = axes
    # The reader's zoom and camera last for as long as the points stay where they are.
    view = str(hash(points.tobytes()))
    return new_figure(
        *marks, *grouped_points(words, points, groups, weights), height=height, uirevision=view, **layout
    )


def _unlabelled(points: Floats, **style: Any) -> dict[str, Any]:
    kind = "scatter3d" if points.shape[1] == 3 else "scatter"
    coordinates = dict(zip("xyz", points.T.round(5).tolist(), strict=False))
    return {"type": kind, **coordinates, "showlegend": False, "hoverinfo": "skip", **style}
