"""The small matrix products of one example, a tile of six output rows at a time.

A tile's running sums stay in registers, so each number that is loaded is used six times.
"""

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import inlined
from lectures_core.kernels.lanes import Lanes, load, pair_sums, spread, store
from lectures_core.kernels.layout import LANES, TILE

Tile = tuple[Lanes, Lanes, Lanes, Lanes, Lanes, Lanes]


@inlined
def score(H: Floats, n: int, W: Floats, m: int, scores: Floats) -> None:
    """scores = H Wᵀ, for n rows of H and m rows of W."""
    width = H.shape[1]
    for i in range(n):
        for j in range(0, m, TILE):
            sums = _zeros()
            for column in range(0, width, LANES):
                sums = _add_scaled(sums, _tile(W, j * width + column, width), load(H, i * width + column))
            store(scores, i * m + j, _totals(sums))


@inlined
def descend(H: Floats, n: int, W: Floats, m: int, G: Floats, dH: Floats, U: Floats, rows: Ints) -> None:
    """dH += G W and U[rows] += Gᵀ H, where W holds U[rows] as it was."""
    width = H.shape[1]
    for j in range(0, m, TILE):
        at = rows[j], rows[j + 1], rows[j + 2], rows[j + 3], rows[j + 4], rows[j + 5]
        for column in range(0, width, LANES):
            u = _tile(W, j * width + column, width)
            du = _zeros()
            for i in range(n):
                g = _spread_tile(G, i * m + j)
                du = _add_scaled(du, g, load(H, i * width + column))
                store(dH, i * width + column, _add_weighted(load(dH, i * width + column), g, u))
            for k in range(TILE):
                store(U, at[k] * width + column, load(U, at[k] * width + column) + du[k])


@inlined
def _tile(table: Floats, at: int, width: int) -> Tile:
    """The same columns of six rows in a row."""
    return (
        load(table, at),
        load(table, at + width),
        load(table, at + 2 * width),
        load(table, at + 3 * width),
        load(table, at + 4 * width),
        load(table, at + 5 * width),
    )


@inlined
def _spread_tile(numbers: Floats, at: int) -> Tile:
    g = numbers[at:]
    return spread(g[0]), spread(g[1]), spread(g[2]), spread(g[3]), spread(g[4]), spread(g[5])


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
