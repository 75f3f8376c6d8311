import numpy as np
import pytest

from lectures_core.formulas.embedding_layer import Classifier, embedding_layer
from lectures_core.formulas.gradient_check import finite_differences

E, (u,) = np.split(np.random.default_rng(0).normal(size=(6, 3)), [5])


@pytest.mark.parametrize("word", range(len(E)))
def test_the_product_in_either_notation_is_a_row(word):
    result = embedding_layer(E, u, word, y=1)
    assert (result.e == E[word]).all()
    assert result.e == pytest.approx(E.T @ result.x)


@pytest.mark.parametrize("y", [0, 1])
def test_gradients_agree_with_finite_differences(y):
    result = embedding_layer(E, u, 2, y)
    by_E = finite_differences(lambda E: embedding_layer(E, u, 2, y).loss, E)
    by_u = finite_differences(lambda u: embedding_layer(E, u, 2, y).loss, u)
    assert result.grad_E == pytest.approx(by_E, abs=1e-6)
    assert result.grad_u == pytest.approx(by_u, abs=1e-6)


def test_training_learns_the_labelled_words_and_moves_no_other():
    labels = {0: 1, 3: 0}
    model = Classifier(E, u).trained(labels, rate=0.5, epochs=30)
    assert model.right(labels) == [0, 3]
    assert (model.E != E).any(axis=1).tolist() == [True, False, False, True, False]


def test_a_huge_score_keeps_the_loss_finite():
    assert embedding_layer(np.array([[1000.0]]), np.ones(1), 0, y=0).loss == pytest.approx(1000)
