"""Questions for a CharCNN: what it guesses for a word, which letters decide, and what its filters learnt."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lectures_core import limits
from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.text.tokens import normalise
from lectures_core.vectors import Neighbours, Vectors

if TYPE_CHECKING:
    from lectures_core.training.charcnn import CharCnnTrainer

FAVOURITES = 5
FILTERS = 1024
WIDTHS = (3, 4, 5, 6)


@dataclass(frozen=True)
class Guess:
    word: str
    cosine: float | None  # to the word's own vector, if it has one
    neighbours: Neighbours  # the other words that are nearest to the guess


def guess(trainer: "CharCnnTrainer", words: list[str], neighbours: int) -> list[Guess]:
    real = trainer.targets
    return [
        Guess(
            word,
            float(vector @ real[word]) if word in real else None,
            real.nearest(vector, neighbours, without=[word] if word in real else []),
        )
        for word, vector in zip(words, trainer.guesses(words), strict=True)
    ]


def held_out_sample(trainer: "CharCnnTrainer", count: int) -> list[str]:
    """Held-out words at even steps from common to rare, so that nobody picks the flattering ones."""
    parts = np.array_split(trainer.held_out, min(count, len(trainer.held_out)))
    return [trainer.targets.words[part[len(part) // 2]] for part in parts]


@dataclass(frozen=True)
class Span:
    """Some characters of a word in brackets."""

    spelt: str
    start: int
    end: int

    @property
    def gram(self) -> str:
        return self.spelt[self.start : self.end]


@dataclass(frozen=True)
class Portrait:
    width: int
    favourites: list[Span]  # the n-grams that it answers most, each in the commonest word where it wins
    towards: list[str]  # the words nearest to its column of W


@dataclass(frozen=True)
class Evidence:
    span: Span
    filters: int  # how many filters it wins
    push: float  # how far they move the guess along its own direction, beyond what an average word gets


class Speller:
    """Work for the pool: train the network, then study its filters.

    `ranking` then lists them, from the one whose part of the guesses agrees most with the real vectors.
    """

    def __init__(self, trainer: "CharCnnTrainer") -> None:
        self.trainer = trainer
        self._words = [trainer.targets.words[w] for w in trainer.training]
        self.learnt = frozenset(self._words)
        self.ranking: list[int] = []

    @property
    def progress(self) -> float:
        return self.trainer.progress

    @property
    def done(self) -> bool:
        return bool(self.ranking)

    def advance(self) -> None:
        if not self.trainer.done:
            self.trainer.advance()
            return
        y, winners = self.trainer.pooled(self._words)
        self._W, self._usual = self.trainer.weights[2], y.mean(axis=0)
        self._favourites = [self._strongest(i, y[:, i], winners[:, i]) for i in range(y.shape[1])]
        real = self.trainer.targets.matrix[self.trainer.training]
        agreement = ((real - real.mean(axis=0)).T @ y * self._W).sum(axis=0)
        self.ranking = np.argsort(-agreement).tolist()

    def portrait(self, i: int, words: int = 3) -> Portrait:
        towards = [word for word, _ in self.trainer.targets.nearest(self._W[:, i], words)]
        return Portrait(int(self.trainer.widths[i]), self._favourites[i], towards)

    def read(self, typed: str) -> str:
        """What was typed, as the network's text would spell it."""
        word = normalise(typed.strip()).lower()
        if len(word.split()) != 1 or len(word) > limits.TOKEN_CHARACTERS:
            raise InputError(f"Type one word, of up to {limits.TOKEN_CHARACTERS} characters and no spaces.")
        if not (self.trainer.alphabet.keys() - set("<>")) & set(word):
            raise InputError("The network has never met any of these characters. Use its text's alphabet.")
        return word

    def evidence(self, word: str) -> list[Evidence]:
        """Every n-gram of the word that wins some filter, the one that shapes the guess most first."""
        (y,), (winners,) = self.trainer.pooled([word])
        pushes = (y - self._usual) * (self.trainer.guesses([word])[0] @ self._W)
        won: dict[Span, list[float]] = {}
        for i, push in enumerate(pushes.tolist()):
            won.setdefault(self._span(word, i, winners[i]), []).append(push)
        found = (Evidence(span, len(each), sum(each)) for span, each in won.items())
        return sorted(found, key=lambda each: -each.push)

    def _span(self, word: str, i: int, start: int) -> Span:
        spelt = f"<{word}>"
        return Span(spelt, int(start), min(int(start + self.trainer.widths[i]), len(spelt)))

    def _strongest(self, i: int, y: Floats, winners: Ints) -> list[Span]:
        # Equal responses are the same n-gram met again, and the commonest word comes first.
        _, first = np.unique(y, return_index=True)
        return [self._span(self._words[w], i, winners[w]) for w in first[::-1][:FAVOURITES]]


def create_speller(vectors: Vectors, filters: int = FILTERS, seed: int = 1) -> Speller:
    """With equally many filters of each width. The seed alone decides which words are held out."""
    from lectures_core.training.charcnn import CharCnnTrainer  # Brings numba with it.

    return Speller(CharCnnTrainer(vectors, widths=WIDTHS * (filters // len(WIDTHS)), seed=seed))
