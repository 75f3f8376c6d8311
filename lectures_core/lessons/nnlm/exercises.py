"""The first hidden unit of an NNLM, from two word vectors."""

from dataclasses import dataclass

import numpy as np

from lectures_core.formulas.nnlm import Weights, nnlm, random_weights
from lectures_core.formulas.softmax import sigmoid
from lectures_core.lessonkit import Expression, Sheet, Symbol, Tex, functions
from lectures_core.lessonkit.problems import Problem
from lectures_core.phrases import phrases

say = phrases(__file__)

WORDS = tuple(say(f"exercise-word.{word}") for word in ("we", "drink", "green", "tea"))


@dataclass(frozen=True)
class Given:
    theta: Weights
    history: tuple[int, int]
    target: int


def generate(rng: np.random.Generator) -> Problem[Given]:
    theta = random_weights(rng, n=len(WORDS), d=2, N=3, H=3)
    first = int(rng.integers(2))
    history, target = (first, first + 1), first + 2
    step = nnlm(theta, history, target)
    slips = {
        "swapped": nnlm(theta, history[::-1], target).z[0],
        "no-tanh": step.a[0],
        "sigmoid": sigmoid(step.a)[0],
    }
    return Problem(Given(theta, history, target), float(step.z[0]), slips)


def work(given: Given, sheet: Sheet) -> None:
    weights = [Symbol(f"W_{{1,{j}}}", weight) for j, weight in enumerate(given.theta.W[0], 1)]

    def products(place: int, word: int) -> list[Expression]:
        return [
            weights[2 * place + j] * Symbol(Tex(f"C(@word)_{j + 1}", word=WORDS[word]), number)
            for j, number in enumerate(given.theta.C[word])
        ]

    parts = []
    for place, (word, other) in enumerate(zip(given.history, given.history[::-1], strict=True)):
        (first, second), swapped = products(place, word), products(place, other)
        slips = {"swapped": swapped[0] + swapped[1], "first-only": first}
        name = Tex("r_{@word}", word=WORDS[word])
        parts.append(sheet.line("part", name, first + second, slips, step="one-unit", word=WORDS[word]))
    both = parts[0] + parts[1]
    a = sheet.line("sum", "a_1", both, {"averaged": both / 2}, step="one-unit")
    sheet.line("unit", "z_1", functions.tanh(a), {"no-tanh": a, "sigmoid": functions.sigmoid(a)}, step="tanh")
