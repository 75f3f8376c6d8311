"""One N-gram goes forwards through the network, and its gradient comes back."""

from collections.abc import Iterator, Sequence
from typing import Any

from lectures_core.formulas.nnlm import Nnlm
from lectures_core.lessonkit import Each, Equation, Message, Role, Step, Symbol, Tex
from lectures_core.lessonkit.functions import dot, exp, log, tanh, total
from lectures_core.lessons.nnlm.network import FORWARD, PHASES, pictures
from lectures_core.lessons.nnlm.scene import DIMENSIONS, HIDDEN, Example

Maths = dict[str, Sequence[Equation | Symbol]]


def _by(of: str) -> str:
    return rf"\frac{{\partial J}}{{\partial {of}}}"


# Where a step works out one number, the formula for all of them.
FORMULAS = {
    "table": r"C(w) \in \mathbb{R}^{d}",
    "look-up": r"C(\centre{w}) = \mathrm{onehot}(\centre{w})\T C",
    "concatenate": r"x = (C(\centre{w_{t-N+1}}), \dots, C(\centre{w_{t-1}}))",
    "one-unit": r"a_1 = \sum_j W_{1,j}\,x_j + b_{W,1}",
    "scores": "s = U z + b_U",
    "back-to-s": rf"\gradient{{{_by('s')}}} = p - \mathrm{{onehot}}(\context{{w_t}})",
    "back-to-z": rf"\gradient{{{_by('z')}}} = U\T \gradient{{{_by('s')}}}",
    "again": rf"\theta \leftarrow \theta - \eta\,\gradient{{{_by('θ')}}}",
}


def _slope(of: str, value: Any) -> Symbol:
    return Symbol(_by(of), value, "gradient")


def _vector(example: Example, row: int, role: Role | None = None) -> Symbol:
    here = Tex(r"C(\centre{@word})", word=example.rows.label(row))
    return Symbol(r"C(\centre{w})", example.theta.C[row], role, here=here)


def _of_target(example: Example, letter: str, value: float, role: Role | None = None) -> Symbol:
    return Symbol(
        rf"{letter}_{{\context{{w_t}}}}",
        value,
        role,
        here=Tex(rf"{letter}_{{\context{{@wanted}}}}", **example.names),
    )


def _loss(example: Example, record: Nnlm) -> Equation:
    p, squares = (
        _of_target(example, "p", record.p[example.target]),
        Symbol(r"(\lVert W \rVert^2 + \lVert U \rVert^2)", record.squares),
    )
    return Equation(
        Symbol("J", record.loss, "result"), -log(p) + Symbol(r"\lambda", example.lam) / 2 * squares
    )


def forwards(example: Example) -> Maths:
    theta, record, w = example.theta, example.before, example.target
    x, a, z = Symbol("x", record.x), Symbol("a", record.a), Symbol("z", record.z)
    s, p = _of_target(example, "s", record.s[w]), _of_target(example, "p", record.p[w])
    exponentials = total(exp(Each("s_i", record.s)), "i", shown=example.outputs.shown[:3])
    return {
        "table": [_vector(example, example.rows.shown[0])],
        "look-up": [_vector(example, row) for row in dict.fromkeys(example.used)],
        "concatenate": [x],
        "one-unit": [
            Equation(
                Symbol("a_1", record.a[0], "result"),
                dot(Symbol("W_1", theta.W[0]), x) + Symbol("b", theta.b_W[0]),
            )
        ],
        "hidden": [
            Equation(a.now(record.a, "result"), dot(Symbol("W", theta.W), x) + Symbol("b_W", theta.b_W))
        ],
        "tanh": [Equation(z.now(record.z, "result"), tanh(a))],
        "scores": [
            Equation(s.now(s.value, "result"), dot(Symbol("U_w", theta.U[w]), z) + Symbol("b", theta.b_U[w]))
        ],
        "softmax": [Equation(p.now(p.value, "result"), exp(s) / exponentials)],
        "loss": [Equation(Symbol("", record.cross_entropy, "result"), -log(p))],
        "penalty": [_loss(example, record)],
    }


def backwards(example: Example) -> Maths:
    theta, record, w, eta = example.theta, example.before, example.target, Symbol(r"\eta", example.eta)
    d_s = Symbol(Tex(_by("s_{@wanted}"), **example.names), record.d_s[w], "gradient")
    terms = [w, *(other for other in example.outputs.shown if other != w)][:3]
    collected = dot(Symbol("U_1", theta.U[:, 0]), _slope("s", record.d_s), shown=sorted(terms))
    z, d_z = Symbol("z_1", record.z[0]), _slope("z_1", record.d_z[0])
    moves = [
        Equation(
            old.now(example.stepped.C[row], "result"),
            old - eta * _slope("C(w)", record.gradient.C[row]),
            update=True,
        )
        for row in dict.fromkeys(example.used)
        for old in [_vector(example, row)]
    ]
    return {
        "back-to-s": [Equation(d_s, Symbol("p", record.p[w]) - 1)],
        "back-to-z": [Equation(d_z, collected)],
        "back-to-a": [Equation(_slope("a_1", record.d_a[0]), (1 - z**2) * d_z)],
        "back-to-x": [
            Equation(_slope("x", record.d_x), dot(Symbol(r"W\T", theta.W.T), _slope("a", record.d_a)))
        ],
        "update": moves,
        "again": [_loss(example, example.after)],
    }


def passes(example: Example, phases: Sequence[str] = PHASES, *, editable: bool = True) -> Iterator[Step]:
    maths, w = forwards(example) | backwards(example), example.target
    sizes = {"d": DIMENSIONS, "H": HIDDEN, "inputs": len(example.before.x), "rows": len(set(example.used))}
    repeated = len(set(example.used)) < len(example.used)
    values = {
        "lam": example.lam,
        "eta": example.eta,
        "before": example.before.p[w],
        "after": example.after.p[w],
    }
    for phase, picture in pictures(example, phases, editable=editable).items():
        yield Step(
            phase,
            "forward" if phase in FORWARD else "backward",
            picture,
            Message(phase, repeated=repeated, **example.names, **sizes, **values),
            *maths[phase],
            symbols=Tex(FORMULAS[phase]) if phase in FORMULAS else None,
        )
