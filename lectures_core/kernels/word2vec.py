"""Gradient descent for skip-gram, CBOW and fastText: one kernel for every objective and dimension.

For an example with inputs H and outputs W = U[rows]: scores = H Wᵀ, the objective turns them into steps G,
and then the inputs move by G W and the outputs by Gᵀ H. Both are taken from the weights as they were before.
"""

from typing import NamedTuple

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import borrowing_kernel, inlined
from lectures_core.kernels.examples import SOFTMAX, Examples, Lists, Source, collect
from lectures_core.kernels.lanes import load, prefetch, spread, store
from lectures_core.kernels.layout import LANES
from lectures_core.kernels.objectives import logistic, softmax
from lectures_core.kernels.products import input_steps, move_outputs, score

# No healthy example comes near this loss, and weights that reach it are still far from overflowing.
DIVERGED_LOSS = 1e5
LAST_RATE_SHARE = 1e-4
LOOK_AHEAD = 2


class Network(NamedTuple):
    V: Floats
    U: Floats
    every_row: Ints  # of U: the outputs of the full softmax
    pooled: bool  # whether an example's inputs are added up into one row of H
    mean: bool  # whether that sum is divided by their number
    exact: bool  # whether their gradient is too
    rate: float
    total_steps: int


class Scratch(NamedTuple):
    """One thread's working memory."""

    H: Floats
    dH: Floats
    scores: Floats
    signs: Floats


@borrowing_kernel
def train_steps(
    source: Source, network: Network, batch: Examples, scratch: Scratch, step: int, stop: int, sentence: int
) -> tuple[float, int, int]:
    """Train from `step`, which is in `sentence`, up to `stop` in the same epoch.

    Returns the summed loss, the number of windows or pairs in it, and the step at which training diverged
    or else −1.
    """
    loss, terms = 0.0, 0
    while step < stop:
        count, step, sentence = collect(source, batch, step, stop, sentence)
        for example in range(count):
            coming = min(example + LOOK_AHEAD, count - 1)
            _prefetch_rows(network.V, batch.inputs, coming)
            _prefetch_rows(network.U, batch.outputs, coming)
            example_loss = _learn(source, network, batch, scratch, example)
            if not example_loss < DIVERGED_LOSS:
                return loss, terms, batch.steps[example]
            loss += example_loss
            terms += batch.predictions[example]
    return loss, terms, -1


@inlined
def _learn(source: Source, network: Network, batch: Examples, scratch: Scratch, example: int) -> float:
    inputs = batch.inputs.items[batch.inputs.starts[example] : batch.inputs.starts[example + 1]]
    outputs = batch.outputs.items[batch.outputs.starts[example] : batch.outputs.starts[example + 1]]
    signs = batch.signs[batch.outputs.starts[example] :]
    rate = network.rate * max(LAST_RATE_SHARE, 1 - batch.steps[example] / network.total_steps)
    H, dH, scores = scratch.H, scratch.dH, scratch.scores

    n = _read_inputs(network, inputs, H, dH)
    rows = network.every_row if source.objective == SOFTMAX else outputs
    m = len(rows)

    score(H, n, network.U, rows, scores)
    if source.objective == SOFTMAX:
        loss = 0.0
        for i in range(n):
            loss += softmax(scores[i * m : (i + 1) * m], source.spare, outputs, signs, rate)
    else:
        for i in range(n):
            for j in range(0, m, LANES):
                store(scratch.signs, i * m + j, load(signs, j))
        loss = logistic(scores, scratch.signs, n * m, rate)

    if loss < DIVERGED_LOSS:
        input_steps(scores, n, network.U, rows, dH)
        move_outputs(scores, H, n, network.U, rows)
        _move_inputs(network, inputs, dH)
    return loss


@inlined
def _read_inputs(network: Network, rows: Ints, H: Floats, dH: Floats) -> int:
    """Fill H, clear dH, and return their number of rows."""
    V, width = network.V, H.shape[1]
    n = 1 if network.pooled else len(rows)
    if network.pooled:
        share = 1 / len(rows) if network.mean else 1.0
        for column in range(0, width, LANES):
            h = spread(0)
            for row in rows:
                h = h + load(V, row * width + column)
            store(H, column, h * share)
    else:
        _copy_rows(V, rows, H)
    for at in range(0, n * width, LANES):
        store(dH, at, 0)
    return n


@inlined
def _move_inputs(network: Network, rows: Ints, dH: Floats) -> None:
    V, width = network.V, dH.shape[1]
    share = 1 / len(rows) if network.mean and network.exact else 1.0
    stride = 0 if network.pooled else width
    for i in range(len(rows)):
        at = rows[i] * width
        for column in range(0, width, LANES):
            store(V, at + column, load(V, at + column) + share * load(dH, i * stride + column))


@inlined
def _copy_rows(table: Floats, rows: Ints, copy: Floats) -> None:
    width = table.shape[1]
    for i in range(len(rows)):
        at = rows[i] * width
        for column in range(0, width, LANES):
            store(copy, i * width + column, load(table, at + column))


@inlined
def _prefetch_rows(table: Floats, rows: Lists, example: int) -> None:
    width = table.shape[1]
    for row in rows.items[rows.starts[example] : rows.starts[example + 1]]:
        for column in range(0, width, LANES):
            prefetch(table, row * width + column)
