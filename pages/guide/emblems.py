"""A small wordless picture of each page's idea, 120 × 60, for the course map."""

import math

import numpy as np
from numpy.typing import ArrayLike

from pages.ui.draw.grid import Grid
from pages.ui.draw.svg import Drawing, Point, arc, arrow, box, circle, line
from pages.ui.markup import Role


def _cells(x: float, y: float, values: ArrayLike, side: float = 11) -> list[str]:
    return Grid(x, y, np.shape(values), side, side).cells(values, scale=1)


def _chips(y: float, *roles: Role | None) -> list[str]:
    return [
        box(6 + 22 * k, y, 19, 12, radius=3, role=role or "muted", strong=bool(role))
        for k, role in enumerate(roles)
    ]


def _bars(role: Role, *heights: float, x: float = 12, gap: float = 14) -> list[str]:
    return [
        box(x + gap * k, 55 - height, gap - 4, height, radius=2, role=role, strong=True)
        for k, height in enumerate(heights)
    ]


def _dots(role: Role, *points: Point, radius: float = 4) -> list[str]:
    return [circle(x, y, radius, role=role, strong=True) for x, y in points]


def _wires(starts: list[Point], ends: list[Point]) -> list[str]:
    return [line(start, end, role="muted", thickness=0.8) for start in starts for end in ends]


def _column(x: float, count: int, gap: float = 14) -> list[Point]:
    return [(x, 30 + gap * (k - (count - 1) / 2)) for k in range(count)]


def _fan(inwards: bool) -> Drawing:
    pairs = [((60, 16), (x, 40)) for x in (17, 39, 81, 103)]
    return (
        box(50, 2, 19, 12, radius=3, role="centre", strong=True),
        _chips(44, "context", "context", None, "context", "context"),
        [
            arrow(*(((x1, y1), ((3 * x0 + x1) / 4, y0)) if inwards else ((x0, y0), (x1, y1))), role="muted")
            for (x0, y0), (x1, y1) in pairs
        ],
    )


_SIGNED = [[0.9, -0.5, 0.2, 0.6], [-0.3, 0.8, -0.9, 0.1], [0.5, 0.2, 0.7, -0.6], [-0.8, 0.4, -0.2, 0.9]]

EMBLEMS: dict[str, Drawing] = {
    "one-hot": _cells(27, 8, np.eye(4, 6)),
    "embedding-layer": (
        _cells(18, 8, np.eye(4)[:, 1:2]),
        arrow((34, 24.5), (52, 24.5), role="centre"),
        _cells(58, 8, _SIGNED),
        box(58, 19, 44, 11, filled=False, radius=2, role="centre", strong=True),
    ),
    "contexts": [_chips(y, None, "context", "centre", "context", None) for y in (7, 24, 41)],
    "co-occurrence": _cells(
        33,
        3,
        np.array([[0, 2, 0, 0, 1], [2, 0, 2, 1, 0], [0, 2, 0, 1, 2], [0, 1, 1, 0, 0], [1, 0, 2, 0, 0]]) / 2,
    ),
    "svd": (
        _cells(6, 8, np.array(_SIGNED)[:, :2]),
        _cells(37, 8, np.diag([1, 0.6])),
        _cells(68, 8, _SIGNED[:2]),
    ),
    "tf-idf": (
        _bars("muted", 48, 30, 14, x=8),
        _bars("result", 4, 22, 44, x=72),
        arrow((51, 32), (67, 32), role="muted"),
    ),
    "n-grams": (
        _chips(38, None, "context", "context", "centre", None),
        arc((37, 35), (81, 35), 24, role="context"),
        arc((59, 35), (81, 35), 11, role="context"),
    ),
    "nnlm": (
        _wires(_column(22, 4), _column(60, 2, 20)),
        _wires(_column(60, 2, 20), _column(98, 4)),
        _dots("context", *_column(22, 4)),
        _dots("gradient", *_column(60, 2, 20)),
        _dots("centre", *_column(98, 4)),
    ),
    "skip-gram": _fan(inwards=False),
    "cbow": _fan(inwards=True),
    "hierarchical-softmax": (
        line((18, 52), (36, 30), (60, 7), (84, 30), (102, 52), role="muted"),
        line((36, 30), (50, 52), role="muted"),
        line((60, 7), (84, 30), (70, 52), role="centre", strong=True),
        _dots("muted", (18, 52), (50, 52), (102, 52)),
        _dots("context", (70, 52), radius=6),
    ),
    "negative-sampling": (
        _dots("centre", (60, 30), radius=6),
        _dots("context", (108, 16)),
        arrow((101, 18), (72, 26), role="context"),
        _dots("negative", (42, 22), (44, 40)),
        arrow((36, 19), (12, 7), role="negative"),
        arrow((38, 43), (14, 55), role="negative"),
    ),
    "subsampling": (
        _chips(12, None, "centre", None, None, "context"),
        _chips(36, "context", None, "centre", None, "context"),
        [
            line((x, y + 14), (x + 21, y - 2), role="negative")
            for x, y in ((5, 12), (49, 12), (27, 36), (71, 36))
        ],
    ),
    "glove": (
        line((16, 54), (104, 6), role="muted", dashed=True),
        _dots("centre", (26, 43), (42, 45), (54, 29), (70, 28), (84, 13), (98, 13)),
    ),
    "rare-words": (
        _bars("centre", 50, 26, 17, x=8, gap=11),
        _bars("negative", 12, 9, 7, 6, 5, 4, 4, x=41, gap=11),
    ),
    "fasttext": (
        box(14, 4, 92, 12, radius=3, role="centre", strong=True),
        [box(14 + 18 * k, 22 + 9 * k, 38, 7, radius=3, role="context", strong=True) for k in range(4)],
    ),
    "convolution": (
        _cells(8, 8, np.abs(_SIGNED)),
        box(8, 8, 33, 33, filled=False, radius=2, role="centre", strong=True),
        arrow((59, 30), (80, 30), role="muted"),
        _cells(87, 19, [[-0.7, 0.4], [1, 0.1]]),
    ),
    "charcnn": (
        _cells(14, 3, np.tile(_SIGNED, (2, 1))[:6], side=9),
        box(14, 12, 36, 27, filled=False, radius=2, role="centre", strong=True),
        arrow((56, 30), (74, 30), role="muted"),
        _cells(80, 24, [[0.9, 0.3, 0.6]]),
    ),
    "train": line(
        *((10 + 5 * k, 52 - 46 * math.exp(-k / 5)) for k in range(21)), role="gradient", strong=True
    ),
    "explore": (
        line((20, 50), (72, 42), role="muted", dashed=True),
        line((46, 16), (98, 8), role="muted", dashed=True),
        arrow((20, 50), (46, 16), role="centre", strong=True),
        arrow((72, 42), (98, 8), role="context", strong=True),
    ),
    "evaluate": (_bars("context", 22, 46, 34, 50, 28, x=20, gap=17), line((10, 43), (110, 43), dashed=True)),
    "compare": [
        (
            box(x, 7, 52, 46, filled=False, role="muted"),
            _dots("centre", (x + 12, 18), (x + 21, 16 + lift), (x + 14, 28), radius=3),
            _dots("result", (x + 40, 42), (x + 30, 43 - lift), (x + 42, 33), radius=3),
        )
        for x, lift in ((5, 0), (63, 7))
    ],
}
