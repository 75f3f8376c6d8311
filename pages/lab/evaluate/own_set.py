"""A test set of the visitor's own: its upload, and the choices that say how to read it."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.evaluation.rows import TABLE_BYTES
from lectures_core.limits import MEGABYTE
from lectures_core.text.reading import ENCODINGS
from pages.lab.evaluate.table_view import Choose, show_table, survey
from pages.lab.evaluate.tasks import Task
from pages.lab.widgets import set_widget, settable
from pages.server.jobs import own_call, when_ready
from pages.server.visitor import remembered
from pages.ui.markup import markdown_text

MOMENT_SECONDS = 0.5
READING_BYTES = 100 * MEGABYTE


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    data: bytes = field(compare=False, repr=False)
    choices: Choices = field(default_factory=Choices)

    @property
    def nbytes(self) -> int:
        return len(self.data)

    def read(self, task: Task) -> Any:
        return task.prepare(read_set(self.data, task.layout, self.choices).questions)


def uploaded(task: Task) -> Upload | None:
    return remembered().get(_slot(task))


def choose_upload(task: Task, stage: DeltaGenerator) -> None:
    """The uploader forgets its file on a reload or in another task, so the visitor's desk keeps it."""
    key = f"uploader {task.name}"
    file = st.file_uploader(
        "Your table", key=key, max_upload_size=TABLE_BYTES // MEGABYTE, on_change=_keep, args=(task, key)
    )
    upload = uploaded(task)
    if upload is None:
        stage.markdown(
            f"{task.advice} Commas, semicolons or tabs may separate the cells. A header and other columns "
            "are fine."
        )
        stage.code(task.sample, language=None)
        return
    if not file or file.file_id != upload.id:
        st.caption(f"Still loaded: {markdown_text(upload.name)}")
    choose = partial(_choose, task)
    _choose_encoding(upload, choose)
    job = own_call(
        f"read {task.name}",
        upload,
        partial(survey, upload.data, task.layout, upload.choices),
        memory=READING_BYTES,
    )
    if not job.started:
        job.wait(MOMENT_SECONDS)
    with stage:
        show = partial(show_table, name=upload.name, key=f"table {upload.id}", choose=choose)
        when_ready(job, show, "Reading")


def _slot(task: Task) -> str:
    return f"uploaded {task.name}"


def _keep(task: Task, key: str) -> None:
    if file := st.session_state[key]:
        remembered()[_slot(task)] = Upload(file.file_id, file.name, file.getvalue())


def _choose(task: Task, **choices: Any) -> None:
    if upload := uploaded(task):
        remembered()[_slot(task)] = replace(upload, choices=replace(upload.choices, **choices))


def _choose_encoding(upload: Upload, choose: Choose) -> None:
    labels = {"": "Detect"} | ENCODINGS
    key = f"encoding {upload.id}"
    set_widget(key, upload.choices.encoding or "")
    settable(
        st.selectbox,
        "Encoding",
        labels,
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: choose(encoding=st.session_state[key] or None),
    )
