import numpy as np
import pytest
from gensim.models import FastText
from gensim.models.fasttext import ft_ngram_hashes

from lectures_core.errors import InputError
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.fasttext import compose, fasttext
from lectures_core.formulas.gradient_check import finite_differences
from lectures_core.formulas.skip_gram import skip_gram

GRAMS = [0, 1, 2, 1, 3]


@pytest.fixture
def weights():
    rng = np.random.default_rng(0)
    return {name: rng.normal(size=(rows, 3)) / 2 for name, rows in (("V", 4), ("Z", 6), ("U", 4))}


@pytest.mark.parametrize("mean", [False, True])
@pytest.mark.parametrize("negatives", [None, [0, 3, 3]])
@pytest.mark.parametrize("name", ["V", "Z", "U"])
def test_gradients_agree_with_finite_differences(weights, name, negatives, mean):
    def step(matrix):
        return fasttext(**weights | {name: matrix}, c=1, grams=GRAMS, o=2, negatives=negatives, mean=mean)

    measured = finite_differences(lambda matrix: step(matrix).loss, weights[name])
    assert getattr(step(weights[name]), f"grad_{name}") == pytest.approx(measured, abs=1e-7)


def test_the_score_is_the_slides_sum(weights):
    V, Z, U = weights.values()
    step = fasttext(V, Z, U, c=1, grams=GRAMS, o=2)
    assert step.score == pytest.approx(U[2] @ V[1] + sum(U[2] @ Z[g] for g in GRAMS))
    assert step.score == pytest.approx(step.output.softmax.scores[2])


def test_without_ngrams_it_is_skip_gram(weights):
    ours, plain = fasttext(**weights, c=1, grams=[], o=2), skip_gram(weights["V"], weights["U"], c=1, o=2)
    assert ours.loss == pytest.approx(plain.loss)
    assert ours.grad_V == pytest.approx(plain.grad_V)


def test_an_unknown_word_without_ngrams_has_no_vector(weights):
    with pytest.raises(InputError, match="No n-grams"):
        compose(weights["V"], weights["Z"], None, [])


@pytest.mark.parametrize("word", ["мама", "Грозного"])
def test_gensim_takes_the_mean_which_points_the_same_way(word):
    model = FastText(
        [["мама", "мыла", "раму"]], vector_size=4, min_count=1, bucket=500, min_n=2, workers=1
    ).wv
    parts = (
        model.vectors_vocab,
        model.vectors_ngrams,
        model.key_to_index.get(word),
        ft_ngram_hashes(word, 2, 6, 500),
    )
    assert compose(*parts, mean=True).h == pytest.approx(model[word], abs=1e-6)
    assert cosine(compose(*parts).h, model[word]).value == pytest.approx(1)
