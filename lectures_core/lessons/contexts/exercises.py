"""The dot product of two words' context counts."""

import operator
from collections.abc import Container
from functools import reduce

import numpy as np

from lectures_core.formulas.contexts import Kind, contexts
from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.lessonkit import Expression, Sheet, Symbol, Tex
from lectures_core.lessonkit.functions import dot
from lectures_core.lessonkit.problems import Problem
from lectures_core.lessons.contexts.scene import say
from lectures_core.lessons.shared.counting import SIDES

WORDS = tuple(
    say(f"exercise-words.{word}")
    for word in ("coffee", "tea", "strong", "black", "hot", "please", "today", "again")
)
COFFEE, TEA = 0, 1
BEFORE, AFTER = (2, 3, 4), (5, 6, 7)

Lines = tuple[tuple[int, ...], ...]


def _compared(lines: Lines, kind: Kind) -> Cosine:
    return cosine(*(contexts(lines, drink, kind, m=1).counts for drink in (COFFEE, TEA)))


def generate(rng: np.random.Generator, each: int = 3) -> Problem[Lines]:
    """`each` lines of three words for each drink; the window is one word on each side."""
    lines = tuple((int(rng.choice(BEFORE)), drink, int(rng.choice(AFTER))) for drink in [COFFEE, TEA] * each)
    both = _compared(lines, "both")
    slips = {
        "together": _compared(lines, "document").dot,
        "left-only": _compared(lines, "left").dot,
        "shared-words": float(np.count_nonzero(both.products)),
    }
    return Problem(lines, both.dot, slips)


def more(rng: np.random.Generator) -> Problem[Lines]:
    return generate(rng, each=4)


def work(lines: Lines, sheet: Sheet) -> None:
    """A line for each context that the drinks share. Every problem has one on each side."""
    counts, by_line, products = _compared(lines, "both"), _compared(lines, "document"), {}
    for k in np.flatnonzero(counts.products).tolist():
        a, b = (
            Symbol(Tex(r"x_{@drink,\,@word}", drink=WORDS[drink], word=WORDS[k]), count, role)
            for drink, count, role in ((COFFEE, counts.a[k], SIDES[0]), (TEA, counts.b[k], SIDES[1]))
        )
        name = Tex("P_{@word}", word=WORDS[k])
        slips = {"shared-words": a.now(1) * b.now(1), "counts-added": a + b}
        products[k] = sheet.line("product", name, a * b, slips, step="dot", word=WORDS[k])

    def added(places: Container[int]) -> Expression:
        return reduce(operator.add, (product for k, product in products.items() if k in places))

    slips = {
        "together": dot(Symbol("x_a", by_line.a), Symbol("x_b", by_line.b), most=len(lines)),
        "left-only": added(BEFORE),
        "right-only": added(AFTER),
    }
    name = Tex(r"x_{@a}\T x_{@b}", a=WORDS[COFFEE], b=WORDS[TEA])
    sheet.line("dot", name, added(products), slips, step="dot")
