"""Words of different lengths, side by side: X grows, y does not."""

from collections.abc import Iterator, Sequence

import numpy as np

from lectures_core.lessonkit import Stage, Step, Tex
from lectures_core.lessonkit.figures import Axis, Column, Label, Marks, Panel, Row, Wire, Wired, window
from lectures_core.lessonkit.figures.matrix import Matrix, peak
from lectures_core.lessons.charcnn.scene import D, Reading
from lectures_core.lessons.shared.spelling import Board, Tile

ROWS = 14


def _lines(reading: Reading) -> list[int | None]:
    """The rows of X to show, among them every winner's. None stands for a run of the others."""
    size, won = len(reading.padded), {row for i in range(reading.m) for row in reading.under(i)}
    shown = window(size, max(ROWS, len(won) + 1), keep=won)
    return [t if t in shown else None for t in range(size) if t in shown or t == 0 or t - 1 in shown]


def _panel(reading: Reading, name: str, depth: int, scale: float, *, shown: bool) -> Panel:
    """X in colour only, with each filter's winning n-gram beside it and an arrow down to its y."""
    lines, shares = _lines(reading), shown * reading.result.padded / peak(reading.E, 3)
    tiles, wires = [Tile(" ", depth, 0, "label")], []  # A blank tile makes all the boards equally tall.
    for line, t in enumerate(lines):
        tiles.append(Tile("⋮" if t is None else reading.padded[t], line, 0, "small", name=f"{name}:{t}"))
        for j, share in enumerate([] if t is None else shares[t], 1):
            tiles.append(
                Tile(" ", line, j, "cell minus" if share < 0 else "cell", f"--share:{abs(share):.2f}")
            )
    for i in range(reading.m if shown else 0):
        under, won = reading.under(i), f"{name}-won:{i}"
        marks = Marks(role="result", small=True, name=won, sources=[f"{name}:{t}" for t in under])
        top = lines.index(under.start)
        tiles.append(Tile(reading.gram(i), top, 1 + D + i, "chip upright", "margin:0 0.5em", **marks))
        wires.append(Wire(won, f"{name}-y:0:{i}", route="down", arrow=True, role="result"))
    board = Board(tiles, [1.2, *[0.55] * D, *[2.5] * reading.m], min(1.15, 18 / (depth + 1)))
    y = Matrix(
        reading.result.y, rows=Axis([Tex(r"\result{y} =")]), name=f"{name}-y", shown=shown, scale=scale
    )
    y.sources = lambda _, i: [f"{name}-won:{i}"]
    figure = Wired(Column(board, y, align="end", gap="none"), wires)
    return Panel(Label(reading.word, strong=True), figure, faded=not shown)


def panels(readings: Sequence[Reading], *, shown: bool = True) -> list[Panel]:
    depth, scale = max(len(_lines(each)) for each in readings), peak(*(each.result.y for each in readings))
    return [_panel(each, f"word{place}", depth, scale, shown=shown) for place, each in enumerate(readings)]


def length_steps(readings: Sequence[Reading]) -> Iterator[Step]:
    """For the reader's word, the one to compare it with, a short word and a long one."""
    own, other = readings[:2]
    shared = sum(own.gram(i) == other.gram(i) for i in range(own.m))
    differing = np.count_nonzero(~np.isclose(own.result.y, other.result.y))
    shown, waiting = panels(readings), panels(readings, shown=False)
    for place, id in enumerate(("other", "short", "long"), 1):
        reading, figure = readings[place], Row(*shown[: place + 1], *waiting[place + 1 :], align="start")
        step = Stage("any-word", reading, own=own.word, shared=shared, differing=differing)
        yield step(id, figure, y=reading.result.y, padded=len(reading.padded) > reading.n)
