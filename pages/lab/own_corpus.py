"""A text of the visitor's own: pasted or uploaded."""

import streamlit as st

from lectures_core import limits
from lectures_core.text.corpus import Corpus
from lectures_core.text.reading import ENCODINGS, read_file
from lectures_core.training.jobs import Job
from pages.lab.source import Source
from pages.server.jobs import drop_job, job_in, own_call
from pages.ui.markup import markdown_text

PASTED_CHARACTERS = 1_000_000


def pasted() -> Job[Source] | None:
    text = st.text_area(
        "Your text",
        key="pasted corpus",
        persist_state="session",
        placeholder="English, Russian, Chinese… The more, the better.",
    )
    if len(text) > PASTED_CHARACTERS:
        return Job.refused(
            f"Up to {PASTED_CHARACTERS:,} characters can be pasted. Upload the text as a file."
        )
    if not text:
        return None
    return own_call("pasted corpus", hash(text), lambda: Source("Pasted text", Corpus.from_text(text)))


def uploaded() -> Job[Source] | None:
    slot = "uploaded corpus"
    upload = st.file_uploader("Plain text, gzipped or not", key=slot, on_change=drop_job, args=(slot,))
    if upload is None:
        # The uploader forgets its file when the page is left; the corpus that was read from it stays.
        job = job_in(slot)
        if job and job.result:
            st.caption(f"Still loaded: {markdown_text(job.result.name)}")
        return job
    labels = {"": "Detect", **ENCODINGS}
    encoding = st.selectbox(
        "Encoding", labels, format_func=labels.__getitem__, key=f"encoding {upload.file_id}"
    )

    def read() -> Source:
        file = read_file(upload.getvalue(), encoding)
        guess = ENCODINGS.get(file.encoding, file.encoding) if file.guessed else ""
        note = f"It begins: “{markdown_text(file.preview[:100])}”" if encoding else ""
        corpus = Corpus.from_blocks(file.blocks())
        return Source(upload.name, corpus, note, guessed_encoding=guess, preview=file.preview)

    memory = min(10 * upload.size, 350 * limits.MEGABYTE)
    return own_call(slot, (upload.file_id, encoding), read, memory=memory)
