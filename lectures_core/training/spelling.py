"""Trains a CharCNN, notes how it guesses after each pass, and studies the filters that it ends with."""

from typing import TYPE_CHECKING

import numpy as np

from lectures_core.formulas.spelling import Guess, Network, Span, judge
from lectures_core.vectors import Vectors

if TYPE_CHECKING:
    from lectures_core.training.charcnn import CharCnnTrainer

FAVOURITES = 5
FILTERS = 1024
SAMPLE = 7
WIDTHS = (3, 4, 5, 6)


class Speller:
    """Work for the pool. `guesses` are those for a `sample` of held-out words, after each pass."""

    def __init__(self, trainer: "CharCnnTrainer") -> None:
        self.trainer = trainer
        # At even steps from common to rare, so that nobody picks the flattering ones.
        parts = np.array_split(trainer.held_out, min(SAMPLE, len(trainer.held_out)))
        self.sample = [trainer.targets.words[part[len(part) // 2]] for part in parts]
        self.guesses: list[list[Guess]] = []

    @property
    def progress(self) -> float:
        return self.trainer.progress

    @property
    def done(self) -> bool:
        return self.trainer.done

    def advance(self) -> None:
        self.trainer.advance()
        if len(self.guesses) < len(self.trainer.scores):
            guessed = zip(self.sample, self.trainer.guesses(self.sample), strict=True)
            self.guesses.append([judge(word, vector, self.trainer.targets, 2) for word, vector in guessed])

    def network(self) -> Network:
        trainer = self.trainer
        words = [trainer.targets.words[w] for w in trainer.training]
        (E, filters, W), (y, winners) = trainer.weights, trainer.pooled(words)

        def strongest(i: int) -> list[Span]:
            # Equal responses are the same n-gram met again, and the commonest word comes first.
            _, first = np.unique(y[:, i], return_index=True)
            return [Span.of(words[w], winners[w, i], len(filters[i])) for w in first[::-1][:FAVOURITES]]

        real = trainer.targets.matrix[trainer.training]
        agreement = ((real - real.mean(axis=0)).T @ y * W).sum(axis=0)
        favourites, ranking = list(map(strongest, range(len(filters)))), np.argsort(-agreement).tolist()
        return Network(
            trainer.alphabet,
            E,
            filters,
            W,
            y.mean(axis=0),
            favourites,
            ranking,
            trainer.targets,
            words,
        )


def create_speller(vectors: Vectors, filters: int = FILTERS, seed: int = 1) -> Speller:
    """With equally many filters of each width. The seed alone decides which words are held out."""
    from lectures_core.training.charcnn import CharCnnTrainer  # Brings numba with it.

    return Speller(CharCnnTrainer(vectors, widths=WIDTHS * (filters // len(WIDTHS)), seed=seed))
