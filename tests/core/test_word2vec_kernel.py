"""The kernel against the lessons' formulas, on five words so that rows repeat within one example."""

import numba
import numpy as np
import pytest

from lectures_core.formulas.cbow import bag, cbow
from lectures_core.formulas.fasttext import compose, fasttext
from lectures_core.formulas.hierarchical_softmax import hierarchical_softmax
from lectures_core.formulas.huffman import huffman
from lectures_core.formulas.negative_sampling import negative_sampling, noise_distribution
from lectures_core.formulas.skip_gram import skip_gram
from lectures_core.formulas.softmax import full_softmax
from lectures_core.formulas.subsampling import subsample
from lectures_core.kernels import draws
from lectures_core.kernels.draws import CERTAIN, alias_table
from lectures_core.kernels.examples import KEEP_DRAW, NOISE_BLOCK, NOISE_DRAW, NOISE_PERIOD, REACH_DRAW
from lectures_core.text.corpus import Corpus
from lectures_core.text.subwords import character_ngrams
from lectures_core.training import Settings, create_trainer

TEXT = "мама мыла раму. раму мыла мама мама рано. мыла мылом раму мыла мама мыла раму. мама."
OBJECTIVES = ["negative-sampling", "hierarchical-softmax", "softmax"]
# Parts of a kernel run as machine code only inside one.
draw_word, random_bits = numba.njit(draws.draw_word), numba.njit(draws.random_bits)


def ready(text=TEXT, **settings):
    """A trainer whose weights are large enough for every term of every gradient to matter."""
    defaults = {
        "dim": 19,
        "window": 2,
        "min_count": 1,
        "subsample": 0.05,
        "learning_rate": 0.05,
        "epochs": 12,
    }
    trainer = create_trainer(Corpus.from_text(text), Settings(**defaults | settings))
    rng = np.random.default_rng(0)
    for weights in trainer.V, trainer.U:
        weights[:] = rng.normal(0, 0.2, weights.shape)
    while trainer.stage != "Training":
        trainer.advance()
    return trainer


class Statement:
    """Training in plain NumPy and float64. It shares only its random numbers with the kernel."""

    def __init__(self, trainer):
        self.settings, self.corpus, self.key = trainer.settings, trainer.corpus, trainer._source.key
        self.V, self.U = trainer.V.astype(float), trainer.U.astype(float)
        self.words, counts = trainer.vocabulary.words, trainer.vocabulary.counts
        self.practical = self.settings.recipe == "practical"
        self.keep = subsample(
            counts, self.settings.subsample, "word2vec" if self.practical else "lecture"
        ).keep
        self.tree, self.aliases = huffman(counts), alias_table(noise_distribution(counts).probabilities)
        self.ngrams = trainer.subwords().index if self.settings.model == "fasttext" else None
        self.losses = []

    def chance(self, step, draw):
        return random_bits(self.key, step, draw)[0] / CERTAIN

    def windows(self):
        ids, starts = self.corpus.ids, self.corpus.starts
        for origin in range(0, len(ids) * self.settings.epochs, len(ids)):
            for sentence in np.split(np.arange(len(ids)), starts[1:-1]):
                kept = [t for t in sentence if self.chance(origin + t, KEEP_DRAW) < self.keep[ids[t]]]
                for place, t in enumerate(kept):
                    m = self.settings.window
                    if self.practical:
                        m = 1 + int(m * self.chance(origin + t, REACH_DRAW))
                    if context := kept[max(0, place - m) : place] + kept[place + 1 : place + m + 1]:
                        yield origin + t, ids[t], ids[context]

    def predict(self, h, target, step, nth=0):
        if self.settings.objective == "softmax":
            return full_softmax(h, self.U, target)
        if self.settings.objective == "hierarchical-softmax":
            return hierarchical_softmax(h, self.U, self.tree, target)
        K = self.settings.negatives
        if self.practical:
            step = step // NOISE_BLOCK * NOISE_BLOCK + step % NOISE_PERIOD
        noise = [draw_word(self.aliases, self.key, step, NOISE_DRAW + nth * K + k) for k in range(K)]
        return negative_sampling(h, self.U, target, [w for w in noise if not self.practical or w != target])

    def descend(self, step, moves):
        """Each move is a prediction, and the share of its gradient that every row of V gets."""
        rate = self.settings.learning_rate * (1 - step / (len(self.corpus) * self.settings.epochs))
        for prediction, shares in moves:
            self.V -= rate * np.outer(shares, prediction.grad_v)
            self.U -= rate * prediction.grad_U
            self.losses.append(prediction.loss)

    def grams(self, word):
        return [self.ngrams[g] for g in character_ngrams(self.words[word])] if self.ngrams else []

    def centre(self, word):
        """The centre's vector, and how often each row of V occurs in it."""
        n, grams = len(self.words), self.grams(word)
        h = compose(self.V[:n], self.V[n:], word, grams, mean=self.practical).h
        return h, np.bincount([word, *(n + g for g in grams)], minlength=len(self.V))

    def run(self):
        for step, centre, context in self.windows():
            (self.practical_window if self.practical else self.lecture_window)(step, centre, context)
        return self

    def lecture_window(self, step, centre, context):
        if self.settings.model == "cbow":
            shares = bag(context, len(self.V))
            self.descend(step, [(self.predict(shares @ self.V, centre, step), shares)])
            return
        for nth, word in enumerate(context):
            h, shares = self.centre(centre)
            self.descend(step, [(self.predict(h, word, step, nth), shares)])

    def practical_window(self, step, centre, context):
        """All of a window's gradients come from the same weights, and none is divided among its inputs."""
        if self.settings.model == "cbow":
            shares = bag(context, len(self.V))
            moves = [(self.predict(shares @ self.V, centre, step), shares * len(context))]
        elif self.settings.model == "skip-gram":
            moves = [(self.predict(self.V[word], centre, step), bag([word], len(self.V))) for word in context]
        else:
            h, shares = self.centre(centre)
            moves = [(self.predict(h, word, step, nth), shares) for nth, word in enumerate(context)]
        self.descend(step, moves)


def assert_same_weights(trainer, statement):
    np.testing.assert_allclose(trainer.V, statement.V, atol=5e-5)
    np.testing.assert_allclose(trainer.U, statement.U, atol=5e-5)


@pytest.mark.parametrize("recipe", ["lecture", "practical"])
@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("model", ["skip-gram", "cbow", "fasttext"])
def test_a_whole_run_follows_the_formulas(model, objective, recipe):
    trainer = ready(model=model, objective=objective, recipe=recipe, learning_rate=0.02)
    statement = Statement(trainer).run()
    loss, terms = trainer._train(trainer.total_steps)
    assert_same_weights(trainer, statement)
    assert terms == len(statement.losses) > 50
    assert loss == pytest.approx(sum(statement.losses), rel=1e-5)


@pytest.mark.parametrize(
    ("dim", "window", "negatives"), [(1, 1, 1), (16, 3, 6), (17, 50, 11), (100, 5, 50), (300, 2, 5)]
)
@pytest.mark.parametrize("model", ["skip-gram", "fasttext"])
def test_shapes_that_do_not_fill_a_tile_or_a_lane(model, dim, window, negatives):
    trainer = ready(model=model, dim=dim, window=window, negatives=negatives, epochs=2, learning_rate=0.005)
    statement = Statement(trainer).run()
    trainer.run()
    assert_same_weights(trainer, statement)


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_a_sentence_that_spans_many_batches_and_a_vocabulary_of_many_tiles(objective):
    text = " ".join(f"w{n}" for n in np.random.default_rng(0).zipf(1.3, 900) % 70)
    trainer = ready(text, objective=objective, epochs=1, window=4, subsample=0.01)
    statement = Statement(trainer).run()
    trainer._train(trainer.total_steps)
    assert_same_weights(trainer, statement)


@pytest.mark.parametrize("model", ["skip-gram", "cbow", "fasttext"])
def test_one_literal_step_is_the_step_that_the_lesson_shows(model):
    trainer = ready("мама мыла", model=model, objective="softmax", recipe="lecture", subsample=0)
    before = Statement(trainer)
    V, Z, U = before.V[:2], before.V[2:], before.U
    step = {
        "skip-gram": lambda: skip_gram(V, U, c=0, o=1),
        "cbow": lambda: cbow(V, U, context=[1], c=0),
        "fasttext": lambda: fasttext(V, Z, U, c=0, grams=before.grams(0), o=1),
    }[model]()
    assert trainer._train(1) == (pytest.approx(step.loss, abs=1e-5), 1)
    np.testing.assert_allclose(trainer.V[:2], V - 0.05 * step.grad_V, atol=1e-6)
    np.testing.assert_allclose(trainer.U, U - 0.05 * step.grad_U, atol=1e-6)
    if model == "fasttext":
        np.testing.assert_allclose(trainer.V[2:], Z - 0.05 * step.grad_Z, atol=1e-6)


def test_cbow_gives_a_repeated_word_both_halves_of_the_gradient():
    trainer = ready("a b a", model="cbow", objective="softmax", recipe="lecture", subsample=0, window=1)
    V, U = trainer.V.astype(float), trainer.U.astype(float)
    trainer.steps_done = 1
    trainer._train(1)
    rate = 0.05 * (1 - 1 / trainer.total_steps)
    np.testing.assert_allclose(trainer.V[0], V[0] - rate * full_softmax(V[0], U, 1).grad_v, atol=1e-6)


def test_softmax_of_huge_scores():
    trainer = ready("a b c", objective="softmax", recipe="lecture", dim=1, window=1, subsample=0)
    trainer.V[:], trainer.U[:, 0] = 1, [1000, 999, 0]
    loss, _ = trainer._train(1)
    assert np.exp(-loss) == pytest.approx(0.2689, abs=1e-4)
    np.testing.assert_allclose(trainer.U[:, 0], [1000 - 0.05 * 0.7311, 999 + 0.05 * 0.7311, 0], atol=1e-4)


@pytest.mark.parametrize("score", [-500, -20, -6.5, -1e-4, 0, 0.3, 6.5, 20, 500])
def test_the_sigmoid_is_neither_clipped_nor_skipped(score):
    trainer = ready("a b", objective="hierarchical-softmax", dim=1, subsample=0)
    trainer.V[:], trainer.U[:] = 1, score
    step = hierarchical_softmax(np.ones(1), trainer.U.astype(float), huffman(np.array([1, 1])), o=0)
    assert trainer._train(1)[0] == pytest.approx(step.loss, abs=1e-5)
    assert trainer.U[0, 0] == pytest.approx(score - 0.05 * step.grad_U[0, 0], rel=1e-6, abs=1e-6)


def test_the_alias_table_holds_the_noise_distribution_exactly():
    noise = noise_distribution(np.random.default_rng(0).zipf(1.5, 500)).probabilities
    chances, aliases = alias_table(noise).T
    own = chances / CERTAIN
    np.testing.assert_allclose((own + np.bincount(aliases, 1 - own, 500)) / 500, noise, atol=1e-9)


def test_negatives_are_drawn_with_the_slides_probabilities():
    table = alias_table(noise_distribution(np.array([2, 3, 3, 1, 3])).probabilities)
    drawn = [draw_word(table, 1, step, draw) for step in range(8000) for draw in range(5)]
    np.testing.assert_allclose(
        np.bincount(drawn) / 40_000, [0.1767, 0.2394, 0.2394, 0.105, 0.2394], atol=0.007
    )
