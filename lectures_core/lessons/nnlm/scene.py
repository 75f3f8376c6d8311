"""A toy network on the reader's text: one N-gram followed through it, and a short run of training."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lectures_core.formulas.n_grams import START, History, n_grams, unseen_histories
from lectures_core.formulas.nnlm import Pass, Weights, descend, fit, nnlm, random_weights
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import Changes, Choice, Inputs, Pick, Slider, Text
from lectures_core.lessons.shared.language_models import START_MARK, Gram, spelt
from lectures_core.lessons.shared.words import FEW_WORDS, telling_word, vocabulary
from lectures_core.text.passage import Passage
from lectures_core.text.tokens import is_punctuation

PETS = "The cat sleeps. The dog sleeps. A cat sleeps. The cat eats. The dog eats. A cat eats."
DIMENSIONS, HIDDEN = 2, 3
PASSES, FEWEST_PASSES = 200, 40
# A pass scores every word for every token. So many scores in all keep a run under a second.
MOST_SCORES = 50_000_000
OFFERED_HISTORIES, ROOM = 200, 8


@lru_cache(maxsize=1)
def seen_grams(inputs: "NnlmInputs") -> dict[str, Gram]:
    """By their words; those that need no start mark come first."""
    found = sorted(n_grams(inputs.text.ids, inputs.order), key=lambda gram: START in gram[0])
    return {gram.name: gram for gram in (Gram(inputs.text.vocabulary.words, *each) for each in found)}


def new_histories(inputs: "NnlmInputs") -> dict[str, History]:
    """Openings that the text lacks, or its own histories if it lacks none."""
    text, N = inputs.text, inputs.order
    found = unseen_histories(text.ids, N, OFFERED_HISTORIES) or list(dict(n_grams(text.ids, N)))
    return {" ".join(spelt(text.vocabulary.words, history)): history for history in found}


def telling_gram(inputs: "NnlmInputs") -> str:
    grams = seen_grams(inputs).values()
    wanted = telling_word(inputs.text, [gram.w for gram in grams])
    return next(gram.name for gram in grams if gram.w == wanted)


def telling_history(inputs: "NnlmInputs") -> str:
    """In a paragraph, one whose words are all common enough for the network to have learnt of them."""
    histories, known = new_histories(inputs), inputs.text.vocabulary
    if len(known) <= FEW_WORDS:
        return next(iter(histories))
    uses = [0 if is_punctuation(word) else known.counts[w] for w, word in enumerate(known.words)] + [0]
    return max(histories, key=lambda name: (len(set(histories[name])), min(uses[w] for w in histories[name])))


class NnlmInputs(Inputs):
    text = Text(PETS, punctuation=True, numbered=(28, 8))
    order = Choice(3, 2, advanced=True)
    gram = Pick("the cat sleeps", lambda inputs: list(seen_grams(inputs)), fallback=telling_gram)
    unseen = Pick("a dog", lambda inputs: list(new_histories(inputs)), fallback=telling_history)
    rate = Slider(0.5, (0.05, 0.1, 0.25, 0.5, 1.0))
    penalty = Slider(0.01, (0.0, 0.001, 0.01, 0.1, 0.5), advanced=True)
    seed = Slider(4, range(1, 21), advanced=True)
    c = Changes(largest=3)


class Example:
    """One prediction, forwards and backwards, and the same prediction after one step."""

    def __init__(self, words: Sequence[str], theta: Weights, gram: Gram, lam: float, eta: float) -> None:
        self.theta, self.gram, self.lam, self.eta = theta, gram, lam, eta
        history, w = gram.history, gram.word
        self.before = nnlm(theta, history, w, lam)
        self.stepped = descend(theta, self.before.gradient, eta)
        self.after = nnlm(self.stepped, history, w, lam)
        self.used = [word % len(theta.C) for word in history]
        self.rows = Axis((*words, START_MARK), room=ROOM + 1, keep=self.used)
        self.outputs = Axis(words, room=ROOM, keep=[w], by=self.before.p, roles={w: "context"})


@lru_cache(maxsize=8)
def _run(text: Passage, N: int, seed: int, lam: float, eta: float, changes: str) -> list[Pass]:
    grams, n = np.array([(*history, word) for history, word in n_grams(text.ids, N)]), len(text.vocabulary)
    theta = random_weights(np.random.default_rng(seed), n, DIMENSIONS, N, HIDDEN)
    theta = theta._replace(C=NnlmInputs.c.parse(changes, None).applied(theta.C))
    return fit(theta, grams, lam, eta, min(PASSES, max(FEWEST_PASSES, MOST_SCORES // (len(grams) * n))))


class Training:
    """A run on the whole text, and its answer to a history that may not be in the text."""

    def __init__(self, inputs: NnlmInputs) -> None:
        self.text, self.N, self.words = inputs.text, inputs.order, vocabulary(inputs)
        self.n, self.T, self.offered = len(self.words), len(self.text.tokens), new_histories(inputs)
        self.run = _run(self.text, self.N, inputs.seed, inputs.penalty, inputs.rate, inputs.typed["c"])
        self.theta, self.asked = self.run[-1].theta, self.offered[inputs.unseen]
        self.answer = nnlm(self.theta, self.asked, 0)
        self.labels, self.used = (*self.words, START_MARK), [word % (self.n + 1) for word in self.asked]
        uses = [*self.text.vocabulary.counts, len(self.text.ids)]
        self.rows = Axis(self.labels, room=ROOM + 1, keep=self.used, by=uses)
