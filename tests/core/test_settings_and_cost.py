import math
from itertools import pairwise

import numpy as np
import pytest
from gensim.test.utils import datapath

from lectures_core.corpora import sotu_corpus
from lectures_core.corpora.generated import generated_corpus
from lectures_core.errors import InputError
from lectures_core.evaluation import read_pairs, score_pairs
from lectures_core.text.corpus import Corpus
from lectures_core.text.vocabulary import Vocabulary
from lectures_core.training import Settings, create_trainer, estimate
from lectures_core.training.settings import MODELS


@pytest.fixture(scope="module")
def openings():
    whole = sotu_corpus()
    return [whole.head(size) for size in np.geomspace(15_000, len(whole), 40).astype(int)]


@pytest.fixture(scope="module")
def large():
    """Three million tokens with Zipf's counts. An estimate reads only the counts, so their order is free."""
    counts = 280_000 // np.arange(1, 30_001)
    rng = np.random.default_rng(0)
    words = tuple(f"{rng.integers(16**8):x}" for _ in counts)
    ids = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    return Corpus(Vocabulary(words, counts), ids, np.append(np.arange(0, len(ids), 20), len(ids)))


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"dim": 0}, "Dimension must be a whole number from 1 to 1,024, not 0"),
        ({"dim": 2.5}, "whole number"),
        ({"learning_rate": math.nan}, "Learning rate must be"),
        ({"model": "bert"}, "one of skip-gram, cbow"),
        ({"size": 100}, "no setting called size"),
        ({"min_n": 5, "max_n": 4}, "Swap them"),
    ],
)
def test_an_illegal_setting_is_named(chosen, message):
    with pytest.raises(InputError, match=message):
        Settings.for_corpus(generated_corpus(), **chosen)


def test_a_toy_text_loses_no_word_and_is_read_often():
    toy = Settings.for_corpus(Corpus.from_text("green tea"))
    assert (toy.min_count, toy.subsample, toy.epochs) == (1, 0, 500)


@pytest.mark.parametrize("model", MODELS)
def test_defaults_never_override_a_choice(large, model):
    chosen = vars(
        Settings(model=model, dim=7, window=2, epochs=1, min_count=1, subsample=0, zeros=0, order=2)
    )
    assert vars(Settings.for_corpus(large, **chosen)) == chosen


@pytest.mark.parametrize("model", MODELS)
def test_a_little_more_text_changes_the_defaults_a_little(openings, model):
    for before, after in pairwise(Settings.for_corpus(opening, model=model) for opening in openings):
        for name in "dim", "window", "epochs", "min_count", "learning_rate", "subsample":
            old, new = getattr(before, name), getattr(after, name)
            assert new == pytest.approx(old, rel=0.5, abs=isinstance(old, int)), name


def test_glove_is_as_published_under_the_lecture_recipe_or_without_zeros(large):
    assert Settings.for_corpus(large, model="glove").zeros > 0
    for chosen in {"recipe": "lecture"}, {"zeros": 0}:
        settings = Settings.for_corpus(large, model="glove", **chosen)
        assert (settings.zeros, settings.x_max) == (0, 30)


def test_defaults_beat_the_customary_settings_on_a_book_of_real_text():
    book, pairs = sotu_corpus().head(400_000), read_pairs(datapath("wordsim353.tsv"))
    tuned, customary = (
        score_pairs(create_trainer(book, settings).run(), pairs).spearman
        for settings in (Settings.for_corpus(book), Settings())
    )
    assert tuned > customary + 0.1


@pytest.mark.parametrize("model", MODELS)
def test_default_runs_need_no_advice(large, model):
    cost = estimate(large, Settings.for_corpus(large, model=model))
    assert 0 < cost.seconds < 60
    assert (cost.advice, cost.cheaper) == ("", None)


@pytest.mark.parametrize(
    ("chosen", "remedy"),
    [
        ({"objective": "softmax"}, "negative sampling"),
        (
            {"model": "nnlm", "max_words": 30_000, "recipe": "lecture", "epochs": 5},
            "a vocabulary of 2,000 words",
        ),
        ({"epochs": 1000}, "5 epochs"),
    ],
)
def test_a_slow_run_gets_a_cheaper_suggestion(large, chosen, remedy):
    cost = estimate(large, Settings(**chosen))
    assert remedy in cost.advice
    assert estimate(large, cost.cheaper).seconds < 60 < cost.seconds


@pytest.mark.parametrize("model", ["skip-gram", "fasttext"])
def test_the_memory_estimate_is_near_what_the_weights_take(large, model):
    settings = Settings(model=model, max_words=8000)
    trainer = create_trainer(large, settings)
    held = trainer.V.nbytes + trainer.U.nbytes + trainer.corpus.ids.nbytes
    assert held < estimate(large, settings).bytes < 2.5 * held


def test_a_model_too_large_for_memory_is_refused_before_it_is_made(large):
    with pytest.raises(InputError, match="MB of memory"):
        create_trainer(
            large,
            Settings(
                model="fasttext",
                dim=1024,
                min_n=1,
                max_n=10,
                max_words=10**6,
                threads=64,
                objective="softmax",
                window=50,
            ),
        )
