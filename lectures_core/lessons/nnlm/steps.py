"""The task; training on the whole text; a history that the text never had; the cost; and on to word2vec."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from lectures_core.formulas.n_grams import add_k, n_grams, unseen_histories
from lectures_core.formulas.nnlm import operations, operations_without_hidden
from lectures_core.lessonkit import (
    Case,
    Each,
    Equation,
    Message,
    Step,
    Symbol,
    Tex,
    leaders,
    listed,
    percent,
    phrase,
)
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import Collapsed, exp, total, word_for
from lectures_core.lessons.nnlm import figures
from lectures_core.lessons.nnlm.scene import DIMENSIONS, HIDDEN, PASSES, Example, Training
from lectures_core.lessons.shared.language_models import given, spelt
from lectures_core.text.passage import Passage

TASK = Tex(r"f(\context{w_t}, \centre{w_{t-1}, \dots, w_{t-N+1}}) = P(\context{w_t} \mid \centre{h})")
LOSS = Tex(r"J(\theta) = -\frac{1}{T} \sum_t \log f(w_t, \dots, w_{t-N+1}) + R(\theta)")
NETWORK = Tex(r"p = \softmax(U \tanh(W x + b_W) + b_U)")
SHOWN_PASSES = 0, 10, 30
REAL_D, REAL_H, REAL_WORDS, MODEST_WORDS = 100, 500, 100_000, 1000


def task(text: Passage, example: Example) -> Step:
    p, name = example.before.p, Tex(r"\sum_w f(w, \centre{@said})", **example.names)
    summed = Equation(Symbol(name, p.sum()), total(Each("f", p), shown=example.outputs.shown))
    return Step("task", "task", figures.task(text, example), Message("task"), summed, symbols=TASK)


def closest(training: Training) -> Message:
    """The nearest two of the named points, and whether the text gives a reason for it."""
    C, pairs = training.theta.C, list(combinations(training.rows.shown, 2))
    nearest = leaders([-np.linalg.norm(C[a] - C[b]) for a, b in pairs])
    rows, bigrams = pairs[nearest[0]], n_grams(training.text.ids, 2)
    first, second = ({word for (before,), word in bigrams if before % len(C) == row} for row in rows)
    shared, (one, other) = (
        spelt(training.words, sorted(first & second)),
        (training.labels[row] for row in rows),
    )
    return Message(
        "closest", pairs=len(nearest), one=one, other=other, count=len(shared), shared=listed(shared, 2)
    )


def learning(training: Training) -> Iterator[Step]:
    run, last = training.run, len(training.run) - 1
    for number in (*SHOWN_PASSES, last):
        name, now = "trained" if number == last else f"pass-{number}", run[number]
        values = {"T": len(training.text.tokens), "d": DIMENSIONS, "before": run[0].loss, "after": now.loss}
        caption = Message(name, passes=number, is_cut=last < PASSES, usual=PASSES, **values)
        parts = Symbol(word_for("surprise"), now.cross_entropy) + Symbol("R", now.penalty)
        yield Step(
            name,
            "train",
            figures.learning(training, number),
            [caption, closest(training)] if number == last else caption,
            Equation(Symbol("J", now.loss, "result"), parts),
            symbols=LOSS,
        )


def unseen(training: Training) -> Iterator[Step]:
    words, counts, answer, C = training.words, training.counts, training.answer, training.theta.C
    added, favourites = add_k(counts, 1).p, leaders(answer.p)
    best, said = favourites[0], phrase(spelt(words, training.asked))
    plane, here = (
        figures.word_map(training, len(training.run) - 1, asking=True),
        given(words, best, training.asked),
    )
    P, n = Symbol(r"P(\context{w} \mid \centre{h})", added[best], here=here), Symbol("n", len(words))
    c, c_h = Symbol(r"c(\centre{h}, \context{w})", counts[best]), Symbol(r"c(\centre{h})", counts.sum())
    state = "new" if not counts.any() else "order" if unseen_histories(training.text.ids, 3, 1) else "text"
    yield Step(
        "unseen",
        "unseen",
        Row(plane, figures.answers(training, added, best, answered=False)),
        Message("unseen", state=Case(state), said=said, n=len(words), N=training.N),
        Equation(P, (c + 1) / (c_h + n)),
    )
    seen = list(dict.fromkeys(history for history, _ in n_grams(training.text.ids, training.N)))
    nearest = seen[np.linalg.norm(C[np.array(seen)].reshape(len(seen), -1) - answer.x, axis=1).argmin()]
    values = {"best": words[best], "tied": len(favourites) > 1, "p": answer.p[best], "added": added[best]}
    exponentials = Collapsed(total(exp(Each("s_i", answer.s)), shown=()))
    yield Step(
        "borrowed",
        "unseen",
        Row(plane, figures.answers(training, added, best, answered=True)),
        Message("borrowed", is_new=state == "new", nearest=phrase(spelt(words, nearest)), **values),
        Equation(P.now(answer.p[best], "result"), exp(Symbol("s", answer.s[best])) / exponentials),
        symbols=NETWORK,
    )


def costs(n: int, N: int) -> Iterator[Step]:
    sizes = {
        "cost": (n, DIMENSIONS, HIDDEN),
        "cost-modest": (MODEST_WORDS, REAL_D, REAL_H),
        "cost-real": (REAL_WORDS, REAL_D, REAL_H),
    }
    for name, (words, d, H) in sizes.items():
        work = operations(words, d, N, H)
        terms = (
            Symbol("(N-1)d", work.lookup, "centre")
            + Symbol(r"H\,(N-1)d", work.hidden, "gradient")
            + Symbol(r"n\,H", work.output, "result")
        )
        caption = Message(name, n=words, share=percent(work.shares[-1], 1))
        yield Step(
            name, "cost", figures.costs(work, words, d, N, H), caption, Equation(Symbol("", sum(work)), terms)
        )


def word2vec() -> Iterator[Step]:
    past, both = len(figures.PAST), len(figures.PAST + figures.FUTURE)
    original = figures.design("nnlm", 0, operations(REAL_WORDS, REAL_D, past + 1, REAL_H))
    changes = {
        "no-hidden": (past, False, "s = U x"),
        "no-order": (past, True, r"x = \mathrm{mean}_{w \in h}\, C(\centre{w})"),
        "cbow": (both, True, r"h = (w_{t-2}, w_{t-1}, \centre{w_{t+1}, w_{t+2}})"),
    }
    for number, (name, (words, averaged, formula)) in enumerate(changes.items(), 1):
        work = operations_without_hidden(REAL_WORDS, REAL_D, words, averaged=averaged)
        n, d, lookup = Symbol("n", REAL_WORDS), Symbol("d", REAL_D), Symbol("", work.lookup, "centre")
        yield Step(
            name,
            "word2vec",
            Row(original, figures.design(name, number, work), align="stretch"),
            Message(name),
            n,
            d,
            Equation(Symbol("", sum(work), "result"), lookup + n * (d if averaged else lookup)),
            symbols=Tex(formula),
        )
