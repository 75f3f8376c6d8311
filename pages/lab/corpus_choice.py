"""Choosing the text to train on: built in, pasted, uploaded or downloaded."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial

import streamlit as st

from lectures_core import limits
from lectures_core.corpora import LANGUAGES, familiar_groups, generated_corpus, sotu_corpus
from lectures_core.corpora.generated import Topic, topics
from lectures_core.downloads import CORPORA
from lectures_core.text.corpus import Corpus
from lectures_core.text.reading import ENCODINGS, read_file
from lectures_core.training.jobs import Job
from pages.lab.downloads import offer_download
from pages.lab.widgets import settable
from pages.server.jobs import drop_job, job_in, own_call, shared_call, when_ready
from pages.ui.markup import markdown_text
from pages.ui.navigation import just_arrived

PASTED_CHARACTERS = 1_000_000
# Text that is read this quickly appears without a progress bar flashing first.
MOMENT_SECONDS = 0.3

CHOICES = {
    **{f"generated-{code}": f"Generated {name}" for code, name in LANGUAGES.items()},
    "sotu": "State of the Union",
    "paste": "Paste a text…",
    "upload": "Upload a file…",
    **{name: download.title for name, download in CORPORA.items()},
}


@dataclass(frozen=True, eq=False)
class Source:
    """A corpus, and what is known to be worth watching in it. Its name may be the visitor's own text."""

    name: str
    corpus: Corpus
    note: str = ""
    topics: tuple[Topic, ...] = ()
    guessed_encoding: str = ""
    preview: str = ""

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        planted = {name: words for topic in self.topics for name, words in topic.groups.items()}
        return planted or familiar_groups(self.corpus)

    @cached_property
    def glosses(self) -> dict[str, str]:
        return {word: english for topic in self.topics for word, english in topic.glosses.items()}

    @property
    def nbytes(self) -> int:
        return self.corpus.ids.nbytes + self.corpus.starts.nbytes + 80 * len(self.corpus.vocabulary)


def choose_corpus() -> Source | None:
    """The chosen corpus, once it has been read. The choice is shared by the lab's pages."""
    if just_arrived() and st.query_params.get("corpus") in CHOICES:
        st.session_state["corpus"] = st.query_params["corpus"]
    choice = settable(
        st.selectbox,
        "Corpus",
        CHOICES,
        format_func=CHOICES.__getitem__,
        key="corpus",
        persist_state="session",
    )
    if choice.startswith("generated-"):
        return _described(generated_source(choice.removeprefix("generated-")))
    readers: dict[str, Callable[[], Job[Source] | None]] = {
        "sotu": _sotu,
        "paste": _pasted,
        "upload": _uploaded,
    }
    job = readers.get(choice, partial(_downloaded, choice))()
    if job is None:
        return None
    if not job.started or choice == "paste":
        job.wait(MOMENT_SECONDS)
    ready: list[Source] = []
    when_ready(job, ready.append, "Reading the text")
    return _described(ready[0]) if ready else None


def corpus_in_link() -> str | None:
    """A visitor's own text cannot travel in a link."""
    choice = st.session_state["corpus"]
    return None if choice in ("paste", "upload") else choice


def _described(source: Source) -> Source:
    corpus = source.corpus
    left_out = f" Left out for their length: {corpus.overlong:,}." if corpus.overlong else ""
    st.caption(f"{len(corpus):,} tokens, {len(corpus.vocabulary):,} distinct.{left_out} {source.note}")
    if source.guessed_encoding:
        st.warning(
            f"The encoding was guessed as {source.guessed_encoding}. If this looks wrong, choose another: "
            f"“{markdown_text(source.preview[:100])}”"
        )
    return source


@cache
def generated_source(language: str) -> Source:
    note = "Made from sentence patterns, so its structure is known."
    name = CHOICES[f"generated-{language}"]
    return Source(name, generated_corpus(language), note, topics(language))


def _sotu() -> Job[Source]:
    note = "Real speeches since 1790, in the language of their day. From the American Presidency Project."
    return shared_call("sotu source", lambda: Source(CHOICES["sotu"], sotu_corpus(), note))


def _pasted() -> Job[Source] | None:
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


def _uploaded() -> Job[Source] | None:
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


def _downloaded(name: str) -> Job[Source] | None:
    download = CORPORA[name]
    path = offer_download(download, key=f"corpus-{name}")
    if path is None:
        return None
    return shared_call(("corpus", name), lambda: Source(download.title, Corpus.from_file(path)))
