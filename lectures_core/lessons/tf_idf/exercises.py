"""The weight of one word in one of a few short documents."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.tf_idf import Document, tf_idf
from lectures_core.lessonkit import Sheet, Symbol
from lectures_core.lessonkit.functions import log, times, word_for
from lectures_core.lessonkit.problems import Problem
from lectures_core.phrases import phrases

say = phrases(__file__)

WORDS = tuple(say(f"words.{word}") for word in ("tea", "milk", "lemon", "sugar", "honey"))


@dataclass(frozen=True)
class Given:
    documents: tuple[Document, ...]
    word: str


def generate(rng: np.random.Generator) -> Problem[Given]:
    return _ask(rng, tuple(_document(rng, 3, 5) for _ in range(3)))


def more(rng: np.random.Generator) -> Problem[Given]:
    others = [_document(rng, 2, 4) for _ in range(rng.integers(2, 5))]
    return _ask(rng, (_document(rng, 3, 9), *others))


def _document(rng: np.random.Generator, shortest: int, longest: int) -> Document:
    return [[WORDS[k] for k in rng.choice(len(WORDS), size=rng.integers(shortest, longest + 1))]]


def _ask(rng: np.random.Generator, documents: tuple[Document, ...]) -> Problem[Given]:
    """About a word of the first document."""
    result = tf_idf(documents)
    word = int(rng.choice(np.flatnonzero(result.counts[0])))
    tf, idf = result.tf[0, word], result.idf[word]
    slips = {
        "raw-count": result.counts[0, word] * idf,
        "occurrences": tf * np.log(len(documents) / result.counts[:, word].sum()),
        "base-ten": tf * idf / np.log(10),
    }
    return Problem(Given(documents, result.words[word]), float(result.weights[0, word]), slips)


def work(given: Given, sheet: Sheet) -> None:
    documents, word = [document[0] for document in given.documents], given.word
    first, N = documents[0], Symbol("N", len(documents))
    count = sheet.line("times", word_for("raw-count"), first.count(word), step="tf-1", word=word)
    length = sheet.line(
        "length", word_for("length-of"), len(first), {"distinct": len(set(first))}, step="tf-1"
    )
    tf = sheet.line("tf", word_for("quantity.tf"), count / length, {"raw-count": count}, step="tf-1")
    holders, everywhere = sum(word in each for each in documents), sum(each.count(word) for each in documents)
    df = sheet.line(
        "df", word_for("quantity.df"), holders, {"occurrences": everywhere}, step="df-1", word=word
    )
    slips = {"base-ten": log(N / df) / log(10), "upside-down": log(df / N), "no-log": N / df}
    idf = sheet.line("idf", word_for("quantity.idf"), log(N / df), slips, step="idf-1")
    sheet.line("weight", word_for("quantity.weight"), times(tf, idf), {"added": tf + idf}, step="weight-1")
