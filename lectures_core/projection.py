"""From many dimensions to two or three that can be drawn."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from types import FrameType

import numpy as np

from lectures_core.arrays import Floats
from lectures_core.errors import InputError
from lectures_core.phrases import phrases
from lectures_core.turns import give_way

say = phrases(__file__)

TSNE_MIN_POINTS = 5
# Its cost grows faster than the number of points: seconds for hundreds, minutes for thousands.
TSNE_MAX_POINTS = 500
TSNE_STEPS = 500


@dataclass(frozen=True, eq=False)
class Projection:
    """One point per row. PCA gives the share of variance along each axis; t-SNE the perplexity it used."""

    points: Floats
    explained: tuple[float, ...] = ()
    perplexity: float | None = None


def pca(matrix: Floats, dims: int = 2, *, previous: Floats | None = None) -> Projection:
    """The flat view that keeps the most variance. Axes that the data cannot fill stay at zero.

    Given the `previous` points of the same words, the view is turned to lie as close to them as it can,
    so that an animation never flips or spins.

    >>> view = pca(np.array([[0.0, 0, 7], [2, 0, 7], [0, 1, 7], [2, 1, 7]]))
    >>> [round(share, 2) for share in view.explained]
    [0.8, 0.2]
    """
    centred = _centred(matrix)
    _, directions = np.linalg.eigh(centred.T @ centred)
    axes = directions[:, ::-1][:, :dims]
    # An eigenvector's sign is arbitrary; fix it so that the same data always gives the same picture.
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(axes.shape[1])])
    points = np.pad(centred @ axes, [(0, 0), (0, dims - axes.shape[1])])
    if previous is not None and previous.shape == points.shape:
        points = procrustes(points, previous)
    shares = (points**2).sum(axis=0) / ((centred**2).sum() or 1)
    return Projection(points, explained=tuple(shares.tolist()))


def procrustes(points: Floats, target: Floats) -> Floats:
    """The points, centred, then rotated or mirrored to lie closest to the target. Distances are kept.

    >>> procrustes(np.array([[1.0, 0], [-1, 0]]), np.array([[0.0, 5], [0, -5]])).round().tolist()
    [[0.0, 1.0], [0.0, -1.0]]
    """
    centred = _centred(points)
    return centred @ rotation(centred, _centred(target))


def rotation(points: Floats, target: Floats) -> Floats:
    """The orthogonal R that makes ‖points R − target‖ least: U Vᵀ, where pointsᵀ target = U Σ Vᵀ."""
    u, _, vt = np.linalg.svd(points.T @ target, full_matrices=False)
    return u @ vt


def tsne(matrix: Floats, dims: int = 2, *, perplexity: float = 30, seed: int = 0) -> Projection:
    """A view that keeps near neighbours near, and nothing else. Few points cap the perplexity."""
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    if not TSNE_MIN_POINTS <= len(matrix) <= TSNE_MAX_POINTS:
        raise InputError(say("tsne-size", fewest=TSNE_MIN_POINTS, most=TSNE_MAX_POINTS, words=len(matrix)))
    centred = _centred(matrix)
    spread = np.abs(centred).max()
    # scikit-learn divides by the spread, and the NaN that follows would crash the whole process.
    if spread <= 1e-6 * np.abs(matrix).max():
        raise InputError(say("tsne-all-alike"))
    scaled = centred / spread
    start = pca(scaled, dims).points
    start = 1e-4 * start / start[:, 0].std() + np.random.default_rng(seed).normal(0, 1e-5, start.shape)
    perplexity = float(max(1, min(perplexity, (len(matrix) - 1) // 3)))
    model = TSNE(dims, perplexity=perplexity, init=start, max_iter=TSNE_STEPS, random_state=seed)
    with threadpool_limits(1, user_api="openmp"), _giving_way_at_each_step():
        return Projection(model.fit_transform(scaled).astype(np.float64), perplexity=perplexity)


@contextmanager
def _giving_way_at_each_step() -> Iterator[None]:
    """scikit-learn's t-SNE has no callback, so this watches for the calls of its loss function."""
    steps = count()

    def watch(frame: FrameType, event: str, _value: object) -> None:
        if event == "call" and frame.f_code.co_name.startswith("_kl_divergence"):
            give_way(next(steps) / TSNE_STEPS)

    before = sys.getprofile()
    sys.setprofile(before or watch)  # A profiler keeps its place.
    try:
        yield
    finally:
        if not before:
            sys.setprofile(None)


def _centred(matrix: Floats) -> Floats:
    rows = np.asarray(matrix, dtype=np.float64)
    if not rows.size or not np.isfinite(rows).all():
        raise InputError(say("nothing-to-map"))
    return rows - rows.mean(axis=0)
