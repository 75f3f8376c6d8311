"""From the hidden layer to the loss, back to the gradients, and one step downhill."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from lectures_core.arrays import Floats, steady
from lectures_core.formulas.softmax import FullSoftmax
from lectures_core.lessonkit import Each, Equation, Message, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Plane, Row
from lectures_core.lessonkit.functions import dot, log, total
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessons.shared.word2vec import arrows, derivations
from lectures_core.lessons.shared.word2vec.network import Rows, backward, forward, network, outcome
from lectures_core.lessons.shared.word2vec.scene import Scene

# A probability below this has too many zeros to take the logarithm of by hand.
TINY = 1e-9


def is_zero(vector: Floats) -> bool:
    return bool(np.abs(vector).max() < NOISE)


def side_by_side(*parts: Any) -> Row:
    return Row(*parts, align="start")


class Symbols:
    """The example's quantities. A word's own go by a `letter` in symbols, and by the word in numbers."""

    def __init__(self, scene: Scene) -> None:
        notation = scene.notation
        self.scene, self.notation, self.t = scene, notation, notation.target
        self.h, self.eta = Symbol(notation.hidden, scene.h, notation.hidden_role), Symbol(r"\eta", scene.eta)
        self.slope = Symbol(
            rf"\frac{{\partial J}}{{\partial {notation.hidden}}}", scene.output.grad_v, "gradient"
        )
        self.expected = Symbol(r"\bar{u}", scene.output.expected, "negative")

    def of(self, pattern: str, values: Any, row: int, role: Any = None, letter: str = "x") -> Symbol:
        """In `pattern`, # stands for the word."""
        here = Tex(pattern.replace("#", "{@word}"), word=self.scene.words[row])
        return Symbol(pattern.replace("#", f"{{{letter}}}"), values[row], role, here=here)

    def score(self, row: int, letter: str) -> Equation:
        role = self.notation.target_role if row == self.scene.target else None
        u = self.of("u_#", self.scene.old.U, row, role, letter)
        return Equation(
            self.of("s_#", self.scene.output.softmax.scores, row, "result", letter), dot(u, self.h)
        )

    def p(self, output: FullSoftmax) -> Symbol:
        return self.of(self.notation.p("#"), output.softmax.probabilities, self.scene.target, None, self.t)

    def loss(self, output: FullSoftmax) -> Equation:
        softmax, p = output.softmax, self.p(output)
        score = Symbol(f"s_{{{self.t}}}", softmax.scores[self.scene.target] - softmax.shift)
        form = -log(p) if p.value > TINY else log(Symbol("Z", softmax.total)) - score
        return Equation(Symbol("J", output.loss, "result"), form)

    def error(self, row: int) -> Symbol:
        return self.of(r"\delta_#", self.scene.output.errors, row, "gradient")

    def grad_u(self, row: int) -> Symbol:
        return self.of(r"\frac{\partial J}{\partial u_#}", self.scene.output.grad_U, row, "gradient")


def forward_plane(scene: Scene, lit: Rows, *, faded: bool = False) -> Plane:
    shapes = arrows.outputs(scene, scene.old.U, lit), arrows.hidden(scene, scene.old, faded=faded)
    return arrows.plane("outputs", [scene.old.V[scene.input_rows]], shapes, size=arrows.SMALL)


def prediction(scene: Scene, stage: str, *, front: bool = True) -> Iterator[Step]:
    """Without its `front`, the network begins at the hidden layer."""
    s, softmax, o, shown = Symbols(scene), scene.output.softmax, scene.target, scene.shown
    target, v, h = scene.words[o], scene.input_rows if front else None, scene.notation.hidden
    yield Step(
        "score",
        stage,
        side_by_side(
            network(scene, v=v, u=[o], frame_u=[o]), forward(scene, 1, [o], [o]), forward_plane(scene, [o])
        ),
        Message("word2vec-score", target=target, score=softmax.scores[o]),
        s.score(o, s.t),
    )
    whole, plane, rival = network(scene, v=v, u=shown), forward_plane(scene, shown), scene.rivals[0]
    yield Step(
        "scores",
        stage,
        side_by_side(whole, forward(scene, 1, shown, [rival]), plane),
        Message("word2vec-scores", n=len(scene.words), input=scene.words[scene.followed]),
        s.score(rival, "x"),
        symbols=Tex(rf"s = U\,{h}"),
    )
    Z, exp = Symbol("Z", softmax.total), r"\exp(s_x - \max s)" if softmax.shift else r"\exp(s_x)"
    yield Step(
        "exp",
        stage,
        side_by_side(whole, forward(scene, 2, shown), plane),
        Message("word2vec-exp", shifted=bool(softmax.shift)),
        Equation(Z, total(Each(exp, softmax.exps), "x", shown=shown)),
    )
    table = forward(scene, 3, shown, [o])
    yield Step(
        "softmax",
        stage,
        side_by_side(whole, table, plane),
        Message("word2vec-softmax", target=target, shifted=bool(softmax.shift)),
        Equation(s.p(scene.output), Symbol(exp, softmax.exps[o]) / Z),
        symbols=Tex(rf"{s.notation.p(s.t)} = \frac{{\exp(u_{{{s.t}}}\T {h})}}{{\sum_x \exp(u_x\T {h})}}"),
    )
    loss = s.loss(scene.output)
    yield Step(
        "loss",
        stage,
        side_by_side(whole, table, arrows.surprise(scene)),
        Message("word2vec-loss", target=target),
        loss,
        why=derivations.loss(scene, loss.result),
    )


def _gradient_plane(scene: Scene, lit: Rows, *shapes: Any, bright: bool = False) -> Plane:
    U = scene.old.U
    vectors = arrows.outputs(scene, U, lit), arrows.hidden(scene, scene.old, faded=not bright)
    return arrows.plane("outputs", [U + scene.output.grad_U], vectors, shapes)


def hidden_gradient(scene: Scene) -> Iterator[Step]:
    s, output, U, o, shown = Symbols(scene), scene.output, scene.old.U, scene.target, scene.shown
    target, pair, p = scene.words[o], [o, scene.rivals[0]], scene.notation.p("x")
    yield Step(
        "errors",
        "gradient",
        side_by_side(
            network(scene, v=None), backward(scene, "errors", shown, pair), _gradient_plane(scene, pair)
        ),
        Message("word2vec-errors", target=target),
        *(Equation(s.error(x), Symbol(p, scene.p[x]) - Symbol("y_x", x == o)) for x in pair),
        symbols=Tex(rf"\gradient{{\delta_x}} = \frac{{\partial J}}{{\partial s_x}} = {p} - y_x"),
        why=derivations.error(scene, s.error(o)),
    )
    likeliest = sorted(shown, key=(-steady(scene.p)).item)[: 3 if len(shown) == 3 else 2]
    yield Step(
        "expected",
        "gradient",
        side_by_side(
            network(scene, v=None, u=shown),
            backward(scene, "expected", shown),
            arrows.plane("pieces", (), arrows.pieces(scene), arrows.expected(scene)),
        ),
        Message("word2vec-expected"),
        Equation(s.expected, total(Each(p, scene.p) * Each("u_x", U), "x", shown=likeliest)),
        why=derivations.expected(scene, s.h),
    )
    difference = arrows.labelled(
        U[o], output.expected, Message("word2vec-gradient"), "gradient", name="slope"
    )

    observed = s.of("u_#", U, o, s.notation.target_role, s.t)
    yield Step(
        "gradient",
        "gradient",
        side_by_side(
            network(scene, v=None, u=[o], frame_u=[o], slope=True),
            backward(scene, "expected", ()),
            _gradient_plane(scene, [o], arrows.expected(scene), difference),
        ),
        Message("word2vec-slope", target=target, zero=is_zero(output.grad_v)),
        Equation(s.slope, -observed + s.expected),
        symbols=Tex(
            rf"\gradient{{@slope}} = -\{s.notation.target_role}{{@u}} + \negative{{\sum_x {p}\,u_x}}",
            u=observed.name,
            slope=s.slope.name,
        ),
        why=derivations.hidden_gradient(scene, s.h, s.slope),
    )


def output_gradient(scene: Scene) -> Iterator[Step]:
    s, U, grad_U, o = Symbols(scene), scene.old.U, scene.output.grad_U, scene.target
    quiet, others = network(scene, v=None), [x for x in scene.shown if x != o]
    for name, x, rows in ("target-gradient", o, [o]), ("other-gradients", scene.rivals[0], others):
        plane = _gradient_plane(scene, [x], arrows.moves(U, U + grad_U, rows), bright=True)
        facts = {"zero": is_zero(grad_U[x]), "rivals": len(scene.rivals)}
        yield Step(
            name,
            "gradient",
            side_by_side(quiet, backward(scene, "gradient", rows, [x]), plane),
            Message(f"word2vec-{name}", target=scene.words[o], rival=scene.words[x], **facts),
            Equation(s.grad_u(x), s.error(x) * s.h),
            symbols=Tex(
                rf"\gradient{{@slope}} = ({s.notation.p('x')} - y_x)\,{s.notation.hidden}",
                slope=s.grad_u(x).name,
            ),
            why=derivations.output_gradient(scene, x, s.h, s.grad_u(x)),
        )


def update(scene: Scene, letter: str) -> Iterator[Step]:
    """`letter` stands for an input word."""
    s, old, new, w, o, shown = Symbols(scene), scene.old, scene.new, scene.followed, scene.target, scene.shown
    half, rows, before = replace(old, V=new.V), scene.input_rows, outcome(scene, after=False)
    held, size = [old.U, new.U, scene.h, scene.hidden(new)], (17, 19)
    steps_v = (
        [arrows.moves(old.V, new.V, rows), arrows.hidden(scene, half)]
        if rows[1:]
        else arrows.pull_and_push(scene)
    )
    plane = arrows.plane("step", (), arrows.inputs(scene, new.V), steps_v, size=size)
    v = s.of("v_#", old.V, w, s.notation.input_role, letter)
    grad_v = s.of(r"\frac{\partial J}{\partial v_#}", scene.record.grad_V, w, "gradient", letter)
    names = {"target": scene.words[o], "input": scene.words[w]}
    yield Step(
        "move-v",
        "update",
        side_by_side(network(scene, half, v=rows, frame_v=[w]), before, plane),
        Message("move-v", eta=scene.eta, rows=len(rows), zero=is_zero(scene.output.grad_v), **names),
        Equation(v.now(new.V[w]), v - s.eta * grad_v, update=True),
    )
    u, steps_u = s.of("u_#", old.U, o, s.notation.target_role), arrows.moves(old.U, new.U, shown)
    moved = arrows.outputs(scene, new.U, shown)
    yield Step(
        "move-u",
        "update",
        side_by_side(
            network(scene, new, u=shown, frame_u=[o]),
            before,
            arrows.plane("outputs", held, moved, arrows.hidden(scene, new, faded=True), steps_u, size=size),
        ),
        Message("word2vec-move-u", zero=is_zero(scene.output.grad_U), **names),
        Equation(u.now(new.U[o]), u - s.eta * s.grad_u(o), update=True),
    )
    now = scene.predict(new).output
    yield Step(
        "stepped",
        "update",
        side_by_side(
            network(scene, new, v=rows, u=shown),
            outcome(scene, after=True),
            arrows.plane("outputs", held, moved, arrows.hidden(scene, new), size=size),
        ),
        [
            Message("word2vec-asked-again", before=scene.p[o], after=now.softmax.probabilities[o], **names),
            Message("word2vec-stepped", before=scene.output.loss, after=now.loss),
        ],
        s.loss(now),
    )
