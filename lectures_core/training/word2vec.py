"""Skip-gram and CBOW: the weights, and the slices of corpus that the kernel is given."""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.kernels.examples import Lists
from lectures_core.kernels.layout import LANES, TILE, aligned_zeros, round_up
from lectures_core.kernels.word2vec import Network, train_steps
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training.sampling import example_source, survival, working_memory
from lectures_core.training.settings import Settings
from lectures_core.training.trainer import DivergenceError, Trainer

say = phrases(__file__)


class Word2VecTrainer(Trainer):
    """A step is one position of the corpus in one epoch. The loss is per pair, or per window for CBOW."""

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        super().__init__(corpus, settings)
        self._keep = survival(self.corpus, settings)
        self.metrics["surviving_share"] = float(np.average(self._keep, weights=self.vocabulary.counts))
        self._pieces = self._input_rows()
        words, dim = len(self.vocabulary), settings.dim

        V = aligned_zeros(int(self._pieces.items.max()) + 1, dim)
        np.random.default_rng(settings.seed).random(dtype=np.float32, out=V)
        V -= 0.5
        V *= 2 / dim
        V[:, dim:] = 0
        U = aligned_zeros(round_up(words + 1, math.lcm(TILE, LANES)), dim)
        # The lecture's two matrices, as views without their padding.
        self.V = V[:, :dim]
        self.U = U[: words - (settings.objective == "hierarchical-softmax"), :dim]

        literal = settings.recipe == "lecture"
        self._network = Network(
            V,
            U,
            every_row=np.arange(len(U), dtype=np.uint32),
            pooled=literal or settings.model != "skip-gram",
            mean=not literal or settings.model == "cbow",
            exact=literal,
            rate=settings.learning_rate,
            total_steps=self.total_steps,
        )

    def rows(self, ids: Ints) -> Floats:
        return self.V[ids]

    def _input_rows(self) -> Lists:
        """For each word, the rows of V that stand for it."""
        numbers = np.arange(len(self.vocabulary) + 1, dtype=np.uint32)
        return Lists(numbers[:-1], numbers)

    def _prepare(self) -> Iterator[str]:
        self._source = example_source(
            self.corpus, self.settings, self._keep, self._pieces, self._network.pooled
        )
        self._memory = [working_memory(self._source, self._network) for _ in range(self.settings.threads)]
        self._pool = ThreadPoolExecutor(self.settings.threads)  # Its threads end once the trainer is dropped.
        if not train_steps.signatures:  # type: ignore[attr-defined]
            yield say("stage.compiling")
            train_steps(self._source, self._network, *self._memory[0], 0, 0, 0)

    def _train(self, steps: int) -> tuple[float, float]:
        threads = self.settings.threads
        if threads == 1:
            return self._train_span(0, self.steps_done, self.steps_done + steps)
        # Threads share the weights without locks: they seldom meet on a row, and a lost update does no harm.
        edges = [self.steps_done + steps * thread // threads for thread in range(threads + 1)]
        spans = [self._pool.submit(self._train_span, n, edges[n], edges[n + 1]) for n in range(threads)]
        wait(spans)  # If one has diverged, the others must still be done with the weights.
        losses, terms = zip(*(span.result() for span in spans), strict=True)
        return sum(losses), sum(terms)

    def _train_span(self, thread: int, start: int, stop: int) -> tuple[float, float]:
        tokens = len(self.corpus)
        new_epochs = range(round_up(start + 1, tokens), stop, tokens)
        loss = terms = 0.0
        for first, last in pairwise([start, *new_epochs, stop]):
            sentence = int(np.searchsorted(self.corpus.starts, first % tokens, side="right")) - 1
            part, count, diverged_at = train_steps(
                self._source, self._network, *self._memory[thread], first, last, sentence
            )
            if diverged_at >= 0:
                raise DivergenceError(diverged_at + 1, self.settings.learning_rate)
            loss, terms = loss + part, terms + count
        return loss, terms
