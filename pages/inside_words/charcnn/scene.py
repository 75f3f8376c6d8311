"""A word as a network reads it, and the matrix X with its letters."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.charcnn import charcnn, random_letters
from pages.ui.draw.grid import Grid, peak
from pages.ui.draw.svg import Drawing, text
from pages.ui.markup import Role

D = 5
HEIGHT = 340
PADDING, SPACE = "∅", "␣"


class Reading:
    def __init__(self, word: str, alphabet: Sequence[str], E: Floats, filters: Sequence[Floats]) -> None:
        self.word, self.alphabet, self.E, self.filters = word, alphabet, E, filters
        self.letters = [alphabet.index(letter) for letter in word]
        self.result = charcnn(E, filters, self.letters)
        self.labels = word.replace(" ", SPACE).ljust(len(self.result.padded), PADDING)
        self.scale = peak(E, *filters, 4)

    @classmethod
    def at_random(cls, word: str, filters: Sequence[Floats], seed: int) -> Self:
        alphabet = sorted(set(word))
        return cls(word, alphabet, random_letters(alphabet, D, seed), filters)

    def gram(self, i: int, t: int | None = None) -> str:
        """The letters under filter i at position t, or else where it wins."""
        t = int(self.result.winners[i]) if t is None else t
        return self.labels[t : t + len(self.filters[i])]

    def covered(self, i: int, t: int) -> np.ndarray:
        rows = np.arange(len(self.labels))
        return (t <= rows) & (rows < t + len(self.filters[i]))

    def grid(self, x: float, *, y: float = 36, height: float = 270, cell: float = 38) -> Grid:
        shape = self.result.padded.shape
        return Grid(x, y, shape, cell, min(34, height / shape[0]), "X")

    def matrix(self, grid: Grid, *, rows: ArrayLike | None = None, shown: ArrayLike = True) -> Drawing:
        """X with a letter beside each row. `rows` marks the rows in use; the others fade."""
        active = np.broadcast_to(True if rows is None else rows, len(self.labels))
        return [
            letter_labels(grid, self.labels, None if rows is None else active),
            grid.cells(
                self.result.padded,
                scale=self.scale,
                active=active[:, None],
                shown=shown,
                sources=lambda t, _: [f"E:{self.letters[t]}:"] if t < len(self.letters) else [],
            ),
        ]


def letter_labels(grid: Grid, letters: Sequence[str], lit: np.ndarray | None = None) -> Drawing:
    size = min(21, grid.cell_height * 0.82)
    return [
        text(grid.x - 15, grid.centre(t, 0)[1], letter, size=size, role=role, strong=role == "centre")
        for t, letter in enumerate(letters)
        for role in [_role(letter, lit is not None and lit[t])]
    ]


def _role(letter: str, lit: bool) -> Role | None:
    return "centre" if lit else "muted" if letter == PADDING else None
