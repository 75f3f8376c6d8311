import numpy as np
import pytest
from gensim.models import FastText
from gensim.models.fasttext import ft_ngram_hashes

from lectures_core.errors import InputError
from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.fasttext import compose, fasttext
from lectures_core.formulas.gradient_check import finite_differences
from lectures_core.formulas.skip_gram import skip_gram
from lectures_core.formulas.subword_model import starting_model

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


@pytest.mark.parametrize(("sizes", "count"), [((3, 3), 8), ((3, 6), 26)])
def test_the_slides_word_has_its_ngrams(sizes, count):
    assert len(starting_model(["грозного"], *sizes, seed=0).dictionary) == count


def test_a_relative_moves_by_one_step_per_shared_ngram():
    before = starting_model(["грозного", "ивана", "грозный"], 3, 3, seed=1)
    step = before.predict("грозного", "ивана")
    after = before.learn(step, rate=0.1)
    for word, parts in {"грозного": 9, "грозный": 4, "грозному": 5, "ивана": 0}.items():
        assert after.vector(word).h - before.vector(word).h == pytest.approx(
            -0.1 * parts * step.output.grad_v
        )
    assert after.predict("грозного", "ивана").loss < step.loss
