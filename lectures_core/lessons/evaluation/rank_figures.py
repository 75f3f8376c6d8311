"""Rated pairs: their two orders, and what Spearman's ρ makes of them."""

from collections.abc import Sequence

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.spearman import Spearman
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Chart,
    Chip,
    Entries,
    Label,
    Level,
    Line,
    Marks,
    Matrix,
    Point,
    Row,
    Scale,
    Table,
    Wire,
    Wired,
    block,
    cell_of,
)
from lectures_core.lessons.evaluation.figures import arrows_of, digits_for
from lectures_core.lessons.evaluation.scene import PAIRS, Ranking, named

CHART = 14, 14


def ratings_column(ranking: Ranking) -> Matrix:
    ratings, places = ranking.result.ratings, ranking.places
    return Matrix(
        ratings[:, None],
        Message("rating"),
        rows=Axis(ranking.labels),
        name="rating",
        edit=lambda i, _j: cell_of("ratings", 0, places[i]) if places else None,
        digits=digits_for(ratings),
        size="small",
        letters=5,
    )


def rated(ranking: Ranking, *more: Entries, cosines: bool, unknown: str = "") -> Table:
    values = ranking.result.cosines

    def pair(k: int) -> Row:
        words = PAIRS[k]
        chips = (
            Chip(named(w), struck=w == unknown, role="negative" if w == unknown else None, width=4)
            for w in words
        )
        return Row(*chips, gap="tight", sources=arrows_of(*words))

    bars = Bars(
        values,
        Message("cosine"),
        role="centre",
        shown=[cosines and unknown not in words for words in PAIRS],
        scale=1,
        signed=True,
        digits=digits_for(values),
        marks=lambda k: Marks(sources=arrows_of(*PAIRS[k])),
    )
    return Table(
        Axis(len(PAIRS)), Entries(pair, Message("pair-heading")), ratings_column(ranking), bars, *more
    )


def two_orders(ranking: Ranking, gap: float = 7) -> Wired:
    """The pairs by rating and by cosine, with a line from each to itself. Tied ranks are bold."""
    result, labels = ranking.result, ranking.labels

    def rank_column(side: str, ranks: Floats, role: Role) -> Entries:
        def chip(k: int) -> Chip:
            tied = np.count_nonzero(ranks == ranks[k]) > 1
            both = [f"r:{k}", f"q:{k}"]
            return Chip(ranks[k], name=f"{side}:{k}", role=role, strong=tied, width=2.4, sources=both)

        return Entries(chip, Message(f"rank-{side}"))

    left = Table(
        Axis(labels, by=result.ratings, ranked=True),
        ratings_column(ranking),
        rank_column("r", result.r, "context"),
    )
    digits = digits_for(result.cosines)
    right = Table(
        Axis(labels, by=result.cosines, ranked=True).bare(),
        rank_column("q", result.q, "centre"),
        Matrix(result.cosines[:, None], Message("cosine"), scale=1, digits=digits, size="small", letters=6),
        Entries(lambda k: Label(labels[k])),
    )
    wires = (Wire(f"r:{k}", f"q:{k}", role="gradient" if d else "muted") for k, d in enumerate(result.d))
    return Wired(Row(left, Label(width=gap), right, gap="none", align="end"), wires)


def _column(values: Floats, title: str, role: Role | None = None) -> Entries:
    return Entries(lambda k: Label(values[k], role=role, name=f"row:{k}"), Tex(title))


def _working(ranking: Ranking, *columns: Entries | Bars) -> Table:
    result = ranking.result
    ranks = _column(result.r, r"\context{r_i}", "context"), _column(result.q, r"\centre{q_i}", "centre")
    return Table(Axis(ranking.labels, by=result.ratings, ranked=True), *ranks, *columns)


def _scatter(ranking: Ranking, title: Content, shapes: Sequence[Line], *, centred: bool) -> Chart:
    result = ranking.result
    shift = result.middle * centred
    names = ("a-axis", "b-axis") if centred else ("rank-axis-r", "rank-axis-q")
    ends = 0.5 - shift, result.n + 0.5 - shift
    ticks = {place: place for place in (np.arange(1, result.n + 1) - shift).tolist()}
    dots = [
        Point(
            np.array([result.r[k], result.q[k]]) - shift,
            size=0.7,
            tip=label,
            name=f"dot:{k}",
            sources=[f"row:{k}"],
        )
        for k, label in enumerate(ranking.labels)
    ]
    x, y = (Scale(Message(name), ends, ticks) for name in names)
    return Chart(title, x, y, shapes, dots, size=CHART)


def centred(ranking: Ranking, *, products: bool) -> Row:
    result = ranking.result
    a, b = result.a, result.b

    def marks(k: int) -> Marks:
        return Marks(role="result" if a[k] * b[k] >= 0 else "negative", sources=[f"dot:{k}", f"area:{k}"])

    areas = [
        block((0, 0), (a[k], b[k]), role=marks(k)["role"], dashed=a[k] * b[k] < 0, name=f"area:{k}")
        for k in range(result.n * products)
    ]
    table = _working(
        ranking,
        _column(a, r"\context{a_i}", "context"),
        _column(b, r"\centre{b_i}", "centre"),
        Bars(a * b, Tex(r"a_i\,b_i") if products else None, shown=products, signed=True, marks=marks),
    )
    cross = Level(x=0, role="muted"), Level(y=0, role="muted")
    title = Message("areas" if products else "dots")
    return Row(table, _scatter(ranking, title, [*areas, *cross], centred=True), gap="wide")


def _differences(ranking: Ranking) -> Table:
    d = ranking.result.d
    squares = Bars(
        d**2, Tex("d_i^2"), role="gradient", marks=lambda k: Marks(sources=[f"dot:{k}", f"area:{k}"])
    )
    return _working(ranking, _column(d, r"\gradient{d_i}", "gradient"), squares)


def differences(ranking: Ranking) -> Row:
    result = ranking.result
    squares = [
        block((r, q), (q, r), role="gradient", name=f"area:{k}")
        for k, (r, q) in enumerate(zip(result.r, result.q, strict=True))
    ]
    diagonal = Line([(0.5, 0.5), (result.n + 0.5, result.n + 0.5)], role="muted", dashed=True)
    chart = _scatter(ranking, Message("squares"), [*squares, diagonal], centred=False)
    return Row(_differences(ranking), chart, gap="wide")


def _gauge(result: Spearman) -> Chart:
    reversed_order = result.n * (result.n**2 - 1) / 3
    here = result.squares, result.shortcut
    return Chart(
        Message("gauge"),
        Scale(Message("sum-axis"), (-0.06 * reversed_order, 1.06 * reversed_order)),
        Scale(Tex(r"\rho"), (-1.15, 1.15)),
        Line([(0, 1), (reversed_order, -1)], role="muted"),
        Point((0, 1), Message("same-order"), role="muted"),
        Point((reversed_order, -1), Message("reversed-order"), role="muted"),
        Line([(here[0], -1.15), here], role="gradient", dashed=True),
        Point(here, result.shortcut, size=0.9, role="result", strong=True),
        size=CHART,
    )


def shortcut(ranking: Ranking) -> Row:
    return Row(_differences(ranking), _gauge(ranking.result), gap="wide")
