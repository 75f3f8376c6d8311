"""A CharCNN learns to guess trained word vectors from spelling, and is scored on words it never saw."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.kernels.charcnn import pool_words, run_batches
from lectures_core.phrases import phrases
from lectures_core.training.flat_weights import FlatWeights
from lectures_core.vectors import Vectors, unit_length

say = phrases(__file__)

FEWEST_WORDS = 20
HELD_OUT_SHARE = 0.1
BATCH = 64
SLICE_BATCHES = 32
LETTER_DIM = 24
# The last row of E stands for every character that training never met.
UNKNOWN_LETTER = -1


@dataclass(frozen=True)
class Score:
    """Mean cosines between the guessed vectors and the real ones."""

    training: float
    held_out: float


class CharCnnTrainer:
    """Runs in the pool like a Trainer, but learns from vectors and not from a text.

    Trained vectors all lean one way, so that even their average looks like a good guess. `targets` are the
    vectors with that average taken out, at length 1: ignoring the spelling then scores about 0.
    """

    def __init__(
        self,
        vectors: Vectors,
        *,
        widths: Sequence[int],
        epochs: int = 20,
        learning_rate: float = 0.01,
        max_words: int = 12_000,
        seed: int = 1,
    ) -> None:
        words = [word for word in vectors.words if word.isalpha()][:max_words]
        if len(words) < FEWEST_WORDS:
            raise InputError(say("too-few-for-charcnn", least=FEWEST_WORDS))
        self._rng = np.random.default_rng(seed)
        order = self._rng.permutation(len(words))
        self.held_out, self.training = map(np.sort, np.split(order, [round(HELD_OUT_SHARE * len(words))]))
        unit = unit_length(vectors.stack(words))
        self.targets = Vectors(words, unit_length(unit - unit[self.training].mean(axis=0)))
        self._goals = self.targets.matrix.copy()

        seen = {letter for w in self.training for letter in f"<{words[w]}>"}
        self.alphabet = {letter: row for row, letter in enumerate(sorted(seen))}
        self._letters, self._starts = self._spell(words)
        self.widths = np.array(widths, np.int32)
        self._network = FlatWeights(self._starting_weights(vectors.dim))

        self.epochs, self.learning_rate = epochs, learning_rate
        self._batch = min(BATCH, len(self.training) // 8)
        self._epoch_steps = len(self.training) // self._batch
        self.steps_done = 0
        self._predictions = np.zeros_like(self._goals)
        self.scores: list[Score] = []
        self.baselines = self._baselines()

    @property
    def progress(self) -> float:
        return self.steps_done / (self.epochs * self._epoch_steps)

    @property
    def done(self) -> bool:
        return len(self.scores) == self.epochs

    def advance(self) -> None:
        """A few batches; after an epoch's last, the held-out words are scored."""
        if self.done:
            return
        place = self.steps_done % self._epoch_steps
        if place == 0:
            self._order = self._rng.permutation(self.training)
        count = min(SLICE_BATCHES, self._epoch_steps - place)
        batches = self._order[place * self._batch : (place + count) * self._batch].reshape(count, -1)
        remaining = 1 - (self.steps_done + np.arange(count)) / (self.epochs * self._epoch_steps)
        self._run(batches, self.learning_rate * remaining)
        self.steps_done += count
        if self.steps_done % self._epoch_steps == 0:
            self._run(self.held_out[None], np.zeros(1))
            cosines = (unit_length(self._predictions) * self._goals).sum(axis=1)
            self.scores.append(Score(*(float(cosines[w].mean()) for w in (self.training, self.held_out))))

    def letters(self, word: str) -> list[int]:
        """Rows of E. Brackets mark the ends, so that a filter can tell a suffix from the middle of a word."""
        return [self.alphabet.get(letter, UNKNOWN_LETTER) for letter in f"<{word}>"]

    @property
    def weights(self) -> tuple[Floats, list[Floats], Floats]:
        """A copy of E, the filters and W, in the form that formulas.charcnn takes."""
        E, K, W = (weight.astype(float) for weight in self._network.weights)
        return E, [K[:width, :, i] for i, width in enumerate(self.widths)], W

    def pooled(self, words: Sequence[str]) -> tuple[Floats, Ints]:
        """A row for each word: every filter's largest response, and the position where it gave it."""
        E, K, _ = self._network.weights
        table = np.ascontiguousarray((E @ K).transpose(1, 0, 2))
        shape = len(words), len(self.widths)
        y, winners = np.empty(shape, np.float32), np.empty(shape, np.int32)
        pool_words(table, self.widths, *self._spell(words), y, winners)
        return y, winners

    def guesses(self, words: Sequence[str]) -> Floats:
        """W·y for each word, at length 1."""
        return unit_length(self.pooled(words)[0] @ self._network.weights[2].T)

    def _spell(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """All the words' letters in one run, and where each word starts in it."""
        spellings = [self.letters(word) for word in words]
        return np.concatenate(spellings, dtype=np.int32), np.cumsum([0, *map(len, spellings)])

    def _run(self, batches: Ints, rates: Floats) -> float:
        network = self._network
        return run_batches(
            network.weights, network.slopes, network.flat, self.widths, self._letters, self._starts,
            self._goals, batches, rates, self._predictions,
        )  # fmt: skip

    def _starting_weights(self, dim: int) -> list[Floats]:
        longest, m = self.widths.max(), len(self.widths)
        E = self._rng.normal(0, 0.1, (len(self.alphabet) + 1, LETTER_DIM))
        E[UNKNOWN_LETTER] = 0
        K = self._rng.normal(0, 0.002, (longest, LETTER_DIM, m))
        inside = np.arange(longest)[:, None, None] < self.widths
        return [E, K * inside, self._rng.normal(0, 0.01, (dim, m))]

    def _baselines(self) -> dict[str, float]:
        """Held-out scores without a network: borrow the vector of some training word."""
        words = self.targets.words
        dictionary = sorted(self.training, key=words.__getitem__)

        def lookalike(word: str) -> int:
            place = bisect(dictionary, word, key=words.__getitem__)
            beside = dictionary[max(0, place - 1) : place + 1]
            return max(beside, key=lambda w: len(list(takewhile(bool, map(str.__eq__, word, words[w])))))

        lenders = {  # not shown: only the benchmarks print these names.
            "A random word": self._rng.choice(self.training, len(self.held_out)),
            "The word with the longest common beginning": np.array(
                [lookalike(words[w]) for w in self.held_out]
            ),
        }
        real = self._goals[self.held_out]
        return {name: float((self._goals[ws] * real).sum(axis=1).mean()) for name, ws in lenders.items()}
