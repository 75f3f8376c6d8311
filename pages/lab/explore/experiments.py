"""Things to try, each of which sets up the page."""

from pages.lab.explore.query import ask, reset
from pages.lab.meters import things_to_try
from pages.lab.vector_choice import switch_vectors

# What to notice, the vectors, the view, and what to type.
EXPERIMENTS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    (
        "Follow the slides' formula to the letter, on numbers that you can check. king − man + woman gives… "
        "king.",
        "toy",
        "analogy",
        {"normalise": "0", "exclude": "0"},
    ),
    (
        "Ask pretrained vectors for the famous queen. Then switch off “Exclude a, b and c”, and she loses.",
        "minilm",
        "analogy",
        {},
    ),
    (
        "Opposites appear in the same contexts. In real speeches, “increase” has “decrease” among its "
        "neighbours.",
        "sotu",
        "neighbours",
        {"word": "increase"},
    ),
    ("Place jobs between he and she, and see what pretrained vectors have picked up.", "minilm", "axes", {}),
)


def show_experiments() -> None:
    things_to_try([suggestion for suggestion, *_ in EXPERIMENTS], _set_up, anchor="explore")


def _set_up(number: int) -> None:
    _, vectors, view, typed = EXPERIMENTS[number]
    reset()
    switch_vectors(vectors)
    ask(view, **typed)
