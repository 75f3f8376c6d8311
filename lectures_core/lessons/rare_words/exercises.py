"""How many tokens of a new text become OOV."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.coverage import coverage
from lectures_core.lessonkit import Each, Sheet
from lectures_core.lessonkit.functions import Written, total, word_for
from lectures_core.lessonkit.problems import Problem
from lectures_core.lessons.rare_words.scene import own_words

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
    return _ask(rng, NEW_TOKENS)


def more(rng: np.random.Generator) -> Problem[Given]:
    return _ask(rng, int(rng.integers(8, 2 * NEW_TOKENS + 1)))


def _ask(rng: np.random.Generator, new_tokens: int) -> Problem[Given]:
    counts = (*sorted(rng.choice(np.arange(1, 10), LISTED - 1, replace=False).tolist(), reverse=True), 0)
    given = Given(
        words=tuple(own_words(rng.choice(WORDS, LISTED, replace=False))),
        counts=counts,
        new_ids=tuple(rng.integers(LISTED, size=new_tokens).tolist()),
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


def work(given: Given, sheet: Sheet) -> None:
    *of_seen, of_unseen = given.new_counts
    reaching = sum(count >= given.min_count for count in given.counts)
    n = int(sheet.line("size", "n", reaching, {"boundary": reaching - 1}, step="solution").value)

    # The words are listed from the most frequent down, so those past the n-th are too rare.
    added = Written(word_for("rare-tokens-added"), total(Each("", of_seen[n:])))
    slips = {
        "distinct": total(Each("", np.sign(of_seen[n:]))),
        "training-counts": total(Each("", given.counts[n:-1])),
    }
    rare = sheet.line("rare", word_for("too-rare"), added, slips, step="solution")
    slips_on_unseen = {"distinct": min(of_unseen, 1)}
    unseen = sheet.line("unseen", word_for("never-seen"), of_unseen, slips_on_unseen, step="solution")
    halves = {"only-unseen": unseen, "only-rare": rare}
    sheet.line("unknown", word_for("unknown"), rare + unseen, halves, step="solution")
