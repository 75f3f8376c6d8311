from dataclasses import replace

import numpy as np
import pytest
import scipy.linalg
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.stats.contingency import expected_freq

from lectures_core.formulas.co_occurrence import co_occurrence
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.glove import (
    Parameters,
    adagrad,
    descend,
    glove_fit,
    glove_term,
    starting_parameters,
    train,
    weight,
)
from lectures_core.formulas.gradient_check import finite_differences
from lectures_core.formulas.ppmi import ppmi
from lectures_core.formulas.svd import flip, svd, truncate, turn
from lectures_core.text.passage import read_passage

SLIDES = read_passage("мама мыла раму. раму мыла мама. мыла мылом раму.", punctuation=True)
A = co_occurrence(SLIDES.ids, 5, m=1).X
sentences = st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=7), min_size=1, max_size=4)


def random_parameters(seed=0):
    rng = np.random.default_rng(seed)
    return Parameters(*(rng.normal(size=shape) for shape in [(5, 3), (5, 3), 5, 5]))


def test_the_slides_matrix():
    assert SLIDES.vocabulary.words == ("мама", "мыла", "раму", "мылом", ".")
    assert A.tolist() == [[0, 2, 0, 0, 1], [2, 0, 2, 1, 0], [0, 2, 0, 1, 2], [0, 1, 1, 0, 0], [1, 0, 2, 0, 0]]


def test_a_word_two_places_away_counts_half_by_distance():
    assert co_occurrence(SLIDES.ids, 5, 2).X[0, 2] == 2
    assert co_occurrence(SLIDES.ids, 5, 2, by_distance=True).X[0, 2] == 1


@given(sentences, st.integers(1, 4), st.booleans())
def test_left_and_right_are_mirror_images_that_add_up(ids, m, by_distance):
    left, right, both = (co_occurrence(ids, 5, m, side, by_distance).X for side in ("left", "right", "both"))
    assert_allclose(left, right.T)
    assert_allclose(left + right, both)


def test_ppmi_agrees_with_scipys_expected_counts():
    record = ppmi(A)
    assert_allclose(record.expected, expected_freq(A))
    assert_allclose(record.ppmi, np.log(np.maximum(A / expected_freq(A), 1)))


@given(sentences, st.sampled_from(["left", "right", "both"]))
def test_ppmi_is_finite_and_ignores_the_size_of_the_text(ids, direction):
    X = co_occurrence(ids, 5, 2, direction).X
    assert np.isfinite(ppmi(X).ppmi).all()
    assert_allclose(ppmi(7 * X).ppmi, ppmi(X).ppmi, atol=1e-12)


def test_the_slides_svd():
    factors = svd(A)
    best = truncate(factors, 2)
    assert_allclose(factors.sigma, [3.895, 3.562, 1.292, 0.562, 0.397], atol=5e-4)
    assert_allclose(factors.sigma, scipy.linalg.svdvals(A))
    assert_allclose(factors.U[0], [-0.385, -0.435, -0.359, -0.557, -0.472], atol=1e-3)
    assert_allclose(factors.V[0], [-0.385, 0.435, 0.359, -0.557, -0.472], atol=1e-3)
    assert best.X_hat[0].round(2).tolist() == [-0.10, 1.70, -0.03, 0.43, 1.25]
    assert best.error == pytest.approx(1.464, abs=5e-4)
    assert cosine(A[0], A[2]).value == pytest.approx(0.894, abs=5e-4)
    assert cosine(best.vectors[0], best.vectors[2]).value == pytest.approx(0.998, abs=5e-4)


def test_word_vectors_are_scikit_learns_up_to_sign():
    from sklearn.decomposition import TruncatedSVD

    theirs = TruncatedSVD(2, random_state=0).fit_transform(A)
    assert_allclose(np.abs(truncate(svd(A), 2).vectors), np.abs(theirs), atol=1e-8)


@given(sentences, st.integers(0, 5))
def test_eckart_young(ids, k):
    best = truncate(svd(co_occurrence(ids, 5, 2, "left").X), k)
    assert best.error == pytest.approx(best.eckart_young, abs=1e-9)


def test_signs_and_axes_are_not_unique():
    best, flipped = truncate(svd(A), 2), truncate(flip(svd(A), 0), 2)
    assert_allclose(flipped.vectors, best.vectors * [-1, 1])
    assert_allclose(flipped.X_hat, best.X_hat)
    turned = turn(best.vectors, 40)
    assert_allclose(turned @ turned.T, best.vectors @ best.vectors.T)


def test_glove_weight_rises_to_one():
    assert [weight(x, 16, 0.5) for x in (0, 4, 16, 1000)] == [0, 0.5, 1, 1]


@pytest.mark.parametrize(
    ("name", "row", "gradient"),
    [("V", 1, "grad_v"), ("U", 2, "grad_u"), ("b", 1, "grad_bias"), ("b_tilde", 2, "grad_bias")],
)
def test_glove_gradients_agree_with_finite_differences(name, row, gradient):
    theta = random_parameters()
    expected = np.zeros_like(getattr(theta, name))
    expected[row] = getattr(glove_term(theta, A, 1, 2, 3, 0.75), gradient)
    measured = finite_differences(
        lambda x: glove_term(replace(theta, **{name: x}), A, 1, 2, 3, 0.75).loss, getattr(theta, name)
    )
    assert_allclose(measured, expected, atol=1e-6)


def test_glove_sums_over_the_pairs_that_occur():
    theta = random_parameters()
    fit = glove_fit(theta, A, 1.5, 0.75)
    terms = [glove_term(theta, A, i, j, 1.5, 0.75) for i, j in np.argwhere(A)]
    assert_allclose(fit.predictions, [term.prediction for term in terms])
    assert_allclose(fit.f, [term.f for term in terms])
    assert_allclose(fit.J, sum(term.loss for term in terms))


def test_glove_learns_the_logarithms_and_leaves_the_zeros_alone():
    fit = train(starting_parameters(5, 1), A, 2, 0.75, eta=0.1, epochs=100)[-1]
    assert_allclose(np.exp(fit.predictions), A[A > 0], atol=0.02)
    assert fit.theta.predictions[A == 0].max() > 0


def test_an_epoch_is_one_step_on_each_cell_in_turn():
    theta = start = starting_parameters(5, 1)
    for i, j in np.argwhere(A):
        theta = descend(theta, glove_term(theta, A, i, j, 2, 0.75), 0.1)
    assert_allclose(train(start, A, 2, 0.75, eta=0.1, epochs=1)[-1].theta.predictions, theta.predictions)


def test_glove_stops_before_a_huge_rate_overflows():
    history = train(starting_parameters(5, 1), A, 2, 0.75, eta=50, epochs=100)
    assert len(history) < 100
    assert np.isfinite(history[-1].theta.predictions).all()


def test_both_optimisers_lower_the_cells_loss():
    theta = random_parameters()
    term = glove_term(theta, A, 1, 2, 3, 0.75)
    ones = Parameters(*map(np.ones_like, theta.arrays))
    for moved in descend(theta, term, 0.01), adagrad(theta, ones, term, 0.01)[0]:
        assert glove_term(moved, A, 1, 2, 3, 0.75).loss < term.loss


@given(sentences, st.integers(0, 9))
def test_equal_singular_values_give_the_same_factors_whatever_the_rounding(ids, seed):
    X = co_occurrence(ids, 5, 1, "both").X.astype(float)
    factors = svd(X)
    elsewhere = svd(X + 1e-15 * np.random.default_rng(seed).normal(size=X.shape))
    assert_allclose(factors.U * factors.sigma @ factors.V.T, X, atol=1e-9)
    for ours, theirs in ((factors.U, elsewhere.U), (factors.V, elsewhere.V)):
        assert_allclose(ours.T @ ours, np.eye(5), atol=1e-9)
        assert_allclose(ours, theirs, atol=1e-6)
