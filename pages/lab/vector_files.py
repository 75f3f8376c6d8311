"""Vectors from a visitor's file, and to one."""

from functools import partial

import streamlit as st

from lectures_core import limits
from lectures_core.formats import dump_vectors, read_vectors
from lectures_core.formats.notes import Ambiguous
from lectures_core.formats.recognising import Format
from lectures_core.studies.scripts import call
from lectures_core.vectors import Vectors
from pages.lab.uploader import File, uploader
from pages.server.jobs import drop_job, own_call
from pages.server.model import Model
from pages.server.waiting import wait_for
from pages.ui.markup import markdown_text

SLOT = "uploaded vectors"
ANSWERS = "answers about uploaded vectors"
UPLOADED_WORDS = 100_000
FORMATS: dict[Format | None, str] = {
    None: "Detect",
    "text": "word2vec text or .vec",
    "binary": "word2vec binary",
    "glove": "GloVe text (no header)",
}


def upload_vectors() -> Model | None:
    """The model in the visitor's files, once, when they have been read."""
    with st.container(border=True):
        uploads = uploader(
            "word2vec, GloVe, fastText .vec or CSV, compressed or not, or both of the Embedding Projector's "
            "files. Only you will see them.",
            accept_multiple_files=True,
            key=SLOT,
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
        if not uploads:
            st.caption("In the text formats, each line is a word and then its numbers:")
            st.code("man 1 0 0\nwoman 1 0.2 0\nking 1 0 1", language=None)
            return None
    # A later upload takes the place of an earlier one, except that the Projector's files are two.
    newest = uploads[-1]
    pair = [upload for upload in uploads if ".tsv" in upload.name and ".tsv" in newest.name]
    files = {upload.name: upload for upload in pair or [newest]}
    unread = [upload.name for upload in uploads if upload.name not in files]

    # Answers belong to these very files.
    ids = tuple(upload.id for upload in uploads)
    if st.session_state.get(ANSWERS, (None,))[0] != ids:
        st.session_state[ANSWERS] = ids, {}
    answers = st.session_state[ANSWERS][1]
    read = partial(_read, files, unread, limit, format, dict(answers))
    key = (ids, limit, format, *answers.items())
    memory = min(6 * sum(file.size for file in files.values()), limits.READING_BYTES)
    job = own_call(SLOT, key, read, memory=memory)
    result = wait_for(job, "Reading the vectors")
    if isinstance(result, Ambiguous):
        _ask(result, answers)
        return None
    if result:
        drop_job(SLOT)
    return result


def _read(
    files: dict[str, File], unread: list[str], limit: int, format: Format | None, answers: dict[str, str]
) -> Model | Ambiguous:
    try:
        contents = {name: file.read() for name, file in files.items()}
        read = read_vectors(contents, limit, format=format, answers=answers)
    except Ambiguous as doubt:
        return doubt.with_traceback(None)  # The job outlives this call, and should not hold the files.
    cut = f", first {limit:,} words" if len(read.vectors) == limit else ""
    remarks = [*read.remarks, *(f"“{name}” was not used." for name in unread)]
    # What the reader had to answer about a file cannot be said in Python.
    code = call("load_vectors", next(iter(files)), limit=limit if cut else None, format=format)
    return Model(
        " + ".join(files) + cut, read.vectors, note=" ".join(remarks), file=None if answers else code
    )


def _ask(doubt: Ambiguous, answers: dict[str, str]) -> None:
    with st.form("vector file question"):
        answer = st.radio(markdown_text(doubt.question), doubt.options, format_func=markdown_text)
        if st.form_submit_button("Read the vectors", type="primary"):
            answers[doubt.question] = answer
            st.rerun()


def offer_files(vectors: Vectors, key: str = "chosen") -> None:
    files = {
        "word2vec text": (partial(dump_vectors, vectors, "text"), "vectors.txt"),
        "word2vec binary": (partial(dump_vectors, vectors, "binary"), "vectors.bin"),
        "Embedding Projector TSV": (partial(dump_vectors, vectors, "projector"), "projector.zip"),
    }
    menu = st.popover(
        "Save vectors", icon=":material/download:", type="tertiary", on_change="rerun", key=f"save {key}"
    )
    if not menu.open:
        return
    spaced = len(" ".join(vectors.words).encode().split()) > len(vectors)
    for label, (make, name) in files.items():
        unfit = vectors.dim < 2 if name.endswith(".zip") else spaced
        menu.download_button(
            label, make, name, on_click="ignore", disabled=unfit, width="stretch", key=f"{name} of {key}"
        )
    if spaced:
        menu.caption("Some of these words hold a space, which word2vec files cannot carry.")
