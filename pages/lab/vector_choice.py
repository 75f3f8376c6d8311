"""Choosing the vectors to look at: trained in this visit, built in, downloaded or uploaded."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core import limits
from lectures_core.corpora import LANGUAGES, familiar_groups, generated_corpus, sotu_corpus, word_groups
from lectures_core.downloads import PRETRAINED
from lectures_core.formats import dump_vectors, load_vectors, parse_vectors
from lectures_core.formats.reading import Format
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, Trainer, create_trainer
from lectures_core.training.jobs import Job
from lectures_core.vectors import Vectors
from pages.lab.downloads import offer_download
from pages.lab.links import linked
from pages.lab.widgets import settable
from pages.server.desks import Model
from pages.server.jobs import (
    drop_job,
    keep_model,
    own_call,
    own_models,
    shared_call,
    shared_model,
    when_ready,
)

T = TypeVar("T")

KEY = "vectors"
# Rarer words add little to a lesson, and a server holds the table for everybody.
PRETRAINED_WORDS = 100_000
MOMENT_SECONDS = 0.5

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
FORMATS: dict[Format | None, str] = {
    None: "Detect",
    "text": "word2vec text or .vec",
    "binary": "word2vec binary",
    "glove": "GloVe text (no header)",
}


def choose_vectors(stage: DeltaGenerator) -> Model | None:
    """The chosen vectors. Until there are any, `stage` shows a progress bar, a download or the uploader."""
    own = {f"own {model.name}": model for model in own_models()}
    labels = {key: model.name for key, model in own.items()} | BUILT_IN | {"upload": "Upload a file…"}
    newest = next(iter(own), None)
    wanted = linked(KEY, BUILT_IN) or st.session_state.pop("next vectors", None)
    if newest and newest not in st.session_state.get("vectors seen", ()):
        wanted = wanted or newest
    st.session_state["vectors seen"] = set(own)
    if wanted in labels:
        st.session_state[KEY] = wanted
    choice = settable(
        st.selectbox, "Vectors", labels, format_func=labels.__getitem__, key=KEY, persist_state="session"
    )

    with stage:
        if choice == "upload":
            _upload()
            return None
        model = own[choice] if choice in own else _built_in(choice)
    if model:
        note = NOTES.get(choice, "")
        if choice in PRETRAINED:
            note = f"{PRETRAINED[choice].credit}. Licence: {PRETRAINED[choice].licence}."
        st.caption(f"{len(model.vectors):,} words × {model.vectors.dim} numbers. {note}")
    return model


def switch_vectors(choice: str) -> None:
    st.session_state["next vectors"] = choice


def vectors_in_link() -> str | None:
    """A visitor's own vectors cannot travel in a link."""
    return st.session_state[KEY] if st.session_state[KEY] in BUILT_IN else None


def offer_files(vectors: Vectors) -> None:
    files = {
        "word2vec text": (partial(dump_vectors, vectors, "text"), "vectors.txt"),
        "word2vec binary": (partial(dump_vectors, vectors, "binary"), "vectors.bin"),
        "Embedding Projector TSV": (partial(dump_vectors, vectors, "projector"), "projector.zip"),
    }
    menu = st.popover("Save vectors", icon=":material/download:", type="tertiary", on_change="rerun")
    if not menu.open:
        return
    spaced = len(" ".join(vectors.words).encode().split()) > len(vectors)
    for label, (make, name) in files.items():
        unfit = vectors.dim < 2 if name.endswith(".zip") else spaced
        menu.download_button(label, make, name, on_click="ignore", disabled=unfit, width="stretch")
    if spaced:
        menu.caption("Some of these words hold a space, which word2vec files cannot carry.")


def _built_in(choice: str) -> Model | None:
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


def wait_for(job: Job[T], label: str) -> T | None:
    if not job.started:
        job.wait(MOMENT_SECONDS)
    ready: list[T] = []
    when_ready(job, ready.append, label)
    return ready[0] if ready else None


@cache
def _toy() -> Model:
    return Model(BUILT_IN["toy"], Vectors(TOY, list(TOY.values())))


def _skip_gram(read: Callable[[], Corpus]) -> Trainer:
    corpus = read()
    return create_trainer(corpus, Settings.for_corpus(corpus))


_snapshots: dict[str, Model] = {}


def _trained(choice: str, trainer: Trainer) -> Model:
    if choice not in _snapshots:
        language = choice.removeprefix("generated-")
        groups = word_groups(language) if language in LANGUAGES else familiar_groups(trainer.corpus)
        _snapshots[choice] = Model(BUILT_IN[choice], trainer.snapshot(), trainer.settings, groups)
    return _snapshots[choice]


def _pretrained(choice: str, path: Path) -> Model:
    return Model(PRETRAINED[choice].title, load_vectors(path, PRETRAINED_WORDS), groups=word_groups("en"))


def _upload() -> None:
    """A file that has been read joins the visitor's models, and is then chosen as the newest."""
    slot = "uploaded vectors"
    with st.container(border=True):
        upload = st.file_uploader(
            "word2vec text or binary, GloVe text or fastText .vec, gzipped or not. Only you will see it.",
            key=slot,
        )
        with st.container(horizontal=True):
            limit = st.number_input(
                "Read at most this many words",
                1,
                limits.VOCABULARY_WORDS,
                PRETRAINED_WORDS,
                10_000,
                width=240,
            )
            format = st.selectbox("Format", FORMATS, format_func=FORMATS.__getitem__, width=240)
        if upload is None:
            st.caption("In the text formats, each line is a word and then its numbers:")
            st.code("man 1 0 0\nwoman 1 0.2 0\nking 1 0 1", language=None)
            return

    def read() -> Model:
        vectors = parse_vectors(upload.getvalue(), limit, format=format)
        return Model(upload.name + (f", first {limit:,} words" if len(vectors) == limit else ""), vectors)

    memory = min(6 * upload.size, 350 * limits.MEGABYTE)
    job = own_call(slot, (upload.file_id, limit, format), read, memory=memory)
    if model := wait_for(job, "Reading the vectors"):
        drop_job(slot)
        keep_model(model)
        switch_vectors(f"own {model.name}")
        st.rerun()
