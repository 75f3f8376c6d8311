"""The product xᵀE multiplied out, one step of training, and what few labels can and cannot teach."""

from collections.abc import Iterator

import numpy as np

from lectures_core.formulas.embedding_layer import Classifier
from lectures_core.lessonkit import Each, Equation, Message, Step, Symbol, Tex, percent, phrase
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import dot, sigmoid, times, total, word_for
from lectures_core.lessons.embedding_layer import figures
from lectures_core.lessons.embedding_layer.planes import START, TESTED, TRAINED, points, scores
from lectures_core.lessons.embedding_layer.scene import LABELS, PASSES, UNLABELLED, WORDS, Run, Scene

PRODUCT = Tex(r"\result{e} = \centre{x}\T E = \sum_{k=1}^{n} \centre{x_k} E_k")
PREDICTION = Tex(r"p = \sigma(u\T \result{e}), \quad \wrap \sigma(s) = \frac{1}{1 + \exp(-s)}")
DRAWS = 10_000


def _row(E: np.ndarray, k: int) -> Symbol:
    return Symbol("E_k", E[k], here=Tex("E_{@k}", k=k + 1))


def product(scene: Scene) -> Iterator[Step]:
    E, result, word = scene.model.E, scene.result, WORDS[scene.i]
    (n, d), e = E.shape, Symbol("e", result.e, "result")
    yield Step(
        "input",
        "layer",
        figures.layer(scene, 0, weights=False),
        Message("receives", word=word, n=n, d=d),
        Symbol("x", result.x, "centre"),
        symbols=Tex(r"\centre{x} \in \mathbb{R}^n \;\to\; \result{e} \in \mathbb{R}^d"),
    )
    yield Step(
        "weights",
        "layer",
        figures.layer(scene, 0),
        Message("wired"),
        Equation(Symbol(word_for("weight-count"), E.size), times(Symbol("n", n), Symbol("d", d))),
        symbols=Tex(r"E \in \mathbb{R}^{n \times d}"),
    )
    for k in range(n):
        term = Symbol(Tex(r"\centre{x_{@k}} E_{@k}", k=k + 1), result.terms[k])
        yield Step(
            f"row-{k + 1}",
            "multiply",
            figures.layer(scene, k + 1, at=k),
            Message("hot-row" if k == scene.i else "cold-row" if k else "first-row", word=WORDS[k]),
            Equation(term, Symbol("x_k", result.x[k], "centre") * _row(E, k)),
            symbols=PRODUCT,
        )
    summed = Equation(e, total(Each("x_k E_k", result.terms)))
    yield Step(
        "sum",
        "multiply",
        figures.layer(scene, n, added=True),
        Message("summed", word=word),
        summed,
        symbols=PRODUCT,
    )
    yield Step(
        "look-up",
        "look-up",
        figures.lookup(scene, columns=False),
        Message("looked-up", count=E.size),
        Equation(Symbol(Tex(r"\result{e} = E_{\centre{@i}}", i=scene.i + 1), result.e, "result")),
        symbols=Tex(r"\result{e} = \centre{x}\T E = E_{\centre{i}}"),
    )
    yield Step(
        "columns",
        "look-up",
        figures.lookup(scene, columns=True),
        Message("transposed", word=word),
        Symbol("W x", result.e[:, None], "result"),
        symbols=Message("column-of-w"),
    )


def gradient(scene: Scene) -> Iterator[Step]:
    result, i, word = scene.result, scene.i, scene.rows.label(scene.i)
    e, u, p = Symbol("e", result.e, "result"), Symbol("u", scene.model.u), Symbol("p", result.p)
    g = Symbol("g", result.grad_e, "gradient")

    def share(k: int) -> Equation:
        here = Tex(r"\frac{\partial J}{\partial E_{@k}}", k=k + 1)
        of_row = Symbol(r"\frac{\partial J}{\partial E_k}", result.grad_E[k], here=here)
        return Equation(of_row, Symbol("x_k", result.x[k], "centre") * g)

    yield Step(
        "predict",
        "gradient",
        figures.training(scene, figures.PREDICTED),
        Message("predicted-p", p=result.p),
        Equation(p, sigmoid(dot(u, e))),
        symbols=PREDICTION,
    )
    yield Step(
        "gradient",
        "gradient",
        figures.training(scene, figures.BLAMED),
        Message("blamed", word=word, y=scene.y),
        Equation(g, (p - Symbol("y", scene.y)) * u),
        symbols=Tex(r"\gradient{g} = \frac{\partial J}{\partial e} = (p - y)\, u"),
    )
    spread = figures.training(scene, figures.SPREAD)
    yield Step("spread", "gradient", spread, Message("spread", word=word), share(i), share(0 if i else 1))
    row, step = _row(scene.model.E, i), Symbol(r"\eta", scene.eta) * Symbol("x_k", result.x[i], "centre") * g
    yield Step(
        "update",
        "gradient",
        figures.training(scene, figures.UPDATED),
        Message("updated", word=word),
        Equation(row.now(scene.after.E[i], "centre"), row - step, update=True),
    )


def _score(model: Classifier, k: int) -> Equation:
    score = Symbol(Tex(r"u\T E_{@word}", word=WORDS[k]), model.scores[k])
    return Equation(score, dot(Symbol("u", model.u), _row(model.E, k)))


def _learnt(run: Run) -> tuple[Message, Symbol]:
    moved = np.count_nonzero((run.after.E != run.before.E).any(axis=1))
    return Message("rows-moved", moved=moved, n=len(WORDS)), Symbol("u", run.after.u)


def few_labels(arbitrary: Run, pretrained: Run, i: int) -> Iterator[Step]:
    """The formulas work out the score of word i."""
    unlabelled = {k: y for k, y in LABELS.items() if k not in arbitrary.labels}
    counts = {
        "labelled": len(arbitrary.labels),
        "n": len(WORDS),
        "passes": PASSES,
        "scarce": bool(unlabelled),
    }
    verdict, update, tested = Message("animal-if"), Message("update-labelled"), points(arbitrary, TESTED)

    def beside_scores(phase: int) -> Row:
        return Row(
            tested if phase == TESTED else points(arbitrary, phase),
            scores(arbitrary, phase),
            align="start",
            gap="wide",
        )

    def beside_pretrained(phase: int) -> Row:
        return Row(tested, points(pretrained, phase), align="start")

    start = Symbol("u", arbitrary.before.u), _score(arbitrary.before, i)
    yield Step(
        "points", "few-labels", beside_scores(START), Message("points", **counts), *start, symbols=verdict
    )
    yield Step(
        "trained",
        "few-labels",
        beside_scores(TRAINED),
        Message("trained", **counts),
        *_learnt(arbitrary),
        symbols=update,
    )
    caption = Message("tested-all", right=len(arbitrary.right), **counts)
    if unlabelled:
        luck = percent(arbitrary.after.share_right_by_luck(unlabelled, DRAWS, np.random.default_rng(0)))
        caption = Message("tested", right=len(arbitrary.right), draws=DRAWS, luck=luck, **counts)
    yield Step(
        "tested", "few-labels", beside_scores(TESTED), caption, _score(arbitrary.after, i), symbols=verdict
    )
    yield Step(
        "pretrained",
        "pretrain",
        beside_pretrained(START),
        Message("remedy", count=len(UNLABELLED), phrase=phrase(UNLABELLED[1].split())),
        *(Symbol(Tex("E_{@word}", word=WORDS[k]), pretrained.before.E[k]) for k in (0, 1)),
        symbols=Message("from-plain-text"),
    )
    yield Step(
        "tuned",
        "pretrain",
        beside_pretrained(TRAINED),
        Message("tuned", **counts),
        *_learnt(pretrained),
        symbols=update,
    )
    yield Step(
        "compared",
        "pretrain",
        beside_pretrained(TESTED),
        Message("compared", pretrained=len(pretrained.right), arbitrary=len(arbitrary.right), **counts),
        Symbol(r"u\T E_k", pretrained.after.scores),
        symbols=verdict,
    )
