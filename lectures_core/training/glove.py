"""GloVe: count the pairs once, then fit the logarithms of the counts with AdaGrad."""

from collections.abc import Iterator

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.formulas.glove import Fit, Parameters, glove_fit
from lectures_core.kernels.glove import RUN, Rule, fit_runs
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training.counts import HalfMatrix
from lectures_core.training.settings import Settings
from lectures_core.training.trainer import Trainer

say = phrases(__file__)


class GloveTrainer(Trainer):
    """A step is one run of cells, and a word's vector is v + u.

    The lecture recipe takes whole counts and a random start. The practical one counts a pair at distance d
    as 1/d, like the GloVe paper, and starts nearer the answer.

    GloVe fits only the pairs that were seen. In a small text most of those were seen once, and what tells
    words apart is which pairs were never seen. With `zeros`, random pairs stand in for those.
    """

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        super().__init__(corpus, settings)
        n, d = len(self.vocabulary), settings.dim
        self.X = HalfMatrix(n)
        self._rng = np.random.default_rng(settings.seed)
        # weights[0, i] is v_i and then b_i; weights[1, j] is u_j and then b̃_j.
        self.weights = self._rng.random((2, n, d + 1), np.float32)
        self.weights -= 0.5
        self.weights /= d

    def rows(self, ids: Ints) -> Floats:
        return self.weights[0, ids, :-1] + self.weights[1, ids, :-1]

    def fit_of_row(self, i: int) -> Fit:
        """How well word i's counts are predicted so far, as a table of one row."""
        centre, contexts = self.weights[0, i : i + 1], self.weights[1]
        theta = Parameters(centre[:, :-1], contexts[:, :-1], centre[:, -1], contexts[:, -1])
        return glove_fit(theta, self.X.row(i)[None], self.settings.x_max, self.settings.alpha)

    def _prepare(self) -> Iterator[str]:
        practical = self.settings.recipe == "practical"
        yield from self.X.count(self.corpus, self.settings.window, by_distance=practical)
        if practical or self.settings.zeros:
            self._start_from_chance()
        self._squares = np.ones_like(self.weights)
        self._runs = np.arange(-(-len(self.X.values) // RUN))
        self.total_steps = len(self._runs) * self.settings.epochs
        yield say("stage.compiling")
        self._fit(self._runs[:0], epoch=0)

    def _start_from_chance(self) -> None:
        """Let b_i + b̃_j predict the count that chance would give, so that the vectors learn only the rest."""
        sums = self.X.row_sums
        self.weights[0, :, -1] = np.log(np.where(sums > 0, sums, 1) / np.sqrt(sums.sum()))
        # X is symmetric, so u and v have the same thing to learn. From one start they agree sooner.
        self.weights[1] = self.weights[0]

    def _train(self, steps: int) -> tuple[float, float]:
        loss, terms = 0.0, 0
        step, end = self.steps_done, self.steps_done + steps
        while step < end:
            epoch, first = divmod(step, len(self._runs))
            if first == 0:
                self._rng.shuffle(self._runs)
            runs = self._runs[first : first + end - step]
            runs_loss, runs_terms = self._fit(runs, epoch)
            loss, terms, step = loss + runs_loss, terms + runs_terms, step + len(runs)
        if end == self.total_steps:
            del self._squares  # As large as the weights, and a finished model may be kept for long.
        return loss, terms

    def _fit(self, runs: Ints, epoch: int) -> tuple[float, int]:
        settings = self.settings
        rule = Rule(settings.x_max, settings.alpha, settings.learning_rate, settings.zeros)
        return fit_runs(*self.X.arrays, runs, self.weights, self._squares, rule, settings.seed << 16 | epoch)
