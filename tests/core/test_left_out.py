from itertools import product

import pytest

from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings
from lectures_core.training.left_out import why_left_out
from lectures_core.training.trainer import trainable

CORPUS = Corpus.from_text("tea tea tea tea milk milk milk cup cup rum")


@pytest.mark.parametrize(
    ("word", "chosen", "reason"),
    [
        ("tea", {"min_count": 2}, ""),
        ("gin", {}, "“gin” does not occur in the text."),
        ("rum", {"min_count": 2}, "“rum” occurs once, and the minimum count is 2."),
        (
            "cup",
            {"min_count": 1, "max_words": 2},
            "“cup” occurs 2 times, which ranks it 3, and the vocabulary limit is 2.",
        ),
    ],
)
def test_the_reason_has_the_count_and_the_setting(word, chosen, reason):
    assert why_left_out(word, CORPUS.vocabulary, Settings(**chosen)) == reason


def test_there_is_a_reason_exactly_when_training_leaves_the_word_out():
    for min_count, max_words, oov in product((1, 2, 3), (2, 3, 4, 5), (False, True)):
        settings = Settings(min_count=min_count, max_words=max_words, oov=oov)
        kept = trainable(CORPUS, settings).vocabulary
        for word in CORPUS.vocabulary.words:
            assert bool(why_left_out(word, CORPUS.vocabulary, settings)) == (word not in kept)
