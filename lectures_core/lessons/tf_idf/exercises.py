"""The weight of one word in one of three short documents."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.tf_idf import Document, tf_idf
from lectures_core.lessonkit.problems import Problem

WORDS = ("tea", "milk", "lemon", "sugar", "honey")


@dataclass(frozen=True)
class Given:
    documents: tuple[Document, ...]
    word: str


def generate(rng: np.random.Generator) -> Problem[Given]:
    """Asks about a word of the first document."""
    documents = tuple([rng.choice(WORDS, size=rng.integers(3, 6)).tolist()] for _ in range(3))
    result = tf_idf(documents)
    word = int(rng.choice(np.flatnonzero(result.counts[0])))
    tf, idf = result.tf[0, word], result.idf[word]
    slips = {
        "raw-count": result.counts[0, word] * idf,
        "occurrences": tf * np.log(len(documents) / result.counts[:, word].sum()),
        "base-ten": tf * idf / np.log(10),
    }
    return Problem(Given(documents, result.words[word]), float(result.weights[0, word]), slips)
