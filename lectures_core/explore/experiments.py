"""Things to try. The message `try-<name>` says what to notice."""

from typing import NamedTuple

from lectures_core.explore.built_in import SETS
from lectures_core.explore.parameters import APP_VIEWS, TEST


class Experiment(NamedTuple):
    name: str
    vectors: str
    view: str
    typed: dict[str, str]

    @property
    def needs_app(self) -> bool:
        return self.vectors not in SETS or self.view in APP_VIEWS or TEST in self.typed


EXPERIMENTS = (
    Experiment("to-the-letter", "toy", "analogy", {"normalise": "0", "exclude": "0"}),
    Experiment("queen", "minilm", "analogy", {}),
    Experiment("opposites", "sotu", "neighbours", {"word": "increase"}),
    Experiment("company", "sotu", "why", {"word": "increase", "other": "decrease"}),
    Experiment("planted", "generated-en", "axes", {TEST: "1"}),
    Experiment("jobs", "minilm", "axes", {}),
    Experiment("dateline", "navec", "neighbours", {"word": "москва"}),
    Experiment("senses", "minilm-zh", "neighbours", {"word": "苹果"}),
)
