"""Choosing each task's test set (built in, downloaded or uploaded), and scoring the vectors on it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, ref

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.corpora import LANGUAGES
from lectures_core.errors import InputError
from lectures_core.evaluation.tables import TABLE_BYTES
from lectures_core.limits import MEGABYTE
from lectures_core.text.reading import ENCODINGS, read_file
from lectures_core.training.jobs import Job
from lectures_core.vectors import Vectors
from pages.lab.downloads import offer_download
from pages.lab.evaluate.tasks import Task, read_download
from pages.lab.links import linked
from pages.lab.widgets import settable
from pages.server.jobs import own_call
from pages.ui.markup import markdown_text

MOMENT_SECONDS = 0.5
WORKING_BYTES = 100 * MEGABYTE
CAVEATS = {
    "analogies": "Written for this app by a model. Too small to rank models.",
    "pairs": "Written and rated for this app by a model. Too small to rank models.",
    "classifier": "Generated for this app: one word in each sentence gives its topic away. The words come "
    "from the generated corpus, which favours its vectors.",
}


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    data: bytes
    encoding: str | None = None


# Most of a class looks at the same vectors, so each built-in score is worked out once.
_built_in_scores: WeakKeyDictionary[Vectors, dict[Hashable, Job[Any]]] = WeakKeyDictionary()


def _key(task: Task, language: str) -> str:
    return f"test set {task.name} {language}"


def _chosen(task: Task, language: str) -> str:
    return st.session_state.get(_key(task, language), language)


def set_in_link(task: Task, language: str) -> str | None:
    return None if (choice := _chosen(task, language)) in (language, "upload") else choice


def choose_set(task: Task, language: str, stage: DeltaGenerator) -> None:
    """`stage` shows the download or the uploader, if the set needs one."""
    codes = sorted(LANGUAGES, key=lambda code: code != language)
    labels = {code: f"Built in, {LANGUAGES[code]}" for code in codes}
    labels |= {name: download.title for name, download in task.downloads.items()}
    key = _key(task, language)
    if (wanted := st.session_state.pop("linked set", None)) in labels:
        st.session_state[key] = wanted
    labels["upload"] = "Upload a table…"
    choice = settable(
        st.selectbox, "Test set", labels, format_func=labels.__getitem__, key=key, persist_state="session"
    )
    if choice in LANGUAGES:
        st.caption(CAVEATS.get(task.name, CAVEATS["analogies"]))
    elif choice == "upload":
        _choose_upload(task, stage)
    else:
        with st.container() if task.downloads[choice].cached else stage:
            offer_download(task.downloads[choice], key=f"download-{choice}")


def read_link(task: Task) -> None:
    """The set waits here, since the vectors may take a few reruns to arrive."""
    if wanted := linked("set", [*LANGUAGES, *task.downloads]):
        st.session_state["linked set"] = wanted


def _choose_upload(task: Task, stage: DeltaGenerator) -> None:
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


def outcome(task: Task, language: str, vectors: Vectors, limit: int) -> Job[Any] | None:
    """The score on the chosen set, or None while that set is still to be downloaded or uploaded."""
    choice = _chosen(task, language)
    if choice in LANGUAGES:
        scores, key = _built_in_scores.setdefault(vectors, {}), (task.name, choice, limit)
        if key not in scores:
            scores[key] = _at_once(lambda: task.score(vectors, task.built_in(choice), limit))
        return scores[key]
    read: Callable[[], Any]
    if choice == "upload" and (upload := st.session_state.get(f"uploaded {task.name}")):
        source, read = (upload.id, upload.encoding), partial(task.read, upload.data, upload.encoding)
    elif choice != "upload" and task.downloads[choice].cached:
        source, read = (choice, None), partial(read_download, task, task.downloads[choice].paths)
    else:
        return None
    job = own_call(
        f"score {task.name}",
        (source, ref(vectors), limit),
        lambda: task.score(vectors, read(), limit),
        memory=WORKING_BYTES,
    )
    if not job.started:
        job.wait(MOMENT_SECONDS)
    return job


def _at_once(function: Callable[[], Any]) -> Job[Any]:
    """The built-in sets take milliseconds: too little to queue behind other visitors' training."""
    job = Job(function)
    job.take_turn()
    job.end()
    return job
