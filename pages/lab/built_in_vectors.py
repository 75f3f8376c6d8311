"""Vectors that every visitor shares: trained on a built-in corpus, or downloaded."""

from functools import cache, partial

from lectures_core.corpora import LANGUAGES, familiar_groups, word_groups
from lectures_core.downloads import PRETRAINED, PRETRAINED_WORDS, Download
from lectures_core.explore.built_in import REAL, SETS, TOY, note_on
from lectures_core.formats import load_vectors
from lectures_core.phrases import phrases
from lectures_core.studies.scripts import call
from lectures_core.trained.built_in import trainer_for
from lectures_core.training import Trainer
from pages.lab.corpus_choice import explore_phrase, generated_source, set_title, sotu_source
from pages.lab.downloads import offer_download
from pages.server.jobs import shared_call, shared_model
from pages.server.model import Model
from pages.server.waiting import wait_for

phrase = phrases(__file__)

BUILT_IN: dict[str, str] = {
    **{name: set_title(name) for name in SETS if name != "toy"},
    **{name: phrase("vectors.pretrained", title=download.title) for name, download in PRETRAINED.items()},
    "toy": set_title("toy"),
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
        return wait_for(job, phrase("vectors.reading"))
    trainer = wait_for(
        shared_model(("vectors", choice), partial(trainer_for, choice)), phrase("vectors.making")
    )
    return _trained(choice, trainer) if trainer else None


def _note(choice: str) -> str:
    return explore_phrase(note_on(choice).name)


@cache
def _toy() -> Model:
    code = call("Vectors", list(TOY.words), TOY.matrix.astype(float).round(6).tolist())
    return Model(BUILT_IN["toy"], TOY, note=_note("toy"), file=code)


_snapshots: dict[str, Model] = {}


def _trained(choice: str, trainer: Trainer) -> Model:
    if choice not in _snapshots:
        language = choice.removeprefix("generated-")
        source = generated_source(language) if language in LANGUAGES else sotu_source()
        groups = word_groups(language) if language in LANGUAGES else familiar_groups(trainer.corpus)
        _snapshots[choice] = Model(
            BUILT_IN[choice], trainer.snapshot(), trainer.settings, groups, note=_note(choice), source=source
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
