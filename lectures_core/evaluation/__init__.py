"""Are the vectors any good? The lecture's four intrinsic tasks, and an extrinsic one."""

from lectures_core.evaluation.analogies import score_analogies
from lectures_core.evaluation.built_in import built_in_sets, guess_language
from lectures_core.evaluation.choices import score_odd_ones, score_synonyms
from lectures_core.evaluation.pairs import score_pairs
from lectures_core.evaluation.reading import read_analogies, read_odd_ones, read_pairs, read_synonyms

__all__ = [
    "built_in_sets",
    "guess_language",
    "read_analogies",
    "read_odd_ones",
    "read_pairs",
    "read_synonyms",
    "score_analogies",
    "score_odd_ones",
    "score_pairs",
    "score_synonyms",
]
