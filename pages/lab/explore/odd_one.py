"""The controls of the odd one out."""

from collections.abc import Mapping

from streamlit.delta_generator import DeltaGenerator

from lectures_core.errors import InputError
from lectures_core.explore.odd_one import odd_one_steps
from lectures_core.queries import WorkedOddOne, split_words, work_out_odd_one
from pages.lab.explore.query import Query
from pages.lab.explore.steps import show_steps

MOST_WORDS = 7


def show_odd_one(query: Query, stage: DeltaGenerator) -> None:
    def work_out(typed: Mapping[str, str]) -> WorkedOddOne:
        words = split_words(query.vectors, typed["words"])
        if len(words) > MOST_WORDS:
            raise InputError(f"The graph has room for {MOST_WORDS} words, not {len(words)}. Remove some.")
        return work_out_odd_one(query.vectors, words)

    query.text("words", f"3 to {MOST_WORDS} words", lines=3)
    if worked := query.answer(work_out):
        with stage:
            show_steps(odd_one_steps(worked), "odd")
