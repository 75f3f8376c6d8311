"""Choosing the text to train on: built in, pasted, uploaded or downloaded."""

from collections.abc import Callable
from functools import cache, partial

import streamlit as st

from lectures_core import explore
from lectures_core.corpora import LANGUAGES, generated_corpus, sotu_corpus
from lectures_core.corpora.generated import topics
from lectures_core.downloads import CORPORA
from lectures_core.phrases import joined, phrases
from lectures_core.studies.scripts import call
from lectures_core.text.corpus import Corpus
from lectures_core.training.jobs import Job
from pages.lab.downloads import file_in_python, offer_download
from pages.lab.links import linked, preselect_own_language
from pages.lab.own_corpus import PASTED, pasted, uploaded
from pages.lab.widgets import outlive_reload, settable
from pages.server.jobs import shared_call
from pages.server.source import Source
from pages.server.waiting import wait_for
from pages.ui.markup import markdown_text
from pages.ui.wording import Wording, shown

say = Wording(__file__)
phrase = phrases(__file__)
explore_phrase = phrases(explore.__file__)


def set_title(name: str) -> str:
    """A built-in corpus and the vectors made from it go by one name."""
    return explore_phrase(f"input-vectors.is-{name}")


PERIODS: dict[str, dict[str, int]] = {"sotu-early": {"until": 1899}, "sotu-late": {"since": 1945}}
CHOICES: dict[str, str] = {
    **{f"generated-{code}": set_title(f"generated-{code}") for code in LANGUAGES},
    "sotu": set_title("sotu"),
    **{name: phrase(f"corpus.{name}") for name in (*PERIODS, "paste")},
    "upload": phrase("upload"),
    **{name: download.title for name, download in CORPORA.items()},
}


def choose_corpus() -> Source | None:
    """The chosen corpus, once it has been read. The choice is shared by the lab's pages."""
    preselect_own_language("corpus", usual=next(iter(CHOICES)))
    return choose_text(say("corpus"), key="corpus", parameter="corpus")


def choose_text(label: str, *, key: str, parameter: str, suffix: str = "") -> Source | None:
    """One of a page's corpora. Those with the same `suffix` share what was pasted or uploaded."""
    if wanted := linked(parameter, CHOICES):
        st.session_state[key] = wanted
    outlive_reload(PASTED + suffix)
    choice = settable(
        st.selectbox,
        shown(label),
        CHOICES,
        format_func={name: shown(title) for name, title in CHOICES.items()}.__getitem__,
        key=key,
        persist_state="session",
    )
    if choice.startswith("generated-"):
        return described(generated_source(choice.removeprefix("generated-")))
    readers: dict[str, Callable[[], Job[Source] | None]] = {
        "sotu": partial(shared_call, "sotu source", sotu_source),
        **{name: partial(shared_call, ("corpus", name), partial(period_source, name)) for name in PERIODS},
        "paste": partial(pasted, suffix),
        "upload": partial(uploaded, suffix),
    }
    job = readers.get(choice, partial(_downloaded, choice, suffix))()
    source = job and wait_for(job, say("reading-text"))
    return described(source) if source else None


def described(source: Source) -> Source:
    corpus = source.corpus
    size = say("corpus-size", tokens=len(corpus), distinct=len(corpus.vocabulary))
    left_out = say("overlong", count=corpus.overlong) if corpus.overlong else ""
    st.caption(shown(joined([size, left_out, *map(markdown_text, corpus.report.notes), source.note])))
    if corpus.report.doubts:
        st.warning("\n\n".join(map(markdown_text, corpus.report.doubts)))
    return source


def corpus_in_link() -> str:
    """A visitor's own text stays on their desk: the link says only that it was pasted or uploaded."""
    return st.session_state["corpus"]


@cache
def generated_source(language: str) -> Source:
    note = phrase("corpus-note.generated")
    name = CHOICES[f"generated-{language}"]
    return Source(
        name, generated_corpus(language), call("generated_corpus", language), note, topics(language)
    )


@cache
def sotu_source() -> Source:
    note = phrase("corpus-note.sotu")
    return Source(CHOICES["sotu"], sotu_corpus(), call("sotu_corpus"), note)


@cache
def period_source(name: str) -> Source:
    years = PERIODS[name]
    note = phrase("corpus-note.period")
    return Source(CHOICES[name], sotu_corpus(**years), call("sotu_corpus", **years), note)


def _downloaded(name: str, suffix: str) -> Job[Source] | None:
    download = CORPORA[name]
    path = offer_download(download, key=f"corpus-{name}{suffix}")
    if path is None:
        return None
    code = call("Corpus.from_file", file_in_python(download))
    return shared_call(("corpus", name), lambda: Source(download.title, Corpus.from_file(path), code))
