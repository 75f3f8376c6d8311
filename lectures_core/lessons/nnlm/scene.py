"""A toy network on the reader's text: one N-gram followed through it, and a short run of training."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lectures_core.formulas.n_grams import START, History, count_next, n_grams, unseen_histories
from lectures_core.formulas.nnlm import Pass, Weights, descend, fit, nnlm, random_weights
from lectures_core.lessonkit import phrase
from lectures_core.lessonkit.figures import Axis
from lectures_core.lessonkit.inputs import Changes, Choice, Inputs, Pick, Slider, Text
from lectures_core.lessonkit.inputs.matrices import Changed
from lectures_core.lessons.shared.language_models import START_MARK, spelt
from lectures_core.lessons.shared.words import FEW_WORDS, telling_word, vocabulary
from lectures_core.text.passage import Passage
from lectures_core.text.tokens import is_punctuation

PETS = "The cat sleeps. The dog sleeps. A cat sleeps. The cat eats. The dog eats. A cat eats."
DIMENSIONS, HIDDEN = 2, 3
PASSES, FEWEST_PASSES = 200, 40
# A pass scores every word for every token. So many scores in all keep a run under a second.
MOST_SCORES = 50_000_000
OFFERED_HISTORIES = 200
ROOM = 8


@lru_cache(maxsize=8)
def seen_grams(text: Passage, N: int) -> dict[str, tuple[History, int]]:
    """By their words; those that need no start mark come first."""
    grams = sorted(n_grams(text.ids, N), key=lambda gram: START in gram[0])
    return {
        " ".join(spelt(text.vocabulary.words, (*history, word))): (history, word) for history, word in grams
    }


@lru_cache(maxsize=8)
def new_histories(text: Passage, N: int) -> dict[str, History]:
    """Openings that the text lacks, or its own histories if it lacks none."""
    found = unseen_histories(text.ids, N, OFFERED_HISTORIES) or [
        history for history, _ in n_grams(text.ids, N)
    ]
    return {" ".join(spelt(text.vocabulary.words, history)): history for history in found}


def telling_gram(inputs: "NnlmInputs") -> str:
    grams, words = seen_grams(inputs.text, inputs.order), inputs.text.vocabulary.words
    wanted = telling_word(inputs.text, [words[word] for _, word in grams.values()])
    return next(name for name, (_, word) in grams.items() if words[word] == wanted)


def telling_history(inputs: "NnlmInputs") -> str:
    """In a paragraph, one whose words are all common enough for the network to have learnt of them."""
    histories, known = new_histories(inputs.text, inputs.order), inputs.text.vocabulary
    if len(known) <= FEW_WORDS:
        return next(iter(histories))
    uses = [0 if is_punctuation(word) else known.counts[w] for w, word in enumerate(known.words)] + [0]
    return max(histories, key=lambda name: (len(set(histories[name])), min(uses[w] for w in histories[name])))


class NnlmInputs(Inputs):
    text = Text(PETS, punctuation=True, numbered=(28, 8))
    order = Choice(3, 2, advanced=True)
    gram = Pick(
        "the cat sleeps", lambda inputs: list(seen_grams(inputs.text, inputs.order)), fallback=telling_gram
    )
    unseen = Pick(
        "a dog", lambda inputs: list(new_histories(inputs.text, inputs.order)), fallback=telling_history
    )
    rate = Slider(0.5, (0.05, 0.1, 0.25, 0.5, 1.0))
    penalty = Slider(0.01, (0.0, 0.001, 0.01, 0.1, 0.5), advanced=True)
    seed = Slider(4, range(1, 21), advanced=True)
    c = Changes(largest=3)


def starting_weights(n: int, N: int, seed: int, changed: Changed) -> Weights:
    theta = random_weights(np.random.default_rng(seed), n, DIMENSIONS, N, HIDDEN)
    return theta._replace(C=changed.applied(theta.C))


class Example:
    """One prediction, forwards and backwards, and the same prediction after one step."""

    def __init__(
        self, words: Sequence[str], theta: Weights, history: History, target: int, lam: float, eta: float
    ) -> None:
        self.words, self.theta, self.history, self.target = words, theta, history, target
        self.lam, self.eta = lam, eta
        self.before = nnlm(theta, history, target, lam)
        self.stepped = descend(theta, self.before.gradient, eta)
        self.after = nnlm(self.stepped, history, target, lam)
        self.names = {"said": phrase(spelt(words, history)), "wanted": words[target]}
        self.used = [word % len(theta.C) for word in history]
        self.rows = Axis((*words, START_MARK), room=ROOM + 1, keep=self.used)
        self.outputs = Axis(words, room=ROOM, keep=[target], by=self.before.p, roles={target: "context"})

    @classmethod
    def of(cls, inputs: NnlmInputs) -> "Example":
        words = vocabulary(inputs)
        theta = starting_weights(len(words), inputs.order, inputs.seed, inputs.c)
        return cls(
            words, theta, *seen_grams(inputs.text, inputs.order)[inputs.gram], inputs.penalty, inputs.rate
        )


@lru_cache(maxsize=8)
def _run(
    text: Passage,
    N: int,
    seed: int,
    lam: float,
    eta: float,
    changed: tuple[tuple[tuple[int, int], float], ...],
) -> list[Pass]:
    grams, n = np.array([(*history, word) for history, word in n_grams(text.ids, N)]), len(text.vocabulary)
    passes = min(PASSES, max(FEWEST_PASSES, MOST_SCORES // (len(grams) * n)))
    return fit(starting_weights(n, N, seed, Changed(changed)), grams, lam, eta, passes)


class Training:
    """A run on the whole text, and its answer to a history that may not be in the text."""

    def __init__(self, inputs: NnlmInputs) -> None:
        self.text, self.N, self.words = inputs.text, inputs.order, vocabulary(inputs)
        self.run = _run(self.text, self.N, inputs.seed, inputs.penalty, inputs.rate, tuple(inputs.c.items()))
        self.theta, self.offered = self.run[-1].theta, new_histories(self.text, self.N)
        self.asked = self.offered[inputs.unseen]
        self.counts = count_next(self.text.ids, self.asked, len(self.words))
        self.answer = nnlm(self.theta, self.asked, 0)
        self.labels, self.used = (*self.words, START_MARK), [word % len(self.theta.C) for word in self.asked]
        uses = [*self.text.vocabulary.counts, len(self.text.ids)]
        self.rows = Axis(self.labels, room=ROOM + 1, keep=self.used, by=uses)
