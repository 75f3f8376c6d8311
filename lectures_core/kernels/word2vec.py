"""Gradient descent for skip-gram, CBOW and fastText: one kernel for every objective and dimension.

For an example with inputs H and outputs W = U[rows]: scores = H Wᵀ, the objective turns them into steps G,
and then the inputs move by G W and the outputs by Gᵀ H. Both are taken from the weights as they were before.
"""

from typing import NamedTuple

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.compile import borrowing_kernel
from lectures_core.kernels.examples import CONTEXT_TO_CENTRE, SOFTMAX, Examples, Source, collect
from lectures_core.kernels.inlining import inlined
from lectures_core.kernels.lanes import keep_loops_rolled, load, prefetch, spread, store
from lectures_core.kernels.layout import LANES
from lectures_core.kernels.objectives import logistic, softmax
from lectures_core.kernels.products import Workspace, move_inputs, move_outputs, prefetch_tiles, score

# No healthy example comes near this loss, and weights that reach it are still far from overflowing.
DIVERGED_LOSS = 1e5
LAST_RATE_SHARE = 1e-4
LOOK_AHEAD = 2  # examples
WORDS_AHEAD = 12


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

    work: Workspace
    dh: Floats  # the step of a pooled input


@borrowing_kernel
def train_steps(
    source: Source, network: Network, batch: Examples, scratch: Scratch, step: int, stop: int, sentence: int
) -> tuple[float, int, int]:
    """Train from `step`, which is in `sentence`, up to `stop` in the same epoch.

    Returns the summed loss, the number of windows or pairs in it, and the step at which training diverged
    or else −1.
    """
    keep_loops_rolled()
    V, U, work = network.V, network.U, scratch.work
    loss, terms = 0.0, 0
    while step < stop:
        count, predictions, step, sentence = collect(source, batch, step, stop, sentence)
        terms += predictions
        for example in range(count):
            inputs = batch.inputs.items[batch.inputs.starts[example] : batch.inputs.starts[example + 1]]
            targets = batch.outputs.items[batch.outputs.starts[example] : batch.outputs.starts[example + 1]]
            signs = batch.signs[batch.outputs.starts[example] :]
            rate = network.rate * max(LAST_RATE_SHARE, 1 - batch.steps[example] / network.total_steps)
            outputs = network.every_row if source.objective == SOFTMAX else targets

            # Pooled inputs are one row, which is read from H and whose step is gathered in dh.
            table, moved, rows = V, V, inputs
            share = 1 / len(inputs) if network.mean else 1.0
            if network.pooled:
                _pool(V, inputs, share, work.H, scratch.dh)
                table, moved, rows = work.H, scratch.dh, network.every_row[:1]

            score(table, rows, U, outputs, signs, work)
            _prefetch(V, U, batch, example, count, source.direction)
            if source.objective == SOFTMAX:
                example_loss = softmax(
                    work.scores, len(rows), len(outputs), source.spare, targets, signs, rate
                )
            else:
                example_loss = logistic(work.scores, work.signs, len(rows) * len(outputs), rate)
            if not example_loss < DIVERGED_LOSS:
                return loss, terms, batch.steps[example]
            loss += example_loss

            move_inputs(work.scores, moved, rows, U, outputs)
            move_outputs(work.scores, work.H, len(rows), U, outputs)
            if network.pooled:
                _share_out(V, inputs, share if network.exact else 1.0, scratch.dh)
    return loss, terms, -1


@inlined
def _pool(V: Floats, inputs: Ints, share: float, h: Floats, dh: Floats) -> None:
    """h = share · Σ V[inputs], and dh = 0."""
    width = V.shape[1]
    for column in range(0, width, LANES):
        sums = spread(0)
        for i in range(len(inputs)):
            sums = sums + load(V, inputs[i] * width + column)
        store(h, column, share * sums)
        store(dh, column, 0)


@inlined
def _share_out(V: Floats, inputs: Ints, share: float, dh: Floats) -> None:
    """V[inputs] += share · dh"""
    width = V.shape[1]
    for i in range(len(inputs)):
        start = inputs[i] * width
        for column in range(0, width, LANES):
            store(V, start + column, load(V, start + column) + share * load(dh, column))


@inlined
def _prefetch(V: Floats, U: Floats, batch: Examples, example: int, count: int, direction: int) -> None:
    """Ask for the rows of examples to come, which then arrive while this one is worked on."""
    coming = min(example + LOOK_AHEAD, count - 1)
    prefetch_tiles(U, batch.outputs.items, batch.outputs.starts[coming], batch.outputs.starts[coming + 1])
    rows, first, last = batch.inputs.items, batch.inputs.starts[coming], batch.inputs.starts[coming + 1]
    if direction == CONTEXT_TO_CENTRE:  # A window slides, so it meets only one new word at each step.
        rows, first, last = batch.centres, example + WORDS_AHEAD, example + WORDS_AHEAD + 1
    for k in range(first, last):
        start = rows[k] * V.shape[1]
        for column in range(0, V.shape[1], LANES):
            prefetch(V, start + column)
