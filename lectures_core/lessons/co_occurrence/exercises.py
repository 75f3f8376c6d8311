"""One cell of a co-occurrence matrix, with a window of 2 and weights of 1/distance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.co_occurrence import Tally, co_occurrence
from lectures_core.lessonkit import Expression, Sheet, Symbol
from lectures_core.lessonkit.problems import Problem
from lectures_core.phrases import phrases

say = phrases(__file__)

WORDS = tuple(say(f"exercise-words.{word}") for word in ("tea", "milk", "lemon", "honey"))
WINDOW = 2
# Where the context word stands, seen from the centre, and the letter of each count.
OFFSETS = {-1: "L_1", 1: "R_1", -2: "L_2", 2: "R_2"}


@dataclass(frozen=True)
class Given:
    """Sentences of word numbers, and the cell that is asked for."""

    sentences: tuple[list[int], list[int]]
    i: int
    j: int


def generate(rng: np.random.Generator, n: int = len(WORDS), length: int = 5) -> Problem[Given]:
    first, second = rng.integers(n, size=(2, length)).tolist()
    i, j = rng.permutation(n)[:2].tolist()
    slips = {
        "whole counts": co_occurrence([first, second], n, WINDOW).X[i, j],
        "one side": co_occurrence([first, second], n, WINDOW, "right", by_distance=True).X[i, j],
        "joined sentences": co_occurrence([first + second], n, WINDOW, by_distance=True).X[i, j],
    }
    answer = co_occurrence([first, second], n, WINDOW, by_distance=True).X[i, j]
    return Problem(Given((first, second), i, j), answer, slips)


def more(rng: np.random.Generator) -> Problem[Given]:
    """Longer sentences of fewer words, which meet more often."""
    return generate(rng, n=3, length=7)


def meetings(given: Given, sentences: Sequence[Sequence[int]]) -> list[Tally]:
    counts = co_occurrence(sentences, len(WORDS), WINDOW, by_distance=True)
    return [tally for tally in counts.tallies if (tally.i, tally.j) == (given.i, given.j)]


def by_offset(tallies: Sequence[Tally]) -> Counter[int]:
    return Counter(tally.position - tally.window.position for tally in tallies)


def weighted(L_1: Symbol, R_1: Symbol, L_2: Symbol, R_2: Symbol) -> Expression:
    return L_1 + R_1 + (L_2 + R_2) / 2


def work(given: Given, sheet: Sheet) -> None:
    first, second = given.sentences
    found, joined = (by_offset(meetings(given, text)) for text in ([first, second], [first + second]))
    counts, names = [], {"centre": WORDS[given.i], "context": WORDS[given.j]}
    for offset, letter in OFFSETS.items():
        slips = {"joined sentences": joined[offset]}
        if abs(offset) == WINDOW:
            slips["near as far"] = found[offset] + found[offset // WINDOW]
        label = f"{'left' if offset < 0 else 'right'}-{abs(offset)}"
        counts.append(sheet.line(label, letter, found[offset], slips, step="cell", **names))
    L_1, R_1, L_2, R_2 = counts
    forms = {
        "whole counts": L_1 + R_1 + L_2 + R_2,
        "one side": R_1 + R_2 / 2,
        "all halved": (L_1 + R_1 + L_2 + R_2) / 2,
    }
    sheet.line("cell", "X_{ij}", weighted(*counts), forms, step="cell")
