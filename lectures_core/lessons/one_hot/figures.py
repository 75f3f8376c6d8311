"""The text, its table of one-hot vectors, their axes, and the room that they take."""

from itertools import combinations
from typing import Any, Unpack

import numpy as np

from lectures_core.formulas.one_hot import Memory
from lectures_core.lessonkit import Case, Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Area,
    Arrow,
    Axis,
    Box,
    Chip,
    Column,
    Grid,
    Label,
    Line,
    Marks,
    Matrix,
    Note,
    Outline,
    Panel,
    Row,
    Sentences,
    Sign,
    Tag,
    block,
)
from lectures_core.lessonkit.figures.plane import Canvas
from lectures_core.lessonkit.words import width
from lectures_core.lessonkit.writer import Writer
from lectures_core.lessons.one_hot.scene import EXAMPLE, ROLES, Scene

# Three axes in perspective: to the right, upwards, and out of the page.
PERSPECTIVE = np.array([(1, 0), (0, 1), (-0.63, -0.53)])
UNITS = {"GB": 10**9, "MB": 10**6, "kB": 10**3, "bytes": 1}
MOST_RULED = 12
# A table's height in em, and the share of that which even a thin strip takes up across.
TABLE_SIDE, LEAST_SHARE = 14.5, 0.4
BRIEF_LINES, BRIEF_LETTERS = 3, 28


class Sketch(Canvas):
    """Shapes between two corners, with no axes."""

    def __init__(self, corners: Any, size: tuple[float, float], *shapes: Any, **marks: Unpack[Marks]) -> None:
        super().__init__(None, shapes, size, (), marks)
        self.low, self.high = np.array(corners, float)

    def draw(self, writer: Writer) -> str:
        return self._canvas(writer, "sketch", [])


def _is_brief(scene: Scene) -> bool:
    """Whether there is room for large type."""
    sentences = scene.text.sentences
    return len(sentences) <= BRIEF_LINES and all(width(" ".join(each)) <= BRIEF_LETTERS for each in sentences)


def text(scene: Scene, *, numbered: bool = True, chosen: int | None = None) -> Panel:
    focus = scene.followed[0] if chosen is None else chosen
    words = scene.choosing("second" if focus == scene.followed[1] else "first")

    def chip(sentence: int, position: int, word: str) -> Column:
        i = scene.text.ids[sentence][position]
        gloss = Message("gloss", number=i + 1) if scene.text.text == EXAMPLE else None
        return Column(
            Label(i + 1, small=True, strong=True, role=scene.roles.get(i), hidden=not numbered),
            Chip(word, gloss, **words.marks(i) | Marks(name=f"word:{i}", sources=[f"rows:{i}:"])),
            gap="none",
            faded=chosen not in (None, i),
        )

    at = next((s, ids.index(focus)) for s, ids in enumerate(scene.text.ids) if focus in ids)
    return Panel(
        Message("the-text"), Sentences(scene.text.sentences, chip, focus=at, lines=5, large=_is_brief(scene))
    )


def goal(scene: Scene) -> Panel:
    def unknown(role: Role) -> Row:
        return Row(*[Box(Label(Tex("?"), role=role), role=role, dashed=True)] * 4, gap="tight")

    rows = [
        [Label(scene.words[i], role=role, strong=True), Sign(), unknown(role)]
        for i, role in scene.roles.items()
    ]
    return Panel(
        Message("goal"),
        Column(
            Grid(rows, across="end", gap="normal", large=_is_brief(scene)),
            Note(Message("goal-note"), role="muted"),
        ),
    )


def table(scene: Scene, filled: Any, chosen: int | None = None) -> Matrix:
    """The rows whose numbers are in `filled` are written out."""
    labels = [Message("numbered-word", word=word, i=i + 1) for i, word in enumerate(scene.words)]
    return Matrix(
        scene.rows,
        Message("one-hot-table" if len(filled) else "vocabulary"),
        name="rows",
        rows=Axis(labels, keep=scene.roles, roles=scene.roles),
        columns=scene.places,
        shown=np.isin(np.arange(len(labels)), filled)[:, None],
        sources=lambda i, _: [f"word:{i}"],
        outlines=[chosen is not None and Outline(chosen, role=scene.roles[chosen], key="row")],
        scale=1,
        shape=True,
    )


def all_pairs(scene: Scene, *, everything: bool) -> Row:
    i, count, roles = scene.followed[0], len(scene.followed), dict(zip(scene.followed, ROLES, strict=False))
    cosines = Matrix(
        scene.cosines,
        Message("cosine-table"),
        name="cos",
        rows=scene.choosing("first").marked(roles),
        columns=scene.choosing("second").marked(roles),
        shown=everything or scene.rows[i, :, None] == 1,
        sources=lambda p, q: [f"wall:{min(p, q)}:{max(p, q)}", f"axis:{p}", f"axis:{q}"],
        outlines=[not everything and Outline(i, role="centre")],
        scale=1,
        shape=True,
    )
    walls = []
    for p, q in combinations(range(count), 2):
        (a, b), (low, high) = PERSPECTIVE[[p, q]], sorted((scene.followed[p], scene.followed[q]))
        if everything or p == 0:
            walls += [
                Area([(0, 0), a, a + b, b], role="muted", faded=True, name=f"wall:{low}:{high}"),
                Line(0.2 * np.array([a, a + b, b]), role="result"),
                Tag(0.28 * (a + b), Tex("90°"), role="result"),
            ]
    axes = [
        Arrow(tip, scene.words[k], role=role, strong=True, name=f"axis:{k}")
        for tip, (k, role) in zip(PERSPECTIVE, roles.items(), strict=False)
    ]
    more = len(scene.words) - count
    space = Panel(
        Message("own-axis"),
        Sketch([(-1.1, -0.8), (1.9, 1.25)], (24, 16.4), walls, axes),
        more > 0 and Note(Message("more-axes", count=more), small=True, role="muted"),
    )
    return Row(cosines, space, gap="wide", align="start")


def size(count: int) -> Message:
    unit = next(unit for unit, each in UNITS.items() if count >= each)
    return Message("size", amount=count / UNITS[unit], unit=Case(unit))


def memory(cost: Memory, *, dense: bool = True) -> Grid:
    """Both tables to one scale."""
    n = cost.n

    def drawn(
        title: str, columns: int, count: int, role: Role, *inside: Content, faded: bool = False
    ) -> Panel:
        ruled, margin = n <= MOST_RULED, max(LEAST_SHARE * n - columns, 0) / 2
        return Panel(
            Message(title),
            Label(Message("rows-by-places", n=n, places=columns), small=True, role="muted"),
            Sketch(
                [(-margin, 0), (columns + margin, n)],
                (TABLE_SIDE * max(columns / n, LEAST_SHARE), TABLE_SIDE),
                block((0, 0), (columns, n), role=role),
                [Line([(0, k), (columns, k)], role=role, small=True) for k in range(n * ruled)],
                [
                    Line([(k, 0), (k, n)], role=role, small=True)
                    for k in (range(columns + 1) if ruled else (0, columns))
                ],
                inside,
            ),
            Label(size(count), role=role, strong=True, large=True),
            faded=faded,
        )

    if n <= MOST_RULED:
        ones: list[Line] = [
            block((k, n - k), (k + 1, n - k - 1), role="negative", strong=True) for k in range(n)
        ]
    else:
        ones = [Line([(0, n), (n, 0)], role="negative", strong=True)]
        ones += [
            Tag((n * at, n * at), Message(name), role="negative")
            for name, at in (("all-zero", 0.15), ("the-ones", 0.53), ("all-zero", 0.72))
        ]
    tables = [
        drawn("one-hot-size", n, cost.one_hot_bytes, "negative", ones),
        drawn("dense-size", cost.d, cost.dense_bytes, "context", faded=not dense),
    ]
    return Grid([tables], gap="wide")
