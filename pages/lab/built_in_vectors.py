"""Vectors that every visitor shares: trained on a built-in corpus, or downloaded."""

from functools import cache, partial

from lectures_core.corpora import LANGUAGES, familiar_groups, generated_corpus, sotu_corpus, word_groups
from lectures_core.downloads import PRETRAINED, PRETRAINED_WORDS, Download
from lectures_core.formats import load_vectors
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.vectors import Vectors
from pages.lab.downloads import offer_download
from pages.server.desks import Model
from pages.server.jobs import (
    shared_call,
    shared_model,
    wait_for,
)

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
    "sotu": "PPMI and SVD on real speeches, in the language of their day.",
    "toy": "Not trained: the numbers are made to be checked by hand.",
}
# The first visitor waits for these, so they are chosen to take a second or two, whatever the defaults are.
ON_SOTU = Settings(model="svd", weighting="ppmi", dim=100, window=3, min_count=8)
ON_GENERATED = Settings(
    model="skip-gram",
    dim=32,
    window=5,
    negatives=5,
    min_count=5,
    subsample=1e-3,
    epochs=12,
    learning_rate=0.025,
)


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
        job = shared_call(("vectors", choice), partial(_pretrained, PRETRAINED[choice]))
        return wait_for(job, "Reading the vectors")
    trainer = wait_for(shared_model(("vectors", choice), partial(trainer_for, choice)), "Making the vectors")
    return _trained(choice, trainer) if trainer else None


@cache
def _toy() -> Model:
    return Model(BUILT_IN["toy"], Vectors(TOY, list(TOY.values())), note=NOTES["toy"])


def trainer_for(choice: str) -> Trainer:
    if choice == "sotu":
        return create_trainer(sotu_corpus(), ON_SOTU)
    return create_trainer(generated_corpus(choice.removeprefix("generated-")), ON_GENERATED)


_snapshots: dict[str, Model] = {}


def _trained(choice: str, trainer: Trainer) -> Model:
    if choice not in _snapshots:
        language = choice.removeprefix("generated-")
        groups = word_groups(language) if language in LANGUAGES else familiar_groups(trainer.corpus)
        _snapshots[choice] = Model(
            BUILT_IN[choice], trainer.snapshot(), trainer.settings, groups, note=NOTES[choice]
        )
    return _snapshots[choice]


def _pretrained(download: Download) -> Model:
    vectors = load_vectors(download.paths[0], PRETRAINED_WORDS)
    known = {
        name: tuple(vectors.find(word) for word in words if word in vectors)
        for name, words in word_groups(download.language).items()
    }
    groups = {name: words for name, words in known.items() if len(words) > 1}
    return Model(download.title, vectors, groups=groups, note=download.terms)
