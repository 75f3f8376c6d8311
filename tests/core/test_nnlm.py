import numpy as np
import pytest

from lectures_core.corpora import generated_corpus, sotu_corpus
from lectures_core.formulas.gradient_check import finite_differences
from lectures_core.formulas.n_grams import START, perplexity
from lectures_core.formulas.nnlm import Weights, descend, nnlm
from lectures_core.kernels.nnlm import Rivals, run_batches
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer
from lectures_core.training.flat_weights import FlatWeights
from lectures_core.training.n_grams import all_grams
from lectures_core.training.nnlm import NETWORK
from lectures_core.training.trainer import DivergenceError


def weights(seed=0, n=5, d=3, before=2, h=4):
    rng = np.random.default_rng(seed)
    shapes = [(n + 1, d), (h, before * d), h, (n, h), n]
    return Weights(*(rng.normal(0, 0.7, shape) for shape in shapes))


def trainer_for(corpus, **chosen):
    return create_trainer(corpus, Settings.for_corpus(corpus, model="nnlm", **chosen))


@pytest.mark.parametrize("history", [(0, 3), (2, 2), (START, 1)])
@pytest.mark.parametrize("name", Weights._fields)
def test_every_gradient_agrees_with_finite_differences(name, history):
    theta = weights()
    measured = finite_differences(
        lambda value: nnlm(theta._replace(**{name: value}), history, 2, lam=0.1).loss, getattr(theta, name)
    )
    assert getattr(nnlm(theta, history, 2, lam=0.1).gradient, name) == pytest.approx(measured, abs=1e-7)


def test_a_step_lowers_the_loss_and_moves_only_the_history_rows():
    theta = weights()
    step = nnlm(theta, (0, 3), 2, lam=0.1)
    after = descend(theta, step.gradient, 0.1)
    assert nnlm(after, (0, 3), 2, lam=0.1).loss < step.loss
    assert np.flatnonzero((after.C != theta.C).any(axis=1)).tolist() == [0, 3]


def test_huge_scores_do_not_overflow():
    theta = weights(n=3)._replace(U=np.zeros((3, 4)), b_U=np.array([1000.0, 999, 0]))
    assert nnlm(theta, (0, 1), 0).p == pytest.approx([0.7311, 0.2689, 0], abs=1e-4)


@pytest.mark.parametrize(("steps", "shift"), [(1, 0), (40, 0), (1, -100), (1, 100)])
def test_the_kernel_takes_adagrad_steps_on_the_formula(steps, shift):
    theta, rng, batch = weights(), np.random.default_rng(1), 6
    theta = theta._replace(b_U=theta.b_U + shift)
    grams = np.c_[rng.integers(START, 5, (steps * batch, 2)), rng.integers(0, 5, steps * batch)]
    network = FlatWeights(theta)
    rates = np.full(steps, 0.1)
    batches, everyone = grams.astype(np.int32).reshape(steps, batch, 3), Rivals(np.ones(5), np.zeros(5), 0)
    loss = run_batches(network.weights, network.squares, batches, everyone, rates, 0.01)

    expected, squares = 0, [0] * len(theta)
    for rows in grams.reshape(steps, batch, 3):
        records = [nnlm(theta, row[:2], row[2], lam=0.01) for row in rows]
        expected += sum(record.cross_entropy for record in records)
        mean = [np.mean(parts, axis=0) for parts in zip(*(r.gradient for r in records), strict=True)]
        squares = [total + slope**2 for total, slope in zip(squares, mean, strict=True)]
        scaled = [slope / np.sqrt(total + 1e-8) for total, slope in zip(squares, mean, strict=True)]
        theta = descend(theta, Weights(*scaled), 0.1)
    assert loss == pytest.approx(expected, rel=1e-4)
    for fast, plain in zip([*network.squares, *network.weights], [*squares, *theta], strict=True):
        assert fast == pytest.approx(plain, rel=1e-3, abs=2e-4)


def test_held_out_perplexity_is_the_formulas_and_slicing_changes_nothing():
    corpus = generated_corpus("en").head(3000)
    sliced, stepped = (trainer_for(corpus, epochs=2, hidden=8, dim=4, order=4) for _ in range(2))
    sliced.run()
    while not stepped.done:
        stepped._slice_steps = 1
        stepped.advance()
    assert np.array_equal(sliced.snapshot().matrix, stepped.snapshot().matrix)

    theta = sliced.weights
    grams = all_grams(sliced.held_out, 4)[: len(sliced.held_out) // sliced.batch * sliced.batch]
    p = np.array([nnlm(theta, row[:-1], row[-1]).p[row[-1]] for row in grams])
    assert sliced.metrics[NETWORK] == pytest.approx(perplexity(p).perplexity, rel=1e-4)


def test_it_beats_every_n_gram_model_on_real_held_out_text_and_sampling_costs_little():
    sampled, full = (
        trainer_for(sotu_corpus().head(100_000), recipe=each) for each in ("practical", "lecture")
    )
    sampled.run(), full.run()
    assert min(sampled.metrics, key=sampled.metrics.get) == NETWORK
    assert sampled.metrics[NETWORK] != full.metrics[NETWORK]
    assert sampled.metrics[NETWORK] == pytest.approx(full.metrics[NETWORK], rel=0.03)


@pytest.mark.parametrize("text", ["мама мыла раму. раму мыла мама. мыла мылом раму.", "a b"])
def test_a_toy_text_is_all_used_for_learning(text):
    trainer = trainer_for(Corpus.from_text(text), epochs=50)
    assert len(trainer.run()) == len(trainer.vocabulary)
    assert trainer.losses[-1].loss < trainer.losses[0].loss
    assert not trainer.metrics


def test_a_huge_learning_rate_stops_with_finite_weights():
    trainer = trainer_for(generated_corpus("en").head(3000), learning_rate=1000)
    with pytest.raises(DivergenceError):
        trainer.run()
    assert np.isfinite(trainer.snapshot().matrix).all()
