"""A training text, a new sentence, and what each of three models makes of that sentence."""

from typing import Any

import numpy as np

from lectures_core.formulas.n_grams import (
    History,
    add_k,
    back_off,
    count_next,
    n_grams,
    perplexity,
)
from lectures_core.text.passage import Passage
from pages.predicting.language_models import phrase
from pages.ui.draw.word_matrix import short_words

COUNTING, ADD_K, BACK_OFF = METHODS = ("Counting alone", "Add-k", "Back-off")
# The usual 0.75 would rank words seen once below unseen ones in so small a text.
DISCOUNT = 0.5


class Scene:
    """Row t of each table is about word t of the new sentence. `focus` is the row drawn in detail."""

    def __init__(
        self, passage: Passage, sentence: tuple[int, ...], N: int, k: float, focus: int | None = None
    ) -> None:
        self.passage, self.sentence, self.N, self.k = passage, sentence, N, k
        self.words, self.n = short_words(passage.vocabulary.words), len(passage.vocabulary)
        self.histories = [history for history, _ in n_grams([sentence], N)]
        self.counts = np.array([count_next(passage.ids, history, self.n) for history in self.histories])
        self.added = [add_k(row, k) for row in self.counts]
        self.backed = [back_off(passage.ids, history, self.n, DISCOUNT) for history in self.histories]
        self.tables = {
            COUNTING: np.array([add_k(row, 0).p for row in self.counts]),
            ADD_K: np.array([row.p for row in self.added]),
            BACK_OFF: np.array([row.p for row in self.backed]),
        }
        rows = np.arange(len(sentence))
        self.scores = {name: perplexity(table[rows, list(sentence)]) for name, table in self.tables.items()}
        self.focus = int(self.scores[COUNTING].p.argmin()) if focus is None else focus
        self.history, self.target = self.histories[self.focus], sentence[self.focus]
        self.total = int(self.counts[self.focus].sum())

    def name(self, history: History) -> str:
        return phrase(self.words, history)

    def about(self) -> dict[str, Any]:
        """What captions and formulas may name."""
        h, w, c = self.name(self.history), self.words[self.target], self.counts[self.focus, self.target]
        return {"h": h, "w": w, "c": c, "total": self.total, "n": self.n, "k": self.k}

    def occurrences(self, history: History) -> list[tuple[int, int]]:
        """The sentence and position of each word that follows this history in the training text."""
        return [
            (s, t)
            for s, sentence in enumerate(self.passage.ids)
            for t, (before, _) in enumerate(n_grams([sentence], self.N))
            if before == history
        ]
