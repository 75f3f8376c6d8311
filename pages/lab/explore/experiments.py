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
    (
        "Vectors know only their corpus. In Russian news, “москва” (Moscow) often opens a dateline, so its "
        "neighbours are agencies and months, not cities.",
        "navec",
        "neighbours",
        {"word": "москва"},
    ),
    (
        "One vector has to serve every sense. Chinese “苹果” (apple) has both 水果 (fruit) and 谷歌 (Google) "
        "among its neighbours.",
        "minilm-zh",
        "neighbours",
        {"word": "苹果"},
    ),
)


def show_experiments() -> None:
    things_to_try([suggestion for suggestion, *_ in EXPERIMENTS], _set_up, anchor="explore")


def _set_up(number: int) -> None:
    _, vectors, view, typed = EXPERIMENTS[number]
    reset()
    switch_vectors(vectors)
    ask(view, **typed)
