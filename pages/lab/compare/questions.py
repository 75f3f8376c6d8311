"""Choosing what the models are asked: the task, and its test set, built in, downloaded or uploaded."""

from typing import Any, NamedTuple

import streamlit as st

from lectures_core.downloads import Download
from lectures_core.evaluation import account
from lectures_core.evaluation.reading import Choices
from lectures_core.lessonkit.messages import Case
from lectures_core.lessonkit.writer import Html
from lectures_core.phrases import phrases
from lectures_core.studies.scores.exam import Exam, Sets
from lectures_core.studies.scripts import Code
from pages.lab.downloads import file_in_python, offer_download
from pages.lab.evaluate.own_set import Upload, choose_upload, uploaded
from pages.lab.evaluate.tasks import TASKS, read_download
from pages.lab.links import linked
from pages.lab.widgets import outlive_reload, settable
from pages.ui.component import prose
from pages.ui.wording import Wording, shown

TASK = "compare task"

say, phrase = Wording(__file__), phrases(__file__)


class ChosenSets(NamedTuple):
    """None is the built-in set."""

    analogies: Download | Upload | None = None
    pairs: Download | Upload | None = None

    def read(self) -> Sets:
        return Sets(*map(self._questions, self._fields))

    def title(self, task: str) -> str:
        chosen = getattr(self, task)
        return (
            chosen.name if isinstance(chosen, Upload) else chosen.title if chosen else phrase("built-in-set")
        )

    def asked(self, exam: Exam, task: str, *, sizes: bool = False) -> Html:
        paper = exam.papers[task]
        return say.html(
            "asked",
            task=Case(task),
            shared=len(paper.questions),
            total=paper.total,
            set=self.title(task),
            sizes=sizes,
        )

    @property
    def titles(self) -> dict[str, str]:
        """For a file's settings."""
        return {f"{task} set": self.title(task) for task in self._fields}

    @property
    def in_python(self) -> dict[str, Code]:
        return {task: _in_python(chosen) for task, chosen in self._asdict().items() if chosen}

    def _questions(self, task: str) -> Any:
        chosen = getattr(self, task)
        if isinstance(chosen, Upload):
            with account.about(chosen.name):
                return chosen.read(TASKS[task])
        return chosen and read_download(TASKS[task], chosen.paths)


def choose_task() -> str:
    if wanted := linked("task", ChosenSets._fields):
        st.session_state[TASK] = wanted
    return settable(
        st.segmented_control,
        say("task"),
        ChosenSets._fields,
        default="analogies",
        required=True,
        format_func=lambda task: say(f"task.{task}"),
        key=TASK,
        label_visibility="collapsed",
        persist_state="session",
    )


def choose_sets() -> ChosenSets | None:
    """None while a set is still to be downloaded or uploaded."""
    with st.popover(say("test-sets"), width="stretch"):
        choices = {task: _choose_set(task) for task in ChosenSets._fields}
    chosen: dict[str, Download | Upload | None] = {}
    for task, choice in choices.items():
        download = TASKS[task].downloads.get(choice)
        chosen[task] = uploaded(TASKS[task]) if choice == "upload" else download
        if download and not download.cached:
            offer_download(download, key="download test set")
            return None
        if choice == "upload" and not chosen[task]:
            prose(say.html("set.waiting"), key="set-waiting")
            return None
    return ChosenSets(**chosen)


def _choose_set(task: str) -> str:
    titles = {name: shown(download.title) for name, download in TASKS[task].downloads.items()}
    titles = {"built-in": say("set.built-in"), **titles, "upload": say("set.upload")}
    outlive_reload(key := f"compare {task} set")
    choice = settable(
        st.selectbox,
        say(f"task.{task}"),
        titles,
        format_func=titles.__getitem__,
        key=key,
        persist_state="session",
    )
    if choice == "upload":
        uploader, table = st.container(), st.container()
        with uploader:
            choose_upload(TASKS[task], table)
    return choice


def _in_python(chosen: Download | Upload) -> Code:
    if isinstance(chosen, Download):
        return file_in_python(chosen)
    # not shown: a comment of the exported script.
    tidy = f"Save {chosen.name} as UTF-8, with only the rows and columns that you chose, in their order."
    return Code(repr(chosen.name), (tidy,) * (chosen.choices != Choices()))
