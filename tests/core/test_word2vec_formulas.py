import heapq

import numpy as np
import pytest
import scipy.special
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from lectures_core.errors import InputError
from lectures_core.formulas.cbow import cbow
from lectures_core.formulas.gradient_check import finite_differences
from lectures_core.formulas.hierarchical_softmax import flow, hierarchical_softmax
from lectures_core.formulas.huffman import balanced, huffman
from lectures_core.formulas.negative_sampling import negative_sampling, noise_distribution, unigram_table
from lectures_core.formulas.skip_gram import skip_gram
from lectures_core.formulas.softmax import full_softmax, log_sigmoid, sigmoid, softmax

SLIDE_COUNTS = np.array([2, 3, 3, 1, 3])
TREE = huffman(SLIDE_COUNTS)
V, U = np.random.default_rng(0).normal(size=(2, 5, 3))

count_lists = st.lists(st.integers(1, 1000), min_size=2, max_size=30).map(np.array)
score_lists = st.lists(st.floats(-1e4, 1e4), min_size=1, max_size=8).map(np.array)


@given(score_lists)
def test_softmax_and_sigmoid_agree_with_scipy(scores):
    assert_allclose(softmax(scores).probabilities, scipy.special.softmax(scores), atol=1e-12)
    assert_allclose(softmax(scores).log_probabilities, scipy.special.log_softmax(scores), atol=1e-9)
    assert_allclose(sigmoid(scores), scipy.special.expit(scores), atol=1e-12)
    assert_allclose(log_sigmoid(scores), scipy.special.log_expit(scores), atol=1e-12)


def test_small_scores_are_exponentiated_as_on_paper():
    assert_allclose(softmax(np.array([1.0, 0.0])).exps, [np.e, 1])


@pytest.mark.parametrize(
    "model",
    [
        lambda V, U: skip_gram(V, U, 1, 3),
        lambda V, U: skip_gram(V, U, 2, 2),
        lambda V, U: cbow(V, U, [0, 4, 0], 1),
    ],
)
def test_model_gradients_agree_with_finite_differences(model):
    assert_allclose(model(V, U).grad_V, finite_differences(lambda V: model(V, U).loss, V), atol=1e-7)
    assert_allclose(model(V, U).grad_U, finite_differences(lambda U: model(V, U).loss, U), atol=1e-7)


@pytest.mark.parametrize(
    "objective",
    [
        lambda v, U: full_softmax(v, U, 3),
        lambda v, U: hierarchical_softmax(v, U[:4], TREE, 3),
        lambda v, U: hierarchical_softmax(v, U[:4], TREE, 2),
        lambda v, U: negative_sampling(v, U, 3, [0, 1, 0, 3]),
        lambda v, U: negative_sampling(v, U, 3, []),
    ],
)
def test_objective_gradients_agree_with_finite_differences(objective):
    step = objective(V[0], U)
    measured_U = finite_differences(lambda U: objective(V[0], U).loss, U)
    assert_allclose(step.grad_v, finite_differences(lambda v: objective(v, U).loss, V[0]), atol=1e-7)
    assert_allclose(step.grad_U, measured_U[: len(step.grad_U)], atol=1e-7)


def test_losses_stay_finite_for_huge_scores():
    v = 1e4 * V[0]
    for o in range(5):
        steps = full_softmax(v, U, o), hierarchical_softmax(v, U, TREE, o), negative_sampling(v, U, o, [1, 2])
        assert all(np.isfinite([step.loss, *step.grad_v]).all() for step in steps)


def test_cbow_ignores_order_and_equals_skip_gram_for_one_word():
    assert cbow(V, U, [0, 1, 4], 2).loss == cbow(V, U, [4, 0, 1], 2).loss
    assert_allclose(cbow(V, U, [1], 2).grad_V, skip_gram(V, U, 1, 2).grad_V)


def test_a_repeated_input_gets_both_halves_of_the_gradient():
    step = cbow(V, U, [0, 0], 1)
    assert_allclose(step.grad_V[0], step.output.grad_v)


def test_the_slides_corpus():
    assert TREE.mean_code_length == 2.25
    assert_allclose(
        noise_distribution(SLIDE_COUNTS).probabilities, [0.1767, 0.2394, 0.2394, 0.1050, 0.2394], atol=5e-5
    )


@given(count_lists)
def test_huffman_is_as_short_as_a_heap_makes_it(counts):
    heap, turns = sorted(counts), 0
    while len(heap) > 1:
        merged = heapq.heappop(heap) + heapq.heappop(heap)
        heapq.heappush(heap, merged)
        turns += merged
    assert huffman(counts).mean_code_length == pytest.approx(turns / counts.sum())
    assert huffman(counts).mean_code_length <= balanced(counts).mean_code_length + 1e-12


@given(count_lists)
def test_the_leaves_sum_to_one(counts):
    tree = huffman(counts)
    forks = np.random.default_rng(1).normal(size=(len(counts) - 1, 3))
    steps = [hierarchical_softmax(V[0], forks, tree, o) for o in range(len(counts))]
    leaves = flow(V[0], forks, tree).reached[: len(counts)]
    assert leaves.sum() == pytest.approx(1)
    assert_allclose([step.products[-1] for step in steps], leaves)
    assert [len(step.forks) for step in steps] == tree.depths[: len(counts)].tolist()


def test_one_word_makes_no_tree():
    with pytest.raises(InputError, match="two different words"):
        huffman(np.array([3]))


@given(count_lists, st.floats(0, 1))
def test_the_unigram_table_is_within_a_cell_of_the_distribution(counts, exponent):
    probabilities = noise_distribution(counts, exponent).probabilities
    cells = np.bincount(unigram_table(probabilities, 100), minlength=len(counts))
    assert np.abs(cells - 100 * probabilities).max() <= 1 + 1e-9
