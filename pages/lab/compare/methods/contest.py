"""A comparison as the page asks for it and names it."""

from collections.abc import Sequence
from dataclasses import dataclass

from lectures_core.comparison import Comparison, Trial, fitting_sets, plan_trials
from lectures_core.downloads import Download
from lectures_core.evaluation import read_analogies, read_pairs
from lectures_core.training.watching import watched_groups
from pages.lab.corpus_choice import generated_source
from pages.server.desks import Model
from pages.server.source import Source

USUAL_METHODS = ("Skip-gram", "CBOW", "GloVe", "GloVe with zeros", "SVD of PPMI")
USUAL_SEEDS = 3
SHARES = (1, 1 / 4, 1 / 16, 1 / 64)


@dataclass(frozen=True)
class Plan:
    """Without a downloaded set, the built-in one is used."""

    source: Source
    trials: Sequence[Trial]
    bytes: int = 0
    analogies: Download | None = None
    pairs: Download | None = None


class Contest(Comparison):
    def __init__(self, plan: Plan, *, is_example: bool = False) -> None:
        source, built_in = plan.source, fitting_sets(plan.source.corpus)
        analogies = read_analogies(plan.analogies.paths[0]) if plan.analogies else built_in.analogies
        pairs = read_pairs(plan.pairs.paths[0]) if plan.pairs else built_in.pairs
        super().__init__(source.corpus, plan.trials, analogies, pairs)
        self.is_example, self.source_key = is_example, source_key(source)
        self.corpus_name, self.glosses = source.name, source.glosses
        self.groups = watched_groups(source.corpus.vocabulary, source.groups)
        self.downloaded_sets = plan.analogies, plan.pairs

    def model(self, method: str) -> Model:
        """The method's first seed on the whole text, for the other pages."""
        vectors, name = self.vectors[method], f"{method} on {self.corpus_name}"
        settings = next(t.settings for t in self.trials if t[:2] == (method, self.sizes[-1]))
        cut = f", cut to the commonest of its {self.words[method]:,} words" * (
            self.words[method] > len(vectors)
        )
        note = f"The first seed of a comparison{cut}."
        return Model(name, vectors, settings, self.groups, note=note, again=f"To repeat it, compare {name}.")


def source_key(source: Source) -> tuple[str, int]:
    return source.name, len(source.corpus)


def example(language: str) -> Contest:
    """What the page shows for a generated corpus until the visitor starts their own."""
    source = generated_source(language)
    trials = plan_trials(source.corpus, USUAL_METHODS, USUAL_SEEDS, SHARES)
    return Contest(Plan(source, trials), is_example=True)
