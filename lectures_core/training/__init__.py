"""Resumable trainers for every model, behind one interface. numba loads only when a trainer is made."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from lectures_core.progress import progress_bar
from lectures_core.sentences import Sentences, as_corpus
from lectures_core.text.corpus import Corpus
from lectures_core.text.numbering import number_words
from lectures_core.training.cost import estimate
from lectures_core.training.gensim_names import in_our_names
from lectures_core.training.settings import Settings
from lectures_core.training.trainer import Trainer
from lectures_core.vectors import Vectors

__all__ = ["Settings", "Trainer", "create_trainer", "estimate", "fit", "run_with_bar", "train", "warm_up"]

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


def run_with_bar(trainer: Trainer, *, at_once: bool = False) -> Vectors:
    with progress_bar(trainer.stage, at_once=at_once) as progress:
        while not trainer.done:
            trainer.advance()
            progress.stage, progress.share = trainer.stage, trainer.progress
            if trainer.losses:
                progress.remark = (
                    f"{trainer.words_per_second:,.0f} words/s, loss {trainer.losses[-1].loss:.3f}"
                )
    return trainer.snapshot()


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """`losses` holds the mean loss of each hundredth of the run, or of each step if there are fewer."""

    vectors: Vectors
    losses: list[float]

    def __repr__(self) -> str:  # not shown
        curve = f", loss {self.losses[0]:.3g} to {self.losses[-1]:.3g}" if self.losses else ""
        return f"<Fit: {len(self.vectors):,} words, {self.vectors.dim} dimensions{curve}>"


def fit(corpus: Corpus | Sentences | None = None, *, quiet: bool = False, **settings: Any) -> Fit:
    """Train to the end, on a Corpus or on lists of tokens. Settings that are left out suit the corpus."""
    corpus = as_corpus(settings.pop("sentences", None) if corpus is None else corpus)  # gensim's name for it
    chosen = in_our_names(settings)
    trainer = create_trainer(corpus, Settings.for_corpus(corpus, **chosen))
    vectors = trainer.run() if quiet else run_with_bar(trainer)
    return Fit(vectors, [point.loss for point in trainer.losses])


def train(corpus: Corpus | Sentences | None = None, *, quiet: bool = False, **settings: Any) -> Vectors:
    """The vectors of `fit`."""
    return fit(corpus, quiet=quiet, **settings).vectors


def warm_up(models: Iterable[str] | None = None) -> None:
    """Compile the kernels, or load them from disk, so that nobody's first run has to.

    With no models named, that is every model's, and those that read long texts.
    """
    if models is None:
        models = TRAINERS
        number_words([["tea"]], compiled=True)
    corpus = Corpus.from_sentences([["green", "tea"], ["black", "tea"]])
    for model in models:
        train(corpus, model=model, dim=2, epochs=1, quiet=True)
