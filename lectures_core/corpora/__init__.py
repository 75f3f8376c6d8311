"""Corpora that work offline."""

from lectures_core.corpora.familiar import familiar_groups
from lectures_core.corpora.generated import LANGUAGES, generated_corpus, relations, word_groups
from lectures_core.corpora.state_of_the_union import sotu_corpus
from lectures_core.corpora.titles import group_title, language_name

__all__ = [
    "LANGUAGES",
    "familiar_groups",
    "generated_corpus",
    "group_title",
    "language_name",
    "relations",
    "sotu_corpus",
    "word_groups",
]
