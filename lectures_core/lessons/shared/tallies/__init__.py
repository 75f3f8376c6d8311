"""Pictures of amounts: strips that are split into shares, and blocks that can be counted."""

from collections.abc import Callable, Sequence
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike

from lectures_core.lessonkit import Case, Content, Number, leaders
from lectures_core.lessonkit.figures import Area, Chip, Label, Line, Marks, Row, Sentences, Tag, block
from lectures_core.lessonkit.figures.part import attributes
from lectures_core.lessonkit.figures.plane import Canvas, Size
from lectures_core.lessonkit.figures.shapes import Project
from lectures_core.lessonkit.writer import Writer


class Board(Canvas):
    """Shapes from (0, 0) to `corner`, without axes. A label stands right on its point."""

    def __init__(
        self, *shapes: Any, size: Size, corner: tuple[float, float] = (1, 1), **marks: Unpack[Marks]
    ) -> None:
        super().__init__(None, shapes, size, (), marks)
        self.low, self.high = np.zeros(2), np.array(corner, float)

    def _tag(self, writer: Writer, shape: Line) -> str:
        left, top = 10 * shape.anchor(self.project) / self.size
        style = f"position:absolute;left:{left:.1f}%;top:{top:.1f}%;translate:-50% -50%"
        label = writer.html(shape.label)
        return f"<span {attributes(writer, 'label', shape.marks)} style='{style}'>{label}</span>"

    def draw(self, writer: Writer) -> str:
        return f"<div {attributes(writer, 'board', self.marks)}>{self._canvas(writer, '', ())}</div>"


class Blocks(Area):
    """A block to count in each of the unit squares that have these lower left corners."""

    def __init__(self, corners: ArrayLike, **marks: Unpack[Marks]) -> None:
        super().__init__(np.reshape(corners, (-1, 1, 2)) + np.array([(0.1, 0.08), (0.9, 0.92)]), **marks)

    def path(self, project: Project) -> str:
        boxes = project(self.points).reshape(-1, 4).tolist()
        return "".join(f"M{x0:.1f} {y0:.1f}H{x1:.1f}V{y1:.1f}H{x0:.1f}Z" for x0, y0, x1, y1 in boxes)


def segment(start: float, end: float, label: Content = None, **marks: Unpack[Marks]) -> list[Line]:
    """A stretch of a board that is one line high."""
    if end <= start:
        return []
    tags = [] if label is None else [Tag(((start + end) / 2, 0.5), label, role=marks.get("role"), small=True)]
    return [block((start, 0.14), (end, 0.86), **marks), *tags]


def running_text(
    sentences: Sequence[Sequence[str]],
    chip: Callable[[int, str], Chip],
    *,
    focus: int = 0,
    room: float = 24,
    lines: int = 5,
) -> Sentences:
    """Tokens are numbered through the whole text, for `chip(token, word)` and for `focus`."""
    starts = np.cumsum([0, *map(len, sentences)]).tolist()
    sentence = int(np.searchsorted(starts, focus, "right")) - 1
    return Sentences(
        sentences,
        lambda s, position, word: chip(starts[s] + position, word),
        focus=(sentence, focus - starts[sentence]),
        room=room,
        lines=lines,
    )


def stepper(
    name: str, options: Sequence[float], value: float, label: Content, *, hidden: bool = False
) -> Row:
    """A slider's value between its neighbours, which a click chooses."""
    at = options.index(value)

    def choices(others: Sequence[float]) -> list[Chip]:
        return [Chip(Number(other, 6), pick=(name, other), role="muted", small=True) for other in others]

    lower, higher = choices(options[:at][-1:]), choices(options[at + 1 :][:1])
    return Row(*lower, Label(label, role="result"), *higher, hidden=hidden)


def standing(counts: ArrayLike) -> Case:
    """Whether the highest count leads, is tied, or is no higher than any other."""
    tied = len(leaders(counts))
    return Case("flat" if tied == np.size(counts) else "tied" if tied > 1 else "leads")
