"""The cosine of two words, term by term, and how it ranks among the first word's other cosines."""

import numpy as np

from lectures_core.explore.strips import Strips
from lectures_core.lessonkit import Each, Equation, Message, Number, Step, Symbol, Tex
from lectures_core.lessonkit.figures import (
    Angle,
    Arrow,
    Chart,
    Column,
    Grid,
    Line,
    Plane,
    Point,
    Row,
    Scale,
    block,
    curve,
)
from lectures_core.lessonkit.functions import cosine, length, total, word_for
from lectures_core.queries import WorkedCosine

STAGES = ("vectors", "multiply", "add", "lengths", "divide", "rank")
VECTORS, MULTIPLY, ADD, LENGTHS, DIVIDE, RANK = range(len(STAGES))
# The cosine is drawn this far down, to leave room for the label of the arrow above it.
SHADOW = -0.2


def _terms(worked: WorkedCosine, now: int) -> Column:
    result, (first, second) = worked.cosine, worked.words
    strips, sums = Strips(result.a, result.b, result.products), np.append(0, worked.running_sum)
    rows = [
        strips.row("a", "x_a", result.a, first, "centre"),
        strips.row("b", "x_b", result.b, second, "context"),
        strips.row("products", r"x_{a,k} \, x_{b,k}", result.products, shown=now >= MULTIPLY, sources="ab"),
        strips.footer,
    ]
    running = Chart(
        None,
        Scale(Message("terms-added"), (0, strips.dim), whole=True),
        Scale(Message("running-sum")),
        curve(range(len(sums)), sums, role="result", strong=True, hidden=now < ADD, sources=["products:0:"]),
        Point((strips.dim, result.dot), Number(result.dot, 3), role="result", strong=True, hidden=now < ADD),
        size=(24, 7),
        faded=now < ADD,
    )
    return Column(Grid(rows, across="end"), running)


def _angle(worked: WorkedCosine, now: int) -> Plane:
    """Two vectors always lie in one plane, so this picture distorts nothing."""
    result, turn = worked.cosine, np.radians(worked.cosine.degrees)
    norms = np.array([result.norm_a, result.norm_b])
    drawn = (norms > 0) * 1.0 if now >= DIVIDE else norms / (norms.max() or 1)
    a, b = drawn[:, None] * [(1, 0), (np.cos(turn), np.sin(turn))]
    names = [
        Message("with-length", word=word, length=norm if now == LENGTHS else norm and 1)
        if now >= LENGTHS
        else word
        for word, norm in zip(worked.words, norms, strict=True)
    ]
    circle, foot = np.linspace(0, np.pi, 40), (result.value, SHADOW)
    shadow = Message("cos-of", degrees=round(result.degrees), value=result.value)
    return Plane(
        Message("own-plane"),
        curve(np.cos(circle), np.sin(circle), role="muted", faded=True, dashed=True),
        Arrow(a, names[0], role="centre", strong=True, key="a"),
        Arrow(b, names[1], role="context", strong=True, key="b"),
        now >= DIVIDE
        and result.defined
        and (
            Angle(a, b),
            Line([b, (result.value, 0)], role="result", dashed=True),
            Line([foot, (0, SHADOW)], shadow, role="result", strong=True),
        ),
        size=(24, 17),
    )


def _histogram(worked: WorkedCosine) -> Chart:
    counts, value = worked.histogram, worked.cosine.value
    edges, top = np.linspace(-1, 1, len(counts) + 1), 1.15 * max(4, counts.max())
    return Chart(
        None,
        Scale(Message("cosine-with", x=Tex("x_a")), (-1, 1)),
        Scale(Message("words-axis"), (0, top), whole=True),
        [
            block((edges[k], 0), (edges[k + 1], count), role="muted", strong=True)
            for k, count in enumerate(counts)
            if count
        ],
        Line([(value, 0), (value, 0.9 * top)], worked.words[1], role="context", strong=True),
        size=(20, 14),
    )


def cosine_steps(worked: WorkedCosine) -> list[Step]:
    result = worked.cosine
    a, b = Symbol("x_a", result.a, "centre"), Symbol("x_b", result.b, "context")
    a_1, b_1 = Symbol("x_{a,k}", result.a[0], "centre"), Symbol("x_{b,k}", result.b[0], "context")
    cos = Symbol(r"\cos(x_a, x_b)", result.value, "result")
    summed = total(Each(r"\centre{x_{a,k}} \, \context{x_{b,k}}", result.products), "k", most=5)
    maths = (
        [Symbol("d", len(result.a))],
        [Equation(Symbol("", result.products[0]), a_1 * b_1, digits=3)],
        [Equation(Symbol(r"x_a\T x_b", result.dot, "result"), summed, digits=3)],
        [
            Equation(Symbol(rf"\lVert {name} \rVert", norm, each.role), length(each, most=3))
            for name, each, norm in (("x_a", a, result.norm_a), ("x_b", b, result.norm_b))
        ],
        [Equation(cos, cosine(a, b))],
        [Symbol(word_for("median"), worked.median), cos],
    )
    symbols = {
        VECTORS: Tex(r"\centre{x_a}, \context{x_b} \in \mathbb{R}^d"),
        LENGTHS: Tex(r"\lVert x \rVert = \sqrt{x_1^2 + \cdots + x_d^2}"),
        RANK: Tex(r"\mathrm{median}_i \, \cos(\centre{x_a}, x_i)"),
    }
    values = dict(zip("ab", worked.words, strict=True)) | {
        "d": len(result.a),
        "defined": result.defined,
        "others": worked.histogram.sum(),
        "closer": worked.closer,
        "median": worked.median,
    }
    return [
        Step(
            stage,
            stage,
            Row(_terms(worked, now), _histogram(worked) if now == RANK else _angle(worked, now)),
            Message(f"cosine.{stage}", **values),
            *maths[now],
            symbols=symbols.get(now),
        )
        for now, stage in enumerate(STAGES)
    ]
