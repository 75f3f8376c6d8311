import math

import numpy as np
import pytest

from lectures_core.corpora.generated import generated_corpus
from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.text.vocabulary import Vocabulary
from lectures_core.training import Settings, create_trainer, estimate
from lectures_core.training.settings import MODELS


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


def test_defaults_suit_the_corpus_and_never_override_a_choice(large):
    toy = Corpus.from_text("green tea")
    assert Settings.for_corpus(large) == Settings()
    assert (Settings.for_corpus(toy).min_count, Settings.for_corpus(toy).epochs) == (1, 500)
    assert Settings.for_corpus(toy, min_count=3, dim=64).dim == 64


@pytest.mark.parametrize("model", MODELS)
def test_default_runs_need_no_advice(large, model):
    cost = estimate(large, Settings(model=model))
    assert 0 < cost.seconds < 60
    assert (cost.advice, cost.cheaper) == ("", None)


@pytest.mark.parametrize(
    ("chosen", "remedy"),
    [
        ({"objective": "softmax"}, "negative sampling"),
        ({"model": "nnlm", "max_words": 30_000}, "a vocabulary of 2,000 words"),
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
