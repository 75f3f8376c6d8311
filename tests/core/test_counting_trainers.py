from itertools import permutations

import numpy as np
import pytest
import scipy.linalg
from gensim.test.utils import datapath
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from lectures_core.corpora import LANGUAGES, generated_corpus, relations, sotu_corpus, word_groups
from lectures_core.errors import InputError
from lectures_core.evaluation import read_pairs, score_pairs
from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.glove import Parameters, adagrad, glove_term
from lectures_core.formulas.ppmi import ppmi
from lectures_core.formulas.svd import svd, truncate
from lectures_core.kernels.glove import Rule, fit_runs
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, counts, create_trainer, train, trainer
from lectures_core.training import svd as svd_training
from lectures_core.training.counts import HalfMatrix

FIVE_WORDS = Corpus.from_text("a b c a d. c b a a e. b d c e. e e b")


def counted(corpus, m, by_distance):
    half = HalfMatrix(len(corpus.vocabulary))
    list(half.count(corpus, m, by_distance))
    return half


def cells(half):
    rows = np.repeat(np.arange(len(half.row_sums)), np.diff(half.row_starts))
    return zip(rows, half.columns, half.values, strict=True)


def by_formula(corpus, m, by_distance=False):
    ids = [part.tolist() for part in np.split(corpus.ids, corpus.starts[1:-1])]
    return co_occurrence(ids, len(corpus.vocabulary), m, by_distance=by_distance).X


@settings(deadline=None)
@given(
    st.lists(st.lists(st.sampled_from("abcdef"), min_size=1, max_size=9), min_size=1, max_size=5),
    st.integers(1, 5),
    st.booleans(),
    st.sampled_from([3, 1000]),
)
def test_sparse_counting_is_the_formula_however_it_is_sliced(sentences, m, by_distance, size):
    corpus = Corpus.from_sentences(sentences)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counts, "TOKENS_PER_SLICE", size)
        patch.setattr(counts, "NEIGHBOURS_PER_SLICE", size)
        half = counted(corpus, m, by_distance)
    expected = by_formula(corpus, m, by_distance)
    X = np.zeros_like(expected)
    for i, j, value in cells(half):
        X[i, j] = X[j, i] = value
    assert_allclose(X, expected, rtol=1e-6)
    assert_allclose(half.row_sums, expected.sum(axis=1))
    assert len(half.values) == np.count_nonzero(np.tril(expected))
    assert half.share_of_zeros == pytest.approx(np.mean(expected == 0))
    assert_allclose(half.row(0), expected[0], rtol=1e-6)
    assert_allclose(half.ppmi_row(0), ppmi(expected).ppmi[0], atol=1e-5)


def test_the_trained_glove_predicts_a_rows_log_counts():
    settings = Settings.for_corpus(
        FIVE_WORDS, model="glove", window=2, x_max=1.0, learning_rate=0.15, zeros=0
    )
    run = create_trainer(FIVE_WORDS, settings)
    run.run()
    counts = by_formula(FIVE_WORDS, 2, True)[1]
    assert_allclose(np.exp(run.fit_of_row(1).predictions), counts[counts > 0], rtol=0.02)


@pytest.mark.parametrize("epochs", [1, 20])
def test_the_glove_kernel_is_the_formula(epochs):
    half, X = counted(FIVE_WORDS, 2, True), by_formula(FIVE_WORDS, 2, True)
    weights = np.random.default_rng(0).normal(0, 0.5, (2, 5, 20)).astype(np.float32)
    squares = np.ones_like(weights)

    def parameters(table):
        return Parameters(*table[:, :, :-1].astype(float), *table[:, :, -1].astype(float))

    theta, G, expected_loss = parameters(weights), parameters(squares), 0
    for _ in range(epochs):
        for row, column, _ in cells(half):
            for i, j in dict.fromkeys([(row, column), (column, row)]):
                term = glove_term(theta, X, i, j, 2.0, 0.75)
                theta, G = adagrad(theta, G, term, 0.1)
                expected_loss += term.loss
    loss, terms = fit_runs(
        *half.arrays, np.zeros(epochs, np.int64), weights, squares, Rule(2.0, 0.75, 0.1, 0.0), 0
    )
    assert (loss, terms) == (pytest.approx(expected_loss, rel=1e-4), epochs * np.count_nonzero(X))
    for ours, expected in zip(parameters(weights).arrays, theta.arrays, strict=True):
        assert_allclose(ours, expected, atol=1e-4)


def test_zeros_are_what_glove_lacks_on_a_real_text():
    corpus, pairs = sotu_corpus(), read_pairs(datapath("wordsim353.tsv"))
    chosen = {"model": "glove", "dim": 24, "window": 4, "epochs": 2}
    published, mended = (score_pairs(train(corpus, **chosen, **more), pairs) for more in ({"zeros": 0}, {}))
    assert mended.spearman > published.spearman + 0.1


def test_with_zeros_the_biases_stay_at_chance():
    run = create_trainer(FIVE_WORDS, Settings.for_corpus(FIVE_WORDS, model="glove", window=2, zeros=1))
    run.run()
    X = by_formula(FIVE_WORDS, 2, True)
    b, b_tilde = run.weights[:, :, -1]
    assert_allclose(np.exp(b[:, None] + b_tilde), np.outer(X.sum(1), X.sum(0)) / X.sum(), rtol=1e-5)


@pytest.mark.parametrize(
    ("weighting", "weigh"), [("raw", np.array), ("log", np.log1p), ("ppmi", lambda X: ppmi(X).ppmi)]
)
def test_the_svd_trainer_is_the_formula(weighting, weigh):
    chosen = {"model": "svd", "recipe": "lecture", "dim": 2, "window": 2, "weighting": weighting}
    run = create_trainer(FIVE_WORDS, Settings.for_corpus(FIVE_WORDS, **chosen))
    ours = run.run().matrix
    best = truncate(svd(weigh(by_formula(FIVE_WORDS, 2))), 2)
    assert_allclose(ours @ ours.T, best.vectors @ best.vectors.T, atol=1e-4)
    assert run.losses[-1].loss == pytest.approx(1 - best.share_kept, abs=1e-5)


def test_subspace_iteration_finds_scipys_singular_values(monkeypatch):
    monkeypatch.setattr(svd_training, "OPERATIONS_PER_STEP", 20_000)
    corpus = generated_corpus("en").head(3000)
    run = create_trainer(corpus, Settings(model="svd", dim=8, window=2, min_count=1))
    run.run()
    expected = scipy.linalg.svdvals(ppmi(by_formula(corpus, 2)).ppmi)
    assert_allclose(run.subspace.sigma[:8], expected[:8], rtol=1e-2)


@pytest.mark.parametrize("model", ["glove", "svd"])
def test_slicing_and_looking_change_nothing(model, monkeypatch):
    corpus = generated_corpus("en").head(1000)
    chosen = Settings(model=model, dim=8, epochs=9, min_count=1, zeros=2)
    whole = create_trainer(corpus, chosen).run()
    monkeypatch.setattr(trainer, "SLICE_SECONDS", 0)
    sliced = create_trainer(corpus, chosen)
    while not sliced.done:
        assert np.isfinite(sliced.rows(np.arange(5))).all()
        sliced.advance()
    assert_array_equal(sliced.snapshot().matrix, whole.matrix)
    assert sliced.losses[-1].loss < sliced.losses[0].loss


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("model", ["glove", "svd"])
def test_the_defaults_find_the_generated_structure(model, language):
    vectors = train(generated_corpus(language), model=model)
    group = {word: name for name, words in word_groups(language).items() for word in words}
    unit, names = vectors.unit[[vectors.index[word] for word in group]], np.array(list(group.values()))
    nearest = np.argsort(unit @ unit.T)[:, -2]
    assert np.mean(names[nearest] == names) > 0.6
    questions = [question for pairs in relations(language).values() for question in permutations(pairs, 2)]
    assert np.mean([vectors.analogy(a, b, c, 1)[0][0] == d for (a, b), (c, d) in questions]) > 0.5


@pytest.mark.parametrize("recipe", ["practical", "lecture"])
@pytest.mark.parametrize("model", ["glove", "svd"])
def test_more_dimensions_than_words_and_a_word_with_no_neighbours(model, recipe):
    vectors = train(Corpus.from_text("a b c. b c. alone."), model=model, recipe=recipe, dim=16)
    assert vectors.matrix.shape == (4, 16)


def test_a_huge_learning_rate_stops_glove_with_finite_weights():
    run = create_trainer(FIVE_WORDS, Settings.for_corpus(FIVE_WORDS, model="glove", learning_rate=1000))
    with pytest.raises(InputError, match="diverged at step"):
        run.run()
    assert np.isfinite(run.snapshot().matrix).all()


def test_counts_that_are_pure_chance_are_refused():
    with pytest.raises(InputError, match="every PPMI is 0"):
        train(Corpus.from_text("a a. b b. a b. b a."), model="svd")
