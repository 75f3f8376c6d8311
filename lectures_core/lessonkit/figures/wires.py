"""Connectors between named parts. The browser routes them, once it has laid the parts out."""

from collections.abc import Iterable
from html import escape
from typing import Literal, Unpack

from lectures_core.lessonkit.figures.part import Marks, Part, attributes
from lectures_core.lessonkit.writer import Content, Writer

# across: side to side. down: bottom to top. elbow: sideways, then down. over, under: an arc.
# direct: centre to centre. corners: one top left corner to the other.
Route = Literal["across", "down", "elbow", "over", "under", "direct", "corners"]


class Wire:
    """From the parts named `start` to those named `end`. `weight` is its thickness, from 0 to 1."""

    def __init__(
        self,
        start: str,
        end: str,
        label: Content = None,
        *,
        route: Route = "across",
        weight: float | None = None,
        arrow: bool = False,
        **marks: Unpack[Marks],
    ) -> None:
        self.start, self.end, self.label, self.marks = start, end, label, marks
        self.route, self.weight, self.arrow = route, weight, arrow

    def draw(self, writer: Writer) -> tuple[str, str]:
        ends = f"data-from='{escape(self.start)}' data-to='{escape(self.end)}' data-route='{self.route}'"
        thickness = "" if self.weight is None else f" style='stroke-width:{0.06 + 0.64 * self.weight:.2f}em'"
        line = (
            f"<path {attributes(writer, 'wire', self.marks)} {ends}{' data-arrow' * self.arrow}{thickness}/>"
        )
        return line, f"<span {attributes(writer, 'wire-label', self.marks)}>{writer.html(self.label)}</span>"


class Wired(Part):
    def __init__(self, content: Content, wires: Iterable[Wire | Literal[False] | None]) -> None:
        self.children, self.wires = (content,), [wire for wire in wires if wire]

    def draw(self, writer: Writer) -> str:
        drawn = [wire.draw(writer) for wire in self.wires]
        lines, labels = ("".join(each[part] for each in drawn) for part in (0, 1))
        arcs = "".join(f" arcs-{way}" for way in ("over", "under") if any(w.route == way for w in self.wires))
        drawing = f"<svg aria-hidden='true'>{lines}</svg>"
        return f"<div class='wired{arcs}'>{drawing}{writer.html(self.children)}{labels}</div>"
