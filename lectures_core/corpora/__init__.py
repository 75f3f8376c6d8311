"""Corpora that work offline."""

from lectures_core.corpora.generated import LANGUAGES, generated_corpus, relations, word_groups
from lectures_core.corpora.state_of_the_union import SOTU_GROUPS, sotu_corpus

__all__ = ["LANGUAGES", "SOTU_GROUPS", "generated_corpus", "relations", "sotu_corpus", "word_groups"]
