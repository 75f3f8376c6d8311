"""What every part of a figure can carry."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any, TypedDict

from lectures_core.lessonkit.maths import Role
from lectures_core.lessonkit.messages import Message
from lectures_core.lessonkit.writer import Content, Writer


class Marks(TypedDict, total=False):
    role: Role | None  # its colour
    faded: Any  # true if it is inactive in this step
    hidden: Any  # true if it is yet to come; it keeps its room, so that nothing jumps
    strong: Any  # bold type, a thick line, a solid fill
    dashed: Any
    small: Any  # in smaller type, or a thin line
    large: Any  # in larger type, for a picture that holds little
    width: float  # its least width in em, so that it keeps its room from step to step
    name: str  # what `sources` and wires call it; several names are separated by spaces
    sources: Iterable[str]  # names that light up when it is pointed at
    step: str | None  # a click opens the step with this id
    pick: tuple[str, Any] | None  # a click, or Enter, gives this input this value
    tip: Content
    key: str  # it glides from where the part with this key stood in the step before


FLAGS = {"faded", "hidden", "strong", "dashed", "small", "large"}
LINKS = {"name", "step", "key"}


def attributes(writer: Writer, kind: str, marks: Marks) -> str:
    written = ""
    value: Any
    for mark, value in marks.items():
        if not value:
            continue
        if mark == "role":
            kind += f" {value}"
        elif mark in FLAGS:
            kind += f" {mark}"
        elif mark in LINKS:
            written += f" data-{mark}='{escape(str(value))}'"
        elif mark == "sources":
            written += f" data-sources='{escape(' '.join(value))}'"
    if pick := marks.get("pick"):
        hint = writer.once(
            ("pick", pick[0]),
            lambda: writer.attribute(Message("pick-hint", input=Message(f"input-{pick[0]}"))),
        )
        written += f" role='button' data-pick='{pick[0]}' data-value='{escape(str(pick[1]))}' title='{hint}'"
    elif tip := marks.get("tip"):
        written += f" title='{writer.attribute(tip)}'"
    return f"class='{kind}'{written}"


def element(writer: Writer, kind: str, inside: str, marks: Marks, style: str = "") -> str:
    if width := marks.get("width"):
        style = f"min-width:min({width:.1f}em,86vw);{style}"
    styled = f" style='{style}'" if style else ""
    return f"<div {attributes(writer, kind, marks)}{styled}>{inside}</div>"


class Part(ABC):
    """A node of a figure's tree. It says what it holds, and the browser measures how large that is."""

    children: tuple[Content, ...] = ()

    @abstractmethod
    def draw(self, writer: Writer) -> str: ...


def parts_of(content: Content) -> Iterator[Part]:
    """Every part in a tree."""
    if isinstance(content, Part):
        yield content
        content = content.children
    if isinstance(content, list | tuple):
        for child in content:
            yield from parts_of(child)
