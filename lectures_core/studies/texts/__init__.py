"""How do two texts differ? Their vectors are turned to match, and each word's move is set against chance."""

from typing import Any

from lectures_core.sentences import Sentences, as_corpus
from lectures_core.studies.texts.moves import Moves
from lectures_core.studies.texts.plan import FLOOR
from lectures_core.studies.texts.study import TextStudy
from lectures_core.text.corpus import Corpus
from lectures_core.training.gensim_names import in_our_names


def compare_texts(
    first: Corpus | Sentences, second: Corpus | Sentences, *, floor: int = FLOOR, **settings: Any
) -> Moves:
    """How far each word moves between two texts, of those that occur at least `floor` times in both.

    `settings` are those of `train`, and hold for both texts. What is left out suits the shorter.
    """
    study = TextStudy(as_corpus(first), as_corpus(second), floor, in_our_names(settings)).finish()
    assert study.moves
    return study.moves
