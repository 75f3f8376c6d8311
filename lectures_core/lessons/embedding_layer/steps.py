"""The product xᵀE multiplied out, one step of training, and what few labels can and cannot teach."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lectures_core.formulas.embedding_layer import Classifier
from lectures_core.lessonkit import Each, Equation, Message, Stage, Step, Symbol, Tex, percent
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import dot, sigmoid, times, total, word_for
from lectures_core.lessons.embedding_layer import derivations
from lectures_core.lessons.embedding_layer.figures import layer, lookup, training
from lectures_core.lessons.embedding_layer.planes import PHASES, START, TESTED, TRAINED, points, scores
from lectures_core.lessons.embedding_layer.scene import LABELS, PASSES, UNLABELLED, WORDS, Run, Scene

PRODUCT = Tex(r"\result{e} = \centre{x}\T E = \sum_k \centre{x_k} E_k")
LOOK_UP = Tex(r"\result{e} = \centre{x}\T E = E_{\centre{i}}")
PREDICTION = Tex(r"s = u\T \result{e}, \quad \wrap p = \sigma(s) = \frac{1}{1 + \exp(-s)}")
GRADIENT = Tex(r"\gradient{g} = \frac{\partial J}{\partial e} = (p - y)\, u")
DRAWS = 10_000


def _row(model: Classifier, k: int) -> Symbol:
    return Symbol("E_k", model.E[k], here=Tex("E_{@k}", k=k + 1))


def added(scene: Scene) -> Step:
    result = scene.result
    summed = Equation(Symbol("e", result.e, "result"), total(Each("x_k E_k", result.terms)))
    return Stage("multiply", scene)("sum", layer(scene, len(result.x), added=True), summed, symbols=PRODUCT)


def product(scene: Scene) -> Iterator[Step]:
    result, (n, d) = scene.result, scene.model.E.shape
    step = Stage("layer", scene, n=n, d=d)
    yield step("input", layer(scene, 0, weights=False), Symbol("x", result.x, "centre"))
    count = Equation(Symbol(word_for("weight-count"), n * d), times(Symbol("n", n), Symbol("d", d)))
    yield step("weights", layer(scene, 0), count)

    step = Stage("multiply", scene)
    for k, word in enumerate(WORDS):
        term = Symbol(Tex(r"\centre{x_{@k}} E_{@k}", k=k + 1), result.terms[k])
        worked = Equation(term, Symbol("x_k", result.x[k], "centre") * _row(scene.model, k))
        say = "hot-row" if k == scene.i else "cold-row" if k else "first-row"
        yield step(f"row-{k + 1}", layer(scene, k + 1, at=k), worked, say=say, symbols=PRODUCT, word=word)
    yield added(scene)

    step = Stage("look-up", scene, count=n * d)
    row = Symbol(Tex(r"\result{e} = E_{\centre{@i}}", i=scene.i + 1), result.e, "result")
    by_rows, by_columns = (derivations.look_up(scene, columns=columns) for columns in (False, True))
    yield step("look-up", lookup(scene, columns=False), row, symbols=LOOK_UP, why=by_rows)
    yield step(
        "columns", lookup(scene, columns=True), Symbol("W x", result.e[:, None], "result"), why=by_columns
    )


def gradient(scene: Scene) -> Iterator[Step]:
    step, result, i = Stage("gradient", scene, scene.result), scene.result, scene.i
    e, u, p = Symbol("e", result.e, "result"), Symbol("u", scene.model.u), Symbol("p", result.p)
    g, y, row = Symbol("g", result.grad_e, "gradient"), Symbol("y", scene.y), _row(scene.model, i)

    def share(k: int) -> Equation:
        here = Tex(r"\frac{\partial J}{\partial E_{@k}}", k=k + 1)
        of_row = Symbol(r"\frac{\partial J}{\partial E_k}", result.grad_E[k], here=here)
        return Equation(of_row, Symbol("x_k", result.x[k], "centre") * g)

    predicted, blamed, spread, updated = (training(scene, phase) for phase in range(4))
    yield step("predict", predicted, Equation(p, sigmoid(dot(u, e))), symbols=PREDICTION)
    yield step(
        "gradient", blamed, Equation(g, (p - y) * u), symbols=GRADIENT, why=derivations.gradient(scene)
    )
    other = 0 if i else 1
    yield step("spread", spread, share(i), share(other), why=derivations.spread(scene))
    stride = Symbol(r"\eta", scene.eta) * Symbol("x_k", result.x[i], "centre") * g
    moved = Equation(row.now(scene.after.E[i], "centre"), row - stride, update=True)
    yield step("update", updated, moved, why=derivations.unmoved(scene, other))


def _score(model: Classifier, k: int) -> Equation:
    score = Symbol(Tex(r"u\T E_{@word}", word=WORDS[k]), model.scores[k])
    return Equation(score, dot(Symbol("u", model.u), _row(model, k)))


def _learnt(run: Run) -> tuple[Message, Symbol]:
    moved = np.count_nonzero((run.after.E != run.before.E).any(axis=1))
    return Message("rows-moved", moved=moved, n=len(WORDS)), Symbol("u", run.after.u)


def few_labels(own: Run, pretrained: Run, i: int) -> Iterator[Step]:
    """The same labels, from the reader's own rows and from pretrained ones. Word i's score is worked out."""
    unlabelled = {k: y for k, y in LABELS.items() if k not in own.labels}
    stage = partial(Stage, labelled=len(own.labels), n=len(WORDS), passes=PASSES, scarce=bool(unlabelled))
    step, planes = stage("few-labels", right=len(own.right)), [points(own, phase) for phase in PHASES]
    view = [Row(planes[phase], scores(own, phase), align="start", gap="wide") for phase in PHASES]
    yield step("points", view[START], Symbol("u", own.before.u), _score(own.before, i))
    yield step("trained", view[TRAINED], *_learnt(own))
    if unlabelled:
        luck = percent(own.after.share_right_by_luck(unlabelled, DRAWS, np.random.default_rng(0)))
        yield step("tested", view[TESTED], _score(own.after, i), draws=DRAWS, luck=luck)
    else:
        yield step("tested", view[TESTED], _score(own.after, i), say="tested-all")

    step = stage(
        "pretrain", pretrained=len(pretrained.right), arbitrary=len(own.right), count=len(UNLABELLED)
    )
    view = [Row(planes[TESTED], points(pretrained, phase), align="start") for phase in PHASES]
    rows = (Symbol(Tex("E_{@word}", word=WORDS[k]), pretrained.before.E[k]) for k in (0, 1))
    yield step("pretrained", view[START], *rows, say="remedy", phrase=UNLABELLED[1])
    yield step("tuned", view[TRAINED], *_learnt(pretrained))
    yield step("compared", view[TESTED], Symbol(r"u\T E_k", pretrained.after.scores))
