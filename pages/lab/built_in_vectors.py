"""Vectors that every visitor shares: trained on a built-in corpus, or downloaded."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from lectures_core.corpora import LANGUAGES, familiar_groups, generated_corpus, sotu_corpus, word_groups
from lectures_core.downloads import PRETRAINED
from lectures_core.formats import load_vectors
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.vectors import Vectors
from pages.lab.downloads import offer_download
from pages.server.desks import Model
from pages.server.jobs import (
    shared_call,
    shared_model,
    wait_for,
)

# Rarer words add little to a lesson, and a server holds the table for everybody.
PRETRAINED_WORDS = 100_000

BUILT_IN = {
    **{f"generated-{code}": f"Generated {name}" for code, name in LANGUAGES.items()},
    "sotu": "State of the Union",
    **{name: f"Pretrained: {download.title}" for name, download in PRETRAINED.items()},
    "toy": "Five words in 3-D",
}
TOY = {
    "man": (1, 0, 0),
    "woman": (1, 0.2, 0),
    "king": (1, 0, 1),
    "queen": (0.6, 0.6, 1),
    "apple": (-0.2, 0.9, -0.4),
}
NOTES = {
    **{f"generated-{code}": "Skip-gram on generated text: unrealistically tidy." for code in LANGUAGES},
    "sotu": "Skip-gram on real speeches, in the language of their day.",
    "toy": "Not trained: the numbers are made to be checked by hand.",
}


def best_at_hand() -> str:
    """The vectors to open on when the visitor has chosen none. They never need a download."""
    return next((name for name, download in PRETRAINED.items() if download.cached), "sotu")


def built_in(choice: str) -> Model | None:
    if choice == "toy":
        return _toy()
    if choice in PRETRAINED:
        if not PRETRAINED[choice].cached:
            offer_download(PRETRAINED[choice], key=f"download-{choice}")
            return None
        job = shared_call(("vectors", choice), partial(_pretrained, choice, PRETRAINED[choice].paths[0]))
        return wait_for(job, "Reading the vectors")
    language = choice.removeprefix("generated-")
    read = sotu_corpus if choice == "sotu" else partial(generated_corpus, language)
    trainer = wait_for(shared_model(("vectors", choice), partial(_skip_gram, read)), "Training skip-gram")
    return _trained(choice, trainer) if trainer else None


@cache
def _toy() -> Model:
    return Model(BUILT_IN["toy"], Vectors(TOY, list(TOY.values())), note=NOTES["toy"])


def _skip_gram(read: Callable[[], Corpus]) -> Trainer:
    corpus = read()
    return create_trainer(corpus, Settings.for_corpus(corpus))


_snapshots: dict[str, Model] = {}


def _trained(choice: str, trainer: Trainer) -> Model:
    if choice not in _snapshots:
        language = choice.removeprefix("generated-")
        groups = word_groups(language) if language in LANGUAGES else familiar_groups(trainer.corpus)
        _snapshots[choice] = Model(
            BUILT_IN[choice], trainer.snapshot(), trainer.settings, groups, note=NOTES[choice]
        )
    return _snapshots[choice]


def _pretrained(choice: str, path: Path) -> Model:
    download = PRETRAINED[choice]
    note = f"{download.credit}. Licence: {download.licence}."
    return Model(download.title, load_vectors(path, PRETRAINED_WORDS), groups=word_groups("en"), note=note)
