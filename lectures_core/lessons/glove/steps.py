"""From counts to targets and weights, one cell's step downhill, and the same on every cell."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lectures_core.formulas.glove import Parameters, weight
from lectures_core.lessonkit import Case, Each, Equation, Message, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Row
from lectures_core.lessonkit.functions import dot, exp, log, minimum, total, word_for
from lectures_core.lessons.glove import figures
from lectures_core.lessons.glove.figures import BLOCKS, arrows, bowl, parameters, stack
from lectures_core.lessons.glove.scene import EPOCHS, Scene

LOSS = Tex(
    r"\negative{J} = \sum_{X_{ij} > 0} f(X_{ij})\,(\centre{v_i}\T\context{u_j} + \centre{b_i} + "
    r"\context{\tilde{b}_j} - \log X_{ij})^2"
)
THETA = Tex(r"\theta = (\centre{V},\ \context{U},\ \centre{b},\ \context{\tilde{b}})")
SHOWN_EPOCHS = {0: "start", 1: "first", 2: "second", 4: "later", EPOCHS: "last"}


class Symbols:
    """The followed cell's quantities, at these parameters."""

    def __init__(self, scene: Scene, theta: Parameters) -> None:
        term, i, j = scene.term(theta), scene.i, scene.j
        self.X = Symbol(
            "X_{ij}", term.X_ij, here=Tex(r"X_{\centre{@centre},\,\context{@context}}", **scene.names)
        )
        self.f, self.target = Symbol("f(X_{ij})", term.f), Symbol(r"\log X_{ij}", term.target)
        self.v, self.b = Symbol("v_i", theta.V[i], "centre"), Symbol("b_i", theta.b[i], "centre")
        self.u = Symbol("u_j", theta.U[j], "context")
        self.b_tilde = Symbol(r"\tilde{b}_j", theta.b_tilde[j], "context")
        self.dot = Symbol(r"\centre{v_i}\T\context{u_j}", term.dot)
        self.p, self.e = Symbol("p_{ij}", term.prediction, "result"), Symbol("e", term.error, "negative")
        self.J, self.g = Symbol("J_{ij}", term.loss, "negative"), Symbol("g", term.grad_bias, "gradient")
        self.weighing = Equation(
            self.f.now(term.f, "result"),
            minimum(1, self.X / Symbol(r"x_{\max}", scene.x_max)) ** Symbol(r"\alpha", scene.alpha),
        )


def targets(scene: Scene) -> Iterator[Step]:
    s, size, terms = Symbols(scene, scene.start), scene.X.size, len(scene.fit.cells)
    yield Step(
        "counts",
        "targets",
        figures.targets(scene, shown=False),
        Message("counted", **scene.names),
        s.X,
        symbols=Message("count-means"),
    )
    target = Symbol(word_for("target"), scene.first.target, "result")
    yield Step("logs", "targets", figures.targets(scene), Message("logs"), Equation(target, log(s.X)))
    fitted = Symbol(word_for("cells"), size) - Symbol(word_for("zero-cells"), np.count_nonzero(scene.X == 0))
    caption = Message("zeros", zeros=size - terms, size=size)
    yield Step(
        "zeros",
        "targets",
        figures.targets(scene, zeros=True),
        caption,
        Equation(Symbol(word_for("fitted-cells"), terms, "result"), fitted),
    )
    yield Step(
        "weights",
        "weights",
        figures.weights(scene, straight=False),
        Message("weighted", x_max=scene.x_max),
        s.weighing,
    )
    straight = Symbol(word_for("with-alpha-one"), weight(scene.first.X_ij, scene.x_max, 1), "negative")
    caption = Message("power", alpha=scene.alpha, x_max=scene.x_max)
    yield Step("power", "weights", figures.weights(scene, straight=True), caption, s.weighing, straight)


def prediction(scene: Scene) -> Iterator[Step]:
    theta, term, s = scene.start, scene.first, Symbols(scene, scene.start)
    plane, table = arrows(scene, theta), parameters(scene, theta)

    def view(reached: int, *lit: figures.Block) -> Row:
        return Row(
            parameters(scene, theta, lit, shown="one" if reached > 2 else "none"),
            stack(scene, theta, reached),
            plane,
        )

    yield Step(
        "parameters", "predict", view(0, *BLOCKS), Message("start"), s.v, s.u, s.b, s.b_tilde, symbols=THETA
    )
    by_terms = Tex(r"\centre{v_i}\T\context{u_j} = \sum_k \centre{v_{ik}}\,\context{u_{jk}}")
    yield Step(
        "dot",
        "predict",
        view(1, "v", "u"),
        Message("dot", dot=term.dot),
        Equation(s.dot, dot(s.v, s.u)),
        symbols=by_terms,
    )
    yield Step(
        "biases",
        "predict",
        view(3, "b", "b_tilde"),
        Message("biases"),
        Equation(s.p, s.dot + s.b + s.b_tilde),
    )
    yield Step("error", "error", view(4), Message("error"), Equation(s.e, s.p - log(s.X), s.p - s.target))
    picture = Row(table, stack(scene, theta, 4), bowl(scene, theta))
    yield Step("loss", "error", picture, Message("loss", f=term.f), Equation(s.J, s.f * s.e**2))


def update(scene: Scene) -> Iterator[Step]:
    old, new, error = scene.start, scene.updated, scene.first.error
    s, after, eta = Symbols(scene, old), Symbols(scene, new), Symbol(r"\eta", scene.eta)

    def view(theta: Parameters, *moved: figures.Block) -> Row:
        last = arrows(scene, theta) if len(moved) == 1 else bowl(scene, theta, slope=not moved)
        return Row(parameters(scene, theta, moved, moved=True), stack(scene, theta, 4), last)

    def move(symbol: Symbol, to: Symbol, *direction: Symbol) -> Equation:
        step = eta * s.g * direction[0] if direction else eta * s.g
        return Equation(symbol.now(to.value, "gradient"), symbol - step, update=True)

    slope = Tex(r"\gradient{g} = \frac{\partial J_{ij}}{\partial p_{ij}} = 2\,f(X_{ij})\,\negative{e}")
    yield Step(
        "slope", "update", view(old), Message("slope", e=error), Equation(s.g, 2 * s.f * s.e), symbols=slope
    )
    yield Step(
        "move-v",
        "update",
        view(replace(old, V=new.V), "v"),
        Message("move-v", eta=scene.eta, **scene.names),
        move(s.v, after.v, s.u),
    )
    yield Step(
        "move-u",
        "update",
        view(replace(old, V=new.V, U=new.U), "u"),
        Message("move-u", **scene.names),
        move(s.u, after.u, s.v),
    )
    yield Step(
        "move-biases",
        "update",
        view(new, "b", "b_tilde"),
        Message("move-biases"),
        move(s.b, after.b),
        move(s.b_tilde, after.b_tilde),
    )
    now = scene.term(new)
    caption = Message("stepped", before=scene.first.loss, after=now.loss, overshot=error * now.error < 0)
    yield Step("stepped", "update", view(new, *BLOCKS), caption, Equation(after.J, after.f * after.e**2))


def training(scene: Scene) -> Iterator[Step]:
    history, reached = scene.history, len(scene.history) - 1
    for epoch in sorted({min(epoch, reached) for epoch in SHOWN_EPOCHS}):
        fit, moment = history[epoch], "runaway" if epoch == reached < EPOCHS else SHOWN_EPOCHS[epoch]
        values = {
            "epoch": epoch,
            "next": epoch + 1,
            "terms": len(fit.cells),
            "before": history[0].J,
            "after": fit.J,
        }
        yield Step(
            f"epoch-{epoch}",
            "train",
            Row(
                parameters(scene, fit.theta, shown="all"),
                figures.losses(history, epoch),
                figures.scatter(scene, fit),
            ),
            Message("epoch", moment=Case(moment), **values),
            Equation(Symbol("J", fit.J, "negative"), total(Each("J_{ij}", fit.losses), most=5)),
            symbols=LOSS,
        )


def upshot(scene: Scene) -> Iterator[Step]:
    cells = {"fitted": (scene.i, scene.j)} | ({} if scene.met.all() else {"unfitted": scene.boldest_zero})
    for name, (i, j) in cells.items():
        p, pair = (
            scene.history[-1].theta.predictions[i, j],
            {"centre": scene.words[i], "context": scene.contexts[j]},
        )
        yield Step(
            name,
            "upshot",
            figures.upshot(scene, (i, j)),
            Message(name, X=scene.X[i, j], p=p, back=np.exp(p), **pair),
            Equation(Symbol(word_for("estimate"), np.exp(p), "result"), exp(Symbol("p_{ij}", p))),
            Symbol("X_{ij}", scene.X[i, j], here=Tex(r"X_{\centre{@centre},\,\context{@context}}", **pair)),
        )
