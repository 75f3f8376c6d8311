"""Corpora, vectors and test sets that are fetched only on request."""

from lectures_core.downloads.catalogue import ANALOGIES, CORPORA, LABELLED, PAIRS, PRETRAINED, SIB_200
from lectures_core.downloads.fetching import Download

__all__ = ["ANALOGIES", "CORPORA", "LABELLED", "PAIRS", "PRETRAINED", "SIB_200", "Download"]
