"""Things to try. The message `try-<name>` says what to notice."""

from typing import NamedTuple


class Experiment(NamedTuple):
    name: str
    vectors: str
    view: str
    typed: dict[str, str]


EXPERIMENTS = (
    Experiment("to-the-letter", "toy", "analogy", {"normalise": "0", "exclude": "0"}),
    Experiment("queen", "minilm", "analogy", {}),
    Experiment("opposites", "sotu", "neighbours", {"word": "increase"}),
    Experiment("jobs", "minilm", "axes", {}),
    Experiment("dateline", "navec", "neighbours", {"word": "москва"}),
    Experiment("senses", "minilm-zh", "neighbours", {"word": "苹果"}),
)
