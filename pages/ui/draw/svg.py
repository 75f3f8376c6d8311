"""Shapes and text, and the marks that any of them can carry."""

import html
import math
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, TypedDict, Unpack

from pages.ui.markup import Html, Role

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
# Any nesting of SVG strings; None and False draw nothing, so `done and text(...)` works.
Drawing: TypeAlias = "str | Iterable[Drawing] | Literal[False] | None"

TEXT_SIZE = 16


class Marks(TypedDict, total=False):
    role: Role | None  # its colour
    faded: bool  # inactive in this step
    strong: bool  # bold text, a thick line, a solid fill
    dashed: bool
    name: str  # what `sources` calls it; several names are separated by spaces
    sources: Iterable[str]  # names that light up when it is pointed at
    step: int | None  # clicking it opens this step (counted from 0)
    tip: str  # a tooltip, as plain text
    key: str  # with the same key in the next step, a `group` or a `path` glides to its new place


def flatten(drawing: Drawing) -> Iterator[str]:
    if isinstance(drawing, str):
        yield drawing
    elif drawing:
        for part in drawing:
            if isinstance(part, str):  # Most parts are, and a generator for each would be slow.
                yield part
            else:
                yield from flatten(part)


def element(tag: str, kind: str, attributes: str, content: str, marks: Marks) -> str:
    if role := marks.get("role"):
        kind += f" {role}"
    for flag in ("faded", "strong", "dashed"):
        if marks.get(flag):
            kind += f" {flag}"
    if name := marks.get("name"):
        attributes += f" data-name='{html.escape(name)}'"
    if sources := " ".join(marks.get("sources", ())):
        attributes += f" data-sources='{html.escape(sources)}'"
    if (step := marks.get("step")) is not None:
        attributes += f" data-step='{step}'"
    if key := marks.get("key"):
        attributes += f" data-key='{html.escape(key)}'"
    if tip := marks.get("tip"):
        content += f"<title>{html.escape(tip)}</title>"
    return f"<{tag} class='{kind}' {attributes}>{content}</{tag}>"


def text_width(words: str, size: float = TEXT_SIZE) -> float:
    """A slightly generous estimate, since only the browser knows the font."""
    if words.isascii():
        return size * 0.56 * len(words)
    return size * sum(1.0 if unicodedata.east_asian_width(letter) in "WF" else 0.56 for letter in words)


def shorten(words: str, width: float, size: float = TEXT_SIZE) -> str:
    if text_width(words, size) <= width:
        return words
    kept = words[: int(width / size * 2)]
    while len(kept) > 1 and text_width(kept + "…", size) > width:
        kept = kept[:-1]
    return kept + "…"


def text(
    x: float,
    y: float,
    words: str,
    *,
    size: float = TEXT_SIZE,
    anchor: Anchor = "middle",
    width: float | None = None,
    turn: float = 0,
    **marks: Unpack[Marks],
) -> str:
    """Plain text, centred on `y`. Past `width` it shrinks a little, then is cut and gets a tooltip."""
    if width is not None and text_width(words, size) > width:
        size = max(0.8 * size, size * width / text_width(words, size) - 0.01)
        marks.setdefault("tip", words)
        words = shorten(words, width, size)
    attributes = f"x='{x:.1f}' y='{y:.1f}' font-size='{size:.1f}' text-anchor='{anchor}'"
    if turn:
        attributes += f" transform='rotate({turn} {x:.1f} {y:.1f})'"
    return element("text", "label", attributes, html.escape(words), marks)


def rich(
    x: float,
    y: float,
    words: Html,
    *,
    size: float = TEXT_SIZE,
    anchor: Anchor = "middle",
    **marks: Unpack[Marks],
) -> str:
    """One line from `say`, so with maths and colours, placed like `text`."""
    left = x - {"start": 0, "middle": 500, "end": 1000}[anchor]
    content = f"<div class='{anchor}' style='font-size:{size}px'><span>{words}</span></div>"
    return element(
        "foreignObject", "rich", f"x='{left:.1f}' y='{y - 40:.1f}' width='1000' height='80'", content, marks
    )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    filled: bool = True,
    radius: float = 5,
    **marks: Unpack[Marks],
) -> str:
    """A rectangle: tinted, solid when `strong`, or only an outline when not `filled`."""
    attributes = (
        f"x='{x:.1f}' y='{y:.1f}' width='{max(width, 0):.1f}' height='{max(height, 0):.1f}' rx='{radius}'"
    )
    return element("rect", "shape" if filled else "stroke", attributes, "", marks)


def circle(x: float, y: float, radius: float, *, filled: bool = True, **marks: Unpack[Marks]) -> str:
    attributes = f"cx='{x:.1f}' cy='{y:.1f}' r='{radius:.1f}'"
    return element("circle", "shape" if filled else "stroke", attributes, "", marks)


def path(
    outline: str, *, filled: bool = False, thickness: float | None = None, **marks: Unpack[Marks]
) -> str:
    style = "" if thickness is None else f" style='stroke-width:{thickness:.1f}'"
    return element("path", "shape" if filled else "stroke", f"d='{outline}'{style}", "", marks)


def _through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def line(*points: Point, thickness: float | None = None, **marks: Unpack[Marks]) -> str:
    return path(_through(points), thickness=thickness, **marks)


def arrow(start: Point, end: Point, *, thickness: float | None = None, **marks: Unpack[Marks]) -> str:
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    barb = min(9, math.dist(start, end) / 2)
    left, right = (
        (end[0] - barb * math.cos(heading + side), end[1] - barb * math.sin(heading + side))
        for side in (-0.45, 0.45)
    )
    return path(_through((start, end)) + _through((left, end, right)), thickness=thickness, **marks)


def arc(start: Point, end: Point, bulge: float, **marks: Unpack[Marks]) -> str:
    """A curve that rises `bulge` above the straight line (or sags, if negative)."""
    (x0, y0), (x1, y1) = start, end
    return path(
        f"M{x0:.1f} {y0:.1f}Q{(x0 + x1) / 2:.1f} {(y0 + y1) / 2 - 2 * bulge:.1f} {x1:.1f} {y1:.1f}", **marks
    )


def group(*parts: Drawing, at: Point = (0, 0), **marks: Unpack[Marks]) -> str:
    """Parts that move, fade and light up as one."""
    style = f"style='transform:translate({at[0]:.1f}px,{at[1]:.1f}px)'"
    return element("g", "group", style, "".join(flatten(parts)), marks)
