"""The controls of the odd one out."""

from streamlit.delta_generator import DeltaGenerator

from lectures_core.explore.odd_one import odd_one_among, odd_one_steps
from pages.lab.explore.query import Query
from pages.lab.explore.steps import show_steps


def show_odd_one(query: Query, stage: DeltaGenerator) -> None:
    query.text("words", lines=3)
    if worked := query.answer(lambda typed: odd_one_among(query.vectors, typed["words"])):
        with stage:
            show_steps(odd_one_steps(worked), "odd")
