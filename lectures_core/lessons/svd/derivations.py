"""Why the dropped singular values give the error, and why the amounts can stand for the rows."""

from typing import Any

import numpy as np

from lectures_core.arrays import Floats, steady
from lectures_core.lessonkit import By, Changed, Each, Expression, Number, Role, Symbol, Tex, Why
from lectures_core.lessonkit.expressions import Printed
from lectures_core.lessonkit.functions import Collapsed, Rest, total
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.svd.scene import Scene

TERM = r"\result{\sigma_r}\,\centre{U_{ir}}\,\context{V_{jr}}"


class Vast(Expression):
    """A sum of too many terms to keep. The body holds only the one shown, and `whole` is the sum of all."""

    def __init__(self, body: Expression, over: str, whole: float, count: int) -> None:
        self.shown = total(body, over)
        rest = Rest(whole - self.shown.evaluate(), count - 1)
        self.operands = (self.shown + rest if rest.count else self.shown,)

    def evaluate(self, digits: int | None = None) -> Any:
        return self.operands[0].evaluate(digits)

    def print(self, writer: Writer, digits: int | None) -> Printed:
        return (self.shown if digits is None else self.operands[0]).print(writer, digits)


def _one(name: str, value: float, role: Role | None = None) -> Each:
    return Each(name, [value], role)


def _overlaps(columns: Floats) -> Floats:
    """The dot product of each column with each."""
    return (columns.T @ columns).round(14)


def residual(scene: Scene) -> Why | None:
    """For the followed cell."""
    svd, k, (i, j) = scene.factors, scene.k, scene.followed
    if k >= svd.rank:
        return None

    def patterns(which: slice, over: str) -> Expression:
        return Collapsed(total(Each(TERM, (svd.sigma * svd.U[i] * svd.V[j])[which]), over))

    every, kept, dropped = (
        patterns(np.s_[:], "r"),
        patterns(np.s_[:k], r"r \le k"),
        patterns(np.s_[k:], "r > k"),
    )
    return Why(
        "residual",
        Symbol(r"X_{ij} - \hat{X}_{ij}", scene.best.residual[i, j], "negative"),
        By("definition", every - kept),
        By("rearrange", Changed(kept + dropped) - kept),
        By("take-away", Changed(dropped)),
        row=scene.words[i],
        column=scene.words[j],
    )


def error(scene: Scene) -> Why | None:
    svd, k, (i, j) = scene.factors, scene.k, scene.followed
    if k >= svd.rank:
        return None
    U, sigma, V = (factor[..., k : svd.rank] for factor in (svd.U, svd.sigma, svd.V))
    cells, pairs = svd.X.size, len(sigma) ** 2
    mixed, uu, vv = (U * sigma) @ V.T, _overlaps(U), _overlaps(V)
    by_pairs = float(sigma @ (uu * vv) @ sigma)

    def term(r: str) -> Expression:
        strength = _one(rf"\sigma_{r}", sigma[0], "result")
        return strength * _one(f"U_{{i{r}}}", U[i, 0], "centre") * _one(f"V_{{j{r}}}", V[j, 0], "context")

    def over_pairs(of_u: str, of_v: str) -> Expression:
        overlaps = _one(of_u, uu[0, 0], "centre") * _one(of_v, vv[0, 0], "context")
        strengths = _one(r"\sigma_r", sigma[0], "result") * _one(r"\sigma_s", sigma[0], "result")
        return Vast(strengths * Changed(overlaps), "r,s > k", by_pairs, pairs)

    difference = _one("X_{ij}", svd.X[i, j]) - _one(r"\hat{X}_{ij}", scene.best.X_hat[i, j])
    dropped = Changed(_one(rf"\left(\sum_{{r > k}} {TERM}\right)", mixed[i, j]))
    squares = Each(r"\sigma_r", sigma, "result") ** 2
    own = Each(r"(u_r\T u_r)", uu.diagonal().copy(), "centre") * Each(
        r"(v_r\T v_r)", vv.diagonal().copy(), "context"
    )
    return Why(
        "error",
        Symbol(r"\lVert X - \hat{X} \rVert_F^2", scene.best.error**2, "negative"),
        By("definition", Vast(difference**2, "i,j", np.sum((svd.X - scene.best.X_hat) ** 2), cells)),
        By("dropped-patterns", Vast(dropped**2, "i,j", np.sum(mixed**2), cells)),
        By("multiply-out", Vast(Changed(term("r") * term("s")), r"i,j;\;r,s > k", by_pairs, cells * pairs)),
        By(
            "factor-out",
            over_pairs(r"\left(\sum_i U_{ir} U_{is}\right)", r"\left(\sum_j V_{jr} V_{js}\right)"),
        ),
        By("definition", over_pairs(r"(u_r\T u_s)", r"(v_r\T v_s)"), say="dot"),
        By("right-angles", total(Changed(squares * own), "r > k", most=3)),
        By("unit-length", total(Changed(squares), "r > k", most=3)),
        error=Number(scene.best.error, 3),
    )


def amounts(scene: Scene) -> Why:
    """The dot product of the two words' rows of X̂."""
    pair, V = [scene.first, scene.second], scene.factors.V[:, : scene.k]
    (a, b), rows, vv = scene.best.vectors[pair], scene.best.X_hat[pair], _overlaps(V)
    shown = [int(np.argmax(steady(np.abs(rows[0] * rows[1]))))]
    first = Each(r"\left(\sum_r a_r V_{jr}\right)", V @ a, "centre")
    second = Each(r"\left(\sum_s b_s V_{js}\right)", V @ b, "context")
    both, whole = _one("a_r", a[0], "centre") * _one("b_s", b[0], "context"), float(a @ vv @ b)
    entries = _one("V_{jr}", V[shown[0], 0]) * _one("V_{js}", V[shown[0], 0])
    products = Each("a_r", a, "centre") * Each("b_r", b, "context")
    return Why(
        "amounts",
        Symbol(Tex(r"\hat{X}_{@first}\T \hat{X}_{@second}", **scene.names), rows[0] @ rows[1], "result"),
        By("definition", total(first * second, "j", shown=shown)),
        By("multiply-out", Vast(Changed(both * entries), "j,r,s", whole, scene.n * vv.size)),
        By(
            "factor-out",
            Vast(both * Changed(_one(r"\left(\sum_j V_{jr} V_{js}\right)", vv[0, 0])), "r,s", whole, vv.size),
        ),
        By(
            "definition",
            Vast(both * Changed(_one(r"(v_r\T v_s)", vv[0, 0])), "r,s", whole, vv.size),
            say="dot",
        ),
        By("right-angles", total(Changed(products * Each(r"(v_r\T v_r)", vv.diagonal())), "r", most=3)),
        By("unit-length", total(Changed(products), "r", most=3)),
        **scene.names,
    )
