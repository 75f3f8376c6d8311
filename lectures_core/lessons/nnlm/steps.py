"""The task; training on the whole text; and a history that the text never had."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from lectures_core.arrays import steady
from lectures_core.formulas.n_grams import add_k, count_next, n_grams, unseen_histories
from lectures_core.lessonkit import Case, Each, Equation, Message, Stage, Step, Symbol, Tex, leaders, listed
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import Collapsed, exp, total
from lectures_core.lessons.nnlm import figures
from lectures_core.lessons.nnlm.scene import DIMENSIONS, PASSES, Example, Training
from lectures_core.lessons.shared.language_models import COUNT, GIVEN, Gram, spelt

TASK = Tex(r"f(\context{w_t}, \centre{w_{t-1}, \dots, w_{t-N+1}}) = P(\context{w_t} \mid \centre{h})")
LOSS = Tex(r"J(\theta) = -\frac{1}{T} \sum_t \log f(w_t, \dots, w_{t-N+1}) + R(\theta)")
NETWORK = Tex(r"p = \softmax(U \tanh(W x + b_W) + b_U)")


def task(training: Training, example: Example) -> Step:
    whole = example.gram.symbol(r"\sum_w f(w, \centre{h})", 1)
    summed = Equation(whole, total(Each("f", example.before.p), shown=example.outputs.shown))
    return Step("task", "task", figures.task(training, example), Message("task"), summed, symbols=TASK)


def closest(training: Training) -> Message:
    """The nearest two of the named points, and whether the text gives a reason for it."""
    C, pairs = training.theta.C, list(combinations(training.rows.shown, 2))
    nearest = leaders([-np.linalg.norm(C[a] - C[b]) for a, b in pairs])
    rows, bigrams = pairs[nearest[0]], n_grams(training.text.ids, 2)
    first, second = ({word for (before,), word in bigrams if before % len(C) == row} for row in rows)
    one, other, *shared = spelt(training.labels, (*rows, *sorted(first & second)))
    reason = {"count": len(shared), "shared": listed(shared, 2)}
    return Message("closest", pairs=len(nearest), one=one, other=other, **reason)


def learning(training: Training) -> Iterator[Step]:
    run, last = training.run, len(training.run) - 1
    step = Stage("train", training, d=DIMENSIONS, before=run[0].loss, is_cut=last < PASSES, usual=PASSES)
    for name, number in {"pass-0": 0, "pass-10": 10, "pass-30": 30, "trained": last}.items():
        now, figure = run[number], figures.learning(training, number)
        surprise = Symbol("", now.cross_entropy)
        loss = Equation(Symbol("J", now.loss, "result"), surprise + Symbol("R", now.penalty))
        remark = closest(training) if number == last else None
        yield step(name, figure, loss, symbols=LOSS, passes=number, after=now.loss, closest=remark)


def unseen(training: Training) -> Iterator[Step]:
    words, text, answer = training.words, training.text.ids, training.answer
    counts, favourites = count_next(text, training.asked, training.n), leaders(answer.p)
    added, best = add_k(counts, 1).p, favourites[0]
    gram = Gram(words, training.asked, best)
    plane = figures.word_map(training, len(training.run) - 1, asking=True)
    state = "new" if not counts.any() else "order" if unseen_histories(text, 3, 1) else "text"
    step = Stage("unseen", training, gram, state=Case(state), p=answer.p[best], added=added[best])

    c, c_h, n = Symbol(COUNT, counts[best]), Symbol(r"c(\centre{h})", counts.sum()), Symbol("n", training.n)
    figure = Row(plane, figures.answers(training, counts, added, best, answered=False))
    yield step("unseen", figure, Equation(gram.symbol(GIVEN, added[best]), (c + 1) / (c_h + n)))

    seen = [history for history, _ in n_grams(text, training.N)]
    distances = np.linalg.norm(training.theta.C[np.array(seen)].reshape(len(seen), -1) - answer.x, axis=1)
    nearest = Gram(words, seen[steady(distances).argmin()], best).h
    share = exp(Symbol("s", answer.s[best])) / Collapsed(total(exp(Each("s_i", answer.s)), shown=()))
    equation = Equation(gram.symbol(GIVEN, answer.p[best], "result"), share)
    figure = Row(plane, figures.answers(training, counts, added, best, answered=True))
    yield step("borrowed", figure, equation, symbols=NETWORK, nearest=nearest, tied=len(favourites) > 1)
