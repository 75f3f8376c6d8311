from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.signal import correlate2d

from lectures_core.errors import InputError
from lectures_core.formulas.charcnn import charcnn, imitate
from lectures_core.formulas.gradient_check import finite_differences
from lectures_core.kernels.charcnn import run_batches
from lectures_core.training.charcnn import CharCnnTrainer
from lectures_core.training.flat_weights import FlatWeights
from lectures_core.training.spelling import Speller
from lectures_core.vectors import Vectors

RNG = np.random.default_rng(0)
E, W, V = RNG.normal(size=(4, 5)), RNG.normal(size=(2, 3)), RNG.normal(size=(4, 2))
FILTERS = [RNG.normal(size=(k, 5)) for k in (3, 5, 4)]
WORDS = [[0, 1, 0, 1], [2], [3, 1, 2, 2, 0, 1, 3, 0], [1, 2, 3, 0, 0]]


def test_repeated_letters_get_a_row_each():
    assert charcnn(E, FILTERS, [0, 1, 0, 1]).X.shape == (4, 5)


def test_responses_agree_with_scipy():
    word = charcnn(E, FILTERS, WORDS[2])
    for K, responses in zip(FILTERS, word.maps, strict=True):
        assert responses == pytest.approx(correlate2d(word.X, K, mode="valid").ravel())


@given(st.lists(st.integers(0, 3), min_size=1, max_size=30))
def test_every_word_gives_one_number_per_filter(letters):
    word = charcnn(E, FILTERS, letters)
    assert word.y.shape == (3,)
    assert [len(responses) for responses in word.maps] == [max(1, len(letters) - k + 1) for k in (3, 5, 4)]


@pytest.mark.parametrize("letters", WORDS)
def test_every_gradient_agrees_with_finite_differences(letters):
    step, weights = imitate(E, FILTERS, W, letters, V[0]), [E, *FILTERS, W]
    for i, gradient in enumerate([step.d_E, *step.d_filters, step.d_W]):

        def loss(value, i=i):
            first, *filters, last = [*weights[:i], value, *weights[i + 1 :]]
            return imitate(first, filters, last, letters, V[0]).loss

        assert gradient == pytest.approx(finite_differences(loss, weights[i]), abs=1e-5)


def side_by_side(filters):
    return np.stack([np.pad(K, [(0, 5 - len(K)), (0, 0)]) for K in filters], axis=2)


@pytest.mark.parametrize("steps", [1, 20])
def test_the_kernel_takes_adagrad_steps_on_the_formula(steps):
    network, batches = FlatWeights([E, side_by_side(FILTERS), W]), np.tile(np.arange(4), (steps, 1))
    loss = run_batches(
        network.weights, network.slopes, network.flat, np.array([3, 5, 4], np.int32),
        np.concatenate(WORDS, dtype=np.int32), np.cumsum([0, *map(len, WORDS)]), V.astype(np.float32),
        batches, np.full(steps, 0.02), np.zeros(V.shape, np.float32),
    )  # fmt: skip

    theta, squares, expected = [E, *FILTERS, W], [0] * 5, 0
    for _ in range(steps):
        records = [imitate(theta[0], theta[1:4], theta[4], word, v) for word, v in zip(WORDS, V, strict=True)]
        expected += sum(record.loss for record in records)
        sums = [sum(parts) for parts in zip(*([r.d_E, *r.d_filters, r.d_W] for r in records), strict=True)]
        squares = [total + slope**2 for total, slope in zip(squares, sums, strict=True)]
        theta = [
            w - 0.02 * g / np.sqrt(total + 1e-8) for w, g, total in zip(theta, sums, squares, strict=True)
        ]
    assert loss == pytest.approx(expected, rel=1e-4)
    for fast, plain in zip(network.weights, [theta[0], side_by_side(theta[1:4]), theta[4]], strict=True):
        assert fast == pytest.approx(plain, abs=1e-4)


@pytest.fixture(scope="module")
def speller():
    """On a language in which a word's vector is its stem's plus its ending's."""
    rng = np.random.default_rng(1)
    stems = ["".join(rng.choice(list("bcdfghklmnprt"), 4)) for _ in range(40)]
    endings = ["", "s", "ed", "ing", "er", "ly", "ation", "est"]
    parts = {part: rng.normal(size=16) for part in [*stems, *endings]}
    pairs = list(product(stems, endings))
    vectors = Vectors([a + b for a, b in pairs], [parts[a] + parts[b] for a, b in pairs])
    speller = Speller(CharCnnTrainer(vectors, widths=(2, 3, 4) * 32, epochs=40, learning_rate=0.02))
    while not speller.done:
        speller.advance()
    return speller


@pytest.fixture(scope="module")
def trained(speller):
    return speller.trainer


def by_the_formula(trainer, word):
    letters, filters, output = trainer.weights
    record = charcnn(letters, filters, trainer.letters(word))
    return record, output @ record.y


def test_it_beats_both_baselines_on_words_it_never_saw(trained):
    assert not set(trained.held_out) & set(trained.training)
    assert trained.progress == 1
    assert trained.scores[-1].held_out > max(trained.baselines.values()) + 0.2


def test_the_reported_score_is_the_formulas(trained):
    words = [trained.targets.words[w] for w in trained.held_out]
    guesses = {word: by_the_formula(trained, word)[1] for word in words}
    cosines = [v @ trained.targets[word] / np.linalg.norm(v) for word, v in guesses.items()]
    assert trained.scores[-1].held_out == pytest.approx(np.mean(cosines), abs=1e-4)


def test_the_sample_is_of_held_out_words(speller):
    assert len(set(speller.sample)) == 7 and set(speller.sample).isdisjoint(speller.network().learnt)
    for guess in speller.guesses[-1]:
        v = by_the_formula(speller.trainer, guess.word)[1]
        cosine = v @ speller.trainer.targets[guess.word] / np.linalg.norm(v)
        assert guess.cosine == pytest.approx(cosine, abs=1e-4)


@pytest.mark.parametrize("word", ["b", "bcdfing", "bяb"])
def test_the_evidence_is_the_formulas_winners(speller, word):
    trainer, evidence = speller.trainer, speller.network().read(word)[1]
    winners = by_the_formula(trainer, word)[0].winners
    grams = {f"<{word}>"[t : t + k] for t, k in zip(winners, trainer.widths, strict=True)}
    assert {each.span.gram for each in evidence} == grams
    assert sum(each.filters for each in evidence) == len(trainer.widths)


def test_a_filters_first_favourite_is_its_strongest_response(speller):
    trainer, network = speller.trainer, speller.network()
    largest = trainer.pooled(list(network.learnt))[0].max(axis=0)
    assert sorted(network.ranking) == list(range(len(largest)))
    for i in network.ranking[:5]:
        span = network.favourites[i][0]
        record, _ = by_the_formula(trainer, span.spelt[1:-1])
        assert record.maps[i][span.start] == pytest.approx(largest[i], abs=1e-5)


def test_too_few_words_are_refused():
    with pytest.raises(InputError, match="at least"):
        CharCnnTrainer(Vectors(["tea", "milk"], np.eye(2)), widths=[3])
