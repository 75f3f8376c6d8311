"""Corpora, vectors and test sets that are fetched only on request."""

from lectures_core.downloads.catalogue import CORPORA, PRETRAINED
from lectures_core.downloads.converting import PRETRAINED_WORDS
from lectures_core.downloads.fetching import Download
from lectures_core.downloads.published_sets import ANALOGIES, LABELLED, PAIRS, SIB_200

__all__ = [
    "ANALOGIES",
    "CORPORA",
    "LABELLED",
    "PAIRS",
    "PRETRAINED",
    "PRETRAINED_WORDS",
    "SIB_200",
    "Download",
]
