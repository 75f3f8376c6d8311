"""The parts of a word's vector: as the rows of a table, and as arrows head to tail."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.softmax import Softmax
from lectures_core.formulas.subword_model import SubwordModel
from lectures_core.lessonkit import Content, Message, Role, Tex
from lectures_core.lessonkit.figures import (
    Arrow,
    Axis,
    Bars,
    Column,
    Label,
    Line,
    Matrix,
    Outline,
    Plane,
    Table,
    Tag,
    cell_of,
    peak,
    window,
)

ROWS = 11
PLANE = (29, 18)


@dataclass(frozen=True)
class Parts:
    """A word's own vector, if it has one, and then those of its n-grams."""

    word: str
    grams: Sequence[str]
    vectors: Floats
    own: str = "v_c"
    by: ArrayLike | None = None  # which rows stay, if there are too many
    edit: Callable[[int, int], str] | None = None

    @classmethod
    def of(cls, model: SubwordModel, word: str, own: str, by: ArrayLike) -> "Parts":
        places = [("v", model.words.index(word)), *(("z", row) for row in model.rows(word))]
        vectors = model.vector(word).parts
        return cls(word, model.ngrams(word), vectors, own, by, lambda i, j: cell_of(*places[i], j))

    @cached_property
    def shown(self) -> list[int]:
        return window(len(self.vectors), ROWS, keep=range(3), by=self.by)

    @cached_property
    def rows(self) -> Axis:
        """The parts that are shown, one row for all the others, and the sum."""
        labels: list[Content] = [
            Label(self.grams[i - 1], " ", Tex("z_g"), role="result")
            if i
            else Label(self.word, " ", Tex(self.own), role="centre", strong=True)
            for i in self.shown
        ]
        if folded := len(self.vectors) - len(self.shown):
            labels.append(Label(Message("more-grams", count=folded), role="muted", small=True))
        return Axis([*labels, Label(Message("sum"), strong=True)], room=ROWS + 1)

    def column(
        self,
        values: Floats,
        title: str,
        *,
        so_far: int | None = None,
        active: Container[int] | None = None,
        framed: int | None = None,
        digits: int = 2,
        summed: bool = True,
    ) -> Matrix:
        """A row of `values` for each part. Only the first `so_far` may be known as yet."""
        values, shown = values.reshape(len(values), -1), self.shown
        rest = [np.delete(values, shown, axis=0).sum(axis=0)] * (len(shown) < len(values))
        totals = [*rest, values.sum(axis=0)]
        known = [so_far is None or i < so_far for i in shown] + [so_far is None and summed] * len(totals)
        lit = [active is None or i in active for i in shown] + [so_far is None] * len(totals)
        edit = self.edit if title == "vector" else None

        def sources(row: int, column: int) -> list[str]:
            if row < len(shown):
                return [f"part:{shown[row]}", f"vector:{row}:"]
            return [f"{title}:{above}:{column}" for above in range(row)] if row == len(known) - 1 else []

        return Matrix(
            np.vstack([values[shown], *totals]),
            Message(title),
            rows=self.rows,
            name=title,
            shown=np.c_[known],
            active=np.c_[lit],
            outlines=[framed is not None and Outline([*shown, -1].index(framed) + len(rest) * (framed < 0))],
            sources=sources,
            edit=lambda row, j: edit(shown[row], j) if edit and row < len(shown) else None,
            scale=peak(values) * 1.5,
            size="normal",
            digits=digits,
            letters=6,
        )


def chain(running: Floats, grams: Sequence[str], *, own: bool = True, faded: bool = False) -> list[Line]:
    """Arrows head to tail, the word's `own` first. Too many to tell apart make one line."""
    points = np.vstack([(0, 0), running])
    if len(running) > 3 * ROWS:
        return [Line(points, role="result", faded=faded, key=f"chain {faded}")]
    names: list[Content] = [*[Tex("v")] * own, *grams]
    shapes: list[Line] = []
    for i, end in enumerate(running):
        role: Role = "centre" if own and not i else "result"
        name = "" if faded else f"part:{i}"
        shapes.append(
            Arrow(end, start=points[i], role=role, faded=faded, strong=len(running) <= ROWS, name=name)
        )
        if not faded and len(running) <= ROWS + 3:
            shapes.append(Tag((points[i] + end) / 2, names[i], role=role, small=True, name=name))
    return shapes


def plane(title: Message, *shapes: Content, holding: Sequence[Floats] = ()) -> Plane:
    return Plane(title, *shapes, size=PLANE, holding=np.vstack([(0, 0), *holding]))


def movement(old: Floats, new: Floats, grams: Sequence[str]) -> list[Content]:
    """A word's running sums before and after the update."""
    if np.array_equal(old, new):
        return [chain(new, grams), Tag(new[-1], Tex("h"), strong=True)]
    return [
        chain(old, grams, faded=True),
        chain(new, grams),
        Arrow(new[-1], Message("h-after"), start=old[-1], role="gradient", strong=True),
        Tag(old[-1], Message("h-before"), role="muted", strong=True),
    ]


def probabilities(words: Sequence[str], o: int, output: Softmax) -> Column:
    rows = Axis(words, roles={o: "context"})
    scores = Bars(output.scores, length="long", name="score", signed=True)
    shares = Bars(output.probabilities, length="long", scale=1, marks=lambda i: {"sources": [f"score:{i}"]})
    return Column(
        Table(rows, scores, title=Message("scores")), Table(rows, shares, title=Message("probabilities"))
    )
