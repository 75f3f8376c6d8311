"""Two axes that the reader defines from pairs of words, and other words placed along them."""

from collections.abc import Mapping
from typing import Any

from streamlit.delta_generator import DeltaGenerator

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.lessonkit.writer import Html
from lectures_core.queries import Axis, along_axes, axis_from_pairs, split_pairs, split_words
from lectures_core.vectors import Vectors
from pages.lab.charts import PALETTE, labelled_points, new_figure, plain, show_chart
from pages.lab.explore.query import Query
from pages.ui.component import prose
from pages.ui.markup import say

END_WORDS = 5
HOW = (
    r"Each axis $u$ is the mean of the arrows $x_‹\text‹second›› - x_‹\text‹first››$ between your pairs' "
    r"unit vectors. A word $w$ stands at $\cos(x_w, u)$."
)
BIAS = (
    "**Axes reveal bias.** With real text, jobs often sort from he to she as stereotypes do. That is how "
    "the corpus talks, not what people are like, and systems built on the vectors inherit it."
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
    figure = new_figure(
        labelled_points(words, points, colour=PALETTE[0], weights=[1] * len(words)),
        xaxis=_plotted(across),
        yaxis=_plotted(up),
        height=440,
        margin={"t": 5},
    )
    notes = (
        _ends(vectors, across, "Leftmost", "Rightmost"),
        _ends(vectors, up, "Lowest", "Highest"),
        say(BIAS),
    )
    with stage:
        prose(say(HOW), key="axes-formula")
        show_chart(figure, key="axes-chart", description=f"{len(words)} words along your two axes")
        asides = "".join(f"<aside>{note}</aside>" for note in notes)
        prose(Html(f"<div class='asides tight'>{asides}</div>"), key="axes-notes")


def _plotted(axis: Axis) -> dict[str, Any]:
    starts, ends = (plain(", ".join(pair[side] for pair in axis.pairs[:2])[:24]) for side in (0, 1))
    return {"title": {"text": f"← {starts}\u2003\u2003{ends} →", "standoff": 12}, "zerolinewidth": 2}


def _ends(vectors: Vectors, axis: Axis, back: str, along: str) -> Html:
    first, second = (", ".join(word for word, _ in end) or "none" for end in axis.ends(vectors, END_WORDS))
    ends = say(f"**{back}** of all words: @first. **{along}**: @second.", first=first, second=second)
    if axis.agreement is None:
        return ends
    return Html(
        ends
        + say(" The pairs' own arrows have a mean cosine of @value (1 is parallel).", value=axis.agreement)
    )
