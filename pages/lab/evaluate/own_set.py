"""A test set of the visitor's own."""

from dataclasses import dataclass, replace
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.errors import InputError
from lectures_core.evaluation.tables import TABLE_BYTES
from lectures_core.limits import MEGABYTE
from lectures_core.text.reading import ENCODINGS, read_file
from pages.lab.evaluate.tasks import Task
from pages.ui.markup import markdown_text


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    data: bytes
    encoding: str | None = None

    def read(self, task: Task) -> Any:
        return task.read(self.data, self.encoding)


def uploaded(task: Task) -> Upload | None:
    return st.session_state.get(f"uploaded {task.name}")


def choose_upload(task: Task, stage: DeltaGenerator) -> None:
    """The uploader forgets its file when another task is opened, so the file is kept apart."""
    slot = f"uploaded {task.name}"
    file = st.file_uploader(
        "Your table", key=f"uploader {task.name}", max_upload_size=TABLE_BYTES // MEGABYTE
    )
    upload: Upload | None = st.session_state.get(slot)
    if file and (upload is None or upload.id != file.file_id):
        upload = st.session_state[slot] = Upload(file.file_id, file.name, file.getvalue())
    if upload is None:
        stage.markdown(
            f"{task.layout} Commas, semicolons or tabs may separate the cells, and a header is fine."
        )
        stage.code(task.sample, language=None)
        return
    if not file:
        st.caption(f"Still loaded: {markdown_text(upload.name)}")
    labels = {None: "Detect"} | ENCODINGS
    encoding = st.selectbox(
        "Encoding",
        labels,
        format_func=labels.__getitem__,
        key=f"encoding {upload.id}",
        persist_state="session",
    )
    st.session_state[slot] = replace(upload, encoding=encoding)
    try:
        text = read_file(upload.data, encoding)
    except InputError:
        return  # Scoring reports it.
    if text.guessed:
        st.warning(
            f"The encoding was guessed as {ENCODINGS.get(text.encoding, text.encoding)}. If this looks "
            f"wrong, choose another: “{markdown_text(text.preview[:80])}”"
        )
