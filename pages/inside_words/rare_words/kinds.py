"""The three kinds of word in a new text, and the sizes that this lesson's pictures share."""

from typing import Literal

from pages.ui.draw.svg import Marks

HEIGHT = 330
WIDTH = 490

Kind = Literal["known", "too rare", "never seen"]
MARKS: dict[Kind, Marks] = {
    "known": Marks(role="context"),
    "too rare": Marks(role="result"),
    "never seen": Marks(role="negative"),
}
SIGNS: dict[Kind, str] = {"known": "✓", "too rare": "↓", "never seen": "✕"}


def kind_of(times_seen: int, min_count: int) -> Kind:
    return "known" if times_seen >= min_count else "too rare" if times_seen else "never seen"
