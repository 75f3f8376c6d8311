"""Words of different lengths, side by side: X grows, y does not."""

from collections.abc import Iterator, Sequence

import numpy as np

from lectures_core.lessonkit import Message, Step, Symbol, Tex
from lectures_core.lessonkit.figures import Label, Marks, Matrix, Panel, Row, Wire, Wired, peak, window
from lectures_core.lessons.charcnn.scene import D, Reading
from lectures_core.lessons.shared.spelling import Board, Tile, characters

SIZE = Tex(r"X \in \mathbb{R}^{n \times d} \;\mapsto\; \result{y \in \mathbb{R}^{m}}")
ROWS = 14


def _lines(reading: Reading) -> list[int | None]:
    """The rows of X to show, among them every winner's. None stands for a run of the others."""
    size = len(reading.padded)
    won = {row for i in range(len(reading.filters)) for row in reading.under(i)}
    shown = window(size, max(ROWS, len(won) + 1), keep=won)
    return [t if t in shown else None for t in range(size) if t in shown or t == 0 or t - 1 in shown]


def _panel(reading: Reading, name: str, depth: int, scale: float, *, shown: bool) -> Panel:
    """X in colour only, with each filter's winning n-gram beside it and an arrow down to its y."""
    lines, filters, strongest = _lines(reading), range(len(reading.filters)), peak(reading.E, 3)

    def tiles() -> Iterator[Tile]:
        for line, t in enumerate(lines):
            letter = characters("⋮" if t is None else reading.padded[t])
            yield Tile(letter, line, 0, kind="label", marks=Marks(name=f"{name}:{t}", small=True))
            for j, value in enumerate([] if t is None else reading.result.padded[t] * shown):
                tint = f"--share:{abs(value) / strongest:.2f}"
                yield Tile([], line, 1 + j, kind="cell" + " minus" * int(value < 0), style=tint)
        for i in filters:
            under = reading.under(i)
            lit = [f"{name}:{t}" for t in under]
            marks = Marks(role="result", small=True, hidden=not shown, name=f"{name}-won:{i}", sources=lit)
            letters = characters(reading.padded[under.start : under.stop])
            yield Tile(
                letters, lines.index(under.start), 1 + D + i, len(under), style="margin:0 0.5em", marks=marks
            )
        yield Tile([Label(Tex(r"\result{y} ="))], depth + 1, 0, 2, 1 + D, kind="label")
        for i, y in enumerate(reading.result.y):
            cell = Matrix(
                y, name=f"{name}-y{i}", shown=shown, scale=scale, sources=lambda *_, i=i: [f"{name}-won:{i}"]
            )
            yield Tile([cell], depth + 1, 1 + D + i, 2, kind="label")

    board = Board(tiles(), [1.2, *[0.55] * D, *[2.6] * len(filters)], min(1.15, 20.5 / (depth + 3)))
    wires = (
        Wire(f"{name}-won:{i}", f"{name}-y{i}:0:0", route="down", arrow=True, role="result") for i in filters
    )
    return Panel(Label(reading.word, strong=True), Wired(board, wires if shown else ()), faded=not shown)


def panels(readings: Sequence[Reading], *, shown: bool = True) -> list[Panel]:
    depth, scale = max(len(_lines(each)) for each in readings), peak(*(each.result.y for each in readings))
    return [_panel(each, f"word{place}", depth, scale, shown=shown) for place, each in enumerate(readings)]


def comparison(own: Reading, other: Reading) -> dict[str, str | int]:
    m = len(own.filters)
    shared = sum(own.gram(i) == other.gram(i) for i in range(m))
    agreeing = int(np.isclose(own.result.y, other.result.y).sum())
    return {"own": own.word, "other": other.word, "m": m, "shared": shared, "differing": m - agreeing}


def length_steps(readings: Sequence[Reading]) -> Iterator[Step]:
    """For the reader's word, the one to compare it with, a short word and a long one."""
    shown, waiting = panels(readings), panels(readings, shown=False)
    for place, id in enumerate(("other", "short", "long"), 1):
        reading = readings[place]
        n, padded = len(reading.word), len(reading.padded) > len(reading.word)
        caption = Message(id, word=reading.word, n=n, padded=padded, **comparison(readings[0], reading))
        figure = Row(*shown[: place + 1], *waiting[place + 1 :], align="start")
        shape = Tex(r"X \in \mathbb{R}^{@n \times @d}", n=n, d=D)
        yield Step(
            id, "any-word", figure, caption, shape, Symbol("y", reading.result.y, "result"), symbols=SIZE
        )
