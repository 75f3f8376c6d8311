"""The two count vectors, neighbours against substitutes, and four kinds of vector for one word."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.contexts import Kind
from lectures_core.formulas.cosine import Cosine, cosine
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Axis,
    Bars,
    Box,
    Column,
    Entries,
    Label,
    Marks,
    Matrix,
    Note,
    Outline,
    Panel,
    Row,
    Table,
    block,
    peak,
)
from lectures_core.lessonkit.words import width
from lectures_core.lessons.contexts.concordance import Concordance, Word, bridges, context_label
from lectures_core.lessons.contexts.scene import KINDS, Scene, dense_vectors, neighbour_counts
from lectures_core.lessons.shared.counting import SIDES, Sketch, angle, paired, strut

HEADING_LETTERS = 7
MOST_NEIGHBOURS, MOST_SUBSTITUTES = 6, 2


def overview(scene: Scene, *, masked: bool = False) -> Row:
    lines = Concordance(scene).view(masked=masked, shared=not masked)
    return Row(lines, bridges(scene, masked=masked), gap="wide")


class Vectors:
    """The two count vectors as a table, with the places worth showing at the top."""

    def __init__(self, scene: Scene) -> None:
        self.scene, places = scene, scene.places
        self.order = list(dict.fromkeys([*places, *range(len(scene.cosine.a))]))
        self.shown = self.order[: len(places) + (len(self.order) == len(places) + 1)]
        self.labels = [context_label(scene, k, beside=True) for k in self.shown]
        self.most = peak(scene.cosine.a[self.shown], scene.cosine.b[self.shown])
        self.profiles: dict[tuple[int, float, float], Sketch] = {}
        is_short = max(map(width, scene.pair)) <= HEADING_LETTERS
        names = scene.pair if is_short else (Tex("x_a"), Tex("x_b"))
        self.titles = [Label(name, role=role, strong=True) for name, role in zip(names, SIDES, strict=True)]

    def _profile(self, k: int, a: float, b: float) -> Sketch:
        """Bars back to back: the more the two sides mirror each other, the higher the cosine."""
        if (k, a, b) not in self.profiles:
            reach = 1.1 * max(self.most, 1.6)
            bars = (
                count
                and block(
                    (0, -0.7), (count, 0.7), role=SIDES[side], strong=True, sources=[f"seen:{side}:{k}"]
                )
                for side, count in enumerate((-a, b))
            )
            match = a and b and block((-a - reach / 16, -1), (b + reach / 16, 1), role="result")
            self.profiles[k, a, b] = Sketch(None, (-reach, -1), (reach, 1), (11, 1.35), match, *bars)
        return self.profiles[k, a, b]

    def table(
        self, pair: Cosine, *, profiles: bool, side: int | None = None, adding: Collection[int] = ()
    ) -> Table:
        """While one `side` is being counted, the places that it is `adding` to are framed."""
        pair, size = cosine(pair.a[self.order], pair.b[self.order]), len(self.shown)
        labels = [
            Label(label, faded=not (a or b), role="result" if a and b else None)
            for label, a, b in zip(self.labels, pair.a, pair.b, strict=False)
        ]
        rest = "more-zeros" if set(self.scene.seen) <= set(self.shown) else "more"
        rows = Axis([*labels, *self.order[size:]], room=size + (size < len(self.order)), rest=rest)
        columns = paired(pair, self.titles, lambda side, row: [f"seen:{side}:{self.order[row]}"])
        if side is not None:
            frames = [Outline(self.order.index(k), role=SIDES[side]) for k in adding]
            columns[side].outlines = frames
            columns[2] = replace(columns[2], shown=False, active=False)
        bars = Entries(
            lambda row: self._profile(self.order[row], pair.a[row], pair.b[row]), Message("profiles")
        )
        return Table(rows, *columns, profiles and bars, title=Message("count-vectors"))


def cosines(scene: Scene, known: Collection[Kind]) -> Column:
    """A kind's name chooses it, and its bar opens its step."""
    labels = [Label(Message(f"input-context.is-{kind}"), pick=("context", kind)) for kind in KINDS]
    bars = Bars(
        [scene.kinds[kind].cosine.value for kind in KINDS],
        shown=[kind in known for kind in KINDS],
        marks=lambda row: Marks(step=cosine_id(scene, KINDS[row])),
        scale=1,
        length="short",
    )
    return angle(
        scene.cosine, Message("by-kind"), Axis(labels, roles={KINDS.index(scene.kind): "result"}), bars
    )


def cosine_id(scene: Scene, kind: Kind) -> str:
    return "cosine" if kind == next(iter(scene.kinds)) else f"cosine-{kind}"


def together(scene: Scene) -> Table:
    """The second word, the first's commonest neighbours, and the words most like it."""
    words, (a, b) = scene.text.vocabulary.words, scene.ids
    near, alike = neighbour_counts(scene.text, scene.m)[a], scene.likeness

    def best(scores: Floats | Ints, most: int) -> list[int]:
        return [k for k in np.argsort(-scores, kind="stable").tolist() if scores[k] and k not in (a, b)][
            :most
        ]

    shown = list(dict.fromkeys([b, *best(near, MOST_NEIGHBOURS), *best(alike, MOST_SUBSTITUTES)]))
    labels = [Label(Word(scene, words[k], beside=True), pick=("second", words[k])) for k in shown]
    beside = Bars(
        near[shown],
        Message("beside", **scene.names),
        scale=max(2, near[shown].max()),
        marks=lambda row: Marks(sources=[f"seen:0:{shown[row]}"]),
    )
    like = Bars(alike[shown], Message("alike", **scene.names), scale=1)
    return Table(Axis(labels, room=len(labels), roles={0: "context"}), beside, like)


def terms(scene: Scene, *, faded: bool) -> Row:
    """Distributional against distributed, as a two-by-two table."""
    words, word = scene.text.vocabulary.words, scene.ids[0]
    counts, dense = neighbour_counts(scene.text, scene.m)[word], dense_vectors(scene.text, scene.m)[word]
    places = Axis(words, room=12, keep=[word], by=counts, roles={word: "centre"}, pick="first")

    def card(name: str, role: Role, vector: Content) -> Box:
        verdict = Label(Message(f"{name}.verdict"), role=role, strong=True)
        return Box(Note(Message(name)), vector, verdict, role=role, gap="tight")

    local = Column(
        card("one-hot", "muted", Matrix(np.arange(len(words)) == word, columns=places, size="small")),
        card("counted", "context", Matrix(counts, columns=places, size="small")),
        align="stretch",
    )
    untrained = np.random.default_rng(0).uniform(-1, 1, len(dense))
    spread = Column(
        card("untrained", "gradient", Column(Matrix(untrained, size="large"), strut(18), gap="none")),
        card("squeezed", "result", Column(Matrix(dense, size="large"), strut(18), gap="none")),
        align="stretch",
    )
    return Row(
        Panel(Message("sparse", n=len(words), **scene.names), local),
        Panel(Message("dense", d=len(dense), **scene.names), spread, faded=faded),
        align="start",
        gap="wide",
    )
