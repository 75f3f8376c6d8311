"""Columns of nodes, the wires between them, and their labels."""

from functools import lru_cache

from lectures_core.arrays import Floats
from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import Drawing, Point, group, line, text
from pages.ui.markup import num

MIDDLE, TITLES, SHAPES = 168, 16, 308
NODE = 54


# Most wires are the same from one step to the next.
@lru_cache(maxsize=128)
def bundle(
    name: str, start: Grid, end: Grid, i: int, weights: tuple[float, ...], thickest: float, lit: bool
) -> list[str]:
    return [
        line(
            between(start, j, end, i, 0),
            between(start, j, end, i, 1),
            thickness=0.6 + 2.6 * min(1, abs(weight) / thickest),
            dashed=weight < 0,
            role=None if lit else "muted",
            faded=not lit,
            name=f"{name}:{i}",
            tip=f"{name}[{i + 1}, {j + 1}] = {num(weight)}",
        )
        for j, weight in enumerate(weights)
    ]


def column(name: str, x: float, rows: int, height: float, columns: int = 1) -> Grid:
    return Grid(
        x, MIDDLE - 4 - rows * height / 2, (rows, columns), NODE if columns == 1 else 50, height, name
    )


def between(start: Grid, j: int, end: Grid, i: int, share: float) -> Point:
    """A point on the wire from node j to node i."""
    x0, y0, x1, y1 = start.x + NODE, start.centre(j, 0)[1], end.x, end.centre(i, 0)[1]
    return x0 + share * (x1 - x0), y0 + share * (y1 - y0)


def tag(at: Point, weight: str) -> str:
    paper = (
        "<rect x='-24' y='-10' width='48' height='20' rx='10' style='fill:var(--paper);stroke:var(--rule)'/>"
    )
    return group(paper, text(0, 0, weight, size=14, strong=True), at=at)


def shape_label(grid: Grid, label: str) -> str:
    return text(grid.x + grid.width / 2, SHAPES, label, size=14, role="muted")


def signed(slope: float) -> str:
    return f"{slope:+z.2f}".replace("-", "−")


def gradients(grid: Grid, slopes: Floats) -> Drawing:
    """Each node's gradient, at the foot of its cell."""
    return [
        text(x, y + grid.cell_height / 2 - 9, signed(slope), size=14, role="gradient", strong=True)
        for i, slope in enumerate(slopes)
        for x, y in [grid.centre(i, 0)]
    ]
