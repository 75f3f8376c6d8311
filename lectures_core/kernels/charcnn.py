"""formulas.charcnn.imitate for many words. The filters lie side by side, so one loop serves them all."""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.adagrad import adagrad
from lectures_core.kernels.compile import kernel
from lectures_core.kernels.inlining import inlined

Arrays = tuple[Floats, ...]


@inlined
def pool(table: Floats, widths: Ints, word: Ints, y: Floats, winners: Ints, response: Floats) -> None:
    """Slide every filter along the word, keeping its largest response and where that was."""
    for t in range(len(word)):
        response.fill(0)
        for q in range(min(table.shape[1], len(word) - t)):
            row = table[word[t + q], q]
            for i in range(len(y)):
                response[i] += row[i]
        for i in range(len(y)):
            wins = (t == 0) | ((t + widths[i] <= len(word)) & (response[i] > y[i]))
            y[i] = response[i] if wins else y[i]
            winners[i] = t if wins else winners[i]


@kernel
def pool_words(table: Floats, widths: Ints, letters: Ints, starts: Ints, y: Floats, winners: Ints) -> None:
    """Fill in a row of `y` and of `winners` for each word."""
    response = np.empty(len(widths), np.float32)
    for w in range(len(y)):
        pool(table, widths, letters[starts[w] : starts[w + 1]], y[w], winners[w], response)


@kernel
def run_batches(
    weights: Arrays,
    slopes: Arrays,
    flat: Arrays,
    widths: Ints,
    letters: Ints,
    starts: Ints,
    targets: Floats,
    batches: Ints,
    rates: Floats,
    predictions: Floats,
) -> float:
    """A step for each row of word numbers in `batches`. Returns the summed loss and fills in `predictions`.

    K[q, :, i] is row q of filter i, and is zero from `widths[i]` on. A batch whose rate is 0 is only scored.
    """
    E, K, W = weights[0], weights[1], weights[2]
    d_E, d_K, d_W = slopes[0], slopes[1], slopes[2]
    longest, d, m = K.shape
    table, d_table = np.empty((len(E), longest, m), np.float32), np.empty((len(E), longest, m), np.float32)
    y, d_y, response = np.empty(m, np.float32), np.empty(m, np.float32), np.empty(m, np.float32)
    winners = np.empty(m, np.int32)
    loss = 0.0
    for step in range(len(batches)):
        # An alphabet is small, so each letter meets each row of each filter once, and sliding only adds.
        table.fill(0)
        for c in range(len(E)):
            for q in range(longest):
                for r in range(d):
                    for i in range(m):
                        table[c, q, i] += E[c, r] * K[q, r, i]
        d_table.fill(0)
        flat[1].fill(0)

        for w in batches[step]:
            word = letters[starts[w] : starts[w + 1]]
            pool(table, widths, word, y, winners, response)
            d_y.fill(0)
            for j in range(len(W)):
                guess = np.float32(0)
                for i in range(m):
                    guess += W[j, i] * y[i]
                predictions[w, j] = guess
                error = guess - targets[w, j]
                loss += error * error / 2
                for i in range(m):
                    d_y[i] += error * W[j, i]
                    d_W[j, i] += error * y[i]
            for i in range(m):
                for q in range(min(widths[i], len(word) - winners[i])):
                    d_table[word[winners[i] + q], q, i] += d_y[i]
        if rates[step] == 0:
            continue

        for c in range(len(E)):
            for q in range(longest):
                for r in range(d):
                    slope, value = np.float32(0), E[c, r]
                    for i in range(m):
                        slope += d_table[c, q, i] * K[q, r, i]
                        d_K[q, r, i] += d_table[c, q, i] * value
                    d_E[c, r] += slope
        adagrad(flat[0], flat[1], flat[2], rates[step])
    return loss
