"""Things to try, each of which sets up the page."""

from collections.abc import Mapping

from pages.lab.explore.query import ask, reset
from pages.lab.vector_choice import switch_vectors
from pages.ui.component import prose
from pages.ui.markup import Html, say

# What to notice, the vectors, the view, and what to type.
EXPERIMENTS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    (
        "Follow the slides' formula to the letter, on numbers that you can check. king − man + woman gives… king.",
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
        "Opposites appear in the same contexts. In real speeches, “increase” has “decrease” among its neighbours.",
        "sotu",
        "neighbours",
        {"word": "increase"},
    ),
    ("Place jobs between he and she, and see what pretrained vectors have picked up.", "minilm", "axes", {}),
)


def show_experiments() -> None:
    cards = "".join(
        f"<li><p>{say(suggestion)}</p><a href='#explore' data-choice='{number}'>Show me</a></li>"
        for number, (suggestion, *_) in enumerate(EXPERIMENTS)
    )
    prose(
        Html(f"<h2>Things to try</h2><ul class='cards'>{cards}</ul>"), key="experiments", on_message=_set_up
    )


def _set_up(message: Mapping[str, str]) -> None:
    for number, (_, vectors, view, typed) in enumerate(EXPERIMENTS):
        if message.get("choice") == str(number):
            reset()
            switch_vectors(vectors)
            ask(view, **typed)
