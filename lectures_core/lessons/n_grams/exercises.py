"""One add-k probability of a bigram model, counted from four short sentences."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.n_grams import add_k, count_next
from lectures_core.lessonkit.problems import Problem
from lectures_core.text.passage import Passage, read_passage

SLOTS = (("we", "they"), ("like", "drink", "pour"), ("tea", "milk"))


@dataclass(frozen=True)
class Given:
    passage: Passage
    h: str
    w: str
    k: float


def generate(rng: np.random.Generator) -> Problem[Given]:
    passage = read_passage("\n".join(" ".join(rng.choice(slot) for slot in SLOTS) for _ in range(4)))
    n, k = len(passage.vocabulary), float(rng.choice([0.5, 1, 2]))
    # Two neighbouring slots of two sentences: a bigram that makes sense, whether it was seen or not.
    slot = rng.integers(2)
    history, word = (passage.ids[rng.integers(4)][slot + step] for step in (0, 1))
    counts = count_next(passage.ids, (history,), n)
    slips = {"unsmoothed": add_k(counts, 0).p[word], "k-once": (counts[word] + k) / (counts.sum() + k)}
    given = Given(passage, passage.vocabulary.words[history], passage.vocabulary.words[word], k)
    return Problem(given, float(add_k(counts, k).p[word]), slips)
