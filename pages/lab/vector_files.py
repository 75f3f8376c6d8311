"""Vectors from a visitor's file, and to one."""

from functools import partial

import streamlit as st

from lectures_core import limits
from lectures_core.formats import dump_vectors, parse_vectors
from lectures_core.formats.reading import Format
from lectures_core.vectors import Vectors
from pages.server.desks import Model
from pages.server.jobs import (
    drop_job,
    own_call,
    wait_for,
)

UPLOADED_WORDS = 100_000
FORMATS: dict[Format | None, str] = {
    None: "Detect",
    "text": "word2vec text or .vec",
    "binary": "word2vec binary",
    "glove": "GloVe text (no header)",
}


def upload_vectors() -> Model | None:
    """The model in the visitor's file, once, when it has been read."""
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
                UPLOADED_WORDS,
                10_000,
                width=240,
            )
            format = st.selectbox("Format", FORMATS, format_func=FORMATS.__getitem__, width=240)
        if upload is None:
            st.caption("In the text formats, each line is a word and then its numbers:")
            st.code("man 1 0 0\nwoman 1 0.2 0\nking 1 0 1", language=None)
            return None

    def read() -> Model:
        vectors = parse_vectors(upload.getvalue(), limit, format=format)
        return Model(upload.name + (f", first {limit:,} words" if len(vectors) == limit else ""), vectors)

    memory = min(6 * upload.size, 350 * limits.MEGABYTE)
    job = own_call(slot, (upload.file_id, limit, format), read, memory=memory)
    if model := wait_for(job, "Reading the vectors"):
        drop_job(slot)
    return model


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
