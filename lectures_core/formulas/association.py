"""The word-embedding association test (WEAT) of Caliskan, Bryson and Narayanan, 2017."""

from dataclasses import dataclass
from math import comb

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.formulas.cosine import cosine_matrix

MOST_SPLITS = 200_000  # Enough for ten words against ten.
DRAWS = 9_999
SEED = 1
# Vectors have 7 digits, so differences that are closer than this are ties.
TIE = 1e-7


@dataclass(frozen=True)
class Association:
    to_a: Floats  # each target's mean cosine with A: first the words of X, then those of Y
    to_b: Floats
    s: Floats
    mean_x: float
    mean_y: float
    sd: float
    effect_size: float
    differences: Floats  # mean_x − mean_y for each split that was tried, the real one among them
    as_large: int  # how many of them reach the real one
    exact: bool  # whether every split was tried
    p: float


def association(X: Floats, Y: Floats, A: Floats, B: Floats) -> Association:
    """s(w) = mean_a cos(w, a) − mean_b cos(w, b), and the effect size is (mean_X s − mean_Y s) / sd s.

    sd is the sample standard deviation (n − 1) over X and Y together. p is one-sided: the share of the ways
    to split the targets into groups of these sizes whose difference is at least the real one. The real split
    counts too, so p is never 0.

    >>> right, up = np.array([[1.0, 0.0]]), np.array([[0.0, 1.0]])
    >>> found = association(np.array([[1.0, 0.0], [4.0, 3.0]]), np.array([[3.0, 4.0], [0.0, 1.0]]), right, up)
    >>> found.s.round(2).tolist(), round(found.effect_size, 2), found.as_large, len(found.differences)
    ([1.0, 0.2, -0.2, -1.0], 1.44, 1, 6)
    """
    n, k = len(X) + len(Y), len(X)
    cosines = cosine_matrix(np.vstack([X, Y, A, B]).astype(np.float64))[:n, n:]
    to_a, to_b = cosines[:, : len(A)].mean(axis=1), cosines[:, len(A) :].mean(axis=1)
    s = to_a - to_b
    mean_x, mean_y, sd = float(s[:k].mean()), float(s[k:].mean()), float(s.std(ddof=1))
    effect_size = (mean_x - mean_y) / sd if abs(mean_x - mean_y) > TIE else 0.0

    exact = comb(n, k) <= MOST_SPLITS
    sums = subset_sums(s, k) if exact else _drawn_sums(s, k)
    differences = sums / k - (s.sum() - sums) / (n - k)
    as_large = int(np.count_nonzero(differences >= mean_x - mean_y - TIE))
    p = as_large / len(differences)
    return Association(to_a, to_b, s, mean_x, mean_y, sd, effect_size, differences, as_large, exact, p)


def subset_sums(values: Floats, k: int) -> Floats:
    """The sum of every choice of k values.

    >>> subset_sums(np.array([1, 2, 4, 8]), 2).tolist()
    [3.0, 5.0, 6.0, 9.0, 10.0, 12.0]
    """
    if 2 * k > len(values):
        return values.sum() - subset_sums(values, len(values) - k)
    sums = np.zeros(1)
    for size in range(k):
        # Choices are in the order of their last value, so those that end before value i come first.
        sums = np.concatenate([sums[: comb(i, size)] + value for i, value in enumerate(values)])
    return sums


def _drawn_sums(values: Floats, k: int) -> Floats:
    """The sum of the first k values, and of k at random DRAWS times. Blocks keep the memory small."""
    rng, blocks = (
        np.random.default_rng(SEED),
        np.array_split(np.broadcast_to(values, (DRAWS, len(values))), 10),
    )
    return np.hstack([values[:k].sum(), *(rng.permuted(each, axis=1)[:, :k].sum(axis=1) for each in blocks)])
