"""Two axes that the reader defines from pairs of words, and other words placed along them."""

from collections.abc import Mapping
from typing import Any

from streamlit.delta_generator import DeltaGenerator

from lectures_core.arrays import Floats
from lectures_core.explore.axes import axis_ends, read_axis, words_to_place
from lectures_core.explore.parameters import TEST
from lectures_core.lessonkit import Message
from lectures_core.lessonkit.writer import Html
from lectures_core.queries import Axis, along_axes
from pages.lab.charts import PALETTE, labelled_points, new_figure, plain, show_chart
from pages.lab.explore.association import show_association
from pages.lab.explore.query import Query
from pages.lab.explore.steps import written
from pages.ui.component import prose
from pages.ui.wording import Wording

say = Wording(__file__)


def show_axes(query: Query, stage: DeltaGenerator) -> None:
    if query.switch(TEST):
        show_association(query, stage)
        return
    vectors = query.vectors

    def work_out(typed: Mapping[str, str]) -> tuple[list[Axis], list[str], Floats]:
        axes = [read_axis(vectors, typed[name]) for name in ("across", "up")]
        words = words_to_place(vectors, typed["points"])
        return axes, words, along_axes(vectors, words, axes)

    query.text("across", lines=2)
    query.text("up", lines=2)
    query.text("points", lines=5)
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
    notes = axis_ends(vectors, across, "across"), axis_ends(vectors, up, "up"), Message("axes-bias")
    with stage:
        prose(written(Message("axes-how")), key="axes-formula")
        show_chart(figure, key="axes-chart", description=say("axes-chart", count=len(words)))
        asides = "".join(f"<aside>{written(note)}</aside>" for note in notes)
        prose(Html(f"<div class='asides tight'>{asides}</div>"), key="axes-notes")


def _plotted(axis: Axis) -> dict[str, Any]:
    starts, ends = (plain(", ".join(pair[side] for pair in axis.pairs[:2])[:24]) for side in (0, 1))
    return {"title": {"text": f"← {starts}\u2003\u2003{ends} →", "standoff": 12}, "zerolinewidth": 2}
