"""The small matrix products of one example, a tile of six output rows at a time.

A tile's running sums stay in registers, so each number of H that is loaded is used six times.
"""

from typing import Any, NamedTuple

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.inlining import inlined
from lectures_core.kernels.lanes import Lanes, load, pair_sums, prefetch, spread, store
from lectures_core.kernels.layout import LANES, TILE

Tile = tuple[Lanes, Lanes, Lanes, Lanes, Lanes, Lanes]
Starts = tuple[int, int, int, int, int, int]


class Workspace(NamedTuple):
    """Room for one example: a row of H for each input, and a score and a sign for each input and output."""

    H: Floats
    scores: Floats
    signs: Floats


@inlined
def score(V: Floats, inputs: Ints, U: Floats, outputs: Ints, signs: Floats, work: Workspace) -> None:
    """H = V[inputs] and scores = H U[outputs]ᵀ. Beside each score goes its output's sign."""
    H, scores, all_signs = work
    m, width = len(outputs), H.shape[1]
    for i in range(len(inputs)):
        start = inputs[i] * width
        for j in range(0, m, TILE):
            starts, sums = _starts(outputs, j, width), _zeros()
            for column in range(0, width, LANES):
                h = load(V, start + column)
                store(H, i * width + column, h)
                sums = _add_scaled(sums, _tile(U, starts, column), h)
            store(scores, i * m + j, _totals(sums))
            store(all_signs, i * m + j, load(signs, j))


@inlined
def move_inputs(G: Floats, V: Floats, inputs: Ints, U: Floats, outputs: Ints) -> None:
    """V[inputs] += G U[outputs]. A row that is listed twice moves twice."""
    m, width = len(outputs), V.shape[1]
    for j in range(0, m, TILE):
        starts = _starts(outputs, j, width)
        for i in range(len(inputs)):
            g, start = _spread_tile(G, i * m + j), inputs[i] * width
            for column in range(0, width, LANES):
                at = start + column
                store(V, at, _add_weighted(load(V, at), g, _tile(U, starts, column)))


@inlined
def move_outputs(G: Floats, H: Floats, n: int, U: Floats, outputs: Ints) -> None:
    """U[outputs] += Gᵀ H, for n rows of H."""
    m, width = len(outputs), H.shape[1]
    for j in range(0, m, TILE):
        starts, first = _starts(outputs, j, width), _spread_tile(G, j)
        for column in range(0, width, LANES):
            du = _add_scaled(_zeros(), first, load(H, column))
            for i in range(1, n):
                du = _add_scaled(du, _spread_tile(G, i * m + j), load(H, i * width + column))
            for k in range(TILE):
                store(U, starts[k] + column, load(U, starts[k] + column) + du[k])


@inlined
def prefetch_tiles(U: Floats, rows: Ints, first: int, last: int) -> None:
    """Start fetching U[rows[first:last]] into the cache."""
    width = U.shape[1]
    for j in range(first, last, TILE):
        starts = _starts(rows, j, width)
        for column in range(0, width, LANES):
            for k in range(TILE):
                prefetch(U, starts[k] + column)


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
