"""Questions for a trained NNLM and the trigram models that were counted beside it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.n_grams import START, perplexity
from lectures_core.formulas.nnlm import nnlm
from lectures_core.text.vocabulary import OOV
from lectures_core.training.n_grams import all_grams
from lectures_core.vectors import Vectors

if TYPE_CHECKING:  # The questions are also asked in a browser, which has no numba.
    from lectures_core.training.nnlm import NnlmTrainer

MODELS = ("counting", "add-k", "back-off", "nnlm")
SAMPLE = 1000


class NextWord:
    """For a finished trainer of order 3. `unseen` holds held-out trigrams that training never met."""

    def __init__(self, trainer: "NnlmTrainer") -> None:
        self.vocabulary, self._theta = trainer.vocabulary, trainer.weights
        self.vectors = Vectors(self.vocabulary.words, trainer.snapshot().matrix)
        self._trigrams, self._k = trainer.n_gram_models[-1], trainer.n_gram_scores[-1].k
        grams = all_grams(trainer.held_out, 3)
        plain = ~np.isin(grams, [START, self.vocabulary.index.get(OOV, START)]).any(axis=1)
        self.unseen = grams[plain & (self._trigrams.counts(grams)[0] == 0)][:SAMPLE]
        network = np.array([nnlm(self._theta, gram[:2], gram[2]).p[gram[2]] for gram in self.unseen])
        self._p = self._beside(self.unseen, network)
        self.tokens, trigram = len(trainer.train), trainer.n_gram_scores[-1]
        overall = trigram.add_k, trigram.back_off, trainer.perplexities[-1]
        self.perplexity = dict(zip(MODELS[1:], overall, strict=True))
        self.unseen_perplexity = {name: perplexity(self._p[name]).perplexity for name in MODELS[1:]}

    @cached_property
    def best_cases(self) -> list[str]:
        """The unseen trigrams, from those on which the network gains most over back-off."""
        order = np.argsort(self._p["back-off"] - self._p["nnlm"])
        phrases = (" ".join(self.vocabulary.words[w] for w in gram) for gram in self.unseen[order])
        return list(dict.fromkeys(phrases))

    def after(self, history: Sequence[int]) -> tuple[Ints, dict[str, Floats]]:
        """How often each word follows these two in the training text, and each model's distribution."""
        grams = np.array([(*history, w) for w in range(len(self.vocabulary))])
        return self._trigrams.counts(grams)[0], self._beside(grams, nnlm(self._theta, history, 0).p)

    def _beside(self, grams: Ints, network: Floats) -> dict[str, Floats]:
        count, total = self._trigrams.counts(grams)
        smoothed = self._trigrams.add_k(grams, self._k), self._trigrams.back_off(grams)
        return dict(zip(MODELS, (count / np.maximum(total, 1), *smoothed, network), strict=True))
