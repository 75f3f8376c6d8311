"""Layers of a neural network, and the weights between them."""

from collections.abc import Callable, Sequence
from typing import Unpack

from lectures_core.arrays import Floats
from pages.ui.draw.svg import Marks, Point, circle, group, line, text


def unit(at: Point, radius: float, label: str, **marks: Unpack[Marks]) -> str:
    """A node with its value inside."""
    value = text(0, 0, label, size=min(15, radius * 1.25), width=2 * radius) if label else None
    return group(circle(0, 0, radius), value, at=at, **marks)


def connections(
    starts: Sequence[Point],
    ends: Sequence[Point],
    weights: Floats,
    scale: float,
    marks: Callable[[int, int], Marks],
) -> list[str]:
    """A line from every start i to every end j: thicker for a larger weight, dashed for a negative one."""
    return [
        line(
            starts[i],
            ends[j],
            thickness=0.6 + 2.2 * abs(weight) / scale,
            **{**marks(i, j), "dashed": weight < 0},
        )
        for i, row in enumerate(weights.tolist())
        for j, weight in enumerate(row)
    ]
