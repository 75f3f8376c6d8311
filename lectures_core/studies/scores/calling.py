"""`sweep` and `compare_models` as Python calls them."""

from collections.abc import Iterable, Mapping
from typing import Any

from lectures_core.errors import InputError
from lectures_core.evaluation.calling import Questions, given_sets
from lectures_core.sentences import Sentences, as_corpus
from lectures_core.studies.scores.exam import Sets
from lectures_core.studies.scores.models import ModelComparison
from lectures_core.studies.scores.sweeps import Sweep
from lectures_core.studies.scores.trials import Design
from lectures_core.text.corpus import Corpus
from lectures_core.vectors import Vectors, require_vectors


def sweep(
    corpus: Corpus | Sentences,
    setting: str,
    values: Iterable[int],
    *,
    models: Iterable[str] | Mapping[str, Mapping[str, Any]] = ("skip-gram",),
    seeds: int = 3,
    retune: bool = False,
    pairs: Questions | None = None,
    analogies: Questions | None = None,
) -> Sweep:
    """Train and score each model at each value of one setting, with seeds 1, 2, …

    `models` names them, or gives each one's settings under a name of your own.
    """
    if isinstance(values, str) or not isinstance(values, Iterable):
        # not shown
        raise InputError(f"values must be a list of whole numbers, such as [10, 50, 100], not {values!r}.")
    if not isinstance(models, Mapping):
        models = {name: {"model": name} for name in ([models] if isinstance(models, str) else models)}
    if not all(isinstance(each, Mapping) for each in models.values()):
        # not shown
        raise InputError('Give each model its settings as a dict, such as {"wide": {"window": 10}}.')
    design = Design(setting, list(values), models, seeds, retune)
    return Sweep(as_corpus(corpus), design, _sets(analogies, pairs)).finish()


def compare_models(
    models: Mapping[str, Vectors], *, pairs: Questions | None = None, analogies: Questions | None = None
) -> ModelComparison:
    """Score named vectors on the questions that they share, with intervals from a paired bootstrap."""
    if not isinstance(models, Mapping):
        # not shown
        raise InputError('Give each model a name, as in {"first": vectors, "second": others}.')
    for vectors in models.values():
        require_vectors(vectors)
    named = {str(name): vectors for name, vectors in models.items()}
    return ModelComparison(named, _sets(analogies, pairs)).finish()


def _sets(analogies: Questions | None, pairs: Questions | None) -> Sets:
    questions, rated = given_sets(analogies, pairs)
    return Sets(questions or None, rated or None)
