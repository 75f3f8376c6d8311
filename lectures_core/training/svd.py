"""Word vectors from a truncated SVD of the raw, log or PPMI counts."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.kernels.svd import add_product, weigh_by_ppmi
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training.counts import HalfMatrix, row_blocks
from lectures_core.training.settings import Settings
from lectures_core.training.trainer import Trainer

say = phrases(__file__)

PASSES = 8
# Directions followed beyond the d that are wanted: the weakest of those then settle much sooner.
SPARE = 28
OPERATIONS_PER_STEP = 30_000_000


class Subspace:
    """A's strongest singular values σ and vectors U, found by subspace iteration.

    Multiplying any few directions by A again and again turns them towards those vectors. That needs only
    sparse products, can pause anywhere, and has something to show after every pass.
    """

    def __init__(self, A: HalfMatrix, d: int, seed: int) -> None:
        n = len(A.row_starts) - 1
        width = min(n, d + SPARE)
        self.A, self.d = A, d
        self.U = np.random.default_rng(seed).standard_normal((n, width), np.float32)
        self.U /= np.sqrt(n)
        self.sigma = np.ones(width)
        self._bands = row_blocks(np.arange(n + 1) * width**2, OPERATIONS_PER_STEP)

    @property
    def total_steps(self) -> int:
        return PASSES * (len(self._blocks) + 2 * len(self._bands) + 1)

    def steps(self) -> Iterator[float | None]:
        """Yields after every step: at the end of a pass, the share of ‖A‖² that rank d leaves out."""
        for _ in range(PASSES):
            Y, squares = np.zeros(self.U.shape, np.float32), 0.0
            for first, last in self._blocks:
                squares += add_product(*self.A.arrays, first, last, self.U, Y)
                yield None
            yield from self._adopt(Y)
            yield max(0.0, 1 - np.sum(self.sigma[: self.d] ** 2) / squares)

    @property
    def _blocks(self) -> list[tuple[int, int]]:
        return row_blocks(self.A.row_starts * len(self.sigma), OPERATIONS_PER_STEP)

    def _adopt(self, Y: Floats) -> Iterator[None]:
        """Take U and σ from the SVD of the tall Y. Its small YᵀY is W σ² Wᵀ, and then U = Y W / σ."""
        gram = np.zeros((Y.shape[1], Y.shape[1]))
        for first, last in self._bands:
            band = Y[first:last].astype(np.float64)
            gram += band.T @ band
            yield None
        powers, W = np.linalg.eigh(gram)
        powers, W = powers[::-1], W[:, ::-1]
        sigma = np.sqrt(np.where(powers > 1e-12 * powers[0], powers, 0))
        to_unit = np.divide(W, sigma, out=np.zeros(W.shape), where=sigma > 0)
        for first, last in self._bands:
            Y[first:last] = Y[first:last] @ to_unit
            yield None
        self.U, self.sigma = Y, sigma


class SvdTrainer(Trainer):
    """The vectors are the lecture's Û Σ̂, or in the practical recipe Û √Σ̂, which ranks word pairs better."""

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        super().__init__(corpus, settings)
        self.A = HalfMatrix(len(self.vocabulary))
        self.subspace = Subspace(self.A, settings.dim, settings.seed)
        self._steps = self.subspace.steps()

    def rows(self, ids: Ints) -> Floats:
        scale = self.subspace.sigma[: self.settings.dim] ** (1 if self.settings.recipe == "lecture" else 0.5)
        # A vocabulary smaller than d has fewer directions than that, and the rest stay 0.
        vectors = np.zeros((len(ids), self.settings.dim), np.float32)
        np.multiply(self.subspace.U[ids, : len(scale)], scale, out=vectors[:, : len(scale)])
        return vectors

    def _prepare(self) -> Iterator[str]:
        yield from self.A.count(self.corpus, self.settings.window, by_distance=False)
        for first, last in row_blocks(self.A.row_starts, size=2_000_000):
            yield say("stage.weighting")
            if self.settings.weighting == "ppmi":
                weigh_by_ppmi(*self.A.arrays, first, last, self.A.row_sums)
            elif self.settings.weighting == "log":
                cells = self.A.values[self.A.row_starts[first] : self.A.row_starts[last]]
                np.log1p(cells, out=cells)
        if self.A.values.max() < 1e-6:
            raise InputError(say("no-ppmi"))
        self.total_steps = self.subspace.total_steps
        yield say("stage.compiling")
        add_product(*self.A.arrays, 0, 0, self.subspace.U, self.subspace.U)

    def _train(self, steps: int) -> tuple[float, float]:
        losses = [loss for loss in islice(self._steps, steps) if loss is not None]
        return sum(losses), len(losses)
