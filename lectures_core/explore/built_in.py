"""The vectors that need no download. `lectures_core.trained.built_in` makes them."""

from dataclasses import dataclass

from lectures_core.lessonkit import Message
from lectures_core.vectors import Vectors

# Each set's value of `vectors`, and its language.
SETS = {"generated-en": "en", "generated-ru": "ru", "generated-zh": "zh", "sotu": "en", "toy": "en"}
REAL = "sotu"
# A link that asks something, but names no vectors, must mean the same on every host.
UNNAMED = "generated-en"
TOY = Vectors(
    ["man", "woman", "king", "queen", "apple"],
    [(1, 0, 0), (1, 0.2, 0), (1, 0, 1), (0.6, 0.6, 1), (-0.2, 0.9, -0.4)],
)


@dataclass(frozen=True, eq=False)
class Explorable:
    """Vectors, the words that each view opens on, and for each language the glosses of foreign words."""

    vectors: Vectors
    examples: dict[str, str]
    glosses: dict[str, dict[str, str]]


def model_name(choice: str) -> str:
    """
    >>> model_name("generated-en")
    'built_in.generated-en'
    """
    return f"built_in.{choice}"


def note_on(choice: str) -> Message:
    return Message(f"note.{choice.partition('-')[0]}")
