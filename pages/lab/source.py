"""A corpus as the lab holds it, and what the page says of it."""

from dataclasses import dataclass
from functools import cached_property

import streamlit as st

from lectures_core.corpora import familiar_groups
from lectures_core.corpora.generated import Topic
from lectures_core.text.corpus import Corpus
from pages.ui.markup import markdown_text


@dataclass(frozen=True, eq=False)
class Source:
    """A corpus, and what is known to be worth watching in it. Its name may be the visitor's own text."""

    name: str
    corpus: Corpus
    note: str = ""
    topics: tuple[Topic, ...] = ()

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


def described(source: Source) -> Source:
    corpus = source.corpus
    left_out = f" Left out for their length: {corpus.overlong:,}." if corpus.overlong else ""
    notes = markdown_text(" ".join(corpus.report.notes))
    st.caption(
        f"{len(corpus):,} tokens, {len(corpus.vocabulary):,} distinct.{left_out} {notes} {source.note}"
    )
    if corpus.report.doubts:
        st.warning("\n\n".join(map(markdown_text, corpus.report.doubts)))
    return source
