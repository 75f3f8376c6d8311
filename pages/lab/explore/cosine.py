"""The controls of a cosine."""

from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.cosine import cosine_steps
from lectures_core.queries import work_out_cosine
from pages.lab.explore.query import Query
from pages.lab.explore.steps import show_steps


def show_cosine(query: Query, stage: DeltaGenerator) -> None:
    query.text("word")
    query.text("other")
    if worked := query.answer(lambda typed: work_out_cosine(query.vectors, typed["word"], typed["other"])):
        with stage:
            show_steps(cosine_steps(worked), "cosine")
