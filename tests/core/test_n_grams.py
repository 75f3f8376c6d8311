import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lectures_core.formulas.n_grams import (
    START,
    add_k,
    back_off,
    count_next,
    n_grams,
    perplexity,
    sparsity,
)
from lectures_core.text.corpus import Corpus
from lectures_core.training.n_grams import K_CHOICES, NGramModel, all_grams, unseen_shares

# мама мыла раму. раму мыла мама. мыла мылом раму.
SLIDES = [[0, 1, 2, 4], [2, 1, 0, 4], [1, 3, 2, 4]]

texts = st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=8), min_size=1, max_size=6)


def corpus_of(sentences):
    return Corpus.from_sentences([[str(word) for word in sentence] for sentence in sentences])


def numbered(corpus):
    return [ids.tolist() for ids in np.split(corpus.ids, corpus.starts[1:-1])]


def test_counts_stop_at_sentence_ends():
    assert count_next(SLIDES, (1,), 5).tolist() == [1, 0, 1, 1, 0]
    assert count_next(SLIDES, (4,), 5).sum() == 0
    assert count_next(SLIDES, (START,), 5).tolist() == [1, 1, 1, 0, 0]


def test_smoothing_by_hand():
    counts = count_next(SLIDES, (2,), 5)
    assert add_k(counts, 0).p == pytest.approx(np.array([0, 1, 0, 0, 2]) / 3)
    assert add_k(counts, 1).p == pytest.approx(np.array([1, 2, 1, 1, 3]) / 8)
    # Half is given up, and shared 2 : 3 : 1 as the unseen words are common.
    assert back_off(SLIDES, (2,), 5).p == pytest.approx(np.array([2, 1, 3, 1, 5]) / 12)


def test_a_history_that_never_occurred():
    assert not add_k(np.zeros(5, int), 0).p.any()
    assert back_off(SLIDES, (3, 1), 5).p == pytest.approx(back_off(SLIDES, (1,), 5).p)


def test_perplexity_of_a_fair_die_and_of_a_zero():
    assert perplexity(np.full(10, 1 / 6)).perplexity == pytest.approx(6)
    ruined = perplexity(np.array([0.9, 0.0]))
    assert (ruined.product, ruined.perplexity) == (0, np.inf)


def test_sparsity_on_the_slides():
    assert [(row.seen, row.possible) for row in (sparsity(SLIDES, N, 5) for N in (1, 2, 3))] == [
        (5, 5),
        (8, 25),
        (6, 125),
    ]


@given(texts, st.lists(st.integers(-1, 4), max_size=3), st.floats(0.001, 10))
def test_smoothed_models_are_distributions_without_zeros(sentences, history, k):
    history = tuple(history)
    for p in (add_k(count_next(sentences, history, 5), k).p, back_off(sentences, history, 5).p):
        assert p.sum() == pytest.approx(1)
        assert p.min() > 0


@settings(max_examples=25)
@given(texts)
def test_the_corpus_model_equals_the_formulas(sentences):
    corpus = corpus_of(sentences)
    n, sentences, model = len(corpus.vocabulary), numbered(corpus), None
    for N in (1, 2, 3):
        assert all_grams(corpus, N).tolist() == [[*history, word] for history, word in n_grams(sentences, N)]
        model = NGramModel(corpus, model)
        histories = [tuple(word - 1 for word in index) for index in np.ndindex((n + 1,) * (N - 1))]
        grams = np.array([[*history, word] for history in histories for word in range(n)])
        smoothed = [add_k(count_next(sentences, history, n), 0.3).p for history in histories]
        backed_off = [back_off(sentences, history, n).p for history in histories]
        assert model.add_k(grams, 0.3) == pytest.approx(np.concatenate(smoothed))
        assert model.back_off(grams) == pytest.approx(np.concatenate(backed_off))


def test_k_is_tuned_and_unseen_shares_are_counted():
    train, held_out = corpus_of(np.random.default_rng(0).zipf(1.5, (200, 6)) % 12).split(0.2)
    model, grams = NGramModel(train, NGramModel(train)), all_grams(held_out, 2)
    scores = [perplexity(model.add_k(grams, k)).perplexity for k in K_CHOICES]
    assert model.best_k(grams) == K_CHOICES[np.argmin(scores)]

    expected = []
    for N in (1, 2, 3, 4):
        seen = set(n_grams(numbered(train), N))
        asked = [gram for gram in n_grams(numbered(held_out), N) if START not in gram[0]]
        expected.append(np.mean([gram not in seen for gram in asked]))
    assert unseen_shares(train, held_out, 4) == pytest.approx(expected)
