"""A corpus as the server holds it."""

from dataclasses import dataclass
from functools import cached_property

from lectures_core.corpora import familiar_groups
from lectures_core.corpora.generated import Topic, glosses
from lectures_core.studies.scripts import Code
from lectures_core.text.corpus import Corpus


@dataclass(frozen=True, eq=False)
class Source:
    """A corpus, and what is known to be worth watching in it. Its name may be the visitor's own text."""

    name: str
    corpus: Corpus
    code: Code  # Reads it in Python.
    note: str = ""
    topics: tuple[Topic, ...] = ()
    is_own: bool = False  # The others are held once for all visitors.

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        planted = {name: words for topic in self.topics for name, words in topic.groups.items()}
        return planted or familiar_groups(self.corpus)

    def glosses_for(self, language: str) -> dict[str, str]:
        return glosses(language) if self.topics else {}

    @property
    def nbytes(self) -> int:
        corpus = self.corpus
        return (corpus.ids.nbytes + corpus.starts.nbytes + 80 * len(corpus.vocabulary)) * self.is_own
