"""Vectors from a visitor's file, and to one."""

from functools import partial
from typing import Any

import streamlit as st

from lectures_core import limits
from lectures_core.formats import dump_vectors, read_vectors
from lectures_core.formats.notes import Ambiguous
from lectures_core.formats.recognising import Format
from lectures_core.phrases import joined, phrases
from lectures_core.studies.scripts import call
from lectures_core.vectors import Vectors
from pages.lab.uploader import File, uploader
from pages.server.jobs import drop_job, own_call
from pages.server.model import Model
from pages.server.waiting import wait_for
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording

say = Wording(__file__)
phrase = phrases(__file__)

SLOT = "uploaded vectors"
ANSWERS = "answers about uploaded vectors"
UPLOADED_WORDS = 100_000
FORMATS: tuple[Format, ...] = ("text", "binary", "glove")
SAVED_AS: dict[Any, str] = {"text": "vectors.txt", "binary": "vectors.bin", "projector": "projector.zip"}


def upload_vectors() -> Model | None:
    """The model in the visitor's files, once, when they have been read."""
    with st.container(border=True):
        uploads = uploader(say("vector-files"), accept_multiple_files=True, key=SLOT)
        with st.container(horizontal=True):
            limit = st.number_input(
                say("vector-files.limit"),
                1,
                limits.VOCABULARY_WORDS,
                UPLOADED_WORDS,
                10_000,
                width=240,
            )
            labels = {name: say(f"format.{name}" if name else "detect") for name in (None, *FORMATS)}
            format = st.selectbox(say("format"), labels, format_func=labels.__getitem__, width=240)
        if not uploads:
            st.caption(say("vector-files.example"))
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
    result = wait_for(job, say("vectors.reading"))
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
    cut, title = len(read.vectors) == limit, " + ".join(files)
    remarks = [*read.remarks, *(phrase("vector-files.unused", name=name) for name in unread)]
    # What the reader had to answer about a file cannot be said in Python.
    code = call("load_vectors", next(iter(files)), limit=limit if cut else None, format=format)
    title = phrase("vector-files.cut", name=title, count=limit) if cut else title
    return Model(title, read.vectors, note=joined(remarks), file=None if answers else code)


def _ask(doubt: Ambiguous, answers: dict[str, str]) -> None:
    with st.form("vector file question"):
        answer = st.radio(markdown_text(doubt.question), doubt.options, format_func=markdown_text)
        if st.form_submit_button(say("vector-files.read"), type="primary"):
            answers[doubt.question] = answer
            st.rerun()


def offer_files(vectors: Vectors, key: str = "chosen") -> None:
    menu = st.popover(
        say("save"), icon=":material/download:", type="tertiary", on_change="rerun", key=f"save {key}"
    )
    if not menu.open:
        return
    spaced = len(" ".join(vectors.words).encode().split()) > len(vectors)
    for format, name in SAVED_AS.items():
        label, make = say(f"save.{format}"), partial(dump_vectors, vectors, format)
        unfit = vectors.dim < 2 if name.endswith(".zip") else spaced
        menu.download_button(
            label, make, name, on_click="ignore", disabled=unfit, width="stretch", key=f"{name} of {key}"
        )
    if spaced:
        menu.caption(say("save.spaces"))
