"""The two texts, the table of next words, and one of its rows as blocks."""

import math
from collections import defaultdict
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import Literal, Unpack

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.lessonkit import Case, Content, Message, Number, Role, Tex
from lectures_core.lessonkit.figures.axis import Axis
from lectures_core.lessonkit.figures.layout import Column, Label, Note, Panel, Row
from lectures_core.lessonkit.figures.matrix import LEVEL_LETTERS, Matrix, Outline, peak
from lectures_core.lessonkit.figures.part import Marks
from lectures_core.lessonkit.figures.plane import Sketch
from lectures_core.lessonkit.figures.shapes import Area, Level, Project
from lectures_core.lessonkit.figures.table import Entries, Table
from lectures_core.lessonkit.numbers import NOISE
from lectures_core.lessons.n_grams.scene import COUNTING, Scene
from lectures_core.lessons.shared.language_models import Place, chips, gram_roles, training_text

Cure = Literal["none", "add", "take", "share"]
# With more than this, blocks would run together, so they are not drawn one by one.
FINEST = 40


class Blocks(Area):
    """Rectangles that look alike, each given by two opposite corners."""

    def path(self, project: Project) -> str:
        corners = project(self.points).reshape(-1, 4).tolist()
        return "".join(f"M{x0:.1f} {y0:.1f}H{x1:.1f}V{y1:.1f}H{x0:.1f}Z" for x0, y0, x1, y1 in corners)


def strip(*edges: float, gap: float = 0, **marks: Unpack[Marks]) -> Blocks | None:
    """Blocks side by side between these edges, in a sketch of height 1."""
    corners = [(a, 0.15, max(a, b - gap), 0.85) for a, b in pairwise(edges) if a < b]
    return Blocks(corners, **marks) if corners else None


def chance(p: float) -> Content:
    """A long product can be smaller than what passes for the arithmetic's noise, and still is not 0."""
    if not 0 < p < NOISE:
        return Number(p, 3)
    power = math.floor(math.log10(p))
    return Tex(r"@digits \times 10^{@power}", digits=Number(p / 10.0**power, 1), power=power)


@lru_cache(maxsize=1)  # Most steps show it as the step before did.
def training(scene: Scene, lit: int | None) -> Panel:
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

    return training_text(scene.text, marks, current or (*scene.found, (0, 0))[0], lines=4)


def new_sentence(scene: Scene, scored: int) -> Panel:
    """Under it stands what the first few methods make of it."""
    roles, scores = gram_roles((0, scene.focus), scene.N), []
    for number, (method, score) in enumerate(scene.scores.items()):
        name = Label(Message(f"method.{method}"), role="muted", small=True)
        value = Label(chance(score.product), role="result" if score.product else "negative", strong=True)
        scores.append(Column(name, value, gap="none", hidden=number >= scored))
    words = chips([scene.sentence], lambda place: Marks(role=roles.get(place)), (0, scene.focus), lines=2)
    return Panel(Message("new-sentence"), words, Row(*scores))


def towers(scene: Scene, columns: Axis, counts: Floats, values: Floats, cure: Cure) -> Panel:
    """The row in focus with a block for each occurrence, and what a cure does to the blocks."""
    t, backed, axis = scene.focus, scene.backed[scene.focus], copy(columns)
    gifts = backed.shares * backed.reserve * max(len(scene.found), 1)
    longest = max(scene.row[axis.shown].max() + scene.k, gifts[axis.shown].max())
    kept = backed.trimmed if cure in ("take", "share") else counts
    grown = counts + (scene.k if cure == "add" else gifts * (cure == "share"))
    floor = Level(x=0, role="muted", small=True)

    def tower(w: int) -> Sketch:
        edges = *range(int(counts[w]) if longest <= FINEST else 1), kept[w]
        seen = strip(*edges, gap=longest / 50, role="context", strong=True, sources=[f"gram:{t}:{w}"])
        cut = strip(kept[w], counts[w], role="result", dashed=True)
        given = strip(counts[w], grown[w], role="result", strong=True)
        return Sketch([(0, 0), (longest, 1)], (6.5, 1.85), floor, seen, cut, given)

    def value(w: int) -> Label:
        role: Role | None = None if w != scene.gram.word else "context" if values[w] else "negative"
        return Label(values[w], role=role, strong=bool(role))

    def label(word: str) -> Label:
        """A click puts this word into the new sentence."""
        return Label(word, pick=("sentence", " ".join([*scene.sentence[:t], word, *scene.sentence[t + 1 :]])))

    axis.labels = [label(word) if w in axis.shown else None for w, word in enumerate(scene.words)]
    numbers = Entries(value, Tex(r"\quad"), Label(np.delete(values, axis.shown).sum(), role="muted"))
    shorter = Entries(
        lambda w: Label(backed.shorter[w], role="result", faded=not gifts[w], hidden=cure != "share"),
        Label(Tex(r"P(w \mid h')"), role="result", hidden=cure != "share"),
    )
    table = Table(axis, Entries(tower), numbers, shorter)
    key = Note(Message("blocks-key", cure=Case(cure)), role="muted", small=True)
    return Panel(Message("row-of", scene.gram), table, key)


def overview(
    scene: Scene,
    values: Floats,
    *frames: Outline,
    lit: int | None = None,
    scored: int = 0,
    cure: Cure = "none",
) -> Row:
    """The table between the texts and the blocks. While counting, `lit` says how far it has got."""
    columns = scene.columns_holding(scene.tallied[lit - 1]) if lit else scene.columns
    table = Matrix(
        values,
        Message("table"),
        rows=scene.rows,
        columns=columns,
        outlines=frames,
        shown=lit is None or Outline(scene.focus).mask(values.shape) & (lit > 0),
        sources=lambda row, w: [f"gram:{row}:{w}"],
        scale=peak(values if lit is None else scene.counts),
        size="normal",
        letters=5 if columns.folded else 0,
        level_letters=0 if columns.folded else LEVEL_LETTERS,  # Words come and go, and it must not jump.
    )
    row = values[scene.focus]
    blocks = towers(scene, columns, scene.row if lit is None else row, row, cure)
    texts = Column(training(scene, lit), new_sentence(scene, scored))
    return Row(texts, table, blocks, align="start", gap="tight")


def scored(scene: Scene, method: str, cure: Cure = "none") -> Row:
    """A method's probabilities, with the new sentence's cells framed. Only counting multiplies them all."""
    p, number = scene.tables[method], list(scene.tables).index(method) + 1
    frames = (
        Outline(t, w, "context" if p[t, w] else "negative", aside=method != COUNTING and t != scene.focus)
        for t, w in enumerate(gram.word for gram in scene.grams)
    )
    return overview(scene, p, *frames, scored=number, cure=cure)
