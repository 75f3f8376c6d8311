"""Questions for a trained NNLM and the trigram models that were counted beside it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.formulas.n_grams import START, perplexity
from lectures_core.formulas.nnlm import nnlm
from lectures_core.text.corpus import Corpus
from lectures_core.text.tokens import split_sentences
from lectures_core.text.vocabulary import OOV
from lectures_core.training.n_grams import all_grams
from lectures_core.training.settings import Settings

if TYPE_CHECKING:
    from lectures_core.training.nnlm import NnlmTrainer

MODELS = ("Counting", "Add-k", "Back-off", "NNLM")
SAMPLE = 1000
SMALL_TOKENS = 250_000


def small_trainer(corpus: Corpus) -> "NnlmTrainer":
    """A network that takes a few seconds, on sentences drawn from all over the corpus."""
    from lectures_core.training.nnlm import NnlmTrainer  # Brings numba with it.

    if len(corpus) > 2 * SMALL_TOKENS:
        _, drawn = corpus.split(SMALL_TOKENS / len(corpus))
        corpus = Corpus.from_sentences(drawn.sentences())
    return NnlmTrainer(corpus, Settings(model="nnlm", max_words=1000, hidden=48, epochs=2))


@dataclass(frozen=True)
class Continuation:
    """Three words, how often the training text has them, and each model's distribution for the third."""

    gram: tuple[int, ...]
    count: int
    history_count: int
    p: dict[str, Floats]


class NextWord:
    """For a finished trainer of order 3. `unseen` holds held-out trigrams that training never met."""

    def __init__(self, trainer: "NnlmTrainer") -> None:
        self.vocabulary, self.vectors, self._theta = trainer.vocabulary, trainer.snapshot(), trainer.weights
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
        order = np.argsort(self._p["Back-off"] - self._p["NNLM"])
        phrases = (" ".join(self.vocabulary.words[w] for w in gram) for gram in self.unseen[order])
        return list(dict.fromkeys(phrases))

    def ask(self, typed: str) -> Continuation:
        words = [word for sentence in split_sentences(typed) for word in sentence]
        if len(words) != 3:
            raise InputError("Type three words: two of history, and the one to predict.")
        for word in words:
            if word not in self.vocabulary:
                size = len(self.vocabulary)
                raise InputError(
                    f"“{word[:30]}” is not among the model's {size:,} words. Try a commoner one."
                )
        gram = tuple(self.vocabulary.index[word] for word in words)
        grams = np.array([(*gram[:2], w) for w in range(len(self.vocabulary))])
        count, total = self._trigrams.counts(grams)
        p = self._beside(grams, nnlm(self._theta, gram[:2], gram[2]).p)
        return Continuation(gram, int(count[gram[2]]), int(total[0]), p)

    def _beside(self, grams: Ints, network: Floats) -> dict[str, Floats]:
        count, total = self._trigrams.counts(grams)
        smoothed = self._trigrams.add_k(grams, self._k), self._trigrams.back_off(grams)
        return dict(zip(MODELS, (count / np.maximum(total, 1), *smoothed, network), strict=True))
