"""How many tokens of a new text become OOV."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.coverage import coverage
from lectures_core.lessonkit.problems import Problem

WORDS = ("tea", "milk", "sugar", "lemon", "mint", "honey", "ginger", "cocoa", "clove")
LISTED = 6
NEW_TOKENS = 10


@dataclass(frozen=True)
class Given:
    words: tuple[str, ...]
    counts: tuple[int, ...]  # in the training text; the last word never occurs there
    new_ids: tuple[int, ...]
    min_count: int

    @property
    def new_tokens(self) -> list[str]:
        return [self.words[word] for word in self.new_ids]

    @property
    def new_counts(self) -> list[int]:
        return [self.new_ids.count(word) for word in range(len(self.words))]


def generate(rng: np.random.Generator) -> Problem[Given]:
    counts = (*sorted(rng.choice(np.arange(1, 10), LISTED - 1, replace=False).tolist(), reverse=True), 0)
    given = Given(
        words=tuple(rng.choice(WORDS, LISTED, replace=False).tolist()),
        counts=counts,
        new_ids=tuple(rng.integers(LISTED, size=NEW_TOKENS).tolist()),
        min_count=counts[rng.integers(1, LISTED - 2)],
    )
    result = coverage(counts, given.new_counts, given.min_count)
    strict = coverage(counts, given.new_counts, given.min_count + 1)
    slips = {
        "only-unseen": result.unseen,
        "boundary": strict.unknown,
        "distinct": coverage(counts, np.sign(given.new_counts), given.min_count).unknown,
    }
    return Problem(given, result.unknown, slips)
