"""A cosine as a mark on its scale, as an angle, and as a worked fraction."""

import math

from lectures_core.formulas.cosine import Cosine
from pages.ui.draw.svg import Drawing, Point, arrow, circle, group, line, path, text
from pages.ui.markup import Role, Tex, equals, num, tex, tex_num


def gauge(x: float, y: float, width: float, value: float | None) -> Drawing:
    """The scale from −1 to 1, with a mark once there is a value. It needs 36 units above and 42 below."""
    meanings = {-1: "opposite direction", 0: "at right angles", 1: "same direction"}

    def place(cosine: float) -> float:
        return x + (cosine + 1) / 2 * width

    scale = [
        (
            line((place(tick), y - 5), (place(tick), y + 5), role="muted"),
            text(place(tick), y + 17, num(tick), size=14, role="muted"),
            text(place(tick), y + 34, meaning, size=14, role="muted"),
        )
        for tick, meaning in meanings.items()
    ]
    mark = value is not None and group(
        circle(0, 0, 8, strong=True),
        text(0, -22, f"cosine {num(value)}", size=17, strong=True),
        at=(place(value), y),
        role="result",
        key="gauge",
    )
    return line((x, y), (x + width, y), role="muted"), scale, mark


def angle_mark(corner: Point, one: Point, other: Point, radius: float = 34) -> str:
    """The wedge between the directions from `corner` to two points, or a square for a right angle."""
    x, y = corner
    start, end = (math.atan2(point[1] - y, point[0] - x) for point in (one, other))
    turn = math.remainder(end - start, math.tau)

    def towards(heading: float, reach: float) -> Point:
        return x + reach * math.cos(heading), y + reach * math.sin(heading)

    if math.isclose(abs(turn), math.pi / 2):
        side = min(radius / 2, 24)
        corners = towards(start, side), towards(start + turn / 2, side * math.sqrt(2)), towards(end, side)
        return line(*corners, role="result")
    (x0, y0), (x1, y1) = towards(start, radius), towards(end, radius)
    outline = f"M{x:.1f} {y:.1f}L{x0:.1f} {y0:.1f}A{radius} {radius} 0 0 {int(turn > 0)} {x1:.1f} {y1:.1f}Z"
    return path(outline, filled=True, role="result")


def dial(x: float, y: float, radius: float, result: Cosine) -> Drawing:
    """Two arrows from (x, y), at the true angle between two vectors of any number of dimensions."""
    if not result.defined:
        return text(x + radius / 2, y - radius / 2, "no angle", role="muted")
    angle = math.radians(result.degrees)
    flat, raised = (x + radius, y), (x + radius * math.cos(angle), y - radius * math.sin(angle))
    return (
        angle_mark((x, y), flat, raised, radius * 0.45),
        arrow((x, y), flat, role="centre", strong=True),
        arrow((x, y), raised, role="context", strong=True, key="dial"),
    )


def cosine_fraction(result: Cosine, second: Role = "context", digits: int = 2) -> Tex:
    """What follows "cos" in a worked line: the dot product over the two lengths, and the value."""
    if not result.defined:
        return Tex(r"= \result{0} \quad \wrap \text{by convention: a zero vector has no direction}")
    return tex(
        r"@before \frac{@dot}{\centre{@a} \cdot @b} \wrap @after \result{@value}",
        before=equals(result.dot, result.norm_a, result.norm_b),
        dot=result.dot,
        a=result.norm_a,
        b=tex(rf"\{second}{{@length}}", length=result.norm_b),
        after=equals(result.value, *((result.dot, result.norm_a, result.norm_b) if result.dot else ())),
        value=tex_num(result.value, digits),
    )
