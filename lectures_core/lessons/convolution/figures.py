"""The input, the filter and the outputs, side by side."""

from functools import partial

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.convolution import Activation, Convolution, Pooling, activate, convolve, flip
from lectures_core.lessonkit import Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Box,
    Chart,
    Matrix,
    Outline,
    Panel,
    Point,
    Row,
    Scale,
    Sign,
    Wire,
    Wired,
    curve,
    peak,
)
from lectures_core.lessonkit.figures.matrix import Size

Position = tuple[int, int]


def position_id(i: int, j: int) -> str:
    return f"position-{i + 1}-{j + 1}"


def pool_id(i: int, j: int) -> str:
    return f"pool-{i + 1}-{j + 1}"


def _size(*matrices: Floats) -> Size:
    """The largest cells with which these matrices fit side by side."""
    columns, rows = sum(each.shape[1] for each in matrices), max(map(len, matrices))
    return "large" if columns <= 14 and rows <= 5 else "normal" if columns <= 18 else "small"


def _up_to(shape: tuple[int, ...], at: Position | None) -> np.ndarray:
    order = np.arange(np.prod(shape)).reshape(shape)
    return order <= (order[at] if at else -1)


def sliding(conv: Convolution, at: Position | None, *, computing: bool = True, alone: bool = False) -> Row:
    """The filter lies at `at`. `alone`, in a worked solution, it has not been anywhere else."""
    (h, w), (i, j), computing = conv.K.shape, at or (0, 0), computing and at is not None
    under = Outline(range(i, i + h), range(j, j + w), "centre", key="filter", aside=not computing)
    covered, size = under.mask(conv.X.shape), _size(conv.X, conv.K, conv.K, conv.Y)
    matrix = partial(Matrix, size=size, scale=peak(conv.X, conv.K, conv.products, conv.Y), shape=True)
    noted = size == "large"
    X = matrix(
        conv.X,
        Message("input"),
        name="X",
        edit=None if alone else "x",
        outlines=[at and under],
        active=covered | (not computing),
        notes=lambda q, r: at and noted and covered[q, r] and Message("weight", k=conv.K[q - i, r - j]),
        legend=True,
        signed=True,
    )
    K = matrix(
        conv.K,
        Message("filter"),
        name="K",
        edit=None if alone else "k",
        outlines=[Outline(role="centre", aside=not computing)],
    )
    products = matrix(
        conv.products[i, j],
        Message("products"),
        name="products",
        shown=computing,
        notes=lambda q, r: noted and Message("factors", x=conv.patches[i, j, q, r], k=conv.K[q, r]),
        sources=lambda q, r: (f"X:{i + q}:{j + r}", f"K:{q}:{r}"),
        letters=4,
    )
    Y = matrix(
        conv.Y,
        Message("output"),
        name="Y",
        shown=Outline(i, j).mask(conv.Y.shape) if alone else _up_to(conv.Y.shape, at) & computing,
        outlines=[Outline(i, j, key="output", aside=not computing)],
        sources=lambda a, b: (
            [f"X:{a + q}:{b + r}" for q, r in np.ndindex(h, w)]
            + [f"products:{q}:" for q in range(h) if (a, b) == at]
        ),
        steps=None if alone else position_id,
    )
    moves = {(0, conv.Y.shape[1] - 1), (len(conv.Y) - 1, 0)} - {(0, 0)} if at and not computing else ()
    trail = [
        Wire("X:0:0", f"X:{q}:{r}", route="corners", arrow=True, role="result", strong=True)
        for q, r in sorted(moves)
    ]
    unknown = Panel(Message("output"), Box(Message("unknown-shape"), role="result", dashed=True))
    return Row(
        Wired(X, trail),
        Sign("×"),
        K,
        Sign("=", faded=not computing),
        products,
        Sign("→", Message("add"), faded=not computing),
        Y if at else unknown,
        gap="tight",
    )


def pooling(Y: Floats, activation: Activation, pooled: Pooling, at: Position | None) -> Row:
    """`at` is the pooling window, once pooling has begun."""
    A, (h, w), (i, j) = activate(Y, activation), pooled.blocks.shape[2:], at or (0, 0)
    window = Outline(range(i * h, (i + 1) * h), range(j * w, (j + 1) * w), "centre", key="window")
    matrix = partial(Matrix, size=_size(Y, A, pooled.P, np.ones((1, 4))), scale=peak(Y, A), shape=True)
    ys = np.linspace(-1.2, 1.2, 81) * peak(Y)
    bend = Chart(
        Message("activation"),
        Scale(Tex("y")),
        Scale(Tex("a")),
        curve(ys, activate(ys, activation), role="gradient"),
        [
            Point((y, A[at]), name=f"dot:{at[0]}:{at[1]}", sources=["Y:{}:{}".format(*at)])
            for at, y in np.ndenumerate(Y)
        ],
        size=(11, 11),
        faded=at,
    )
    return Row(
        matrix(
            Y,
            Message("output"),
            name="Y",
            active=not at,
            outlines=[not at and Outline(0, role="centre")],
            legend=True,
            signed=True,
        ),
        bend,
        matrix(
            A,
            Message("activated"),
            name="A",
            active=window.mask(A.shape) | (not at),
            outlines=[window if at else Outline(0)],
            sources=lambda q, r: (f"Y:{q}:{r}", f"dot:{q}:{r}"),
        ),
        Sign("→", Message("pool-arrow"), faded=not at),
        matrix(
            pooled.P,
            Message("pooled"),
            shown=_up_to(pooled.P.shape, at),
            outlines=[at and Outline(i, j, key="pooled")],
            sources=lambda a, b: [f"A:{a * h + q}:{b * w + r}" for q, r in np.ndindex(h, w)],
            steps=pool_id,
        ),
    )


def both_ways(conv: Convolution) -> Row:
    flipped = convolve(conv.X, flip(conv.K))
    matrix = partial(
        Matrix, size=_size(conv.K, conv.Y, conv.K, conv.Y), scale=peak(conv.K, conv.Y, flipped.Y)
    )

    def way(title: str, result: Convolution, corner: Position, role: Role) -> Box:
        K = matrix(result.K, Message("filter"), outlines=[Outline(*corner, "centre", aside=True)])
        Y = matrix(result.Y, Message("output"), outlines=[Outline(0, 0, role)])
        return Box(Panel(Message(title), Row(K, Sign(), Y)), role=role)

    last = len(conv.K) - 1, conv.K.shape[1] - 1
    return Row(way("as-written", conv, (0, 0), "context"), way("flipped", flipped, last, "negative"))
