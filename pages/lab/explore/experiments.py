"""Things to try, each of which sets up the page."""

from lectures_core.explore.experiments import EXPERIMENTS
from pages.lab.explore.query import ask, reset
from pages.lab.explore.steps import wording
from pages.lab.meters import things_to_try
from pages.lab.vector_choice import switch_vectors


def show_experiments() -> None:
    things_to_try([wording(f"try-{each.name}") for each in EXPERIMENTS], _set_up, anchor="explore")


def _set_up(number: int) -> None:
    experiment = EXPERIMENTS[number]
    reset()
    switch_vectors(experiment.vectors)
    ask(experiment.view, **experiment.typed)
