"""Reasons to doubt a score: pairs that were skipped, and luck."""

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.luck import SmallTests
from lectures_core.lessonkit import Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Chart,
    Entries,
    Label,
    Level,
    Line,
    Marks,
    Point,
    Row,
    Scale,
    Table,
)
from lectures_core.lessons.evaluation.figures import digits_for
from lectures_core.lessons.evaluation.rank_figures import rated, two_orders
from lectures_core.lessons.evaluation.scene import PAIRS, WORDS, Scene, named

RHO = Tex(r"\rho")
RHO_ENDS = -1.08, 1.08
LISTED_TESTS = 8


def scoreboard(scene: Scene, *, shared: bool) -> Table:
    rankings = [scene.ranking, scene.reduced, *[scene.reduced] * shared]
    names = [Message("model.a"), Message("model.b"), *[Message("model.a-shared")] * shared]
    rhos = np.array([each.result.rho for each in rankings])
    return Table(
        Axis(names),
        Bars(rhos, RHO, role="result", scale=1, digits=digits_for(rhos)),
        Entries(lambda k: Message("out-of", part=rankings[k].result.n, whole=len(PAIRS)), Message("scored")),
    )


def coverage(scene: Scene) -> Row:
    places, result = scene.reduced.places, scene.reduced.result

    def afresh(ranks: Floats, title: str, role: Role) -> Entries:
        rank_at = dict(zip(places, ranks, strict=True))
        return Entries(lambda k: Label(rank_at.get(k), role=role), Message(title))

    ranks = afresh(result.r, "rank-r", "context"), afresh(result.q, "rank-q", "centre")
    return Row(
        rated(scene.ranking, *ranks, cosines=True, unknown=scene.unknown),
        scoreboard(scene, shared=False),
        gap="wide",
    )


def shared(scene: Scene) -> Row:
    return Row(two_orders(scene.reduced, gap=3), scoreboard(scene, shared=True))


def forgetting(scene: Scene) -> Table:
    """ρ with each word unknown in turn, against the whole model's."""
    results = [scene.model.ranking(scene.ratings, without=word).result for word in WORDS]
    return Table(
        Axis([*map(named, WORDS)], roles={WORDS.index(scene.unknown): "result"}),
        Bars(
            [each.rho for each in results],
            Message("rho-without"),
            before=[scene.ranking.result.rho] * len(WORDS),
            scale=1,
            length="long",
        ),
        Entries(lambda k: Message("out-of", part=results[k].n, whole=len(PAIRS)), Message("scored")),
    )


def orders(rhos: Floats, own: float, band: float) -> Chart:
    values, counts = np.unique(rhos, return_counts=True)
    stems = [
        Line([(rho, 0), (rho, count)], thickness=0.3, role="result" if rho >= own else "muted")
        for rho, count in zip(values, counts, strict=True)
    ]
    top = 1.2 * counts.max()
    return Chart(
        Message("all-orders", count=len(rhos)),
        Scale(RHO, RHO_ENDS),
        Scale(Message("orders-axis"), (0, 1.1 * top), whole=True),
        stems,
        Line([(-band, top), (band, top)], role="gradient"),
        Point((band, top), size=0.4, role="gradient"),
        Point((-band, top), Message("band"), size=0.4, role="gradient"),
        Line([(own, 0), (own, 0.75 * top)], Message("model.a"), role="result", dashed=True, strong=True),
        size=(38, 14),
    )


def wandering(drawn: SmallTests) -> Row:
    scores, upset = drawn.scores, drawn.upset
    cloud = Chart(
        Message("cloud", drawn),
        Scale(Message("rho-of.d"), RHO_ENDS),
        Scale(Message("rho-of.e"), RHO_ENDS),
        Level(x=0, role="muted", faded=True, small=True),
        Line([(-1, -1), (1, 1)], role="muted", dashed=True),
        Point(scores[~upset], size=0.3, role="centre"),
        Point(scores[upset], size=0.3, role="negative"),
        Point((-0.6, 0.85), Message("wins.e"), size=0, role="negative"),
        Point((0.5, -0.75), Message("wins.d"), size=0, role="centre"),
        size=(16, 15),
    )
    listed = np.vstack([drawn.whole, scores[:LISTED_TESTS]])
    names = [Message("all-pairs"), *(Message("test-number", number=k + 1) for k in range(LISTED_TESTS))]

    def column(k: int, model: str, role: Role) -> Bars:
        def marks(row: int) -> Marks:
            return Marks(role=role if listed[row, k] > listed[row, 1 - k] else "muted")

        return Bars(
            listed[:, k],
            Message(f"rho-of.{model}"),
            scale=1,
            marks=marks,
            digits=max(map(digits_for, listed)),
        )

    def winner(row: int) -> Label:
        d, e = listed[row]
        return Label(
            Message("wins.d" if d > e else "wins.e" if e > d else "wins.neither"),
            role="negative" if e > d else None,
            strong=e > d,
            width=4,
        )

    table = Table(
        Axis(names, room=len(names)), column(0, "d", "centre"), column(1, "e", "negative"), Entries(winner)
    )
    return Row(table, cloud, gap="wide")
