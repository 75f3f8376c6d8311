"""The controls of an analogy, and its answer."""

from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.analogy import analogy_result, analogy_steps
from lectures_core.lessonkit.writer import Html
from lectures_core.queries import work_out_analogy
from pages.lab.explore.query import Query
from pages.lab.explore.steps import show_steps, written
from pages.ui.component import prose


def show_analogy(query: Query, stage: DeltaGenerator) -> None:
    for name in "abc":
        query.text(name)
    query.switch("normalise")
    query.switch("exclude")
    worked = query.answer(
        lambda typed: work_out_analogy(
            query.vectors,
            *(typed[name] for name in "abc"),
            normalise=typed["normalise"] == "1",
            exclude=typed["exclude"] == "1",
        )
    )
    if worked:
        result = written(analogy_result(worked))
        prose(Html(f"<p class='verdict'>{result}</p>"), key="analogy-result", announce=True)
        with stage:
            show_steps(analogy_steps(worked, len(query.vectors)), "analogy")
