"""Several methods trained on one corpus, over several seeds and amounts of text, and scored alike."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

from lectures_core.corpora import LANGUAGES
from lectures_core.errors import InputError
from lectures_core.evaluation import built_in_sets
from lectures_core.evaluation.built_in import QuestionSets
from lectures_core.evaluation.questions import Analogy, Pair
from lectures_core.evaluation.shared import SharedQuestions
from lectures_core.projection import Projection, pca
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer, estimate
from lectures_core.training.left_out import kept_words
from lectures_core.vectors import Vectors

METHODS: dict[str, dict[str, Any]] = {
    "Skip-gram": {"model": "skip-gram"},
    "CBOW": {"model": "cbow"},
    "Skip-gram, hierarchical": {"model": "skip-gram", "objective": "hierarchical-softmax"},
    "CBOW, hierarchical": {"model": "cbow", "objective": "hierarchical-softmax"},
    "fastText": {"model": "fasttext"},
    "GloVe": {"model": "glove", "zeros": 0},
    "GloVe with zeros": {"model": "glove"},
    "SVD of PPMI": {"model": "svd", "weighting": "ppmi"},
    "SVD of counts": {"model": "svd", "weighting": "raw"},
    "NNLM": {"model": "nnlm"},
}
KEPT_WORDS = 30_000


class Trial(NamedTuple):
    method: str
    tokens: int
    settings: Settings


@dataclass(frozen=True)
class Outcome:
    """`analogies` is the share of the shared questions that it got right."""

    trial: Trial
    seconds: float
    analogies: float | None
    spearman: float | None


class Spread(NamedTuple):
    """A figure over the seeds."""

    mean: float
    low: float
    high: float


def plan_trials(
    corpus: Corpus, methods: Sequence[str], seeds: int, shares: Sequence[float] = (1,), **common: Any
) -> list[Trial]:
    """Each method takes its defaults for that much text, or a small share would be undertrained as well.

    >>> trials = plan_trials(Corpus.from_text("green tea. " * 50), ["CBOW"], seeds=2, shares=[1, 0.1])
    >>> [(trial.tokens, trial.settings.seed) for trial in trials]
    [(100, 1), (100, 2), (10, 1), (10, 2)]
    """
    trials = []
    for tokens in dict.fromkeys(math.ceil(share * len(corpus)) for share in shares):
        part = corpus.head(tokens)
        settings = {method: Settings.for_corpus(part, **METHODS[method] | common) for method in methods}
        for seed in range(1, seeds + 1):
            trials += [Trial(method, tokens, replace(settings[method], seed=seed)) for method in methods]
    return trials


def cost(corpus: Corpus, trials: Sequence[Trial]) -> tuple[float, int]:
    """Seconds for all the trials, and bytes for the largest."""
    parts = {tokens: corpus.head(tokens) for tokens in {trial.tokens for trial in trials}}
    kinds = {trial[:2]: trial for trial in trials}
    costs = {kind: estimate(parts[each.tokens], each.settings, math.inf) for kind, each in kinds.items()}
    return sum(costs[trial[:2]].seconds for trial in trials), max(each.bytes for each in costs.values())


def fitting_sets(corpus: Corpus) -> QuestionSets:
    """The built-in questions of the language whose words the corpus has most of."""
    known = corpus.vocabulary.index
    return max(
        map(built_in_sets, LANGUAGES),
        key=lambda sets: sum(word in known for pair in sets.pairs for word in pair[:2]),
    )


class Comparison:
    """Runs the trials one after another, a slice at a time. One that cannot train is noted and skipped.

    All are asked the `shared` questions: those within the smallest vocabulary on the most text.
    """

    def __init__(
        self, corpus: Corpus, trials: Sequence[Trial], analogies: Sequence[Analogy], pairs: Sequence[Pair]
    ) -> None:
        self.trials = trials
        self.methods = list(dict.fromkeys(trial.method for trial in trials))
        self.sizes = sorted({trial.tokens for trial in trials})
        self.seeds = len({trial.settings.seed for trial in trials})
        whole = corpus.head(self.sizes[-1]).vocabulary
        self.words = {t.method: kept_words(whole, t.settings) for t in trials if t.tokens == self.sizes[-1]}
        self.shared = SharedQuestions(whole.words[: min(KEPT_WORDS, *self.words.values())], analogies, pairs)
        self.outcomes: list[Outcome] = []
        self.failures: dict[Trial, str] = {}
        self.vectors: dict[str, Vectors] = {}  # Each method's first seed on the most text.
        self.stage, self.progress, self.done = "Preparing", 0.0, False
        self._slices = self._run(corpus)

    @property
    def nbytes(self) -> int:
        return sum(2 * kept.matrix.nbytes + 150 * len(kept) for kept in self.vectors.values())

    def advance(self) -> None:
        self.done = next(self._slices, True) is True

    def measured(self, figure: str) -> bool:
        return any(getattr(outcome, figure) is not None for outcome in self.outcomes)

    def values(self, figure: str, method: str, tokens: int) -> list[float]:
        """One of an Outcome's figures, for each seed where it is defined."""
        matching = (each for each in self.outcomes if each.trial[:2] == (method, tokens))
        return [value for each in matching if (value := getattr(each, figure)) is not None]

    def spread(self, figure: str, method: str, tokens: int) -> Spread | None:
        values = self.values(figure, method, tokens)
        return Spread(fmean(values), min(values), max(values)) if values else None

    def winner(self, figure: str, first: str, second: str, tokens: int) -> str | None:
        """The method whose every seed beat every seed of the other. One seed alone decides nothing."""
        for one, other in (first, second), (second, first):
            ours, theirs = self.values(figure, one, tokens), self.values(figure, other, tokens)
            if min(len(ours), len(theirs)) > 1 and min(ours) > max(theirs):
                return one
        return None

    def leader(self, figure: str) -> str | None:
        """The method that wins against every other, on the whole text."""
        for method in self.methods:
            others = (other for other in self.methods if other != method)
            if all(self.winner(figure, method, other, self.sizes[-1]) == method for other in others):
                return method
        return None

    def _run(self, corpus: Corpus) -> Iterator[None]:
        total, before = sum(trial.tokens for trial in self.trials), 0
        for number, trial in enumerate(self.trials, 1):
            try:
                for stage, progress in self._try(corpus, trial):
                    self.stage = f"Run {number} of {len(self.trials)}, {trial.method}: {stage.lower()}"
                    self.progress = (before + progress * trial.tokens) / total
                    yield
            except InputError as error:
                self.failures[trial] = str(error)
            before += trial.tokens

    def _try(self, corpus: Corpus, trial: Trial) -> Iterator[tuple[str, float]]:
        # A thread's own clock leaves out the time that other visitors take.
        started = time.thread_time()
        trainer = create_trainer(corpus.head(trial.tokens), trial.settings)
        seconds = time.thread_time() - started
        while not trainer.done:
            yield trainer.stage, trainer.progress
            compiling, started = trainer.stage == "Compiling", time.thread_time()
            trainer.advance()
            seconds += 0 if compiling else time.thread_time() - started
        yield "Scoring", 1.0
        vectors = trainer.snapshot()
        self.outcomes.append(Outcome(trial, seconds, *self.shared.scores(vectors)))
        if trial.tokens == self.sizes[-1] and trial.method not in self.vectors:
            self.vectors[trial.method] = Vectors(vectors.words[:KEPT_WORDS], vectors.matrix[:KEPT_WORDS])


def aligned_maps(
    models: Mapping[str, Vectors], words: Sequence[str]
) -> tuple[list[str], dict[str, Projection]]:
    """The words that all models have, and each model's PCA of them, turned to match the first model's."""
    shared = [word for word in words if all(word in vectors.index for vectors in models.values())]
    maps: dict[str, Projection] = {}
    for name, vectors in models.items() if shared else ():
        first = next(iter(maps.values())).points if maps else None
        maps[name] = pca(vectors.unit[[vectors.index[word] for word in shared]], previous=first)
    return shared, maps
