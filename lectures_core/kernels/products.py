"""The small matrix products of one example, a tile of six output rows at a time.

A tile's running sums stay in registers, so each number of H that is loaded is used six times.
"""

from typing import Any

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import inlined
from lectures_core.kernels.lanes import Lanes, load, pair_sums, spread, store
from lectures_core.kernels.layout import LANES, TILE

Tile = tuple[Lanes, Lanes, Lanes, Lanes, Lanes, Lanes]
Starts = tuple[int, int, int, int, int, int]


@inlined
def score(H: Floats, n: int, U: Floats, rows: Ints, scores: Floats) -> None:
    """scores = H U[rows]ᵀ, for n rows of H."""
    m, width = len(rows), H.shape[1]
    for i in range(n):
        for j in range(0, m, TILE):
            starts, sums = _starts(rows, j, width), _zeros()
            for column in range(0, width, LANES):
                sums = _add_scaled(sums, _tile(U, starts, column), load(H, i * width + column))
            store(scores, i * m + j, _totals(sums))


@inlined
def input_steps(G: Floats, n: int, U: Floats, rows: Ints, dH: Floats) -> None:
    """dH += G U[rows]"""
    m, width = len(rows), dH.shape[1]
    for j in range(0, m, TILE):
        starts = _starts(rows, j, width)
        for i in range(n):
            g = _spread_tile(G, i * m + j)
            for column in range(0, width, LANES):
                at = i * width + column
                store(dH, at, _add_weighted(load(dH, at), g, _tile(U, starts, column)))


@inlined
def move_outputs(G: Floats, H: Floats, n: int, U: Floats, rows: Ints) -> None:
    """U[rows] += Gᵀ H. A row that is listed twice moves twice."""
    m, width = len(rows), H.shape[1]
    for j in range(0, m, TILE):
        starts, first = _starts(rows, j, width), _spread_tile(G, j)
        for column in range(0, width, LANES):
            du = _add_scaled(_zeros(), first, load(H, column))
            for i in range(1, n):
                du = _add_scaled(du, _spread_tile(G, i * m + j), load(H, i * width + column))
            for k in range(TILE):
                store(U, starts[k] + column, load(U, starts[k] + column) + du[k])


@inlined
def _starts(rows: Ints, j: int, width: int) -> Starts:
    return (
        _item(rows, j) * width,
        _item(rows, j + 1) * width,
        _item(rows, j + 2) * width,
        _item(rows, j + 3) * width,
        _item(rows, j + 4) * width,
        _item(rows, j + 5) * width,
    )


@inlined
def _tile(table: Floats, starts: Starts, column: int) -> Tile:
    """The same columns of six rows."""
    return (
        load(table, starts[0] + column),
        load(table, starts[1] + column),
        load(table, starts[2] + column),
        load(table, starts[3] + column),
        load(table, starts[4] + column),
        load(table, starts[5] + column),
    )


@inlined
def _spread_tile(numbers: Floats, at: int) -> Tile:
    return (
        spread(_item(numbers, at)),
        spread(_item(numbers, at + 1)),
        spread(_item(numbers, at + 2)),
        spread(_item(numbers, at + 3)),
        spread(_item(numbers, at + 4)),
        spread(_item(numbers, at + 5)),
    )


@inlined
def _item(array: Floats | Ints, at: int) -> Any:
    """array[at], without the test for a negative index."""
    return array[np.uint64(at)]


@inlined
def _add_scaled(s: Tile, a: Tile, x: Lanes) -> Tile:
    return (
        s[0] + a[0] * x,
        s[1] + a[1] * x,
        s[2] + a[2] * x,
        s[3] + a[3] * x,
        s[4] + a[4] * x,
        s[5] + a[5] * x,
    )


@inlined
def _add_weighted(s: Lanes, g: Tile, u: Tile) -> Lanes:
    return s + g[0] * u[0] + g[1] * u[1] + g[2] * u[2] + g[3] * u[3] + g[4] * u[4] + g[5] * u[5]


@inlined
def _totals(s: Tile) -> Lanes:
    """Lane k is the sum of the lanes of s[k]."""
    last = pair_sums(s[4], s[5])
    halves = pair_sums(pair_sums(pair_sums(s[0], s[1]), pair_sums(s[2], s[3])), pair_sums(last, last))
    return pair_sums(halves, halves)


@inlined
def _zeros() -> Tile:
    zero = spread(0)
    return zero, zero, zero, zero, zero, zero
