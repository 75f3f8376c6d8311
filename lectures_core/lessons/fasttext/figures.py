"""The parts of a word's vector: as the rows of a table, and as arrows head to tail."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.arrays import Floats
from lectures_core.formulas.fasttext import Composition
from lectures_core.formulas.subword_model import SubwordModel
from lectures_core.lessonkit import Content, Message, Tex
from lectures_core.lessonkit.figures import Arrow, Axis, Column, Label, Line, Marks, Plane, Table, Tag, window
from lectures_core.lessonkit.figures.matrix import Legend, Matrix, Outline, cell_of, peak

ROWS = 11
# The last row of the table.
SUM = -1


class Parts:
    """A word's own vector and those of its n-grams. If they are too many, the highest `by` stay."""

    def __init__(self, word: str, grams: Sequence[str], vectors: Floats, own: str, by: ArrayLike) -> None:
        self.word, self.grams, self.vectors = word, grams, vectors
        self.shown = window(len(vectors), ROWS, keep=range(3), by=by)
        self.cells: list[tuple[str, int]] = []  # for each row shown, the input and the row of it to edit
        labels = [Label(word, " ", Tex(own), role="centre", strong=True)]
        labels += [Label(grams[i - 1], " ", Tex("z_g"), role="result") for i in self.shown[1:]]
        if folded := len(vectors) - len(self.shown):
            labels.append(Label(Message("more", count=folded), role="muted", small=True))
        self.rows = Axis([*labels, Label(Message("total"), strong=True)], room=ROWS + 1)

    @classmethod
    def of(cls, model: SubwordModel, word: str, own: str, by: ArrayLike) -> "Parts":
        parts = cls(word, model.ngrams(word), model.vector(word).parts, own, by)
        places = [("v", model.words.index(word)), *(("z", row) for row in model.rows(word))]
        parts.cells = [places[i] for i in parts.shown]
        return parts

    def table(
        self, title: str, values: Floats, lit: ArrayLike = True, known: int = 0, **frames: int
    ) -> Column:
        """The vectors, beside a row of `values` for each. Only the first few may be `known` as yet.

        `lit` is a mask of the parts. `frames` gives the title of a column a part to frame, or SUM.
        """
        shown, last, scale = self.shown, self.rows.size - 1, 1.5 * peak(self.vectors, values)
        sources = [*([f"part:{i}", f"vector:{row}:"] for row, i in enumerate(shown)), []]
        active = np.append(np.broadcast_to(lit, len(values))[shown], [True] * (last + 1 - len(shown)))

        def column(name: str, values: Floats) -> Matrix:
            rest = [np.delete(values, shown, axis=0).sum(axis=0)] * (last - len(shown))
            cells, framed = self.cells * (name == "vector"), frames.get(name)
            return Matrix(
                np.vstack([values[shown], *rest, values.sum(axis=0)]),
                Message(name),
                rows=self.rows,
                name=name,
                shown=np.c_[: last + 1]
                < (known or last + (name != "gradient")),  # Gradients are not added up.
                active=np.c_[active],
                outlines=[framed is not None and Outline(last if framed == SUM else shown.index(framed))],
                sources=lambda row, j: sources[row] if row < last else [f"{name}::{j}"],
                edit=lambda row, j: cell_of(*cells[row], j) if row < len(cells) else None,
                scale=scale,
                size="normal",
                digits=3 if name == "change" else 2,
                letters=6,
            )

        table = Table(self.rows, column("vector", self.vectors), column(title, np.c_[values]))
        return Column(table, Label(Legend(scale), role="muted", small=True), align="end")


def chain(running: Floats, grams: Sequence[str], *, own: bool = False, faded: bool = False) -> list[Line]:
    """Arrows head to tail, perhaps the word's `own` first. Too many to tell apart make one line."""
    points, names = np.vstack([(0, 0), running]), [*[Tex("v")] * own, *grams]
    if len(running) > 3 * ROWS:
        return [Line(points, role="result", faded=faded)]
    shapes: list[Line] = []
    for i, (start, end) in enumerate(pairwise(points)):
        marks = Marks(
            role="centre" if own and not i else "result", faded=faded, name=f"part:{i}" * (not faded)
        )
        shapes.append(Arrow(end, start=start, **marks | Marks(strong=len(running) <= ROWS)))
        if not faded and len(running) <= ROWS + 3:
            shapes.append(Tag((start + end) / 2, names[i], **marks | Marks(small=True)))
    return shapes


def plane(title: Message, *shapes: Content, holding: Sequence[Floats] = ()) -> Plane:
    return Plane(title, *shapes, size=(29, 18), holding=np.vstack([(0, 0), *holding]))


def movement(old: Composition, new: Composition, grams: Sequence[str]) -> list[Content]:
    """A word's parts before and after the update."""
    if np.array_equal(old.running, new.running):
        return [chain(new.running, grams, own=True), Tag(new.h, Tex("h"), strong=True)]
    return [
        chain(old.running, grams, own=True, faded=True),
        chain(new.running, grams, own=True),
        Arrow(new.h, Message("h-after"), start=old.h, role="gradient", strong=True),
        Tag(old.h, Message("h-before"), role="muted", strong=True),
    ]
