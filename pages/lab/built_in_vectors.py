"""Vectors that every visitor shares: trained on a built-in corpus, or downloaded."""

from functools import cache, partial

from lectures_core.corpora import LANGUAGES, familiar_groups, word_groups
from lectures_core.downloads import PRETRAINED, PRETRAINED_WORDS, Download
from lectures_core.explore import explore_writer
from lectures_core.explore.built_in import REAL, SETS, TOY, note_on
from lectures_core.formats import load_vectors
from lectures_core.lessonkit import Message
from lectures_core.studies.scripts import call
from lectures_core.trained.built_in import trainer_for
from lectures_core.training import Trainer
from pages.lab.corpus_choice import generated_source, sotu_source
from pages.lab.downloads import offer_download
from pages.server.jobs import shared_call, shared_model
from pages.server.model import Model
from pages.server.waiting import wait_for
from pages.ui.wording import language

NAMES = {name: explore_writer(language()).text(Message(f"input-vectors.is-{name}")) for name in SETS}
NOTES = {name: explore_writer(language()).text(note_on(name)) for name in SETS}
BUILT_IN = {
    **{name: title for name, title in NAMES.items() if name != "toy"},
    **{name: f"Pretrained: {download.title}" for name, download in PRETRAINED.items()},
    "toy": NAMES["toy"],
}


def best_at_hand() -> str:
    """The vectors to open on when the visitor has chosen none. They never need a download."""
    return next((name for name, download in PRETRAINED.items() if download.cached), REAL)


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
    code = call("Vectors", list(TOY.words), TOY.matrix.astype(float).round(6).tolist())
    return Model(BUILT_IN["toy"], TOY, note=NOTES["toy"], file=code)


_snapshots: dict[str, Model] = {}


def _trained(choice: str, trainer: Trainer) -> Model:
    if choice not in _snapshots:
        language = choice.removeprefix("generated-")
        source = generated_source(language) if language in LANGUAGES else sotu_source()
        groups = word_groups(language) if language in LANGUAGES else familiar_groups(trainer.corpus)
        _snapshots[choice] = Model(
            BUILT_IN[choice], trainer.snapshot(), trainer.settings, groups, note=NOTES[choice], source=source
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
