"""A text of the visitor's own: pasted or uploaded."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

import streamlit as st

from lectures_core import limits
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.studies.scripts import Code, call
from lectures_core.text.corpus import Corpus
from lectures_core.text.prose import FORMATS, Prose
from lectures_core.text.reading import ENCODINGS
from lectures_core.training.jobs import Job
from pages.lab.uploader import File, uploader
from pages.lab.widgets import outlive_reload, settable
from pages.server.jobs import drop_job, job_in, own_call
from pages.server.source import Source
from pages.server.waiting import wait_for
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say = Wording(__file__)
phrase = phrases(__file__)

PASTED_CHARACTERS = 1_000_000
PASTED, UPLOADED = "pasted corpus", "uploaded corpus"
CHOICES = ("encoding", "format", "column")


@dataclass(frozen=True)
class Question:
    """Why a table could not be read, and the columns among which the visitor can choose."""

    text: str
    columns: tuple[str, ...]


def pasted(suffix: str = "") -> Job[Source] | None:
    """A page that takes a second text gives it a `suffix`, for its widgets, its job and its file."""
    slot, file = PASTED + suffix, f"pasted{suffix}.txt"
    text = st.text_area(
        say("paste"),
        key=slot,
        persist_state="session",
        placeholder=say("paste.placeholder"),
        on_change=_forget,
        args=(slot, *CHOICES),
    )
    if len(text) > PASTED_CHARACTERS:
        return Job.refused(phrase("paste.too-long", most=PASTED_CHARACTERS))
    which = "second " if suffix else ""
    # not shown: a comment of the exported script.
    saved = Code(f"Path({file!r}).read_text(encoding='utf-8')", (f"Save the {which}pasted text as {file}.",))
    code = partial(call, "Corpus.from_text", saved)
    name = phrase("paste.name")
    return _read(slot, hash(text), name, partial(Prose.from_text, text), code) if text else None


def uploaded(suffix: str = "") -> Job[Source] | None:
    slot = UPLOADED + suffix
    drop = partial(_drop_upload, slot)
    outlive_reload(f"corpus folder{suffix}")
    folder = settable(st.toggle, say("texts.folder"), key=f"corpus folder{suffix}", on_change=drop)
    uploads = uploader(
        say("texts"),
        accept_multiple_files="directory" if folder else True,
        key=f"{slot} {folder}",
        on_change=drop,
    )
    if uploads is None:
        return None
    if not uploads:
        # The uploader forgets its files when the page is left; the corpus that was read from them stays.
        job = job_in(slot)
        if job and isinstance(job.result, Source):
            st.caption(say("texts.still-loaded", name=markdown_text(job.result.name)))
        return None if job and isinstance(job.result, Question) else job
    if (size := sum(upload.size for upload in uploads)) > limits.UPLOAD_BYTES:
        most = limits.UPLOAD_BYTES // limits.MEGABYTE
        return Job.refused(phrase("texts.too-large", most=most))
    encoding = _choose(slot, "encoding", ENCODINGS)
    key = (*(upload.id for upload in uploads), encoding)
    memory = min(10 * size, limits.READING_BYTES)
    # not shown: a comment of the exported script.
    several = Code(f"'texts{suffix}'", (f"Put the uploaded files in a folder called texts{suffix}.",))
    path = uploads[0].name if len(uploads) == 1 else several
    code = partial(call, "Corpus.from_file", path, encoding=encoding or None)
    return _read(slot, key, _name(uploads), partial(_open, uploads, encoding), code, memory)


def _read(
    slot: str,
    key: Hashable,
    name: str,
    open_prose: Callable[[str, str], Prose],
    code: Callable[..., Code],
    memory: int = 0,
) -> Job[Source] | None:
    """The finished job. Until then its progress, its error or its question is shown."""
    read_as = _choose(slot, "format", FORMATS, on_change=partial(_forget, slot, "column"))
    outlive_reload(f"{slot} column")
    column = st.session_state.get(f"{slot} column", "")

    def read() -> Source | Question:
        prose = open_prose(read_as, column)
        try:
            reading = code(read_as=read_as or None, column=column or None)
            return Source(name, Corpus.from_prose(prose), reading, is_own=True)
        except InputError as error:
            if prose.columns:
                return Question(str(error), tuple(prose.columns))
            raise

    job: Job = own_call(
        slot, (key, read_as, column), read, memory=memory, name=name, again=phrase("texts.again")
    )
    chooser, outcome = st.container(), wait_for(job, say("reading-text"))
    columns: Sequence[str] = [column] if column else []
    if isinstance(outcome, Question):
        st.warning(markdown_text(outcome.text))
        columns = outcome.columns
    elif outcome:
        columns = outcome.corpus.report.columns
    if columns:
        with chooser:
            _choose(slot, "column", {name: name for name in columns})
    return job if isinstance(outcome, Source) else None


def _choose(
    slot: str,
    choice: str,
    options: Mapping[str, str],
    on_change: Callable[[], None] | None = None,
) -> str:
    """One of the options, or "" to have it worked out."""
    labels = {"": say("detect")} | {option: shown(label) for option, label in options.items()}
    key = f"{slot} {choice}"
    outlive_reload(key)
    return settable(
        st.selectbox,
        say(f"reading.{choice}"),
        labels,
        format_func=labels.get,
        key=key,
        persist_state="session",
        on_change=on_change,
    )


def _forget(slot: str, *choices: str) -> None:
    """What was chosen for one text must not be applied to the next."""
    for choice in choices:
        st.session_state[f"{slot} {choice}"] = ""


def _drop_upload(slot: str) -> None:
    drop_job(slot)
    _forget(slot, *CHOICES)


def _open(uploads: Sequence[File], encoding: str, read_as: str, column: str) -> Prose:
    files = uploads[0].read() if len(uploads) == 1 else _by_name(uploads)
    return Prose.from_files(files, encoding, read_as, column)


def _by_name(uploads: Sequence[File]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for number, upload in enumerate(uploads, 1):
        files[f"{upload.name} ({number})" if upload.name in files else upload.name] = upload.read()
    return files


def _name(uploads: Sequence[File]) -> str:
    """The file's or the folder's."""
    first, *others = dict.fromkeys(
        PurePosixPath(upload.name).parts[0] if upload.name else phrase("texts.unnamed") for upload in uploads
    )
    return phrase("texts.several", first=first, count=len(others)) if others else first
