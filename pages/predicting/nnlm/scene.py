"""A toy network on a toy text: one N-gram followed through it, and a short run of training."""

from functools import lru_cache

import numpy as np

from lectures_core.formulas.n_grams import History, n_grams, unseen_histories
from lectures_core.formulas.nnlm import Pass, Weights, descend, fit, nnlm, random_weights
from lectures_core.text.passage import Passage
from pages.predicting.language_models import START_MARK, phrase

D, H = 2, 3
PASSES = 200
HEIGHT = 340


class Example:
    """One prediction, forwards and backwards, and the same prediction after one step."""

    def __init__(
        self, words: tuple[str, ...], theta: Weights, history: History, target: int, lam: float, eta: float
    ) -> None:
        self.words, self.theta, self.history, self.target = words, theta, history, target
        self.lam, self.eta = lam, eta
        self.rows = (*words, START_MARK)
        self.said, self.wanted = phrase(words, history), words[target]
        self.before = nnlm(theta, history, target, lam)
        self.stepped = descend(theta, self.before.gradient, eta)
        self.after = nnlm(self.stepped, history, target, lam)


def starting_weights(passage: Passage, N: int, seed: int) -> Weights:
    return random_weights(np.random.default_rng(seed), len(passage.vocabulary), D, N, H)


@lru_cache(maxsize=16)
def training_run(passage: Passage, N: int, seed: int, lam: float, eta: float) -> list[Pass]:
    grams = np.array([(*history, word) for history, word in n_grams(passage.ids, N)])
    return fit(starting_weights(passage, N, seed), grams, lam, eta, PASSES)


def seen_grams(passage: Passage, N: int) -> dict[str, tuple[History, int]]:
    """By their words; those that need no start mark come first."""
    grams = sorted(n_grams(passage.ids, N), key=lambda gram: min(gram[0]) < 0)
    return {phrase(passage.vocabulary.words, (*history, word)): (history, word) for history, word in grams}


def new_histories(passage: Passage, N: int) -> dict[str, History]:
    """Histories that the text lacks, or its own if it lacks none."""
    found = unseen_histories(passage.ids, N) or [history for history, _ in n_grams(passage.ids, N)]
    return {phrase(passage.vocabulary.words, history): history for history in found[:30]}
