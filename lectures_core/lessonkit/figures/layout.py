"""Parts that arrange other parts, and the words between them."""

from collections.abc import Sequence
from typing import Literal, Unpack

from lectures_core.lessonkit.figures.part import Marks, Part, element
from lectures_core.lessonkit.writer import Content, Writer

Align = Literal["start", "center", "end", "stretch"]
Gap = Literal["none", "tight", "normal", "wide"]


def as_part(content: Content) -> Content:
    return content if isinstance(content, Part) else Label(content)


class Label(Part):
    """A word, a number, a symbol or a few words of prose, on one line."""

    kind = "label"

    def __init__(self, *content: Content, **marks: Unpack[Marks]) -> None:
        self.children, self.marks = content, marks

    def draw(self, writer: Writer) -> str:
        return element(writer, self.kind, f"<span>{writer.html(self.children)}</span>", self.marks)


class Note(Label):
    """A sentence that wraps to the width of what stands above or below it."""

    kind = "note"


class Unit(Label):
    """A circle: a neuron, or a fork of a tree."""

    kind = "unit"


class Sign(Part):
    """An operator or an arrow between two parts, perhaps with a word above it."""

    def __init__(self, sign: str = "→", above: Content = None, **marks: Unpack[Marks]) -> None:
        self.sign, self.above, self.marks = sign, above, marks

    def draw(self, writer: Writer) -> str:
        return element(writer, "sign", f"<small>{writer.html(self.above)}</small>{self.sign}", self.marks)


class Row(Part):
    """Side by side. On a phone the outermost row wraps; a `wrap`ping one always does, at so many em."""

    kind = "row"

    def __init__(
        self,
        *children: Content,
        align: Align = "center",
        gap: Gap = "normal",
        wrap: float | None = None,
        **marks: Unpack[Marks],
    ) -> None:
        self.children = tuple(
            as_part(child) for child in children if child is not None and child is not False
        )
        self.align, self.gap, self.wrap, self.marks = align, gap, wrap, marks

    def draw(self, writer: Writer) -> str:
        kind = f"{self.kind} align-{self.align} gap-{self.gap}" + " wrapping" * bool(self.wrap)
        style = f"--room:{self.wrap}em" if self.wrap else ""
        return element(writer, kind, writer.html(self.children), self.marks, style)


class Column(Row):
    kind = "column"


class Box(Row):
    """A column with an outline in its role's colour."""

    kind = "column box"


class Panel(Part):
    """A column under a title. The title wraps, so a longer one does not widen the picture."""

    def __init__(self, title: Content, *children: Content, **marks: Unpack[Marks]) -> None:
        self.title, self.children, self.marks = title, (Column(*children, gap="tight"),), marks

    def draw(self, writer: Writer) -> str:
        return titled(writer, self.title, writer.html(self.children), self.marks)


def titled(writer: Writer, title: Content, inside: str, marks: Marks) -> str:
    heading = f"<div class='heading'><span>{writer.html(title)}</span></div>" if title else ""
    return element(writer, "panel", heading + inside, marks)


class Span(Part):
    """Content that takes several columns or rows of a grid."""

    def __init__(self, content: Content, columns: int = 1, rows: int = 1, align: Align = "center") -> None:
        self.children, self.columns, self.rows, self.align = (as_part(content),), columns, rows, align

    def draw(self, writer: Writer) -> str:
        style = f"grid-area:span {self.rows}/span {self.columns};justify-self:{self.align}"
        return element(writer, "span", writer.html(self.children), {}, style)


class Grid(Part):
    """Rows of parts that line up in columns. None leaves a place empty."""

    def __init__(
        self,
        rows: Sequence[Sequence[Content]],
        *,
        across: Align = "center",
        down: Align = "center",
        gap: Gap = "tight",
        **marks: Unpack[Marks],
    ) -> None:
        self.children = tuple(as_part(each) for row in rows for each in row)
        self.columns = sum(each.columns if isinstance(each, Span) else 1 for each in rows[0])
        self.across, self.down, self.gap, self.marks = across, down, gap, marks

    def draw(self, writer: Writer) -> str:
        style = f"grid-template-columns:repeat({self.columns},auto);place-items:{self.down} {self.across}"
        return element(writer, f"grid gap-{self.gap}", writer.html(self.children), self.marks, style)
