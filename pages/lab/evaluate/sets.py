"""Choosing each task's test set (built in, downloaded or uploaded), and scoring the vectors on it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, ref

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lectures_core.corpora import LANGUAGES, language_name
from lectures_core.evaluation.rows import WORKING_BYTES
from lectures_core.training.jobs import Job
from lectures_core.vectors import Vectors
from pages.lab.downloads import offer_download
from pages.lab.evaluate.own_set import choose_upload, uploaded
from pages.lab.evaluate.tasks import TASKS, Task, read_download
from pages.lab.links import linked
from pages.lab.widgets import outlive_reload, settable
from pages.server.jobs import own_call
from pages.server.waiting import allow_a_moment
from pages.ui.wording import Wording, shown

say = Wording(__file__)

# Most of a class looks at the same vectors, so each built-in score is worked out once.
_built_in_scores: WeakKeyDictionary[Vectors, dict[Hashable, Job[Any]]] = WeakKeyDictionary()


def _key(task: Task, language: str) -> str:
    return f"test set {task.name} {language}"


def _chosen(task: Task, language: str) -> str:
    return st.session_state.get(_key(task, language), language)


def set_in_link(task: Task, language: str) -> str:
    return _chosen(task, language)


def choose_set(task: Task, language: str, stage: DeltaGenerator) -> None:
    """`stage` shows the download or the uploader, if the set needs one."""
    codes = sorted(LANGUAGES, key=lambda code: code != language)
    labels = {code: say("set.built-in", language=language_name(code)) for code in codes}
    labels |= {name: shown(download.title) for name, download in task.downloads.items()}
    labels["upload"] = say("set.upload")
    key = _key(task, language)
    # The link names this task's set, but every task's score is on the page.
    outlive_reload(*(_key(each, language) for each in TASKS.values()))
    if (wanted := st.session_state.pop("linked set", None)) in labels:
        st.session_state[key] = wanted
    choice = settable(
        st.selectbox, say("set"), labels, format_func=labels.__getitem__, key=key, persist_state="session"
    )
    if choice in LANGUAGES:
        st.caption(say(f"caveat.{task.name}" if task.name in ("pairs", "classifier") else "caveat"))
    elif choice == "upload":
        choose_upload(task, stage)
    else:
        with st.container() if task.downloads[choice].cached else stage:
            offer_download(task.downloads[choice], key=f"download-{choice}")


def read_link(task: Task) -> None:
    """The set waits here, since the vectors may take a few reruns to arrive."""
    if wanted := linked("set", [*LANGUAGES, *task.downloads, "upload"]):
        st.session_state["linked set"] = wanted


def outcome(task: Task, language: str, vectors: Vectors, limit: int) -> Job[Any] | None:
    """The score on the chosen set, or None while that set is still to be downloaded or uploaded."""
    choice = _chosen(task, language)
    if choice in LANGUAGES:
        scores, key = _built_in_scores.setdefault(vectors, {}), (task.name, choice, limit)
        if key not in scores:
            scores[key] = _at_once(lambda: task.score(vectors, task.built_in(choice), limit))
        return scores[key]
    read: Callable[[], Any]
    source: Hashable
    if choice == "upload" and (upload := uploaded(task)):
        source, read = upload, partial(upload.read, task)
    elif choice != "upload" and task.downloads[choice].cached:
        source, read = choice, partial(read_download, task, task.downloads[choice].paths)
    else:
        return None
    job = own_call(
        f"score {task.name}",
        (source, ref(vectors), limit),
        lambda: task.score(vectors, read(), limit),
        memory=WORKING_BYTES,
    )
    allow_a_moment(job)
    return job


def _at_once(function: Callable[[], Any]) -> Job[Any]:
    """The built-in sets take milliseconds: too little to queue behind other visitors' training."""
    job = Job(function)
    job.run()
    job.end()
    return job
