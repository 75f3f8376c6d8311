"""A test set of the visitor's own: its upload, and the choices that say how to read it."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.evaluation.rows import TABLE_BYTES, WORKING_BYTES
from lectures_core.limits import MEGABYTE
from lectures_core.text.reading import ENCODINGS
from pages.lab.evaluate.table_view import Choose, show_table, survey
from pages.lab.evaluate.tasks import Task
from pages.lab.uploader import uploader
from pages.lab.widgets import set_widget, settable
from pages.server.jobs import own_call
from pages.server.visitor import remembered
from pages.server.waiting import allow_a_moment, when_ready
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say = Wording(__file__)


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
    files = uploader(say("upload"), key=f"uploader {task.name}", max_upload_size=TABLE_BYTES // MEGABYTE)
    upload = uploaded(task)
    if files and (upload is None or upload.id != files[0].id):
        upload = remembered()[_slot(task)] = Upload(files[0].id, files[0].name, files[0].read())
    if upload is None:
        stage.markdown(say("upload.advice", rows=say(f"{task.name}.rows")))
        stage.code(say(f"{task.name}.sample"), language=None)
        return
    if not files:
        st.caption(say("upload.still-loaded", name=markdown_text(upload.name)))
    choose = partial(_choose, task)
    _choose_encoding(upload, choose)
    job = own_call(
        f"read {task.name}",
        upload,
        partial(survey, upload.data, task.layout, upload.choices),
        memory=WORKING_BYTES,
    )
    allow_a_moment(job)
    with stage:
        show = partial(show_table, name=upload.name, key=f"table {upload.id}", choose=choose)
        when_ready(job, show, say("upload.reading"))


def _slot(task: Task) -> str:
    return f"uploaded {task.name}"


def _choose(task: Task, **choices: Any) -> None:
    if upload := uploaded(task):
        remembered()[_slot(task)] = replace(upload, choices=replace(upload.choices, **choices))


def _choose_encoding(upload: Upload, choose: Choose) -> None:
    labels = {"": say("encoding.detect")} | {name: shown(title) for name, title in ENCODINGS.items()}
    key = f"encoding {upload.id}"
    set_widget(key, upload.choices.encoding or "")
    settable(
        st.selectbox,
        say("encoding"),
        labels,
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: choose(encoding=st.session_state[key] or None),
    )
