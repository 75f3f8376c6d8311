"""Resumable trainers for every model, behind one interface. numba loads only when a trainer is made."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from lectures_core.text.corpus import Corpus
from lectures_core.training.cost import estimate
from lectures_core.training.settings import Settings
from lectures_core.training.trainer import Trainer
from lectures_core.vectors import Vectors

__all__ = ["Settings", "Trainer", "create_trainer", "estimate", "train", "warm_up"]

TRAINERS = {
    "skip-gram": ("word2vec", "Word2VecTrainer"),
    "cbow": ("word2vec", "Word2VecTrainer"),
    "fasttext": ("fasttext", "FastTextTrainer"),
    "glove": ("glove", "GloveTrainer"),
    "svd": ("svd", "SvdTrainer"),
    "nnlm": ("nnlm", "NnlmTrainer"),
}


def create_trainer(corpus: Corpus, settings: Settings) -> Trainer:
    """A trainer for `settings.model` that has not yet taken a step."""
    estimate(corpus, settings).require_memory()
    module, name = TRAINERS[settings.model]
    return getattr(import_module(f"{__name__}.{module}"), name)(corpus, settings)


def train(corpus: Corpus, **settings: Any) -> Vectors:
    """Train to the end. Settings that are left out take defaults that suit the corpus."""
    return create_trainer(corpus, Settings.for_corpus(corpus, **settings)).run()


def warm_up(models: Iterable[str] = tuple(TRAINERS)) -> None:
    """Compile the kernels, or load them from disk, so that nobody's first run has to."""
    corpus = Corpus.from_sentences([["green", "tea"], ["black", "tea"]])
    for model in models:
        train(corpus, model=model, dim=2, epochs=1)
