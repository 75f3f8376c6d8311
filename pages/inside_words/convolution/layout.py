"""The sizes that the convolution's pictures share."""

from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import arrow, text

HEIGHT = 330
MIDDLE = 160
# Room on the left of a panel for the sign that joins it to the one before.
JOINT = 46


def centred_grid(
    name: str, shape: tuple[int, ...], *, x: float = JOINT, width: float, cell: float = 58
) -> Grid:
    """A grid in the middle of the panel's height, with cells as large as `width` allows."""
    side = min(cell, width / shape[1], 236 / shape[0])
    return Grid(x, MIDDLE - side * shape[0] / 2, shape, side, side, name)


def panel_width(grid: Grid) -> float:
    return grid.x + max(grid.width, 90) + 14


def joint(label: str, *, faded: bool = False) -> list[str]:
    return [
        arrow((2, MIDDLE), (JOINT - 10, MIDDLE), role="muted", faded=faded),
        text(JOINT / 2 - 4, MIDDLE - 18, label, size=14, role="muted", faded=faded),
    ]
