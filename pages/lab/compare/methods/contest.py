"""A comparison of methods as the page asks for it and names it."""

from functools import cached_property

from lectures_core.phrases import phrases
from lectures_core.studies.scores.methods import Contest, contest_design
from lectures_core.studies.scores.trials import method_name
from lectures_core.training.watching import watched_groups
from pages.lab.compare.plans import Plan, Planned
from pages.lab.corpus_choice import generated_source
from pages.server.model import Model

USUAL_METHODS = ("Skip-gram", "CBOW", "GloVe", "GloVe with zeros", "SVD of PPMI")
USUAL_SEEDS = 3
SHARES = (1, 1 / 4, 1 / 16, 1 / 64)

say = phrases(__file__)


class PlannedContest(Planned, Contest):
    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        return dict(watched_groups(self.corpus.vocabulary, self.source.groups))

    def model(self, method: str) -> Model:
        """The method's first seed on the whole text, for the other pages."""
        vectors, words = self.vectors[method], self.words[method]
        name = say("model.name", method=method_name(method), corpus=self.source.name)
        settings = next(trial.settings for trial in self.trials if trial[:2] == (method, self.tokens))
        note, again = say("model.note", cut=words > len(vectors), words=words), say("model.again", name=name)
        return Model(name, vectors, settings, self.groups, note=note, again=again, source=self.source)


def example(language: str) -> PlannedContest:
    """What the page shows for a generated corpus until the visitor starts their own."""
    source = generated_source(language)
    design = contest_design(source.corpus, USUAL_METHODS, USUAL_SEEDS, SHARES)
    return PlannedContest(Plan(source, design), is_example=True)
