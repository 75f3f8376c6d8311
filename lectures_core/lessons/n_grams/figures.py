"""The two texts, the table of next words, one of its rows as blocks, and the sentence's scores."""

import math
from collections import defaultdict
from copy import copy
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.n_grams import Sparsity
from lectures_core.lessonkit import Case, Content, Message, Number, Role, Tex, percent, phrase
from lectures_core.lessonkit.figures import (
    Arrow,
    Column,
    Entries,
    Grid,
    Label,
    Level,
    Marks,
    Matrix,
    Note,
    Outline,
    Panel,
    Point,
    Row,
    Span,
    Table,
    peak,
)
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessons.n_grams.scene import DISCOUNT, METHODS, Scene
from lectures_core.lessons.shared.language_models import (
    Blocks,
    Place,
    Sketch,
    gram_roles,
    marked_sentences,
    spelt,
    training_text,
)

Cure = Literal["none", "add", "take", "share"]
TEXT_ROOM = 19
# With more than this, blocks or lines would run together, so they are not drawn one by one.
FINEST = 40
FINEST_MESH = 64


def chance(p: float) -> Content:
    """A long product can be smaller than what passes for the arithmetic's noise, and still is not 0."""
    if not 0 < p < NOISE:
        return Number(p, 3)
    power = math.floor(math.log10(p))
    return Tex(r"@digits \times 10^{@power}", digits=Number(p / 10.0**power, 1), power=power)


def training(scene: Scene, lit: int | None = None) -> Panel:
    """The first `lit` occurrences of the history in colour, the last of them in bold; or else all of them."""
    found, names = scene.found[:lit], defaultdict(list)
    roles = {place: role for each in found for place, role in gram_roles(each, scene.N).items()}
    for row in scene.rows.shown:
        for s, t in scene.places[row]:
            for place in gram_roles((s, t), scene.N):
                names[place].append(f"gram:{row}:{scene.text.ids[s][t]}")
    current = found[-1] if lit else None

    def marks(place: Place) -> Marks:
        return Marks(role=roles.get(place), name=" ".join(names[place]), strong=place == current)

    return training_text(scene.text, marks, current or (*scene.found, (0, 0))[0], room=TEXT_ROOM, lines=4)


def texts(scene: Scene, text: Panel, scored: int = 0) -> Column:
    """Under the two texts, what the first few methods make of the whole sentence."""
    place = 0, scene.focus
    roles, words = gram_roles(place, scene.N), spelt(scene.words, scene.sentence)
    new = marked_sentences([words], lambda at: Marks(role=roles.get(at)), place, room=TEXT_ROOM + 3, lines=2)
    scores = (
        Column(
            Label(Message(f"method.{method}"), role="muted", small=True),
            Label(chance(p), role="result" if p else "negative", strong=True),
            gap="none",
            hidden=number >= scored,
        )
        for number, method in enumerate(METHODS)
        for p in [scene.scores[method].product]
    )
    return Column(text, Panel(Message("new-sentence"), new, Row(*scores)))


def table(
    scene: Scene, values: ArrayLike, *outlines: Outline, shown: ArrayLike = True, shares: bool = False
) -> Matrix:
    return Matrix(
        values,
        Message("table"),
        rows=scene.rows,
        columns=scene.columns,
        name="next",
        outlines=outlines,
        shown=shown,
        sources=lambda row, w: [f"gram:{row}:{w}"],
        scale=None if shares else peak(scene.counts + scene.k),
        size="normal",
        letters=5 if scene.columns.folded else 0,
    )


def path(scene: Scene, method: str, *, all_used: bool = False) -> Matrix:
    """A method's probabilities, with the new sentence's cells framed."""
    p = scene.tables[method]
    frames = (
        Outline(t, w, "context" if p[t, w] else "negative", aside=not all_used and t != scene.focus)
        for t, w in enumerate(scene.sentence)
    )
    return table(scene, p, *frames, shares=True)


def _strip(edges: ArrayLike, gap: float = 0, **marks: Any) -> Blocks:
    """Blocks side by side between these edges, in a sketch of height 1."""
    ends = np.asarray(edges, float).tolist()
    return Blocks([(a, 0.15, max(a, b - gap), 0.85) for a, b in zip(ends, ends[1:], strict=False)], **marks)


def towers(scene: Scene, counts: Floats, values: Floats, cure: Cure = "none") -> Panel:
    """The row in focus with a block for each occurrence, and what a cure does to the blocks."""
    backed, axis = scene.backed[scene.focus], copy(scene.columns)
    gifts = backed.shares * backed.reserve * max(len(scene.found), 1)
    longest = max(scene.row[axis.shown].max() + scene.k, gifts[axis.shown].max())

    def tower(w: int) -> Sketch:
        count = counts[w]
        kept = count - DISCOUNT * bool(cure in ("take", "share") and count and backed.reserve)
        given = scene.k if cure == "add" else gifts[w] if cure == "share" else 0
        edges = [*range(int(count) if longest <= FINEST else 1), kept]
        return Sketch(
            (longest, 1),
            Level(x=0, role="muted", small=True),
            bool(count)
            and _strip(edges, longest / 50, role="context", strong=True, sources=[f"gram:{scene.focus}:{w}"]),
            bool(kept < count) and _strip([kept, count], role="result", dashed=True),
            bool(given) and _strip([count, count + given], role="result", strong=True),
            size=(6.5, 1.85),
        )

    def value(w: int) -> Label:
        role: Role | None = None if w != scene.target else "context" if values[w] else "negative"
        return Label(values[w], role=role, strong=bool(role))

    def label(w: int) -> Label:
        """A click puts this word into the new sentence."""
        sentence = (*scene.sentence[: scene.focus], w, *scene.sentence[scene.focus + 1 :])
        return Label(scene.words[w], pick=("sentence", " ".join(spelt(scene.words, sentence))))

    axis.labels = [label(w) if w in axis.shown else None for w in range(scene.n)]
    rest = Label(np.delete(values, axis.shown).sum(), role="muted")
    shorter = cure in ("take", "share") and Entries(
        lambda w: Label(
            backed.shorter[w], role="result", small=True, faded=not gifts[w], hidden=cure == "take"
        ),
        Label(Tex(r"P(w \mid h')"), role="result", hidden=cure == "take"),
    )
    return Panel(
        Message("row-of", **scene.names),
        Table(axis, Entries(tower), Entries(value, Label(Tex(r"\quad"), hidden=True), rest), shorter),
        Note(
            Message("blocks-key", cure=Case(cure)), role="muted" if cure == "none" else "result", small=True
        ),
    )


def surprise(scene: Scene, method: str, level: int) -> Panel:
    """Level 0 has 1/p, 1 the bars of −log p, 2 their mean, 3 the perplexity."""
    score, longest = scene.scores[method], 1.1 * peak(*(each.surprise for each in scene.scores.values()))
    mean = (
        level >= 2
        and math.isfinite(score.cross_entropy)
        and Level(x=score.cross_entropy / longest, dashed=True)
    )

    def line(t: int) -> list[Content]:
        p, name = score.p[t], f"{method}:{t}"
        zero: Role | None = None if p else "negative"
        if not level:
            edges = np.append(np.arange(0, 1 - 1e-9, p) if p * FINEST > 1 else 0, 1)
            shapes: list[Any] = [
                _strip(edges, role=zero or "result"),
                not zero and _strip([0, p], role="result", strong=True),
            ]
        elif zero:
            shapes = [_strip([0, 1], role=zero), Arrow((0.95, 0.5), start=(0.05, 0.5), role=zero)]
        else:
            shapes = [_strip([0, score.surprise[t] / longest], role="context", strong=True, sources=[name])]
        return [
            Span(scene.words[scene.sentence[t]], align="end"),
            Label(p, role=zero, name=name, small=True),
            Label(Number(score.inverse[t], 1), role=zero or "result", sources=[name], small=True),
            Sketch((1, 1), shapes, mean, size=(6.5, 2.1)),
            Label(score.surprise[t], role=zero or "context", sources=[name], small=True, hidden=not level),
        ]

    heads = [
        None,
        Tex("p"),
        Tex(r"\result{1/p}"),
        None,
        Label(Tex(r"\context{-\log p}"), faded=not level, small=True),
    ]
    return Panel(
        Label(Message(f"method.{method}"), strong=True),
        Grid([heads, *map(line, scene.rows.shown)]),
        bool(scene.rows.folded)
        and Label(Message("more-words", count=scene.rows.folded), role="muted", small=True),
        Note(Message("mean-surprise", J=score.cross_entropy), hidden=level < 2),
        Note(
            Message("perplexity-is", value=score.perplexity),
            role="result" if score.product else "negative",
            hidden=level < 3,
        ),
    )


def possibilities(scene: Scene, found: Sparsity, *, shown: bool) -> Panel:
    """A cell for every sequence of N words; those in the text are filled."""
    across = scene.n ** math.ceil(found.N / 2)
    down, places = (
        found.possible // across,
        np.reshape(found.grams, (-1, found.N)) @ scene.n ** np.arange(found.N)[::-1],
    )
    corners = np.column_stack([places % across, down - 1 - places // across])
    is_drawn = across <= FINEST_MESH
    lines = (
        [(x, 0, x, down) for x in range(across)] + [(0, y, across, y) for y in range(down)]
        if is_drawn
        else []
    )
    cells: Any = Point(corners + 0.5, size=0.25, role="context")
    if is_drawn or down == 1:
        cells = Blocks(np.hstack([corners, corners + 1]), role="context", strong=True)
    if is_drawn and found.seen <= FINEST:
        tips = (phrase(spelt(scene.words, gram)) for gram in found.grams)
        cells = [
            Blocks([at, at + 1], role="context", strong=True, tip=tip)
            for at, tip in zip(corners, tips, strict=True)
        ]
    mesh = Blocks([(0, 0, across, down), *lines], role="muted", faded=True)
    return Panel(
        Label(Tex("N = @N", N=found.N), faded=not shown),
        Sketch((across, down), mesh, shown and cells, size=(12.5, 12.5)),
        Note(
            Message("seen-of", seen=found.seen, possible=found.possible),
            role="context",
            strong=True,
            hidden=not shown,
        ),
        Label(percent(found.share, 1), role="muted", hidden=not shown),
        not is_drawn and down > 1 and Note(Message("dots-key"), role="muted", small=True, hidden=not shown),
    )
