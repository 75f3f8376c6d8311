"""Bengio's network, trained in batches and scored on held-out text beside the n-gram models."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import scipy.linalg  # noqa: F401  (loads the BLAS that numba calls, so that it can be found and limited)
from threadpoolctl import ThreadpoolController

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.nnlm import Weights
from lectures_core.kernels.nnlm import Rivals, run_batches
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training.flat_weights import FlatWeights
from lectures_core.training.n_grams import NGramModel, Smoothed, all_grams, grams_at, smoothed
from lectures_core.training.nnlm_rounds import (
    HELD_OUT_SHARE,
    HELD_OUT_TOKENS,
    NETWORK,
    PERPLEXITY,
    RIVAL_TOKENS,
    ROUNDS,
)
from lectures_core.training.settings import Settings
from lectures_core.training.trainer import Trainer

say = phrases(__file__)

BLAS = ThreadpoolController()

BATCH = 128
BATCH_SCORES = 1 << 20
LAMBDA = 2e-5
# With fewer sentences than this, all of them are needed for learning and nothing is scored.
FEWEST_SENTENCES = 100
# AdaGrad's steps are bounded, so weights never overflow; a loss this far past guessing means the same.
HOPELESS_LOSS = 100


class NnlmTrainer(Trainer):
    """A step is one batch. Each of ROUNDS rounds learns for a while and then scores the held-out text."""

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        super().__init__(corpus, settings)
        self.train, self.held_out = _hold_out(self.corpus)
        n, tokens = len(self.vocabulary), len(self.train)
        self.batch = max(1, min(BATCH, tokens // 50 + 1, BATCH_SCORES // n))
        self._learning_steps = math.ceil(tokens * settings.epochs / (self.batch * ROUNDS))
        self._round_steps = self._learning_steps + len(self.held_out) // self.batch
        self.total_steps = ROUNDS * self._round_steps
        # Striding by about 0.618 of the text visits every word once an epoch, well shuffled.
        self._stride = next(s for s in range(int(tokens * 0.618), 2 * tokens + 1) if math.gcd(s, tokens) == 1)
        self._network = FlatWeights(_starting_weights(self.train, settings))
        self._everyone = Rivals(np.ones(n), np.zeros(n), 0)
        sampled = settings.recipe == "practical"
        self._rivals = _sampled_rivals(self.train, self.batch, settings.seed) if sampled else self._everyone
        self._held_out_loss = 0.0
        self.n_gram_models: list[NGramModel] = []
        self.n_gram_scores: list[Smoothed] = []
        self.perplexities: list[float] = []

    @property
    def weights(self) -> Weights:
        """A copy, in the form that formulas.nnlm takes."""
        return Weights(*(weight.astype(float) for weight in self._network.weights))

    def rows(self, ids: Ints) -> Floats:
        return self._network.weights[0][ids]

    def _guarded(self) -> Sequence[Floats]:
        return [self._network.theta]

    def _prepare(self) -> Iterator[str]:
        yield say("stage.compiling")
        self._run(np.zeros((0, self.settings.order), np.int32), np.zeros(0), self._everyone)
        scored = len(self.held_out) // self.batch * self.batch
        if not scored:
            return
        grams, model = all_grams(self.held_out, 3)[:scored], None
        for name in ("unigram", "bigram", "trigram"):
            yield say(f"stage.counting-{name}")
            model = NGramModel(self.train, model)
            yield say(f"stage.scoring-{name}")
            scores = smoothed(model, grams)
            self.n_gram_models.append(model)
            self.n_gram_scores.append(scores)
            found = {f"{PERPLEXITY}add-k {name}": scores.add_k}
            if model.N > 1:
                found[f"{PERPLEXITY}back-off {name}"] = scores.back_off
            self.metrics = self.metrics | found  # replaced whole, as another thread may be reading it

    def _train(self, steps: int) -> tuple[float, float]:
        loss, terms = 0.0, 0
        step, end = self.steps_done, self.steps_done + steps
        while step < end:
            finished_rounds, place = divmod(step, self._round_steps)
            if place < self._learning_steps:
                count = min(end - step, self._learning_steps - place)
                loss += self._learn(finished_rounds * self._learning_steps + place, count)
                terms += count * self.batch
            else:
                count = min(end - step, self._round_steps - place)
                self._score(place - self._learning_steps, count)
            step += count
        return (loss if loss <= HOPELESS_LOSS * terms else math.inf), terms

    def _learn(self, first: int, count: int) -> float:
        tokens = len(self.train)
        examples = np.arange(first * self.batch, (first + count) * self.batch) % tokens
        remaining = 1 - np.arange(first, first + count) / (ROUNDS * self._learning_steps)
        grams = grams_at(self.train, examples * self._stride % tokens, self.settings.order)
        return self._run(
            grams,
            self.settings.learning_rate * remaining,
            self._rivals._replace(key=self._rivals.key + first),
        )

    def _score(self, first: int, count: int) -> None:
        end = (first + count) * self.batch
        grams = grams_at(self.held_out, np.arange(first * self.batch, end), self.settings.order)
        self._held_out_loss += self._run(grams, np.zeros(count), self._everyone)
        if end + self.batch > len(self.held_out):
            self.perplexities.append(math.exp(min(self._held_out_loss / end, HOPELESS_LOSS)))
            self.metrics = {NETWORK: 0.0} | self.metrics | {NETWORK: self.perplexities[-1]}
            self._held_out_loss = 0.0

    def _run(self, grams: Ints, rates: Floats, rivals: Rivals) -> float:
        network, batches = self._network, grams.reshape(-1, self.batch, self.settings.order)
        with BLAS.limit(limits=1):  # the other cores belong to other visitors
            return run_batches(network.weights, network.squares, batches, rivals, rates, LAMBDA)


def _sampled_rivals(train: Corpus, batch: int, seed: int) -> Rivals:
    counts = np.bincount(train.ids, minlength=len(train.vocabulary)) + 1
    missed = 1 - counts / counts.sum()
    # A word is also there whenever it is one of the batch's targets.
    return Rivals(1 - missed**RIVAL_TOKENS, -np.log(1 - missed ** (RIVAL_TOKENS + batch)), seed << 30)


def _hold_out(corpus: Corpus) -> tuple[Corpus, Corpus]:
    if len(corpus.starts) <= FEWEST_SENTENCES:
        return corpus, Corpus(corpus.vocabulary, corpus.ids[:0], corpus.starts[:1])
    return corpus.split(min(HELD_OUT_SHARE, HELD_OUT_TOKENS / len(corpus)))


def _starting_weights(train: Corpus, settings: Settings) -> Weights:
    """Small and random, except for the output bias, which starts the network at the unigram model."""
    rng = np.random.default_rng(settings.seed)
    n, H, inputs = len(train.vocabulary), settings.hidden, (settings.order - 1) * settings.dim
    counts = np.bincount(train.ids, minlength=n) + 1
    C, W = rng.normal(0, 0.05, (n + 1, settings.dim)), rng.normal(0, inputs**-0.5, (H, inputs))
    return Weights(C, W, np.zeros(H), rng.normal(0, 0.05, (n, H)), np.log(counts / counts.mean()))
