"""Two axes that the reader defines from pairs of words, and other words placed along them."""

import html
from collections.abc import Mapping
from typing import Any

from streamlit.delta_generator import DeltaGenerator

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.queries import Axis, along_axes, axis_from_pairs, split_pairs, split_words
from lectures_core.vectors import Vectors
from pages.lab.explore.query import Query
from pages.ui.charts import PALETTE, labelled_points, new_figure, plain, show_chart
from pages.ui.component import prose
from pages.ui.markup import Html, paragraphs, say

END_WORDS = 5
HOW = (
    r"An axis is the mean of its pairs' differences, $u = \frac{1}{k} \sum (x_{\text{second}} - x_{\text{first}})$, "
    r"with each $x$ at length 1. A word $w$ stands at $\cos(x_w, u)$."
)
BIAS = (
    "**Axes reveal bias.** On vectors from real text, put jobs along he → she, and they often sort as the "
    "stereotypes do. That measures how the corpus talks, not what people are like, and whatever is built on "
    "the vectors inherits it. Try other pairs before you trust a result: small differences are noise."
)


def show_axes(query: Query, stage: DeltaGenerator) -> None:
    vectors = query.vectors

    def work_out(typed: Mapping[str, str]) -> tuple[list[Axis], list[str], Floats]:
        axes = [axis_from_pairs(vectors, split_pairs(typed[name])) for name in ("across", "up")]
        words = list(dict.fromkeys(map(vectors.find, split_words(vectors, typed["points"]))))
        if not words:
            raise InputError("Type some words to place.")
        return axes, words, along_axes(vectors, words, axes)

    pairs = "Two words, then a comma. Several pairs give a steadier axis than one."
    query.text("across", "Pairs from left to right", lines=2, help=pairs)
    query.text("up", "Pairs from bottom to top", lines=2, help=pairs)
    query.text("points", "Words to place", lines=5)
    if not (result := query.answer(work_out)):
        return
    (across, up), words, points = result
    picture, notes = stage.columns([2.2, 1])
    with picture:
        figure = new_figure(
            labelled_points(words, points, colour=PALETTE[0], weights=[1] * len(words)),
            xaxis=_plotted(across),
            yaxis=_plotted(up),
            height=590,
        )
        show_chart(figure, key="axes-chart", description=f"{len(words)} words along your two axes")
    with notes:
        ends = _described(vectors, across, "Left", "Right") + _described(vectors, up, "Bottom", "Top")
        markup = f"<p>{say(HOW)}</p>{ends}<aside>{say(BIAS)}</aside>"
        prose(Html(f"<div style='font-size:0.92em'>{markup}</div>"), key="axes-notes")


def _plotted(axis: Axis) -> dict[str, Any]:
    starts, ends = (plain(", ".join(pair[side] for pair in axis.pairs[:2])[:30]) for side in (0, 1))
    return {"title": {"text": f"← {starts}  ·  {ends} →"}, "zerolinewidth": 2}


def _described(vectors: Vectors, axis: Axis, back: str, along: str) -> Html:
    lists = (", ".join(word for word, _ in end) or "none" for end in axis.ends(vectors, END_WORDS))
    lines = [
        f"<b>{name}most of all words:</b> {html.escape(words)}"
        for name, words in zip((back, along), lists, strict=True)
    ]
    if axis.agreement is not None:
        agreement = say("The pairs' arrows agree with mean cosine @value.", value=axis.agreement)
        lines.append(f"<span class='muted'>{agreement}</span>")
    return paragraphs(Html("<br>".join(lines)))
